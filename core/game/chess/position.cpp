#include "core/game/chess/position.h"

#include "core/base/random.h"

#include "core/game/chess/placement.h"
#include <algorithm>
#include <fmt/format.h>

namespace hashwood::chess {
namespace {

struct ZobristNumbers {
    std::array<std::array<BySquare<ZobristKey>, 7>, 2> pieces{};
    std::array<ZobristKey, 16> castling{};
    std::array<ZobristKey, 8> enPassantFile{};
    ZobristKey blackToMove = 0;
};

constexpr ZobristNumbers kZobrist = [] {
    Random random(64);
    const auto next = [&] { return random.next(); };
    ZobristNumbers numbers;
    for (auto& side : numbers.pieces) {
        for (auto& piece : side) {
            std::ranges::generate(piece, next);
        }
    }
    // One number a right; a set of rights is the XOR of its members.
    for (const Castling& castling : kCastlings) {
        const ZobristKey number = next();
        for (std::size_t rights = 0; rights < numbers.castling.size(); ++rights) {
            numbers.castling[rights] ^= (rights & castling.right) != 0 ? number : 0;
        }
    }
    std::ranges::generate(numbers.enPassantFile, next);
    numbers.blackToMove = next();
    return numbers;
}();

} // namespace

Position::Position(const Setup& setup)
    : clock_(setup.clock), moveNumber_(setup.moveNumber), sideToMove_(setup.sideToMove),
      castling_(setup.castling) {
    // In two rounds, since whether a square is taken is too hard for the processor to predict.
    Bitboard taken = 0;
    for (Square square = 0; square < kSquares; ++square) {
        taken |= static_cast<Bitboard>(setup.board[square] != Piece::None) << square;
    }
    while (taken != 0) {
        const Square square = takeFirst(taken);
        put(static_cast<Side>(has(setup.black, square)), setup.board[square], square);
    }
    zobrist_ ^= kZobrist.castling[castling_] ^ (sideToMove_ == kBlack ? kZobrist.blackToMove : 0);
    if (setup.enPassant != kNoSquare) {
        offerEnPassant(setup.enPassant);
    }
    // The picture of a pawn structure has no kings.
    if (pieces(kWhite, Piece::King) != 0 && pieces(kBlack, Piece::King) != 0) {
        findChecksAndShields();
    }
}

Position Position::start() {
    Warnings none;
    return parse("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", none);
}

std::vector<ZobristPart> Position::zobristParts() const {
    std::vector<ZobristPart> parts;
    for (Bitboard remaining = occupied(); remaining != 0;) {
        const Square square = takeFirst(remaining);
        const std::size_t piece = indexOf(pieceAt(square));
        parts.push_back({fmt::format("{} {} on {}", colourName(sideAt(square)), kPieceNames[piece],
                                     squareName(square)),
                         kZobrist.pieces[indexOf(sideAt(square))][piece][square]});
    }
    for (const Castling& castling : kCastlings) {
        if ((castling_ & castling.right) != 0) {
            parts.push_back({fmt::format("Castling right {}", castling.letter),
                             kZobrist.castling[castling.right]});
        }
    }
    if (enPassant_ != kNoSquare) {
        parts.push_back({"En passant on " + squareName(enPassant_),
                         kZobrist.enPassantFile[fileOf(enPassant_)]});
    }
    if (sideToMove_ == kBlack) {
        parts.push_back({"Black to move", kZobrist.blackToMove});
    }
    return parts;
}

void Position::put(Side side, Piece piece, Square square) {
    byPiece_[indexOf(piece) - 1] |= bit(square);
    bySide_[indexOf(side)] |= bit(square);
    board_[square] = piece;
    placement_ += kPlacement[indexOf(side)][indexOf(piece)][square];
    zobrist_ ^= kZobrist.pieces[indexOf(side)][indexOf(piece)][square];
}

void Position::lift(Side side, Piece piece, Square square) {
    byPiece_[indexOf(piece) - 1] ^= bit(square);
    bySide_[indexOf(side)] ^= bit(square);
    board_[square] = Piece::None;
    placement_ -= kPlacement[indexOf(side)][indexOf(piece)][square];
    zobrist_ ^= kZobrist.pieces[indexOf(side)][indexOf(piece)][square];
}

void Position::findChecksAndShields() {
    const Square ours = king(sideToMove_);
    checkers_ = pieces(opponent(sideToMove_)) &
                ((kAttacks.pawn[indexOf(sideToMove_)][ours] & pieces(Piece::Pawn)) |
                 (kAttacks.knight[ours] & pieces(Piece::Knight)));
    for (const Side side : {kWhite, kBlack}) {
        const Square target = king(side);
        Bitboard shields = 0;
        // Few sliders are in line with a king, so it is quickest to look at the way of each.
        for (Bitboard snipers =
                 pieces(opponent(side)) & ((kAttacks.bishop[target] & diagonalSliders()) |
                                           (kAttacks.rook[target] & straightSliders()));
             snipers != 0;) {
            const Square from = takeFirst(snipers);
            const Bitboard between = kAttacks.between[target][from] & occupied();
            shields |= hasSeveral(between) ? 0 : between;
            checkers_ |= between == 0 ? bit(from) : 0;
        }
        shields_[indexOf(side)] = shields;
    }
}

// A right that cannot be used does not make another position, for the table or for repetition.
void Position::offerEnPassant(Square target) {
    if (enPassantCapturers(target) != 0) {
        enPassant_ = target;
        zobrist_ ^= kZobrist.enPassantFile[fileOf(target)];
    }
}

Bitboard Position::enPassantCapturers(Square target) const {
    const Side them = opponent(sideToMove_);
    const Bitboard victim = bit(ahead(them, target));
    Bitboard capturers = 0;
    Bitboard neighbours = pawnAttacks(them, bit(target)) & pieces(sideToMove_, Piece::Pawn);
    while (neighbours != 0) {
        // Two pawns leave the rank at once, which no test for pins would notice.
        const Bitboard from = bit(takeFirst(neighbours));
        const Bitboard blockers = (occupied() ^ from ^ victim) | bit(target);
        if ((attackers(them, king(sideToMove_), blockers) & ~victim) == 0) {
            capturers |= from;
        }
    }
    return capturers;
}

[[gnu::flatten]] Position Position::after(Move move) const {
    const Side us = sideToMove_;
    const Side them = opponent(us);
    const Square from = originOf(move);
    const Square to = targetOf(move);
    const MoveKind kind = kindOf(move);
    const Piece mover = pieceAt(from);
    const Piece captured = capturedBy(move);

    Position next = *this;
    if (captured != Piece::None) {
        next.lift(them, captured, kind == MoveKind::EnPassant ? ahead(them, to) : to);
    }
    next.lift(us, mover, from);
    next.put(us, promotionOf(move) == Piece::None ? mover : promotionOf(move), to);
    if (kind == MoveKind::Castle) {
        const Castling& castling = castlingOf(us, to > from);
        next.lift(us, Piece::Rook, castling.rookFrom);
        next.put(us, Piece::Rook, castling.rookTo);
    }

    const auto lostRights =
        static_cast<CastlingRights>(castling_ & (kRightsLostAt[from] | kRightsLostAt[to]));
    next.castling_ ^= lostRights;
    next.sideToMove_ = them;
    next.zobrist_ ^= kZobrist.castling[lostRights] ^ kZobrist.blackToMove;
    next.clock_ = mover == Piece::Pawn || captured != Piece::None ? 0 : clock_ + 1;
    next.moveNumber_ += us == kBlack ? 1 : 0;

    if (enPassant_ != kNoSquare) {
        next.enPassant_ = kNoSquare;
        next.zobrist_ ^= kZobrist.enPassantFile[fileOf(enPassant_)];
    }
    if (kind == MoveKind::DoublePush) {
        next.offerEnPassant(ahead(us, from));
    }
    next.findChecksAndShields();
    return next;
}

ZobristKey Position::likelyKeyAfter(Move move) const {
    if (move == Move::None) {
        return zobrist_ ^ kZobrist.blackToMove;
    }
    const Square from = originOf(move);
    const Square to = targetOf(move);
    const BySquare<ZobristKey>& mover =
        kZobrist.pieces[indexOf(sideToMove_)][indexOf(pieceAt(from))];
    const ZobristKey victim =
        kZobrist.pieces[indexOf(opponent(sideToMove_))][indexOf(pieceAt(to))][to];
    return zobrist_ ^ kZobrist.blackToMove ^ mover[from] ^ mover[to] ^
           (pieceAt(to) == Piece::None ? 0 : victim) ^
           kZobrist.castling[castling_ & (kRightsLostAt[from] | kRightsLostAt[to])];
}

Position Position::afterPass() const {
    Position next = *this;
    next.sideToMove_ = opponent(sideToMove_);
    next.zobrist_ ^= kZobrist.blackToMove ^
                     (enPassant_ == kNoSquare ? 0 : kZobrist.enPassantFile[fileOf(enPassant_)]);
    next.enPassant_ = kNoSquare;
    next.clock_ = 0;
    return next;
}

Position Position::afterNullMove() const {
    Position next = afterPass();
    next.clock_ = clock_ + 1;
    next.moveNumber_ += sideToMove_ == kBlack ? 1 : 0;
    return next;
}

Position Position::withoutCastling() const {
    Position bare = *this;
    bare.zobrist_ ^= kZobrist.castling[castling_];
    bare.castling_ = 0;
    return bare;
}

bool Position::lacksMatingMaterial() const {
    if ((pieces(Piece::Pawn) | straightSliders()) != 0) {
        return false;
    }
    const Bitboard bishops = pieces(Piece::Bishop);
    if (pieces(Piece::Knight) != 0) {
        return !hasSeveral(pieces(Piece::Knight) | bishops);
    }
    return (bishops & kDarkSquares) == 0 || (bishops & ~kDarkSquares) == 0;
}

Outcome Position::outcome(const Moves& moves) const {
    if (moves.empty()) {
        return inCheck() ? Outcome::Checkmate : Outcome::Stalemate;
    }
    return lacksMatingMaterial() ? Outcome::Material : Outcome::None;
}

} // namespace hashwood::chess
