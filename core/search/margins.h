#pragma once

#include "core/base/score.h"
#include <algorithm>
#include <array>
#include <bit>

namespace hashwood {

// The figures by which the engine prunes and reduces. Scores are in centipawns.

/// Sixteen times the logarithm to base 2, by integers alone, so that it is the same everywhere.
constexpr int logarithm(unsigned number) {
    const int whole = static_cast<int>(std::bit_width(number | 1U)) - 1;
    const int excess = static_cast<int>((number << 4U) >> whole) - 16;
    return number == 0 ? 0 : 16 * whole + excess + excess * (16 - excess) / 46;
}

/// The plies by which a late quiet move is searched less deeply.
inline Depth lateMoveReduction(Depth depth, int earlierMoves) {
    static constexpr auto kLogarithms = [] {
        std::array<std::uint8_t, 256> table{};
        for (unsigned number = 0; number < table.size(); ++number) {
            table[number] = static_cast<std::uint8_t>(logarithm(number));
        }
        return table;
    }();
    return (950 + kLogarithms[static_cast<std::size_t>(depth)] *
                      kLogarithms[static_cast<std::size_t>(earlierMoves)]) /
           1250;
}

/// The plies that the search after a pass is spared, besides the pass's own.
constexpr Depth nullMoveReduction(Depth depth, Score aboveBeta) {
    return 2 + depth / 4 + std::min(aboveBeta / 150, 2);
}

/// A null move's cut-off is checked by real moves from this depth on.
inline constexpr Depth kVerifiedDepth = 10;
inline constexpr Depth kDeepestFutility = 7;

/// What the side to move might still lose, and a quiet move gain, within a depth.
constexpr Score riskWithin(Depth depth, bool isImproving) {
    return 85 * depth - (isImproving ? 60 : 0);
}
constexpr Score hopeWithin(Depth depth) {
    return 90 + 90 * depth;
}

/// A lead in material from which on an attack on the king is searched, and not just evaluated.
inline constexpr Score kLeastSacrifice = 150;

/// After so many moves, no quiet one is likely to be the best.
constexpr int movesWorthTrying(Depth depth, bool isImproving) {
    return (4 + depth * depth) * (isImproving ? 2 : 1) * 2 / 3 + 1;
}

/// The loss in an exchange that a search of this depth might make good.
constexpr Score sacrificeWithin(Depth depth, bool isQuiet) {
    return (isQuiet ? 60 : 110) * depth;
}

constexpr int historyBonus(Depth depth) {
    return std::min(1400, 130 * depth - 50);
}

/// Down to this depth, quiescence tries quiet checks too. That gives an attacker two of them.
inline constexpr Depth kLastQuietChecks = -2;

/// From this depth down, quiescence only plays out the exchange that has begun. With many pieces
/// en prise, the orders in which they can be taken have no end.
inline constexpr Depth kRecapturesOnly = -6;

inline constexpr Depth kShallowestInternalDeepening = 5;
inline constexpr Depth kShallowestAspiration = 4;
inline constexpr Score kAspirationWidth = 18;

} // namespace hashwood
