#pragma once

#include "core/trace/gap.h"
#include "core/trace/table_history.h"

#include "core/base/zeroed_array.h"
#include <algorithm>
#include <deque>

namespace hashwood {

/// Whose entry a probe found.
enum class HitKind : std::uint8_t {
    None,
    Transposition, ///< The same position, reached by another order of moves.
    Revisit,       ///< The same path, searched before.
    EarlierSearch, ///< The same position, stored before this search began.
    Older, ///< The same position, stored before a recording that has no origins: any of those.
    False, ///< Another position with the same signature.
};

/// Nodes are kept in preorder, so a subtree is a range of ids, and what a node was at any moment
/// follows from comparing that moment with its events.
struct Node {
    NodeId parent = kNoNode;
    /// The first node after its subtree, once it has been left.
    NodeId end = kNoNode;
    EventIndex enter = kNever;
    EventIndex probe = kNever;
    EventIndex cutoff = kNever;
    EventIndex store = kNever;
    EventIndex leave = kNever;
    std::uint16_t ply = 0;
    HitKind hit = HitKind::None;

    /// The event at which it has the most to say: its probe, if it has made one.
    EventIndex arrival() const { return probe == kNever ? enter : probe; }
};

struct StoredEntry : EntryRecord {
    /// None for an entry of the starting table, or of a trace without a tree.
    NodeId storedBy = kNoNode;
    EventIndex storedAt = kNever;
    /// The Store that wrote over it, or its Remove.
    EventIndex goneAt = kNever;
    /// Its latest hit, as a place among the Hit marks, counted from 1.
    std::uint32_t lastHit = 0;

    /// It was in the table before the recording began.
    bool isOlder() const { return storedAt == kNever; }
};

/// The running totals at a moment. Those of a table are the main table's.
struct Tally {
    NodeId nodes = 0;
    /// The deepest node that has been entered and not left.
    NodeId open = kNoNode;
    std::uint64_t entries = 0;
    /// Those of them that were stored since the recording began.
    std::uint64_t newEntries = 0;
    /// Stores that the replacement policy turned away.
    std::uint64_t rejections = 0;
    Bucket buckets = 0;
    std::uint32_t slotsPerBucket = 1;
    TableCounts counts;
    TechniqueCounts techniques;

    double loadFactor() const {
        return TableSize{.buckets = buckets, .entries = entries, .slotsPerBucket = slotsPerBucket}
            .loadFactor();
    }

    bool operator==(const Tally&) const = default;
};

/// By Skip::Reason.
using SkippedMoves = std::array<unsigned, 3>;

/// Events that a user may want to find or count.
enum class Mark : std::uint8_t {
    Hit,           ///< Any probe that found its key.
    Transposition, ///< A hit that is not a mere revisit or a false hit.
    Eviction,
    Resize,
    Cutoff,
    Instability, ///< The Leave of a search that contradicts the bound from the one before it.
};

using Counted = std::variant<Mark, ProbeClass>;

/// The events of one kind, in order.
class MarkList {
public:
    void add(EventIndex event) { events_.append(event); }
    std::size_t size() const { return events_.size(); }
    EventIndex operator[](std::size_t index) const { return events_[index]; }

    std::size_t countBefore(EventIndex moment) const {
        return events_.partitionPoint([&](EventIndex event) { return event < moment; });
    }
    std::size_t countBetween(EventIndex from, EventIndex to) const {
        return to <= from ? 0 : countBefore(to) - countBefore(from);
    }
    /// The first that has not happened at `moment`, or kNever.
    EventIndex nextFrom(EventIndex moment) const {
        const std::size_t index = countBefore(moment);
        return index < size() ? events_[index] : kNever;
    }
    /// The last that has happened at `moment`, or kNever.
    EventIndex lastBefore(EventIndex moment) const {
        const std::size_t count = countBefore(moment);
        return count > 0 ? events_[count - 1] : kNever;
    }

private:
    GrowingArray<EventIndex> events_;
};

/// The end of a section that a replay has in outline.
struct Seam {
    EventIndex moment = 0;
    Tally tally;
    SharedSection section;
};

/// The part that a replay has in full: all of it, unless it has gaps.
struct PageSpan {
    EventIndex first = 0;
    EventIndex end = 0;
    NodeId firstNode = 0;
    NodeId endNode = 0;
};

/// A trace with an index over it. It only ever grows, and answers questions about any moment. Of a
/// long search it has one page in full, and the sections before and after that in outline. Its ids
/// and moments count only what it has.
class Replay {
public:
    /// The events between two tallies that are kept.
    static constexpr EventIndex kTallyInterval = 512;

    Replay() = default;
    Replay(Replay&&) = default;
    Replay& operator=(Replay&&) = default;

    void append(Chunk chunk);
    /// No chunk may follow a section that has followed one.
    void append(const SharedSection& section);

    /// The last moment.
    EventIndex length() const { return static_cast<EventIndex>(events_.size()); }
    const Event& event(EventIndex index) const { return events_[index]; }
    /// The event, if it has happened at `moment`. `index` is kNever or an event of that type.
    template <class Kind> const Kind* happened(EventIndex index, EventIndex moment = kNever) const {
        return index < moment ? &std::get<Kind>(events_[index]) : nullptr;
    }
    Tally tallyAt(EventIndex moment) const;
    /// Without those in the gaps.
    const MarkList& marks(Counted kind) const {
        return kind.index() == 0 ? marks_[static_cast<std::size_t>(std::get<Mark>(kind))]
                                 : probes_[static_cast<std::size_t>(std::get<ProbeClass>(kind))];
    }
    bool hasAny(Counted kind) const;
    /// With the probes in the gaps.
    std::uint64_t countBefore(Counted kind, EventIndex moment) const;
    /// The same, in the nodes from `first` up to but not including `end`.
    std::uint64_t countAmong(Counted kind, NodeId first, NodeId end,
                             EventIndex moment = kNever) const;
    /// The next mark; or, if a gap has one sooner, the event with which that begins. Else kNever.
    EventIndex nextFrom(Counted kind, EventIndex moment) const;
    /// The first probe or store that ends in a bucket and has not happened at `moment`, or kNever.
    EventIndex nextUseOf(Bucket bucket, EventIndex moment) const;
    /// The same for the events that add to one of a technique's counters.
    EventIndex nextUseOf(Technique technique, std::size_t counter, EventIndex moment) const;

    NodeId nodeCount() const { return static_cast<NodeId>(nodes_.size()); }
    const Node& node(NodeId id) const { return nodes_[id]; }
    const Enter& entering(NodeId id) const { return std::get<Enter>(events_[nodes_[id].enter]); }
    /// The nodes from `first` up to but not including `end` that have a fingerprint, in order.
    std::vector<NodeId> nodesWith(Fingerprint fingerprint, NodeId first, NodeId end) const;
    int deepestPly() const { return deepestPly_; }
    /// One for each pass.
    const std::vector<NodeId>& roots() const { return roots_; }
    NodeId endOf(NodeId id) const { return std::min(nodes_[id].end, nodeCount()); }
    bool contains(NodeId ancestor, NodeId id) const {
        return id >= ancestor && id < endOf(ancestor);
    }
    std::vector<NodeId> childrenOf(NodeId id) const;
    /// From its root down to the node itself.
    std::vector<NodeId> pathTo(NodeId id) const;
    std::vector<NodeId> openAt(EventIndex moment) const { return pathTo(tallyAt(moment).open); }
    std::vector<Move> movesTo(NodeId id) const;
    NodeId rootOf(NodeId id) const { return *std::prev(std::ranges::upper_bound(roots_, id)); }
    /// The node that an event happened in, or kNoNode.
    NodeId nodeOf(EventIndex index) const;
    /// What a node has returned by `moment`. Null if it was stopped, or is still open.
    const Leave* resultOf(NodeId id, EventIndex moment = kNever) const {
        const auto* const leave = happened<Leave>(nodes_[id].leave, moment);
        return leave == nullptr || leave->source == Source::Stopped ? nullptr : leave;
    }
    /// The child that gave a node its value, or kNoNode.
    NodeId bestChildOf(NodeId id) const;
    /// The moves that a node has passed over by `moment`.
    SkippedMoves skipsOf(NodeId id, EventIndex moment) const;
    /// The search of the same position that this node repeats, or kNoNode.
    NodeId earlierSearchOf(NodeId id) const;
    /// A node's window at a moment: its alpha rises as its children report.
    Window windowAt(NodeId id, EventIndex moment) const;

    const StoredEntry& entry(EntryId id) const { return entries_[static_cast<std::size_t>(id)]; }
    std::size_t entryCount() const { return entries_.size(); }
    /// The probes before `moment` that found an entry, in order.
    std::vector<EventIndex> hitsOn(EntryId id, EventIndex moment) const;
    const TableHistory& table(TableId id = TableId::Main) const {
        return tables_.at(static_cast<std::size_t>(id));
    }

    /// All zeros if the recording begins with the search.
    const Prelude& prelude() const { return prelude_; }
    /// The nodes of the whole search that come before one of the replay's, or before its end.
    std::uint64_t searchedWith(NodeId nodes) const {
        return prelude_.nodes - prelude_.openNodes + nodes +
               (hasGaps() ? omittedAmong(nodes).nodes : 0);
    }
    std::uint64_t searchedNodes() const { return searchedWith(nodeCount()); }
    /// The nodes of a subtree, its gaps included, when `entered` of the replay's have been.
    std::uint64_t workOf(NodeId id, NodeId entered = kNoNode) const {
        return searchedWith(std::min(endOf(id), entered)) - searchedWith(id);
    }
    /// The node after the search's first `nodes`, or the one whose gap has it. 0 if there is none.
    NodeId nodeAfter(std::uint64_t nodes) const;
    NodeId enteredBefore(EventIndex moment) const;

    bool hasGaps() const { return !seams_.empty(); }
    const PageSpan& page() const { return page_; }
    /// Whether some of the search comes before what is recorded in full.
    bool beginsLate() const { return prelude_.nodes > 0 || page_.first > 0; }
    /// It is entered in the outline, and so lacks its probe.
    bool isOutlined(NodeId id) const { return id < page_.firstNode || id >= page_.endNode; }
    /// Whether the nodes below it are left out.
    bool hasGapBelow(NodeId id) const {
        return hasGaps() && searchedWith(id + 1) > searchedWith(id) + 1;
    }
    /// The table of such a moment is known only by a pulse.
    bool isOutlineAt(EventIndex moment) const {
        return hasGaps() && (moment < page_.first || moment > page_.end || page_.end == 0);
    }
    /// If not, it has only those that its page has stored up to then.
    bool countsAllEntriesAt(EventIndex moment) const {
        return !hasGaps() || seams_.front().section->end.countsEntries ||
               (page_.first == 0 && !isOutlineAt(moment));
    }
    const std::vector<Seam>& seams() const { return seams_; }
    /// In the outline, that of the nearest seam; at the end of a recording that is cut short, the
    /// last.
    std::optional<Pulse> pulseAt(EventIndex moment) const;
    /// Of the whole search. Empty unless its outline has them.
    std::span<const DepthCounts> countsByDepth() const {
        return latest_ ? latest_->byDepth : std::span<const DepthCounts>();
    }
    void setCountsByDepth(SharedSection latest) { latest_ = std::move(latest); }
    /// Of an entry that is older than a page. None where that is not known.
    std::optional<Origin> originOf(EntryId id) const {
        const auto index = static_cast<std::size_t>(id);
        return index < origins_.size() ? std::optional(origins_[index]) : std::nullopt;
    }

    /// Whether the start of a node lies before the recording, and with it some of its children.
    bool beganEarlier(NodeId id) const { return id < prelude_.openNodes; }
    /// News from beyond the end of the recording, oldest first. Only the last keeps its occupancy.
    const std::vector<Pulse>& pulses() const { return pulses_; }
    bool isCutShort() const { return !pulses_.empty(); }

private:
    void appendEvents(std::span<const Event> events);
    /// The last that is not after a moment, or null.
    const Seam* seamAt(EventIndex moment) const;
    /// The sum of the gaps of the first so many nodes.
    Omission<std::uint64_t> omittedAmong(NodeId nodes) const;
    void addLayout(TableLayout added);
    void addPulse(Pulse pulse);
    void index(const Enter& enter);
    void index(const Leave& leave);
    void index(const Cutoff& cutoff);
    void index(const Probe& probe);
    void index(const Store& store);
    void index(const Remove& remove);
    void index(const Resize& resize);
    void index(const Shift& shift);
    void index(const Detail& /*detail*/) {}
    void index(const Skip& /*skip*/) {}
    void count(const Event& event, Tally& tally) const;
    void countStore(const Store& store, Tally& tally) const;
    StoredEntry& entryToIndex(EntryId id) { return entries_[static_cast<std::size_t>(id)]; }
    void mark(Mark kind) { marks_[static_cast<std::size_t>(kind)].add(length()); }
    bool contradicts(NodeId earlier, const Leave& leave) const;
    HitKind classify(const Probe& probe) const;
    PathHash pathHashOf(NodeId id) const;
    bool haveSamePath(NodeId one, NodeId other) const;
    TableHistory& historyOf(TableId id) { return tables_.at(static_cast<std::size_t>(id)); }

    GrowingArray<Event> events_;
    GrowingArray<Node> nodes_;
    GrowingArray<StoredEntry> entries_;
    /// Those before it are the starting table's.
    EntryId firstNewEntry_ = EntryId::None;
    std::vector<NodeId> roots_;
    int deepestPly_ = 0;
    /// A chain table of the nodes, by fingerprint, newest first. Links count from 1.
    ZeroedArray<NodeId> latestAlike_{std::size_t{1} << 18};
    GrowingArray<NodeId> earlierAlike_;
    std::array<MarkList, 6> marks_;
    std::array<MarkList, kProbeClasses> probes_;
    /// For each Hit mark, the one before it on the same entry, as in StoredEntry::lastHit.
    GrowingArray<std::uint32_t> earlierHits_;
    /// A deque, because a TableState points into it.
    std::deque<TableHistory> tables_{2};
    std::deque<std::shared_ptr<const Layout>> awaitingResize_;
    std::deque<EntryId> awaitingStore_;
    GrowingArray<Tally> tallies_;
    Tally tally_;
    Prelude prelude_;
    std::vector<Pulse> pulses_;
    std::vector<Origin> origins_;
    PageSpan page_;
    std::vector<Seam> seams_;
    /// For each node of the outline: the sum of the gaps up to its own.
    GrowingArray<Omission<std::uint64_t>> omitted_;
    SharedSection latest_;
};

} // namespace hashwood
