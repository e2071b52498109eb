#include "core/game/connect4/position.h"

#include "core/base/random.h"
#include <algorithm>
#include <fmt/format.h>

namespace hashwood::connect4 {
namespace {

/// By side and bit.
constexpr auto kStoneNumbers = [] {
    Random random(42);
    std::array<std::array<ZobristKey, std::size_t{kColumns} * (kRows + 1)>, 2> numbers{};
    for (auto& side : numbers) {
        std::ranges::generate(side, [&] { return random.next(); });
    }
    return numbers;
}();

ZobristKey numberOf(Side side, Stones stone) {
    return kStoneNumbers[static_cast<std::size_t>(side)]
                        [static_cast<std::size_t>(std::countr_zero(stone))];
}

/// The first, third and fifth from the bottom.
constexpr Stones kOddRows = kBottomRow * 0b010101;

Stones mirrored(Stones stones) {
    Stones image = 0;
    for (int column = 0; column < kColumns; ++column) {
        image = (image << (kRows + 1)) | ((stones >> (column * (kRows + 1))) & wholeColumn(0));
    }
    return image;
}

bool hasFour(Stones stones) {
    Stones starts = 0;
    for (const unsigned step : kDirections) {
        const Stones pairs = stones & (stones >> step);
        starts |= pairs & (pairs >> (2 * step));
    }
    return starts != 0;
}

} // namespace

Position::Position(Stones first, Stones second) : stones_(std::popcount(first | second)) {
    ours_ = stones_ % 2 == 0 ? first : second;
    theirs_ = ours_ ^ first ^ second;
    ourThreats_ = threatsOf(ours_) & ~taken();
    theirThreats_ = threatsOf(theirs_) & ~taken();
    isLost_ = hasFour(theirs_);
    for (const Side side : {Side::First, Side::Second}) {
        for (Stones rest = stonesOf(side); rest != 0; rest &= rest - 1) {
            zobrist_ ^= numberOf(side, rest);
        }
    }
}

Position Position::after(Move move) const {
    const Stones stone = landings() & wholeColumn(columnOf(move));
    Position next = *this;
    next.ours_ = theirs_;
    next.theirs_ = ours_ | stone;
    next.ourThreats_ = theirThreats_ & ~stone;
    next.theirThreats_ = threatsOf(next.theirs_) & ~next.taken();
    next.zobrist_ ^= numberOf(sideToMove(), stone);
    next.isLost_ = (ourThreats_ & stone) != 0;
    ++next.stones_;
    return next;
}

// A move that makes threats forces matters, and one near the middle is part of more lines.
int Position::promise(Move move) const {
    const Stones stone = landings() & wholeColumn(columnOf(move));
    const Stones threats = threatsOf(ours_ | stone) & ~(taken() | stone);
    const int urgency =
        ((ourThreats_ & stone) != 0 ? 2000 : 0) + ((theirThreats_ & stone) != 0 ? 1000 : 0);
    return urgency + 8 * std::popcount(threats) - std::abs(columnOf(move) - kColumns / 2);
}

Recognition Position::recognize() const {
    if (isLost_ || pliesLeft() == 0) {
        return {};
    }
    if (canWinAtOnce()) {
        return Recognition::exactly(winIn(1));
    }
    if (safeLandings() == 0) {
        return Recognition::exactly(lossIn(2));
    }
    const Stones free = kBoard & ~taken();
    Recognition known{.least = pliesLeft() >= 4 && hasFour(theirs_ | free) ? lossIn(4) : kDraw,
                      .most = pliesLeft() >= 3 && hasFour(ours_ | free) ? winIn(3) : kDraw};
    // If each column has an even number of free cells, the opponent can always answer in the same
    // column, and so gets all of the even rows.
    if ((landings() & ~kOddRows) == 0 && !hasFour(ours_ | (free & kOddRows))) {
        known.most = hasFour(theirs_ | (free & ~kOddRows)) ? lossIn(pliesLeft()) : kDraw;
    }
    return known;
}

// When the board fills up, the odd rows tend to fall to the first side and the even ones to the
// second.
Score Position::evaluate() const {
    const auto worth = [](Stones stones, Stones threats, Stones ownRows) {
        Score sum = 4 * std::popcount(threats) + 6 * std::popcount(threats & ownRows);
        for (int column = 1; column < kColumns - 1; ++column) {
            sum += (kColumns / 2 - std::abs(column - kColumns / 2)) *
                   std::popcount(stones & wholeColumn(column));
        }
        return sum + std::popcount(stones & (kBottomRow * 0b001100));
    };
    const Stones ourRows = sideToMove() == Side::First ? kOddRows : ~kOddRows;
    return worth(ours_, ourThreats_, ourRows) - worth(theirs_, theirThreats_, ~ourRows);
}

int Position::canonicalSymmetry() const {
    return std::pair(mirrored(ours_), mirrored(theirs_)) < std::pair(ours_, theirs_) ? 1 : 0;
}

Position Position::image(int symmetry) const {
    return symmetry == 0
               ? *this
               : Position(mirrored(stonesOf(Side::First)), mirrored(stonesOf(Side::Second)));
}

std::vector<ZobristPart> Position::zobristParts() const {
    std::vector<ZobristPart> parts;
    for (const Side side : {Side::First, Side::Second}) {
        for (Stones rest = stonesOf(side); rest != 0; rest &= rest - 1) {
            const int place = std::countr_zero(rest);
            parts.push_back(
                {fmt::format("{} in column {}, row {}", side == Side::First ? "Red" : "Yellow",
                             place / (kRows + 1) + 1, place % (kRows + 1) + 1),
                 numberOf(side, rest)});
        }
    }
    return parts;
}

} // namespace hashwood::connect4
