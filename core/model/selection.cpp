#include "core/model/selection.h"

#include "core/table/memo_table.h"
#include "core/table/table_info.h"

namespace hashwood {

std::pair<std::optional<Bucket>, EntryId>
whereabouts(const Recording& recording, const TableState& table, const ExactKey& key) {
    const std::vector<Bucket> route =
        recording.routeOf(key, table.size(), table.size().longestChain);
    const Bucket group = tableInfo(recording.tableSettings().kind).group;
    for (std::size_t look = 0; look < route.size() * group; ++look) {
        const Bucket bucket = route[look / group] + static_cast<Bucket>(look % group);
        for (const EntryId id : table.entriesIn(bucket)) {
            if (recording.filed(recording.replay.entry(id).key) == recording.filed(key)) {
                return {bucket, id};
            }
        }
    }
    return {route.empty() ? std::nullopt : std::optional(route.front()), EntryId::None};
}

bool existsAt(const Selection& selection, const Replay& replay, const TableState& table,
              EventIndex moment) {
    if (const auto* const entry = std::get_if<EntryId>(&selection)) {
        const EventIndex storedAt = replay.entry(*entry).storedAt;
        return storedAt == kNever || storedAt < moment;
    }
    if (const auto* const bucket = std::get_if<SelectedBucket>(&selection)) {
        return bucket->index < table.size().buckets;
    }
    const auto* const node = std::get_if<NodeId>(&selection);
    return node != nullptr && replay.node(*node).enter < moment;
}

Spotlight spotlightOn(const Selection& selection, const Recording& recording,
                      const TableState& table, TableId id, EventIndex moment) {
    constexpr std::size_t kMostHitters = 6;
    const Replay& replay = recording.replay;
    const Bucket buckets = table.size().buckets;
    Spotlight spotlight;
    if (const auto* const entry = std::get_if<EntryId>(&selection)) {
        const StoredEntry& stored = replay.entry(*entry);
        spotlight = {.node = stored.storedBy,
                     .entry = *entry,
                     .bucket = id == TableId::Main
                                   ? whereabouts(recording, table, stored.key).first
                                   : std::optional(MemoTable::bucketOf(
                                         {stored.key.words[0], stored.key.words[1]}))};
        // After a resize without rehashing, an entry is still where it was stored.
        if (const auto* const store = replay.happened<Store>(stored.storedAt);
            store != nullptr && store->bucket < buckets && table.placeOf(store->bucket, *entry)) {
            spotlight.bucket = store->bucket;
        }
        for (const EventIndex hit : replay.hitsOn(*entry, moment)) {
            if (const NodeId hitter = replay.nodeOf(hit); hitter != kNoNode) {
                spotlight.hitters.push_back(hitter);
            }
            if (spotlight.hitters.size() == kMostHitters) {
                break;
            }
        }
    } else if (const auto* const bucket = std::get_if<SelectedBucket>(&selection)) {
        spotlight.bucket = bucket->index;
    } else if (const auto* const node = std::get_if<NodeId>(&selection)) {
        spotlight.node = *node;
        if (buckets > 0 && id == TableId::Main &&
            !(replay.isOutlined(*node) && replay.isOutlineAt(moment))) {
            std::tie(spotlight.bucket, spotlight.entry) =
                whereabouts(recording, table, recording.keyAt(replay.node(*node).enter));
        }
    }
    return spotlight;
}

} // namespace hashwood
