#include "core/game/board/notation.h"
#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/game/connect4/position.h"
#include <fmt/format.h>
#include <fmt/ranges.h>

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
        throw InputError(fmt::format("impossible board: Red has {} stones and Yellow has {}, but "
                                     "Red moves first and the players take turns",
                                     std::popcount(first), std::popcount(second)));
    }
    if (foursIn(lead == 0 ? first : second) != 0) {
        throw InputError("impossible board: play has gone on after four in a row");
    }
}

/// Pascal Pons' test sets have a line for each position: the columns played, and then its score.
void dropScore(std::vector<std::string_view>& words, Warnings& warnings) {
    constexpr int kBestScore = kCells / 2;
    const std::optional<int> score =
        words.size() == 2 && words[0].size() > 1 ? parseNumber<int>(words[1]) : std::nullopt;
    if (!score || *score < -kBestScore || *score > kBestScore) {
        return;
    }
    if (words[1].find_first_not_of("1234567") == std::string_view::npos) {
        warnings.emplace_back("the number after the blank is taken for the position's score; if it "
                              "is moves, leave out the blank");
    }
    words.pop_back();
}

/// One character for each move: a column from 1, or its letter.
std::string columnsIn(std::string_view text, Warnings& warnings) {
    constexpr std::string_view kFromZero = "0:";
    const bool countsFromZero = text.starts_with(kFromZero);
    const std::string plain =
        lowerCase(withPlainDashes(text.substr(countsFromZero ? kFromZero.size() : 0)));
    std::vector<std::string_view> words = splitWords(plain);
    if (!countsFromZero && plain.find_first_of(",abcdefg") == std::string::npos) {
        dropScore(words, warnings);
    }
    std::string columns = fmt::format("{}", fmt::join(words, ""));
    std::erase(columns, ',');
    if (columns.find_first_of("abcdefg") != std::string::npos &&
        columns.find_first_of("0123456789") != std::string::npos) {
        throw InputError(fmt::format("the columns played are all digits or all letters, unlike {}",
                                     inQuotes(text)));
    }
    if (countsFromZero) {
        if (columns.find_first_not_of("0123456") != std::string::npos) {
            throw InputError(fmt::format(
                "after '0:' the columns are from 0 to 6, unlike those of {}", inQuotes(text)));
        }
        std::ranges::for_each(columns, [](char& column) { ++column; });
    } else if (columns.find('0') != std::string::npos) {
        throw InputError(fmt::format("{} has a 0, but columns count from 1 to 7; to count them "
                                     "from 0, begin with '0:', as in {}",
                                     inQuotes(text), inQuotes("0:" + columns)));
    }
    return columns;
}

} // namespace

Position Position::parse(std::string_view text, Warnings& warnings) {
    text = trimmed(text);
    if (text.find_first_of("xXoO._") == std::string_view::npos &&
        std::ranges::count(text, '-') < kCells) {
        const std::string columns = columnsIn(text, warnings);
        Position position = start();
        for (std::size_t ply = 0; ply < columns.size(); ++ply) {
            try {
                position = position.after(position.parseMove(columns.substr(ply, 1)));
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
    std::ranges::replace_if(cells, [](char each) { return each == '_' || each == '-'; }, '.');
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
    return board::rowsOf(spell(pack()).view(), {kColumns, kRows});
}

Move Position::parseMove(std::string_view text) const {
    constexpr std::string_view kNames = "1234567abcdefgABCDEFG";
    const std::size_t name = text.size() == 1 ? kNames.find(text) : std::string_view::npos;
    if (name == std::string_view::npos) {
        throw InputError(fmt::format("{} is not a column from 1 to 7, or a to g", inQuotes(text)));
    }
    board::requirePlayOn(!legalMoves().empty(), text);
    const Move move = dropIn(static_cast<int>(name) % kColumns);
    if (!legalMoves().contains(move)) {
        throw InputError(fmt::format("column {} is full", text));
    }
    return move;
}

} // namespace hashwood::connect4
