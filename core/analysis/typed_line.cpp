#include "core/analysis/typed_line.h"

#include "core/catalogue/catalogue.h"
#include <ranges>

namespace hashwood {
namespace {

std::string replaced(std::string text, std::string_view old, std::string_view with) {
    for (std::size_t at = text.find(old); at != std::string::npos;
         at = text.find(old, at + with.size())) {
        text.replace(at, old.size(), with);
    }
    return text;
}

/// The window's hyphens do not break.
std::string withPlainHyphens(std::string_view text) {
    return replaced(std::string(trimmed(text)), "\u2011", "-");
}

} // namespace

std::string plainLine(GameId game, std::string_view text) {
    // In the 15-puzzle an arrow is part of a move, whose number is enough.
    const std::string spaced = replaced(withPlainHyphens(text), "→", " ");
    std::string line;
    for (const std::string_view word : splitWords(spaced)) {
        line.append(line.empty() ? "" : " ")
            .append(word == "pass" && gameInfo(game).isTactical ? "--" : word);
    }
    return line;
}

std::vector<std::string> moveNamesIn(std::string_view text) {
    const std::string line = withPlainHyphens(text);
    // The arrow of a name such as 5→ is no gap.
    std::string_view gap = line.find(' ') == std::string::npos && !line.ends_with("→") ? "→" : " ";
    for (const std::string_view wider : {", ", " → "}) {
        gap = line.find(wider) == std::string::npos ? gap : wider;
    }
    std::vector<std::string> names;
    for (const auto word : std::views::split(line, gap)) {
        if (const std::string_view name = trimmed({word.begin(), word.end()}); !name.empty()) {
            names.emplace_back(name);
        }
    }
    return names;
}

std::vector<Move> parseLine(GameId game, const Match& root, std::span<const Move> before,
                            std::string_view text) {
    Match played = root;
    try {
        played.playAll(before);
        played.playText(plainLine(game, text));
    } catch (const InputError&) {
        if (before.empty()) {
            throw;
        }
        return parseLine(game, root, {}, text);
    }
    const std::span<const Move> line = played.moves().subspan(root.plies());
    return {line.begin(), line.end()};
}

} // namespace hashwood
