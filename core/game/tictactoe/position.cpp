#include "core/game/tictactoe/position.h"

#include "core/base/errors.h"
#include "core/base/random.h"
#include "core/base/text.h"
#include "core/game/board/notation.h"

#include <fmt/format.h>

#include <algorithm>

namespace hashwood::tictactoe {
namespace {

// In octal, so that each digit is one row.
constexpr std::array<CellSet, 8> kLines{0007, 0070, 0700, 0111, 0222, 0444, 0421, 0124};

struct ZobristNumbers {
    std::array<std::array<ZobristKey, kCells>, 2> marks{};
    ZobristKey crossToMove = 0;
};

constexpr ZobristNumbers kZobrist = [] {
    Random random(3);
    ZobristNumbers numbers;
    for (auto& side : numbers.marks) {
        std::ranges::generate(side, [&] { return random.next(); });
    }
    numbers.crossToMove = random.next();
    return numbers;
}();

ZobristKey markNumber(Side side, Cell cell) {
    return kZobrist.marks[static_cast<std::size_t>(side)][static_cast<std::size_t>(cell)];
}

CellSet lineIn(CellSet marks) {
    const auto* const line =
        std::ranges::find_if(kLines, [&](CellSet each) { return (marks & each) == each; });
    return line == kLines.end() ? CellSet{0} : *line;
}

CellSet with(CellSet cells, Cell cell) {
    return static_cast<CellSet>(cells | (1U << cell));
}

/// With as many marks of each kind, the board alone does not show that O has begun.
constexpr std::string_view kNoughtToMove = "o to move";

/// Takes "x to move" or "o to move" off the end of a board's text, which has lost its blanks.
std::optional<Side> takeSideToMove(std::string& cells) {
    constexpr std::size_t kLength = std::string_view("xtomove").size();
    const bool isNought = cells.ends_with("otomove");
    if (!isNought && !cells.ends_with("xtomove")) {
        return std::nullopt;
    }
    cells.resize(cells.size() - kLength);
    return isNought ? Side::Second : Side::First;
}

Side openerOf(CellSet crosses, CellSet noughts, std::optional<Side> toMove) {
    const int lead = std::popcount(crosses) - std::popcount(noughts);
    if (std::abs(lead) > 1 || (lead != 0 && toMove == (lead > 0 ? Side::First : Side::Second))) {
        throw InputError(
            fmt::format("impossible board: X has {} marks and O has {}, but the players take turns",
                        std::popcount(crosses), std::popcount(noughts)));
    }
    return lead < 0 || (lead == 0 && toMove == Side::Second) ? Side::Second : Side::First;
}

void requirePossible(const Position& position) {
    const bool crossWon = lineIn(position.marks(Side::First)) != 0;
    const bool noughtWon = lineIn(position.marks(Side::Second)) != 0;
    if (crossWon && noughtWon) {
        throw InputError("impossible board: both X and O have three in a row");
    }
    if (crossWon && position.sideToMove() == Side::First) {
        throw InputError("impossible board: O has moved after X had won");
    }
    if (noughtWon && position.sideToMove() == Side::Second) {
        throw InputError("impossible board: X has moved after O had won");
    }
}

} // namespace

Position::Position(CellSet crosses, CellSet noughts, Side opener)
    : marks_{crosses, noughts}, opener_(opener),
      zobrist_(sideToMove() == Side::First ? kZobrist.crossToMove : 0) {
    for (const Side side : {Side::First, Side::Second}) {
        for (Cell cell = 0; cell < kCells; ++cell) {
            zobrist_ ^= contains(marks(side), cell) ? markNumber(side, cell) : 0;
        }
    }
}

Position Position::parse(std::string_view text, Warnings& /*warnings*/) {
    std::string cells;
    for (const std::string_view word : splitWords(text)) {
        cells += lowerCase(withPlainDashes(word));
    }
    std::erase(cells, '/');
    std::ranges::replace_if(cells, [](char each) { return each == '_' || each == '-'; }, '.');
    const std::optional<Side> toMove = takeSideToMove(cells);
    if (const std::size_t bad = cells.find_first_not_of("xo."); bad != std::string::npos) {
        throw InputError(fmt::format("a board is written with x, o and '.', but cell {} of {} is "
                                     "none of them",
                                     bad + 1, inQuotes(trimmed(text))));
    }
    if (cells.size() != kCells) {
        throw InputError(fmt::format("a board has 9 cells, but {} has {}", inQuotes(trimmed(text)),
                                     cells.size()));
    }
    CellSet crosses = 0;
    CellSet noughts = 0;
    for (Cell cell = 0; cell < kCells; ++cell) {
        const char mark = cells[static_cast<std::size_t>(cell)];
        crosses = mark == 'x' ? with(crosses, cell) : crosses;
        noughts = mark == 'o' ? with(noughts, cell) : noughts;
    }
    const Position position(crosses, noughts, openerOf(crosses, noughts, toMove));
    requirePossible(position);
    return position;
}

std::string Position::text() const {
    const std::string board(spell(pack()).view());
    return opener_ == Side::Second && sideToMove() == Side::Second
               ? fmt::format("{} {}", board, kNoughtToMove)
               : board;
}

Position Position::unpack(const ExactKey& key) {
    return {static_cast<CellSet>(key.words[0]), static_cast<CellSet>(key.words[1]),
            static_cast<Side>(key.words[2] % 2)};
}

KeyText Position::spell(const ExactKey& key) {
    KeyText text;
    for (Cell cell = 0; cell < kCells; ++cell) {
        if (contains(static_cast<CellSet>(key.words[3]), cell)) {
            text.append('?');
        } else if (contains(static_cast<CellSet>(key.words[0]), cell)) {
            text.append('x');
        } else {
            text.append(contains(static_cast<CellSet>(key.words[1]), cell) ? 'o' : '.');
        }
    }
    return text;
}

std::string Position::moveCode(Move move) {
    const Cell cell = cellOf(move);
    return {static_cast<char>('a' + cell % 3), static_cast<char>('3' - cell / 3)};
}

std::vector<ZobristPart> Position::zobristParts() const {
    std::vector<ZobristPart> parts;
    for (Cell cell = 0; cell < kCells; ++cell) {
        if (contains(taken(), cell)) {
            const Side side = contains(marks(Side::First), cell) ? Side::First : Side::Second;
            parts.push_back({(side == Side::First ? "X on " : "O on ") + moveCode(moveTo(cell)),
                             markNumber(side, cell)});
        }
    }
    if (sideToMove() == Side::First) {
        parts.push_back({"X to move", kZobrist.crossToMove});
    }
    return parts;
}

CellSet Position::winningLine() const {
    return lineIn(marks(opponent(sideToMove())));
}

// Among boards with as many marks, the same free cells mean the same moves.
CellSet Position::withAllMoves(CellSet cells) const {
    const unsigned free = kAllCells & ~unsigned{taken()};
    unsigned needed = cells | free;
    for (const unsigned line : kLines) {
        const unsigned blockers = line & marks(opponent(sideToMove()));
        if (std::has_single_bit(line & free) && blockers != 0 && (blockers & needed) == 0) {
            needed |= std::bit_floor(blockers);
        }
    }
    return static_cast<CellSet>(needed);
}

Position::Moves Position::legalMoves() const {
    Moves moves;
    if (winningLine() == 0) {
        for (Cell cell = 0; cell < kCells; ++cell) {
            if (!contains(taken(), cell)) {
                moves.add(moveTo(cell));
            }
        }
    }
    return moves;
}

Position Position::after(Move move) const {
    const Side mover = sideToMove();
    Position next = *this;
    next.marks_[static_cast<std::size_t>(mover)] = with(marks(mover), cellOf(move));
    next.zobrist_ ^= markNumber(mover, cellOf(move)) ^ kZobrist.crossToMove;
    return next;
}

Outcome Position::outcome(const Moves& moves) const {
    if (!moves.empty()) {
        return Outcome::None;
    }
    return winningLine() != 0 ? Outcome::Win : Outcome::Full;
}

Score Position::evaluate() const {
    const auto linesOpenTo = [&](Side side) {
        return std::ranges::count_if(
            kLines, [&](CellSet line) { return (line & marks(opponent(side))) == 0; });
    };
    return static_cast<Score>(linesOpenTo(sideToMove()) - linesOpenTo(opponent(sideToMove())));
}

Move Position::parseMove(std::string_view text) const {
    const std::string code = lowerCase(text);
    if (code.size() != 2 || code[0] < 'a' || code[0] > 'c' || code[1] < '1' || code[1] > '3') {
        throw InputError(fmt::format("{} is not a square from a1 to c3", inQuotes(text)));
    }
    board::requirePlayOn(!legalMoves().empty(), text);
    const Cell cell = ('3' - code[1]) * 3 + (code[0] - 'a');
    if (contains(taken(), cell)) {
        throw InputError(fmt::format("{} is already taken", inQuotes(text)));
    }
    return moveTo(cell);
}

} // namespace hashwood::tictactoe
