#pragma once

#include "core/base/growing_array.h"
#include "core/platform/prefetch.h"
#include "core/table/memo_table.h"
#include "core/trace/journal.h"
#include "core/trace/outliner.h"
#include "core/trace/recording_plan.h"
#include <chrono>

namespace hashwood {

/// How a search stands. Its observer reads this as it goes.
struct Progress {
    std::uint64_t nodes = 0;
    TableCounts counts = {};
    TechniqueCounts techniques = {};
};

/// What an observer may reach of its search.
struct Observed {
    const Progress* progress = nullptr;
    Interrupt interrupt = {};
    /// It may be null.
    MemoTable* memo = nullptr;
    /// Saves or restores all that its nodes share, except the table.
    std::function<void(Snapshot&)> carry = {};
};

/// The observer of a silent search. It compiles to nothing.
struct Silent {
    static void begin(const Observed& /*search*/) {}
    static bool approach() { return true; }
    static void storedMemo(MemoTable::Slot& /*slot*/, Bucket /*bucket*/, bool /*evicts*/) {}
    static void observe(const auto& /*event*/) {}
    static void probed(const Probe& /*probe*/, const ExactKey& /*position*/) {}
    static EntryId identify(const ExactKey& /*key*/, const Entry& /*entry*/) {
        return EntryId::None;
    }
    static void stored(const Insertion<Tagged<Entry>>& /*report*/, const ExactKey& /*position*/,
                       EntryId /*entry*/) {}
    static bool isRetracing() { return false; }
    static void breathe() {}
    static void end() {}
};

/// The observer that writes a search down: all of it in outline, and a part of it in full.
class Recorder {
public:
    /// The table must be watched.
    Recorder(const RecordingPlan& plan, TranspositionTable& table);

    /// About how much of its budget a recording spends on the tables that it begins with.
    static std::size_t bytesToBegin(const TableSize& size, const TechniqueCounts& soFar);

    void begin(Observed search);
    /// Before each node. False if the plan ends here.
    bool approach() {
        const bool isDue = search_.progress->nodes >= nextSeam_ ||
                           (phase_ == Phase::Recording && writer_.isSpent());
        return !isDue || passSeam();
    }
    void end();

    Journal& journal() { return journal_; }
    /// It is on its way down to a checkpoint, and nothing that it does is real.
    bool isRetracing() const { return phase_ == Phase::Retracing; }

    void observe(const auto& event) {
        outliner_.take(event);
        write(event);
    }

    void probed(Probe probe, const ExactKey& position) {
        const auto entry = static_cast<std::size_t>(probe.entry);
        outliner_.take(probe, entry < origins_.size() ? origins_[entry] : Origin());
        if (isAuditing()) {
            audit_.examine(probe, position);
            write(probe);
        }
    }

    /// Names an entry that is about to be stored.
    EntryId identify(const ExactKey& key, const Entry& entry) {
        if (phase_ != Phase::Recording && static_cast<std::size_t>(spareId_) < origins_.size()) {
            origins_[static_cast<std::size_t>(spareId_)] = outliner_.origin();
            return std::exchange(spareId_, EntryId::None);
        }
        return addEntry({key, entry}, outliner_.origin());
    }

    void stored(const Insertion<Tagged<Entry>>& report, const ExactKey& position, EntryId entry) {
        if (report.outcome != StoreOutcome::Inserted && keeper_ != nullptr) {
            spareId_ = wasWritten(report.outcome) ? report.occupant->id : entry;
            if (const auto spare = static_cast<std::size_t>(spareId_); spare < origins_.size()) {
                prefetchMemory(&origins_[spare]);
            }
        }
        if (report.outcome == StoreOutcome::Inserted || isAuditing() || movesEntries_) {
            noteStore(report, position, entry);
        }
    }

    /// The slot still has the id of the entry that it held before.
    void storedMemo(MemoTable::Slot& slot, Bucket bucket, bool evicts);
    /// Sends what is new, if a frame's time has passed since the last sending.
    void breathe();

    const AuditCounts& audit() const { return audit_.counts(); }

private:
    enum class Phase : std::uint8_t { Retracing, Waiting, Recording, Spent, Done };
    /// What a walk through the table does to the entries' ids.
    enum class Ids : std::uint8_t { Keep, Renew };

    void write(const auto& event) {
        if (phase_ == Phase::Recording) {
            writer_.write(event);
        }
    }
    bool isAuditing() const { return phase_ == Phase::Recording || auditsAll_; }
    void enter(Phase phase);
    bool passSeam();
    void endSection(bool endsSearch = false);
    void keepCheckpoint();
    void carry(Snapshot& snapshot);
    void open();
    EntryId addEntry(const EntryRecord& record, Origin origin);
    void noteStore(const Insertion<Tagged<Entry>>& report, const ExactKey& position, EntryId entry);
    void survey(Ids ids);
    void surveyMemo();
    EntryId identifyMemo(const MemoTable::Slot& slot);
    void countSideBytes();
    Pulse pulse();
    void send();

    Observed search_;
    Phase phase_ = Phase::Waiting;
    std::uint64_t nextSeam_ = 0;
    Journal journal_;
    Outliner outliner_;
    /// By entry. While nothing is recorded, the id of an entry that has gone is used again.
    GrowingArray<Origin, Pages::Huge> origins_;
    EntryId spareId_ = EntryId::None;
    SeamKeeper* keeper_;
    /// The rest of the checkpoint, while it retraces.
    std::optional<Snapshot> awaited_;
    TraceWriter writer_;
    TranspositionTable& table_;
    std::uint64_t skippedNodes_;
    std::uint64_t lastNode_;
    bool auditsAll_;
    bool movesEntries_;
    Audit audit_;
    Bucket buckets_ = 0;
    /// Entries by range of buckets, for the pulses.
    std::vector<std::uint32_t> occupancy_;
    std::shared_ptr<const std::vector<std::uint32_t>> sentOccupancy_;
    int rangeShift_ = 0;
    bool occupancyIsWhole_ = true;
    std::chrono::steady_clock::time_point lastSent_ = std::chrono::steady_clock::now();
};

} // namespace hashwood
