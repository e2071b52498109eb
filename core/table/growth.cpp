#include "core/table/growth.h"
#include <algorithm>

namespace hashwood {

bool isPrime(std::uint64_t number) {
    for (std::uint64_t divisor = 2; divisor * divisor <= number; ++divisor) {
        if (number % divisor == 0) {
            return false;
        }
    }
    return number >= 2;
}

namespace {

std::uint64_t primeFrom(std::uint64_t number) {
    while (!isPrime(number)) {
        ++number;
    }
    return number;
}

} // namespace

std::optional<Bucket> Growth::grown(std::uint64_t entries, Bucket buckets) const {
    std::uint64_t size = buckets;
    do {
        size = step == GrowthStep::Double ? 2 * size : 2 * size + 1;
        size = step == GrowthStep::Prime ? primeFrom(size) : size;
    } while (size <= kMaxBuckets && isOverloaded(entries, size));
    return size <= kMaxBuckets ? std::optional(static_cast<Bucket>(size)) : std::nullopt;
}

Bucket Growth::shrunk(std::uint64_t entries, Bucket buckets) const {
    while (maxLoad && minLoad && static_cast<double>(entries) / buckets < *minLoad) {
        const Bucket half =
            step == GrowthStep::DoublePlusOne ? std::max(buckets / 2, 1U) : (buckets + 1) / 2;
        const auto smaller =
            static_cast<Bucket>(step == GrowthStep::Prime ? primeFrom(half) : half);
        // With less than a quarter of its room to spare, a few inserts would undo the shrinking.
        if (smaller >= buckets || isOverloaded(entries + entries / 3 + 1, smaller)) {
            break;
        }
        buckets = smaller;
    }
    return buckets;
}

} // namespace hashwood
