#pragma once

#include "core/trace/checkpoint.h"
#include "core/trace/trace_writer.h"

namespace hashwood {

/// Where a recorded search sends its trace, which part of it, and how much memory that may take.
struct RecordingPlan {
    ChunkSink sink;
    std::size_t budget = kDefaultRecordingBudget;
    /// The nodes to let pass first. With a keeper, there has to be a seam after them.
    std::uint64_t skippedNodes = 0;
    /// The search ends at the seam after so many nodes.
    std::uint64_t lastNode = std::numeric_limits<std::uint64_t>::max();
    /// The audit covers the whole search, with a budget of its own, and not only what is recorded.
    bool auditsAll = false;
    /// Takes the outline. Without one, a search that has spent its budget sends pulses.
    SeamKeeper* keeper = nullptr;
    /// Where the search begins. If that holds a table, it has to be given a copy.
    const Checkpoint* from = nullptr;

    static RecordingPlan auditOnly() {
        return {.sink = [](const Chunk& /*chunk*/) {}, .budget = 0, .auditsAll = true};
    }
};

} // namespace hashwood
