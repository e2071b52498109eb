#pragma once

#include "core/trace/trace_writer.h"
#include "core/words/batch.h"
#include "core/words/key_fitting.h"

namespace hashwood {

/// What a run of consecutive operations cost. A run ends at a resize, so it has about one load.
struct CostSample {
    /// The operations made by its end, and the moment of that end.
    std::uint64_t operations = 0;
    EventIndex moment = 0;
    /// Of all operations so far: their steps, and the entries that their resizes hashed again.
    std::uint64_t totalCost = 0;
    std::uint64_t dearestCost = 0;
    bool hasResize = false;

    /// The mean cost of finding each key of the table, counted at its end, and the load then.
    double hitCost = 0;
    double load = 0;
    /// Its probes that missed, as every insert of a new key does: their steps and loads, summed.
    std::uint32_t misses = 0;
    std::uint64_t missSteps = 0;
    double missLoads = 0;
};

/// Works on a table of words, and writes down what happens. Each operation is one Probe, perhaps
/// after its Details, and then what it changes. An entry's key is the number of its operation.
class WordRecorder {
public:
    /// Batches up to this size are written with their Details.
    static constexpr std::size_t kLargestDetailedBatch = 40;

    struct Output {
        ChunkSink chunks;
        /// The samples since the last call. The chunks that they speak of have been sent.
        std::function<void(std::vector<CostSample>)> samples;
    };

    explicit WordRecorder(const TableSettings& settings);
    WordRecorder(const WordRecorder&) = delete;
    WordRecorder& operator=(const WordRecorder&) = delete;

    const TableSettings& settings() const { return settings_; }

    /// Every key must fit the table. Gives the number done, which is less after an interrupt.
    std::size_t perform(std::shared_ptr<const Batch> batch, const Output& output,
                        const Interrupt& interrupt = {});

    /// See Chaining::growWithoutRehashing. It does nothing to another kind of table.
    void growWithoutRehashing(const Output& output);

private:
    void operate(Verb verb, std::string_view key, bool isDetailed, const Interrupt& interrupt);
    Lookup<WordTable::Value> findInDetail(std::string_view key);
    // Both give the number of entries that were moved.
    std::uint64_t writeAftermath(Bucket from, bool resized);
    std::uint64_t writeResize(Bucket from, Resize::Cause cause);
    void write(const Event& event);
    void closeSample();
    void send();

    TableSettings settings_;
    /// Its values are the ids of their entries.
    std::unique_ptr<WordTable> table_;
    /// The table's keys are views into these.
    std::vector<std::shared_ptr<const Batch>> batches_;
    const Output* output_ = nullptr;
    TraceWriter writer_;
    CostSample sample_;
    std::uint64_t sampledOperations_ = 0;
    std::vector<CostSample> samples_;
};

} // namespace hashwood
