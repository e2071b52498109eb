#include "core/game/chess/position.h"
#include <utility>

namespace hashwood::chess {

// Interior-node recognizers: endings whose outcome is known without a search.

namespace {

Bitboard kingStepsFrom(Bitboard squares) {
    const Bitboard row = squares | beside(squares);
    return beside(squares) | (row << 8) | (row >> 8);
}

/// King and pawn against king, solved backwards from the promotions when it is first needed. White
/// has the pawn. For each square of it and of White's king, a bitboard holds the squares on which
/// Black's king is lost.
class PawnEnding {
public:
    PawnEnding() {
        // Pawns only go forward, so each square needs only those ahead of it.
        for (Square pawn = 56; pawn-- > 8;) {
            for (bool hasGrown = true; hasGrown;) {
                hasGrown = false;
                for (Square king = 0; king < kSquares; ++king) {
                    hasGrown = (king != pawn && extend(pawn, king)) || hasGrown;
                }
            }
        }
    }

    bool isWon(Square pawn, Square king, Square defender, bool whiteMoves) const {
        return has((whiteMoves ? whiteToMove_ : blackToMove_)[pawn][king], defender);
    }

private:
    bool extend(Square pawn, Square king) {
        const Bitboard apart = ~(kAttacks.king[king] | bit(king));
        const Bitboard safe = apart & ~pawnAttacks(kWhite, bit(pawn));
        Bitboard won = winsByPushing(pawn, king);
        for (Bitboard steps = kAttacks.king[king]; steps != 0;) {
            won |= blackToMove_[pawn][takeFirst(steps)];
        }
        won &= safe & ~bit(pawn);
        // Black is lost if it has a move, and none that escapes. Taking the pawn is an escape.
        blackToMove_[pawn][king] =
            apart & ~bit(pawn) & kingStepsFrom(safe) & ~kingStepsFrom(safe & ~won);
        return std::exchange(whiteToMove_[pawn][king], won) != won;
    }

    Bitboard winsByPushing(Square pawn, Square king) const {
        const Square next = pawn + 8;
        if (next == king) {
            return 0;
        }
        if (rankOf(next) == 7) {
            // Where a queen would stalemate, a rook wins.
            return ~bit(next) &
                   (has(kAttacks.king[king], next) ? ~Bitboard{0} : ~kAttacks.king[next]);
        }
        return blackToMove_[next][king] |
               (rankOf(pawn) == 1 ? blackToMove_[next + 8][king] & ~bit(next) : 0);
    }

    BySquare<BySquare<Bitboard>> whiteToMove_{};
    BySquare<BySquare<Bitboard>> blackToMove_{};
};

Recognition recognizePawnEnding(const Position& position) {
    // Less than a queen, so that the pawn is promoted, and more for each step towards that.
    constexpr Score kWonEnding = 400;
    constexpr Score kStep = 20;
    static const PawnEnding ending;
    const Square pawn = firstSquare(position.pieces(Piece::Pawn));
    const Side strong = position.sideAt(pawn);
    const bool strongMoves = position.sideToMove() == strong;
    if (!ending.isWon(seenBy(strong, pawn), seenBy(strong, position.king(strong)),
                      seenBy(strong, position.king(opponent(strong))), strongMoves)) {
        return Recognition::exactly(kDraw);
    }
    const Score least = kWonEnding + kStep * static_cast<Score>(rankOf(seenBy(strong, pawn)));
    return strongMoves ? Recognition{.least = least} : Recognition{.most = -least};
}

} // namespace

Recognition Position::recognizeEnding() const {
    if (pieces(Piece::Pawn) != 0) {
        return std::popcount(occupied()) == 3 ? recognizePawnEnding(*this) : Recognition();
    }
    if (lacksMatingMaterial()) {
        return Recognition::exactly(kDraw);
    }
    // With a minor piece each, or two knights, a mate is possible only on the edge and only by a
    // blunder.
    const bool isHarmless = straightSliders() == 0 &&
                            (pieces(Piece::Bishop) == 0 || std::popcount(pieces(kWhite)) == 2);
    const bool isOnEdge = (pieces(Piece::King) & (kBackRanks | kFileA | kFileH)) != 0;
    return isHarmless && !isOnEdge && !inCheck() ? Recognition::exactly(kDraw) : Recognition();
}

} // namespace hashwood::chess
