#include "core/catalogue/catalogue.h"
#include "core/game/connect4/position.h"
#include "core/game/rules_of.h"
#include "core/search/engine_of.h"

namespace hashwood {

GameInfo describeConnectFour() {
    static const RulesOf<connect4::Position> rules;
    static const EngineOf<connect4::Position> engine;
    static constexpr auto kStrengths = std::to_array<Strength>({
        {"Beginner", {.depth = 1}, 10},
        {"Casual", {.depth = 3}, 5},
        {"Club", {.depth = 6}},
        {"Strong", {.depth = 10}},
        {"Full", {.time = std::chrono::seconds(1)}},
    });
    return {.name = "connect4",
            .label = "Connect Four",
            .description = "Can be solved, but only with a table's help",
            .rules = rules,
            .engine = engine,
            .sideNames = {"Red", "Yellow"},
            .scoreUnit = 1,
            .isSolvable = true,
            .whyNoPerfectHash =
                "a slot for every Connect Four board would take 3^42 slots, about 10^20",
            .hasRecognizers = true,
            .knowsSafeMoves = true,
            .ordersMoves = true,
            .isBaseThree = true,
            .cacheMegabytes = 64,
            .winText = "Four in a row.",
            .strengths = kStrengths,
            .learn = {.game = GameId::ConnectFour,
                      .search = {.algorithm = Algorithm::AlphaBeta, .limits = {.depth = 6}},
                      .table = {}},
            .fullStrength = engineForASecond(GameId::ConnectFour, 64),
            .samplePlies = {4, 12, 20},
            .sampleDepths = {15, 12, 7}};
}

} // namespace hashwood
