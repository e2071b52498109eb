#pragma once

#include "core/base/move.h"
#include "core/base/score.h"

#include <cstdint>

namespace hashwood {

/// What a search remembers of a position.
struct Entry {
    /// A win's distance counts from this position.
    std::int16_t score = 0;
    Move best = Move::None;
    std::uint8_t depth = 0;
    Bound bound = Bound::None;
    /// Every line that was searched reached the end of the game, so more depth would add nothing.
    bool solved = false;

    bool operator==(const Entry&) const = default;
};

/// What perft remembers of a position.
struct PathCount {
    std::uint64_t paths : 56;
    std::uint64_t depth : 8;
};

static_assert(sizeof(Entry) == 8 && sizeof(PathCount) == 8, "a cache slot is 16 bytes");

} // namespace hashwood
