#include "core/analysis/line_fate.h"

#include "core/analysis/branches.h"
#include "core/analysis/folding.h"

#include <algorithm>
#include <ranges>

namespace hashwood {

LineFate::Ending endingAt(const Replay& replay, NodeId id) {
    using Ending = LineFate::Ending;
    const Node& node = replay.node(id);
    const auto* const leave = replay.happened<Leave>(node.leave);
    switch (leave == nullptr || replay.beganEarlier(id) || replay.hasGapBelow(id) ? Source::Stopped
                                                                                  : leave->source) {
    case Source::Stopped: return Ending::Unfinished;
    case Source::Table: return Ending::FromTable;
    case Source::Estimate: return Ending::Horizon;
    case Source::NullMove:
    case Source::Futility: return Ending::Pruned;
    case Source::GameOver:
    case Source::History:
    case Source::Recognizer: return Ending::Known;
    case Source::Moves: break;
    }
    if (node.cutoff != kNever) {
        return Ending::CutOff;
    }
    return replay.entering(id).kind == NodeKind::Quiescence ? Ending::Horizon : Ending::Skipped;
}

namespace {

std::optional<Branch> branchOf(const Replay& replay, NodeId node, Move move) {
    const std::vector<Branch> branches = branchesOf(replay, node);
    const auto branch = std::ranges::find(
        branches, move, [&](const Branch& each) { return replay.entering(each.node).move; });
    return branch == branches.end() ? std::nullopt : std::optional(*branch);
}

/// A zero-window pass stops at the first move that is good enough. The others were then refuted in
/// another pass of the same depth.
std::optional<Branch> firstBranchOf(const Replay& replay, NodeId root, Move move) {
    std::optional<Branch> branch = branchOf(replay, root, move);
    for (const NodeId other : replay.roots() | std::views::reverse) {
        if (!branch && replay.entering(other).depth == replay.entering(root).depth &&
            replay.resultOf(other) != nullptr) {
            branch = branchOf(replay, other, move);
        }
    }
    return branch;
}

int deepestBelow(const Replay& replay, NodeId node) {
    int deepest = 0;
    for (NodeId each = node; each < replay.endOf(node); ++each) {
        deepest = std::max<int>(deepest, replay.node(each).ply);
    }
    return deepest;
}

} // namespace

LineFate fateOf(const Replay& replay, NodeId root, std::span<const Move> line) {
    LineFate fate{.root = root, .node = root, .work = replay.workOf(root)};
    for (const Move move : line) {
        const std::optional<Branch> branch = fate.node == root ? firstBranchOf(replay, root, move)
                                                               : branchOf(replay, fate.node, move);
        if (!branch) {
            fate.ending = endingAt(replay, fate.node);
            break;
        }
        if (fate.turn == kNoNode) {
            fate.work = branch->work;
            if (const NodeId best = replay.bestChildOf(fate.node);
                best != kNoNode && best != branch->node) {
                fate.turn = branch->node;
                fate.preferred = best;
            }
        }
        fate.node = branch->node;
        ++fate.reached;
    }
    fate.deepest = deepestBelow(replay, fate.turn == kNoNode ? fate.node : fate.turn);
    if (fate.turn != kNoNode && replay.bestChildOf(fate.turn) != kNoNode) {
        const std::vector<Move> moves =
            replay.movesTo(endOfBestLine(replay, replay.bestChildOf(fate.turn)));
        fate.refutation.assign(moves.begin() + replay.node(fate.turn).ply, moves.end());
    }
    return fate;
}

LineFate fateOf(const Cursor& cursor, std::span<const Move> line) {
    return fateOf(cursor.replay(), cursor.replay().rootOf(cursor.nodeOnShow()), line);
}

} // namespace hashwood
