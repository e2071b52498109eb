#include "core/hash/hashes.h"

#include "core/base/text.h"

#include <stdexcept>

#define XXH_INLINE_ALL
#include <xxhash.h>

namespace hashwood {

std::uint64_t xxh3(std::string_view bytes) {
    return XXH3_64bits(bytes.data(), bytes.size());
}

std::uint64_t fnv1a(std::string_view bytes) {
    constexpr std::uint64_t kOffsetBasis = 0xcbf29ce484222325;
    constexpr std::uint64_t kPrime = 0x100000001b3;
    std::uint64_t hash = kOffsetBasis;
    for (const char byte : bytes) {
        hash = (hash ^ static_cast<unsigned char>(byte)) * kPrime;
    }
    return hash;
}

// When the bucket count is a power of two, each step shifts the earlier bytes out of the result.
std::uint64_t poly128(std::string_view bytes, Bucket buckets) {
    std::uint64_t hash = 0;
    for (const char byte : bytes) {
        hash = (128 * hash + static_cast<unsigned char>(byte)) % buckets;
    }
    return hash;
}

// Order does not count: all anagrams collide, and so do all boards with the same pieces.
std::uint64_t byteSum(std::string_view bytes) {
    std::uint64_t hash = 0;
    for (const char byte : bytes) {
        hash += static_cast<unsigned char>(byte);
    }
    return hash;
}

std::uint64_t prefix(std::string_view bytes) {
    std::uint64_t hash = 0;
    for (std::size_t place = 0; place < 3; ++place) {
        const char letter = place < bytes.size() ? lowerCase(bytes[place]) : 'a';
        hash = 26 * hash +
               static_cast<std::uint64_t>(letter >= 'a' && letter <= 'z' ? letter - 'a' : 0);
    }
    return hash;
}

std::uint64_t hashBytes(HashKind kind, std::string_view bytes, Bucket buckets) {
    switch (kind) {
    case HashKind::Xxh3: return xxh3(bytes);
    case HashKind::Fnv1a: return fnv1a(bytes);
    case HashKind::Poly128: return poly128(bytes, buckets);
    case HashKind::Sum: return byteSum(bytes);
    case HashKind::Prefix: return prefix(bytes);
    case HashKind::Zobrist: break;
    }
    throw std::logic_error("this hash does not read bytes");
}

} // namespace hashwood
