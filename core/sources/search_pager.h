#pragma once

#include "core/sources/checkpoint_store.h"
#include "core/sources/feed.h"
#include "core/trace/outline.h"

namespace hashwood {

/// What a search of ours may use to be seen whole.
struct PagingLimits {
    /// Of memory, for its detail.
    std::size_t budget = kDefaultRecordingBudget;
    /// See CheckpointLimits.
    std::filesystem::path folder = {};
    std::chrono::milliseconds interval = CheckpointLimits().interval;

    /// For the detail that is recorded while the search runs. The rest is for later pages.
    std::size_t firstBudget() const { return budget / 8 * 5; }
    std::uint64_t nodesOfPage() const { return std::max<std::uint64_t>(budget / 2048, 16); }
};

/// Keeps the outline and the checkpoints of a search of ours, and makes its detail again.
class SearchPager final : public Pager {
public:
    /// The table that the search began with. Null is an empty one, and none is one that is lost.
    using Start = std::optional<std::shared_ptr<const TranspositionTable>>;

    /// The subject must have an outline.
    SearchPager(SearchSubject search, Start start, const PagingLimits& limits);

    /// For the search's first run. It feeds the outline of all that is not recorded in full.
    std::unique_ptr<SeamKeeper> keeperFor(const Feed& feed);
    CheckpointStore& checkpoints() { return checkpoints_; }

    std::shared_ptr<Recording> withDetailAfter(std::uint64_t nodes, const std::stop_token& stop,
                                               const Meter& meter) override;
    void catchUp(Recording& fresh, const Recording& shown) const override;

private:
    SharedPage makePage(std::uint64_t nodes, const std::stop_token& stop, const Meter& meter);

    SearchSubject search_;
    Start start_;
    PagingLimits limits_;
    std::size_t roomForPages_ = limits_.budget / 4;
    CheckpointStore checkpoints_;
    /// A second run has parted from the outline after so many nodes.
    std::uint64_t sameUpTo_ = std::numeric_limits<std::uint64_t>::max();
};

/// A search from a study, with a pager if it is a long one. It takes the replay away.
std::shared_ptr<Recording> recordingOf(const SavedSearch& saved, const PagingLimits& limits);

} // namespace hashwood
