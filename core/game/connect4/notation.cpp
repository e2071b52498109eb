#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/game/connect4/position.h"
#include <fmt/format.h>

namespace hashwood::connect4 {
namespace {

/// Cells are numbered row by row from the top left.
constexpr Stones stoneOfCell(int cell) {
    return stoneAt(cell % kColumns, kRows - 1 - cell / kColumns);
}

void requirePossible(Stones first, Stones second) {
    const Stones taken = first | second;
    if (const Stones floating = taken & ~kBottomRow & ~(taken << 1U); floating != 0) {
        throw InputError(fmt::format("impossible board: a stone in column {} has nothing below it",
                                     std::countr_zero(floating) / (kRows + 1) + 1));
    }
    const int lead = std::popcount(first) - std::popcount(second);
    if (lead < 0 || lead > 1) {
        throw InputError(fmt::format("impossible board: White has {} stones and Black has {}, but "
                                     "White moves first and the players take turns",
                                     std::popcount(first), std::popcount(second)));
    }
    if (foursIn(lead == 0 ? first : second) != 0) {
        throw InputError("impossible board: play has gone on after four in a row");
    }
}

} // namespace

Position Position::parse(std::string_view text, Warnings& /*warnings*/) {
    text = trimmed(text);
    if (text.find_first_of("xXoO.") == std::string_view::npos) {
        if (splitWords(text).size() > 1) {
            throw InputError(fmt::format("the columns played are written without blanks, unlike {}",
                                         inQuotes(text)));
        }
        Position position = start();
        for (std::size_t ply = 0; ply < text.size(); ++ply) {
            try {
                position = position.after(position.parseMove(text.substr(ply, 1)));
            } catch (const InputError& error) {
                throw InputError(fmt::format("move {} of the position: {}", ply + 1, error.what()));
            }
        }
        return position;
    }
    std::string cells;
    for (const std::string_view word : splitWords(text)) {
        cells += lowerCase(word);
    }
    std::erase(cells, '/');
    if (cells.size() != kCells || cells.find_first_not_of("xo.") != std::string::npos) {
        throw InputError(fmt::format("a position is the columns played, as digits from 1 to 7, or "
                                     "a board of 42 cells of x, o and '.', unlike {}",
                                     inQuotes(text)));
    }
    std::array<Stones, 2> stones{};
    for (int cell = 0; cell < kCells; ++cell) {
        const char mark = cells[static_cast<std::size_t>(cell)];
        stones[mark == 'x' ? 0 : 1] |= mark == '.' ? 0 : stoneOfCell(cell);
    }
    requirePossible(stones[0], stones[1]);
    return {stones[0], stones[1]};
}

KeyText Position::spell(const ExactKey& key) {
    KeyText text;
    for (int cell = 0; cell < kCells; ++cell) {
        const char other = (key.words[1] & stoneOfCell(cell)) != 0 ? 'o' : '.';
        text.append((key.words[0] & stoneOfCell(cell)) != 0 ? 'x' : other);
    }
    return text;
}

std::string Position::text() const {
    std::string rows(spell(pack()).view());
    for (std::size_t row = kRows - 1; row > 0; --row) {
        rows.insert(row * kColumns, "/");
    }
    return rows;
}

Move Position::parseMove(std::string_view text) const {
    if (text.size() != 1 || text[0] < '1' || text[0] > '7') {
        throw InputError(fmt::format("{} is not a column from 1 to 7", inQuotes(text)));
    }
    if (legalMoves().empty()) {
        throw InputError(fmt::format("{} comes after the end of the game", inQuotes(text)));
    }
    if (!legalMoves().contains(dropIn(text[0] - '1'))) {
        throw InputError(fmt::format("column {} is full", text));
    }
    return dropIn(text[0] - '1');
}

} // namespace hashwood::connect4
