#include "core/analysis/passes.h"

namespace hashwood {
namespace {

std::optional<std::int64_t> toldIterationOf(const Recording& recording, NodeId root) {
    const ImportedTrace* const trace = recording.importedTrace();
    return trace != nullptr && trace->iterations.contains(root)
               ? std::optional(trace->iterations.at(root))
               : std::nullopt;
}

// Some engines search less deeply after each fail high, so a re-search need not have its depth.
bool goesOnWith(const Recording& recording, const Iteration& iteration, NodeId root) {
    if (const std::optional<std::int64_t> told = toldIterationOf(recording, root)) {
        return told == iteration.number;
    }
    const Leave* const before = recording.replay.resultOf(iteration.roots.back());
    const bool wasSettled = before == nullptr || before->bound == Bound::Exact;
    const std::optional<Depth> depth = recording.depthOf(root);
    const std::optional<Depth> first = recording.depthOf(iteration.roots.front());
    return depth && first ? depth == first || (depth < first && !wasSettled) : !wasSettled;
}

} // namespace

std::vector<NodeId> bestLineFrom(const Recording& recording, NodeId node) {
    std::vector<NodeId> line;
    while ((node = recording.replay.bestChildOf(node)) != kNoNode) {
        if (!staysPut(recording, node)) {
            line.push_back(node);
        }
    }
    return line;
}

std::vector<Iteration> iterationsOf(const Recording& recording) {
    const Replay& replay = recording.replay;
    std::vector<Iteration> iterations;
    int rank = 0;
    for (const NodeId root : replay.roots()) {
        if (iterations.empty() || !goesOnWith(recording, iterations.back(), root)) {
            const std::int64_t untold =
                recording.depthOf(root).value_or(std::ssize(iterations) + 1);
            iterations.push_back({.number = toldIterationOf(recording, root).value_or(untold)});
            rank = 0;
        }
        Iteration& iteration = iterations.back();
        iteration.roots.push_back(root);
        iteration.nodes += replay.workOf(root);
        const Leave* const leave = replay.resultOf(root);
        const int worth =
            (leave != nullptr ? 1 : 0) + (leave != nullptr && leave->bound != Bound::Upper ? 1 : 0);
        if (worth >= rank) {
            rank = worth;
            iteration.decisive = root;
        }
    }
    return iterations;
}

} // namespace hashwood
