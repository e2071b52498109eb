#include "ui/panels/table/table_activity.h"

#include "core/analysis/table_step.h"
#include "core/base/overloaded.h"

namespace hashwood {
namespace {

Meaning meaningOfProbe(const Replay& replay, const Probe& probe, EventIndex event) {
    if (probe.isFalseHit) {
        return Meaning::FalseHit;
    }
    return replay.marks(Mark::Transposition).nextFrom(event) == event ? Meaning::Hit
                                                                      : Meaning::Path;
}

std::vector<std::pair<Bucket, Place>> trailOf(const Playback& playback, Bucket bucket,
                                              std::uint32_t steps) {
    constexpr std::uint32_t kLongestDrawn = 300;
    std::vector<std::pair<Bucket, Place>> trail;
    if (playback.shownTable().shape() != TableShape::Probing || steps == 0) {
        for (Place place = steps - std::min(steps, kLongestDrawn); place < steps; ++place) {
            trail.emplace_back(bucket, place);
        }
        return trail;
    }
    const Recording& recording = playback.recording();
    for (const Bucket slot :
         recording.routeOf(recording.keyAt(playback.moment() - 1), playback.shownTable().size(),
                           std::min(steps, kLongestDrawn))) {
        trail.emplace_back(slot, 0);
    }
    return trail;
}

std::vector<TableActivity::Move> movesUpTo(const Playback& playback, EventIndex event) {
    constexpr std::size_t kMostDrawn = 24;
    std::vector<TableActivity::Move> moves;
    for (;
         moves.size() < kMostDrawn && std::holds_alternative<Shift>(playback.replay().event(event));
         --event) {
        const Shift& shift = *playback.replay().happened<Shift>(event);
        moves.insert(
            moves.begin(),
            {shift.from, shift.to,
             playback.table().shape() == TableShape::Probing ? Place{0} : Place{shift.place}});
    }
    return moves;
}

} // namespace

std::optional<TableActivity> activityOf(const Playback& playback, EventIndex event) {
    using Result = std::optional<TableActivity>;
    const Recording& recording = playback.recording();
    if (tableOf(recording.replay.event(event)) != playback.tableOnShow()) {
        return std::nullopt;
    }
    const auto rowOf = [&](Place place) {
        return playback.shownSettings().shape() == TableShape::Probing ? 0 : place;
    };
    return std::visit(
        Overloaded{
            [&](const Probe& probe) -> Result {
                // Another engine may find an entry whose place it has not told.
                const bool finds = probe.found() != EntryId::None && probe.walk.steps > 0;
                return {{.bucket = probe.walk.bucket,
                         .place = rowOf(probe.walk.steps - (finds ? 1 : 0)),
                         .meaning = probe.found() != EntryId::None
                                        ? meaningOfProbe(recording.replay, probe, event)
                                        : Meaning::Path,
                         .findsEntry = finds}};
            },
            [&](const Store& store) -> Result {
                const bool evicts = store.outcome == StoreOutcome::Evicted;
                const bool writes = wasWritten(store.outcome);
                const Meaning meaning = writes ? Meaning::Store : Meaning::Path;
                return {{.bucket = store.bucket,
                         .place = rowOf(store.place),
                         .meaning = evicts ? Meaning::Eviction : meaning,
                         .stored = writes ? store.entry : EntryId::None,
                         .evicted = evicts ? store.occupant : EntryId::None,
                         .findsEntry = writes}};
            },
            [&](const Shift& shift) -> Result {
                return {{.bucket = shift.to,
                         .place = rowOf(shift.place),
                         .meaning = Meaning::Store,
                         .stored = shift.entry,
                         .findsEntry = true}};
            },
            [&](const Remove& remove) -> Result {
                return {{.bucket = remove.bucket,
                         .place = rowOf(remove.place),
                         .meaning = Meaning::Eviction,
                         .evicted = remove.entry}};
            },
            [&](const Detail& detail) -> Result {
                return detail.part == Detail::Part::Read || detail.part == Detail::Part::Stuck
                           ? Result()
                           : Result({.bucket = detail.bucket,
                                     .place = rowOf(std::max(detail.count, 1U) - 1)});
            },
            [](const auto& /*other*/) -> Result { return std::nullopt; },
        },
        recording.replay.event(event));
}

const Pulse* mapOnShow(const Playback& playback) {
    const Pulse* const pulse = playback.pulse();
    return pulse != nullptr && pulse->occupancy && !playback.spotlight().bucket &&
                   playback.tableOnShow() == TableId::Main
               ? pulse
               : nullptr;
}

std::optional<TableActivity> currentActivity(const Playback& playback) {
    if (playback.moment() == 0 || playback.showsSummary() ||
        playback.replay().isOutlineAt(playback.moment())) {
        return std::nullopt;
    }
    if (const auto* const leave = playback.current<Leave>();
        leave != nullptr && leave->source == Source::Table) {
        const EventIndex probe = playback.replay().node(playback.currentNode()).probe;
        return probe == kNever ? std::nullopt : activityOf(playback, probe);
    }
    const EventIndex event = playback.moment() - 1;
    std::optional<TableActivity> activity = activityOf(playback, event);
    const auto* const probe = playback.current<Probe>();
    const auto* const detail = playback.current<Detail>();
    if (activity && (probe != nullptr || detail != nullptr)) {
        activity->trail = trailOf(playback, activity->bucket,
                                  probe != nullptr ? probe->walk.steps : detail->count);
        activity->isWalked =
            event > 0 && std::holds_alternative<Detail>(playback.replay().event(event - 1));
    }
    // The way to a free slot stays in sight while the key goes in.
    if (const auto* const store = playback.current<Store>();
        activity && store != nullptr && store->outcome == StoreOutcome::Inserted &&
        playback.shownTable().shape() == TableShape::Probing) {
        activity->trail = trailOf(playback, store->bucket, store->place + 1U);
        activity->isWalked = true;
    }
    // And the way to none, if there is none.
    if (const auto* const store = playback.current<Store>();
        activity && store != nullptr && store->outcome == StoreOutcome::Unplaced &&
        !playback.recording().traits().hasTree) {
        activity->trail = trailOf(playback, store->bucket,
                                  playback.replay().happened<Probe>(event - 1)->walk.steps);
        activity->isWalked = true;
    }
    if (activity) {
        activity->inHand = entryInHand(playback);
        activity->moves = movesUpTo(playback, event);
    }
    return activity;
}

} // namespace hashwood
