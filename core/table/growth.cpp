#include "core/table/growth.h"

namespace hashwood {

bool isPrime(std::uint64_t number) {
    for (std::uint64_t divisor = 2; divisor * divisor <= number; ++divisor) {
        if (number % divisor == 0) {
            return false;
        }
    }
    return number >= 2;
}

std::optional<Bucket> Growth::bucketsFor(std::uint64_t entries, Bucket buckets) const {
    std::uint64_t size = buckets;
    while (isOverloaded(entries, size)) {
        size *= 2;
        if (step == GrowthStep::Prime) {
            ++size;
            while (!isPrime(size)) {
                ++size;
            }
        }
        if (size > kMaxBuckets) {
            return std::nullopt;
        }
    }
    return static_cast<Bucket>(size);
}

} // namespace hashwood
