#include "core/catalogue/catalogue.h"
#include "core/game/go/position.h"
#include "core/game/rules_of.h"
#include "core/search/engine_of.h"

namespace hashwood {

GameInfo describeGo() {
    static const RulesOf<go::Position> rules;
    static const EngineOf<go::Position> engine;
    static constexpr auto kStrengths = std::to_array<Strength>({
        {"Beginner", {.depth = 1}, 3},
        {"Casual", {.depth = 2}},
        {"Club", {.depth = 4}},
        {"Full", {.time = std::chrono::seconds(1)}},
    });
    return {.name = "go",
            .label = "Go",
            .description = "History is part of the position, and move order decides everything",
            .rules = rules,
            .engine = engine,
            .sideNames = {"Black", "White"},
            .scoreUnit = 1,
            .isSolvable = false,
            .whyNoPerfectHash =
                "a slot for every Go board of 5x5 would take 3^25 slots, about 10^12",
            .hasPass = true,
            .isExtra = true,
            .barsRepeats = true,
            .isScored = true,
            .ordersMoves = true,
            .isBaseThree = true,
            .winText = "Both sides have passed. Each stone counts, and each empty point that only "
                       "one side's stones can reach.",
            .howToPlay =
                "Put a stone on a point, or pass. A group without a free neighbour is captured, "
                "and no board may come back. After two passes, the larger area wins.",
            .strengths = kStrengths,
            .learn = {.game = GameId::Go,
                      .search = {.algorithm = Algorithm::AlphaBeta, .limits = {.depth = 4}},
                      .table = {}},
            .fullStrength = engineForASecond(GameId::Go)};
}

} // namespace hashwood
