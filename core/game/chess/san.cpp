#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/game/board/notation.h"
#include "core/game/chess/position.h"

#include <fmt/format.h>

#include <algorithm>
#include <optional>

namespace hashwood::chess {
namespace {

/// What a written move says. Whatever it leaves out matches anything.
struct MovePattern {
    std::optional<Piece> piece = std::nullopt;
    std::optional<unsigned> file = std::nullopt;
    std::optional<unsigned> rank = std::nullopt;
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
    const auto* const found =
        text.empty() ? alphabet.end() : std::ranges::find(alphabet, text.back());
    if (found == alphabet.end()) {
        return std::nullopt;
    }
    text.pop_back();
    return static_cast<unsigned>(found - alphabet.begin());
}

/// Figurines become letters, and the signs of print those of ASCII.
std::string inAscii(std::string_view written) {
    std::string text = withPlainDashes(written);
    constexpr auto kSigns =
        std::to_array<std::pair<std::string_view, std::string_view>>({{"♔", "K"},
                                                                      {"♕", "Q"},
                                                                      {"♖", "R"},
                                                                      {"♗", "B"},
                                                                      {"♘", "N"},
                                                                      {"♙", "P"},
                                                                      {"♚", "K"},
                                                                      {"♛", "Q"},
                                                                      {"♜", "R"},
                                                                      {"♝", "B"},
                                                                      {"♞", "N"},
                                                                      {"♟", "P"},
                                                                      {"×", "x"},
                                                                      {"†", "+"},
                                                                      {"‡", "#"},
                                                                      {"\ufe0e", ""},
                                                                      {"\ufe0f", ""}});
    for (const auto& [sign, plain] : kSigns) {
        for (std::size_t at = 0; (at = text.find(sign, at)) != std::string::npos;) {
            text.replace(at, sign.size(), plain);
        }
    }
    return text;
}

/// Without all that says nothing about which move it is.
std::string bareMove(std::string_view written) {
    constexpr std::size_t kLongestMove = 64;
    std::string text(written.substr(0, kLongestMove));
    if (std::ranges::any_of(text,
                            [](char each) { return static_cast<unsigned char>(each) > 127; })) {
        text = inAscii(text);
    }
    const auto dropJudgements = [&text] {
        while (!text.empty() && (text.back() == '+' || text.back() == '#' || text.back() == '!' ||
                                 text.back() == '?')) {
            text.pop_back();
        }
    };
    dropJudgements();
    if (text.ends_with("e.p.") || text.ends_with("ep")) {
        text.resize(text.rfind('e'));
        dropJudgements();
    }
    std::erase_if(text, [](char each) {
        return each == 'x' || each == '-' || each == ':' || each == '=' || each == '(' ||
               each == ')' || each == '/' || each == ' ';
    });
    return text;
}

[[noreturn]] void refuseSpelling(std::string_view text) {
    const std::string bare = bareMove(text);
    const std::size_t letter = bare.find_first_of("ACDEFGHIJLMSTUVWZ");
    if (bare.size() <= 5 && letter != std::string::npos &&
        (letter == 0 || letter + 1 == bare.size()) &&
        bare.find_first_of("abcdefgh") != std::string::npos &&
        bare.find_first_of("12345678") != std::string::npos) {
        throw InputError(fmt::format("{} has the piece letter {}, but only the English K, Q, R, B "
                                     "and N, or figurines, are read",
                                     inQuotes(text), bare[letter]));
    }
    throw InputError(
        fmt::format("{} is not a move in SAN (Nf3) or UCI form (g1f3)", inQuotes(text)));
}

std::optional<MovePattern> readPattern(std::string_view written, Side side) {
    constexpr std::string_view kFiles = "abcdefgh";
    constexpr std::string_view kRanks = "12345678";
    std::string text = bareMove(written);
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

Position::Moves movesFitting(const Position& position, const MovePattern& pattern) {
    Position::Moves fitting;
    for (const Move move : position.movesTo(pattern.target)) {
        if (pattern.fits(position, move)) {
            fitting.add(move);
        }
    }
    return fitting;
}

/// What a move may mean whose plain reading fits no legal one.
std::optional<MovePattern> secondReading(const Position& position, std::string_view written,
                                         const MovePattern& plain) {
    // Some programs write castling as the king's taking its own rook.
    for (const bool isShort : {true, false}) {
        const Castling& castling = castlingOf(position.sideToMove(), isShort);
        if (plain.target == castling.rookFrom && plain.file == fileOf(castling.kingFrom) &&
            plain.rank == rankOf(castling.kingFrom) &&
            plain.piece.value_or(Piece::King) == Piece::King) {
            return MovePattern{.piece = Piece::King, .target = castling.kingTo, .castles = true};
        }
    }
    if (written.starts_with('b') && plain.piece == Piece::Pawn) {
        return readPattern("B" + std::string(written.substr(1)), position.sideToMove());
    }
    return std::nullopt;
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
        refuseSpelling(text);
    }
    Moves fitting = movesFitting(*this, *pattern);
    if (const auto other = fitting.empty() ? secondReading(*this, text, *pattern) : std::nullopt) {
        fitting = movesFitting(*this, *other);
    }
    if (fitting.empty()) {
        board::requirePlayOn(countMoves() > 0, text);
        throw InputError(fmt::format("{} is not a legal move for {}{}", inQuotes(text),
                                     colourName(sideToMove_),
                                     inCheck() ? ", who is in check" : ""));
    }
    if (fitting.size() > 1) {
        std::string names = moveName(fitting[0]);
        for (std::size_t other = 1; other < fitting.size(); ++other) {
            names += " or " + moveName(fitting[other]);
        }
        throw InputError(fmt::format("{} is ambiguous: it could be {}", inQuotes(text), names));
    }
    return fitting[0];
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
