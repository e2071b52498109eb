#pragma once

#include "core/base/zeroed_array.h"
#include "core/table/table.h"
#include "core/table/table_settings.h"

namespace hashwood {

/// The table of real engines: a fixed array with one entry in each slot.
///
/// The trade-off: a probe is one memory access and the size never changes, but a newcomer can push
/// another position out, and since only a signature of the key is kept, a probe can be answered
/// with another position's entry.
template <class Value> class Cache final : public Table<Value> {
    struct Slot {
        /// Zero marks an empty slot.
        ZobristKey signature;
        Value value;
    };

    /// Kept on the side for a recording. It has no say in what the cache does.
    struct Witness {
        ExactKey position;
        EntryId id;
    };

public:
    static constexpr std::size_t kBytesPerSlot = sizeof(Slot);
    static constexpr std::size_t kBytesPerWitness = sizeof(Witness);

    Cache(Bucket slots, Replacement replacement, PositionHasher hasher, Watching watching)
        : replacement_(replacement), hasher_(hasher), slots_(slots),
          witnesses_(watching == Watching::Yes ? slots : 0) {}

    Probed<Value> find(const PositionKey& key) const override {
        const Bucket bucket = hasher_(key, buckets());
        if (slots_[bucket].signature != signatureOf(key)) {
            return {{walkTo(bucket), std::nullopt}};
        }
        return {{walkTo(bucket), entryIn(bucket)},
                isWatched() && witnesses_[bucket].position != key.exact};
    }

    Insertion<Tagged<Value>> insert(const PositionKey& key, const Tagged<Value>& entry,
                                    const Interrupt& /*interrupt*/) override {
        const Bucket bucket = hasher_(key, buckets());
        Slot& slot = slots_[bucket];
        Insertion<Tagged<Value>> report{.walk = walkTo(bucket)};
        if (slot.signature == 0) {
            ++entries_;
        } else {
            report.occupant = entryIn(bucket);
            report.outcome = contest(slot, signatureOf(key), entry.value);
        }
        if (report.outcome == StoreOutcome::Rejected) {
            return report;
        }
        slot = {signatureOf(key), entry.value};
        if (isWatched()) {
            witnesses_[bucket] = {key.exact, entry.id};
        }
        return report;
    }

    TableShape shape() const override { return TableShape::Slots; }

    TableSize size() const override {
        return {.buckets = buckets(),
                .entries = entries_,
                .usedBuckets = entries_,
                .longestChain = entries_ > 0 ? 1U : 0U};
    }

    bool isWatched() const override { return !witnesses_.empty(); }

    void forEachIn(Bucket bucket, const typename Table<Value>::Visitor& visit) override {
        if (slots_[bucket].signature != 0) {
            Tagged<Value> entry = entryIn(bucket);
            visit(witnesses_[bucket].position, entry);
            witnesses_[bucket].id = entry.id;
        }
    }

private:
    // Always the Zobrist key: a weak hash as its own signature would match all of its bucket.
    static ZobristKey signatureOf(const PositionKey& key) {
        return key.zobrist == 0 ? 1 : key.zobrist;
    }

    StoreOutcome contest(const Slot& slot, ZobristKey signature, const Value& newcomer) const {
        // A position is stored again because its entry did not serve, however deep that was.
        if (slot.signature == signature) {
            return StoreOutcome::Updated;
        }
        const bool stays = replacement_ == Replacement::Deep && slot.value.depth > newcomer.depth;
        return stays ? StoreOutcome::Rejected : StoreOutcome::Evicted;
    }

    Bucket buckets() const { return static_cast<Bucket>(slots_.size()); }
    Walk walkTo(Bucket bucket) const { return {bucket, slots_[bucket].signature == 0 ? 0U : 1U}; }
    Tagged<Value> entryIn(Bucket bucket) const {
        return {slots_[bucket].value, isWatched() ? witnesses_[bucket].id : EntryId::None};
    }

    Replacement replacement_;
    PositionHasher hasher_;
    ZeroedArray<Slot> slots_;
    ZeroedArray<Witness> witnesses_;
    Bucket entries_ = 0;
};

} // namespace hashwood
