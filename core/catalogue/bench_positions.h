#pragma once

#include "core/game/match.h"

namespace hashwood {

/// Openings, middlegames and endings, for measuring the chess engine. They are the same in every
/// release, and none is from a test suite.
std::vector<Match> benchPositions();
inline constexpr Depth kBenchDepth = 12;

} // namespace hashwood
