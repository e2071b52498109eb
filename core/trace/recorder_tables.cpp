#include "core/table/witnesses.h"
#include "core/trace/recorder.h"
#include "core/trace/replay.h"
#include "core/trace/table_state.h"
#include <bit>

// What the recorder writes down of the tables.

namespace hashwood {
namespace {

/// A pulse divides the table into at most 2 to this power of ranges.
constexpr int kRangeBits = 13;

} // namespace

std::size_t Recorder::bytesToBegin(const TableSize& size, const TechniqueCounts& soFar) {
    const auto bytesFor = [](const TableSize& table) {
        return table.entries * (sizeof(StoredEntry) + sizeof(Witness) + 2 * sizeof(EntryId)) +
               (table.entries == 0 ? 0 : (table.slotCount() + table.buckets) * sizeof(EntryId)) +
               TableState::bytesFor(table.buckets);
    };
    const std::uint64_t memos = std::min<std::uint64_t>(
        MemoTable::kBuckets, soFar.of(Technique::Memo, 0) - soFar.of(Technique::Memo, 1));
    return bytesFor(size) +
           (memos == 0 ? 0 : bytesFor({.buckets = MemoTable::kBuckets, .entries = memos}));
}

EntryId Recorder::addEntry(const EntryRecord& record, Origin origin) {
    const auto next = static_cast<EntryId>(origins_.size());
    if (keeper_ != nullptr) {
        origins_.append(origin);
    }
    if (phase_ == Phase::Recording) {
        return writer_.addEntry(record);
    }
    return keeper_ != nullptr ? next : EntryId::None;
}

void Recorder::noteStore(const Insertion<Tagged<Entry>>& report, const ExactKey& position,
                         EntryId entry) {
    if (report.outcome == StoreOutcome::Inserted) {
        ++occupancy_[report.walk.bucket >> rangeShift_];
    } else if (isAuditing() && wasWritten(report.outcome)) {
        // With few key bits, what the table takes for an update can push out another position.
        if (const ExactKey* const lost = table_.lastOverwritten();
            lost != nullptr && *lost != position) {
            audit_.noteLoss(*lost, report.occupant->id, search_.interrupt);
        }
    }
    if (report.demoted && phase_ == Phase::Recording) {
        writer_.addDemoted(report.demoted->id);
    }
    write(storeEvent(report, entry, report.occupant ? report.occupant->id : EntryId::None));
    static const Aftermath<Tagged<Entry>> kNothing;
    const Aftermath<Tagged<Entry>>* const kept = table_.aftermath();
    const Aftermath<Tagged<Entry>>& aftermath = kept != nullptr ? *kept : kNothing;
    for (const Shifted<Tagged<Entry>>& shift : aftermath.shifts) {
        --occupancy_[shift.from >> rangeShift_];
        ++occupancy_[shift.to >> rangeShift_];
        write(shiftEvent(shift, shift.value.id));
    }
    if (report.resized || aftermath.settled) {
        const Bucket before = buckets_;
        survey(Ids::Keep);
        write(Resize{.from = before, .to = buckets_, .cause = causeIn(aftermath)});
    }
}

// Walks the whole table, for the trace's next layout and for the pulses' occupancy.
void Recorder::survey(Ids ids) {
    if (table_.shape() == TableShape::None) {
        return;
    }
    const TableSize size = table_.size();
    buckets_ = size.buckets;
    rangeShift_ = std::max(0, static_cast<int>(std::bit_width(buckets_ - 1)) - kRangeBits);
    occupancy_.assign(((buckets_ - 1) >> rangeShift_) + 1, 0);
    decltype(origins_) former;
    if (ids == Ids::Renew) {
        former = std::exchange(origins_, {});
        origins_.reserve(std::min<std::size_t>(4 * size.slotCount(), std::size_t{1} << 23));
        spareId_ = EntryId::None;
    }

    Layout layout(table_.shape(), size);
    Bucket bucket = 0;
    std::uint64_t unseen = size.entries;
    std::size_t work = 0;
    const TranspositionTable::Visitor collect = [&](const ExactKey& key, Tagged<Entry>& entry,
                                                    Place place) {
        if (const auto old = static_cast<std::size_t>(entry.id); ids == Ids::Renew) {
            entry.id = addEntry({key, entry.value}, old < former.size() ? former[old] : Origin());
        }
        if (phase_ == Phase::Recording) {
            layout.add(bucket, place, entry.id);
        }
        ++occupancy_[bucket >> rangeShift_];
        --unseen;
        work += 1 + place;
    };
    for (; unseen > 0; ++bucket) {
        if (++work >= kInterruptInterval) {
            work = 0;
            if (search_.interrupt()) {
                // A recording that breaks off inside a node fits no outline, and ends in a pulse.
                keeper_ = phase_ == Phase::Recording ? nullptr : keeper_;
                occupancyIsWhole_ = false;
                enter(Phase::Spent);
                return;
            }
        }
        table_.forEachIn(bucket, collect);
    }
    if (phase_ == Phase::Recording) {
        if (ids == Ids::Renew && search_.progress->nodes > 0) {
            writer_.addOrigins({origins_.items().begin(), origins_.items().end()});
        }
        writer_.addLayout(TableId::Main, std::move(layout));
    }
}

EntryId Recorder::identifyMemo(const MemoTable::Slot& slot) {
    return addEntry({.key = {{slot.key[0], slot.key[1]}},
                     .data = {.score = static_cast<std::int16_t>(slot.worth)},
                     .table = TableId::Memo},
                    Origin());
}

void Recorder::surveyMemo() {
    Layout layout(TableShape::Slots, {.buckets = MemoTable::kBuckets});
    for (Bucket bucket = 0; bucket < MemoTable::kBuckets && search_.progress->nodes > 0; ++bucket) {
        if (MemoTable::Slot& slot = (*search_.memo)[bucket]; slot.isUsed()) {
            slot.id = identifyMemo(slot);
            layout.add(bucket, 0, slot.id);
        }
    }
    writer_.addLayout(TableId::Memo, std::move(layout));
}

void Recorder::storedMemo(MemoTable::Slot& slot, Bucket bucket, bool evicts) {
    if (phase_ == Phase::Recording) {
        const EntryId occupant = std::exchange(slot.id, identifyMemo(slot));
        write(Store{.bucket = bucket,
                    .entry = slot.id,
                    .occupant = evicts ? occupant : EntryId::None,
                    .outcome = evicts ? StoreOutcome::Evicted : StoreOutcome::Inserted,
                    .table = TableId::Memo});
    }
}

void Recorder::countSideBytes() {
    writer_.setSideBytes(table_.sideBytes() + audit_.bytes() + origins_.size() * sizeof(Origin));
}

Pulse Recorder::pulse() {
    // That of a full cache never changes, and there may be thousands of pulses.
    if (!sentOccupancy_ || *sentOccupancy_ != occupancy_) {
        sentOccupancy_ = std::make_shared<const std::vector<std::uint32_t>>(occupancy_);
    }
    return {.nodes = search_.progress->nodes,
            .counts = search_.progress->counts,
            .techniques = search_.progress->techniques,
            .size = table_.size(),
            .occupancy = occupancyIsWhole_ && !occupancy_.empty() ? sentOccupancy_ : nullptr,
            .bucketsPerRange = Bucket{1} << rangeShift_};
}

} // namespace hashwood
