#pragma once

#include "core/analysis/branches.h"

#include <unordered_map>
#include <unordered_set>

namespace hashwood {

/// One move of a MoveOutline, or all those of a node that have no place of their own.
struct Chip {
    /// None for the rest.
    NodeId node = kNoNode;
    std::uint64_t work = 0;
    std::vector<Branch> rest = {};
    /// Among the chips. The first chip is the top, and its own parent.
    std::size_t parent = 0;
    int column = 0;
    int row = 0;
    bool isOpen = false;
    /// The rest of its row is free, for saying what lies behind it.
    bool hasNote = false;
};

struct MoveOutlineRequest {
    NodeId top = kNoNode;
    /// Only the nodes before it are shown.
    NodeId end = kNoNode;
    /// Besides the top's own column.
    int columns = 1;
    int rows = 1;
    /// These are shown even if they take more rows.
    std::vector<NodeId> threads = {};
    /// So are all the moves of these.
    std::unordered_set<NodeId> spread = {};
    /// Its moves are the first to get the rows that are left.
    NodeId centre = kNoNode;
};

/// A tree as lines of play from left to right: the best line in the first row, and below it the
/// most promising of the others.
class MoveOutline {
public:
    MoveOutline() = default;
    MoveOutline(const Replay& replay, const MoveOutlineRequest& request);

    /// A parent comes before its children.
    const std::vector<Chip>& chips() const { return chips_; }
    int rows() const { return rows_; }
    /// Null unless the node has a chip of its own.
    const Chip* chipOf(NodeId node) const;

private:
    /// The best first.
    std::vector<Branch>& movesOf(NodeId node);
    void thread(NodeId node);
    std::vector<NodeId> bestLineFrom(NodeId node);
    /// Shows them all, or none if the rows would not do.
    bool tryToShow(const std::vector<NodeId>& nodes);
    /// The next `most` of a node's moves, each with or without its best line.
    void tryMovesOf(NodeId node, std::size_t most, bool withLines);
    void fill(NodeId centre);
    int columnOf(NodeId node) const { return replay_->node(node).ply - replay_->node(top_).ply; }
    NodeId firstShownOf(NodeId node);

    void arrange();
    void placeChildren(std::size_t parent, std::vector<int>& freeRows);

    const Replay* replay_ = nullptr;
    NodeId top_ = kNoNode;
    NodeId end_ = kNoNode;
    int columns_ = 0;
    int mostRows_ = 0;
    std::unordered_map<NodeId, std::vector<Branch>> moves_;
    std::unordered_set<NodeId> shown_;
    std::vector<Chip> chips_;
    int rows_ = 0;
};

} // namespace hashwood
