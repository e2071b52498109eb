#include "core/experiment/sweep.h"

#include "core/catalogue/catalogue.h"
#include "core/table/make_table.h"

namespace hashwood {

void Sweep::step() {
    if (stop_.stop_requested()) {
        throw Cancelled();
    }
    ++done_;
    if (listener_.onProgress) {
        listener_.onProgress(static_cast<double>(done_) / static_cast<double>(steps_));
    }
}

SearchResult Sweep::search(const Plan& plan, const Match& match, const SearchSettings& settings) {
    const auto table = makeTable<Entry>(plan.table, match.rules().speller(),
                                        plan.audits ? Watching::Yes : Watching::No);
    if (done_ == 0) {
        // A program's first search pays for setting up the game's own tables.
        gameInfo(samples_.game)
            .engine.search(match, {.algorithm = Algorithm::Engine, .limits = {.nodes = 20'000}},
                           *table->clone(), stop_, nullptr);
    }
    // Or the time would be that of the system's handing over pages.
    table->claimMemory();
    const Recording audit = Recording::auditOnly();
    SearchResult result =
        gameInfo(samples_.game)
            .engine.search(match, settings, *table, stop_, plan.audits ? &audit : nullptr);
    step();
    if (plan.inspect) {
        plan.inspect(*table);
    }
    return result;
}

Trial Sweep::run(const Plan& plan) {
    Trial trial{
        {},
        0,
        {},
        {{.game = samples_.game, .search = {}, .table = plan.table}, samples_.all.front().match}};
    for (const Sample& sample : samples_.all) {
        if (plan.phase && plan.phase != sample.phase) {
            continue;
        }
        SearchSettings settings = plan.search;
        settings.limits.depth =
            settings.limits.depth.value_or(depthFor(plan.breadth, sample.phase));
        const SearchResult& result = trial.each.emplace_back(search(plan, sample.match, settings));
        trial.sum.nodes += result.nodes;
        trial.sum.leaves += result.leaves;
        trial.sum.seconds += result.seconds;
        trial.sum.counts += result.counts;
        trial.sum.size.entries += result.size.entries;
        trial.falseHits += result.audit ? result.audit->of(ProbeClass::FalseHit) : 0;
        if (result.nodes > trial.recipe.nodes) {
            trial.recipe.settings.search = settings;
            trial.recipe.match = sample.match;
            trial.recipe.nodes = result.nodes;
        }
    }
    trial.recipe.searches = trial.each.size();
    return trial;
}

void Sweep::report(ResultRow row) {
    listener_.onRow(results_.emplace_back(std::move(row)));
}

TableSettings cacheOf(std::size_t bytes, Replacement policy) {
    TableSettings table{.kind = TableKind::Cache, .replacement = policy};
    table.buckets = static_cast<Bucket>(bytes / bytesPerBucket(table));
    return table;
}

double nanosecondsEach(std::size_t operations, const std::function<std::uint64_t()>& work) {
    std::chrono::duration<double, std::nano> shortest = std::chrono::hours(1);
    for (int run = 0; run < 5; ++run) {
        const auto start = std::chrono::steady_clock::now();
        // So that the compiler cannot leave the work out.
        [[maybe_unused]] const volatile std::uint64_t outcome = work();
        shortest = std::min<decltype(shortest)>(shortest, std::chrono::steady_clock::now() - start);
    }
    return shortest.count() / static_cast<double>(operations);
}

} // namespace hashwood
