#include "ui/session/detail_fetcher.h"

#include "ui/present/wording/wording.h"

namespace hashwood {
namespace {

/// In Compare two cursors share a pager; and two pages at once would take much memory. Whoever has
/// the turn may be waiting for the GUI thread, and that for this job to stop.
std::unique_lock<std::mutex> awaitTurn(const std::stop_token& stop) {
    static std::mutex oneAtATime;
    while (!oneAtATime.try_lock()) {
        if (stop.stop_requested()) {
            throw Cancelled();
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(5));
    }
    return {oneAtATime, std::adopt_lock};
}

} // namespace

DetailFetcher::DetailFetcher(Playback& playback) : playback_(playback) {
    connect(&playback, &Playback::wishChanged, this, &DetailFetcher::follow);
}

void DetailFetcher::exchange(std::shared_ptr<Recording>& shown, std::shared_ptr<Recording> fresh) {
    fresh->pager = shown->pager;
    fresh->isGrowing = shown->isGrowing;
    fresh->pager->catchUp(*fresh, *shown);
    std::shared_ptr<Recording> former = std::exchange(shown, std::move(fresh));
    playback_.takeDetail(shown, *former);
    jobs_.dispose(std::move(former));
}

void DetailFetcher::follow() {
    const std::optional<std::uint64_t> nodes = playback_.awaitedDetail();
    if (!nodes) {
        section_.reset();
        jobs_.cancel();
        return;
    }
    const std::vector<Seam>& seams = playback_.replay().seams();
    const auto seam = std::ranges::upper_bound(
        seams, *nodes, {}, [](const Seam& each) { return each.section->end.nodes; });
    if (const std::uint64_t end = seam == seams.end() ? 0 : seam->section->end.nodes;
        std::exchange(section_, end) == end) {
        return;
    }
    emit playback_.detailProgressed(0);
    jobs_.start(
        [this, nodes, pager = playback_.recording().pager](const std::stop_token& stop,
                                                           const JobRunner::Deliver& deliver) {
            const std::unique_lock turn = awaitTurn(stop);
            const auto meter = [&](double share) {
                deliver([this, share] { emit playback_.detailProgressed(share); });
            };
            deliver([this, fresh = pager->withDetailAfter(*nodes, stop, meter)] {
                section_.reset();
                emit fetched(fresh);
            });
        },
        [this, nodes](const std::optional<Failure>& failure) {
            if (failure) {
                playback_.giveUpDetail();
                emit failed(tr("Around node %1 there is only the outline: %2.")
                                .arg(countText(*nodes + 1), toQt(failure->cause)));
            }
        });
}

} // namespace hashwood
