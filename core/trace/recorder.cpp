#include "core/trace/recorder.h"

#include <bit>
#include <stdexcept>

namespace hashwood {
namespace {

constexpr std::chrono::milliseconds kSendInterval{15};
/// A pulse divides the table into at most 2 to this power of ranges.
constexpr int kRangeBits = 13;

} // namespace

Recorder::Recorder(const Recording& recording, TranspositionTable& table)
    : writer_(recording.sink, recording.budget), table_(table) {
    if (!table.isWatched()) {
        throw std::logic_error("a recorded search needs a watched table");
    }
}

void Recorder::begin(const Interrupt& interrupt) {
    if (table_.shape() != TableShape::None) {
        survey(Ids::Assign, interrupt);
    }
}

void Recorder::resized(const Interrupt& interrupt) {
    const Bucket before = buckets_;
    survey(Ids::Keep, interrupt);
    write(Resize{.from = before, .to = buckets_});
}

// Walks the whole table, for the trace's next layout and for the pulses' occupancy.
void Recorder::survey(Ids ids, const Interrupt& interrupt) {
    const TableSize size = table_.size();
    buckets_ = size.buckets;
    rangeShift_ = std::max(0, static_cast<int>(std::bit_width(buckets_ - 1)) - kRangeBits);
    occupancy_.assign(((buckets_ - 1) >> rangeShift_) + 1, 0);

    Layout layout(table_.shape(), size);
    Bucket bucket = 0;
    std::uint64_t unseen = size.entries;
    std::size_t work = 0;
    const TranspositionTable::Visitor collect = [&](const ExactKey& key, Tagged<Entry>& entry,
                                                    Place place) {
        entry.id = ids == Ids::Assign ? identify(key, entry.value) : entry.id;
        if (isRecording_) {
            layout.add(bucket, place, entry.id);
        }
        ++occupancy_[bucket >> rangeShift_];
        --unseen;
        work += 1 + place;
    };
    for (; unseen > 0; ++bucket) {
        if (++work >= kInterruptInterval) {
            work = 0;
            occupancyIsWhole_ = !interrupt();
            isRecording_ = isRecording_ && occupancyIsWhole_ && !writer_.isSpent();
            if (!occupancyIsWhole_) {
                return;
            }
        }
        table_.forEachIn(bucket, collect);
    }
    if (isRecording_) {
        writer_.addLayout(TableId::Main, std::move(layout));
    }
}

void Recorder::breathe(std::uint64_t nodes, const TableCounts& counts) {
    const auto now = std::chrono::steady_clock::now();
    if (now - lastSent_ >= kSendInterval) {
        lastSent_ = now;
        send(nodes, counts);
    }
}

void Recorder::send(std::uint64_t nodes, const TableCounts& counts) {
    if (!isRecording_) {
        writer_.addPulse(
            {.nodes = nodes,
             .counts = counts,
             .size = table_.size(),
             .occupancy = occupancyIsWhole_ ? occupancy_ : std::vector<std::uint32_t>(),
             .bucketsPerRange = Bucket{1} << rangeShift_});
    }
    writer_.flush();
}

} // namespace hashwood
