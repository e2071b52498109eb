#pragma once

#include "core/experiment/results.h"
#include "core/experiment/samples.h"
#include "core/search/engine.h"
#include <stop_token>

namespace hashwood {

inline const Column kNodesColumn{"nodes", "Nodes"};
inline const Column kSecondsColumn{"seconds", "Time", Unit::Seconds};
inline const Column kSizeColumn{"bytes", "Table size", Unit::Bytes};

/// What one setting came to over several positions.
struct Trial {
    /// Of the counts, times and table sizes.
    SearchResult sum;
    std::uint64_t falseHits = 0;
    std::vector<SearchResult> each;
    SearchRecipe recipe;

    /// A row with these figures, which opens the trial's largest search.
    ResultRow rowOf(std::vector<Field> fields) const;
};

/// One run of an experiment: what it searches, and where its rows go.
class Sweep {
public:
    struct Listener {
        std::function<void(const ResultRow&)> onRow;
        /// From 0 to 1.
        std::function<void(double)> onProgress = {};
    };

    struct Plan {
        SearchSettings search;
        TableSettings table;
        Breadth breadth = Breadth::FullWidth;
        /// All, without one.
        std::optional<Phase> phase = std::nullopt;
        bool audits = false;
        /// Otherwise the positions are searched side by side, on all cores.
        bool isTimed = true;
        /// Otherwise the last pass stores only nodes with depth left.
        bool storesLeaves = true;
        /// Sees each table after its search.
        std::function<void(TranspositionTable&)> inspect = {};
    };

    /// A depth replaces the usual ones.
    Sweep(Samples samples, std::optional<Depth> depth, std::stop_token stop, Listener listener)
        : samples_(std::move(samples)), depth_(depth), stop_(std::move(stop)),
          listener_(std::move(listener)) {}

    const Samples& samples() const { return samples_; }
    /// For an experiment that has its own.
    void useSamples(Samples samples) { samples_ = std::move(samples); }
    std::optional<Depth> givenDepth() const { return depth_; }
    Depth depthFor(Breadth breadth, Phase phase = Phase::Middlegame) const {
        return depth_.value_or(usualDepth(samples_.game, breadth, phase));
    }

    /// For the progress: so many trials of all positions are to come, and so many other steps.
    void expect(std::size_t trials, std::size_t steps = 0) {
        steps_ = trials * samples_.all.size() + steps;
    }

    // These two throw Cancelled.
    void step();
    /// Searches each position with an empty table, to the plan's depth if it has one.
    Trial run(const Plan& plan);

    void report(ResultRow row);
    const Results& results() const { return results_; }

private:
    SearchSettings settingsFor(const Plan& plan, const Sample& sample) const;
    SearchResult search(const Plan& plan, const Sample& sample) const;

    Samples samples_;
    std::optional<Depth> depth_;
    std::stop_token stop_;
    Listener listener_;
    std::size_t steps_ = 1;
    std::size_t done_ = 0;
    Results results_;
};

/// The shortest of a few runs, in nanoseconds for each of its `operations`.
double nanosecondsEach(std::size_t operations, const std::function<std::uint64_t()>& work);

} // namespace hashwood
