#pragma once

#include "core/base/pacer.h"
#include "core/formats/trace/trace_findings.h"
#include "core/formats/trace/trace_names.h"
#include "core/formats/trace/trace_scores.h"
#include "core/formats/trace/trace_table.h"
#include "core/trace/replay.h"
#include <istream>

namespace hashwood {

inline constexpr unsigned kLargestTraceGigabytes = 2;
inline constexpr std::size_t kLongestTraceLine = std::size_t{1} << 16;
inline constexpr std::size_t kDeepestTrace = 1000;
inline constexpr std::size_t kMostTraceRoots = 10'000;
inline constexpr NodeId kMostTraceNodes = 20'000'000;

/// Another engine's search, from a trace file.
struct ImportedTrace {
    /// What a Replay does not know of a node.
    struct NodeFacts {
        static constexpr Labels::Id kNone = std::numeric_limits<Labels::Id>::max();

        ExactKey position;
        std::uint32_t line = 0;
        Labels::Id key = kNone;
        Labels::Id note = kNone;
        bool hasDepth = false;
    };

    TraceHeader header;
    TraceNames names;
    TraceScores scores;
    Labels notes;
    std::vector<NodeFacts> nodes;
    bool hasWindows = false;
    /// Only its kind and starting size are known.
    TableSettings table;
    std::vector<Listed> listings;
    CheckReports checks;
    Warnings warnings;
};

/// Reads a trace, checks it, and gives its events to an empty `replay`. The pacer hears of bytes.
/// Throws InputError, with the line. A last line that is cut short only gets a warning.
ImportedTrace readTrace(std::istream& input, Replay& replay, const Pacer& pacer = {});

} // namespace hashwood
