#pragma once

#include "core/search/alphabeta.h"
#include "core/search/bisection.h"
#include "core/search/engine.h"
#include "core/search/minimax.h"
#include "core/search/mtdf.h"
#include "core/search/pvs.h"
#include "core/search/selective.h"

namespace hashwood {

/// An aspiration window: the value seldom moves far from one pass to the next, and a narrow window
/// cuts more. When it does move, the root is searched again with a wider one.
template <Game G, class Observer>
Score aspire(Search<G, Observer>& search, const G& root, Depth depth, Score guess) {
    if (!Tactical<G> || !search.uses(Technique::Aspiration) || depth < kShallowestAspiration ||
        search.refutations.favourite == Move::None || isDecisive(guess)) {
        return selective(search, root, Move::None, depth, -kInfinity, kInfinity);
    }
    Window window{guess - kAspirationWidth, guess + kAspirationWidth};
    Errand errand = Errand::Aspiration;
    for (Score width = 2 * kAspirationWidth;; width *= 2) {
        const Score score =
            selective(search, root, {Move::None, std::exchange(errand, Errand::Widened)}, depth,
                      window.alpha, window.beta);
        if (window.boundOf(score) == Bound::Exact) {
            return score;
        }
        constexpr Score kWidest = 600;
        const Score reach = width > kWidest || isDecisive(score) ? 2 * kInfinity : width;
        window = score <= window.alpha ? Window{std::max(score - reach, -kInfinity), window.beta}
                                       : Window{window.alpha, std::min(score + reach, kInfinity)};
    }
}

/// `guess` is the value of the pass before.
template <Game G, class Observer>
Score searchToDepth(Search<G, Observer>& search, const G& root, Depth depth, Score guess) {
    search.rootDepth = depth;
    search.choice = {};
    switch (search.settings.algorithm) {
    case Algorithm::Minimax: return minimax(search, root, Move::None, depth);
    case Algorithm::AlphaBeta:
        return alphaBeta(search, root, Move::None, depth, -kInfinity, kInfinity);
    case Algorithm::Pvs: return pvs(search, root, Move::None, depth, -kInfinity, kInfinity);
    case Algorithm::Mtdf: return mtdf(search, root, depth, guess);
    case Algorithm::Engine: break;
    }
    if constexpr (Finite<G>) {
        if (depth == root.pliesLeft() && !search.settings.deepens(true)) {
            return bisect(search, root);
        }
    }
    return aspire(search, root, depth, guess);
}

/// A line ends early where the table gave a value. The table also knows how it went on.
template <Game G>
void continueLine(const TranspositionTable& table, G position, const SearchSettings& settings,
                  SearchResult& result) {
    for (const Move move : result.line) {
        position = position.after(move);
    }
    const int plies = std::abs(winDistance(result.score).value_or(result.depth));
    for (auto ply = static_cast<int>(result.line.size()); ply < plies; ++ply) {
        const Filing filing(position, settings);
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

/// Whether a deeper pass could not change the result.
template <Game G> bool endIsInSight(const SearchSettings& settings, const SearchResult& pass) {
    // Where moves are reduced, a quicker win may hide a little beyond the one that was found.
    const int spare =
        Tactical<G> && settings.algorithm == Algorithm::Engine ? 2 + pass.depth / 3 : 0;
    return std::abs(winDistance(pass.score).value_or(kMaxPly)) + spare <= pass.depth;
}

/// Iterative deepening: searches to depth 1, 2, 3 and so on, so that there is an answer whenever
/// time runs out, and each pass finds the last one's best moves in the table. With deepening off,
/// it makes only the last pass. The passes go to the team. The game must not be over.
/// True if it was stopped in the middle of one.
template <Game G, class Observer>
bool deepen(Search<G, Observer>& search, const G& root, int thread) {
    const SearchSettings& settings = search.settings;
    Depth last = std::clamp(settings.limits.depth.value_or(kMaxDepth), 1, kMaxDepth);
    if constexpr (Finite<G>) {
        last = std::min(last, root.pliesLeft());
    }
    /// How much longer than the aim to think, in percent.
    int patience = 100;
    try {
        while (search.team.depth() < last) {
            const SearchResult before = search.team.best();
            // Every second thread works a ply ahead, so that they do not walk in step.
            const Depth depth =
                settings.deepens(Finite<G>) ? std::min(last, before.depth + 1 + thread % 2) : last;
            const std::uint64_t estimatesBefore = search.estimates;
            search.refutations.favourite = before.best;
            SearchResult pass;
            try {
                pass.score = searchToDepth(search, root, depth, before.score);
            } catch (const Overtaken&) {
                continue;
            }
            pass.line = search.choice.line;
            pass.best = pass.line.front();
            pass.depth = depth;
            pass.seconds = search.limiter.elapsed().count();
            continueLine(search.table, root, settings, pass);
            search.shareNodes();
            search.team.report(pass);
            patience = std::max(60, patience * 85 / 100) + (pass.best != before.best ? 50 : 0) +
                       std::clamp(before.score - pass.score - 10, 0, 60);
            const bool isLate = search.control.aim &&
                                search.limiter.elapsed() * 100 >= *search.control.aim * patience;
            if (isLate || endIsInSight<G>(settings, pass) || search.estimates == estimatesBefore) {
                break;
            }
        }
    } catch (const Stopped&) {
        return true;
    }
    return false;
}

} // namespace hashwood
