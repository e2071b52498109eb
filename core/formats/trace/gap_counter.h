#pragma once

#include "core/base/zeroed_array.h"
#include "core/formats/trace/line_kind.h"
#include "core/formats/trace/open_node.h"
#include "core/formats/trace/trace_header.h"
#include "core/trace/outliner.h"

namespace hashwood {

/// Counts what the outline of a trace leaves out. It sets up no board and follows no table, which
/// is what takes an import its time. So it cannot tell a false hit or an eviction.
class GapCounter {
public:
    /// It classes a hit by its key's last store, of which it remembers at most `keys`.
    GapCounter(const TraceHeader& header, std::size_t keys);

    /// All but an enter, an entry and a resize need an open node. Throws InputError.
    void take(LineKind kind, const TraceLine& line);
    std::uint64_t nodes() const { return pulse_.nodes; }
    /// The totals since the last seam, without events.
    Section endSection();

private:
    struct Frame {
        std::optional<int> depth;
        double alpha;
        double beta;
        /// Of its latest child.
        Move lastMove = Move::None;
    };
    /// The latest store of a key, until that of another key takes its room.
    struct Recent {
        std::uint64_t keyHash;
        std::uint64_t origin;
        double score;
        std::int16_t depth;
        Bound bound;
        bool hasDepth;
    };
    /// A hit that does not say whether it is used, until its node has shown that.
    struct OpenHit {
        Verdict verdict;
        Origin origin;
    };

    void enter(const TraceLine& line);
    void probe(const TraceLine& line);
    void store(const TraceLine& line);
    void countProbe(Verdict verdict, Origin origin);
    void settleHit(bool isUsed);
    Recent& roomOf(std::uint64_t keyHash) { return recent_[keyHash % recent_.size()]; }

    TraceHeader header_;
    Outliner outliner_;
    std::vector<Frame> open_;
    ZeroedArray<Recent> recent_;
    std::optional<OpenHit> openHit_;
    Pulse pulse_;
    bool hasDepths_ = false;
};

} // namespace hashwood
