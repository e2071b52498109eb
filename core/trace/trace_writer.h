#pragma once

#include "core/trace/chunk.h"

namespace hashwood {

inline constexpr std::size_t kDefaultRecordingBudget = std::size_t{1} << 30;

/// Gathers a trace into chunks, and counts the memory that its replay will take.
class TraceWriter {
public:
    TraceWriter(ChunkSink sink, std::size_t budget);

    void write(const auto& event) {
        spent_ += kReplayBytes[chunk_.events.emplace_back(event).index()];
        if (chunk_.events.size() == kChunkSize) {
            flush();
        }
    }
    EntryId addEntry(const EntryRecord& record);
    /// For the Store that is written next.
    void addDemoted(EntryId entry);
    void addLayout(TableId table, Layout layout);
    void addOrigins(std::vector<Origin> origins) { chunk_.origins = std::move(origins); }
    void addPulse(Pulse pulse) { chunk_.pulse = std::move(pulse); }
    void addPrelude(const Prelude& prelude) { chunk_.prelude = prelude; }
    /// Says how much is kept elsewhere for the sake of the recording, in all.
    void setSideBytes(std::size_t bytes) { sideBytes_ = bytes; }

    std::size_t budget() const { return budget_; }
    /// Whether the budget is used up. It is for the caller to stop writing.
    bool isSpent() const { return spent_ + sideBytes_ >= budget_; }
    /// Sends what has been gathered, if anything.
    void flush();

private:
    static constexpr std::size_t kChunkSize = 16384;
    static const std::array<std::size_t, std::variant_size_v<Event>> kReplayBytes;

    ChunkSink sink_;
    std::size_t budget_;
    std::size_t spent_ = 0;
    std::size_t sideBytes_ = 0;
    std::uint32_t entries_ = 0;
    Chunk chunk_;
};

} // namespace hashwood
