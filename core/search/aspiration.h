#pragma once

#include "core/base/score.h"
#include "core/trace/events.h"

#include <algorithm>

namespace hashwood {

/// An aspiration window: the value seldom moves far from one pass to the next, and a narrow window
/// cuts more. When it does move, the root is searched again with a wider one.
/// `searchRoot(errand, window)` gives the root's value.
Score aspire(Score guess, Score width, auto searchRoot) {
    Window window{guess - width, guess + width};
    for (Errand errand = Errand::Aspiration;; errand = Errand::Widened) {
        const Score score = searchRoot(errand, window);
        if (window.boundOf(score) == Bound::Exact) {
            return score;
        }
        constexpr Score kWidest = 600;
        width *= 2;
        const Score reach = width > kWidest || isDecisive(score) ? 2 * kInfinity : width;
        window = score <= window.alpha ? Window{std::max(score - reach, -kInfinity), window.beta}
                                       : Window{window.alpha, std::min(score + reach, kInfinity)};
    }
}

} // namespace hashwood
