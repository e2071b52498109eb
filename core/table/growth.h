#pragma once

#include "core/hash/hashes.h"

#include <cstdint>
#include <optional>

namespace hashwood {

inline constexpr Bucket kMaxBuckets = Bucket{1} << 30;

enum class GrowthStep : std::uint8_t { Prime, Double };

/// When a dictionary grows, and to what size.
struct Growth {
    /// It grows when entries > maxLoad × buckets. Without a value it never does.
    std::optional<double> maxLoad = 1.0;
    GrowthStep step = GrowthStep::Prime;

    bool isOverloaded(std::uint64_t entries, std::uint64_t buckets) const {
        return maxLoad && static_cast<double>(entries) > *maxLoad * static_cast<double>(buckets);
    }

    /// The size after as many steps as the entries need, or nothing if that passes kMaxBuckets.
    std::optional<Bucket> bucketsFor(std::uint64_t entries, Bucket buckets) const;

    bool operator==(const Growth&) const = default;
};

bool isPrime(std::uint64_t number);

} // namespace hashwood
