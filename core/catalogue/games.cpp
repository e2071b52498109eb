#include "core/catalogue/catalogue.h"

namespace hashwood {

#define DECLARE(Name) GameInfo describe##Name();
#define LIST(Name) describe##Name(),
HASHWOOD_GAMES(DECLARE)

const GameInfo& gameInfo(GameId game) {
    static const std::array games{HASHWOOD_GAMES(LIST)};
    return games.at(static_cast<std::size_t>(game));
}

const Strength& parseStrength(GameId game, std::string_view text) {
    const std::span<const Strength> strengths = gameInfo(game).strengths;
    std::vector<std::string> labels;
    for (const Strength& strength : strengths) {
        labels.push_back(lowerCase(strength.label));
    }
    return strengths[parseName<std::size_t>(
        std::vector<std::string_view>(labels.begin(), labels.end()), text)];
}

} // namespace hashwood
