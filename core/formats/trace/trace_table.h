#pragma once

#include "core/formats/trace/labels.h"
#include "core/formats/trace/trace_header.h"
#include "core/trace/chunk.h"
#include <vector>

namespace hashwood {

/// Where each entry of another engine's table was when the trace began, or after a resize.
struct Listed {
    struct Placement {
        Bucket bucket;
        Place place;
        EntryId entry;
    };

    Bucket buckets = 0;
    std::vector<Placement> placements = {};
};

/// Follows another engine's table, as far as its trace tells, and turns its lines into our events.
/// Its functions throw InputError.
class TraceTable {
public:
    explicit TraceTable(const TraceHeader& header);

    /// What the trace has put where a probe looks.
    struct Sight {
        /// The entries of other keys in its bucket.
        std::size_t others = 0;
        /// Whose entry is in the slot that it names.
        std::optional<Labels::Id> owner = std::nullopt;
        EntryId entry = EntryId::None;
    };

    /// Before any line: they come from the middle of a search, whose table has so many buckets.
    void beginLate(Bucket buckets);
    /// A hit has no entry if the trace has not told of one.
    Probe probe(const TraceLine& line, Labels::Id key);
    Sight sightOf(const TraceLine& line, Labels::Id key, const Probe& probe);
    /// Takes note of such an entry. Its place is not known.
    void adopt(Labels::Id key, EntryId entry) { keyAt(key) = {.entry = entry}; }
    Store store(const TraceLine& line, Labels::Id key, EntryId entry);
    /// Empties the buckets. `list` puts the entries back.
    Resize resize(const TraceLine& line);
    void list(const TraceLine& line, Labels::Id key, EntryId entry);
    /// The latest entry of a key, even if it has left the table.
    EntryId lastOf(Labels::Id key) { return keyAt(key).entry; }

    /// TableKind::None if no line has named a bucket.
    TableSettings settings() const;
    /// The first is the starting table's.
    std::vector<Listed> listings() const;

private:
    static constexpr Place kUnplaced = kPlaces;

    struct KeyState {
        EntryId entry = EntryId::None;
        Bucket bucket = 0;
        Place place = kUnplaced;
        bool isEvicted = false;
    };
    /// The engine may fill its slots in any order. Our places are in the order of their first use.
    struct Occupant {
        std::uint32_t slot;
        Labels::Id key;
        EntryId entry;
    };
    using Occupants = std::vector<Occupant>;

    KeyState& keyAt(Labels::Id key);
    const Occupants& occupantsOf(Bucket bucket) const {
        return used_[bucket < numbers_.size() ? numbers_[bucket] : 0];
    }
    Bucket bucketIn(const TraceLine& line);
    std::optional<std::uint32_t> slotIn(const TraceLine& line);
    Place placeFor(const TraceLine& line, Labels::Id key, Bucket bucket, Occupants& occupants);

    std::optional<std::uint32_t> slotsPerBucket_;
    /// Only the rate of false hits needs to know what a miss has looked at.
    bool countsOthers_;
    /// Unknown until the first line that could name one.
    std::optional<bool> hasBuckets_;
    bool isCountGiven_;
    bool beginsLate_ = false;
    /// A store has named no slot, in a bucket that may hold entries from before the first line.
    bool areSlotsInDoubt_ = false;

    std::vector<KeyState> keys_;
    /// By bucket: its place in `used_`, where the first stays empty.
    std::vector<std::uint32_t> numbers_;
    std::vector<Occupants> used_{1};
    std::vector<Listed> listings_;
};

} // namespace hashwood
