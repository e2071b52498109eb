#include "core/formats/trace/gap_counter.h"

#include "core/formats/trace/imported_trace.h"

namespace hashwood {
namespace {

std::uint64_t hashOf(TraceLine::Text text) {
    return std::hash<std::string_view>()(text.value_or(""));
}

} // namespace

GapCounter::GapCounter(const TraceHeader& header, std::size_t keys)
    : header_(header), outliner_(kDeepestTrace), recent_(keys) {
    pulse_.size = {.buckets = header.buckets.value_or(0),
                   .slotsPerBucket = header.slotsPerBucket.value_or(1)};
    pulse_.countsEntries = false;
}

void GapCounter::take(LineKind kind, const TraceLine& line) {
    switch (kind) {
    case LineKind::Enter: enter(line); break;
    case LineKind::Leave:
        settleHit(line.score && line.hidden.value_or(0) <= 0 && !line.cause());
        outliner_.take(Leave());
        open_.pop_back();
        break;
    case LineKind::Probe: probe(line); break;
    case LineKind::Store: store(line); break;
    case LineKind::Cutoff: outliner_.take(Cutoff()); break;
    case LineKind::Resize:
        pulse_.size.buckets = within(line.buckets, "buckets", 1, kMostTraceBuckets).value_or(1);
        ++pulse_.counts.resizes;
        break;
    default: break;
    }
}

void GapCounter::enter(const TraceLine& line) {
    settleHit(false);
    const std::optional<int> depth = line.wholeDepth();
    // A hash stands for the move, which is only compared. The last bit keeps it from being None.
    Enter enter{.move = line.move ? static_cast<Move>(hashOf(line.move) | 1U) : Move::None,
                .depth = static_cast<std::int16_t>(depth.value_or(0))};
    if (line.aside.value_or(false) || isNullMoveOf(header_.game, line.move) ||
        (!line.move && line.samePosition.value_or(header_.game && !line.position))) {
        enter.errand = Errand::Internal;
    } else if (!open_.empty() && line.move &&
               (std::exchange(open_.back().lastMove, enter.move) == enter.move ||
                line.again.value_or(false))) {
        enter.errand = Errand::Again;
    }
    outliner_.take(enter);
    open_.push_back(
        {depth, line.alpha.value_or(-OpenNode::kOpenEnd), line.beta.value_or(OpenNode::kOpenEnd)});
    hasDepths_ = hasDepths_ || line.depth;
    ++pulse_.nodes;
}

void GapCounter::probe(const TraceLine& line) {
    settleHit(false);
    if (!line.isHit()) {
        countProbe(Verdict::Miss, {});
        return;
    }
    const std::uint64_t keyHash = hashOf(line.key);
    WrittenEntry entry;
    Origin origin;
    if (const Recent& recent = roomOf(keyHash); recent.keyHash == keyHash) {
        origin = Origin(recent.origin);
        entry = {recent.score, recent.bound,
                 recent.hasDepth ? std::optional<int>(recent.depth) : std::nullopt};
    }
    OpenNode node;
    node.depth = open_.back().depth;
    node.alpha = open_.back().alpha;
    node.beta = open_.back().beta;
    openHit_ = {verdictOnUnused(entry.updatedBy(line), node, header_), origin};
    if (line.used) {
        settleHit(*line.used);
    }
}

void GapCounter::store(const TraceLine& line) {
    const WrittenEntry entry = WrittenEntry().updatedBy(line);
    const std::uint64_t keyHash = hashOf(line.key);
    roomOf(keyHash) = {keyHash,
                       outliner_.origin().bits(),
                       entry.score.value_or(0),
                       static_cast<std::int16_t>(entry.depth.value_or(0)),
                       entry.score ? entry.bound.value_or(Bound::Exact) : Bound::Exact,
                       entry.depth && !entry.isSolved};
    ++pulse_.counts.stores;
}

void GapCounter::countProbe(Verdict verdict, Origin origin) {
    outliner_.take(Probe{.walk = {}, .verdict = verdict}, origin);
    pulse_.counts.countProbe(verdict != Verdict::Miss, verdict == Verdict::Used);
}

void GapCounter::settleHit(bool isUsed) {
    if (openHit_) {
        countProbe(isUsed ? Verdict::Used : openHit_->verdict, openHit_->origin);
        openHit_.reset();
    }
}

Section GapCounter::endSection() {
    settleHit(false);
    Section section = outliner_.endSection();
    section.events = std::vector<Event>();
    section.end = pulse_;
    if (!hasDepths_) {
        section.byDepth.clear();
    }
    return section;
}

} // namespace hashwood
