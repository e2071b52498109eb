#include "core/experiment/sweep.h"

#include "core/catalogue/catalogue.h"
#include "core/table/make_table.h"
#include <future>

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

ResultRow Trial::rowOf(std::vector<Field> fields) const {
    ResultRow row{std::move(fields), recipe};
    for (const SearchResult& result : each) {
        row.efforts.push_back({static_cast<double>(result.nodes),
                               static_cast<double>(result.leaves), result.seconds});
    }
    return row;
}

SearchSettings Sweep::settingsFor(const Plan& plan, const Sample& sample) const {
    SearchSettings settings = plan.search;
    settings.limits.depth = settings.limits.depth.value_or(depthFor(plan.breadth, sample.phase));
    if (!plan.storesLeaves) {
        settings.storePlies = *settings.limits.depth - 1;
    }
    return settings;
}

SearchResult Sweep::search(const Plan& plan, const Sample& sample) const {
    const Engine& engine = gameInfo(samples_.game).engine;
    const auto table = makeTable<Entry>(plan.table, sample.match.rules().speller(),
                                        plan.audits ? Watching::Yes : Watching::No);
    if (plan.isTimed) {
        if (done_ == 0) {
            // A program's first search pays for setting up the game's own tables.
            engine.search(sample.match,
                          {.algorithm = Algorithm::Engine, .limits = {.nodes = 20'000}},
                          *table->clone(), stop_, nullptr);
        }
        // Or the time would be that of the system's handing over pages.
        table->claimMemory();
    }
    const RecordingPlan audit = RecordingPlan::auditOnly();
    SearchResult result = engine.search(sample.match, settingsFor(plan, sample), *table, stop_,
                                        plan.audits ? &audit : nullptr);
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
    std::vector<Sample> samples = samples_.all;
    std::erase_if(samples,
                  [&](const Sample& each) { return plan.phase && plan.phase != each.phase; });
    // More than there are cores, so that none stands idle behind one long search.
    const std::size_t atOnce = plan.isTimed ? 1 : 2 * std::thread::hardware_concurrency() + 1;
    std::vector<std::future<SearchResult>> begun;
    for (const Sample& sample : samples) {
        while (begun.size() < std::min(samples.size(), trial.each.size() + atOnce)) {
            begun.push_back(std::async(plan.isTimed ? std::launch::deferred : std::launch::async,
                                       &Sweep::search, this, std::cref(plan),
                                       std::cref(samples[begun.size()])));
        }
        const SearchResult& result = trial.each.emplace_back(begun[trial.each.size()].get());
        step();
        trial.sum.rootSearches += result.rootSearches;
        trial.sum.nodes += result.nodes;
        trial.sum.leaves += result.leaves;
        trial.sum.seconds += result.seconds;
        trial.sum.counts += result.counts;
        trial.sum.size.entries += result.size.entries;
        trial.falseHits += result.audit ? result.audit->of(ProbeClass::FalseHit) : 0;
        if (result.nodes > trial.recipe.nodes) {
            trial.recipe.settings.search = settingsFor(plan, sample);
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
