#pragma once

#include "core/analysis/reason_figures.h"
#include <map>

namespace hashwood {

/// How well the nodes of one remaining depth, or of all, have ordered their moves.
struct OrderFigures {
    /// The first place of each class of cutting move.
    static constexpr std::array<unsigned, 5> kPlaces{1, 2, 3, 4, 8};

    /// At the cost of their subtrees.
    Cases nodes;
    /// Those that have children, at the cost of their children.
    Cases parents;
    std::uint64_t cutoffs = 0;
    /// Of nodes that had searched one child.
    std::uint64_t firstMoveCutoffs = 0;
    /// By the place of the cutting move among the node's moves. Past the first, the cost is that of
    /// the moves before it.
    std::array<Cases, kPlaces.size()> cutoffsByPlace;
    std::uint64_t sumOfPlaces = 0;
    /// The nodes whose subtrees have quiescence nodes, at the cost of those.
    Cases quiescence;
    /// Searches of a move that its node has searched before.
    Cases researches;

    OrderFigures& operator+=(const OrderFigures& other);
    Cases lateCutoffs() const;
    std::optional<double> firstMoveShare() const;
    std::optional<double> meanPlace() const;
    std::optional<double> branching() const;
};

struct SearchFigures {
    /// Its `quiescence` has each such node once, at the cost of its subtree.
    OrderFigures all;
    /// 0 stands for all from the horizon on. Nodes without a depth are in none.
    std::map<Depth, OrderFigures, std::greater<>> byDepth;
    /// By kind, and the most common first.
    std::vector<ReasonFigures> byReason;

    /// Of the nodes at and below those of a depth, or of all.
    std::optional<double> quiescenceShare(const OrderFigures& figures) const;
};

/// It looks at every node, and may run on any thread. The pacer hears of nodes. Of a long search
/// it counts the reasons in the page, and the rest as a whole if the outline has such counts.
SearchFigures figuresOf(const Recording& recording, const Pacer& pacer = {});
/// At once, but without cases and reasons.
SearchFigures figuresOf(std::span<const DepthCounts> wholeCounts);

} // namespace hashwood
