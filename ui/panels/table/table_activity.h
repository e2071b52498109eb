#pragma once

#include "ui/present/theme/theme.h"
#include "ui/session/playback.h"

namespace hashwood {

/// What one event does in the table, in the terms in which it is drawn.
struct TableActivity {
    Bucket bucket = 0;
    /// The row below the bucket where it ends. For a miss, that is just past the last entry.
    Place place = 0;
    /// The buckets and rows that it compares on the way, as far as they are worth drawing.
    std::vector<std::pair<Bucket, Place>> trail = {};
    /// The trail has been walked by earlier events, and is not animated again.
    bool isWalked = false;
    Meaning meaning = Meaning::Path;
    /// The entry that comes in, and the one that goes out for it.
    EntryId stored = EntryId::None;
    EntryId evicted = EntryId::None;
    bool findsEntry = false;
    /// The entry that has been pushed out, and has yet to find a slot.
    EntryId inHand = EntryId::None;

    struct Move {
        Bucket from;
        Bucket to;
        Place place;
    };
    /// The entries that the operation has moved so far, in order.
    std::vector<Move> moves = {};
};

/// In the table on show, and without its trail.
std::optional<TableActivity> activityOf(const Playback& playback, EventIndex event);

/// Outside the detail the table is known only as a pulse's map. Null where the recorded table is
/// on show, which it also is for a selection.
const Pulse* mapOnShow(const Playback& playback);

/// The current event's, which a hit keeps until its node is left.
std::optional<TableActivity> currentActivity(const Playback& playback);

} // namespace hashwood
