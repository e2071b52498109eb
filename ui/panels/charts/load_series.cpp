#include "ui/panels/charts/load_series.h"

#include <algorithm>
#include <bit>

namespace hashwood {
namespace {

double progressOf(const Replay& replay, const Tally& tally) {
    return static_cast<double>(
        replay.nodeCount() > 0 ? std::max(replay.searchedWith(tally.nodes), replay.prelude().nodes)
                               : tally.counts.probes);
}

/// Its resizes up to `moment`, and the moments at which its load is worth a point.
void addOutline(const Replay& replay, EventIndex moment, LoadSeries& series,
                std::vector<EventIndex>& moments) {
    const std::vector<Seam>& seams = replay.seams();
    for (std::size_t index = 1; index < seams.size() && seams[index].moment <= moment; ++index) {
        const bool followsPage =
            seams[index - 1].moment < replay.page().end && replay.page().end < seams[index].moment;
        const EventIndex start = followsPage ? replay.page().end : seams[index - 1].moment;
        const Bucket before =
            followsPage ? replay.tallyAt(start).buckets : seams[index - 1].tally.buckets;
        if (const Tally& after = seams[index].tally; before > 0 && before != after.buckets) {
            moments.insert(moments.end(), {start, seams[index].moment});
            series.resizes.push_back({progressOf(replay, after), before, after.buckets});
        }
    }
    // A page has most of the events, and the outline most of the search.
    double lastLoad = 0;
    for (const Seam& seam : seams) {
        if (seam.moment <= moment && std::abs(seam.tally.loadFactor() - lastLoad) > 0.005) {
            lastLoad = seam.tally.loadFactor();
            moments.push_back(seam.moment);
        }
    }
}

} // namespace

LoadSeries loadSeries(const Replay& replay, EventIndex moment, EventIndex samples) {
    LoadSeries series;
    // The stride is a power of two, so that the curve does not shiver as the cursor moves.
    std::vector<EventIndex> moments{0, moment};
    const EventIndex stride = std::bit_ceil(moment / samples + 1);
    for (EventIndex sample = 0; sample < moment; sample += stride) {
        if (!replay.isOutlineAt(sample)) {
            moments.push_back(sample);
        }
    }
    const MarkList& resizes = replay.marks(Mark::Resize);
    for (std::size_t index = 0; index < resizes.countBefore(moment); ++index) {
        const Resize& resize = *replay.happened<Resize>(resizes[index]);
        moments.insert(moments.end(), {resizes[index], resizes[index] + 1});
        series.resizes.push_back(
            {progressOf(replay, replay.tallyAt(resizes[index])), resize.from, resize.to});
    }
    addOutline(replay, moment, series, moments);
    std::ranges::sort(moments);
    for (const EventIndex each : moments) {
        if (const Tally tally = replay.tallyAt(each); tally.buckets > 0) {
            series.points << QPointF(progressOf(replay, tally), tally.loadFactor());
        }
    }
    if (moment == replay.length()) {
        Bucket buckets = replay.tallyAt(moment).buckets;
        for (const Pulse& pulse : replay.pulses()) {
            const auto nodes = static_cast<double>(pulse.nodes);
            if (buckets > 0 && pulse.size.buckets != buckets) {
                series.resizes.push_back({nodes, buckets, pulse.size.buckets});
            }
            buckets = pulse.size.buckets;
            series.points << QPointF(nodes, pulse.size.loadFactor());
        }
    }
    return series;
}

} // namespace hashwood
