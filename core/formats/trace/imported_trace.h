#pragma once

#include "core/formats/trace/remarks.h"
#include "core/formats/trace/trace_findings.h"
#include "core/formats/trace/trace_names.h"
#include "core/formats/trace/trace_scores.h"
#include "core/formats/trace/trace_table.h"
#include "core/trace/replay.h"
#include <map>

namespace hashwood {

inline constexpr unsigned kLargestTraceGigabytes = 2;
inline constexpr std::size_t kLongestTraceLine = std::size_t{1} << 16;
inline constexpr std::size_t kDeepestTrace = 1000;
inline constexpr std::size_t kMostTraceRoots = 10'000;
inline constexpr std::size_t kMostTraceSearches = 1000;
inline constexpr NodeId kMostTraceNodes = 20'000'000;

/// How a warning begins that is no news while the file is still being written.
inline constexpr std::string_view kCutShort = "the trace is cut short";

/// Another engine's search, from a trace file.
struct ImportedTrace {
    /// What a Replay does not know of a node.
    struct NodeFacts {
        static constexpr Labels::Id kNone = std::numeric_limits<Labels::Id>::max();

        ExactKey position;
        std::uint32_t line = 0;
        Labels::Id key = kNone;
        /// Why it was searched, and why it returned.
        Labels::Id note = kNone;
        Labels::Id reason = kNone;
        Remarks::Link remarks = 0;
        /// For its side to move, as written. Not a number if it has none.
        float eval = std::numeric_limits<float>::quiet_NaN();
        Move excluded = Move::None;
        bool hasDepth = false;
        /// It searches its parent's position again.
        bool staysPut = false;
        /// A filter has left out some of its children.
        bool hidesChildren = false;
    };

    TraceHeader header;
    /// The line of the header. 0 if there is no file.
    std::uint32_t firstLine = 0;
    bool hasFile() const { return firstLine != 0; }
    TraceNames names;
    TraceScores scores;
    /// The texts of notes, reasons and remarks.
    Labels notes;
    Remarks remarks;
    std::vector<NodeFacts> nodes;
    /// Of the roots that tell theirs.
    std::map<NodeId, std::int64_t> iterations;
    bool hasWindows = false;
    /// Lines of several threads are mixed in it, so that its tree is not any search's.
    bool isTangled = false;
    /// Only its kind and starting size are known.
    TableSettings table;
    std::vector<Listed> listings;
    CheckReports checks;
    Warnings warnings;

    /// Empty for kNone.
    std::string_view text(Labels::Id id) const { return id == NodeFacts::kNone ? "" : notes[id]; }
};

/// What follows one header of a trace file.
struct TracedSearch {
    ImportedTrace trace;
    Replay replay;
};

} // namespace hashwood
