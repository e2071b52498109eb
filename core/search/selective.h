#pragma once

#include "core/search/visit.h"

// The `engine` algorithm: alpha-beta that trades the certainty of a full-width search for strength.

namespace hashwood {

/// Quiescence: past the horizon the side to move may keep its evaluation or try a capture, so that
/// no position is judged in the middle of an exchange. In check it has to find an escape.
template <Game G, class Observer>
void narrowToCaptures(Visit<G, Observer>& node, const G& position) {
    if (!position.inCheck()) {
        node.standPat();
        node.keepCaptures();
    }
}

template <Game G, class Observer>
Score selective(Search<G, Observer>& search, const G& position, Move via, Depth depth, Score alpha,
                Score beta) {
    Visit node(search, position, via, depth, Window{alpha, beta},
               depth < 0 ? NodeKind::Quiescence : NodeKind::Full);
    if (const std::optional<Score> known = node.settle()) {
        return *known;
    }
    if (depth <= 0) {
        if constexpr (HasCaptures<G>) {
            if (node.ply() >= kMaxPly) {
                return node.estimate();
            }
            narrowToCaptures(node, position);
        } else {
            return node.estimate();
        }
    }
    for (const Move move : node.moves()) {
        alpha = std::max(alpha, node.best());
        if (alpha >= beta) {
            node.cutOff();
            break;
        }
        node.consider(move,
                      -selective(search, position.after(move), move, depth - 1, -beta, -alpha));
    }
    return node.conclude();
}

} // namespace hashwood
