#include "ui/playback/pace.h"

#include <cmath>

namespace hashwood {
namespace {

/// The first that saved some work and whose storing node is in the same tree, so both can be shown.
EventIndex firstTellingTransposition(const Replay& replay) {
    constexpr std::size_t kMostConsidered = 500;
    const MarkList& hits = replay.marks(Mark::Transposition);
    for (std::size_t index = 0; index < std::min(hits.size(), kMostConsidered); ++index) {
        const Probe& probe = *replay.happened<Probe>(hits[index]);
        const NodeId storer = replay.entry(probe.entry).storedBy;
        if (probe.verdict == Verdict::Used && storer != kNoNode &&
            replay.endOf(storer) > storer + 1 &&
            replay.node(replay.pathTo(storer).front()).leave > hits[index]) {
            return hits[index];
        }
    }
    return hits.nextFrom(0);
}

} // namespace

double automaticRate(const Replay& replay, EventIndex moment) {
    // The shallow passes of deepening have little to show, so only a single pass gets an opening.
    constexpr EventIndex kOpeningEvents = 55;
    if (replay.roots().size() == 1 && moment < kOpeningEvents) {
        return kOpeningRate;
    }
    // The slope of moment = length × (time / kSeconds)³.
    constexpr double kSeconds = 4;
    const double length = std::max<EventIndex>(replay.length(), 1);
    const double share = std::cbrt(moment / length);
    return std::max(2 * kOpeningRate, 3 * length / kSeconds * share * share);
}

EventIndex nextHighlight(const Replay& replay, EventIndex from, EventIndex to) {
    EventIndex next = kNever;
    for (const EventIndex event :
         {replay.marks(Mark::Resize).nextFrom(0), replay.marks(Mark::Eviction).nextFrom(0),
          firstTellingTransposition(replay)}) {
        if (event >= from && event < to) {
            next = std::min(next, event);
        }
    }
    return next;
}

} // namespace hashwood
