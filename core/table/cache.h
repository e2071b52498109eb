#pragma once

#include "core/base/zeroed_array.h"
#include "core/table/replacement.h"
#include "core/table/table.h"
#include "core/table/witnesses.h"

namespace hashwood {

/// The table of real engines: a fixed array, with one, two or four slots in each bucket.
///
/// The trade-off: a probe is one memory access and the size never changes, but a newcomer can push
/// another position out, and since only a signature of the key is compared, a probe can be answered
/// with another position's entry.
template <class Value> class Cache final : public Table<Value> {
    using Slot = CacheSlot<Value>;

public:
    static constexpr std::size_t kBytesPerSlot = sizeof(Slot);

    Cache(const TableSettings& settings, PositionHasher hasher, Watching watching)
        : policy_(settings.replacement), hasher_(hasher),
          signatureMask_(
              settings.keyBits == 0 ? 0 : ~ZobristKey{0} << (kAllKeyBits - settings.keyBits)),
          size_{.buckets = settings.buckets, .slotsPerBucket = settings.bucketSlots()},
          slots_(size_.slotCount()), witnesses_(watching == Watching::Yes ? size_.slotCount() : 0) {
    }

    Probed<Value> find(const PositionKey& key) const override {
        const auto [walk, matches] = scan(key);
        if (!matches) {
            return {{walk, std::nullopt}};
        }
        const std::size_t index = indexOf(walk.bucket, walk.steps - 1);
        return {{walk, entryAt(index)}, isWatched() && witnesses_.of(index).position != key.exact};
    }

    Insertion<Tagged<Value>> insert(const PositionKey& key, const Tagged<Value>& entry,
                                    const Interrupt& /*interrupt*/) override {
        const auto [walk, matches] = scan(key);
        const Slot newcomer(key.zobrist, entry.value,
                            policy_ == Replacement::Lru ? size_.slotsPerBucket - 1 : search_);
        Insertion<Tagged<Value>> report = placeFor(newcomer, walk, matches);
        if (report.outcome == StoreOutcome::Rejected) {
            return report;
        }
        if (report.outcome == StoreOutcome::Inserted) {
            ++size_.entries;
            size_.usedBuckets += report.place == 0 ? 1 : 0;
            size_.longestChain = std::max(size_.longestChain, report.place + 1);
        }
        const std::size_t first = indexOf(walk.bucket, 0);
        if (isWatched() && report.occupant) {
            lastOverwritten_ = witnesses_.of(first + report.place).position;
        }
        // Of two levels, a newcomer that wins takes the first, and its occupant the second.
        if (size_.slotsPerBucket == 2 && report.place == 1 &&
            beats(policy_, newcomer, slots_[first])) {
            report.demoted = entryAt(first);
            write(first + 1, slots_[first], isWatched() ? witnesses_.of(first) : Witness{});
            report.place = 0;
        }
        const unsigned rank = slots_[first + report.place].stamp();
        write(first + report.place, newcomer, {key.exact, entry.id});
        if (policy_ == Replacement::Lru) {
            makeNewest(walk.bucket, report.place, matches ? rank : newcomer.stamp());
        }
        return report;
    }

    void beginSearch() override { search_ = (search_ + 1) % Slot::kStamps; }

    void noteHit(const Walk& walk) override {
        Slot& slot = slots_[indexOf(walk.bucket, walk.steps - 1)];
        if (policy_ == Replacement::Lru) {
            makeNewest(walk.bucket, walk.steps - 1, slot.stamp());
        } else {
            slot.setStamp(search_);
        }
    }

    TableShape shape() const override { return TableShape::Slots; }
    TableSize size() const override { return size_; }
    std::size_t bytes() const override { return slots_.size() * sizeof(Slot) + sideBytes(); }
    std::unique_ptr<Table<Value>> clone() const override { return std::make_unique<Cache>(*this); }

    bool isWatched() const override { return witnesses_.isKept(); }
    std::size_t sideBytes() const override { return witnesses_.bytes(); }
    const ExactKey* lastOverwritten() const override { return &lastOverwritten_; }

    void forEachIn(Bucket bucket, const typename Table<Value>::Visitor& visit) override {
        for (Place place = 0;
             place < size_.slotsPerBucket && slots_[indexOf(bucket, place)].isUsed(); ++place) {
            Tagged<Value> entry = entryAt(indexOf(bucket, place));
            Witness& witness = witnesses_.of(indexOf(bucket, place));
            visit(witness.position, entry, place);
            witness.id = entry.id;
        }
    }

private:
    /// Compares signatures along the key's bucket, whose slots fill in order and never empty.
    /// They come from the Zobrist key: a weak hash as its own would match all of its bucket.
    std::pair<Walk, bool> scan(const PositionKey& key) const {
        Walk walk{.bucket = reduce(hasher_(key, size_.buckets), size_.buckets)};
        if (isWatched()) {
            witnesses_.prefetch(indexOf(walk.bucket, 0));
        }
        for (const Slot& slot : clusterOf(walk.bucket)) {
            if (!slot.isUsed()) {
                break;
            }
            ++walk.steps;
            if (((slot.key() ^ key.zobrist) & signatureMask_) == 0) {
                return {walk, true};
            }
        }
        return {walk, false};
    }

    Insertion<Tagged<Value>> placeFor(const Slot& newcomer, const Walk& walk, bool matches) const {
        // A position is stored again because its entry did not serve, however deep that was.
        if (matches) {
            return {walk, StoreOutcome::Updated, walk.steps - 1,
                    entryAt(indexOf(walk.bucket, walk.steps - 1))};
        }
        if (walk.steps < size_.slotsPerBucket) {
            return {walk, StoreOutcome::Inserted, walk.steps};
        }
        const Place place = size_.slotsPerBucket > 2
                                ? victimIn(policy_, clusterOf(walk.bucket), search_)
                                : walk.steps - 1;
        const std::size_t index = indexOf(walk.bucket, place);
        const bool stays = size_.slotsPerBucket == 1 && !beats(policy_, newcomer, slots_[index]);
        return {walk, stays ? StoreOutcome::Rejected : StoreOutcome::Evicted, place,
                entryAt(index)};
    }

    /// Gives a slot rank 0. Those that were newer than its `rank` move down by one.
    void makeNewest(Bucket bucket, Place newest, unsigned rank) {
        for (Place place = 0; place < size_.slotsPerBucket; ++place) {
            Slot& slot = slots_[indexOf(bucket, place)];
            if (place == newest) {
                slot.setStamp(0);
            } else if (slot.isUsed() && slot.stamp() < rank) {
                slot.setStamp(slot.stamp() + 1);
            }
        }
    }

    void write(std::size_t index, const Slot& slot, const Witness& witness) {
        slots_[index] = slot;
        if (isWatched()) {
            witnesses_.set(index, witness);
        }
    }

    std::size_t indexOf(Bucket bucket, Place place) const {
        return std::size_t{bucket} * size_.slotsPerBucket + place;
    }
    std::span<const Slot> clusterOf(Bucket bucket) const {
        return {&slots_[indexOf(bucket, 0)], size_.slotsPerBucket};
    }
    Tagged<Value> entryAt(std::size_t index) const {
        return {slots_[index].value(), isWatched() ? witnesses_.of(index).id : EntryId::None};
    }

    Replacement policy_;
    PositionHasher hasher_;
    ZobristKey signatureMask_;
    TableSize size_;
    ZeroedArray<Slot> slots_;
    Witnesses witnesses_;
    ExactKey lastOverwritten_;
    unsigned search_ = 0;
};

} // namespace hashwood
