#pragma once

#include "core/formats/trace/imported_trace.h"
#include "core/formats/trace/trace_checker.h"

namespace hashwood {

/// Turns the lines of a trace into events. Its functions throw InputError.
class TraceImporter {
public:
    /// `trace` has its header, and gets the rest.
    explicit TraceImporter(ImportedTrace& trace);

    /// False if the line's event is not one of this version's.
    bool take(const TraceLine& line, std::uint32_t number);
    std::size_t openNodes() const { return open_.size(); }
    void finish(Replay& replay);

private:
    void enter(const TraceLine& line);
    /// Gives a node its position, side and move. True if the move is a pass.
    bool place(OpenNode& node, const TraceLine& line);
    void leave(const TraceLine& line);
    void probe(const TraceLine& line);
    void store(const TraceLine& line);
    void list(const TraceLine& line);
    OpenNode& current(const TraceLine& line);
    Labels::Id keyIn(const TraceLine& line);
    /// The same, for a line that is about the open node.
    Labels::Id useKey(OpenNode& node, const TraceLine& line);
    Move moveIn(const OpenNode& node, const TraceLine& line);
    EntryId addEntry(const ExactKey& position, const WrittenEntry& entry, Move move);
    bool turnsFor(Side side) const;
    TraceSpot spot() const { return {line_, static_cast<EventIndex>(chunk_.events.size())}; }
    void codeScores();

    ImportedTrace& trace_;
    TraceTable table_;
    TraceChecker checker_;
    Chunk chunk_;
    /// As written, for each entry of the chunk.
    std::vector<WrittenEntry> entries_;
    /// Two for each Enter and one for each Leave. They can be coded only when all are known.
    std::vector<double> scores_;
    std::vector<OpenNode> open_;
    std::size_t roots_ = 0;
    std::optional<ExactKey> root_;
    Side rootSide_ = Side::First;
    std::uint32_t line_ = 0;
    /// Entries may be listed at the start and after a resize.
    bool isListing_ = true;
    /// Every hit so far was on an entry that the trace had told of.
    bool isColdSoFar_ = true;
};

} // namespace hashwood
