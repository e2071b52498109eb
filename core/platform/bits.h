#pragma once

#include <cassert>
#include <cstdint>

namespace hashwood {

/// The word must not be zero. std::countr_zero allows for that, at the price of a branch.
constexpr unsigned lowestBit(std::uint64_t word) {
    assert(word != 0);
    return static_cast<unsigned>(__builtin_ctzll(word));
}

constexpr std::uint64_t bytesReversed(std::uint64_t word) {
    return __builtin_bswap64(word);
}

} // namespace hashwood
