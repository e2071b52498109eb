#pragma once

#include "ui/playback/playback.h"
#include "ui/theme/theme.h"

namespace hashwood {

/// What one event does in the table, in the terms in which it is drawn.
struct TableActivity {
    Bucket bucket = 0;
    /// The place in the chain where it ends. For a miss, that is just past the last entry.
    std::uint32_t place = 0;
    /// How many entries it compares on the way.
    std::uint32_t compared = 0;
    Meaning meaning = Meaning::Path;
    /// The entry that comes in, and the one that goes out for it.
    EntryId stored = EntryId::None;
    EntryId evicted = EntryId::None;
    bool findsEntry = false;
};

std::optional<TableActivity> activityOf(const Replay& replay, EventIndex event);

/// Beyond the recording the table is known only as a pulse's map. Null where the recorded table is
/// on show, which it also is for a selection.
const Pulse* mapOnShow(const Playback& playback);

/// The current event's, which a hit keeps until its node is left.
std::optional<TableActivity> currentActivity(const Playback& playback);

} // namespace hashwood
