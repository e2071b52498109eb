#pragma once

#include "core/search/search_settings.h"
#include "core/table/table_settings.h"

namespace hashwood {

enum class GameId : std::uint8_t { TicTacToe, Chess, ConnectFour };

enum class Preset : std::uint8_t { Learn, FullStrength };

/// All that decides how a position is searched.
struct Settings {
    GameId game = GameId::TicTacToe;
    SearchSettings search;
    TableSettings table;
    /// The table lasts from one search to the next.
    bool keepTable = false;

    bool operator==(const Settings&) const = default;
};

} // namespace hashwood
