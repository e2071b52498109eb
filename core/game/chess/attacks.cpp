#include "core/game/chess/attacks.h"

#include <algorithm>
#include <span>
#include <vector>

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
    for (const Side side : {kWhite, kBlack}) {
        tables.pawn[indexOf(side)][from] = pawnAttacks(side, bit(from));
    }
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

// Found by trying random numbers with few bits set, until no two occupancies with different attacks
// shared a slot.
constexpr BySquare<Bitboard> kBishopFactors{
    0x04112000a1020020, 0x002002e200410000, 0x81040d0421024a00, 0x0048294505008041,
    0x050c1420110000a0, 0x0048441004001201, 0x400a444404409904, 0x4a00140088080800,
    0x00000849500c0248, 0x008004902200450c, 0x0000080840508108, 0x0004610501000008,
    0x008024042033d410, 0x0c0101100210080a, 0x49060101084240d0, 0x0011483884042000,
    0x0140805004110420, 0x0008802001092210, 0x0282001000841100, 0x2008081401401080,
    0x0004000201212108, 0x40010102004a1200, 0x0699000044222000, 0x00050810d4008c00,
    0x1220040508080837, 0x02501051126a8200, 0x2418011102020204, 0x0140040040410020,
    0x0440820004010408, 0x0088012105100800, 0x0848630406008218, 0x02048080070c0080,
    0x0004222280382004, 0x8804020800200180, 0x0004004412881820, 0x61220100408c0040,
    0x4008584040040100, 0x4020080080311040, 0x0290060099220480, 0x0241540020408200,
    0x00042208c0070480, 0x008a010442082080, 0xa0000a0482001000, 0x0c000034a8012401,
    0x8000200202842410, 0x0020081000200040, 0x0004080815008050, 0x1001012a02012c80,
    0x025c941048049001, 0xa004240128080200, 0x0200242209104000, 0x0800040042020010,
    0x0000406120410000, 0x8000886004342088, 0x8020020202041320, 0x20480840c0820280,
    0x0005842090242002, 0x005020220a300440, 0x0300400024041201, 0x820068c000840408,
    0x80004a4010820208, 0x2004854088018100, 0x6800880204140420, 0x8010012204004e02};
constexpr BySquare<Bitboard> kRookFactors{
    0x0080008040002010, 0x8440400020001000, 0x1080100020000880, 0x9080080080041000,
    0x0180180080040012, 0x0180050200800400, 0x0400040200900108, 0x2080002080004100,
    0x0184800040088028, 0x0000802000804010, 0x4212002048820010, 0x0000800800100080,
    0x8020800400080082, 0x0201000401000208, 0x0284002802211004, 0x020200050090421c,
    0x0040828004204000, 0xd000404000201008, 0x00208080100c2000, 0x0201010010000820,
    0x0008008080080400, 0x2623808062002400, 0x0080808002000100, 0x0210020000629304,
    0x0000400080008028, 0x000c200880400380, 0x0450040020080020, 0x0100080080100081,
    0x0004080100110004, 0x8080040080800200, 0x0800610400029008, 0xa000004600040881,
    0x0080002002400450, 0x0030004000402000, 0x2102008022001840, 0x10c0210009001000,
    0x1140800400800800, 0x80aa000802001004, 0x000010080c002a01, 0x0208051882000044,
    0x4080004000858020, 0x101000422001400a, 0x0060004023050010, 0x0004a142007a0011,
    0xc502000810220004, 0x0002008004008002, 0x0001000200010004, 0x00000100a0420014,
    0x1001002040820200, 0x0080200040100040, 0x60a0001000480240, 0x0004080010008480,
    0x0003021008000500, 0x0020020004008080, 0x0a20011002080400, 0x5401008400410200,
    0x00842041811a0102, 0x900080c000310123, 0x1140402000100901, 0x12041000a0090025,
    0x0001000210040801, 0x0043000400020801, 0x0000219e03102804, 0x4000010040840022};

/// The attacks along one line, for each way to occupy its inner squares.
struct LineAttacks {
    Bitboard inner = 0;
    std::vector<std::pair<Bitboard, Bitboard>> byOccupancy;

    LineAttacks(Square from, Direction direction) {
        const Bitboard edges =
            (direction.file == 0 ? 0 : kFileA | kFileH) | (direction.rank == 0 ? 0 : kBackRanks);
        inner = bothRays(from, direction, 0) & ~edges;
        Bitboard occupied = 0;
        do {
            byOccupancy.emplace_back(occupied, bothRays(from, direction, occupied));
            // The next subset.
            occupied = (occupied - inner) & inner;
        } while (occupied != 0);
    }
};

SliderTable fillTable(std::span<Bitboard> slots, const BySquare<Bitboard>& factors,
                      Direction oneWay, Direction otherWay) {
    SliderTable table{.factor = factors};
    for (Square from = 0; from < kSquares; ++from) {
        const LineAttacks one(from, oneWay);
        const LineAttacks other(from, otherWay);
        table.inner[from] = one.inner | other.inner;
        const int bits = std::popcount(table.inner[from]);
        table.shift[from] = static_cast<std::uint8_t>(64 - bits);
        table.attacks[from] = slots.data();
        for (const auto& [occupied, attacks] : one.byOccupancy) {
            for (const auto& [alsoOccupied, moreAttacks] : other.byOccupancy) {
                slots[table.slotOf(from, occupied | alsoOccupied)] = attacks | moreAttacks;
            }
        }
        slots = slots.subspan(std::size_t{1} << bits);
    }
    return table;
}

SliderTables makeSliderTables() {
    // One slot for each occupancy of each square's inner squares.
    static std::array<Bitboard, 5'248> bishopSlots;
    static std::array<Bitboard, 102'400> rookSlots;
    return {fillTable(bishopSlots, kBishopFactors, {1, 1}, {-1, 1}),
            fillTable(rookSlots, kRookFactors, {1, 0}, {0, 1})};
}

} // namespace

constinit const AttackTables kAttacks = makeAttackTables();
const SliderTables kSliders = makeSliderTables();

} // namespace hashwood::chess
