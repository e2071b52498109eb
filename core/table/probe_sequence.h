#pragma once

#include "core/table/table_settings.h"

#include <numeric>

namespace hashwood {

/// The order in which a probing table looks at slots for one key. It reaches every slot, whatever
/// the bucket count, and then it ends.
class ProbeSequence {
public:
    ProbeSequence(TableKind kind, std::uint64_t hash, Bucket buckets)
        : kind_(kind), hash_(hash), buckets_(buckets), slot_(reduce(hash, buckets)) {}

    Bucket slot() const { return slot_; }
    /// The slots looked at so far, this one included.
    std::uint32_t steps() const { return steps_; }
    /// The distance from the last slot to this one.
    Bucket stride() const { return stride_; }
    /// Quadratic probing has run out of squares, and goes on slot by slot.
    bool isSweeping() const { return kind_ == TableKind::Quadratic && steps_ > squares(); }

    /// False when every slot has been seen.
    bool advance() {
        if (steps_ == buckets_ + (kind_ == TableKind::Quadratic ? squares() - 1 : 0)) {
            return false;
        }
        if (kind_ == TableKind::Quadratic) {
            // From (i - 1)² to i² is 2i - 1.
            stride_ = steps_ < squares() ? 2 * steps_ - 1 : 1;
        } else if (kind_ == TableKind::Double && steps_ == 1) {
            stride_ = secondHash();
        }
        ++steps_;
        slot_ += stride_;
        slot_ -= slot_ >= buckets_ ? buckets_ : 0;
        return true;
    }

private:
    /// Past half way the squares only repeat themselves, having reached about half of the slots.
    std::uint32_t squares() const { return buckets_ / 2 + 1; }

    /// 1 + hash mod (buckets - 1). A stride with a factor of the bucket count would miss slots.
    Bucket secondHash() const {
        auto stride = static_cast<Bucket>(1 + hash_ % (buckets_ - 1));
        while (std::gcd(stride, buckets_) != 1) {
            ++stride;
        }
        return stride;
    }

    TableKind kind_;
    std::uint64_t hash_;
    Bucket buckets_;
    Bucket slot_;
    Bucket stride_ = 1;
    std::uint32_t steps_ = 1;
};

} // namespace hashwood
