#include "core/game/chess/attacks.h"

namespace hashwood::chess {
namespace {

struct Direction {
    int file;
    int rank;

    constexpr Direction reversed() const { return {-file, -rank}; }
};

constexpr std::array<Direction, 8> kKingSteps{
    {{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}};
constexpr std::array<Direction, 8> kKnightJumps{
    {{2, 1}, {1, 2}, {-1, 2}, {-2, 1}, {-2, -1}, {-1, -2}, {1, -2}, {2, -1}}};

constexpr Square neighbour(Square from, Direction direction) {
    const auto file = static_cast<unsigned>(static_cast<int>(fileOf(from)) + direction.file);
    const auto rank = static_cast<unsigned>(static_cast<int>(rankOf(from)) + direction.rank);
    return file < 8 && rank < 8 ? squareAt(file, rank) : kNoSquare;
}

/// Up to and including the first occupied square.
constexpr Bitboard ray(Square from, Direction direction, Bitboard occupied) {
    Bitboard squares = 0;
    for (Square to = neighbour(from, direction); to != kNoSquare; to = neighbour(to, direction)) {
        squares |= bit(to);
        if (has(occupied, to)) {
            break;
        }
    }
    return squares;
}

constexpr Bitboard bothRays(Square from, Direction direction, Bitboard occupied) {
    return ray(from, direction, occupied) | ray(from, direction.reversed(), occupied);
}

constexpr void addSquare(AttackTables& tables, Square from) {
    constexpr Bitboard kBlockedAtOnce = ~Bitboard{0};
    for (const Direction jump : kKnightJumps) {
        tables.knight[from] |= ray(from, jump, kBlockedAtOnce);
    }
    tables.diagonal[from] = bothRays(from, {1, 1}, 0);
    tables.antidiagonal[from] = bothRays(from, {-1, 1}, 0);
    tables.bishop[from] = tables.diagonal[from] | tables.antidiagonal[from];
    tables.rook[from] = bothRays(from, {1, 0}, 0) | bothRays(from, {0, 1}, 0);
    for (const Direction step : kKingSteps) {
        tables.king[from] |= ray(from, step, kBlockedAtOnce);
        const Bitboard line = bothRays(from, step, 0) | bit(from);
        Bitboard passed = 0;
        for (Square to = neighbour(from, step); to != kNoSquare; to = neighbour(to, step)) {
            tables.between[from][to] = passed;
            tables.line[from][to] = line;
            passed |= bit(to);
        }
    }
}

constexpr void addOccupancy(AttackTables& tables, Bitboard inner) {
    const Bitboard onRank = inner << 1;
    Bitboard onFile = 0;
    for (unsigned rank = 1; rank < 7; ++rank) {
        onFile |= has(onRank, rank) ? bit(squareAt(0, rank)) : 0;
    }
    for (unsigned place = 0; place < 8; ++place) {
        tables.acrossFiles[place][gatherAcrossFiles(onRank)] =
            bothRays(squareAt(place, 0), {1, 0}, onRank) * kFileA;
        tables.alongFile[place][gatherFileA(onFile)] = bothRays(squareAt(0, place), {0, 1}, onFile);
    }
}

constexpr AttackTables makeAttackTables() {
    AttackTables tables;
    for (Square from = 0; from < kSquares; ++from) {
        addSquare(tables, from);
    }
    for (Bitboard inner = 0; inner < 64; ++inner) {
        addOccupancy(tables, inner);
    }
    return tables;
}

} // namespace

constinit const AttackTables kAttacks = makeAttackTables();

} // namespace hashwood::chess
