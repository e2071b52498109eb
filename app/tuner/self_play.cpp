#include "app/tuner/self_play.h"

#include "core/base/random.h"
#include "core/catalogue/catalogue.h"
#include "core/game/chess/position.h"
#include "core/search/engine.h"
#include "core/table/make_table.h"
#include <fmt/format.h>

namespace hashwood {
namespace {

Match randomOpening(const Rules& rules, Random& random) {
    Match match(rules);
    for (std::uint64_t plies = 6 + random.below(4); plies > 0 && !match.isOver(); --plies) {
        const std::vector<Move> moves = rules.legalMoves(match.now().key);
        match.play(moves[random.below(moves.size())]);
    }
    return match;
}

void playGame(Match match, std::uint64_t nodes, std::ostream& output) {
    constexpr Score kDecided = 1000;
    constexpr std::size_t kLongestGame = 260;
    const GameInfo& game = gameInfo(GameId::Chess);
    const auto table = makeTable<Entry>({.kind = TableKind::Cache, .buckets = 1 << 13},
                                        game.rules.speller(), Watching::No);
    std::vector<std::unique_ptr<Experience>> experience;
    std::vector<std::string> lines;
    Score forWhite = kDraw;
    int levelPlies = 0;
    while (!match.isOver() && match.plies() < kLongestGame && std::abs(forWhite) < kDecided &&
           (levelPlies < 16 || match.plies() < 80)) {
        const SearchResult result =
            game.engine.search(match, {.algorithm = Algorithm::Engine, .limits = {.nodes = nodes}},
                               *table, {}, nullptr, {.experience = &experience});
        forWhite = match.now().sideToMove == Side::First ? result.score : -result.score;
        levelPlies = std::abs(forWhite) < 15 ? levelPlies + 1 : 0;
        // The evaluation cannot be asked to foresee an exchange.
        if (const auto position = chess::Position::unpack(match.now().key);
            !position.inCheck() && position.gainOf(result.best) == 0 &&
            std::abs(forWhite) < kDecided) {
            lines.push_back(fmt::format("{};{}", match.now().text, forWhite));
        }
        match.play(result.best);
    }
    const char* const winner = forWhite > 0 ? "1" : "0";
    for (const std::string& line : lines) {
        output << line << ';' << (std::abs(forWhite) >= kDecided ? winner : "0.5") << '\n';
    }
    output.flush();
}

} // namespace

void playGames(std::uint64_t games, std::uint64_t seed, std::uint64_t nodes, std::ostream& output) {
    Random random(seed);
    for (; games > 0; --games) {
        playGame(randomOpening(gameInfo(GameId::Chess).rules, random), nodes, output);
    }
}

} // namespace hashwood
