#include "core/formats/pgn/pgn_writer.h"

#include "core/base/text.h"
#include "core/formats/pgn/pgn_scanner.h"
#include <algorithm>
#include <array>
#include <fmt/format.h>

namespace hashwood {
namespace {

std::string tagLine(std::string_view name, std::string_view value) {
    std::string escaped;
    for (const char each : value) {
        escaped += each == '"' || each == '\\' ? "\\" : "";
        escaped += static_cast<unsigned char>(each) < ' ' ? ' ' : each;
    }
    std::string symbol(name);
    std::ranges::replace(symbol, '-', '_');
    return fmt::format("[{} \"{}\"]\n", symbol, escaped);
}

std::string_view resultOf(const Match& match, const PgnTags& tags) {
    const Outcome outcome = match.now().outcome;
    if (isLoss(outcome)) {
        return match.now().sideToMove == Side::First ? "0-1" : "1-0";
    }
    // A player may resign, or lose on time, in a position that could have been claimed as a draw.
    const std::string_view tagged = resultIn(valueOf(tags, "Result"));
    if (outcome != Outcome::Stalemate && !tagged.empty() && tagged != "*") {
        return tagged;
    }
    return match.isOver() ? "1/2-1/2" : "*";
}

} // namespace

std::string pgnOf(const Match& match, const PgnTags& tags) {
    constexpr std::size_t kLineWidth = 79;
    const std::string_view result = resultOf(match, tags);
    std::string text;
    std::vector<std::string> written{"result", "setup", "fen", "plycount"};
    for (const std::string_view name : {"Event", "Site", "Date", "Round", "White", "Black"}) {
        const std::string_view unknown = name == "Date" ? "????.??.??" : "?";
        text += tagLine(name, valueOf(tags, name).empty() ? unknown : valueOf(tags, name));
        written.push_back(lowerCase(name));
    }
    text += tagLine("Result", result);
    if (match.startText() != match.rules().startText()) {
        text += tagLine("SetUp", "1") + tagLine("FEN", match.startText());
    }
    for (const auto& [name, value] : tags) {
        text += std::ranges::find(written, lowerCase(name)) == written.end() ? tagLine(name, value)
                                                                             : "";
    }

    std::size_t width = kLineWidth;
    const auto write = [&](std::string_view words) {
        const bool fits = width + 1 + words.size() <= kLineWidth;
        text.append(fits ? " " : "\n").append(words);
        width = (fits ? width + 1 : 0) + words.size();
    };
    for (std::size_t ply = 0; ply < match.plies(); ++ply) {
        const Situation& before = match.before(ply);
        const bool isWhite = before.sideToMove == Side::First;
        write(isWhite || ply == 0 ? fmt::format("{}{} {}", before.moveNumber, isWhite ? "." : "...",
                                                match.moveName(ply))
                                  : match.moveName(ply));
    }
    write(result);
    return text + "\n\n";
}

} // namespace hashwood
