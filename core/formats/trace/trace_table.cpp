#include "core/formats/trace/trace_table.h"

#include "core/base/errors.h"
#include "core/base/text.h"
#include <algorithm>
#include <fmt/format.h>
#include <numeric>

namespace hashwood {

TraceTable::TraceTable(const TraceHeader& header)
    : slotsPerBucket_(header.slotsPerBucket), countsOthers_(header.keyBits.has_value()),
      isCountGiven_(header.buckets.has_value()),
      listings_{{.buckets = header.buckets.value_or(0)}} {}

void TraceTable::beginLate(Bucket buckets) {
    listings_.back().buckets = buckets;
    beginsLate_ = true;
}

TraceTable::KeyState& TraceTable::keyAt(Labels::Id key) {
    keys_.resize(std::max(keys_.size(), std::size_t{key} + 1));
    return keys_[key];
}

Bucket TraceTable::bucketIn(const TraceLine& line) {
    if (std::exchange(hasBuckets_, line.bucket.has_value()) == !line.bucket.has_value()) {
        throw InputError(R"(either every probe and store has a "bucket", or none has)");
    }
    Bucket& count = listings_.back().buckets;
    const Bucket bucket =
        within(line.bucket, "bucket", 0, (isCountGiven_ ? count : kMostTraceBuckets) - 1)
            .value_or(0);
    count = std::max(count, bucket + 1);
    return bucket;
}

std::optional<std::uint32_t> TraceTable::slotIn(const TraceLine& line) {
    if (!line.bucket) {
        return std::nullopt;
    }
    if (line.slot && !slotsPerBucket_) {
        throw InputError(R"(a "slot" needs "slots" in the first line)");
    }
    return slotsPerBucket_ == 1 && !line.slot
               ? 0
               : within(line.slot, "slot", 0, slotsPerBucket_.value_or(1) - 1);
}

Probe TraceTable::probe(const TraceLine& line, Labels::Id key) {
    Probe probe{.walk = {.bucket = bucketIn(line)}};
    const KeyState& state = keyAt(key);
    const Occupants& bucket = occupantsOf(probe.walk.bucket);
    if (!line.isHit()) {
        probe.walk.steps = static_cast<std::uint32_t>(bucket.size());
        probe.wasEvicted = state.entry != EntryId::None;
        probe.entry = state.isEvicted ? state.entry : EntryId::None;
        return probe;
    }
    probe.verdict = Verdict::Unwanted;
    if (!state.isEvicted) {
        probe.entry = state.entry;
        probe.walk.steps =
            state.place != kUnplaced && state.bucket == probe.walk.bucket ? state.place + 1 : 0;
    }
    // A key may be in two slots of a bucket at once.
    if (const std::optional<std::uint32_t> slot = slotIn(line);
        slotsPerBucket_ && (slot || state.isEvicted)) {
        const auto found = std::ranges::find_if(bucket, [&](const Occupant& each) {
            return each.key == key && each.slot == slot.value_or(each.slot);
        });
        if (found != bucket.end()) {
            probe.entry = found->entry;
            probe.walk.steps = static_cast<std::uint32_t>(found - bucket.begin()) + 1;
        }
    }
    return probe;
}

TraceTable::Sight TraceTable::sightOf(const TraceLine& line, Labels::Id key, const Probe& probe) {
    Sight sight;
    if (!slotsPerBucket_ || areSlotsInDoubt_ ||
        (probe.verdict == Verdict::Miss && !countsOthers_)) {
        return sight;
    }
    const auto slot = probe.verdict == Verdict::Miss ? std::nullopt : slotIn(line);
    for (const Occupant& each : occupantsOf(probe.walk.bucket)) {
        sight.others += each.key == key ? 0 : 1;
        if (each.slot == slot) {
            sight.owner = each.key;
            sight.entry = each.entry;
        }
    }
    return sight;
}

Place TraceTable::placeFor(const TraceLine& line, Labels::Id key, Bucket bucket,
                           Occupants& occupants) {
    std::optional<std::uint32_t> slot = slotIn(line);
    if (line.demotes.value_or(false) && slotsPerBucket_ > 1) {
        // The old second slot's place is the one that is written over.
        for (Occupant& each : occupants) {
            each.slot = each.slot < 2 ? 1 - each.slot : each.slot;
        }
        slot = 0;
    }
    const KeyState& state = keyAt(key);
    if (!slot && !state.isEvicted && state.place != kUnplaced && state.bucket == bucket) {
        return state.place;
    }
    areSlotsInDoubt_ = areSlotsInDoubt_ || (beginsLate_ && !slot);
    const auto count = static_cast<Place>(occupants.size());
    if (const auto taken =
            slot ? std::ranges::find(occupants, *slot, &Occupant::slot) : occupants.end();
        taken != occupants.end()) {
        return static_cast<Place>(taken - occupants.begin());
    }
    if (count >= slotsPerBucket_.value_or(kPlaces)) {
        if (areSlotsInDoubt_) {
            return count - 1;
        }
        throw InputError(
            fmt::format(R"(bucket {} is full, so "slot" has to say which entry goes)", bucket));
    }
    occupants.push_back({slot.value_or(count), key, EntryId::None});
    return count;
}

Store TraceTable::store(const TraceLine& line, Labels::Id key, EntryId entry) {
    Store store{.bucket = bucketIn(line), .entry = entry};
    if (!line.bucket) {
        store.occupant = keyAt(key).place == kUnplaced ? EntryId::None : keyAt(key).entry;
        store.outcome =
            store.occupant == EntryId::None ? StoreOutcome::Inserted : StoreOutcome::Updated;
        keyAt(key) = {.entry = entry, .place = 0};
        return store;
    }
    numbers_.resize(std::max(numbers_.size(), std::size_t{store.bucket} + 1));
    if (numbers_[store.bucket] == 0) {
        numbers_[store.bucket] = static_cast<std::uint32_t>(used_.size());
        used_.emplace_back();
    }
    Occupants& occupants = used_[numbers_[store.bucket]];
    const Place place = placeFor(line, key, store.bucket, occupants);
    const Occupant old = std::exchange(occupants[place], {occupants[place].slot, key, entry});
    store.place = place % kPlaces;
    store.occupant = old.entry;
    if (old.entry != EntryId::None) {
        store.outcome = old.key == key ? StoreOutcome::Updated : StoreOutcome::Evicted;
        keyAt(old.key).isEvicted = keyAt(old.key).isEvicted || keyAt(old.key).entry == old.entry;
    }
    keyAt(key) = {.entry = entry, .bucket = store.bucket, .place = place};
    return store;
}

void TraceTable::list(const TraceLine& line, Labels::Id key, EntryId entry) {
    const Store stored = store(line, key, entry);
    if (stored.outcome != StoreOutcome::Inserted) {
        throw InputError("an earlier entry has the same key or slot");
    }
    listings_.back().placements.push_back({stored.bucket, stored.place, entry});
}

Resize TraceTable::resize(const TraceLine& line) {
    constexpr std::size_t kMostResizes = 100;
    const std::optional<Bucket> count = within(line.buckets, "buckets", 1, kMostTraceBuckets);
    if (!count || !isCountGiven_ || std::exchange(hasBuckets_, true) == false) {
        throw InputError(
            R"(a resize needs "buckets", here and in the first line, and a "bucket" in each store)");
    }
    const std::uint64_t inAll =
        std::accumulate(listings_.begin(), listings_.end(), std::uint64_t{*count},
                        [](std::uint64_t sum, const Listed& each) { return sum + each.buckets; });
    if (listings_.size() > kMostResizes || inAll > 2 * std::uint64_t{kMostTraceBuckets}) {
        throw InputError(
            fmt::format("the limit is {} resizes, and {} buckets in all the table's sizes together",
                        kMostResizes, withCommas(2 * std::uint64_t{kMostTraceBuckets})));
    }
    numbers_.clear();
    used_.resize(1);
    for (KeyState& state : keys_) {
        state.place = kUnplaced;
    }
    const Bucket before = listings_.back().buckets;
    listings_.push_back({.buckets = *count});
    return {.from = before, .to = *count};
}

TableSettings TraceTable::settings() const {
    if (!hasBuckets_.value_or(false)) {
        return {.kind = TableKind::None};
    }
    return {.kind = slotsPerBucket_ ? TableKind::Cache : TableKind::Chaining,
            .buckets = listings_.front().buckets};
}

std::vector<Listed> TraceTable::listings() const {
    std::vector<Listed> all = hasBuckets_.value_or(false) ? listings_ : std::vector<Listed>();
    for (Listed& listed : all) {
        std::ranges::sort(listed.placements, {}, [](const Listed::Placement& placement) {
            return std::pair(placement.bucket, placement.place);
        });
    }
    return all;
}

} // namespace hashwood
