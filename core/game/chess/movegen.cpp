#include "core/game/chess/attacks.h"
#include "core/game/chess/position.h"

namespace hashwood::chess {
namespace {

/// Gains and Quiets are the two halves of All. Captures leaves out the lesser promotions.
enum class Wanted : std::uint8_t { All, Gains, Quiets, Captures, CapturesAndChecks };

/// Stands in for a list of moves, of which only the length is wanted.
struct MoveCount {
    std::size_t moves = 0;

    void add(Move /*move*/) { ++moves; }
};

/// Not inlined: with a copy for each kind of list, the code would outgrow the processor's cache.
[[gnu::noinline, gnu::flatten]] bool isAttacked(const Position& position, Side by, Square square,
                                                Bitboard blockers) {
    return position.attackers(by, square, blockers) != 0;
}

/// Makes legal moves only: checks narrow the targets, and a pinned piece keeps to its line.
template <Side Us, Wanted What, class List> class Generator {
public:
    Generator(const Position& position, List& moves, Bitboard targets)
        : position_(position), moves_(moves), occupied_(position.occupied()),
          king_(position.king(Us)), checkers_(position.checkers()), pinned_(position.shieldsOf(Us)),
          wanted_(targets & ((kGains ? position.pieces(kThem) : 0) | (kQuiets ? ~occupied_ : 0))),
          answers_(targets & (checkers_ == 0
                                  ? ~Bitboard{0}
                                  : checkers_ | kAttacks.between[king_][firstSquare(checkers_)])) {}

    void generate() {
        if (What == Wanted::CapturesAndChecks) {
            checks_ = position_.checkTest().squares;
        }
        if (!hasSeveral(checkers_)) {
            addPawnMoves();
            addPieceMoves();
        }
        addKingSteps();
        if (kQuiets && checkers_ == 0) {
            addCastling(castlingOf(Us, true));
            addCastling(castlingOf(Us, false));
        }
    }

private:
    static constexpr Side kThem = opponent(Us);

    static constexpr bool kGains = What != Wanted::Quiets;
    static constexpr bool kQuiets = What == Wanted::All || What == Wanted::Quiets;
    static constexpr bool kCounts = std::is_same_v<List, MoveCount>;

    Bitboard freedomOf(Square from) const {
        return has(pinned_, from) ? kAttacks.line[king_][from] : ~Bitboard{0};
    }

    /// Where a quiet move of such a piece is wanted for the check that it gives.
    Bitboard checksBy(Piece piece) const {
        return What == Wanted::CapturesAndChecks ? checks_[indexOf(piece)] & ~occupied_ : 0;
    }

    void addAll(Square from, Bitboard targets) {
        targets &= (wanted_ | checksBy(position_.pieceAt(from))) & answers_ & freedomOf(from);
        if constexpr (kCounts) {
            moves_.moves += static_cast<std::size_t>(std::popcount(targets));
        } else {
            while (targets != 0) {
                moves_.add(makeMove(from, takeFirst(targets)));
            }
        }
    }

    void addPieceMoves() {
        const Bitboard ours = position_.pieces(Us);
        for (Bitboard knights = ours & position_.pieces(Piece::Knight); knights != 0;) {
            const Square from = takeFirst(knights);
            addAll(from, kAttacks.knight[from]);
        }
        for (Bitboard sliders = ours & position_.diagonalSliders(); sliders != 0;) {
            const Square from = takeFirst(sliders);
            addAll(from, bishopAttacks(from, occupied_));
        }
        for (Bitboard sliders = ours & position_.straightSliders(); sliders != 0;) {
            const Square from = takeFirst(sliders);
            addAll(from, rookAttacks(from, occupied_));
        }
    }

    /// Adds pawn moves to `targets`, each from the square `step` before its target.
    void addPawnSteps(Bitboard targets, int step, MoveKind kind) {
        targets &= answers_;
        if constexpr (kCounts) {
            // Only promotions and pinned pawns have to be looked at one by one.
            const Bitboard special = kBackRanks | std::rotl(pinned_, step);
            moves_.moves += static_cast<std::size_t>(std::popcount(targets & ~special));
            targets &= special;
        }
        while (targets != 0) {
            const Square to = takeFirst(targets);
            const auto from = static_cast<Square>(static_cast<int>(to) - step);
            if (!has(freedomOf(from), to)) {
                continue;
            }
            if (!has(kBackRanks, to)) {
                moves_.add(makeMove(from, to, kind));
                continue;
            }
            moves_.add(makeMove(from, to, MoveKind::PromoteQueen));
            if (What == Wanted::All || What == Wanted::Gains) {
                moves_.add(makeMove(from, to, MoveKind::PromoteRook));
                moves_.add(makeMove(from, to, MoveKind::PromoteBishop));
                moves_.add(makeMove(from, to, MoveKind::PromoteKnight));
            }
        }
    }

    void addPawnMoves() {
        constexpr int kForward = Us == kWhite ? 8 : -8;
        const Bitboard theirs = position_.pieces(kThem);
        const Bitboard advanced = advance(Us, position_.pieces(Us, Piece::Pawn));
        const Bitboard pushed = advanced & ~occupied_;
        if (kGains) {
            addPawnSteps(((advanced & ~kFileA) >> 1) & theirs, kForward - 1, MoveKind::Plain);
            addPawnSteps(((advanced & ~kFileH) << 1) & theirs, kForward + 1, MoveKind::Plain);
        }
        addPawnSteps(
            pushed & ((kGains ? kBackRanks : 0) | (kQuiets ? ~kBackRanks : checksBy(Piece::Pawn))),
            kForward, MoveKind::Plain);
        if (kQuiets) {
            const Bitboard fourthRank = rankMask(Us == kWhite ? 3 : 4);
            addPawnSteps(advance(Us, pushed) & ~occupied_ & fourthRank, 2 * kForward,
                         MoveKind::DoublePush);
        }
        if (const Square target = position_.enPassant(); kGains && target != kNoSquare) {
            for (Bitboard capturers = position_.enPassantCapturers(target); capturers != 0;) {
                moves_.add(makeMove(takeFirst(capturers), target, MoveKind::EnPassant));
            }
        }
    }

    // The king does not shield the squares behind itself.
    bool isSafe(Square square) const {
        return !isAttacked(position_, kThem, square, occupied_ ^ bit(king_));
    }

    void addKingSteps() {
        for (Bitboard targets = kAttacks.king[king_] & wanted_; targets != 0;) {
            if (const Square to = takeFirst(targets); isSafe(to)) {
                moves_.add(makeMove(king_, to));
            }
        }
    }

    void addCastling(const Castling& castling) {
        if ((position_.castling() & castling.right) != 0 &&
            (kAttacks.between[king_][castling.rookFrom] & occupied_) == 0 &&
            isSafe(castling.rookTo) && isSafe(castling.kingTo)) {
            moves_.add(makeMove(king_, castling.kingTo, MoveKind::Castle));
        }
    }

    const Position& position_;
    List& moves_;
    Bitboard occupied_;
    Square king_;
    Bitboard checkers_;
    Bitboard pinned_;
    Bitboard wanted_;
    /// Where a piece must land to capture or block the checker; everywhere when not in check.
    Bitboard answers_;
    std::array<Bitboard, 7> checks_;
};

template <Wanted What, class List = Position::Moves>
List generateMoves(const Position& position, Bitboard targets = ~Bitboard{0}) {
    List moves;
    if (position.sideToMove() == kWhite) {
        Generator<kWhite, What, List>(position, moves, targets).generate();
    } else {
        Generator<kBlack, What, List>(position, moves, targets).generate();
    }
    return moves;
}

} // namespace

[[gnu::flatten]] Position::Moves Position::legalMoves() const {
    return generateMoves<Wanted::All>(*this);
}

[[gnu::flatten]] Position::Moves Position::movesTo(Square target) const {
    return generateMoves<Wanted::All>(*this, bit(target));
}

[[gnu::flatten]] Position::Moves Position::gainingMoves() const {
    return generateMoves<Wanted::Gains>(*this);
}

[[gnu::flatten]] Position::Moves Position::quietMoves() const {
    return generateMoves<Wanted::Quiets>(*this);
}

bool Position::isLegal(Move move) const {
    const Side us = sideToMove_;
    const Square from = originOf(move);
    const Square to = targetOf(move);
    if (kindOf(move) != MoveKind::Plain || inCheck() || has(shieldsOf(us), from)) {
        return movesTo(to).contains(move);
    }
    if (!has(pieces(us), from) || has(pieces(us), to)) {
        return false;
    }
    const bool isWayFree = (kAttacks.between[from][to] & occupied()) == 0;
    switch (pieceAt(from)) {
    case Piece::Pawn:
        return !has(kBackRanks, to) &&
               has(pieceAt(to) == Piece::None ? advance(us, bit(from)) : pawnAttacks(us, bit(from)),
                   to);
    case Piece::Knight: return has(kAttacks.knight[from], to);
    case Piece::Bishop: return isWayFree && has(kAttacks.bishop[from], to);
    case Piece::Rook: return isWayFree && has(kAttacks.rook[from], to);
    case Piece::Queen: return isWayFree && kAttacks.line[from][to] != 0;
    default: return has(kAttacks.king[from], to) && attackers(opponent(us), to, occupied()) == 0;
    }
}

[[gnu::flatten]] std::size_t Position::countMoves() const {
    return generateMoves<Wanted::All, MoveCount>(*this).moves;
}

[[gnu::flatten]] Position::Moves Position::capturesAndChecks() const {
    return generateMoves<Wanted::CapturesAndChecks>(*this);
}

[[gnu::flatten]] Position::Moves Position::captures() const {
    return generateMoves<Wanted::Captures>(*this);
}

} // namespace hashwood::chess
