#include "core/game/chess/attacks.h"
#include "core/game/chess/position.h"

namespace hashwood::chess {
namespace {

enum class Wanted : std::uint8_t { All, Captures, CapturesAndChecks };

/// Stands in for a list of moves, of which only the length is wanted.
struct MoveCount {
    std::size_t moves = 0;

    void add(Move /*move*/) { ++moves; }
};

/// Makes legal moves only: checks narrow the targets, and a pinned piece keeps to its line.
template <Side Us, Wanted What, class List> class Generator {
public:
    Generator(const Position& position, List& moves, Bitboard targets)
        : position_(position), moves_(moves), occupied_(position.occupied()),
          king_(position.king(Us)), checkers_(position.checkers()), pinned_(position.shieldsOf(Us)),
          wanted_(targets & (What == Wanted::All ? ~position.pieces(Us) : position.pieces(kThem))),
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
        if (What == Wanted::All && checkers_ == 0) {
            addCastling(castlingOf(Us, true));
            addCastling(castlingOf(Us, false));
        }
    }

private:
    static constexpr Side kThem = opponent(Us);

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
            if (What == Wanted::All) {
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
        addPawnSteps(((advanced & ~kFileA) >> 1) & theirs, kForward - 1, MoveKind::Plain);
        addPawnSteps(((advanced & ~kFileH) << 1) & theirs, kForward + 1, MoveKind::Plain);
        if (What == Wanted::All) {
            const Bitboard fourthRank = rankMask(Us == kWhite ? 3 : 4);
            addPawnSteps(pushed, kForward, MoveKind::Plain);
            addPawnSteps(advance(Us, pushed) & ~occupied_ & fourthRank, 2 * kForward,
                         MoveKind::DoublePush);
        } else {
            addPawnSteps(pushed & (kBackRanks | checksBy(Piece::Pawn)), kForward, MoveKind::Plain);
        }
        if (const Square target = position_.enPassant(); target != kNoSquare) {
            for (Bitboard capturers = position_.enPassantCapturers(target); capturers != 0;) {
                moves_.add(makeMove(takeFirst(capturers), target, MoveKind::EnPassant));
            }
        }
    }

    // The king does not shield the squares behind itself.
    bool isSafe(Square square) const {
        return position_.attackers(kThem, square, occupied_ ^ bit(king_)) == 0;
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
