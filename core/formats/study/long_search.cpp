#include "core/formats/study/json_fields.h"
#include "core/formats/study/recording.h"
#include "core/formats/study/tree_events.h"
#include <map>

namespace hashwood {
namespace {

void forEachCount(auto& counts, auto visit) {
    for (auto* const count :
         {&counts.nodes, &counts.work, &counts.quiescent, &counts.parents, &counts.children,
          &counts.researches, &counts.cutoffs, &counts.firstChildCutoffs, &counts.sumOfPlaces}) {
        visit(*count);
    }
    std::ranges::for_each(counts.cutoffsByPlace, visit);
}

void writeSection(ByteWriter& bytes, const Section& section, const Section* before) {
    bytes.put(section.events.size());
    auto gap = section.gaps.begin();
    for (const Event& event : section.events) {
        writeTreeEvent(bytes, event);
        if (std::holds_alternative<Enter>(event)) {
            bytes.put(gap->nodes, gap->transpositions);
            for (const std::uint32_t probes : (gap++)->probes) {
                bytes.put(probes);
            }
        }
    }
    bytes.putText(FieldWriter::of(section.end).dump());
    const bool hasSameMap = before != nullptr && before->end.occupancy == section.end.occupancy;
    bytes.put(section.digest, hasSameMap);
    if (const auto& map = section.end.occupancy; !hasSameMap) {
        bytes.put(map ? map->size() : 0);
        for (const std::uint32_t entries : map ? *map : std::span<const std::uint32_t>()) {
            bytes.put(entries);
        }
    }
}

void writePage(ByteWriter& bytes, const SavedSearch& search, const Replay& replay,
               std::uint64_t first, const Pacer& pacer) {
    bytes.put(first);
    writeRecording(bytes, search, replay, pacer);
    std::uint32_t origins = 0;
    while (replay.originOf(EntryId{origins})) {
        ++origins;
    }
    bytes.put(origins);
    for (std::uint32_t entry = 0; entry < origins; ++entry) {
        bytes.put(replay.originOf(EntryId{entry})->bits());
    }
}

/// The nodes that are open after some events, and how many have been entered.
struct Trail {
    std::vector<Enter> open;
    std::uint64_t entered = 0;

    void follow(const Event& event) {
        if (const auto* const enter = std::get_if<Enter>(&event)) {
            open.push_back(*enter);
            ++entered;
        } else if (std::holds_alternative<Leave>(event)) {
            open.pop_back();
        }
    }
};

class LongSearchReader {
public:
    LongSearchReader(ByteReader& bytes, SavedSearch& search, const Pacer& pacer)
        : bytes_(bytes), search_(search), pacer_(pacer), tree_(bytes, search) {}

    void read() {
        for (std::size_t left = bytes_.takeCount(); left > 0; --left) {
            pace(pacer_, 0, 0);
            Section section = readSection();
            section.endsSearch = left == 1;
            section.byDepth.resize(section.endsSearch ? bytes_.take<std::size_t>(kMaxPly + 1) : 0);
            for (DepthCounts& counts : section.byDepth) {
                forEachCount(counts,
                             [this](std::uint64_t& count) { count = bytes_.take(kMostCount); });
            }
            last_ = std::make_shared<const Section>(std::move(section));
            seams_[last_->end.nodes] = {last_, trail_.open};
            search_.outline->add(last_);
        }
        requireSound(seams_.size() > 1 && trail_.open.empty(), "an outline has no end");
        SharedPage shown;
        const bool showsOne = bytes_.take(true);
        for (std::size_t left = bytes_.takeCount(); left > 0; --left) {
            search_.outline->keep(shown = readPage(), std::numeric_limits<std::size_t>::max());
        }
        *search_.replay = search_.outline->wovenWith(showsOne ? shown.get() : nullptr, pacer_);
    }

private:
    static constexpr std::uint64_t kMostCount = std::uint64_t{1} << 56U;

    Section readSection() {
        Section section;
        std::uint64_t nodes = last_ ? last_->end.nodes : 0;
        for (std::size_t left = bytes_.takeCount(); left > 0; --left) {
            const EventTag tag = tree_.takeTag(EventTag::Skipping);
            requireSound(tag == EventTag::Entering || !section.events.empty(),
                         "a section does not begin with a node");
            trail_.follow(section.events.emplace_back(tree_.take(tag)));
            if (tag == EventTag::Entering) {
                Gap& gap = section.gaps.emplace_back(
                    Gap{bytes_.take<std::uint32_t>(), bytes_.take<std::uint32_t>()});
                std::ranges::generate(gap.probes, [this] { return bytes_.take<std::uint32_t>(); });
                nodes += std::uint64_t{1} + gap.nodes;
            }
        }
        section.end = valueIn<Pulse>(Json::parse(bytes_.takeText()));
        requireSound(section.end.nodes == nodes && section.events.empty() == !last_,
                     "the nodes of an outline do not add up");
        section.digest = bytes_.take<std::uint64_t>();
        if (bytes_.take(last_ != nullptr)) {
            section.end.occupancy = last_->end.occupancy;
        } else if (std::vector<std::uint32_t> map(bytes_.takeCount()); !map.empty()) {
            std::ranges::generate(map, [this] { return bytes_.take<std::uint32_t>(); });
            section.end.occupancy =
                std::make_shared<const std::vector<std::uint32_t>>(std::move(map));
        }
        requireSoundMap(section.end);
        return section;
    }

    SharedPage readPage() {
        auto page = std::make_shared<Page>(Page{bytes_.take<std::uint64_t>()});
        const auto start = seams_.find(page->first);
        requireSound(start != seams_.end(), kMisfit);
        const auto& [before, open] = start->second;
        page->chunks.emplace_back().prelude = {page->first, before->end.counts,
                                               before->end.techniques,
                                               static_cast<NodeId>(open.size())};
        Trail trail;
        std::size_t events = 0;
        std::size_t entries = 0;
        const auto take = [&](Chunk chunk) {
            entries += chunk.entries.size();
            for (const Event& event : chunk.events) {
                requireSound(events > open.size() ||
                                 (std::holds_alternative<Enter>(event) &&
                                  (events == open.size() || event == Event(open[events]))),
                             kMisfit);
                ++events;
                trail.follow(event);
            }
            page->chunks.push_back(std::move(chunk));
        };
        readRecording(bytes_, search_, take, pacer_);
        page->end = page->first + trail.entered - open.size();
        const auto end = seams_.find(page->end);
        requireSound(events > open.size() && end != seams_.end() &&
                         end->second.second == trail.open,
                     kMisfit);
        for (std::size_t left = bytes_.take(entries); left > 0; --left) {
            const Origin origin(bytes_.take<std::uint64_t>());
            requireSound(origin.node() <= page->first, "an entry is older than its node");
            page->chunks.front().origins.push_back(origin);
        }
        return page;
    }

    static constexpr std::string_view kMisfit = "some detail does not fit its outline";

    ByteReader& bytes_;
    SavedSearch& search_;
    const Pacer& pacer_;
    TreeEventReader tree_;
    Trail trail_;
    SharedSection last_;
    /// By the nodes before it: the section that ends there, and the nodes that are open.
    std::map<std::uint64_t, std::pair<SharedSection, std::vector<Enter>>> seams_;
};

} // namespace

void writeLongSearch(ByteWriter& bytes, const SavedSearch& search, const Pacer& pacer) {
    const std::vector<SharedSection> sections = search.outline->sections();
    bytes.put(sections.size());
    const Section* before = nullptr;
    for (const SharedSection& section : sections) {
        writeSection(bytes, *section, std::exchange(before, section.get()));
    }
    bytes.put(sections.back()->byDepth.size());
    for (const DepthCounts& counts : sections.back()->byDepth) {
        forEachCount(counts, [&](std::uint64_t count) { bytes.put(count); });
    }

    // The page on show comes last.
    const Replay& shown = *search.replay;
    const bool showsOne = shown.page().end > 0;
    const std::uint64_t first = shown.searchedWith(shown.page().firstNode);
    std::vector<SharedPage> others = search.outline->pages();
    std::erase_if(others, [&](const SharedPage& each) { return showsOne && each->first == first; });
    bytes.put(showsOne, others.size() + (showsOne ? 1 : 0));
    for (; !others.empty(); others.pop_back()) {
        Replay alone;
        for (const Chunk& chunk : others.back()->chunks) {
            alone.append(chunk);
        }
        writePage(bytes, search, alone, others.back()->first, pacer);
    }
    if (showsOne) {
        writePage(bytes, search, shown, first, pacer);
    }
}

void readLongSearch(ByteReader& bytes, SavedSearch& search, const Pacer& pacer) {
    try {
        LongSearchReader(bytes, search, pacer).read();
    } catch (const Json::exception&) {
        throw InputError("it is damaged: the totals of its outline are not as the format has them");
    }
}

} // namespace hashwood
