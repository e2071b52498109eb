#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace hashwood {

/// A bucket's index, or a number of buckets.
using Bucket = std::uint32_t;

enum class HashKind : std::uint8_t {
    Zobrist,
    Xxh3,
    Fnv1a,
    Poly128,
    Poly127,
    Sum,
    Prefix,
    Perfect,
    Identity
};

std::uint64_t xxh3(std::string_view bytes);
std::uint64_t fnv1a(std::string_view bytes);
std::uint64_t poly128(std::string_view bytes, Bucket buckets);
/// The bytes as digits of a number in this base, wrapping at 64 bits.
std::uint64_t polynomial(std::string_view bytes, std::uint64_t base);
std::uint64_t byteSum(std::string_view bytes);
std::uint64_t prefix(std::string_view bytes);

/// The keys that a perfect hash numbers without gaps: each is `length` characters of an alphabet.
struct KeySpace {
    std::string_view alphabet;
    std::size_t length;
    Bucket size;

    bool contains(std::string_view key) const {
        return key.size() == length && key.find_first_not_of(alphabet) == std::string_view::npos;
    }
    /// The key, or its beginning, as a number in the base of the alphabet.
    std::uint64_t numberOf(std::string_view key) const;
};

inline constexpr KeySpace kTwoLetterWords{"abcdefghijklmnopqrstuvwxyz", 2, 676};
inline constexpr KeySpace kTicTacToeBoards{".xo", 9, 19683};

/// The space that a key is in, or null.
const KeySpace* keySpaceOf(std::string_view key);

/// The hash modulo the bucket count. For a power of two that is its low bits, with no division.
constexpr Bucket reduce(std::uint64_t hash, Bucket buckets) {
    return static_cast<Bucket>((buckets & (buckets - 1)) == 0 ? hash & (buckets - 1)
                                                              : hash % buckets);
}

/// A hash function of bytes.
struct Hash {
    HashKind kind = HashKind::Zobrist;
    /// Scrambles the value before it is reduced, so that all of its bits count.
    bool mixes = false;

    /// The value for the first `length` bytes of a key, before any mixing. Not for Zobrist.
    std::uint64_t soFar(std::string_view key, std::size_t length, Bucket buckets) const;
    std::uint64_t finish(std::uint64_t value) const;

    std::uint64_t operator()(std::string_view key, Bucket buckets) const {
        return finish(soFar(key, key.size(), buckets));
    }

    /// Why it cannot take a key. Empty if it can.
    std::string whyNot(std::string_view key) const;
};

} // namespace hashwood
