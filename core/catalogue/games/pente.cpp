#include "core/catalogue/catalogue.h"
#include "core/game/pente/position.h"
#include "core/game/rules_of.h"
#include "core/search/engine_of.h"

namespace hashwood {

GameInfo describePente() {
    static const RulesOf<pente::Position> rules;
    static const EngineOf<pente::Position> engine;
    static constexpr auto kStrengths = std::to_array<Strength>({
        {"Beginner", {.depth = 1}, 3},
        {"Casual", {.depth = 2}},
        {"Club", {.depth = 4}},
        {"Full", {.time = std::chrono::seconds(1)}},
    });
    return {.name = "pente",
            .label = "Pente",
            .description = "A board is a number in base 3, and far too large for an array",
            .rules = rules,
            .engine = engine,
            .sideNames = {"Black", "White"},
            .scoreUnit = 1,
            .isSolvable = true,
            .whyNoPerfectHash =
                "a slot for every Pente board of 7x7 would take 3^49 slots, about 2 x 10^23",
            .isExtra = true,
            .isWide = true,
            .ordersMoves = true,
            .isBaseThree = true,
            .winText = "Five in a row, or five pairs captured.",
            .howToPlay =
                "Put a stone on a point. Enclose exactly two of the other side's stones in a line "
                "to capture them. Five in a row win, and so do five captured pairs.",
            .strengths = kStrengths,
            .learn = {.game = GameId::Pente,
                      .search = {.algorithm = Algorithm::AlphaBeta, .limits = {.depth = 4}},
                      .table = {}},
            .fullStrength = engineForASecond(GameId::Pente)};
}

} // namespace hashwood
