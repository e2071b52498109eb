#pragma once

#include "core/trace/trace_writer.h"

#include <chrono>

namespace hashwood {

/// Where a recorded search sends its trace, and how much memory that may take.
struct Recording {
    ChunkSink sink;
    std::size_t budget = kDefaultRecordingBudget;
};

/// The observer of a silent search. It compiles to nothing.
struct Silent {
    static void begin(const Interrupt& /*interrupt*/) {}
    static void observe(const auto& /*event*/) {}
    static EntryId identify(const ExactKey& /*key*/, const Entry& /*entry*/) {
        return EntryId::None;
    }
    static void stored(const Insertion<Tagged<Entry>>& /*report*/, EntryId /*entry*/) {}
    static void resized(const Interrupt& /*interrupt*/) {}
    static void breathe(std::uint64_t /*nodes*/, const TableCounts& /*counts*/) {}
    static void send(std::uint64_t /*nodes*/, const TableCounts& /*counts*/) {}
};

/// The observer that writes a search down. Once its budget is spent it sends only pulses.
class Recorder {
public:
    /// The table must be watched.
    Recorder(const Recording& recording, TranspositionTable& table);

    /// Writes down the starting table, and gives its entries their ids.
    void begin(const Interrupt& interrupt);

    void observe(const Enter& enter) {
        // Ending between two nodes keeps each store with its entry and its resize.
        isRecording_ = isRecording_ && !writer_.isSpent();
        write(enter);
    }
    void observe(const auto& event) { write(event); }

    /// Names an entry that is about to be stored.
    EntryId identify(const ExactKey& key, const Entry& entry) {
        return isRecording_ ? writer_.addEntry({key, entry}) : EntryId::None;
    }
    void stored(const Insertion<Tagged<Entry>>& report, EntryId entry) {
        if (report.outcome == StoreOutcome::Inserted) {
            ++occupancy_[report.walk.bucket >> rangeShift_];
        }
        if (report.demoted && isRecording_) {
            writer_.addDemoted(report.demoted->id);
        }
        write(storeEvent(report, entry));
    }
    void resized(const Interrupt& interrupt);

    /// Sends what is new, if a frame's time has passed since the last sending.
    void breathe(std::uint64_t nodes, const TableCounts& counts);
    void send(std::uint64_t nodes, const TableCounts& counts);

private:
    enum class Ids : std::uint8_t { Assign, Keep };

    void write(const auto& event) {
        if (isRecording_) {
            writer_.write(event);
        }
    }
    void survey(Ids ids, const Interrupt& interrupt);

    TraceWriter writer_;
    TranspositionTable& table_;
    bool isRecording_ = true;
    Bucket buckets_ = 0;
    /// Entries by range of buckets, for the pulses.
    std::vector<std::uint32_t> occupancy_;
    int rangeShift_ = 0;
    bool occupancyIsWhole_ = true;
    std::chrono::steady_clock::time_point lastSent_ = std::chrono::steady_clock::now();
};

} // namespace hashwood
