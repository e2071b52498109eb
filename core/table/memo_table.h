#pragma once

#include "core/base/random.h"
#include "core/base/zeroed_array.h"
#include "core/table/table.h"

namespace hashwood {

/// Remembers a part of an evaluation that few moves change, so that nearly every probe hits. There
/// is one slot for each bucket, and the newcomer always takes it. It keeps whole keys, and so
/// changes no value.
class MemoTable {
public:
    static constexpr Bucket kBuckets = 1 << 16;

    struct Slot {
        /// All zeros while it is empty.
        std::array<std::uint64_t, 2> key;
        std::uint64_t marks;
        std::int32_t worth;
        EntryId id;

        bool isUsed() const { return key[1] != 0; }
    };

    static Bucket bucketOf(const std::array<std::uint64_t, 2>& key) {
        return static_cast<Bucket>(hashOf(key) % kBuckets);
    }
    static std::uint64_t hashOf(const std::array<std::uint64_t, 2>& key) {
        return mixBits(key[0] * 0x9e3779b97f4a7c15 + key[1]);
    }

    Slot& operator[](Bucket bucket) { return slots_[bucket]; }
    void carry(Snapshot& snapshot) { snapshot.carryArray(&slots_[0], kBuckets); }

private:
    ZeroedArray<Slot> slots_{kBuckets};
};

} // namespace hashwood
