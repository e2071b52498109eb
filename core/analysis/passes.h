#pragma once

#include "core/analysis/reasons.h"

namespace hashwood {

/// One move of a root, however often that pass searched it.
struct RootMove {
    /// Its last search, which gave it its value.
    NodeId node = kNoNode;
    std::uint64_t nodes = 0;
    unsigned searches = 0;
};

/// In the order in which they were first tried, and without asides.
std::vector<RootMove> movesOfPass(const Replay& replay, NodeId root);

/// The nodes that the best moves lead to from this one, without those that make no move.
std::vector<NodeId> bestLineFrom(const Recording& recording, NodeId node);

/// The passes that work on one depth: the first, and those that search it again.
struct Iteration {
    /// As the engine counts it, or else the depth of the first pass, or else its place from 1.
    std::int64_t number = 0;
    std::vector<NodeId> roots = {};
    std::uint64_t nodes = 0;
    /// The pass whose move the engine would play: the last that has found one.
    NodeId decisive = kNoNode;
};

std::vector<Iteration> iterationsOf(const Recording& recording);

} // namespace hashwood
