#pragma once

#include "core/game/chess/types.h"

#include <array>

namespace hashwood::chess {

template <class T> using BySquare = std::array<T, kSquares>;

struct AttackTables {
    /// By side.
    std::array<BySquare<Bitboard>, 2> pawn{};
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

/// "Magic bitboards": for each square, a perfect hash table from the pieces in a slider's way to
/// the squares that it attacks. The hash is one multiplication, of which the top bits are kept.
struct SliderTable {
    /// The squares on which a piece could hide another.
    BySquare<Bitboard> inner{};
    BySquare<Bitboard> factor{};
    BySquare<const Bitboard*> attacks{};
    BySquare<std::uint8_t> shift{};

    std::size_t slotOf(Square from, Bitboard occupied) const {
        return ((occupied & inner[from]) * factor[from]) >> shift[from];
    }
    Bitboard attacksFrom(Square from, Bitboard occupied) const {
        return attacks[from][slotOf(from, occupied)];
    }
};

struct SliderTables {
    SliderTable bishop;
    SliderTable rook;
};

extern const AttackTables kAttacks;
/// Too large for a compiler to work out. It is filled before main() begins, so the constructor of
/// another global must not play chess.
extern const SliderTables kSliders;

inline Bitboard bishopAttacks(Square from, Bitboard occupied) {
    return kSliders.bishop.attacksFrom(from, occupied);
}

inline Bitboard rookAttacks(Square from, Bitboard occupied) {
    return kSliders.rook.attacksFrom(from, occupied);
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
