#include "core/base/overloaded.h"
#include "core/trace/replay.h"

// How a Replay takes in a trace. The questions that it answers are in replay.cpp.

namespace hashwood {

void Replay::append(Chunk chunk) {
    if (chunk.prelude) {
        prelude_ = *chunk.prelude;
        tally_.counts = prelude_.counts;
        tally_.techniques = prelude_.techniques;
    }
    for (TableLayout& layout : chunk.layouts) {
        addLayout(std::move(layout));
    }
    for (const EntryRecord& record : chunk.entries) {
        entries_.append({record});
    }
    awaitingStore_.insert(awaitingStore_.end(), chunk.demoted.begin(), chunk.demoted.end());
    if (!chunk.origins.empty()) {
        origins_ = std::move(chunk.origins);
    }
    if (!chunk.events.empty()) {
        if (page_.end == 0) {
            page_ = {length(), length(), nodeCount(), nodeCount()};
        }
        appendEvents(chunk.events);
        page_.end = length();
        page_.endNode = nodeCount();
    }
    if (chunk.pulse) {
        addPulse(std::move(*chunk.pulse));
    }
}

void Replay::appendEvents(std::span<const Event> events) {
    for (const Event& event : events) {
        if (length() % kTallyInterval == 0) {
            tallies_.append(tally_);
        }
        std::visit([this](const auto& each) { index(each); }, event);
        count(event, tally_);
        events_.append(event);
    }
}

void Replay::addLayout(TableLayout added) {
    TableHistory& history = historyOf(added.table);
    if (!history.epochs.empty()) {
        awaitingResize_.push_back(std::move(added.layout));
        return;
    }
    if (added.table == TableId::Main) {
        const TableSize size = added.layout->census().size();
        tally_.buckets = size.buckets;
        tally_.slotsPerBucket = size.slotsPerBucket;
        tally_.entries = size.entries;
    }
    history.epochs.push_back({.layout = std::move(added.layout)});
}

void Replay::addPulse(Pulse pulse) {
    constexpr std::size_t kMostPulses = 1024;
    if (!pulses_.empty()) {
        pulses_.back().occupancy = nullptr;
    }
    if (pulses_.size() == kMostPulses) {
        // Every second one goes, so that a search may run for days.
        for (std::size_t kept = 1; kept < kMostPulses / 2; ++kept) {
            pulses_[kept] = pulses_[2 * kept];
        }
        pulses_.resize(kMostPulses / 2);
    }
    pulses_.push_back(std::move(pulse));
}

void Replay::index(const Enter& enter) {
    Node node{.parent = tally_.open, .enter = length()};
    if (node.parent == kNoNode) {
        roots_.push_back(nodeCount());
    } else {
        node.ply = static_cast<std::uint16_t>(nodes_[node.parent].ply + 1);
        deepestPly_ = std::max<int>(deepestPly_, node.ply);
    }
    nodes_.append(node);
    earlierAlike_.append(
        std::exchange(latestAlike_[enter.fingerprint % latestAlike_.size()], nodeCount()));
}

bool Replay::contradicts(NodeId earlier, const Leave& leave) const {
    const Leave& before = *happened<Leave>(nodes_[earlier].leave);
    return leave.source != Source::Stopped &&
           ((before.bound == Bound::Lower && leave.bound != Bound::Lower &&
             leave.score < before.score) ||
            (before.bound == Bound::Upper && leave.bound != Bound::Upper &&
             leave.score > before.score));
}

void Replay::index(const Leave& leave) {
    if (const NodeId earlier = earlierSearchOf(tally_.open);
        earlier != kNoNode && entering(earlier).depth == entering(tally_.open).depth &&
        contradicts(earlier, leave)) {
        mark(Mark::Instability);
    }
    nodes_[tally_.open].leave = length();
    nodes_[tally_.open].end = nodeCount();
}

void Replay::index(const Cutoff& /*cutoff*/) {
    nodes_[tally_.open].cutoff = length();
    mark(Mark::Cutoff);
}

void Replay::index(const Probe& probe) {
    if (probe.table != TableId::Main) {
        return;
    }
    const HitKind hit = classify(probe);
    if (tally_.open != kNoNode) {
        nodes_[tally_.open].probe = length();
        nodes_[tally_.open].hit = hit;
    }
    probes_[static_cast<std::size_t>(classOf(probe))].add(length());
    if (hit != HitKind::None) {
        mark(Mark::Hit);
        earlierHits_.append(std::exchange(entryToIndex(probe.entry).lastHit,
                                          static_cast<std::uint32_t>(marks(Mark::Hit).size())));
    }
    if (hit == HitKind::Transposition || hit == HitKind::EarlierSearch) {
        mark(Mark::Transposition);
    }
}

void Replay::index(const Store& store) {
    StoredEntry& stored = entryToIndex(store.entry);
    firstNewEntry_ = std::min(firstNewEntry_, store.entry);
    stored.storedBy = tally_.open;
    stored.storedAt = length();
    GrowingArray<Change>& changes = historyOf(store.table).changes;
    Change::Kind kind =
        store.outcome == StoreOutcome::Inserted ? Change::Kind::Add : Change::Kind::Overwrite;
    if (store.demotes) {
        changes.append({length(), store.bucket, 1, awaitingStore_.at(0),
                        std::exchange(kind, Change::Kind::Overwrite)});
        awaitingStore_.pop_front();
    }
    const bool displaces =
        store.outcome == StoreOutcome::Inserted && store.occupant != EntryId::None;
    if (displaces) {
        changes.append({length(), store.bucket, 0, store.occupant, Change::Kind::Vacate});
    }
    if (wasWritten(store.outcome)) {
        changes.append({length(), store.bucket, store.place, store.entry, kind});
        if (store.occupant != EntryId::None && !displaces) {
            entryToIndex(store.occupant).goneAt = length();
        }
    }
    if (store.table == TableId::Main && tally_.open != kNoNode) {
        nodes_[tally_.open].store = length();
    }
    if (store.table == TableId::Main && store.outcome == StoreOutcome::Evicted) {
        mark(Mark::Eviction);
    }
}

void Replay::index(const Remove& remove) {
    TableHistory& history = historyOf(remove.table);
    history.changes.append({length(), remove.bucket, remove.place, remove.entry,
                            remove.leavesTombstone ? Change::Kind::Bury : Change::Kind::Vacate});
    history.hasRemovals = true;
    entryToIndex(remove.entry).goneAt = length();
}

void Replay::index(const Shift& shift) {
    GrowingArray<Change>& changes = historyOf(TableId::Main).changes;
    if (!shift.isCarried) {
        changes.append({length(), shift.from, 0, shift.entry, Change::Kind::Vacate});
    }
    if (shift.displaces) {
        changes.append({length(), shift.to, 0, EntryId::None, Change::Kind::Vacate});
    }
    changes.append({length(), shift.to, shift.place, shift.entry, Change::Kind::Add});
}

void Replay::index(const Resize& resize) {
    TableHistory& history = historyOf(resize.table);
    history.epochs.push_back({.layout = awaitingResize_.at(0),
                              .start = length() + 1,
                              .firstChange = history.changes.size()});
    awaitingResize_.pop_front();
    if (resize.counts()) {
        mark(Mark::Resize);
    }
}

void Replay::count(const Event& event, Tally& tally) const {
    // The nodes that a recording from the middle enters again have been counted in its prelude.
    if (tally.nodes >= prelude_.openNodes) {
        std::visit([&](const auto& each) { tally.techniques.count(each); }, event);
    }
    std::visit(Overloaded{
                   [&](const Enter&) { tally.open = tally.nodes++; },
                   [&](const Leave&) { tally.open = nodes_[tally.open].parent; },
                   [](const Cutoff&) {},
                   [](const Detail&) {},
                   [](const Skip&) {},
                   [](const Shift&) {},
                   [&](const Remove& remove) {
                       if (remove.table == TableId::Main) {
                           --tally.entries;
                           tally.newEntries -= entry(remove.entry).isOlder() ? 0U : 1U;
                       }
                   },
                   [&](const Probe& probe) {
                       if (probe.table == TableId::Main) {
                           tally.counts.countProbe(probe.verdict != Verdict::Miss,
                                                   probe.verdict == Verdict::Used);
                       }
                   },
                   [&](const Store& store) { countStore(store, tally); },
                   [&](const Resize& resize) {
                       if (resize.table == TableId::Main) {
                           tally.counts.resizes += resize.counts() ? 1U : 0U;
                           tally.buckets = resize.to;
                       }
                   },
               },
               event);
}

void Replay::countStore(const Store& store, Tally& tally) const {
    if (store.table != TableId::Main) {
        return;
    }
    tally.counts.countStore(store.outcome);
    tally.rejections += store.outcome == StoreOutcome::Rejected ? 1 : 0;
    if (store.outcome == StoreOutcome::Inserted) {
        ++tally.entries;
        ++tally.newEntries;
    } else if (wasWritten(store.outcome) && store.occupant < firstNewEntry_) {
        ++tally.newEntries;
    }
}

HitKind Replay::classify(const Probe& probe) const {
    if (probe.verdict == Verdict::Miss) {
        return HitKind::None;
    }
    if (probe.isFalseHit) {
        return HitKind::False;
    }
    if (const std::optional<Origin> origin = originOf(probe.entry)) {
        if (origin->node() == 0) {
            return HitKind::EarlierSearch;
        }
        return origin->hasPath(pathHashOf(tally_.open)) ? HitKind::Revisit : HitKind::Transposition;
    }
    if (entry(probe.entry).isOlder()) {
        return beginsLate() ? HitKind::Older : HitKind::EarlierSearch;
    }
    // Without a tree there is no path, and so no revisit.
    return tally_.open != kNoNode && haveSamePath(tally_.open, entry(probe.entry).storedBy)
               ? HitKind::Revisit
               : HitKind::Transposition;
}

PathHash Replay::pathHashOf(NodeId id) const {
    return id == kNoNode ? 0 : pathAfter(pathHashOf(nodes_[id].parent), entering(id).move);
}

bool Replay::haveSamePath(NodeId one, NodeId other) const {
    while (one != other && one != kNoNode && other != kNoNode &&
           entering(one).move == entering(other).move) {
        one = nodes_[one].parent;
        other = nodes_[other].parent;
    }
    return one == other;
}

} // namespace hashwood
