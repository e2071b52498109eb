#pragma once

#include "core/hash/hashes.h"

#include <cstdint>
#include <functional>
#include <optional>

namespace hashwood {

/// Where an operation went, and how many stored keys it compared there.
struct Walk {
    Bucket bucket = 0;
    std::uint32_t steps = 0;

    bool operator==(const Walk&) const = default;
};

enum class StoreOutcome : std::uint8_t {
    Inserted, ///< It took a free place.
    Updated,  ///< It replaced the entry of the same key.
    Evicted,  ///< It pushed out the entry of another key.
    Rejected, ///< The replacement policy kept the occupant.
    Full,     ///< The table has reached its limit.
};

constexpr bool wasWritten(StoreOutcome outcome) {
    return outcome <= StoreOutcome::Evicted;
}

/// The report of a find or a remove.
template <class Value> struct Lookup {
    Walk walk;
    std::optional<Value> value;
};

template <class Value> struct Insertion {
    Walk walk;
    StoreOutcome outcome = StoreOutcome::Inserted;
    /// The entry that was in the way, whether it went or stayed.
    std::optional<Value> occupant = std::nullopt;
    /// The table was resized after the store, so `walk` names one of the old buckets.
    bool resized = false;
};

struct TableSize {
    Bucket buckets = 0;
    std::uint64_t entries = 0;
    Bucket usedBuckets = 0;
    std::uint32_t longestChain = 0;

    double loadFactor() const {
        return buckets == 0 ? 0.0 : static_cast<double>(entries) / buckets;
    }
    bool operator==(const TableSize&) const = default;
};

/// Asked now and then during work that takes time in proportion to the table. True gives it up.
using Interrupt = std::function<bool()>;

/// How many entries or buckets such work handles between two questions.
inline constexpr std::uint32_t kInterruptInterval = 4096;

} // namespace hashwood
