#include "core/sources/search_source.h"

#include "core/table/make_table.h"
#include <chrono>

namespace hashwood {
namespace {

constexpr std::uint64_t kMostNodesWithoutTable = 5'000'000;

std::unique_ptr<TranspositionTable> emptyTable(const Match& match, const Settings& settings) {
    return makeTable<Entry>(settings.table, match.rules().speller(), Watching::Yes);
}

std::unique_ptr<TranspositionTable> primedTable(const Match& primer, const Settings& settings,
                                                const std::stop_token& stop) {
    constexpr std::uint64_t kMostNodes = 100'000;
    std::unique_ptr<TranspositionTable> table = emptyTable(primer, settings);
    SearchSettings brief = settings.search;
    brief.deepening = deepens(settings);
    brief.limits.nodes = std::min(brief.limits.nodes.value_or(kMostNodes), kMostNodes);
    gameInfo(settings.game).engine.search(primer, brief, *table, stop, nullptr);
    return table;
}

/// Null if there is no room. The search does not need the copy.
std::unique_ptr<TranspositionTable> copyWithin(const TranspositionTable& table, std::size_t bytes) {
    try {
        return table.bytes() <= bytes ? table.clone() : nullptr;
    } catch (const std::bad_alloc&) {
        return nullptr;
    }
}

} // namespace

RecordingSource searchSource(const SearchSubject& search, const SharedTable& kept,
                             const std::optional<Match>& primer, const PagingLimits& limits) {
    return [=](const Feed& feed, const std::stop_token& stop) {
        std::unique_ptr<TranspositionTable>& table = *kept;
        RecordingPlan plan{.sink = chunksTo(feed), .budget = limits.firstBudget()};
        if (primer) {
            table = primedTable(*primer, search.settings, stop);
        }
        SearchPager::Start start;
        if (!table) {
            table = emptyTable(search.match, search.settings);
            start = nullptr;
        } else if (auto copy = copyWithin(*table, stop.stop_requested() ? 0 : limits.budget / 4)) {
            start = std::move(copy);
        }
        SearchSubject outlined = search;
        outlined.outline = std::make_shared<Outline>();
        const auto pager = std::make_shared<SearchPager>(outlined, start, limits);
        feed([pager, outline = outlined.outline](Recording& recording) {
            recording.pager = pager;
            std::get<SearchSubject>(recording.subject).outline = outline;
        });
        const std::unique_ptr<SeamKeeper> keeper = pager->keeperFor(feed);
        plan.keeper = keeper.get();
        const SearchResult result = search.game().engine.search(
            search.match, search.settings.search, *table, stop, &plan, search.control());
        feed([result](Recording& recording) {
            std::get<SearchSubject>(recording.subject).result = result;
        });
    };
}

RecordingSource timedSource(const SearchSubject& search, const PagingLimits& limits) {
    return [=](const Feed& feed, const std::stop_token& stop) {
        searchSource(search, makeSharedTable(), std::nullopt, limits)(feed, stop);
        std::optional<double> fastest;
        const auto enough = std::chrono::steady_clock::now() + std::chrono::milliseconds(40);
        while (!stop.stop_requested() && (!fastest || std::chrono::steady_clock::now() < enough)) {
            const auto table = makeTable<Entry>(search.settings.table,
                                                search.match.rules().speller(), Watching::No);
            table->claimMemory();
            const SearchResult silent = search.game().engine.search(
                search.match, search.settings.search, *table, stop, nullptr, search.control());
            if (!stop.stop_requested()) {
                fastest = std::min(fastest.value_or(silent.seconds), silent.seconds);
            }
        }
        feed([seconds = fastest.value_or(0)](Recording& recording) {
            std::get<SearchSubject>(recording.subject).result->seconds = seconds;
        });
    };
}

std::optional<std::uint64_t> nodesToBeMatched(const SearchSubject& search, const Replay& replay) {
    if (!search.result || search.result->depth == 0 || search.wasSaved ||
        search.result->nodes >= kMostNodesWithoutTable ||
        search.settings.table.kind == TableKind::None) {
        return std::nullopt;
    }
    if (!search.wasStopped()) {
        return search.result->nodes;
    }
    const auto unfinished = std::ranges::find_if(replay.roots(), [&](NodeId root) {
        return replay.entering(root).depth > search.result->depth;
    });
    return unfinished == replay.roots().end() ? std::nullopt
                                              : std::optional(replay.searchedWith(*unfinished));
}

TableSaving measureSaving(const SearchSubject& search, std::uint64_t nodes,
                          const std::stop_token& stop) {
    SearchSettings settings = search.settings.search;
    settings.deepening = deepens(search.settings);
    settings.limits = {.depth = *settings.deepening ? search.result->depth : settings.limits.depth,
                       .nodes = kMostNodesWithoutTable};
    const auto none =
        makeTable<Entry>({.kind = TableKind::None}, search.match.rules().speller(), Watching::No);
    const SearchResult result =
        search.game().engine.search(search.match, settings, *none, stop, nullptr, search.control());
    return {nodes, result.nodes, result.stopped};
}

} // namespace hashwood
