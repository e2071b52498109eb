#pragma once

#include "core/trace/replay.h"
#include <unordered_set>

namespace hashwood {

/// Finds the places of one replay in another of the same search, which has another page.
class Renumbering {
public:
    Renumbering(const Replay& from, const Replay& to) : from_(from), to_(to) {}

    /// kNoNode if it has gone into a gap.
    NodeId of(NodeId node) const;
    /// Without those that have.
    std::unordered_set<NodeId> of(const std::unordered_set<NodeId>& nodes) const;
    /// The same moment, or else that at which the node with its gap is entered.
    EventIndex momentFor(EventIndex moment) const;

private:
    const Replay& from_;
    const Replay& to_;
};

} // namespace hashwood
