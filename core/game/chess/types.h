#pragma once

#include "core/base/move.h"
#include "core/platform/bits.h"

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace hashwood::chess {

/// a1 is 0, h1 is 7, h8 is 63.
using Square = unsigned;
/// One bit a square.
using Bitboard = std::uint64_t;

inline constexpr Square kSquares = 64;
inline constexpr Square kNoSquare = 64;
inline constexpr Side kWhite = Side::First;
inline constexpr Side kBlack = Side::Second;

enum class Piece : std::uint8_t { None, Pawn, Knight, Bishop, Rook, Queen, King };

/// Black's letters, indexed by Piece. White's are the capitals.
inline constexpr std::string_view kPieceLetters = ".pnbrqk";
inline constexpr std::array<std::string_view, 7> kPieceNames{"",     "pawn",  "knight", "bishop",
                                                             "rook", "queen", "king"};

constexpr std::size_t indexOf(Piece piece) {
    return static_cast<std::size_t>(piece);
}
constexpr std::size_t indexOf(Side side) {
    return static_cast<std::size_t>(side);
}
constexpr std::string_view colourName(Side side) {
    return side == kWhite ? "White" : "Black";
}

constexpr unsigned fileOf(Square square) {
    return square % 8;
}
constexpr unsigned rankOf(Square square) {
    return square / 8 % 8;
}
constexpr Square squareAt(unsigned file, unsigned rank) {
    return rank * 8 + file;
}
/// The square as `side` sees it from its own end of the board.
constexpr Square seenBy(Side side, Square square) {
    return side == kWhite ? square : square ^ 56U;
}
constexpr Square ahead(Side side, Square square) {
    return side == kWhite ? square + 8 : square - 8;
}
inline std::string squareName(Square square) {
    return {static_cast<char>('a' + fileOf(square)), static_cast<char>('1' + rankOf(square))};
}

inline constexpr Bitboard kFileA = 0x0101010101010101;
inline constexpr Bitboard kFileH = kFileA << 7;
inline constexpr Bitboard kDarkSquares = 0xaa55aa55aa55aa55;

constexpr Bitboard rankMask(unsigned rank) {
    return Bitboard{0xff} << (8 * rank);
}
inline constexpr Bitboard kBackRanks = rankMask(0) | rankMask(7);

constexpr Bitboard bit(Square square) {
    return Bitboard{1} << square;
}
constexpr bool has(Bitboard squares, Square square) {
    return (squares & bit(square)) != 0;
}
constexpr bool hasSeveral(Bitboard squares) {
    return (squares & (squares - 1)) != 0;
}
/// There must be one.
constexpr Square firstSquare(Bitboard squares) {
    return lowestBit(squares);
}
constexpr Square takeFirst(Bitboard& squares) {
    const Square square = firstSquare(squares);
    squares &= squares - 1;
    return square;
}

/// A move's bits: 6 for its origin, 6 for its target, 3 for its kind.
enum class MoveKind : std::uint8_t {
    Plain,
    DoublePush,
    Castle,
    EnPassant,
    PromoteKnight,
    PromoteBishop,
    PromoteRook,
    PromoteQueen,
};

constexpr Move makeMove(Square from, Square to, MoveKind kind = MoveKind::Plain) {
    return static_cast<Move>(from | (to << 6) | (static_cast<unsigned>(kind) << 12));
}
constexpr Square originOf(Move move) {
    return static_cast<Square>(move) & 63U;
}
constexpr Square targetOf(Move move) {
    return (static_cast<Square>(move) >> 6) & 63U;
}
constexpr MoveKind kindOf(Move move) {
    return static_cast<MoveKind>(static_cast<unsigned>(move) >> 12);
}
constexpr Piece promotionOf(Move move) {
    constexpr int kOffset =
        static_cast<int>(MoveKind::PromoteKnight) - static_cast<int>(Piece::Knight);
    return kindOf(move) < MoveKind::PromoteKnight
               ? Piece::None
               : static_cast<Piece>(static_cast<int>(kindOf(move)) - kOffset);
}

} // namespace hashwood::chess
