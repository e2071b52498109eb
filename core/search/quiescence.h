#pragma once

#include "core/search/margins.h"
#include "core/search/visit.h"

namespace hashwood {

/// Past the horizon, the side to move may keep its evaluation or try a capture, so that no position
/// is judged in the middle of an exchange. In check it has to find an escape.
template <Tactical G, class Observer>
[[gnu::flatten, gnu::noinline]] Score quiescence(Search<G, Observer>& search, const G& position,
                                                 Step via, Depth depth, Score alpha, Score beta) {
    /// More than a capture is likely to gain besides the piece.
    constexpr Score kCaptureMargin = 150;
    constexpr int kQuietEscapes = 2;
    Visit node(search, position, via, depth, Window{alpha, beta},
               depth < 0 ? NodeKind::Quiescence : NodeKind::Full);
    if (const std::optional<Score> known = position.inCheck() ? node.settle() : node.recall()) {
        return *known;
    }
    if (node.ply() >= kMaxPly) {
        return node.estimate();
    }
    if (!position.inCheck()) {
        node.standPat();
        if (node.best() >= beta) {
            return node.conclude();
        }
        depth > kRecapturesOnly ? node.listCaptures(depth >= kLastQuietChecks)
                                : node.listRecapture(via.move);
    }

    const Score standing = node.best();
    int quietEscapes = 0;
    std::size_t futile = 0;
    std::size_t losing = 0;
    for (const Move move : node.moves()) {
        alpha = std::max(alpha, node.best());
        if (alpha >= beta ||
            (depth <= kRecapturesOnly && position.inCheck() && !isDecisive(node.best()))) {
            break;
        }
        const Score gain = position.gainOf(move);
        const bool mayPrune = !isDecisive(node.best());
        const bool maySkip = mayPrune && search.uses(Technique::Futility);
        if (maySkip && position.inCheck() && gain == 0 && ++quietEscapes > kQuietEscapes) {
            ++futile;
        } else if (maySkip && !position.inCheck() && gain > 0 &&
                   standing + gain + kCaptureMargin <= alpha && !position.checkTest()(move)) {
            ++futile;
            node.allowFor(standing + gain + kCaptureMargin);
        } else if (mayPrune && search.uses(Technique::Exchange) &&
                   !position.exchangeReaches(move, 0)) {
            ++losing;
        } else {
            node.consider(
                move, -quiescence(search, position.after(move), move, depth - 1, -beta, -alpha));
        }
    }
    node.skip(futile, Skip::Reason::Futile);
    node.skip(losing, Skip::Reason::LosingExchange);
    if (node.best() >= beta) {
        node.cutOff();
    }
    return node.conclude();
}

} // namespace hashwood
