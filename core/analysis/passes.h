#pragma once

#include "core/analysis/reasons.h"

namespace hashwood {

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
