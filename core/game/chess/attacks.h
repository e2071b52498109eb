#pragma once

#include "core/game/chess/types.h"

#include <array>

// Sliding attacks by the "kindergarten" method: one multiplication gathers the occupancy of a line
// into six bits, which index a table small enough to stay in the processor's nearest cache.

namespace hashwood::chess {

template <class T> using BySquare = std::array<T, kSquares>;

struct AttackTables {
    BySquare<Bitboard> knight{};
    BySquare<Bitboard> king{};
    /// On an empty board.
    BySquare<Bitboard> bishop{};
    BySquare<Bitboard> rook{};
    BySquare<Bitboard> diagonal{};
    BySquare<Bitboard> antidiagonal{};
    /// [file][inner occupancy]: the attacks along a rank, copied to all eight ranks.
    std::array<std::array<Bitboard, 64>, 8> acrossFiles{};
    /// [rank][inner occupancy]: the attacks along the a-file.
    std::array<std::array<Bitboard, 64>, 8> alongFile{};
    BySquare<BySquare<Bitboard>> between{};
    BySquare<BySquare<Bitboard>> line{};
};

extern const AttackTables kAttacks;

/// Gathers the six inner squares of a line that has one square on each file.
constexpr std::size_t gatherAcrossFiles(Bitboard occupied) {
    return (occupied * (kFileA << 1)) >> 58;
}

/// Gathers the six inner squares of the a-file.
constexpr std::size_t gatherFileA(Bitboard occupied) {
    constexpr Bitboard kDiagonalC2H7 = 0x0080402010080400;
    return ((occupied & kFileA) * kDiagonalC2H7) >> 58;
}

inline Bitboard attacksAcross(Square from, Bitboard line, Bitboard occupied) {
    return kAttacks.acrossFiles[fileOf(from)][gatherAcrossFiles(occupied & line)] & line;
}

inline Bitboard bishopAttacks(Square from, Bitboard occupied) {
    return attacksAcross(from, kAttacks.diagonal[from], occupied) |
           attacksAcross(from, kAttacks.antidiagonal[from], occupied);
}

inline Bitboard rookAttacks(Square from, Bitboard occupied) {
    const unsigned file = fileOf(from);
    return attacksAcross(from, rankMask(rankOf(from)), occupied) |
           (kAttacks.alongFile[rankOf(from)][gatherFileA(occupied >> file)] << file);
}

constexpr Bitboard advance(Side side, Bitboard pawns) {
    return side == kWhite ? pawns << 8 : pawns >> 8;
}

constexpr Bitboard beside(Bitboard squares) {
    return ((squares & ~kFileA) >> 1) | ((squares & ~kFileH) << 1);
}

constexpr Bitboard pawnAttacks(Side side, Bitboard pawns) {
    return beside(advance(side, pawns));
}

} // namespace hashwood::chess
