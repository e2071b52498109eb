#pragma once

#include "core/game/chess/types.h"

#include <array>

namespace hashwood::chess {

/// One bit for each of kCastlings.
using CastlingRights = std::uint8_t;

struct Castling {
    CastlingRights right;
    char letter;
    Side side;
    Square kingFrom;
    Square kingTo;
    Square rookFrom;
    Square rookTo;
};

inline constexpr std::array<Castling, 4> kCastlings{{
    {1, 'K', kWhite, 4, 6, 7, 5},
    {2, 'Q', kWhite, 4, 2, 0, 3},
    {4, 'k', kBlack, 60, 62, 63, 61},
    {8, 'q', kBlack, 60, 58, 56, 59},
}};

constexpr const Castling& castlingOf(Side side, bool kingside) {
    return kCastlings[indexOf(side) * 2 + (kingside ? 0 : 1)];
}

/// The rights that end when a move starts or lands on a square.
inline constexpr std::array<CastlingRights, kSquares> kRightsLostAt = [] {
    std::array<CastlingRights, kSquares> lost{};
    for (const Castling& castling : kCastlings) {
        lost[castling.kingFrom] |= castling.right;
        lost[castling.rookFrom] |= castling.right;
    }
    return lost;
}();

/// By the set of rights: the squares of the rooks that may castle.
inline constexpr std::array<Bitboard, 16> kRooksWithRights = [] {
    std::array<Bitboard, 16> rooks{};
    for (std::size_t rights = 0; rights < rooks.size(); ++rights) {
        for (const Castling& castling : kCastlings) {
            rooks[rights] |= (rights & castling.right) != 0 ? bit(castling.rookFrom) : 0;
        }
    }
    return rooks;
}();

} // namespace hashwood::chess
