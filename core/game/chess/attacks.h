#pragma once

#include "core/game/chess/types.h"

#include <array>

// Sliding attacks by the "kindergarten" method: one multiplication gathers the occupancy of a line
// into six bits, which index a table of the attacks along that line.

namespace hashwood::chess {

template <class T> using BySquare = std::array<T, kSquares>;

struct AttackTables {
    BySquare<Bitboard> knight{};
    BySquare<Bitboard> king{};
    /// On an empty board.
    BySquare<Bitboard> bishop{};
    BySquare<Bitboard> rook{};
    BySquare<BySquare<Bitboard>> between{};
    BySquare<BySquare<Bitboard>> line{};
    /// The moves that a king needs.
    BySquare<BySquare<std::uint8_t>> steps{};
};

/// The lines of one direction, by a square on them.
struct Lines {
    BySquare<Bitboard> squares{};
    /// The factor that brings the six inner squares into the top bits.
    BySquare<Bitboard> gatherer{};
    BySquare<std::array<Bitboard, 64>> attacks{};

    constexpr std::size_t gather(Square from, Bitboard occupied) const {
        return ((occupied & squares[from]) * gatherer[from]) >> 58;
    }
    Bitboard attacksFrom(Square from, Bitboard occupied) const {
        return attacks[from][gather(from, occupied)];
    }
};

extern const AttackTables kAttacks;
extern const Lines kRanks;
extern const Lines kFiles;
extern const Lines kDiagonals;
extern const Lines kAntidiagonals;

inline Bitboard bishopAttacks(Square from, Bitboard occupied) {
    return kDiagonals.attacksFrom(from, occupied) | kAntidiagonals.attacksFrom(from, occupied);
}

inline Bitboard rookAttacks(Square from, Bitboard occupied) {
    return kRanks.attacksFrom(from, occupied) | kFiles.attacksFrom(from, occupied);
}

inline int stepsBetween(Square one, Square other) {
    return kAttacks.steps[one][other];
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
