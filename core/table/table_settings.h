#pragma once

#include "core/table/growth.h"

#include <cstddef>

namespace hashwood {

enum class TableKind : std::uint8_t { None, Chaining, Cache };
enum class Replacement : std::uint8_t { New, Deep };

/// A watched table keeps what a recording needs: each entry's exact position and id.
enum class Watching : std::uint8_t { No, Yes };

inline constexpr std::size_t kMegabyte = std::size_t{1} << 20;
inline constexpr Bucket kDefaultDictionaryBuckets = 31;

constexpr bool isDictionary(TableKind kind) {
    return kind != TableKind::None && kind != TableKind::Cache;
}

struct TableSettings {
    TableKind kind = TableKind::Chaining;
    HashKind hash = HashKind::Zobrist;
    Bucket buckets = kDefaultDictionaryBuckets;
    Growth growth = {};
    Replacement replacement = Replacement::Deep;
    /// A dictionary that has come to this size stops storing.
    std::size_t byteLimit = 1024 * kMegabyte;

    bool operator==(const TableSettings&) const = default;
};

} // namespace hashwood
