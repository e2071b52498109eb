#pragma once

#include "core/formats/trace/imported_trace.h"
#include "core/formats/trace/line_kind.h"
#include "core/formats/trace/search_checks.h"
#include "core/formats/trace/table_checks.h"
#include "core/formats/trace/thread_signs.h"
#include "core/formats/trace/trace_draft.h"

namespace hashwood {

/// Turns the lines of one search into events. Its functions throw InputError.
class TraceImporter {
public:
    TraceImporter(TraceHeader header, std::uint32_t firstLine);
    TraceImporter(const TraceImporter&) = delete;
    TraceImporter& operator=(const TraceImporter&) = delete;
    ~TraceImporter() = default;

    /// It comes after a search that has left so many nodes open, and whose entries may still be in
    /// the table.
    void follow(std::size_t openNodes);
    void take(LineKind kind, const TraceLine& line, std::uint32_t number);
    ThreadSigns& threadSigns() { return threadSigns_; }

    // A long search comes as sections in outline, with at most one page in full among them.
    /// Its lines are not checked, and tell nothing of the table.
    void beginSection(const Section& totals);
    /// The open node's children are left out here.
    void takeGap() { ++open_.back().children; }
    void beginPage();
    /// Before the first line. The other has had an earlier page of the same search.
    void addToChecksOf(const TraceImporter& earlier);

    std::size_t nodes() const { return trace_.nodes.size(); }
    std::size_t openNodes() const { return open_.size(); }

    TracedSearch soFar() const { return completed(trace_, draft_); }
    /// The same without a copy. Nothing more can be taken.
    TracedSearch finish() { return completed(std::move(trace_), std::move(draft_)); }

private:
    void handle(LineKind kind, const TraceLine& line);

    // The tree, in trace_importer.cpp.
    void enter(const TraceLine& line);
    void placeRoot(OpenNode& node, const TraceLine& line);
    bool beginsAgain(const TraceLine& line) const;
    /// Ends all open nodes as stopped, since the search has left them without saying so.
    void unwind();
    /// The open node has turned out to be a new root.
    void uproot();
    void open(OpenNode node, const Enter& enter, const ImportedTrace::NodeFacts& facts);
    void leave(const TraceLine& line);
    Move bestMoveOf(const OpenNode& node, const TraceLine& line, std::optional<double> score);
    void cutoff(const TraceLine& line);
    void prune(const TraceLine& line);
    void note(const TraceLine& line);
    /// The evaluation and the free fields, which any line of a node may have.
    void addRemarks(const TraceLine& line);
    void addField(std::string_view name, std::string_view text);
    /// None if the text names none.
    Move moveIn(const ExactKey& position, TraceLine::Text text);

    // The table, in trace_importer_table.cpp.
    void probe(const TraceLine& line);
    void hit(OpenNode& node, const TraceLine& line, Probe& probe);
    void store(const TraceLine& line);
    void list(const TraceLine& line);
    void resize(const TraceLine& line) { draft_.chunk.events.emplace_back(table_.resize(line)); }
    Labels::Id keyIn(const TraceLine& line);
    /// The same, for a line that is about the open node. It may make that a root.
    Labels::Id useKey(const TraceLine& line, bool stores);
    Move storedMoveIn(const OpenNode& node, const TraceLine& line);
    EntryId addEntry(const ExactKey& position, const WrittenEntry& entry, Move move);

    TraceSpot spot() const { return {line_, static_cast<EventIndex>(draft_.chunk.events.size())}; }
    TracedSearch completed(ImportedTrace trace, TraceDraft draft) const;

    ImportedTrace trace_;
    TraceDraft draft_;
    TraceTable table_;
    CheckBook book_;
    TableChecks tableChecks_;
    SearchChecks searchChecks_;
    ThreadSigns threadSigns_;
    std::vector<OpenNode> open_;
    /// With two bounds an entry: by entry, its key's latest one with the other bound.
    std::unordered_map<EntryId, EntryId> otherBounds_;
    std::size_t roots_ = 0;
    std::optional<ExactKey> root_;
    std::uint32_t line_ = 0;
    bool isInOutline_ = false;
    /// Its page is not the first, so that the table has entries that it does not know.
    bool beginsLate_ = false;
    /// Entries may be listed at the start and after a resize.
    bool isListing_ = true;
    /// Every hit so far was on an entry that the trace had told of.
    bool isColdSoFar_ = true;
    /// Nodes that were taken for abandoned. If their leaves come after all, they were a thread's.
    std::size_t abandoned_ = 0;
    std::uint32_t firstUnwinding_ = 0;
};

} // namespace hashwood
