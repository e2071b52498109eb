#pragma once

#include "core/catalogue/settings.h"
#include "core/game/match.h"
#include "core/search/engine.h"
#include "core/trace/chunk.h"
#include <deque>
#include <exception>
#include <ostream>

namespace hashwood {

/// Writes one of our searches as a trace file, chunk by chunk. Its table must begin empty.
class TraceExporter {
public:
    TraceExporter(std::ostream& output, const Match& match, const Settings& settings);

    /// It does not throw for the stream, since a search also sends its chunks from destructors.
    void take(const Chunk& chunk);
    /// Throws what the stream has.
    void finish();

private:
    struct Frame {
        ExactKey position;
        ExactKey filed;
        ZobristKey key;
    };

    void write(const Enter& enter);
    void write(const Leave& leave);
    void write(const Cutoff& cutoff);
    void write(const Probe& probe);
    void write(const Store& store);
    void write(const Resize& resize);
    /// The format has no place for these.
    void write(const auto& /*other*/) {}
    void beginLine(std::string_view event, ZobristKey key, Bucket bucket);

    std::ostream& output_;
    const Rules& rules_;
    ExactKey root_;
    Settings settings_;
    std::string text_;
    std::vector<Frame> open_;
    /// Those that have arrived and are still to be stored.
    std::deque<Entry> awaited_;
    /// By entry, where a resize may list them.
    std::vector<ZobristKey> keys_;
    std::deque<std::shared_ptr<const Layout>> layouts_;
    bool hasStartingLayout_ = false;
    std::exception_ptr failure_;
    int failureCause_ = 0;
};

/// Searches with an empty, watched table, and writes the whole trace. Throws what the stream has.
SearchResult searchAndExport(const Match& match, const Settings& settings,
                             TranspositionTable& table, std::ostream& output,
                             std::stop_token stop = {}, bool audits = false);

} // namespace hashwood
