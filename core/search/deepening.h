#pragma once

#include "core/search/alphabeta.h"
#include "core/search/engine.h"
#include "core/search/minimax.h"
#include "core/search/selective.h"

namespace hashwood {

template <Game G, class Observer>
Score searchToDepth(Search<G, Observer>& search, const G& root, Algorithm algorithm, Depth depth) {
    switch (algorithm) {
    case Algorithm::Minimax: return minimax(search, root, Move::None, depth);
    case Algorithm::AlphaBeta:
        return alphaBeta(search, root, Move::None, depth, -kInfinity, kInfinity);
    case Algorithm::Engine: break;
    }
    return selective(search, root, Move::None, depth, -kInfinity, kInfinity);
}

/// A line ends early where the table gave a value. The table also knows how it went on.
template <Game G>
void continueLine(const TranspositionTable& table, G position, bool usesSymmetry,
                  SearchResult& result) {
    for (const Move move : result.line) {
        position = position.after(move);
    }
    const int plies = std::abs(winDistance(result.score).value_or(result.depth));
    for (auto ply = static_cast<int>(result.line.size()); ply < plies; ++ply) {
        const Filing filing(position, usesSymmetry);
        const auto found = table.find(filing.key()).value;
        const Score expected = relativeToNode(ply % 2 == 0 ? result.score : -result.score, ply);
        const Move move = found ? filing.fromTable(found->value.best) : Move::None;
        if (!found || found->value.bound != Bound::Exact || found->value.score != expected ||
            !position.legalMoves().contains(move)) {
            return;
        }
        result.line.push_back(move);
        position = position.after(move);
    }
}

/// Iterative deepening: searches to depth 1, 2, 3 and so on, so that there is an answer whenever
/// time runs out, and each pass finds the last one's best moves in the table. With deepening off,
/// it makes only the last pass. The game must not be over.
template <Game G, class Observer>
SearchResult deepen(Search<G, Observer>& search, const G& root, const SearchSettings& settings) {
    Depth last = std::clamp(settings.limits.depth.value_or(kMaxDepth), 1, kMaxDepth);
    if constexpr (Finite<G>) {
        last = std::min(last, root.pliesLeft());
    }
    SearchResult result;
    try {
        for (Depth depth = settings.deepens() ? 1 : last; depth <= last; ++depth) {
            const std::uint64_t estimatesBefore = search.estimates;
            result.score = searchToDepth(search, root, settings.algorithm, depth);
            result.line = search.lines.fromRoot();
            result.depth = depth;
            const bool endIsInSight =
                std::abs(winDistance(result.score).value_or(kMaxPly)) <= depth;
            if (endIsInSight || search.estimates == estimatesBefore) {
                break;
            }
        }
    } catch (const Stopped&) {
        result.stopped = true;
        if (result.depth == 0) {
            result.line = search.lines.fromRoot();
            result.score = search.rootScore;
        }
    }
    if (result.line.empty()) {
        auto moves = root.legalMoves();
        orderMoves(root, moves);
        result.line = {moves[0]};
        result.score = root.evaluate();
    }
    result.best = result.line.front();
    continueLine(search.table, root, settings.symmetry, result);
    return result;
}

} // namespace hashwood
