#pragma once

#include "core/base/pacer.h"
#include "core/formats/pgn/game_record.h"
#include "core/formats/pgn/pgn_lines.h"
#include <istream>

namespace hashwood {

inline constexpr std::uint64_t kMostGames = 2'000'000;
inline constexpr std::size_t kMostPgnTags = 256;

/// Reads PGN games, lines that give a position, and rows of a table of openings, in any mixture.
/// A bad game is handed over with its error. The pacer hears of bytes. Throws InputError if there
/// is no game at all, or past the limits of a file.
void readGames(std::istream& input, const std::function<void(GameRecord)>& onGame,
               const Pacer& pacer = {});

} // namespace hashwood
