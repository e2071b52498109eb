#include "core/trace/replay.h"

#include <ranges>

namespace hashwood {

Tally Replay::tallyAt(EventIndex moment) const {
    if (moment >= length()) {
        return tally_;
    }
    EventIndex index = moment - moment % kTallyInterval;
    Tally tally = tallies_[moment / kTallyInterval];
    if (const Seam* const seam = seamAt(moment); seam != nullptr && seam->moment > index) {
        index = seam->moment;
        tally = seam->tally;
    }
    for (; index < moment; ++index) {
        count(events_[index], tally);
    }
    return tally;
}

std::vector<NodeId> Replay::childrenOf(NodeId id) const {
    std::vector<NodeId> children;
    for (NodeId child = id + 1; child < endOf(id); child = endOf(child)) {
        children.push_back(child);
    }
    return children;
}

std::vector<NodeId> Replay::pathTo(NodeId id) const {
    std::vector<NodeId> path;
    for (; id != kNoNode; id = nodes_[id].parent) {
        path.push_back(id);
    }
    std::ranges::reverse(path);
    return path;
}

std::vector<Move> Replay::movesTo(NodeId id) const {
    std::vector<Move> moves;
    for (; nodes_[id].parent != kNoNode; id = nodes_[id].parent) {
        moves.push_back(entering(id).move);
    }
    std::ranges::reverse(moves);
    return moves;
}

std::vector<NodeId> Replay::nodesWith(Fingerprint fingerprint, NodeId first, NodeId end) const {
    std::vector<NodeId> found;
    for (NodeId link = latestAlike_[fingerprint % latestAlike_.size()]; link > first;
         link = earlierAlike_[link - 1]) {
        if (link <= end && entering(link - 1).fingerprint == fingerprint) {
            found.push_back(link - 1);
        }
    }
    std::ranges::reverse(found);
    return found;
}

NodeId Replay::nodeOf(EventIndex index) const {
    return tallyAt(std::holds_alternative<Enter>(events_[index]) ? index + 1 : index).open;
}

NodeId Replay::bestChildOf(NodeId id) const {
    const auto* const leave = happened<Leave>(nodes_[id].leave);
    NodeId best = kNoNode;
    if (leave != nullptr && leave->source == Source::Moves) {
        // A move that was searched again got its value from the last time.
        for (const NodeId child : childrenOf(id)) {
            best = entering(child).move == leave->best ? child : best;
        }
    }
    return best;
}

SkippedMoves Replay::skipsOf(NodeId id, EventIndex moment) const {
    SkippedMoves moves{};
    const auto count = [&](EventIndex index) {
        if (const auto* const skip = std::get_if<Skip>(&events_[index]);
            skip != nullptr && index < moment) {
            moves[static_cast<std::size_t>(skip->reason)] += skip->moves;
        }
    };
    // They come before its first child, or between its last child and its end.
    const Node& node = nodes_[id];
    const bool hasChildren = contains(id, id + 1);
    const EventIndex end = hasChildren ? nodes_[id + 1].enter : std::min(node.leave, length());
    for (EventIndex index = node.enter; index < end; ++index) {
        count(index);
    }
    for (EventIndex index = node.leave - 1;
         hasChildren && node.leave != kNever && !std::holds_alternative<Leave>(events_[index]);
         --index) {
        count(index);
    }
    return moves;
}

NodeId Replay::earlierSearchOf(NodeId id) const {
    const Enter& enter = entering(id);
    if (id == 0 || !isRepeat(enter.errand)) {
        return kNoNode;
    }
    // Its elder sibling is the ancestor of the node before it that has the same parent.
    NodeId earlier = id - 1;
    while (earlier != kNoNode && nodes_[earlier].parent != nodes_[id].parent) {
        earlier = nodes_[earlier].parent;
    }
    return earlier;
}

Window Replay::windowAt(NodeId id, EventIndex moment) const {
    Window window = entering(id).window;
    if (const auto* const leave = happened<Leave>(nodes_[id].leave, moment);
        hasGapBelow(id) && leave != nullptr && leave->source == Source::Moves) {
        window.alpha = std::max(window.alpha, leave->score);
    }
    for (const NodeId child : childrenOf(id)) {
        if (nodes_[child].enter >= moment) {
            break;
        }
        if (isAside(entering(child).errand)) {
            continue;
        }
        // A child's window also shows what raised alpha without a child: standing pat.
        const bool turns = entering(child).side != entering(id).side;
        const Window given = entering(child).window;
        window.alpha = std::max(window.alpha, turns ? -given.beta : given.alpha);
        const Leave* const leave = resultOf(child, moment);
        const bool isInDoubt =
            contains(id, endOf(child)) && isResearch(entering(endOf(child)).errand);
        if (leave != nullptr && !isInDoubt) {
            window.alpha = std::max(window.alpha, turns ? -leave->score : leave->score);
        }
    }
    return window;
}

std::vector<EventIndex> Replay::hitsOn(EntryId id, EventIndex moment) const {
    std::vector<EventIndex> found;
    for (std::uint32_t hit = entry(id).lastHit; hit != 0; hit = earlierHits_[hit - 1]) {
        if (const EventIndex event = marks(Mark::Hit)[hit - 1]; event < moment) {
            found.push_back(event);
        }
    }
    std::ranges::reverse(found);
    return found;
}

EventIndex Replay::nextUseOf(Technique technique, std::size_t counter, EventIndex moment) const {
    // In the outline the counters leap at the seams, which says nothing of the event there.
    const EventIndex end = hasGaps() ? page_.end : length();
    moment = std::clamp(moment, page_.first, end);
    const std::uint64_t before = tallyAt(moment).techniques.of(technique, counter);
    if (before == tallyAt(end).techniques.of(technique, counter)) {
        return kNever;
    }
    const auto events = std::views::iota(moment, end);
    return *std::ranges::partition_point(events, [&](EventIndex event) {
        return tallyAt(event + 1).techniques.of(technique, counter) == before;
    });
}

EventIndex Replay::nextUseOf(Bucket bucket, EventIndex moment) const {
    for (EventIndex index = moment; index < length(); ++index) {
        const auto* const probe = std::get_if<Probe>(&events_[index]);
        const auto* const store = std::get_if<Store>(&events_[index]);
        if ((probe != nullptr && probe->table == TableId::Main && probe->walk.bucket == bucket) ||
            (store != nullptr && store->table == TableId::Main && store->bucket == bucket)) {
            return index;
        }
    }
    return kNever;
}

} // namespace hashwood
