#pragma once

#include "core/formats/trace/imported_trace.h"
#include "core/formats/trace/open_node.h"

namespace hashwood {

/// The events of a trace while it is read. Its scores can be coded only when all are known.
struct TraceDraft {
    /// Of a long search: the events from `first` on, until the next part.
    struct Part {
        EventIndex first;
        /// Its totals, or none for the page.
        std::optional<Section> section = std::nullopt;
    };

    Chunk chunk;
    std::vector<Part> parts;
    /// As written, for each entry of the chunk.
    std::vector<WrittenEntry> entries;
    /// Two for each Enter and one for each Leave.
    std::vector<double> scores;
    Side rootSide = Side::First;

    /// Whether the trace's scores are not this side's.
    bool turnsFor(const TraceHeader& header, Side side) const;
    /// Sets the trace's scores. Its table and listings must have been set.
    Replay intoReplay(ImportedTrace& trace);

private:
    Replay woven();
};

} // namespace hashwood
