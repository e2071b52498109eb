#pragma once

#include "core/search/visit.h"

namespace hashwood {

/// Principal variation search: alpha-beta that bets on its move ordering. Only the first move gets
/// the whole window. For each other it is enough to prove that it is no better, which a window with
/// no room between alpha and beta does more cheaply. If the proof fails, the move is searched
/// again.
template <Game G, class Observer>
Score pvs(Search<G, Observer>& search, const G& position, Step via, Depth depth, Score alpha,
          Score beta) {
    Visit node(search, position, via, depth, Window{alpha, beta});
    if (const std::optional<Score> known = node.settle()) {
        return *known;
    }
    if (depth == 0) {
        return node.estimate();
    }
    for (const Move move : node.moves()) {
        const G next = position.after(move);
        if (node.best() == -kInfinity || alpha + 1 == beta) {
            node.consider(move, -pvs(search, next, move, depth - 1, -beta, -alpha));
        } else {
            Score score = -pvs(search, next, {move, Errand::Scout}, depth - 1, -alpha - 1, -alpha);
            if (score > alpha && score < beta) {
                score = -pvs(search, next, {move, Errand::FullWindow}, depth - 1, -beta, -alpha);
            }
            node.consider(move, score);
        }
        alpha = std::max(alpha, node.best());
        if (alpha >= beta) {
            node.cutOff();
            break;
        }
    }
    return node.conclude();
}

} // namespace hashwood
