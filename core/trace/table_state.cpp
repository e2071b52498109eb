#include "core/trace/table_state.h"
#include "core/platform/prefetch.h"

#include <algorithm>
#include <unordered_map>

namespace hashwood {

void TableState::seek(EventIndex moment) {
    if (history_->epochs.empty()) {
        return;
    }
    const Epoch& epoch = history_->epochAt(moment);
    moved_ = history_->arraysAt(moment).moved;
    const std::size_t wanted = history_->changes.partitionPoint([&](const Change& each) {
        return each.event < moment;
    }) - epoch.firstChange;
    const bool startIsNearer = 2 * wanted < earlier_.size();
    if (epoch.layout.get() != layout_ || startIsNearer) {
        enter(epoch);
    }
    // The buckets are far apart in memory, but it is known which come next.
    constexpr std::size_t kAhead = 24;
    while (earlier_.size() < wanted) {
        prefetchMemory(&buckets_[change(std::min(earlier_.size() + kAhead, wanted)).bucket]);
        redo();
    }
    while (earlier_.size() > wanted) {
        prefetchMemory(&buckets_[change(std::max(earlier_.size(), kAhead + 1) - kAhead).bucket]);
        undo();
    }
}

void TableState::enter(const Epoch& epoch) {
    layout_ = epoch.layout.get();
    firstChange_ = epoch.firstChange;
    census_ = layout_->census();
    buckets_ = ZeroedArray<BucketState>(census_.size().buckets);
    earlier_ = {};
    tombstones_ = 0;
}

void TableState::redo() {
    const auto number = static_cast<ChangeNumber>(earlier_.size() + 1);
    const Change& next = change(number);
    if (next.kind != Change::Kind::Overwrite) {
        count(next, next.kind == Change::Kind::Add);
    }
    earlier_.append(buckets_[next.bucket].latest);
    setLatest(next.bucket, number);
}

void TableState::undo() {
    const Change& last = change(earlier_.size());
    setLatest(last.bucket, earlier_.back());
    earlier_.removeLast();
    if (last.kind != Change::Kind::Overwrite) {
        count(last, last.removes());
    }
}

void TableState::setLatest(Bucket bucket, ChangeNumber number) {
    tombstones_ -= hasTombstone(bucket) ? 1U : 0U;
    buckets_[bucket].latest = number;
    tombstones_ += hasTombstone(bucket) ? 1U : 0U;
}

// The bucket's latest change is the one before this.
void TableState::count(const Change& change, bool adds) {
    const Place place = change.removes() && shape() == TableShape::Probing
                            ? distanceIn(change.bucket)
                            : change.place;
    if (adds) {
        ++buckets_[change.bucket].added;
        census_.add(change.bucket, place, lengthOf(change.bucket));
    } else {
        --buckets_[change.bucket].added;
        census_.remove(change.bucket, place, lengthOf(change.bucket));
    }
}

TableSize TableState::size() const {
    TableSize size = census_.size();
    size.moved = moved_;
    return size;
}

template <class Visit> void TableState::forEachChange(Bucket bucket, Visit visit) const {
    ChangeNumber number = buckets_[bucket].latest;
    while (number != 0 && visit(change(number))) {
        number = earlier_[number - 1];
    }
}

bool TableState::hasTombstone(Bucket bucket) const {
    const ChangeNumber latest = buckets_[bucket].latest;
    return shape() == TableShape::Probing && latest != 0 &&
           change(latest).kind == Change::Kind::Bury;
}

Place TableState::distanceIn(Bucket slot) const {
    std::optional<Place> place;
    forEachChange(slot, [&](const Change& each) {
        place = each.kind == Change::Kind::Add ? std::optional(each.place) : std::nullopt;
        return !place;
    });
    return place ? *place : layout_->placeIn(slot);
}

EntryId TableState::formerEntryIn(Bucket slot) const {
    EntryId former = EntryId::None;
    bool isRemoved = false;
    forEachChange(slot, [&](const Change& each) {
        former = isRemoved ? each.entry : former;
        isRemoved = each.removes();
        return former == EntryId::None;
    });
    return isRemoved && former == EntryId::None ? layout_->entriesIn(slot).front() : former;
}

std::vector<TableState::Item> TableState::entryArray() const {
    std::vector<Item> items;
    std::unordered_map<Bucket, std::size_t> numbers;
    const auto append = [&](EntryId entry, Bucket slot) {
        numbers[slot] = items.size();
        items.push_back({entry, slot});
    };
    for (const Bucket slot : layout_->order()) {
        append(layout_->entriesIn(slot).front(), slot);
    }
    for (std::size_t number = 1; number <= earlier_.size(); ++number) {
        if (const Change& each = change(number); each.kind == Change::Kind::Add) {
            append(each.entry, each.bucket);
        } else {
            items[numbers.at(each.bucket)].entry = each.removes() ? EntryId::None : each.entry;
        }
    }
    return items;
}

// A removal or a new head shifts the places behind it, so such a chain has to be rebuilt from its
// beginning.
std::vector<EntryId> TableState::replayChain(Bucket bucket) const {
    std::vector<const Change*> changes;
    forEachChange(bucket, [&](const Change& each) {
        changes.push_back(&each);
        return true;
    });
    std::vector<EntryId> chain(layout_->entriesIn(bucket).begin(),
                               layout_->entriesIn(bucket).end());
    for (; !changes.empty(); changes.pop_back()) {
        const Change& next = *changes.back();
        switch (next.kind) {
        case Change::Kind::Add: chain.insert(chain.begin() + next.place, next.entry); break;
        case Change::Kind::Overwrite: chain[next.place] = next.entry; break;
        default: chain.erase(chain.begin() + next.place); break;
        }
    }
    return chain;
}

std::vector<EntryId> TableState::entriesIn(Bucket bucket, std::uint32_t most) const {
    const std::size_t wanted = std::min(lengthOf(bucket), most);
    if (wanted == 0) {
        return {};
    }

    // The newest write to a place is the one that stands.
    std::vector<EntryId> entries(wanted, EntryId::None);
    std::size_t unknown = wanted;
    std::uint32_t length = lengthOf(bucket);
    bool hasShifted = false;
    forEachChange(bucket, [&](const Change& write) {
        hasShifted =
            shape() == TableShape::Chains &&
            (write.removes() || (write.kind == Change::Kind::Add && write.place != --length));
        const Place place = shape() == TableShape::Probing ? 0 : write.place;
        if (place < wanted && entries[place] == EntryId::None) {
            entries[place] = write.entry;
            --unknown;
        }
        return unknown > 0 && !hasShifted;
    });
    if (hasShifted) {
        entries = replayChain(bucket);
        entries.resize(wanted);
    }
    for (std::size_t place = 0; place < wanted; ++place) {
        if (entries[place] == EntryId::None) {
            entries[place] = layout_->entriesIn(bucket)[place];
        }
    }
    return entries;
}

std::optional<Place> TableState::placeOf(Bucket bucket, EntryId entry) const {
    const std::vector<EntryId> entries = entriesIn(bucket);
    const auto found = std::ranges::find(entries, entry);
    return found == entries.end() ? std::nullopt
                                  : std::optional(static_cast<Place>(found - entries.begin()));
}

std::vector<Change> TableState::writesTo(Bucket bucket, std::size_t most) const {
    std::vector<Change> writes;
    forEachChange(bucket, [&](const Change& write) {
        writes.push_back(write);
        return writes.size() < most;
    });
    return writes;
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
