#pragma once

#include "core/base/block_vector.h"
#include "core/trace/events.h"
#include "core/trace/layout.h"

#include <memory>

namespace hashwood {

/// One write to a table.
struct Change {
    EventIndex event = 0;
    Bucket bucket = 0;
    /// The entry's place in its bucket.
    std::uint32_t place = 0;
    EntryId entry = EntryId::None;
    /// It took a free place, and did not overwrite another.
    bool adds = false;
};

/// The time from one layout of a table to the next.
struct Epoch {
    std::shared_ptr<const Layout> layout;
    /// The first moment with this layout.
    EventIndex start = 0;
    std::size_t firstChange = 0;
};

/// All that happened to one table. It only ever grows; a TableState reads it at a moment.
struct TableHistory {
    std::vector<Epoch> epochs;
    BlockVector<Change> changes;
};

/// The place in its bucket of the entry that a store wrote, or met.
constexpr std::uint32_t placeOf(const Store& store) {
    return store.occupant == EntryId::None ? store.walk.steps : store.walk.steps - 1;
}

} // namespace hashwood
