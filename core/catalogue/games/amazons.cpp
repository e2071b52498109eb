#include "core/catalogue/catalogue.h"
#include "core/game/amazons/position.h"
#include "core/game/rules_of.h"
#include "core/search/engine_of.h"

namespace hashwood {

GameInfo describeAmazons() {
    static const RulesOf<amazons::Position> rules;
    static const EngineOf<amazons::Position> engine;
    static constexpr auto kStrengths = std::to_array<Strength>({
        {"Beginner", {.depth = 1}, 3},
        {"Casual", {.depth = 2}},
        {"Club", {.depth = 3}},
        {"Full", {.time = std::chrono::seconds(1)}},
    });
    return {.name = "amazons",
            .label = "Amazons",
            .description =
                "Endgames fall into regions, and boards of equal shape can share an entry",
            .rules = rules,
            .engine = engine,
            .sideNames = {"White", "Black"},
            .scoreUnit = 1,
            .isSolvable = true,
            .whyNoPerfectHash =
                "a slot for every Amazons board of 6x6 would take 4^36 slots, about 5 x 10^21",
            .isExtra = true,
            .isWide = true,
            .ordersMoves = true,
            .symmetry = {.label = "Boards of equal shape share an entry",
                         .description = "Only the shapes of the regions matter: not where they "
                                        "lie, how each is turned, or what nobody can reach",
                         .image = "Another board whose regions have the same shapes"},
            .winText = "The other side's amazons cannot move.",
            .howToPlay = "Move an amazon like a chess queen, then shoot an arrow from there in the "
                         "same way. Its cell is gone for good. The side that cannot move loses.",
            .strengths = kStrengths,
            .learn = {.game = GameId::Amazons,
                      .search = {.algorithm = Algorithm::AlphaBeta, .limits = {.depth = 3}},
                      .table = {}},
            .fullStrength = engineForASecond(GameId::Amazons)};
}

} // namespace hashwood
