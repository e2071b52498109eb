#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/game/chess/position.h"

#include <fmt/format.h>

#include <algorithm>
#include <optional>

namespace hashwood::chess {
namespace {

/// What a written move says. Whatever it leaves out matches anything.
struct MovePattern {
    std::optional<Piece> piece;
    std::optional<unsigned> file;
    std::optional<unsigned> rank;
    Square target = kNoSquare;
    Piece promotion = Piece::None;
    bool castles = false;

    bool fits(const Position& position, Move move) const {
        const Square from = originOf(move);
        return targetOf(move) == target && (!piece || position.pieceAt(from) == *piece) &&
               (!file || fileOf(from) == *file) && (!rank || rankOf(from) == *rank) &&
               (promotion == Piece::None || promotionOf(move) == promotion) &&
               (!piece || castles == (kindOf(move) == MoveKind::Castle));
    }
};

char letterOf(Piece piece) {
    return upperCase(kPieceLetters[indexOf(piece)]);
}

/// Removes the last character and gives its place in `alphabet`, if it has one.
std::optional<unsigned> takeLast(std::string& text, std::string_view alphabet) {
    const std::size_t place = text.empty() ? std::string_view::npos : alphabet.find(text.back());
    if (place == std::string_view::npos) {
        return std::nullopt;
    }
    text.pop_back();
    return static_cast<unsigned>(place);
}

std::optional<MovePattern> readPattern(std::string_view written, Side side) {
    constexpr std::string_view kFiles = "abcdefgh";
    constexpr std::string_view kRanks = "12345678";
    std::string text(written.substr(0, written.find_last_not_of("+#!?") + 1));
    std::erase_if(text, [](char each) {
        return std::string_view("x-:=").find(each) != std::string_view::npos;
    });

    MovePattern pattern;
    if ((text.size() == 2 || text.size() == 3) &&
        text.find_first_not_of("Oo0") == std::string::npos) {
        pattern.piece = Piece::King;
        pattern.target = castlingOf(side, text.size() == 2).kingTo;
        pattern.castles = true;
        return pattern;
    }
    if (const auto promotion = takeLast(text, "NBRQnbrq")) {
        pattern.promotion = static_cast<Piece>(indexOf(Piece::Knight) + *promotion % 4);
    }
    const auto targetRank = takeLast(text, kRanks);
    const auto targetFile = takeLast(text, kFiles);
    pattern.rank = takeLast(text, kRanks);
    pattern.file = takeLast(text, kFiles);
    if (const auto piece = takeLast(text, "PNBRQKpnbrqk")) {
        // A small b has been taken as a file by now, unless a file follows it.
        pattern.piece = static_cast<Piece>(indexOf(Piece::Pawn) + *piece % 6);
    } else if (!pattern.file || !pattern.rank) {
        // Only the UCI form names a piece by its square. A pawn without a file goes straight on.
        pattern.piece = Piece::Pawn;
        pattern.file = pattern.file ? pattern.file : targetFile;
    }
    if (!targetRank || !targetFile || !text.empty()) {
        return std::nullopt;
    }
    pattern.target = squareAt(*targetFile, *targetRank);
    return pattern;
}

/// As little of the origin as tells this move from those of the same kind of piece.
std::string disambiguation(const Position& position, Move move) {
    const Square from = originOf(move);
    bool hasRival = false;
    bool sharesFile = false;
    bool sharesRank = false;
    for (const Move other : position.legalMoves()) {
        const Square rival = originOf(other);
        if (rival != from && targetOf(other) == targetOf(move) &&
            position.pieceAt(rival) == position.pieceAt(from)) {
            hasRival = true;
            sharesFile = sharesFile || fileOf(rival) == fileOf(from);
            sharesRank = sharesRank || rankOf(rival) == rankOf(from);
        }
    }
    if (!hasRival) {
        return {};
    }
    if (!sharesFile) {
        return squareName(from).substr(0, 1);
    }
    return squareName(from).substr(sharesRank ? 0 : 1);
}

} // namespace

Move Position::parseMove(std::string_view text) const {
    const std::optional<MovePattern> pattern = readPattern(text, sideToMove_);
    if (!pattern) {
        throw InputError(
            fmt::format("{} is not a move in SAN (Nf3) or UCI form (g1f3)", inQuotes(text)));
    }
    const Moves legal = legalMoves();
    if (legal.empty()) {
        throw InputError(fmt::format("{} comes after the end of the game", inQuotes(text)));
    }
    std::vector<Move> fitting;
    std::ranges::copy_if(legal, std::back_inserter(fitting),
                         [&](Move move) { return pattern->fits(*this, move); });
    if (fitting.empty()) {
        throw InputError(fmt::format("{} is not a legal move for {}{}", inQuotes(text),
                                     colourName(sideToMove_),
                                     inCheck() ? ", who is in check" : ""));
    }
    if (fitting.size() > 1) {
        std::string names = moveName(fitting.front());
        for (std::size_t other = 1; other < fitting.size(); ++other) {
            names += " or " + moveName(fitting[other]);
        }
        throw InputError(fmt::format("{} is ambiguous: it could be {}", inQuotes(text), names));
    }
    return fitting.front();
}

std::string Position::moveName(Move move) const {
    const Square from = originOf(move);
    const bool captures = capturedBy(move) != Piece::None;
    std::string name;
    if (kindOf(move) == MoveKind::Castle) {
        name = targetOf(move) > from ? "O-O" : "O-O-O";
    } else {
        if (pieceAt(from) != Piece::Pawn) {
            name = letterOf(pieceAt(from)) + disambiguation(*this, move);
        } else if (captures) {
            name = squareName(from).substr(0, 1);
        }
        name += (captures ? "x" : "") + squareName(targetOf(move));
    }
    if (promotionOf(move) != Piece::None) {
        name += {'=', letterOf(promotionOf(move))};
    }
    if (const Position next = after(move); next.inCheck()) {
        name += next.legalMoves().empty() ? '#' : '+';
    }
    return name;
}

std::string Position::moveCode(Move move) {
    std::string code = squareName(originOf(move)) + squareName(targetOf(move));
    if (promotionOf(move) != Piece::None) {
        code += kPieceLetters[indexOf(promotionOf(move))];
    }
    return code;
}

} // namespace hashwood::chess
