#pragma once

#include "core/model/cursor.h"

namespace hashwood {

/// One move of a node, however often it was searched there.
struct Branch {
    /// Its last search, which gave it its value.
    NodeId node = kNoNode;
    /// The nodes of all its searches.
    std::uint64_t work = 0;
    unsigned searches = 0;
};

/// In the order in which they were first tried, and without null moves and other asides. Only the
/// nodes before `end` count.
std::vector<Branch> branchesOf(const Replay& replay, NodeId node, NodeId end = kNoNode);

/// Puts a node's best move first and plain blunders last. Among the rest, bounds say little, so
/// those lead that took the most work to refute.
void sortByPromise(const Replay& replay, NodeId node, std::vector<Branch>& branches);

/// The moves that a finished pass has passed over, the most promising first.
struct Rivals {
    /// The value of the move that it chose.
    Score best = kDraw;
    /// They lose by force, and the chosen move does not.
    std::vector<NodeId> losing = {};
    /// By a wide margin.
    std::vector<NodeId> worse = {};
    std::vector<NodeId> noBetter = {};
};

Rivals rivalsIn(const Replay& replay, NodeId root);

/// What the search is weighing at the root, at one moment.
struct Candidates {
    /// The best so far in this pass, or else that of the pass before.
    Move best = Move::None;
    Move tried = Move::None;
    /// The few that have taken the most work to refute.
    std::vector<Move> rivals = {};

    bool operator==(const Candidates&) const = default;
};

Candidates candidatesAt(const Cursor& cursor);

} // namespace hashwood
