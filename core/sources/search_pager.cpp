#include "core/sources/search_pager.h"

#include "core/base/text.h"
#include "core/platform/memory.h"
#include "core/table/make_table.h"
#include "core/trace/recorder.h"
#include <fmt/format.h>

namespace hashwood {
namespace {

/// Sections outgrow a page only where the outline would otherwise outgrow the memory.
constexpr std::uint64_t kLongestSection = 1U << 21U;

/// Takes a checkpoint whenever the search has run for long enough, and for at least a page.
class TimedKeeper : public SeamKeeper {
public:
    TimedKeeper(CheckpointStore& checkpoints, std::uint64_t nodesOfPage, std::uint64_t from)
        : nodesOfPage_(nodesOfPage), reached_(from), checkpoints_(checkpoints) {
        waitAgain();
    }

    TimedKeeper(const TimedKeeper&) = delete;
    TimedKeeper& operator=(const TimedKeeper&) = delete;
    ~TimedKeeper() override { checkpoints_.takeRoom(); }

    bool wantsCheckpoint(const TranspositionTable& table) override {
        return reached_ >= dueNodes_ && Clock::now() >= dueTime_ && checkpoints_.accepts(table);
    }
    std::string room() override { return checkpoints_.takeRoom(); }
    void keep(Checkpoint checkpoint) override {
        checkpoints_.add(std::move(checkpoint));
        waitAgain();
    }
    std::uint64_t reached() const { return reached_; }

protected:
    std::uint64_t nodesOfPage() const { return nodesOfPage_; }
    void reach(std::uint64_t nodes) { reached_ = nodes; }
    void wantOneNow() {
        dueNodes_ = 0;
        dueTime_ = {};
    }

private:
    using Clock = std::chrono::steady_clock;

    void waitAgain() {
        dueNodes_ = reached_ + nodesOfPage_;
        dueTime_ = Clock::now() + checkpoints_.limits().interval;
    }

    std::uint64_t nodesOfPage_;
    std::uint64_t reached_;
    CheckpointStore& checkpoints_;
    std::uint64_t dueNodes_ = 0;
    Clock::time_point dueTime_;
};

class FirstKeeper final : public TimedKeeper {
public:
    FirstKeeper(CheckpointStore& checkpoints, std::shared_ptr<Outline> outline, const Feed& feed,
                std::uint64_t nodesOfPage)
        : TimedKeeper(checkpoints, nodesOfPage, 0), outline_(std::move(outline)), feed_(feed) {}

    std::uint64_t take(Section section, bool isRecorded) override {
        const std::uint64_t nodes = section.end.nodes;
        reach(nodes);
        outline_->add(std::make_shared<const Section>(std::move(section)));
        if (!isRecorded) {
            feed_(
                [outline = outline_](Recording& recording) { outline->extend(recording.replay); });
        }
        // A thousand seams give each column of a picture its own.
        return nodes + std::max(std::clamp(nodes / 1024, nodesOfPage() / 16, nodesOfPage()),
                                std::min(nodes / 16384, kLongestSection));
    }

private:
    std::shared_ptr<Outline> outline_;
    const Feed& feed_;
};

struct Diverged {
    std::uint64_t sameUpTo;
};

/// Holds a second run against the outline at every seam.
class RepeatKeeper final : public TimedKeeper {
public:
    RepeatKeeper(CheckpointStore& checkpoints, std::uint64_t nodesOfPage,
                 const std::vector<SharedSection>& sections, std::uint64_t from, std::uint64_t end,
                 const std::stop_token& stop, const Pager::Meter& meter)
        : TimedKeeper(checkpoints, nodesOfPage, from), sections_(sections),
          next_(std::prev(sectionAfter(sections, from))), from_(from), end_(end), stop_(stop),
          meter_(meter) {}

    std::uint64_t take(Section section, bool /*isRecorded*/) override {
        if (stop_.stop_requested()) {
            throw Cancelled();
        }
        const Pulse& was = (*next_)->end;
        if (section.digest != (*next_)->digest || section.end.nodes != was.nodes ||
            section.end.counts != was.counts || section.end.techniques != was.techniques) {
            throw Diverged{reached()};
        }
        reach(was.nodes);
        meter_(static_cast<double>(reached() - from_) / static_cast<double>(end_ - from_));
        // Whoever has come to the end of one page will want the next.
        if (reached() == end_) {
            wantOneNow();
        }
        return ++next_ == sections_.end() ? reached() + 1 : (*next_)->end.nodes;
    }

private:
    const std::vector<SharedSection>& sections_;
    std::vector<SharedSection>::const_iterator next_;
    std::uint64_t from_;
    std::uint64_t end_;
    const std::stop_token& stop_;
    const Pager::Meter& meter_;
};

/// Pages lie on a grid, so that the same ones are asked for again.
std::pair<const Section*, const Section*> boundsOfPage(const std::vector<SharedSection>& sections,
                                                       std::uint64_t nodes, std::uint64_t size) {
    const std::uint64_t line = (*std::prev(sectionAfter(sections, nodes)))->end.nodes / size * size;
    const auto firstFrom = [&](std::uint64_t least) {
        const auto found = least == 0 ? sections.begin() : sectionAfter(sections, least - 1);
        return found == sections.end() ? sections.back().get() : found->get();
    };
    return {firstFrom(line), firstFrom(line + size)};
}

} // namespace

SearchPager::SearchPager(SearchSubject search, Start start, const PagingLimits& limits)
    : search_(std::move(search)), start_(std::move(start)), limits_(limits),
      checkpoints_({.folder = limits.folder,
                    .memoryBytes = std::max(limits.budget / 4, 16 * kMegabyte),
                    .interval = limits.interval}) {
    // What a study has brought along may be all that there will ever be.
    for (const SharedPage& page : search_.outline->pages()) {
        roomForPages_ += page->bytes();
    }
}

std::unique_ptr<SeamKeeper> SearchPager::keeperFor(const Feed& feed) {
    return std::make_unique<FirstKeeper>(checkpoints_, search_.outline, feed,
                                         limits_.nodesOfPage());
}

SharedPage SearchPager::makePage(std::uint64_t nodes, const std::stop_token& stop,
                                 const Meter& meter) {
    const std::vector<SharedSection> sections = search_.outline->sections();
    const auto [before, last] = boundsOfPage(sections, nodes, limits_.nodesOfPage());
    auto page = std::make_shared<Page>(Page{before->end.nodes, last->end.nodes});
    if (const std::size_t needed = Recorder::bytesToBegin(before->end.size, before->end.techniques);
        needed > std::max(limits_.budget, 16 * kMegabyte)) {
        throw NoDetail(fmt::format(
            "by then the table alone takes {} MB to show, which is over the recording budget; "
            "raise that, or choose a smaller table, and search again",
            withCommas(needed / kMegabyte + 1)));
    }
    // A study may have been made with a larger budget, or be damaged.
    if (page->end - page->first > 2 * std::max(limits_.nodesOfPage(), kLongestSection)) {
        throw NoDetail(fmt::format("that part has {} nodes, which is over the recording budget",
                                   withCommas(page->end - page->first)));
    }
    if (page->end > sameUpTo_) {
        throw Diverged{sameUpTo_};
    }
    const std::optional<Checkpoint> from = checkpoints_.lastUpTo(page->first);
    if (!from && !start_) {
        throw NoDetail(search_.wasSaved
                           ? "the search began with a kept table, which a study does not hold"
                           : "the search began with a kept table, and there was no room for a copy "
                             "of that; raise the recording budget, or turn off Keep table");
    }
    const TranspositionTable* const model = from ? from->table.get() : start_->get();
    const std::unique_ptr<TranspositionTable> table =
        model != nullptr ? model->clone()
                         : makeTable<Entry>(search_.settings.table, search_.match.rules().speller(),
                                            Watching::Yes);

    // A node limit ends it exactly where the clock or the user did. That is after the last section
    // if the root has been left there.
    SearchSettings settings = search_.settings.search;
    settings.deepening = deepens(search_.settings);
    settings.limits = {.depth = settings.limits.depth,
                       .nodes = last->end.nodes + (last->endsSearch ? 0 : 1)};
    RepeatKeeper keeper(checkpoints_, limits_.nodesOfPage(), sections, from ? from->nodes : 0,
                        page->end, stop, meter);
    const RecordingPlan plan{.sink =
                                 [&](Chunk chunk) {
                                     chunk.events.shrink_to_fit();
                                     chunk.entries.shrink_to_fit();
                                     page->chunks.push_back(std::move(chunk));
                                 },
                             .budget = std::numeric_limits<std::size_t>::max(),
                             .skippedNodes = page->first,
                             .lastNode = page->end,
                             .keeper = &keeper,
                             .from = from ? &*from : nullptr};
    search_.game().engine.search(search_.match, settings, *table, stop, &plan, search_.control());
    if (stop.stop_requested()) {
        throw Cancelled();
    }
    if (keeper.reached() != page->end) {
        throw Diverged{keeper.reached()};
    }
    return page;
}

std::shared_ptr<Recording>
SearchPager::withDetailAfter(std::uint64_t nodes, const std::stop_token& stop, const Meter& meter) {
    SharedPage page = search_.outline->pageAfter(nodes);
    if (!page) {
        try {
            page = makePage(nodes, stop, meter);
        } catch (const Diverged& diverged) {
            sameUpTo_ = diverged.sameUpTo;
            throw NoDetail(search_.wasSaved
                               ? "this version of the engine no longer searches as the one that "
                                 "made the study did"
                               : "a second run of the search did not go as the first did");
        }
        search_.outline->keep(page, roomForPages_);
        // The peak comes next, with two replays at once.
        returnFreedMemory();
    }
    return std::make_shared<Recording>(
        search_, search_.outline->wovenWith(page.get(), [&](std::uint64_t /*events*/) {
            if (stop.stop_requested()) {
                throw Cancelled();
            }
        }));
}

void SearchPager::catchUp(Recording& fresh, const Recording& shown) const {
    std::get<SearchSubject>(fresh.subject) = std::get<SearchSubject>(shown.subject);
    search_.outline->extend(fresh.replay);
}

std::shared_ptr<Recording> recordingOf(const SavedSearch& saved, const PagingLimits& limits) {
    auto recording = std::make_shared<Recording>(saved);
    if (saved.outline) {
        const bool beganEmpty = saved.outline->sections().front()->end.size.entries == 0;
        recording->pager = std::make_shared<SearchPager>(
            std::get<SearchSubject>(recording->subject),
            beganEmpty ? SearchPager::Start(nullptr) : std::nullopt, limits);
    }
    return recording;
}

} // namespace hashwood
