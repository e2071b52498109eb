#pragma once

#include "core/search/selective.h"

namespace hashwood {

/// Solves a position by zero-window searches to the end of the game, each of which halves the range
/// in which its value can lie. Values are ranked by how early the game is won: 0 is a draw.
template <Finite G, class Observer> Score bisect(Search<G, Observer>& search, const G& root) {
    const int plies = root.pliesLeft();
    const auto scoreOf = [plies](int rank) {
        const Score win = winIn(plies + 1 - std::abs(rank));
        return rank == 0 ? kDraw : rank / std::abs(rank) * win;
    };
    const auto rankOf = [plies](Score score) {
        const int rank = plies + 1 - (kWin - std::abs(score));
        return isDecisive(score) ? score / std::abs(score) * rank : 0;
    };

    // It begins below every value, so that some test succeeds and leaves a move.
    int lower = -plies - 1;
    int upper = plies;
    for (Errand errand = Errand::FirstTest; lower < upper; errand = Errand::NextTest) {
        int test = lower + (upper - lower + 1) / 2;
        // A test for an early win is cheap, since no line need be longer than that win.
        test = test > 0 ? std::max(test, upper / 2 + 1) : std::min(test, lower / 2);
        test = std::clamp(test, lower + 1, upper);
        const Score score =
            selective(search, root, {Move::None, errand}, plies, scoreOf(test) - 1, scoreOf(test));
        if (score >= scoreOf(test)) {
            lower = std::max(test, rankOf(score));
        } else {
            upper = std::min(test - 1, rankOf(score));
        }
    }
    return scoreOf(lower);
}

} // namespace hashwood
