#pragma once

#include "core/model/key_subject.h"
#include "core/model/pager.h"
#include "core/model/search_subject.h"
#include "core/model/textbook_subject.h"
#include "core/model/trace_subject.h"

namespace hashwood {

using Subject = std::variant<SearchSubject, TraceSubject, KeySubject, TextbookSubject>;

/// A replay, with the subject that says what its events are about.
class Recording {
public:
    explicit Recording(Subject about, Replay events = {});
    /// Takes its replay away.
    explicit Recording(const SavedSearch& saved);

    Subject subject;
    Replay replay;
    /// For a replay that has gaps. It may be null.
    std::shared_ptr<Pager> pager;
    /// More events are on their way.
    bool isGrowing = false;

    /// Starts the replay with an empty table, for a source that does not.
    void addEmptyTable();

    const SubjectTraits& traits() const { return traits_; }
    const TableSettings& tableSettings() const { return traits_.table; }
    /// Whether some of the work lies outside the recording, or in its gaps.
    bool isPartial() const {
        return replay.isCutShort() || replay.beginsLate() || replay.hasGaps();
    }

    /// Null unless it is another engine's search.
    const ImportedTrace* importedTrace() const {
        const auto* const traced = std::get_if<TraceSubject>(&subject);
        return traced == nullptr ? nullptr : &traced->trace;
    }

    // The subject's answers. See SubjectDefaults.
    ExactKey positionOf(NodeId node) const;
    ExactKey filed(const ExactKey& position) const;
    std::optional<KeyHashes> hashesOf(const ExactKey& key) const;
    Side sideToMove(const ExactKey& position) const;
    std::string nameOf(const ExactKey& position, Move move) const;
    std::optional<Depth> depthOf(NodeId node) const;
    std::string noteOn(NodeId node) const;
    double worthOf(Score score) const;
    std::string worthText(Score score) const;
    bool endsInSummary() const;
    const SearchResult* resultBefore() const;

    /// The key that an event is about.
    ExactKey keyAt(EventIndex event) const;
    /// Where the table begins to look for a key.
    struct Address {
        /// The hash, for an array of so many buckets.
        std::uint64_t hash = 0;
        Bucket buckets = 1;
        Bucket home = 0;
    };

    // These give nothing if the hash is not known, or is a formula that fails.
    std::optional<Address> addressOf(const ExactKey& key, const TableSize& size) const;
    std::optional<Bucket> bucketOf(const ExactKey& key, const TableSize& size) const;
    /// The first `most` buckets that the table tries for a key, from the table's own code.
    std::vector<Bucket> routeOf(const ExactKey& key, const TableSize& size, std::size_t most) const;

    /// The move that leads to a node. Empty for a root.
    std::string moveTo(NodeId node) const;
    /// The same as the command line writes it, such as e2e4.
    std::string codeTo(NodeId node) const;
    /// A score as the engine itself has it. The open end of a window is infinite.
    double rawOf(Score score) const;
    /// The nodes from `first` up to but not including `end` that are filed under `key`, in order.
    std::vector<NodeId> nodesWith(const ExactKey& key, NodeId first, NodeId end) const;
    /// The entry that a node's probe found, if that has happened at `moment`.
    EntryId entryHitBy(NodeId node, EventIndex moment = kNever) const;
    /// The nodes that were searched to make an entry, less its own.
    std::uint64_t workBehind(EntryId entry) const;
    /// The entry whose store pushed this one out, or None.
    EntryId evictorOf(EntryId entry) const;

private:
    SubjectTraits traits_;
};

/// For a study. It shares the replay. None unless it is a search that has ended.
std::optional<SavedSearch> savedSearchOf(const std::shared_ptr<Recording>& recording);

} // namespace hashwood
