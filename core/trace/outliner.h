#pragma once

#include "core/base/snapshot.h"
#include "core/trace/gap.h"
#include <bit>

namespace hashwood {

/// Makes the outline of a search from its events. It holds the open nodes and their finished
/// children, and writes them out when it is told of a seam.
class Outliner {
public:
    explicit Outliner(std::size_t mostOpenNodes = kMaxPly + 2);

    void take(const Enter& enter) {
        Frame& parent = *top_;
        Frame& frame = *++top_;
        ++parent.children;
        parent.researches += isResearch(enter.errand) ? 1U : 0U;
        parent.asides += isAside(enter.errand) ? 1U : 0U;
        copy(enter, frame.enter);
        frame.path = pathAfter(parent.path, enter.move);
        frame.number = ++nodes_;
        frame.quiescentBefore = quiescent_;
        frame.sketch = static_cast<std::uint32_t>(sketches_.size());
        frame.children = frame.researches = frame.asides = 0;
        Sketch& sketch = sketches_.emplace_back();
        copy(enter, sketch.enter);
        sketch.before = seen_;
        ++seen_.nodes;
        quiescent_ += enter.depth <= 0 ? 1U : 0U;
        digest(enter.fingerprint, static_cast<std::uint16_t>(enter.window.alpha),
               static_cast<std::uint16_t>(enter.window.beta));
        digest(static_cast<std::uint16_t>(enter.depth), enter.move,
               (static_cast<unsigned>(enter.errand) << 8U) | static_cast<unsigned>(enter.advice));
    }

    void take(const Leave& leave) {
        const Frame& frame = *top_--;
        DepthCounts& counts = countsOf(frame);
        ++counts.nodes;
        counts.work += nodes_ - frame.number + 1;
        counts.quiescent += quiescent_ - frame.quiescentBefore;
        counts.parents += frame.children > 0 ? 1U : 0U;
        counts.children += frame.children;
        counts.researches += frame.researches;
        digest(static_cast<std::uint32_t>(leave.score), leave.best,
               (static_cast<unsigned>(leave.source) << 8U) | static_cast<unsigned>(leave.bound));
        if (frame.sketch == kWritten) {
            write(leave);
            return;
        }
        sketches_.erase(sketches_.begin() + frame.sketch + 1, sketches_.end());
        sketches_.back().leave = leave;
        sketches_.back().hasEnded = true;
    }

    void take(const Cutoff& cutoff) {
        DepthCounts& counts = countsOf(*top_);
        ++counts.cutoffs;
        counts.firstChildCutoffs += top_->children == 1 ? 1U : 0U;
        if (const std::size_t place = top_->children - top_->researches - top_->asides; place > 0) {
            counts.sumOfPlaces += place;
            ++counts.cutoffsByPlace[std::min(place, DepthCounts::kPlacesApart) - 1];
        }
        top_->sketch == kWritten ? write(cutoff) : void(sketches_[top_->sketch].cutoff = cutoff);
    }

    void take(const Skip& skip) {
        if (top_->sketch == kWritten) {
            write(skip);
        } else {
            sketches_[top_->sketch].skips[static_cast<std::size_t>(skip.reason)] = skip.moves;
        }
    }

    /// Of the main table. `stored` counts only for a hit.
    void take(const Probe& probe, Origin stored) {
        const bool isHit = probe.verdict != Verdict::Miss && !probe.isFalseHit;
        ++seen_.probes[static_cast<std::size_t>(classOf(probe))];
        seen_.transpositions += isHit && !stored.hasPath(top_->path) ? 1U : 0U;
        digest(probe.walk.bucket, probe.walk.steps, probe.verdict);
    }
    static void take(const Probe& /*ofMemo*/) {}

    /// For an entry that the open node stores.
    Origin origin() const { return {top_->number, top_->path}; }
    /// From the root down.
    std::vector<Enter> openNodes() const;
    /// The outline since the last seam, without its pulse.
    Section endSection();
    /// Only just after a seam.
    void carry(Snapshot& snapshot);

private:
    static constexpr std::uint32_t kWritten = std::numeric_limits<std::uint32_t>::max();

    /// An open node.
    struct Frame {
        Enter enter = {};
        PathHash path = 0;
        std::uint64_t number = 0;
        std::uint64_t quiescentBefore = 0;
        std::uint32_t sketch = kWritten;
        std::uint32_t children = 0;
        std::uint32_t researches = 0;
        std::uint32_t asides = 0;
    };

    /// A node that the next seam would bring into the outline.
    struct Sketch {
        Enter enter = {};
        Gap before = {};
        Leave leave = {};
        Cutoff cutoff = {};
        /// By Skip::Reason.
        std::array<std::uint16_t, 3> skips = {};
        bool hasEnded = false;
    };

    /// The event has just been put together, and a wide read of narrow writes stalls the processor.
    static void copy(const Enter& from, Enter& to) {
        to.window = Window(from.window);
        to.fingerprint = from.fingerprint;
        to.move = from.move;
        to.depth = from.depth;
        to.side = from.side;
        to.kind = from.kind;
        to.errand = from.errand;
        to.advice = from.advice;
    }
    DepthCounts& countsOf(const Frame& frame) {
        return byDepth_[static_cast<std::size_t>(std::clamp<int>(frame.enter.depth, 0, kMaxPly))];
    }
    void digest(std::uint32_t wide, auto middle, auto low) {
        digest_ = (std::rotl(digest_, 23) ^ (std::uint64_t{wide} << 32U) ^
                   (static_cast<std::uint64_t>(middle) << 16U) ^ static_cast<std::uint64_t>(low)) *
                  0x9e3779b97f4a7c15;
    }
    /// After all the sketches.
    void write(const Event& event);
    void writeSketches();

    /// The first stands for the roots' parent.
    std::vector<Frame> frames_;
    Frame* top_;
    std::vector<Sketch> sketches_;
    /// Modulo 2³², which a section is far from.
    Gap seen_;
    std::uint64_t nodes_ = 0;
    std::uint64_t quiescent_ = 0;
    std::uint64_t digest_ = 0;
    std::vector<DepthCounts> byDepth_;
    Section section_;
};

} // namespace hashwood
