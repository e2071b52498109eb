#pragma once

#include <cstdint>
#include <string_view>

namespace hashwood {

/// A bucket's index, or a number of buckets.
using Bucket = std::uint32_t;

enum class HashKind : std::uint8_t { Zobrist, Xxh3, Fnv1a, Poly128, Sum, Prefix };

std::uint64_t xxh3(std::string_view bytes);
std::uint64_t fnv1a(std::string_view bytes);
std::uint64_t poly128(std::string_view bytes, Bucket buckets);
std::uint64_t byteSum(std::string_view bytes);
std::uint64_t prefix(std::string_view bytes);

/// Any hash that reads bytes, which Zobrist does not. The bucket is the result modulo `buckets`.
std::uint64_t hashBytes(HashKind kind, std::string_view bytes, Bucket buckets);

} // namespace hashwood
