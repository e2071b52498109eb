#pragma once

#include "core/catalogue/settings.h"
#include "core/game/match.h"

// A line of moves that a user has typed, or copied from the window.

namespace hashwood {

/// Without the marks that only the window writes, as Match::playText and the rules read it.
std::string plainLine(GameId game, std::string_view text);

/// Its moves, where there are no rules to read them. Between arrows or commas, a name may have
/// spaces.
std::vector<std::string> moveNamesIn(std::string_view text);

/// Reads moves that go on from the line `before`, or failing that from the root, and gives the
/// whole line. Throws InputError.
std::vector<Move> parseLine(GameId game, const Match& root, std::span<const Move> before,
                            std::string_view text);

} // namespace hashwood
