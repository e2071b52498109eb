#pragma once

#include "core/base/block_vector.h"
#include "core/base/zeroed_array.h"
#include "core/table/growth.h"
#include "core/table/reports.h"

#include <algorithm>
#include <limits>
#include <utility>
#include <vector>

namespace hashwood {

/// Separate chaining: each bucket heads a linked list of the entries that hash to it.
///
/// The trade-off: it keeps whole keys and forgets none, so it is never wrong, but it needs memory
/// for every entry and is only as fast as its chains are short.
///
/// `Hasher` maps (key, bucket count) to a bucket.
template <class Key, class Value, class Hasher> class Chaining {
public:
    struct Item {
        Key key;
        Value value;
    };

    /// A link is an item's number, counted from 1. It is half the size of a pointer.
    using Link = std::uint32_t;
    static constexpr std::size_t kBytesPerBucket = sizeof(Link);
    static constexpr std::size_t kBytesPerEntry = sizeof(Item) + sizeof(Link);

    Chaining(Bucket buckets, Growth growth, Hasher hasher,
             std::size_t byteLimit = std::numeric_limits<std::size_t>::max())
        : growth_(growth), hasher_(std::move(hasher)), byteLimit_(byteLimit), chains_(buckets, 0) {}

    Lookup<Value> find(const Key& key) const {
        const Place place = locate(key);
        if (place.link == kEnd) {
            return {place.walk, std::nullopt};
        }
        return {place.walk, item(place.link).value};
    }

    /// Replaces the value of an equal key, or adds to the end of the chain.
    Insertion<Value> insert(const Key& key, Value value, const Interrupt& interrupt = {}) {
        const Place place = locate(key);
        if (place.link != kEnd) {
            return {place.walk, StoreOutcome::Updated,
                    std::exchange(item(place.link).value, std::move(value))};
        }
        if (!fits(entries() + 1, buckets())) {
            return {place.walk, StoreOutcome::Full};
        }
        items_.append({key, std::move(value)});
        chains_.next.push_back(kEnd);
        linkTo(place) = lastLink();
        chains_.recount(place.walk.steps, place.walk.steps + 1);

        const bool resized = growth_.isOverloaded(entries(), buckets()) && grow(interrupt);
        return {place.walk, StoreOutcome::Inserted, std::nullopt, resized};
    }

    Lookup<Value> remove(const Key& key) {
        const Place place = locate(key);
        if (place.link == kEnd) {
            return {place.walk, std::nullopt};
        }
        const std::uint32_t length = chainLength(place.walk.bucket);
        chains_.recount(length, length - 1);
        linkTo(place) = chains_.next[place.link];
        Value removed = std::move(item(place.link).value);
        release(place.link);
        return {place.walk, std::move(removed)};
    }

    Bucket buckets() const { return static_cast<Bucket>(chains_.heads.size()); }
    std::size_t entries() const { return items_.size(); }

    TableSize size() const {
        return {.buckets = buckets(),
                .entries = entries(),
                .usedBuckets = buckets() - chains_.ofLength.front(),
                .longestChain = static_cast<std::uint32_t>(chains_.ofLength.size() - 1)};
    }

    /// Calls `visit(key, value)` along one chain.
    template <class Visit> void forEachIn(Bucket bucket, Visit visit) {
        for (Link link = chains_.heads[bucket]; link != kEnd; link = chains_.next[link]) {
            visit(std::as_const(item(link).key), item(link).value);
        }
    }

private:
    static constexpr Link kEnd = 0;

    /// The links, apart from the items, so that a resize can build new ones and give up half way.
    struct Chains {
        Chains(Bucket buckets, std::size_t items)
            : heads(buckets), next(items + 1), ofLength{buckets} {}

        /// Notes that one chain has changed its length by one.
        void recount(std::uint32_t before, std::uint32_t after) {
            if (after == ofLength.size()) {
                ofLength.push_back(0);
            }
            --ofLength[before];
            ++ofLength[after];
            if (ofLength.back() == 0) {
                ofLength.pop_back();
            }
        }

        ZeroedArray<Link> heads;
        std::vector<Link> next;
        /// How many buckets have a chain of each length, up to the longest.
        std::vector<Bucket> ofLength;
    };

    /// Where a key is, or the end of the chain where it would go.
    struct Place {
        Walk walk;
        Link previous = kEnd;
        Link link = kEnd;
    };

    Place locate(const Key& key) const {
        Place place{.walk = {.bucket = hasher_(key, buckets())}};
        for (place.link = chains_.heads[place.walk.bucket]; place.link != kEnd;
             place.link = chains_.next[place.link]) {
            ++place.walk.steps;
            if (item(place.link).key == key) {
                break;
            }
            place.previous = place.link;
        }
        return place;
    }

    /// A key's bucket depends on the bucket count, so every entry is hashed again.
    bool grow(const Interrupt& interrupt) {
        const std::optional<Bucket> count = growth_.bucketsFor(entries(), buckets());
        if (!count || !fits(entries(), *count)) {
            growth_.maxLoad.reset();
            return false;
        }
        const auto isInterrupted = [&] { return interrupt && interrupt(); };
        // Asked first, or each insert until the caller has stopped would allocate a new table.
        if (entries() >= kInterruptInterval && isInterrupted()) {
            return false;
        }
        Chains grown(*count, entries());
        ZeroedArray<std::uint32_t> lengths(*count);
        // Newest first, each to the front of its chain, which leaves the oldest in front.
        for (Link link = lastLink(); link != kEnd; --link) {
            if (link % kInterruptInterval == 0 && isInterrupted()) {
                return false;
            }
            const Bucket bucket = hasher_(item(link).key, *count);
            grown.next[link] = std::exchange(grown.heads[bucket], link);
            grown.recount(lengths[bucket], lengths[bucket] + 1);
            ++lengths[bucket];
        }
        chains_ = std::move(grown);
        return true;
    }

    /// Moves the last item into an unlinked one's place, so that the items stay without gaps.
    void release(Link freed) {
        if (freed != lastLink()) {
            linkTo(locate(items_.back().key)) = freed;
            chains_.next[freed] = chains_.next.back();
            item(freed) = std::move(items_.back());
        }
        items_.removeLast();
        chains_.next.pop_back();
    }

    std::uint32_t chainLength(Bucket bucket) const {
        std::uint32_t length = 0;
        for (Link link = chains_.heads[bucket]; link != kEnd; link = chains_.next[link]) {
            ++length;
        }
        return length;
    }

    bool fits(std::size_t entryCount, Bucket bucketCount) const {
        return entryCount < std::numeric_limits<Link>::max() &&
               entryCount * kBytesPerEntry + bucketCount * kBytesPerBucket <= byteLimit_;
    }

    Link& linkTo(const Place& place) {
        return place.previous == kEnd ? chains_.heads[place.walk.bucket]
                                      : chains_.next[place.previous];
    }
    Link lastLink() const { return static_cast<Link>(items_.size()); }
    Item& item(Link link) { return items_[link - 1]; }
    const Item& item(Link link) const { return items_[link - 1]; }

    Growth growth_;
    Hasher hasher_;
    std::size_t byteLimit_;
    BlockVector<Item> items_;
    Chains chains_;
};

} // namespace hashwood
