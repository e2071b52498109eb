#pragma once

#include "core/base/growing_array.h"
#include "core/base/zeroed_array.h"
#include "core/table/table.h"
#include <bit>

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
    /// A Witness without its padding.
    struct Packed {
        std::array<std::uint32_t, 8> position;
        EntryId id;
    };

public:
    static constexpr std::size_t kBytesPerUsedSlot = sizeof(Number) + sizeof(Packed);

    explicit Witnesses(std::size_t slots) : numbers_(slots) {}

    bool isKept() const { return !numbers_.empty(); }
    std::size_t bytes() const {
        return numbers_.size() * sizeof(Number) + pool_.size() * sizeof(Packed);
    }
    void prefetch(std::size_t slot) const { __builtin_prefetch(&numbers_[slot]); }

    /// The slot must be used.
    Witness of(std::size_t slot) const {
        const Packed& packed = pool_[numbers_[slot] - 1];
        return {std::bit_cast<ExactKey>(packed.position), packed.id};
    }

    void set(std::size_t slot, const Witness& witness) {
        const Packed packed{std::bit_cast<decltype(Packed::position)>(witness.position),
                            witness.id};
        if (numbers_[slot] == 0) {
            pool_.append(packed);
            numbers_[slot] = static_cast<Number>(pool_.size());
        } else {
            pool_[numbers_[slot] - 1] = packed;
        }
    }

private:
    ZeroedArray<Number> numbers_;
    GrowingArray<Packed, Pages::Huge> pool_;
};

} // namespace hashwood
