#include "core/words/word_recorder.h"

#include "core/hash/hash_working.h"
#include <chrono>

namespace hashwood {
namespace {

EntryId idOf(std::optional<WordTable::Value> value) {
    return value ? static_cast<EntryId>(*value) : EntryId::None;
}

} // namespace

WordRecorder::WordRecorder(const TableSettings& settings)
    : settings_(settings), table_(makeWordTable(settings)),
      writer_([this](Chunk chunk) { output_->chunks(std::move(chunk)); }, kDefaultRecordingBudget) {
}

std::size_t WordRecorder::perform(std::shared_ptr<const Batch> batch, const Output& output,
                                  const Interrupt& interrupt) {
    constexpr std::chrono::milliseconds kSendInterval{30};
    output_ = &output;
    const Batch& work = *batches_.emplace_back(std::move(batch));
    const bool isDetailed = work.keys.size() <= kLargestDetailedBatch;
    auto lastSent = std::chrono::steady_clock::now();
    std::size_t done = 0;
    while (done < work.keys.size() && !(interrupt && interrupt())) {
        operate(work.verb, work.keys[done++], isDetailed, interrupt);
        if (done % 64 == 0 && std::chrono::steady_clock::now() - lastSent > kSendInterval) {
            send();
            lastSent = std::chrono::steady_clock::now();
        }
    }
    closeSample();
    send();
    return done;
}

void WordRecorder::operate(Verb verb, std::string_view key, bool isDetailed,
                           const Interrupt& interrupt) {
    const TableSize before = table_->size();
    const auto found = isDetailed ? findInDetail(key) : table_->find(key);
    write(Probe{.walk = found.walk,
                .entry = idOf(found.value),
                .verdict = found.value ? Verdict::Used : Verdict::Miss});
    if (!found.value) {
        ++sample_.misses;
        sample_.missSteps += found.walk.steps;
        sample_.missLoads += before.loadFactor();
    }

    const auto number = static_cast<std::uint32_t>(sample_.operations++);
    std::uint64_t cost = found.walk.steps;
    bool resized = false;
    if (verb == Verb::Insert) {
        if (!found.value && table_->makeRoom()) {
            cost += writeResize(before.buckets, Resize::Cause::Usual);
        }
        const EntryId id = writer_.addEntry({.key = {{number}}, .data = {}});
        const auto report = table_->insert(key, static_cast<WordTable::Value>(id), interrupt);
        write(storeEvent(report, id, idOf(report.occupant)));
        resized = report.resized;
    } else if (verb == Verb::Remove && found.value) {
        const auto report = table_->remove(key, interrupt);
        write(Remove{.bucket = found.walk.bucket,
                     .place = found.place(),
                     .entry = idOf(found.value),
                     .leavesTombstone = report.leftTombstone});
        resized = report.resized;
    } else {
        table_->tend();
    }
    cost += writeAftermath(before.buckets, resized);
    sample_.totalCost += cost;
    sample_.dearestCost = std::max(sample_.dearestCost, cost);
    // Samples lengthen as the run does, so that ten million operations need only a few thousand.
    if (sample_.hasResize ||
        (sample_.operations - sampledOperations_) * 256 >= sample_.operations) {
        closeSample();
    }
}

std::uint64_t WordRecorder::writeAftermath(Bucket from, bool resized) {
    const Aftermath<WordTable::Value>& aftermath = table_->aftermath();
    for (const Shifted<WordTable::Value>& shift : aftermath.shifts) {
        write(shiftEvent(shift, idOf(shift.value)));
    }
    if (aftermath.isStuck) {
        write(Detail{.part = Detail::Part::Stuck});
    }
    return aftermath.shifts.size() +
           (resized || aftermath.settled ? writeResize(from, causeIn(aftermath)) : 0);
}

Lookup<WordTable::Value> WordRecorder::findInDetail(std::string_view key) {
    // Nobody steps through more. The rest of a long key is read, and of a long chain passed, at
    // once.
    constexpr std::uint32_t kMostSteps = 24;
    const bool isSeeded = table_->size().seed > 0;
    for (const std::uint32_t count : stepsOfReading(
             isSeeded ? Hash{HashKind::Xxh3} : settings_.hashFunction(), key, kMostSteps)) {
        write(Detail{.part = Detail::Part::Read, .count = count});
    }

    std::vector<Bucket> looks;
    const auto found = table_->find(key, [&](Bucket bucket, Place place) {
        if (place < kMostSteps) {
            looks.push_back(bucket);
        }
    });
    write(Detail{.part = Detail::Part::Reduce,
                 .bucket = looks.empty() ? found.walk.bucket : looks.front()});
    // The Probe itself is the last look, unless it comes to the end of a chain.
    const std::uint32_t passed =
        found.walk.steps - (found.value || settings_.shape() != TableShape::Chains ? 1 : 0);
    for (std::uint32_t count = 1; count <= std::min(passed, kMostSteps); ++count) {
        write(Detail{.part = Detail::Part::Compare, .count = count, .bucket = looks[count - 1]});
    }
    return found;
}

std::uint64_t WordRecorder::writeResize(Bucket from, Resize::Cause cause) {
    const TableSize size = table_->size();
    Layout layout(settings_.shape(), size);
    for (Bucket bucket = 0; bucket < size.buckets; ++bucket) {
        table_->forEachIn(bucket, [&](std::string_view /*key*/, WordTable::Value entry,
                                      Place place) { layout.add(bucket, place, idOf(entry)); });
    }
    layout.setOrder(table_->slotsInOrder());
    writer_.addLayout(TableId::Main, std::move(layout));
    write(Resize{.from = from, .to = size.buckets, .cause = cause});
    // A second array of chains begins empty, and the first is empty when it goes.
    const bool movesNothing = cause == Resize::Cause::Settled ||
                              (size.split > 0 && settings_.shape() == TableShape::Chains);
    sample_.hasResize = cause != Resize::Cause::Settled;
    return movesNothing ? 0 : size.entries;
}

void WordRecorder::growWithoutRehashing(const Output& output) {
    output_ = &output;
    const TableSize size = table_->size();
    if (table_->growWithoutRehashing(
            settings_.growth.grown(0, size.buckets).value_or(size.buckets))) {
        writeResize(size.buckets, Resize::Cause::Usual);
        sample_.hasResize = false;
        send();
    }
}

void WordRecorder::write(const Event& event) {
    writer_.write(event);
    ++sample_.moment;
}

void WordRecorder::closeSample() {
    if (sample_.operations == std::exchange(sampledOperations_, sample_.operations)) {
        return;
    }
    const TableSize size = table_->size();
    sample_.load = size.loadFactor();
    sample_.hitCost = size.entries == 0 ? 0
                                        : static_cast<double>(table_->costOfFindingAll()) /
                                              static_cast<double>(size.entries);
    samples_.push_back(sample_);
    sample_ = {
        .operations = sample_.operations, .moment = sample_.moment, .totalCost = sample_.totalCost};
}

void WordRecorder::send() {
    writer_.flush();
    output_->samples(std::exchange(samples_, {}));
}

} // namespace hashwood
