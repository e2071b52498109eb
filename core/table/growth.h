#pragma once

#include "core/hash/hashes.h"

#include <cstdint>
#include <optional>

namespace hashwood {

inline constexpr Bucket kMaxBuckets = Bucket{1} << 30;

enum class GrowthStep : std::uint8_t { Prime, Double, DoublePlusOne };

enum class GrowthMoment : std::uint8_t { Above, At };

/// When a dictionary grows or shrinks, and to what size.
struct Growth {
    /// It grows when entries > maxLoad × buckets, or by `when` already at that. Without a value it
    /// never does.
    std::optional<double> maxLoad = 1.0;
    GrowthStep step = GrowthStep::Prime;
    /// It shrinks when entries < minLoad × buckets, but only if it could grow again.
    std::optional<double> minLoad = std::nullopt;
    GrowthMoment when = GrowthMoment::Above;

    bool isOverloaded(std::uint64_t entries, std::uint64_t buckets) const {
        // A product such as 0.07 × 100 is not quite 7, but the quotient is exactly 0.07.
        const double load = static_cast<double>(entries) / static_cast<double>(buckets);
        return maxLoad && (when == GrowthMoment::At ? load >= *maxLoad : load > *maxLoad);
    }

    /// The size after one step, and as many more as the entries need. Nothing beyond kMaxBuckets.
    std::optional<Bucket> grown(std::uint64_t entries, Bucket buckets) const;
    /// The size that a table should have after a removal, which is mostly the size that it has.
    Bucket shrunk(std::uint64_t entries, Bucket buckets) const;

    bool operator==(const Growth&) const = default;
};

bool isPrime(std::uint64_t number);

} // namespace hashwood
