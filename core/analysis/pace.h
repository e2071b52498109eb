#pragma once

#include "core/model/recording.h"
#include "core/trace/landmark.h"
#include "core/trace/replay.h"

namespace hashwood {

/// The events a second at which to play from a moment, when the user has set no speed. It starts
/// slowly and gathers speed, so that any number of events takes a few seconds.
double automaticRate(const Recording& recording, EventIndex moment);

/// The slowest automatic rate: the eye can still follow the tree growing node by node.
inline constexpr double kOpeningRate = 22;

/// The things that a newcomer has to see once. Only a search with open flags has the last.
enum class Highlight : std::uint8_t { Chain, Resize, SavingHit, OpenHit };
inline constexpr std::array kHighlights{Highlight::Chain, Highlight::Resize, Highlight::SavingHit,
                                        Highlight::OpenHit};

/// Its first event, or kNever.
EventIndex firstOf(const Replay& replay, Highlight highlight);

/// Just after the first such event, or kNever.
EventIndex momentOf(const Replay& replay, Landmark landmark);

/// The first event from `from` up to but not including `to` at which automatic speed lingers, or
/// kNever. They are its first resize, first eviction and first telling transposition.
EventIndex nextLingering(const Replay& replay, EventIndex from, EventIndex to);

inline constexpr double kSecondsAtHighlight = 1.4;

} // namespace hashwood
