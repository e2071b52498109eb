#pragma once

#include "core/game/chess/attacks.h"
#include "core/game/chess/weights.h"

namespace hashwood::chess {

/// Which of Term::Placement's weights a piece on a square has.
constexpr std::size_t placementOf(Side side, Piece piece, Square square) {
    return (indexOf(piece) - 1) * 32 + std::size_t{rankOf(seenBy(side, square))} * 4 +
           std::min(fileOf(square), 7 - fileOf(square));
}

/// Material and placement, packed and for White, by side, piece and square.
inline constexpr auto kPlacement = [] {
    std::array<std::array<BySquare<std::int32_t>, 7>, 2> worth{};
    for (const Side side : {kWhite, kBlack}) {
        for (std::size_t piece = 1; piece < 7; ++piece) {
            for (Square square = 0; square < kSquares; ++square) {
                const std::int32_t both =
                    (piece < 6 ? packed(kWeights[piece - 1]) : 0) +
                    packed(kWeights[firstWeightOf(Term::Placement) +
                                    placementOf(side, static_cast<Piece>(piece), square)]);
                worth[indexOf(side)][piece][square] = side == kWhite ? both : -both;
            }
        }
    }
    return worth;
}();

/// Placement alone, in the middlegame and for the piece's own side. Moves are ordered by it.
inline constexpr auto kMiddlePlacement = [] {
    std::array<std::array<BySquare<std::int16_t>, 7>, 2> worth{};
    for (const Side side : {kWhite, kBlack}) {
        for (std::size_t piece = 1; piece < 7; ++piece) {
            for (Square square = 0; square < kSquares; ++square) {
                worth[indexOf(side)][piece][square] = static_cast<std::int16_t>(
                    kWeights[firstWeightOf(Term::Placement) +
                             placementOf(side, static_cast<Piece>(piece), square)]
                        .middle);
            }
        }
    }
    return worth;
}();

} // namespace hashwood::chess
