#pragma once

#include "core/search/alphabeta.h"

namespace hashwood {

/// MTD(f) only ever asks whether the value reaches some figure. Each answer raises the lower bound
/// or lowers the upper one, until they meet. It is the table that makes asking again cheap.
template <Game G, class Observer>
Score mtdf(Search<G, Observer>& search, const G& root, Depth depth, Score guess) {
    Score lower = -kInfinity;
    Score upper = kInfinity;
    Errand errand = Errand::FirstTest;
    while (lower < upper) {
        const Score test = std::max(guess, lower + 1);
        guess = alphaBeta(search, root, {Move::None, std::exchange(errand, Errand::NextTest)},
                          depth, test - 1, test);
        (guess >= test ? lower : upper) = guess;
    }
    return lower;
}

} // namespace hashwood
