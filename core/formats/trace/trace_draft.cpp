#include "core/formats/trace/trace_draft.h"

namespace hashwood {

bool TraceDraft::turnsFor(const TraceHeader& header, Side side) const {
    using Viewpoint = TraceHeader::Viewpoint;
    return header.viewpoint != Viewpoint::Mover &&
           side != (header.viewpoint == Viewpoint::Root ? rootSide : Side::First);
}

Replay TraceDraft::intoReplay(ImportedTrace& trace) {
    for (const WrittenEntry& entry : entries) {
        scores.push_back(entry.score.value_or(0));
    }
    trace.scores = TraceScores(trace.header, scores);
    auto next = scores.begin();
    const auto nextCode = [&] { return trace.scores.codeOf(*next++); };
    for (Event& event : chunk.events) {
        if (auto* const enter = std::get_if<Enter>(&event)) {
            enter->window = Window{nextCode(), nextCode()};
        } else if (auto* const leave = std::get_if<Leave>(&event)) {
            leave->score = nextCode();
        }
    }
    for (std::size_t index = 0; index < entries.size(); ++index) {
        EntryRecord& record = chunk.entries[index];
        const WrittenEntry entry =
            entries[index].turned(trace.header.viewpoint != TraceHeader::Viewpoint::Mover &&
                                  turnsFor(trace.header, trace.names.sideOf(record.key)));
        record.data.score = static_cast<std::int16_t>(trace.scores.codeOf(entry.score.value_or(0)));
        record.data.bound = entry.score ? entry.bound.value_or(Bound::Exact) : Bound::None;
    }
    for (const Listed& listed : trace.listings) {
        auto layout = std::make_shared<Layout>(
            trace.table.shape(),
            TableSize{.buckets = listed.buckets,
                      .slotsPerBucket = trace.header.slotsPerBucket.value_or(1)});
        for (const auto& [bucket, place, entry] : listed.placements) {
            layout->add(bucket, place, entry);
        }
        chunk.layouts.push_back({.layout = std::move(layout)});
    }
    if (!parts.empty()) {
        return woven();
    }
    Replay replay;
    replay.append(std::move(chunk));
    return replay;
}

Replay TraceDraft::woven() {
    const std::vector<Event> events = std::move(chunk.events);
    Replay replay;
    if (const std::optional<Section>& first = parts.front().section) {
        replay.append(std::make_shared<const Section>(
            Section{.end = {.size = {.buckets = first->end.size.buckets,
                                     .slotsPerBucket = first->end.size.slotsPerBucket},
                            .countsEntries = false}}));
    }
    for (auto part = parts.begin(); part != parts.end(); ++part) {
        std::vector<Event> own(events.begin() + part->first, part + 1 == parts.end()
                                                                 ? events.end()
                                                                 : events.begin() + part[1].first);
        if (!part->section) {
            chunk.events = std::move(own);
            replay.append(std::exchange(chunk, {}));
            continue;
        }
        // The index lacks these totals, which must not fall back after the page.
        Pulse& end = part->section->end;
        const Tally soFar = replay.tallyAt(kNever);
        end.counts.evictions = soFar.counts.evictions;
        end.techniques = soFar.techniques;
        for (const Event& event : own) {
            std::visit([&](const auto& each) { end.techniques.count(each); }, event);
        }
        part->section->events = std::move(own);
        replay.append(std::make_shared<const Section>(std::move(*part->section)));
    }
    return replay;
}

} // namespace hashwood
