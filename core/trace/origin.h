#pragma once

#include "core/base/move.h"
#include <cstdint>

namespace hashwood {

/// A hash of the moves from the root to a node.
using PathHash = std::uint64_t;
constexpr PathHash pathAfter(PathHash path, Move move) {
    return (path + (path >> 32U) + static_cast<std::uint64_t>(move) + 1) * 0x9e3779b97f4a7c15;
}

/// The node that stored an entry, in a form that outlasts the recording of that node.
class Origin {
public:
    /// An earlier search.
    Origin() = default;
    explicit Origin(std::uint64_t bits) : bits_(bits) {}
    Origin(std::uint64_t node, PathHash path) : bits_((path & ~kNodeMask) | (node & kNodeMask)) {}

    /// Its number in the whole search, from 1. Zero for an earlier search.
    std::uint64_t node() const { return bits_ & kNodeMask; }
    /// One other path in 16 million passes for the same.
    bool hasPath(PathHash path) const { return bits_ != 0 && ((bits_ ^ path) & ~kNodeMask) == 0; }
    std::uint64_t bits() const { return bits_; }

private:
    /// Enough for some days of search.
    static constexpr std::uint64_t kNodeMask = (std::uint64_t{1} << 40U) - 1;

    std::uint64_t bits_ = 0;
};

} // namespace hashwood
