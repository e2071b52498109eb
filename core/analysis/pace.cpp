#include "core/analysis/pace.h"

#include <cmath>

namespace hashwood {
namespace {

double gatheringRate(EventIndex played, EventIndex total) {
    // The slope of played = total × (time / kSeconds)³.
    constexpr double kSeconds = 4;
    const double length = std::max<EventIndex>(total, 1);
    const double share = std::cbrt(played / length);
    return std::max(2 * kOpeningRate, 3 * length / kSeconds * share * share);
}

double rateOf(const KeySubject& keys, const Replay& replay, EventIndex moment) {
    const std::vector<KeySubject::Part>& parts = keys.parts();
    const auto next = std::ranges::upper_bound(parts, moment, {}, &KeySubject::Part::start);
    if (next == parts.begin()) {
        return kOpeningRate;
    }
    const KeySubject::Part& part = *std::prev(next);
    const EventIndex length = (next == parts.end() ? replay.length() : next->start) - part.start;
    // One key is followed step by step. A short list takes about as long as two of them.
    constexpr double kStepsASecond = 3;
    constexpr double kSecondsForAList = 8;
    return part.isDetailed() ? std::max(kStepsASecond, length / kSecondsForAList)
                             : gatheringRate(moment - part.start, length);
}

double rateOf(const TextbookSubject& /*textbook*/, const Replay& replay, EventIndex /*moment*/) {
    return std::max(1.5, replay.length() / 30.0);
}

double rateOf(const SubjectDefaults& /*search*/, const Replay& replay, EventIndex moment) {
    // The shallow passes of deepening have little to show, so only a single pass gets an opening.
    constexpr EventIndex kOpeningEvents = 55;
    return replay.roots().size() == 1 && moment < kOpeningEvents
               ? kOpeningRate
               : gatheringRate(moment, replay.length());
}

} // namespace

double automaticRate(const Recording& recording, EventIndex moment) {
    return std::visit(
        [&](const auto& subject) { return rateOf(subject, recording.replay, moment); },
        recording.subject);
}

namespace {

EventIndex firstSavingHit(const Replay& replay) {
    constexpr std::size_t kMostConsidered = 500;
    const MarkList& hits = replay.marks(Mark::Transposition);
    for (std::size_t index = 0; index < std::min(hits.size(), kMostConsidered); ++index) {
        const Probe& probe = *replay.happened<Probe>(hits[index]);
        const NodeId storer = replay.entry(probe.entry).storedBy;
        if (probe.verdict == Verdict::Used && storer != kNoNode && replay.workOf(storer) > 1 &&
            replay.node(replay.rootOf(storer)).leave > hits[index]) {
            return hits[index];
        }
    }
    return kNever;
}

EventIndex firstOpenHit(const Replay& replay) {
    constexpr std::size_t kMostConsidered = 2000;
    const MarkList& hits = replay.marks(Mark::Hit);
    for (std::size_t index = 0; index < std::min(hits.size(), kMostConsidered); ++index) {
        if (replay.happened<Probe>(hits[index])->verdict == Verdict::Open) {
            return hits[index];
        }
    }
    return kNever;
}

EventIndex firstChain(const TableHistory& table) {
    // By then even the largest table has had a chain, unless its hash is perfect.
    constexpr std::size_t kMostConsidered = 20'000;
    if (table.epochs.empty() ||
        table.epochs.front().layout->census().shape() != TableShape::Chains) {
        return kNever;
    }
    for (std::size_t index = 0; index < std::min(table.changes.size(), kMostConsidered); ++index) {
        if (const Change& change = table.changes[index];
            change.kind == Change::Kind::Add && change.place > 0) {
            return change.event;
        }
    }
    return kNever;
}

/// The first that saved some work and whose storing node is in the same tree, so both can be shown.
/// Failing that, the first of all, or kNever.
EventIndex firstTellingTransposition(const Replay& replay) {
    const EventIndex saving = firstSavingHit(replay);
    return saving == kNever ? replay.marks(Mark::Transposition).nextFrom(0) : saving;
}

} // namespace

EventIndex firstOf(const Replay& replay, Highlight highlight) {
    switch (highlight) {
    case Highlight::Chain: return firstChain(replay.table());
    case Highlight::Resize: return replay.marks(Mark::Resize).nextFrom(0);
    case Highlight::OpenHit: return firstOpenHit(replay);
    case Highlight::SavingHit: break;
    }
    return firstSavingHit(replay);
}

EventIndex momentOf(const Replay& replay, Landmark landmark) {
    const auto after = [](EventIndex event) { return event == kNever ? kNever : event + 1; };
    switch (landmark) {
    case Landmark::Start: return 0;
    case Landmark::Hit: return after(firstTellingTransposition(replay));
    case Landmark::FalseHit: return after(replay.marks(ProbeClass::FalseHit).nextFrom(0));
    case Landmark::Eviction: return after(replay.marks(Mark::Eviction).nextFrom(0));
    case Landmark::Resize: return after(replay.marks(Mark::Resize).nextFrom(0));
    case Landmark::Cutoff: return after(replay.marks(Mark::Cutoff).nextFrom(0));
    case Landmark::End: break;
    }
    return replay.length();
}

EventIndex nextLingering(const Replay& replay, EventIndex from, EventIndex to) {
    EventIndex next = kNever;
    for (const EventIndex event :
         {replay.marks(Mark::Resize).nextFrom(0), replay.marks(Mark::Eviction).nextFrom(0),
          firstTellingTransposition(replay)}) {
        if (event >= from && event < to) {
            next = std::min(next, event);
        }
    }
    return next;
}

} // namespace hashwood
