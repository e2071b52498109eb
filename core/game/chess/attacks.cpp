#include "core/game/chess/attacks.h"

#include <algorithm>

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
    tables.bishop[from] = bothRays(from, {1, 1}, 0) | bothRays(from, {-1, 1}, 0);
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
    const auto gap = [](unsigned a, unsigned b) { return a > b ? a - b : b - a; };
    for (Square to = 0; to < kSquares; ++to) {
        tables.steps[from][to] = static_cast<std::uint8_t>(
            std::max(gap(fileOf(from), fileOf(to)), gap(rankOf(from), rankOf(to))));
    }
}

constexpr AttackTables makeAttackTables() {
    AttackTables tables;
    for (Square from = 0; from < kSquares; ++from) {
        addSquare(tables, from);
    }
    return tables;
}

constexpr Lines makeLines(Direction direction) {
    constexpr Bitboard kFileB = kFileA << 1;
    constexpr Bitboard kDiagonalC2H7 = 0x0080402010080400;
    Lines lines;
    for (Square from = 0; from < kSquares; ++from) {
        // A piece on a ray's last square hides nothing.
        const Bitboard edges = direction.file == 0 ? kBackRanks : kFileA | kFileH;
        const Bitboard inner = bothRays(from, direction, 0) & ~edges;
        lines.squares[from] = inner;
        lines.gatherer[from] = direction.file == 0 ? kDiagonalC2H7 >> fileOf(from) : kFileB;
        // Every subset of the inner squares.
        Bitboard occupied = 0;
        do {
            lines.attacks[from][lines.gather(from, occupied)] = bothRays(from, direction, occupied);
            occupied = (occupied - inner) & inner;
        } while (occupied != 0);
    }
    return lines;
}

} // namespace

constinit const AttackTables kAttacks = makeAttackTables();
constinit const Lines kRanks = makeLines({1, 0});
constinit const Lines kFiles = makeLines({0, 1});
constinit const Lines kDiagonals = makeLines({1, 1});
constinit const Lines kAntidiagonals = makeLines({-1, 1});

} // namespace hashwood::chess
