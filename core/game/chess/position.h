#pragma once

#include "core/game/chess/castling.h"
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
    Bitboard checkers() const {
        return attackers(opponent(sideToMove_), king(sideToMove_), occupied());
    }
    bool inCheck() const { return checkers() != 0; }
    /// The pawns that can legally capture en passant on `target`.
    Bitboard enPassantCapturers(Square target) const;
    Piece capturedBy(Move move) const {
        return kindOf(move) == MoveKind::EnPassant ? Piece::Pawn : pieceAt(targetOf(move));
    }

    Position after(Move move) const;
    Outcome outcome(const Moves& moves) const;

    // movegen.cpp
    Moves legalMoves() const;
    /// Legal captures and promotions to a queen.
    Moves captures() const;

    // evaluate.cpp
    Score evaluate() const;
    int promise(Move move) const;

    // packing.cpp
    ExactKey pack() const;
    static Position unpack(const ExactKey& key);
    static KeyText spell(const ExactKey& key);

    // fen.cpp
    static Position parse(std::string_view text, Warnings& warnings);
    static std::vector<Position> completions(std::string_view text);
    std::string text() const;

    // san.cpp
    Move parseMove(std::string_view text) const;
    std::string moveName(Move move) const;
    static std::string moveCode(Move move);

private:
    void put(Side side, Piece piece, Square square);
    void lift(Side side, Piece piece, Square square);
    void offerEnPassant(Square target);
    bool lacksMatingMaterial() const;

    std::array<Bitboard, 6> byPiece_{};
    std::array<Bitboard, 2> bySide_{};
    std::array<Piece, kSquares> board_{};
    ZobristKey zobrist_ = 0;
    int clock_;
    int moveNumber_;
    Square enPassant_ = kNoSquare;
    Side sideToMove_;
    CastlingRights castling_;
};

static_assert(Game<Position> && Repeatable<Position> && OrdersMoves<Position> &&
              HasCaptures<Position> && HasPartialTexts<Position>);

} // namespace hashwood::chess
