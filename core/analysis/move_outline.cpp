#include "core/analysis/move_outline.h"

#include <algorithm>

namespace hashwood {

MoveOutline::MoveOutline(const Replay& replay, const MoveOutlineRequest& request)
    : replay_(&replay), top_(request.top), end_(request.end), columns_(request.columns),
      mostRows_(request.rows) {
    for (const NodeId node : request.threads) {
        thread(node);
    }
    for (const NodeId node : request.spread) {
        if (replay.contains(top_, node)) {
            for (const Branch& branch : branchesOf(replay, node, end_)) {
                thread(branch.node);
            }
        }
    }
    arrange();
    fill(shown_.contains(request.centre) ? request.centre : top_);
    arrange();
}

const Chip* MoveOutline::chipOf(NodeId node) const {
    const auto found = std::ranges::find(chips_, node, &Chip::node);
    return node == kNoNode || found == chips_.end() ? nullptr : &*found;
}

std::vector<Branch>& MoveOutline::movesOf(NodeId node) {
    const auto [moves, isNew] = moves_.try_emplace(node);
    if (isNew && columnOf(node) < columns_) {
        moves->second = branchesOf(*replay_, node, end_);
        sortByPromise(*replay_, node, moves->second);
    }
    return moves->second;
}

void MoveOutline::thread(NodeId node) {
    for (; node != top_ && node < end_ && replay_->contains(top_, node);
         node = replay_->node(node).parent) {
        if (columnOf(node) > columns_ || !shown_.insert(node).second) {
            continue;
        }
        // An aside, or a search that was done again, has a chip only while it is wanted.
        std::vector<Branch>& moves = movesOf(replay_->node(node).parent);
        const auto same = std::ranges::find_if(moves, [&](const Branch& each) {
            return each.node == node ||
                   (!shown_.contains(each.node) && !isAside(replay_->entering(node).errand) &&
                    replay_->entering(each.node).move == replay_->entering(node).move);
        });
        if (same == moves.end()) {
            moves.push_back({node, replay_->workOf(node, end_)});
        } else {
            same->node = node;
        }
    }
}

std::vector<NodeId> MoveOutline::bestLineFrom(NodeId node) {
    std::vector<NodeId> line;
    // Captures that came to nothing are no part of the line.
    for (; !movesOf(node).empty() &&
           (replay_->node(node).leave == kNever || replay_->bestChildOf(node) != kNoNode);
         line.push_back(node)) {
        node = movesOf(node).front().node;
    }
    return line;
}

bool MoveOutline::tryToShow(const std::vector<NodeId>& nodes) {
    const int before = rows_;
    std::vector<NodeId> added;
    std::ranges::copy_if(nodes, std::back_inserter(added),
                         [this](NodeId node) { return shown_.insert(node).second; });
    arrange();
    if (rows_ <= std::max(mostRows_, before)) {
        return true;
    }
    for (const NodeId node : added) {
        shown_.erase(node);
    }
    rows_ = before;
    return false;
}

void MoveOutline::tryMovesOf(NodeId node, std::size_t most, bool withLines) {
    if (node != top_ && !shown_.contains(node)) {
        return;
    }
    for (const Branch& branch : movesOf(node)) {
        if (shown_.contains(branch.node)) {
            continue;
        }
        std::vector<NodeId> wanted = withLines ? bestLineFrom(branch.node) : std::vector<NodeId>();
        wanted.push_back(branch.node);
        if (most-- == 0 || !tryToShow(wanted)) {
            return;
        }
    }
}

void MoveOutline::fill(NodeId centre) {
    constexpr std::size_t kAll = std::numeric_limits<std::size_t>::max();
    const std::vector<NodeId> line = bestLineFrom(centre);
    tryToShow(line);
    tryToShow(bestLineFrom(top_));
    tryMovesOf(centre, 4, false);
    if (!line.empty()) {
        tryMovesOf(line.front(), 1, true);
    }
    tryMovesOf(centre, kAll, false);
    tryMovesOf(top_, kAll, false);
    for (const NodeId node : line) {
        tryMovesOf(node, kAll, false);
    }
}

NodeId MoveOutline::firstShownOf(NodeId node) {
    const std::vector<Branch>& moves = movesOf(node);
    const auto first = std::ranges::find_if(
        moves, [this](const Branch& each) { return shown_.contains(each.node); });
    return first == moves.end() ? kNoNode : first->node;
}

void MoveOutline::arrange() {
    chips_ = {Chip{.node = top_, .work = replay_->workOf(top_)}};
    std::vector<int> freeRows(static_cast<std::size_t>(columns_) + 1, 1);
    placeChildren(0, freeRows);
    rows_ = std::ranges::max(freeRows);
}

void MoveOutline::placeChildren(std::size_t parent, std::vector<int>& freeRows) {
    const NodeId node = chips_[parent].node;
    const int column = chips_[parent].column + 1;
    if (firstShownOf(node) == kNoNode) {
        chips_[parent].hasNote = column <= columns_;
        return;
    }
    // The first child goes on in its parent's row. A later one takes the first that is free.
    const auto takeRow = [&](int reach) {
        const std::span taken(freeRows.begin() + column, freeRows.begin() + reach + 1);
        const int row = std::exchange(chips_[parent].isOpen, true) ? std::ranges::max(taken)
                                                                   : chips_[parent].row;
        std::ranges::fill(taken, row + 1);
        return row;
    };
    Chip more{.parent = parent, .column = column};
    for (const Branch& branch : movesOf(node)) {
        if (shown_.contains(branch.node)) {
            const int row = takeRow(columns_);
            chips_.push_back({.node = branch.node,
                              .work = branch.work,
                              .parent = parent,
                              .column = column,
                              .row = row});
            placeChildren(chips_.size() - 1, freeRows);
        } else {
            more.rest.push_back(branch);
        }
    }
    if (!more.rest.empty()) {
        more.row = takeRow(column);
        chips_.push_back(std::move(more));
    }
}

} // namespace hashwood
