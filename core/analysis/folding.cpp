#include "core/analysis/folding.h"

#include <algorithm>
#include <deque>

namespace hashwood {
namespace {

/// A level with more children than this is wide, and is folded unless the user asks for it.
constexpr std::size_t kWideLevel = 9;

/// The first `count` children and the best one. The rest cost a column for each run of them.
struct Opening {
    std::vector<NodeId> apart;
    int extraColumns = -1;

    Opening(const std::vector<NodeId>& children, std::size_t count, NodeId best) {
        bool isInStack = false;
        for (std::size_t index = 0; index < children.size(); ++index) {
            const bool standsApart = index < count || children[index] == best;
            if (standsApart) {
                apart.push_back(children[index]);
            }
            extraColumns += standsApart || !isInStack ? 1 : 0;
            isInStack = !standsApart;
        }
    }

    void applyTo(Folding& folding, NodeId node) const {
        folding.open.insert(node);
        folding.apart.insert(apart.begin(), apart.end());
    }
};

/// Opens a node as widely as `spare` columns allow. Gives the columns used, or nothing.
std::optional<int> openWithin(Folding& folding, const Replay& replay, NodeId node, int spare) {
    const std::vector<NodeId> children = replay.childrenOf(node);
    const NodeId best = replay.bestChildOf(node);
    for (std::size_t count = std::min(children.size(), kWideLevel) + 1; count-- > 0;) {
        if (const Opening opening(children, count, best);
            opening.extraColumns <= spare && !opening.apart.empty()) {
            opening.applyTo(folding, node);
            return opening.extraColumns;
        }
    }
    return std::nullopt;
}

/// Opens every subtree of at least `least` nodes. Gives the columns that this takes.
int openLarge(Folding& folding, const Replay& replay, NodeId node, std::uint64_t least, int rows) {
    if (rows <= 1 || replay.endOf(node) == node + 1) {
        return 1;
    }
    folding.open.insert(node);
    int columns = 0;
    bool isInStack = false;
    for (const NodeId child : replay.childrenOf(node)) {
        const bool isLarge = replay.workOf(child) >= least;
        if (isLarge) {
            folding.apart.insert(child);
            columns += openLarge(folding, replay, child, least, rows - 1);
        } else if (!isInStack) {
            ++columns;
        }
        isInStack = !isLarge;
    }
    return columns;
}

} // namespace

NodeId endOfBestLine(const Replay& replay, NodeId root) {
    const NodeId best = replay.bestChildOf(root);
    return best == kNoNode ? root : endOfBestLine(replay, best);
}

Folding planOverview(const Replay& replay, NodeId root, int columns, int rows) {
    Folding folding;
    int spare = columns - 1;
    // Down the best line, each level takes half of the columns that are left.
    for (NodeId node = root; node != kNoNode && replay.node(node).ply + 1 < rows;
         node = replay.bestChildOf(node)) {
        const std::optional<int> used =
            openWithin(folding, replay, node, std::max(node == root ? 2 : 0, (spare + 1) / 2));
        if (!used) {
            break;
        }
        spare -= *used;
    }
    // Then whatever fits whole, nearest the root first. A node with one child costs nothing.
    for (std::deque<NodeId> waiting{root}; !waiting.empty(); waiting.pop_front()) {
        const NodeId node = waiting.front();
        const std::vector<NodeId> children = replay.childrenOf(node);
        if (children.empty() || replay.node(node).ply + 1 >= rows) {
            continue;
        }
        const auto isApart = [&](NodeId child) { return folding.apart.contains(child); };
        int cost = static_cast<int>(children.size()) - 1;
        if (folding.open.contains(node)) {
            const auto leading = static_cast<std::size_t>(
                std::ranges::find_if_not(children, isApart) - children.begin());
            cost -= Opening(children, leading, replay.bestChildOf(node)).extraColumns;
        }
        if (cost <= std::max(spare, 0) && children.size() <= kWideLevel) {
            spare -= cost;
            Opening(children, children.size(), kNoNode).applyTo(folding, node);
        }
        std::ranges::copy_if(children, std::back_inserter(waiting), isApart);
    }
    return folding;
}

Folding planByWork(const Replay& replay, NodeId root, int columns, int rows) {
    Folding fitting;
    for (std::uint64_t least = replay.workOf(root); least > 0; least -= least / 8 + 1) {
        Folding trial;
        if (openLarge(trial, replay, root, least, rows) > columns) {
            break;
        }
        fitting = std::move(trial);
    }
    return fitting;
}

Folding planCloseUp(const Replay& replay, NodeId focus, NodeId nodesEntered) {
    constexpr NodeId kSmallSubtree = 18;
    constexpr std::size_t kPage = 4;
    Folding folding;
    const std::vector<NodeId> path = replay.pathTo(focus);
    for (std::size_t ply = 0; ply < path.size(); ++ply) {
        const NodeId node = path[ply];
        if (replay.endOf(node) - node <= kSmallSubtree) {
            unfoldAll(folding, replay, node, kSmallSubtree);
            break;
        }
        if (ply + 3 < path.size()) {
            continue;
        }
        // Children come a page at a time, so that those in view stay put for a while.
        const std::vector<NodeId> children = replay.childrenOf(node);
        const auto entered = static_cast<std::size_t>(
            std::ranges::lower_bound(children, nodesEntered) - children.begin());
        const std::size_t first = (std::max<std::size_t>(entered, 1) - 1) / kPage * kPage;
        folding.open.insert(node);
        for (std::size_t index = first; index < std::min(first + kPage, children.size()); ++index) {
            folding.apart.insert(children[index]);
        }
    }
    return folding;
}

void unfold(Folding& folding, const Replay& replay, NodeId node) {
    const std::vector<NodeId> children = replay.childrenOf(node);
    Opening(children, children.size() <= kWideLevel ? children.size() : 4, replay.bestChildOf(node))
        .applyTo(folding, node);
}

void unfoldAll(Folding& folding, const Replay& replay, NodeId node, std::size_t most) {
    std::size_t shown = 0;
    for (std::deque<NodeId> waiting{node}; !waiting.empty() && shown < most; waiting.pop_front()) {
        const std::vector<NodeId> children = replay.childrenOf(waiting.front());
        folding.open.insert(waiting.front());
        folding.apart.insert(children.begin(), children.end());
        waiting.insert(waiting.end(), children.begin(), children.end());
        shown += children.size();
    }
}

} // namespace hashwood
