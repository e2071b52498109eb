#include "core/catalogue/catalogue.h"
#include "core/game/chess/position.h"
#include "core/game/rules_of.h"
#include "core/search/engine_of.h"

namespace hashwood {

GameInfo describeChess() {
    static const RulesOf<chess::Position> rules;
    static const EngineOf<chess::Position> engine;
    static constexpr auto kStrengths = std::to_array<Strength>({
        {"Beginner", {.depth = 1}, 3000},
        {"Casual", {.depth = 2}, 150},
        {"Club", {.depth = 4}},
        {"Strong", {.depth = 8}},
        {"Full", {.time = std::chrono::seconds(1)}},
    });
    return {.name = "chess",
            .label = "Chess",
            .description = "Too large to solve: the search stops at a horizon",
            .rules = rules,
            .engine = engine,
            .sideNames = {"White", "Black"},
            .scoreUnit = 100,
            .isSolvable = false,
            .whyNoPerfectHash =
                "a slot for every chess board would take 13^64 slots, about 2 x 10^71",
            .isTactical = true,
            .hasRecognizers = true,
            .hasBook = true,
            .ordersMoves = true,
            .symmetry = {.whyNot = "pawns and castling make a turned chess board another position"},
            .strengths = kStrengths,
            .learn = {.game = GameId::Chess,
                      .search = {.algorithm = Algorithm::Engine, .limits = {.depth = 4}},
                      .table = {}},
            .fullStrength = engineForASecond(GameId::Chess)};
}

} // namespace hashwood
