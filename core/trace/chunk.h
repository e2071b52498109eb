#pragma once

#include "core/trace/events.h"
#include "core/trace/layout.h"
#include "core/trace/origin.h"
#include "core/trace/techniques.h"
#include <functional>
#include <memory>

namespace hashwood {

/// What an entry holds, and whose it is. Entries are numbered in the order of their records.
struct EntryRecord {
    ExactKey key;
    Entry data;
    TableId table = TableId::Main;

    bool operator==(const EntryRecord&) const = default;
};

/// A table's first layout is its starting state. Each later one belongs to a Resize.
struct TableLayout {
    TableId table = TableId::Main;
    std::shared_ptr<const Layout> layout;
};

/// How a search stands at a moment that is not recorded in full.
struct Pulse {
    std::uint64_t nodes = 0;
    TableCounts counts = {};
    TechniqueCounts techniques = {};
    TableSize size = {};
    /// The entries in each run of `bucketsPerRange` buckets. It may be null.
    std::shared_ptr<const std::vector<std::uint32_t>> occupancy = nullptr;
    Bucket bucketsPerRange = 1;
    /// If not, it knows of the table only its buckets, probes and stores.
    bool countsEntries = true;
};

/// What a search did before a recording that begins in its middle.
struct Prelude {
    std::uint64_t nodes = 0;
    TableCounts counts;
    TechniqueCounts techniques = {};
    /// The last of those nodes that are still open. The trace begins by entering them again.
    NodeId openNodes = 0;
};

/// A piece of a trace, handed over whole and never touched again by its writer. Its events refer
/// only to entries and layouts of this chunk or earlier ones.
struct Chunk {
    /// It comes before the first event.
    std::optional<Prelude> prelude = std::nullopt;
    std::vector<TableLayout> layouts;
    std::vector<EntryRecord> entries;
    /// After a prelude: those of the entries that the main table begins with.
    std::vector<Origin> origins = {};
    std::vector<EntryId> demoted;
    std::vector<Event> events;
    /// Its presence says that the recording has ended before the search, and that no outline
    /// follows.
    std::optional<Pulse> pulse;
};

/// Called on the searching thread.
using ChunkSink = std::function<void(Chunk)>;

} // namespace hashwood
