#include "core/trace/table_state.h"

#include <algorithm>

namespace hashwood {

void TableState::seek(EventIndex moment) {
    if (history_->epochs.empty()) {
        return;
    }
    const Epoch& epoch =
        *std::prev(std::ranges::upper_bound(history_->epochs, moment, {}, &Epoch::start));
    const std::size_t wanted = history_->changes.partitionPoint([&](const Change& each) {
        return each.event < moment;
    }) - epoch.firstChange;
    const bool startIsNearer = 2 * wanted < earlier_.size();
    if (epoch.layout.get() != layout_ || startIsNearer) {
        enter(epoch);
    }
    while (earlier_.size() < wanted) {
        redo();
    }
    while (earlier_.size() > wanted) {
        undo();
    }
}

void TableState::enter(const Epoch& epoch) {
    layout_ = epoch.layout.get();
    firstChange_ = epoch.firstChange;
    census_ = layout_->census();
    buckets_ = ZeroedArray<BucketState>(layout_->buckets());
    earlier_ = {};
}

void TableState::redo() {
    const auto number = static_cast<ChangeNumber>(earlier_.size() + 1);
    const Change& next = change(number);
    BucketState& bucket = buckets_[next.bucket];
    earlier_.append(std::exchange(bucket.latest, number));
    if (next.adds) {
        ++bucket.added;
        census_.recount(next.bucket, next.place, next.place + 1);
    }
}

void TableState::undo() {
    const Change& last = change(earlier_.size());
    BucketState& bucket = buckets_[last.bucket];
    bucket.latest = earlier_.back();
    earlier_.removeLast();
    if (last.adds) {
        --bucket.added;
        census_.recount(last.bucket, last.place + 1, last.place);
    }
}

std::vector<EntryId> TableState::entriesIn(Bucket bucket, std::uint32_t most) const {
    std::vector<EntryId> entries(std::min(lengthOf(bucket), most), EntryId::None);
    std::size_t unknown = entries.size();
    // The newest write to a place is the one that stands.
    for (ChangeNumber number = buckets_[bucket].latest; number != 0 && unknown > 0;
         number = earlier_[number - 1]) {
        const Change& write = change(number);
        if (write.place < entries.size() && entries[write.place] == EntryId::None) {
            entries[write.place] = write.entry;
            --unknown;
        }
    }
    for (std::size_t place = 0; place < entries.size(); ++place) {
        if (entries[place] == EntryId::None) {
            entries[place] = layout_->entriesIn(bucket)[place];
        }
    }
    return entries;
}

std::uint64_t TableState::countBetween(Bucket first, Bucket last) const {
    std::uint64_t count = 0;
    for (Bucket bucket = first; bucket < last;) {
        if (bucket % Census::kGroupSize == 0 && last - bucket >= Census::kGroupSize) {
            count += census_.entriesInGroup(bucket / Census::kGroupSize);
            bucket += Census::kGroupSize;
        } else {
            count += lengthOf(bucket++);
        }
    }
    return count;
}

} // namespace hashwood
