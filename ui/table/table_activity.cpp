#include "ui/table/table_activity.h"

namespace hashwood {
namespace {

Meaning meaningOfProbe(const Replay& replay, const Probe& probe, EventIndex event) {
    if (probe.isFalseHit) {
        return Meaning::FalseHit;
    }
    return replay.marks(Mark::Transposition).nextFrom(event) == event ? Meaning::Hit
                                                                      : Meaning::Path;
}

} // namespace

std::optional<TableActivity> activityOf(const Replay& replay, EventIndex event) {
    if (const auto* const probe = std::get_if<Probe>(&replay.event(event))) {
        const bool finds = probe->entry != EntryId::None;
        return TableActivity{.bucket = probe->walk.bucket,
                             .place = probe->walk.steps - (finds ? 1 : 0),
                             .compared = probe->walk.steps,
                             .meaning =
                                 finds ? meaningOfProbe(replay, *probe, event) : Meaning::Path,
                             .findsEntry = finds};
    }
    if (const auto* const store = std::get_if<Store>(&replay.event(event))) {
        const bool evicts = store->outcome == StoreOutcome::Evicted;
        const bool writes = wasWritten(store->outcome);
        const Meaning meaning = writes ? Meaning::Store : Meaning::Path;
        return TableActivity{.bucket = store->walk.bucket,
                             .place = placeOf(*store),
                             .compared = writes ? 0 : store->walk.steps,
                             .meaning = evicts ? Meaning::Eviction : meaning,
                             .stored = writes ? store->entry : EntryId::None,
                             .evicted = evicts ? store->occupant : EntryId::None,
                             .findsEntry = writes};
    }
    return std::nullopt;
}

const Pulse* mapOnShow(const Playback& playback) {
    const Pulse* const pulse = playback.pulse();
    return pulse != nullptr && !pulse->occupancy.empty() && !playback.spotlight().bucket ? pulse
                                                                                         : nullptr;
}

std::optional<TableActivity> currentActivity(const Playback& playback) {
    if (playback.moment() == 0 || playback.isAtEnd()) {
        return std::nullopt;
    }
    if (const auto* const leave = playback.current<Leave>();
        leave != nullptr && leave->source == Source::Table) {
        std::optional<TableActivity> hit =
            activityOf(playback.replay(), playback.replay().node(playback.currentNode()).probe);
        if (hit) {
            hit->compared = 0;
        }
        return hit;
    }
    return activityOf(playback.replay(), playback.moment() - 1);
}

} // namespace hashwood
