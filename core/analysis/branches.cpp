#include "core/analysis/branches.h"

#include "core/analysis/reasons.h"
#include <algorithm>
#include <functional>
#include <tuple>
#include <unordered_map>

namespace hashwood {
namespace {

/// The least of all if its search has not ended.
Score valueForMover(const Replay& replay, NodeId node) {
    const Leave* const leave = replay.resultOf(node);
    if (leave == nullptr) {
        return -kInfinity;
    }
    const bool turns = replay.entering(node).side != replay.entering(replay.node(node).parent).side;
    return turns ? -leave->score : leave->score;
}

bool isBlunder(const Replay& replay, NodeId node, NodeId best) {
    constexpr int kMargin = 100;
    return best != kNoNode && valueForMover(replay, node) < valueForMover(replay, best) - kMargin;
}

} // namespace

std::vector<Branch> branchesOf(const Replay& replay, NodeId node, NodeId end) {
    std::vector<Branch> branches;
    std::unordered_map<Move, std::size_t> places;
    for (const NodeId child : replay.childrenOf(node)) {
        if (const Enter& enter = replay.entering(child); child < end && !isAside(enter.errand)) {
            const auto [place, isNew] = places.try_emplace(enter.move, branches.size());
            Branch& branch = isNew ? branches.emplace_back() : branches[place->second];
            branch = {child, branch.work + replay.workOf(child, end), branch.searches + 1};
        }
    }
    return branches;
}

void sortByPromise(const Replay& replay, NodeId node, std::vector<Branch>& branches) {
    const NodeId best = replay.bestChildOf(node);
    std::ranges::sort(branches, std::greater(), [&](const Branch& each) {
        return std::tuple(each.node == best, !isBlunder(replay, each.node, best), each.work,
                          ~each.node);
    });
}

Rivals rivalsIn(const Replay& replay, NodeId root) {
    const NodeId best = replay.bestChildOf(root);
    Rivals rivals{.best = valueForMover(replay, best)};
    const auto loses = [](Score score) { return score < kDraw && isDecisive(score); };
    std::vector<Branch> branches = branchesOf(replay, root);
    sortByPromise(replay, root, branches);
    for (const Branch& branch : branches) {
        if (loses(valueForMover(replay, branch.node)) && !loses(rivals.best)) {
            rivals.losing.push_back(branch.node);
        } else if (branch.node != best) {
            (isBlunder(replay, branch.node, best) && !loses(rivals.best) ? rivals.worse
                                                                         : rivals.noBetter)
                .push_back(branch.node);
        }
    }
    return rivals;
}

Candidates candidatesAt(const Cursor& cursor) {
    constexpr std::size_t kMostRivals = 2;
    const Replay& replay = cursor.replay();
    if (cursor.currentNode() == kNoNode) {
        return {};
    }
    const NodeId root = replay.rootOf(cursor.currentNode());
    // Its earlier passes have all failed.
    const bool isOnePlayer = cursor.recording().traits().isOnePlayer;
    Candidates candidates;
    if (const NodeId earlier =
            root == 0 || isOnePlayer ? kNoNode : replay.bestChildOf(replay.rootOf(root - 1));
        earlier != kNoNode &&
        !playableOf(cursor.recording(), std::array{replay.entering(earlier).move}).empty()) {
        candidates.best = replay.entering(earlier).move;
    }
    std::vector<Branch> branches = branchesOf(replay, root, cursor.tally().nodes);
    std::erase_if(branches, [&](const Branch& each) {
        return playableOf(cursor.recording(), std::array{replay.entering(each.node).move}).empty();
    });
    const Bound refuted = isOnePlayer ? Bound::Upper : Bound::Lower;
    Score best = -kInfinity;
    for (const Branch& branch : branches) {
        const Move move = replay.entering(branch.node).move;
        const auto* const leave =
            replay.happened<Leave>(replay.node(branch.node).leave, cursor.moment());
        if (leave == nullptr) {
            candidates.tried = move;
        } else if (leave->bound != refuted && valueForMover(replay, branch.node) > best) {
            best = valueForMover(replay, branch.node);
            candidates.best = move;
        }
    }
    std::ranges::sort(branches, std::greater(),
                      [](const Branch& each) { return std::pair(each.work, ~each.node); });
    for (const Branch& branch : branches) {
        if (const Move move = replay.entering(branch.node).move;
            move != candidates.best && move != candidates.tried &&
            candidates.rivals.size() < kMostRivals) {
            candidates.rivals.push_back(move);
        }
    }
    return candidates;
}

} // namespace hashwood
