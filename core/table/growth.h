#pragma once

#include "core/hash/hashes.h"

#include <cstdint>
#include <optional>

namespace hashwood {

inline constexpr Bucket kMaxBuckets = Bucket{1} << 30;

enum class GrowthStep : std::uint8_t { Prime, Double };

/// When a dictionary grows or shrinks, and to what size.
struct Growth {
    /// It grows when entries > maxLoad × buckets. Without a value it never does.
    std::optional<double> maxLoad = 1.0;
    GrowthStep step = GrowthStep::Prime;
    /// It shrinks when entries < minLoad × buckets, but only if it could grow again.
    std::optional<double> minLoad = std::nullopt;

    bool isOverloaded(std::uint64_t entries, std::uint64_t buckets) const {
        return maxLoad && static_cast<double>(entries) > *maxLoad * static_cast<double>(buckets);
    }

    /// The size after one step, and as many more as the entries need. Nothing beyond kMaxBuckets.
    std::optional<Bucket> grown(std::uint64_t entries, Bucket buckets) const;
    /// The size that a table should have after a removal, which is mostly the size that it has.
    Bucket shrunk(std::uint64_t entries, Bucket buckets) const;

    bool operator==(const Growth&) const = default;
};

bool isPrime(std::uint64_t number);

} // namespace hashwood
