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
    struct Tag {
        /// Its position's place in the pool, counted from 1.
        std::uint32_t number;
        EntryId id;
    };

public:
    static constexpr std::size_t kBytesPerUsedSlot = sizeof(Tag) + sizeof(ExactKey);

    explicit Witnesses(std::size_t slots) : tags_(slots) {}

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
            if (spare_ == 0) {
                pool_.append({});
                spare_ = static_cast<std::uint32_t>(pool_.size());
            }
            pool_[spare_ - 1] = witness.position;
            std::swap(spare_, tags_[slot].number);
            prefetchMemory(&pool_[spare_ - 1]);
        }
        rename(slot, witness.id);
    }

    void carry(Snapshot& snapshot) {
        snapshot.carryArray(&tags_[0], tags_.size());
        snapshot.carryList(pool_);
        snapshot.carry(spare_);
    }

private:
    ZeroedArray<Tag> tags_;
    GrowingArray<ExactKey, Pages::Huge> pool_;
    std::uint32_t spare_ = 0;
};

} // namespace hashwood
