#include "core/game/chess/position.h"

namespace hashwood::chess {

// Static exchange evaluation. Both sides capture on one square, the least valuable piece first, and
// either may stop when it is content.
bool Position::exchangeReaches(Move move, Score least) const {
    const Square to = targetOf(move);
    const Piece mover =
        promotionOf(move) == Piece::None ? pieceAt(originOf(move)) : promotionOf(move);
    // What the side that has just captured is ahead of its aim, and what it has put at risk.
    Score surplus = gainOf(move) - least;
    Score atRisk = kExchangeValues[indexOf(mover)];
    if (surplus < 0 || surplus >= atRisk) {
        return surplus >= 0;
    }

    Bitboard standing = occupied() & ~bit(originOf(move));
    Bitboard ready = attackers(kWhite, to, standing) | attackers(kBlack, to, standing);
    Side content = sideToMove_;
    while (true) {
        const Bitboard theirs = ready & standing & pieces(opponent(content));
        if (theirs == 0) {
            break;
        }
        auto piece = Piece::Pawn;
        while ((theirs & pieces(piece)) == 0) {
            piece = static_cast<Piece>(indexOf(piece) + 1);
        }
        standing &= ~bit(firstSquare(theirs & pieces(piece)));
        // The other side's aim is to leave the first one short by at least 1.
        surplus = atRisk - surplus - 1;
        if (surplus < 0) {
            break;
        }
        atRisk = kExchangeValues[indexOf(piece)];
        if (surplus >= atRisk && piece != Piece::King) {
            return content != sideToMove_;
        }
        ready |= (bishopAttacks(to, standing) & diagonalSliders()) |
                 (rookAttacks(to, standing) & straightSliders());
        if (piece == Piece::King && (ready & standing & pieces(content)) != 0) {
            break;
        }
        content = opponent(content);
    }
    return content == sideToMove_;
}

Position::Moves Position::cheapestRecapture(Move last) const {
    Moves cheapest;
    for (const Move move : movesTo(targetOf(last))) {
        if (targetOf(move) == targetOf(last) &&
            (cheapest.empty() || promise(move) > promise(cheapest[0]))) {
            cheapest.truncate(0);
            cheapest.add(move);
        }
    }
    return cheapest;
}

// Two attackers bear on the squares around the king or in front of those, and the enemy has a rook
// or queen to mate with. A queen that attacks both ways counts twice, and all pawns count once.
bool Position::isBesieged() const {
    const Side them = opponent(sideToMove_);
    const Bitboard heavy = pieces(them) & straightSliders();
    if (heavy == 0) {
        return false;
    }
    const Bitboard around = kAttacks.king[king(sideToMove_)];
    const Bitboard zone = around | advance(sideToMove_, around);
    int besiegers = 0;
    const auto count = [&](Bitboard attacks) { besiegers += (attacks & zone) != 0 ? 1 : 0; };
    count(pawnAttacks(them, pieces(them, Piece::Pawn)));
    for (Bitboard knights = pieces(them, Piece::Knight); knights != 0;) {
        count(kAttacks.knight[takeFirst(knights)]);
    }
    // A slider looks through those that it backs up.
    for (Bitboard sliders = pieces(them) & diagonalSliders(); sliders != 0;) {
        count(bishopAttacks(takeFirst(sliders), occupied() ^ pieces(them, Piece::Queen)));
    }
    for (Bitboard sliders = heavy; sliders != 0;) {
        count(rookAttacks(takeFirst(sliders), occupied() ^ heavy));
    }
    return besiegers >= 2;
}

CheckTest Position::checkTest() const {
    const Side them = opponent(sideToMove_);
    const Square target = king(them);
    const Bitboard diagonal = bishopAttacks(target, occupied());
    const Bitboard straight = rookAttacks(target, occupied());
    return {.board = board_,
            .squares = {0, kAttacks.pawn[indexOf(them)][target], kAttacks.knight[target], diagonal,
                        straight, diagonal | straight, 0},
            .screens = shieldsOf(them),
            .king = target};
}

} // namespace hashwood::chess
