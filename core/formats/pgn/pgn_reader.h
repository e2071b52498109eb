#pragma once

#include "core/base/pacer.h"
#include "core/formats/pgn/game_record.h"
#include <istream>

namespace hashwood {

inline constexpr unsigned kLargestGameFileGigabytes = 1;
inline constexpr std::uint64_t kMostGames = 2'000'000;
inline constexpr std::size_t kLongestGameLine = std::size_t{16} << 20;
inline constexpr std::size_t kLongestPgnWord = 255;
inline constexpr std::size_t kMostPgnTags = 256;
inline constexpr int kDeepestVariation = 1000;
/// The rules allow no game of more than about 17,700.
inline constexpr std::size_t kMostGamePlies = 20'000;

/// Reads PGN games, and lines of FEN or EPD, in any mixture. A bad game is handed over with its
/// error. The pacer hears of bytes. Throws InputError if there is no game at all, or past the
/// limits of a file.
void readGames(std::istream& input, const std::function<void(GameRecord)>& onGame,
               const Pacer& pacer = {});

} // namespace hashwood
