#pragma once

#include "core/table/table.h"

#include <span>
#include <vector>

namespace hashwood {

/// Counts of entries that a view needs at every zoom, kept up to date one change at a time.
class Census {
public:
    /// Entries are summed over groups of this many buckets.
    static constexpr Bucket kGroupSize = 64;

    explicit Census(Bucket buckets = 0);

    /// Notes that a bucket's number of entries has changed.
    void recount(Bucket bucket, std::uint32_t before, std::uint32_t after);

    TableSize size() const;
    std::uint32_t entriesInGroup(Bucket group) const { return groups_[group]; }
    /// How many buckets hold no entry, one entry and so on, up to the longest chain.
    std::span<const Bucket> bucketsByLength() const { return byLength_; }

private:
    Bucket buckets_;
    std::uint64_t entries_ = 0;
    std::vector<std::uint32_t> groups_;
    std::vector<Bucket> byLength_;
};

/// Where every entry of a table is, at the start of a trace or just after a resize. The searching
/// thread makes it, so that a replay never has to hash anything.
class Layout {
public:
    Layout(TableShape shape, Bucket buckets) : shape_(shape), buckets_(buckets), census_(buckets) {}

    /// Buckets are added in order. Those that are never added are empty.
    void addBucket(std::span<const EntryId> entries);

    TableShape shape() const { return shape_; }
    Bucket buckets() const { return buckets_; }
    const Census& census() const { return census_; }
    std::span<const EntryId> entriesIn(Bucket bucket) const {
        if (bucket >= ends_.size()) {
            return {};
        }
        const std::uint32_t first = bucket == 0 ? 0 : ends_[bucket - 1];
        return std::span(entries_).subspan(first, ends_[bucket] - first);
    }
    std::size_t bytes() const;

private:
    TableShape shape_;
    Bucket buckets_;
    Census census_;
    std::vector<std::uint32_t> ends_;
    std::vector<EntryId> entries_;
};

} // namespace hashwood
