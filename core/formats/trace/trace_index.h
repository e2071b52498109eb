#pragma once

#include "core/formats/trace/trace_header.h"
#include "core/formats/trace/trace_scanner.h"
#include "core/trace/gap.h"

namespace hashwood {

/// The lines of a section that are those of the outline's nodes.
struct OutlineLines {
    struct Line {
        /// In `bytes`.
        std::uint32_t start;
        std::uint32_t number;
        LineKind kind;
        /// The children of its node are left out just before it.
        bool followsGap = false;
    };

    std::vector<Line> lines;
    /// In the binary form, and without kept texts.
    std::string bytes;
};

struct IndexedSection {
    /// That of a search's first section is its header.
    TraceScanner::Place start;
    std::uint64_t nodesBefore = 0;
    /// As a replay of the whole search would number them.
    std::uint64_t eventsBefore = 0;
    OutlineLines outline = {};
    /// It has no events, since each page codes their moves and scores in its own way.
    Section totals = {};
};

/// What is held of one search of a long trace. The rest stays in the file.
struct IndexedSearch {
    TraceHeader header;
    /// There is at least one.
    std::vector<IndexedSection> sections = {};
    /// The first line that is not its own.
    std::uint32_t endLine = 0;
    /// The nodes that the search before it has left open. None if it is the first.
    std::optional<std::size_t> openBefore = std::nullopt;
    /// A line that proves threads to be mixed, or 0.
    std::uint32_t tangledLine = 0;
    Warnings warnings = {};

    std::uint64_t nodes() const { return sections.back().totals.end.nodes; }
};

/// Goes once through a trace, and gives its searches, of which there is at least one. It ends early
/// after `mostNodes`. The pacer hears of bytes. Throws InputError, with the line.
std::vector<IndexedSearch> indexTrace(std::istream& input, std::uint64_t nodesOfSection,
                                      const Pacer& pacer,
                                      std::uint64_t mostNodes = ~std::uint64_t{0});

} // namespace hashwood
