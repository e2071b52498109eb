#pragma once

#include "core/base/growing_array.h"
#include "core/base/zeroed_array.h"
#include "core/platform/prefetch.h"
#include "core/table/table.h"

namespace hashwood {

/// Whose entry a slot of a cache really holds.
struct Witness {
    ExactKey position;
    EntryId id = EntryId::None;
};

/// What a watched cache keeps on the side. It has no say in what the cache does. Only used slots
/// have a position, since a large cache is mostly empty.
class Witnesses {
    static constexpr std::size_t kSpares = 16;

    struct Tag {
        /// Its position's place in the pool, counted from 1.
        std::uint32_t number;
        EntryId id;
    };

public:
    static constexpr std::size_t kBytesPerUsedSlot = sizeof(Tag) + sizeof(ExactKey);

    explicit Witnesses(std::size_t slots) : tags_(slots) {
        constexpr std::size_t kMostReserved = std::size_t{1} << 22;
        pool_.reserve(slots == 0 ? 0 : std::min(slots, kMostReserved) + kSpares);
    }

    bool isKept() const { return !tags_.empty(); }
    std::size_t bytes() const {
        return tags_.size() * sizeof(Tag) + pool_.size() * sizeof(ExactKey);
    }
    void prefetch(std::size_t slot) const { prefetchMemory(&tags_[slot]); }

    // The slot must be used.
    EntryId idOf(std::size_t slot) const { return tags_[slot].id; }
    const ExactKey& positionOf(std::size_t slot) const { return pool_[tags_[slot].number - 1]; }
    Witness of(std::size_t slot) const { return {positionOf(slot), idOf(slot)}; }
    void rename(std::size_t slot, EntryId id) { tags_[slot].id = id; }

    void set(std::size_t slot, const Witness& witness) {
        if (tags_[slot].number == 0) {
            pool_.append(witness.position);
            tags_[slot].number = static_cast<std::uint32_t>(pool_.size());
        } else {
            // The slot's own place is far away in memory, so it changes it for one that is at hand.
            std::swap(tags_[slot].number, nextSpare());
            pool_[tags_[slot].number - 1] = witness.position;
        }
        rename(slot, witness.id);
    }

    void carry(Snapshot& snapshot) {
        snapshot.carryArray(&tags_[0], tags_.size());
        snapshot.carryList(pool_);
        snapshot.carry(spares_, sparesUsed_);
    }

private:
    /// They are fetched together, since the processor can wait for many pages at once.
    std::uint32_t& nextSpare() {
        if (sparesUsed_ == kSpares) {
            sparesUsed_ = 0;
            for (std::uint32_t& spare : spares_) {
                if (spare == 0) {
                    pool_.append({});
                    spare = static_cast<std::uint32_t>(pool_.size());
                }
                prefetchMemory(&pool_[spare - 1]);
            }
        }
        return spares_[sparesUsed_++];
    }

    ZeroedArray<Tag> tags_;
    GrowingArray<ExactKey, Pages::Huge> pool_;
    std::array<std::uint32_t, kSpares> spares_{};
    std::size_t sparesUsed_ = kSpares;
};

} // namespace hashwood
