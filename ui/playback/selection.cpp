#include "ui/playback/selection.h"

namespace hashwood {

bool existsAt(const Selection& selection, const Replay& replay, EventIndex moment) {
    if (const auto* const entry = std::get_if<EntryId>(&selection)) {
        const EventIndex storedAt = replay.entry(*entry).storedAt;
        return storedAt == kNever || storedAt < moment;
    }
    const auto* const node = std::get_if<NodeId>(&selection);
    return node != nullptr && replay.node(*node).enter < moment;
}

Spotlight spotlightOn(const Selection& selection, const Run& run, const TableState& table,
                      EventIndex moment) {
    constexpr std::size_t kMostHitters = 6;
    const Replay& replay = run.replay;
    const Bucket buckets = table.size().buckets;
    Spotlight spotlight;
    if (const auto* const entry = std::get_if<EntryId>(&selection)) {
        const StoredEntry& stored = replay.entry(*entry);
        spotlight = {
            .node = stored.storedBy, .entry = *entry, .bucket = run.bucketOf(stored.key, buckets)};
        for (const EventIndex hit : replay.hitsOn(*entry, moment, kMostHitters)) {
            spotlight.hitters.push_back(replay.nodeOf(hit));
        }
    } else if (const auto* const node = std::get_if<NodeId>(&selection)) {
        spotlight.node = *node;
        if (buckets > 0) {
            const ExactKey position = run.positionOf(*node);
            spotlight.bucket = run.bucketOf(position, buckets);
            for (const EntryId id : table.entriesIn(*spotlight.bucket)) {
                spotlight.entry = replay.entry(id).key == position ? id : spotlight.entry;
            }
        }
    }
    return spotlight;
}

} // namespace hashwood
