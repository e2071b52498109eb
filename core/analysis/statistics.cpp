#include "core/analysis/statistics.h"

#include "core/catalogue/catalogue.h"
#include "core/formats/csv.h"
#include <set>

namespace hashwood {

std::string statisticsOf(const Replay& replay, EventIndex moment) {
    std::set<EventIndex> moments{moment};
    for (EventIndex sample = 0; sample < moment; sample += moment / 1000 + 1) {
        // In the outline, only a seam has all the totals.
        const auto seam = std::ranges::lower_bound(replay.seams(), sample, {}, &Seam::moment);
        moments.insert(replay.isOutlineAt(sample) ? std::min(seam->moment, moment) : sample);
    }
    const MarkList& resizes = replay.marks(Mark::Resize);
    for (std::size_t index = 0; index < resizes.countBefore(moment); ++index) {
        moments.insert({resizes[index], resizes[index] + 1});
    }

    std::vector<CsvCell> header{"event",   "nodes",   "probes",     "hits",
                                "cutoffs", "stores",  "evictions",  "resizes",
                                "entries", "buckets", "load_factor"};
    for (const Choice<ProbeClass>& kind : choices<ProbeClass>()) {
        header.emplace_back(std::string(kind.name));
    }
    std::string text = csvLine(header);
    for (const EventIndex each : moments) {
        const Tally tally = replay.tallyAt(each);
        const TableCounts& counts = tally.counts;
        std::vector<CsvCell> row{std::uint64_t{each}, replay.searchedWith(tally.nodes),
                                 counts.probes,       counts.hits,
                                 counts.cutoffs,      counts.stores,
                                 counts.evictions,    counts.resizes,
                                 tally.entries,       std::uint64_t{tally.buckets},
                                 tally.loadFactor()};
        for (const Choice<ProbeClass>& kind : choices<ProbeClass>()) {
            // An outline does not tell the two kinds of miss apart.
            const bool isMiss =
                kind.value == ProbeClass::NeverStored || kind.value == ProbeClass::Evicted;
            CsvCell& cell = row.emplace_back();
            if (!isMiss || !replay.hasGaps()) {
                cell = replay.countBefore(kind.value, each);
            }
        }
        text += csvLine(row);
    }
    return text;
}

} // namespace hashwood
