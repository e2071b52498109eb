#pragma once

#include "core/catalogue/catalogue.h"
#include "core/game/match.h"

namespace hashwood {

/// A chess position whose search goes wrong with an unsafe switch on.
struct HazardExample {
    std::string_view position;
    /// If there is one, it is searched first, and the table is kept.
    std::string_view primer;
    Depth depth;
    /// What to look for.
    std::string_view lesson;

    static Match matchOf(std::string_view fen) {
        Warnings none;
        return {gameInfo(GameId::Chess).rules, fen, none};
    }

    /// With the switch still off.
    Settings settings() const {
        return {.game = GameId::Chess,
                .search = {.algorithm = Algorithm::AlphaBeta, .limits = {.depth = depth}},
                .table = {},
                .keepTable = !primer.empty()};
    }
};

inline constexpr HazardExample kHistoryHazard{
    .position = "1k6/3K4/Q7/8/8/8/8/8 w - - 95 80",
    .primer = {},
    .depth = 5,
    .lesson = "White has a mate in 3, just in time for the fifty-move rule, but this search finds "
              "a draw. A slower line ran out of time, and its draw was stored as if the position "
              "were drawn. Turn the switch off under Unsafe… to see the mate."};

inline constexpr HazardExample kCastlingHazard{
    .position = "6R1/8/8/8/8/8/8/2k1K2R w - - 0 1",
    .primer = "6R1/8/8/8/8/8/8/2k1K2R w K - 0 1",
    .depth = 3,
    .lesson = "White may not castle here, yet this search claims the mate Rg2 Kb1 O-O. The table "
              "was kept from a search of the same board in which castling was allowed, and cannot "
              "tell the two apart."};

} // namespace hashwood
