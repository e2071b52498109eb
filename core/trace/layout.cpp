#include "core/trace/layout.h"

namespace hashwood {

Census::Census(Bucket buckets)
    : buckets_(buckets), groups_(buckets / kGroupSize + 1), byLength_{buckets} {}

void Census::recount(Bucket bucket, std::uint32_t before, std::uint32_t after) {
    entries_ = entries_ + after - before;
    groups_[bucket / kGroupSize] += after - before;
    if (after >= byLength_.size()) {
        byLength_.resize(std::size_t{after} + 1);
    }
    --byLength_[before];
    ++byLength_[after];
    while (byLength_.back() == 0) {
        byLength_.pop_back();
    }
}

TableSize Census::size() const {
    return {.buckets = buckets_,
            .entries = entries_,
            .usedBuckets = buckets_ - byLength_.front(),
            .longestChain = static_cast<std::uint32_t>(byLength_.size() - 1)};
}

void Layout::addBucket(std::span<const EntryId> entries) {
    if (!entries.empty()) {
        census_.recount(static_cast<Bucket>(ends_.size()), 0,
                        static_cast<std::uint32_t>(entries.size()));
        entries_.insert(entries_.end(), entries.begin(), entries.end());
    }
    ends_.push_back(static_cast<std::uint32_t>(entries_.size()));
}

std::size_t Layout::bytes() const {
    return (ends_.capacity() + entries_.capacity() + buckets_ / Census::kGroupSize) *
           sizeof(EntryId);
}

} // namespace hashwood
