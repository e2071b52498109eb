#pragma once

#include "core/base/growing_array.h"
#include "core/base/zeroed_array.h"
#include "core/table/table.h"

namespace hashwood {

/// Whose entry a slot of a cache really holds.
struct Witness {
    ExactKey position;
    EntryId id = EntryId::None;
};

/// What a watched cache keeps on the side. It has no say in what the cache does. Only used slots
/// have a witness, since a large cache is mostly empty.
class Witnesses {
    /// A witness's place in the pool, counted from 1.
    using Number = std::uint32_t;

public:
    static constexpr std::size_t kBytesPerUsedSlot = sizeof(Number) + sizeof(Witness);

    explicit Witnesses(std::size_t slots) : numbers_(slots) {}

    bool isKept() const { return !numbers_.empty(); }
    std::size_t bytes() const {
        return numbers_.size() * sizeof(Number) + pool_.size() * sizeof(Witness);
    }
    void prefetch(std::size_t slot) const { __builtin_prefetch(&numbers_[slot]); }

    /// The slot must be used.
    Witness& of(std::size_t slot) { return pool_[numbers_[slot] - 1]; }
    const Witness& of(std::size_t slot) const { return pool_[numbers_[slot] - 1]; }

    void set(std::size_t slot, Witness witness) {
        if (numbers_[slot] == 0) {
            pool_.append(witness);
            numbers_[slot] = static_cast<Number>(pool_.size());
        } else {
            of(slot) = witness;
        }
    }

private:
    ZeroedArray<Number> numbers_;
    GrowingArray<Witness> pool_;
};

} // namespace hashwood
