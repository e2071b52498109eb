#include "core/base/text.h"
#include "core/game/chess/position.h"

// An exact key has four bits a square, one in each word. Words 1 to 3 hold the Piece number, and
// word 0 marks Black's pieces. The spare codes carry the rest of the position: number 7 is a rook
// that may castle or a pawn that may be taken en passant, and the empty squares are marked black
// when Black is to move.

namespace hashwood::chess {
namespace {

Setup setupOf(const ExactKey& key) {
    const auto& [black, ones, twos, fours] = key.words;
    const Bitboard occupied = ones | twos | fours;
    const Bitboard special = ones & twos & fours;

    Setup setup;
    setup.black = black & occupied;
    setup.sideToMove = (black & ~occupied) != 0 ? kBlack : kWhite;
    for (Bitboard remaining = occupied & ~special; remaining != 0;) {
        const Square square = takeFirst(remaining);
        setup.board[square] = static_cast<Piece>(
            ((ones >> square) & 1) | ((twos >> square) & 1) << 1 | ((fours >> square) & 1) << 2);
    }
    for (const Castling& castling : kCastlings) {
        if (has(special, castling.rookFrom)) {
            setup.board[castling.rookFrom] = Piece::Rook;
            setup.castling |= castling.right;
        }
    }
    if (const Bitboard pawn = special & ~kBackRanks; pawn != 0) {
        setup.board[firstSquare(pawn)] = Piece::Pawn;
        setup.enPassant = ahead(setup.sideToMove, firstSquare(pawn));
    }
    return setup;
}

} // namespace

Position Position::unpack(const ExactKey& key) {
    return Position(setupOf(key));
}

KeyText Position::spell(const ExactKey& key) {
    const Setup setup = setupOf(key);
    KeyText text;
    for (Square place = 0; place < kSquares; ++place) {
        const Square square = seenBy(kBlack, place);
        const char letter = kPieceLetters[indexOf(setup.board[square])];
        text.append(has(setup.black, square) ? letter : upperCase(letter));
    }
    text.append(setup.sideToMove == kWhite ? 'w' : 'b');
    for (const Castling& castling : kCastlings) {
        text.append((setup.castling & castling.right) != 0 ? castling.letter : '-');
    }
    text.append(setup.enPassant == kNoSquare ? '-' : squareName(setup.enPassant).front());
    return text;
}

} // namespace hashwood::chess
