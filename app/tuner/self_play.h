#pragma once

#include <cstdint>
#include <ostream>

namespace hashwood {

/// Plays games from random openings, and writes a line for each of their quiet positions:
/// FEN;score;result. Score and result (0, 0.5 or 1) are White's.
void playGames(std::uint64_t games, std::uint64_t seed, std::uint64_t nodes, std::ostream& output);

} // namespace hashwood
