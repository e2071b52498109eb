#include "core/trace/recorder.h"

#include <stdexcept>

// The recorder's phases, seams and checkpoints. What it writes of the tables is in
// recorder_tables.cpp.

namespace hashwood {
namespace {

constexpr std::chrono::milliseconds kSendInterval{15};
constexpr std::uint64_t kNoSeam = std::numeric_limits<std::uint64_t>::max();

} // namespace

Recorder::Recorder(const RecordingPlan& plan, TranspositionTable& table)
    : keeper_(plan.keeper), writer_(plan.sink, plan.budget), table_(table),
      skippedNodes_(plan.skippedNodes), lastNode_(plan.lastNode), auditsAll_(plan.auditsAll),
      movesEntries_(table.shape() != TableShape::Slots),
      audit_(auditsAll_ ? kDefaultRecordingBudget : plan.budget) {
    if (!table.isWatched()) {
        throw std::logic_error("a recorded search needs a watched table");
    }
    if (plan.from != nullptr) {
        awaited_ = Snapshot::from(plan.from->state);
        table.carry(*awaited_);
        journal_.carry(*awaited_);
    }
}

void Recorder::begin(Observed search) {
    search_ = std::move(search);
    if (awaited_) {
        enter(Phase::Retracing);
        return;
    }
    if (skippedNodes_ == 0) {
        open();
    } else {
        enter(Phase::Waiting);
        survey(Ids::Renew);
    }
    endSection();
}

void Recorder::enter(Phase phase) {
    phase_ = phase;
    table_.setExamining(isAuditing());
}

// Writes down the tables, and the way to the present node.
void Recorder::open() {
    const Progress& progress = *search_.progress;
    const bool fits = bytesToBegin(table_.size(), progress.techniques) < writer_.budget();
    enter(fits ? Phase::Recording : Phase::Spent);
    const std::vector<Enter> openNodes = outliner_.openNodes();
    if (fits && progress.nodes > 0) {
        writer_.addPrelude({progress.nodes, progress.counts, progress.techniques,
                            static_cast<NodeId>(openNodes.size())});
    }
    countSideBytes();
    survey(Ids::Renew);
    if (search_.memo != nullptr && phase_ == Phase::Recording) {
        surveyMemo();
    }
    for (const Enter& enter : openNodes) {
        write(enter);
    }
}

bool Recorder::passSeam() {
    if (phase_ == Phase::Retracing) {
        if (journal_.isRetracing()) {
            return true;
        }
        carry(*awaited_);
        enter(Phase::Waiting);
    }
    const std::uint64_t nodes = search_.progress->nodes;
    if (nodes > 0) {
        endSection();
    }
    // Ending between two nodes keeps each store with its entry and its resize.
    if (phase_ == Phase::Recording && (writer_.isSpent() || nodes >= lastNode_)) {
        enter(Phase::Spent);
        if (keeper_ != nullptr) {
            survey(Ids::Renew);
        }
    }
    if (keeper_ != nullptr && phase_ != Phase::Recording && occupancyIsWhole_ &&
        keeper_->wantsCheckpoint(table_)) {
        keepCheckpoint();
    }
    if (nodes >= lastNode_) {
        enter(Phase::Done);
        return false;
    }
    if (phase_ == Phase::Waiting && nodes >= skippedNodes_) {
        open();
    }
    return true;
}

void Recorder::endSection(bool endsSearch) {
    Section section = outliner_.endSection();
    if (keeper_ == nullptr) {
        nextSeam_ = search_.progress->nodes < skippedNodes_ ? skippedNodes_ : kNoSeam;
        return;
    }
    section.end = pulse();
    section.endsSearch = endsSearch;
    // All that is recorded has to arrive before the outline that follows it.
    writer_.flush();
    nextSeam_ = keeper_->take(std::move(section), phase_ == Phase::Recording);
}

void Recorder::keepCheckpoint() {
    Checkpoint checkpoint{.nodes = search_.progress->nodes, .state = keeper_->room()};
    try {
        constexpr std::size_t kRoomForTheRest = std::size_t{8} << 20U;
        checkpoint.state.reserve((table_.canBeCarried() ? table_.bytes() : 0) +
                                 origins_.size() * sizeof(Origin) + kRoomForTheRest);
        Snapshot snapshot = Snapshot::into(checkpoint.state);
        table_.carry(snapshot);
        journal_.carry(snapshot);
        carry(snapshot);
        checkpoint.table = table_.canBeCarried() ? nullptr : table_.clone();
    } catch (const std::bad_alloc&) {
        // The search does not need it.
        return;
    }
    keeper_->keep(std::move(checkpoint));
}

void Recorder::carry(Snapshot& snapshot) {
    search_.carry(snapshot);
    outliner_.carry(snapshot);
    snapshot.carryList(origins_);
    snapshot.carryList(occupancy_);
    snapshot.carry(spareId_, buckets_, rangeShift_);
}

void Recorder::breathe() {
    if (phase_ == Phase::Recording) {
        countSideBytes();
    }
    if (const auto now = std::chrono::steady_clock::now(); now - lastSent_ >= kSendInterval) {
        lastSent_ = now;
        send();
    }
}

void Recorder::send() {
    if (phase_ == Phase::Spent && keeper_ == nullptr) {
        writer_.addPulse(pulse());
    }
    writer_.flush();
}

void Recorder::end() {
    send();
    if (phase_ != Phase::Done && phase_ != Phase::Retracing) {
        endSection(true);
    }
}

} // namespace hashwood
