#pragma once

#include "hashwood/error.h"
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace hashwood {

/// Names and defaults are those of hashwood-cli's flags. What is left empty keeps its default.
struct TableSpec {
    /// Such as "none", "chaining", "linear", "cuckoo" or "cache".
    std::string kind = {};
    /// Such as "zobrist", "xxh3", "fnv1a" or "sum".
    std::string hash = {};
    std::optional<std::uint32_t> buckets = std::nullopt;
    /// A dictionary grows when entries > maxLoad × buckets. With infinity it never does.
    std::optional<double> maxLoad = std::nullopt;
    /// Of a cache: its policy, such as "deep", and the bits of the key that it compares.
    std::string replace = {};
    std::optional<int> keyBits = std::nullopt;
};

struct TableStats {
    std::uint64_t buckets = 0;
    std::uint64_t entries = 0;
    std::uint64_t usedBuckets = 0;
    /// For probing, the longest probe sequence of a stored key.
    std::uint64_t longestChain = 0;
    /// Look-ups, and those that found their key.
    std::uint64_t probes = 0;
    std::uint64_t hits = 0;
    std::uint64_t stores = 0;
    std::uint64_t evictions = 0;
    std::uint64_t resizes = 0;
};

/// A dictionary from text to numbers, as in the Hash lab. Each function throws Error for a key that
/// its hash function cannot take. One that has been moved from can only be assigned to.
class StringTable {
public:
    /// By default chaining with FNV-1a. Throws Error.
    explicit StringTable(const TableSpec& spec = {});
    StringTable(StringTable&& other) noexcept;
    StringTable& operator=(StringTable&& other) noexcept;
    ~StringTable();

    /// True if the key is new; otherwise its value is replaced. Throws Error if the table is full.
    bool insert(std::string_view key, std::int64_t value);
    /// It counts as a probe, and so is not const.
    std::optional<std::int64_t> find(std::string_view key);
    /// True if the key was there. It counts as a probe.
    bool remove(std::string_view key);
    TableStats stats() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace hashwood
