#pragma once

#include "core/trace/replay.h"

namespace hashwood {

/// How fast a replay plays when the user has not set a speed: it starts slowly enough to follow,
/// and speeds up so that any search takes a few seconds. In events a second.
double automaticRate(const Replay& replay, EventIndex moment);

/// The slowest automatic rate: the eye can still follow the tree growing node by node.
inline constexpr double kOpeningRate = 22;

/// The first event from `from` up to but not including `to` at which such a replay lingers, or
/// kNever. They are its first resize, first eviction and first telling transposition.
EventIndex nextHighlight(const Replay& replay, EventIndex from, EventIndex to);

inline constexpr double kSecondsAtHighlight = 1.4;

} // namespace hashwood
