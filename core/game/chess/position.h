#pragma once

#include "core/game/chess/attacks.h"
#include "core/game/chess/castling.h"
#include "core/game/chess/placement.h"
#include "core/game/game.h"

namespace hashwood::chess {

/// What a FEN or a packed key says, before any checking.
struct Setup {
    std::array<Piece, kSquares> board{};
    Bitboard black = 0;
    Side sideToMove = kWhite;
    CastlingRights castling = 0;
    Square enPassant = kNoSquare;
    int clock = 0;
    int moveNumber = 1;
};

/// Round figures for judging exchanges, indexed by Piece. The evaluation has its own.
inline constexpr std::array<Score, 7> kExchangeValues{0, 100, 320, 320, 500, 950, 0};

/// What a move wins besides the piece on its target, indexed by MoveKind.
inline constexpr auto kGainOfKind = [] {
    std::array<Score, 8> gains{};
    for (std::size_t kind = 0; kind < gains.size(); ++kind) {
        const Move move = makeMove(0, 0, static_cast<MoveKind>(kind));
        gains[kind] = kExchangeValues[indexOf(
            kindOf(move) == MoveKind::EnPassant ? Piece::Pawn : promotionOf(move))];
    }
    return gains;
}();

/// Says whether a quiet move gives check, leaving castling aside.
struct CheckTest {
    const std::array<Piece, kSquares>& board;
    /// By Piece: the squares from which it would attack the king.
    std::array<Bitboard, 7> squares;
    /// The pieces that alone stand between a slider of their own side and the king.
    Bitboard screens;
    Square king;

    bool operator()(Move move) const {
        return has(squares[indexOf(board[originOf(move)])], targetOf(move)) ||
               (has(screens, originOf(move)) &&
                !has(kAttacks.line[king][originOf(move)], targetOf(move)));
    }
};

/// The first field of a FEN, from 64 letters and dots.
std::string boardText(std::string_view squares);

class Position {
public:
    /// No position with the material of a real game has more than 218 moves.
    using Moves = MoveList<256>;
    static constexpr int kClockLimit = 100;

    /// Each side needs its one king. An en passant square is kept only if the capture is legal.
    explicit Position(const Setup& setup);
    static Position start();

    Side sideToMove() const { return sideToMove_; }
    int moveNumber() const { return moveNumber_; }
    int reversiblePlies() const { return clock_; }
    CastlingRights castling() const { return castling_; }
    Square enPassant() const { return enPassant_; }
    ZobristKey zobrist() const { return zobrist_; }
    std::vector<ZobristPart> zobristParts() const;

    Piece pieceAt(Square square) const { return board_[square]; }
    Side sideAt(Square square) const { return has(pieces(kBlack), square) ? kBlack : kWhite; }
    Bitboard occupied() const { return bySide_[0] | bySide_[1]; }
    Bitboard pieces(Side side) const { return bySide_[indexOf(side)]; }
    Bitboard pieces(Piece piece) const { return byPiece_[indexOf(piece) - 1]; }
    Bitboard pieces(Side side, Piece piece) const { return pieces(side) & pieces(piece); }
    Bitboard diagonalSliders() const { return pieces(Piece::Bishop) | pieces(Piece::Queen); }
    Bitboard straightSliders() const { return pieces(Piece::Rook) | pieces(Piece::Queen); }
    Square king(Side side) const { return firstSquare(pieces(side, Piece::King)); }

    /// The pieces of `side` that attack `square` when `blockers` are the occupied squares.
    Bitboard attackers(Side side, Square square, Bitboard blockers) const;
    Bitboard checkers() const { return checkers_; }
    bool inCheck() const { return checkers() != 0; }
    /// The pawns that can legally capture en passant on `target`.
    Bitboard enPassantCapturers(Square target) const;
    /// The pieces of either side that alone shield a side's king from a slider.
    Bitboard shieldsOf(Side side) const { return shields_[indexOf(side)]; }
    Piece capturedBy(Move move) const {
        return kindOf(move) == MoveKind::EnPassant ? Piece::Pawn : pieceAt(targetOf(move));
    }

    Position after(Move move) const;
    ZobristKey likelyKeyAfter(Move move) const;
    /// Not in check. The clock starts again, so that no repetition is seen across a pass.
    Position afterPass() const;
    Position afterNullMove() const;
    Position withoutCastling() const;
    Outcome outcome(const Moves& moves) const;

    // movegen.cpp
    Moves legalMoves() const;
    /// The legal moves that end on a square, and perhaps a few more.
    Moves movesTo(Square target) const;
    /// Captures and promotions, and the other legal moves.
    Moves gainingMoves() const;
    Moves quietMoves() const;
    bool isLegal(Move move) const;
    std::size_t countMoves() const;
    bool hasSpareMoves() const {
        const Bitboard pawns = pieces(sideToMove_, Piece::Pawn) & ~shieldsOf(sideToMove_);
        return !inCheck() && hasSeveral(advance(sideToMove_, pawns) & ~occupied() & ~kBackRanks);
    }
    /// Legal captures and promotions to a queen.
    Moves captures() const;
    /// Those, and the quiet moves by which a piece or pawn itself gives check.
    Moves capturesAndChecks() const;

    // evaluate.cpp
    Score evaluate() const { return evaluate(pawnStructure()); }
    Score evaluate(const PawnStructure& pawns) const;
    PawnKey pawnKey() const { return {pieces(kBlack, Piece::Pawn), pieces(Piece::Pawn)}; }
    PawnStructure pawnStructure() const;
    int promise(Move move) const {
        // Before every quiet move: the biggest victim first, taken by the smallest attacker.
        const Score gain = gainOf(move);
        return gain > 0 ? 1000 + 10 * gain - static_cast<int>(pieceAt(originOf(move)))
                        : promiseOfQuiet(move);
    }
    int promiseOfQuiet(Move move) const {
        const auto& worth =
            kMiddlePlacement[indexOf(sideToMove_)][indexOf(pieceAt(originOf(move)))];
        return worth[targetOf(move)] - worth[originOf(move)];
    }

    // tactics.cpp
    Score gainOf(Move move) const {
        return kExchangeValues[indexOf(pieceAt(targetOf(move)))] +
               kGainOfKind[static_cast<std::size_t>(kindOf(move))];
    }
    bool exchangeReaches(Move move, Score least) const;
    Moves cheapestRecapture(Move last) const;
    CheckTest checkTest() const;
    bool isBesieged() const;
    Score material() const {
        const Score forWhite = unpacked(placement_).middle;
        return sideToMove_ == kWhite ? forWhite : -forWhite;
    }
    bool mayPass() const {
        return (pieces(sideToMove_) & ~pieces(Piece::Pawn) & ~pieces(Piece::King)) != 0;
    }
    std::size_t kindOfMove(Move move) const {
        return (indexOf(sideToMove_) * 6 + indexOf(pieceAt(originOf(move))) - 1) * kSquares +
               targetOf(move);
    }

    // endgames.cpp
    Recognition recognize() const {
        return std::popcount(occupied()) > 4 ? Recognition() : recognizeEnding();
    }

    // packing.cpp, which explains the form
    ExactKey pack() const;
    static Position unpack(const ExactKey& key);
    static KeyText spell(const ExactKey& key);

    // fen.cpp
    static Position parse(std::string_view text, Warnings& warnings);
    static std::vector<Position> completions(std::string_view given);
    std::string text() const;

    // position_line.cpp
    static PositionAndMoves unwrap(std::string_view text, Warnings& warnings);

    // san.cpp
    Move parseMove(std::string_view text) const;
    std::string moveName(Move move) const;
    static std::string moveCode(Move move);

private:
    void put(Side side, Piece piece, Square square);
    void lift(Side side, Piece piece, Square square);
    void findChecksAndShields();
    void offerEnPassant(Square target);
    bool lacksMatingMaterial() const;
    Recognition recognizeEnding() const;

    std::array<Bitboard, 6> byPiece_{};
    std::array<Bitboard, 2> bySide_{};
    std::array<Piece, kSquares> board_{};
    ZobristKey zobrist_ = 0;
    Bitboard checkers_ = 0;
    std::array<Bitboard, 2> shields_{};
    /// The evaluation's material and placement, for White, kept up move by move.
    std::int32_t placement_ = 0;
    int clock_;
    int moveNumber_;
    Square enPassant_ = kNoSquare;
    Side sideToMove_;
    CastlingRights castling_;
};

inline Bitboard Position::attackers(Side side, Square square, Bitboard blockers) const {
    return pieces(side) & ((kAttacks.pawn[indexOf(opponent(side))][square] & pieces(Piece::Pawn)) |
                           (kAttacks.knight[square] & pieces(Piece::Knight)) |
                           (kAttacks.king[square] & pieces(Piece::King)) |
                           (bishopAttacks(square, blockers) & diagonalSliders()) |
                           (rookAttacks(square, blockers) & straightSliders()));
}

inline ExactKey Position::pack() const {
    const Bitboard special =
        kRooksWithRights[castling_] |
        (enPassant_ == kNoSquare ? 0 : bit(ahead(opponent(sideToMove_), enPassant_)));
    return {{pieces(kBlack) | (sideToMove_ == kBlack ? ~occupied() : 0),
             special | pieces(Piece::Pawn) | diagonalSliders(),
             special | pieces(Piece::Knight) | pieces(Piece::Bishop) | pieces(Piece::King),
             special | straightSliders() | pieces(Piece::King)}};
}

static_assert(Game<Position> && Repeatable<Position> && Tactical<Position> &&
              Recognizes<Position> && HasPawns<Position> && HasCastling<Position> &&
              CountsMoves<Position> && HasPartialTexts<Position> && HasWrappedTexts<Position>);

} // namespace hashwood::chess
