#include "core/catalogue/catalogue.h"
#include "core/game/chess/position.h"
#include "core/game/connect4/position.h"
#include "core/game/rules_of.h"
#include "core/game/tictactoe/position.h"
#include "core/search/engine.h"

namespace hashwood {
namespace {

using namespace std::chrono_literals;

GameInfo ticTacToeInfo() {
    static const RulesOf<tictactoe::Position> rules;
    static constexpr auto kStrengths = std::to_array<Strength>({
        {"Beginner", {.depth = 1}},
        {"Casual", {.depth = 2}},
        {"Club", {.depth = 4}},
        {"Full", {}},
    });
    const Settings learn{.game = GameId::TicTacToe,
                         .search = {.algorithm = Algorithm::AlphaBeta},
                         .table = {.buckets = 7}};
    Settings full = learn;
    full.keepTable = true;
    return {.rules = rules,
            .engine = ticTacToeEngine(),
            .sideNames = {"X", "O"},
            .scoreUnit = 1,
            .isSolvable = true,
            .whyNoPerfectHash = {},
            .isTactical = false,
            .hasRecognizers = false,
            .knowsSafeMoves = false,
            .winText = "Three in a row.",
            .strengths = kStrengths,
            .learn = learn,
            .fullStrength = full};
}

GameInfo chessInfo() {
    static const RulesOf<chess::Position> rules;
    static constexpr auto kStrengths = std::to_array<Strength>({
        {"Beginner", {.depth = 1}, 3000},
        {"Casual", {.depth = 2}, 150},
        {"Club", {.depth = 4}},
        {"Strong", {.depth = 8}},
        {"Full", {.time = 1s}},
    });
    return {.rules = rules,
            .engine = chessEngine(),
            .sideNames = {"White", "Black"},
            .scoreUnit = 100,
            .isSolvable = false,
            .whyNoPerfectHash =
                "a slot for every chess board would take 13^64 slots, about 2 x 10^71",
            .isTactical = true,
            .hasRecognizers = true,
            .knowsSafeMoves = false,
            .winText = {},
            .strengths = kStrengths,
            .learn = {.game = GameId::Chess,
                      .search = {.algorithm = Algorithm::Engine, .limits = {.depth = 4}},
                      .table = {}},
            .fullStrength = {
                .game = GameId::Chess,
                .search = {.algorithm = Algorithm::Engine, .limits = {.time = 1s}},
                .table = {.kind = TableKind::Cache,
                          .buckets = defaultBuckets({.kind = TableKind::Cache}, GameId::Chess)},
                .keepTable = true}};
}

GameInfo connectFourInfo() {
    static const RulesOf<connect4::Position> rules;
    static constexpr auto kStrengths = std::to_array<Strength>({
        {"Beginner", {.depth = 1}, 10},
        {"Casual", {.depth = 3}, 5},
        {"Club", {.depth = 6}},
        {"Strong", {.depth = 10}},
        {"Full", {.time = 1s}},
    });
    return {.rules = rules,
            .engine = connectFourEngine(),
            .sideNames = {"White", "Black"},
            .scoreUnit = 1,
            .isSolvable = true,
            .whyNoPerfectHash =
                "a slot for every Connect Four board would take 3^42 slots, about 10^20",
            .isTactical = false,
            .hasRecognizers = true,
            .knowsSafeMoves = true,
            .winText = "Four in a row.",
            .strengths = kStrengths,
            .learn = {.game = GameId::ConnectFour,
                      .search = {.algorithm = Algorithm::AlphaBeta, .limits = {.depth = 6}},
                      .table = {}},
            .fullStrength = {.game = GameId::ConnectFour,
                             .search = {.algorithm = Algorithm::Engine, .limits = {.time = 1s}},
                             .table = {.kind = TableKind::Cache,
                                       .buckets = defaultBuckets({.kind = TableKind::Cache},
                                                                 GameId::ConnectFour)},
                             .keepTable = true}};
}

} // namespace

const GameInfo& gameInfo(GameId game) {
    static const std::array games{ticTacToeInfo(), chessInfo(), connectFourInfo()};
    return games.at(static_cast<std::size_t>(game));
}

const Strength& parseStrength(GameId game, std::string_view text) {
    std::string names;
    for (const Strength& strength : gameInfo(game).strengths) {
        if (lowerCase(strength.label) == lowerCase(trimmed(text))) {
            return strength;
        }
        names.append(names.empty() ? "" : ", ").append(lowerCase(strength.label));
    }
    throw SettingError(inQuotes(text) + " is not one of " + names);
}

} // namespace hashwood
