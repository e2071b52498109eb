#include "core/trace/outliner.h"

namespace hashwood {

Outliner::Outliner(std::size_t mostOpenNodes)
    : frames_(mostOpenNodes + 1), top_(frames_.data()), byDepth_(kMaxPly + 1) {}

void Outliner::write(const Event& event) {
    writeSketches();
    section_.events.push_back(event);
}

void Outliner::writeSketches() {
    std::vector<Event>& events = section_.events;
    for (std::size_t index = 0; index < sketches_.size(); ++index) {
        const Sketch& sketch = sketches_[index];
        Gap gap = index + 1 < sketches_.size() ? sketches_[index + 1].before : seen_;
        gap -= sketch.before;
        --gap.nodes;
        section_.gaps.push_back(gap);
        events.emplace_back(sketch.enter);
        for (std::size_t reason = 0; reason < sketch.skips.size(); ++reason) {
            if (sketch.skips[reason] > 0) {
                events.emplace_back(Skip{sketch.skips[reason], static_cast<Skip::Reason>(reason)});
            }
        }
        if (sketch.cutoff.skipped > 0) {
            events.emplace_back(sketch.cutoff);
        }
        if (sketch.hasEnded) {
            events.emplace_back(sketch.leave);
        }
    }
    sketches_.clear();
}

std::vector<Enter> Outliner::openNodes() const {
    std::vector<Enter> open;
    for (const Frame* frame = frames_.data(); frame != top_;) {
        open.push_back((++frame)->enter);
    }
    return open;
}

Section Outliner::endSection() {
    writeSketches();
    for (Frame& frame : frames_) {
        frame.sketch = kWritten;
    }
    section_.digest = digest_;
    section_.byDepth = byDepth_;
    while (!section_.byDepth.empty() && section_.byDepth.back().nodes == 0) {
        section_.byDepth.pop_back();
    }
    section_.byDepth.shrink_to_fit();
    section_.events.shrink_to_fit();
    section_.gaps.shrink_to_fit();
    return std::exchange(section_, {});
}

void Outliner::carry(Snapshot& snapshot) {
    std::ptrdiff_t open = top_ - frames_.data();
    snapshot.carry(open, seen_, nodes_, quiescent_, digest_);
    snapshot.carryList(frames_);
    snapshot.carryList(byDepth_);
    top_ = frames_.data() + open;
    sketches_.clear();
    section_ = {};
}

} // namespace hashwood
