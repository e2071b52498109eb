#include "core/trace/replay.h"

#include <numeric>
#include <ranges>

// What a Replay knows of the parts of a long search that it has only in outline.

namespace hashwood {
namespace {

template <class Count> std::uint64_t countIn(const Omission<Count>& omission, Counted kind) {
    if (const auto* const probes = std::get_if<ProbeClass>(&kind)) {
        return omission.probes[static_cast<std::size_t>(*probes)];
    }
    if (kind == Counted(Mark::Hit)) {
        return std::accumulate(omission.probes.begin(), omission.probes.end(), std::uint64_t{0}) -
               countIn(omission, ProbeClass::NeverStored);
    }
    return kind == Counted(Mark::Transposition) ? omission.transpositions : 0;
}

} // namespace

void Replay::append(const SharedSection& section) {
    for (const Gap& gap : section->gaps) {
        Omission<std::uint64_t> sum =
            omitted_.empty() ? Omission<std::uint64_t>() : omitted_.back();
        omitted_.append(sum += gap);
    }
    appendEvents(section->events);
    const Pulse& end = section->end;
    tally_.entries = end.size.entries;
    tally_.newEntries = 0;
    tally_.buckets = end.size.buckets;
    tally_.slotsPerBucket = end.size.slotsPerBucket;
    tally_.counts = end.counts;
    tally_.techniques = end.techniques;
    seams_.push_back({length(), tally_, section});
    setCountsByDepth(section);
}

const Seam* Replay::seamAt(EventIndex moment) const {
    const auto next = std::ranges::upper_bound(seams_, moment, {}, &Seam::moment);
    return next == seams_.begin() ? nullptr : &*std::prev(next);
}

std::optional<Pulse> Replay::pulseAt(EventIndex moment) const {
    if (!isOutlineAt(moment)) {
        return moment == length() && isCutShort() ? std::optional(pulses_.back()) : std::nullopt;
    }
    // Between a page and the seam after it, that seam is the nearest.
    const Seam* seam = seamAt(moment);
    if (seam == nullptr || (moment > page_.end && page_.end > seam->moment)) {
        seam = seam == nullptr ? seams_.data() : seam + 1;
    }
    Pulse pulse = seam->section->end;
    pulse.nodes = searchedWith(enteredBefore(moment));
    return pulse;
}

Omission<std::uint64_t> Replay::omittedAmong(NodeId nodes) const {
    const NodeId outlined =
        nodes - (std::clamp(nodes, page_.firstNode, page_.endNode) - page_.firstNode);
    return outlined == 0 ? Omission<std::uint64_t>() : omitted_[outlined - 1];
}

NodeId Replay::enteredBefore(EventIndex moment) const {
    return static_cast<NodeId>(
        nodes_.partitionPoint([&](const Node& each) { return each.enter < moment; }));
}

NodeId Replay::nodeAfter(std::uint64_t nodes) const {
    const auto later = std::views::iota(NodeId{1}, std::max(nodeCount(), NodeId{1}));
    return static_cast<NodeId>(
        std::ranges::partition_point(later, [&](NodeId id) { return searchedWith(id) <= nodes; }) -
        later.begin());
}

bool Replay::hasAny(Counted kind) const {
    return countBefore(kind, kNever) > 0 ||
           (hasGaps() && ((kind == Counted(Mark::Resize) && tally_.counts.resizes > 0) ||
                          (kind == Counted(Mark::Eviction) && tally_.counts.evictions > 0)));
}

std::uint64_t Replay::countBefore(Counted kind, EventIndex moment) const {
    return marks(kind).countBefore(moment) +
           (hasGaps() ? countIn(omittedAmong(enteredBefore(moment)), kind) : 0);
}

std::uint64_t Replay::countAmong(Counted kind, NodeId first, NodeId end, EventIndex moment) const {
    const auto enterOf = [this](NodeId id) {
        return id < nodeCount() ? nodes_[id].enter : length();
    };
    const std::uint64_t marked =
        marks(kind).countBetween(enterOf(first), std::min(enterOf(end), moment));
    if (!hasGaps()) {
        return marked;
    }
    end = moment < enterOf(end) ? std::max(first, enteredBefore(moment)) : end;
    return marked + countIn(omittedAmong(end), kind) - countIn(omittedAmong(first), kind);
}

EventIndex Replay::nextFrom(Counted kind, EventIndex moment) const {
    const EventIndex marked = marks(kind).nextFrom(moment);
    if (!hasGaps()) {
        return marked;
    }
    if (kind == Counted(Mark::Resize) || kind == Counted(Mark::Eviction)) {
        const auto count =
            kind == Counted(Mark::Resize) ? &TableCounts::resizes : &TableCounts::evictions;
        for (auto seam = std::ranges::upper_bound(seams_, moment, {}, &Seam::moment);
             seam != seams_.end() && seam->moment <= marked; ++seam) {
            // Only the seams have these counts, so the search leads to the start of a section.
            EventIndex start = seam == seams_.begin() ? 0 : std::prev(seam)->moment;
            start = page_.end < seam->moment ? std::max(start, page_.end) : start;
            if (seam->tally.counts.*count > tallyAt(start).counts.*count) {
                return std::max(start, moment);
            }
        }
        return marked;
    }
    const NodeId first = enteredBefore(moment);
    const std::uint64_t before = countIn(omittedAmong(first), kind);
    const auto ids = std::views::iota(first, nodeCount());
    const auto next = std::ranges::partition_point(
        ids, [&](NodeId id) { return countIn(omittedAmong(id + 1), kind) == before; });
    return next == ids.end() ? marked : std::min(marked, nodes_[*next].enter);
}

} // namespace hashwood
