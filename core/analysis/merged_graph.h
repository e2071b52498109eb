#pragma once

#include "core/model/recording.h"
#include <unordered_map>

namespace hashwood {

/// The neighbourhood of one node in its pass, with equal positions merged into one vertex. It holds
/// the ways that lead to that position, then what follows it, and then what else there is room for.
/// It does not depend on the cursor, so vertices stand still while that moves.
class MergedGraph {
public:
    static constexpr std::size_t kNone = std::numeric_limits<std::size_t>::max();

    struct Vertex {
        /// Every node of the pass that has this position, in order.
        std::vector<NodeId> nodes = {};
        int ply = 0;
        /// Among those of its ply, counted from the middle.
        double place = 0;
    };
    struct Edge {
        std::size_t from = 0;
        std::size_t to = 0;
        /// The nodes of `to` that are children of a node of `from`, in order.
        std::vector<NodeId> nodes = {};
    };

    MergedGraph() = default;
    /// No ply has more than `breadth` vertices.
    MergedGraph(const Recording& recording, NodeId centre, int breadth);

    const std::vector<Vertex>& vertices() const { return vertices_; }
    const std::vector<Edge>& edges() const { return edges_; }
    int plies() const { return static_cast<int>(breadths_.size()); }
    int breadth() const { return breadths_.empty() ? 0 : std::ranges::max(breadths_); }
    std::size_t vertexOf(NodeId node) const;

private:
    /// A position that follows some of the vertices.
    struct Candidate {
        NodeId node = kNoNode;
        std::vector<std::size_t> parents;
    };

    int breadthOf(int ply) const {
        return ply < plies() ? breadths_[static_cast<std::size_t>(ply)] : 0;
    }
    void add(NodeId node);
    /// Adds a node and its ancestors, if no ply gets more than `breadth` for it.
    void addWay(NodeId node, int breadth);

    std::vector<Candidate> candidatesFor(int ply) const;
    void fillPly(int ply, int breadth, std::size_t centre);
    void connect();
    void arrange();
    /// The mean place of its parents or its children.
    double pullOn(std::size_t vertex, bool ofParents) const;

    const Recording* recording_ = nullptr;
    NodeId root_ = kNoNode;
    std::vector<Vertex> vertices_;
    std::vector<Edge> edges_;
    std::vector<int> breadths_;

    std::unordered_map<NodeId, std::size_t> vertexOfNode_;
};

/// A node of a pass whose neighbourhood shows merging well: a transposition near the root.
NodeId tellingCentre(const Recording& recording, NodeId root);

} // namespace hashwood
