#include "core/experiment/experiment.h"
#include <fmt/format.h>

namespace hashwood {
namespace {

constexpr Column kPhase{"phase", "Phase of the game"};
constexpr Column kUse{"table", "Table"};
constexpr Column kNodeShare{"nodes_percent", "Nodes, against no table", Unit::Percent};
constexpr Column kTimeShare{"time_percent", "Time, against no table", Unit::Percent};
constexpr Column kHitRate{"hit_percent", "Hit rate", Unit::Percent};

struct TableUse {
    const char* name;
    bool orders;
    bool givesValues;
};
constexpr std::array<TableUse, 4> kUses{{{"off", false, false},
                                         {"ordering only", true, false},
                                         {"values only", false, true},
                                         {"on", true, true}}};

void measurePhase(Sweep& sweep, Phase phase) {
    std::optional<SearchResult> off;
    for (const TableUse& use : kUses) {
        Sweep::Plan plan{.search = {.algorithm = Algorithm::Engine},
                         .table =
                             off ? cacheOf(16 * kMegabyte) : TableSettings{.kind = TableKind::None},
                         .breadth = Breadth::Selective,
                         .phase = phase};
        plan.search.without.set(Technique::TableMoves, off && !use.orders);
        plan.search.without.set(Technique::TableValues, off && !use.givesValues);
        const Trial trial = sweep.run(plan);
        const SearchResult& sum = trial.sum;
        off = off.value_or(sum);
        sweep.report({{{kPhase, std::string(kPhaseNames.at(static_cast<std::size_t>(phase)))},
                       {kUse, use.name},
                       {kNodesColumn, sum.nodes},
                       {kSecondsColumn, sum.seconds},
                       {kNodeShare,
                        percentOf(static_cast<double>(sum.nodes), static_cast<double>(off->nodes))},
                       {kTimeShare, percentOf(sum.seconds, off->seconds)},
                       {kHitRate, percentOf(static_cast<double>(sum.counts.hits),
                                            static_cast<double>(sum.counts.probes))}},
                      trial.recipe});
    }
}

void measureSavings(Sweep& sweep) {
    sweep.expect(kUses.size());
    for (const Phase phase :
         {Phase::Opening, Phase::Middlegame, Phase::Endgame, Phase::PawnEnding}) {
        if (std::ranges::count(sweep.samples().all, phase, &Sample::phase) > 0) {
            measurePhase(sweep, phase);
        }
    }
}

Judgement judgeMiddlegames(const Results& results) {
    const ResultRow* const on = rowWith(results, {{kPhase, "middlegame"}, {kUse, "on"}});
    if (on == nullptr) {
        return {"These positions have no middlegame."};
    }
    const double saved = 100 - on->number(kTimeShare);
    return {fmt::format("{:.0f}% {} time, with {} of the nodes.", std::abs(saved),
                        saved < 0 ? "more" : "less", on->text(kNodeShare)),
            verdictIf(isLongEnough(*on), saved >= 0 && saved <= 50)};
}

Judgement judgeEndgames(const Results& results) {
    std::string text;
    std::optional<bool> agrees;
    for (const char* const phase : {"endgame", "pawn ending"}) {
        if (const ResultRow* const on = rowWith(results, {{kPhase, phase}, {kUse, "on"}})) {
            const double speed = 100 / on->number(kTimeShare);
            text += fmt::format("{}{:.1f} times as fast in {}s", text.empty() ? "" : ", and ",
                                speed, phase);
            if (isLongEnough(*on)) {
                agrees = agrees.value_or(true) && speed >= 1 && speed <= 5;
            }
        }
    }
    return {text.empty() ? "These positions have no endgame." : text + ".", agrees};
}

Judgement judgeOrdering(const Results& results) {
    // The phases count alike, however large their searches are.
    const auto meanShare = [&](const char* use) {
        double sum = 0;
        for (const ResultRow& row : results) {
            sum += row.text(kUse) == use ? row.number(kNodeShare) : 0;
        }
        return sum * kUses.size() / static_cast<double>(results.size());
    };
    const double ordering = meanShare("ordering only");
    const double values = meanShare("values only");
    return {fmt::format("Ordering alone leaves {:.0f}% of the nodes, and values alone {:.0f}%, as "
                        "the mean of the phases.",
                        ordering, values),
            verdictIf(std::min(ordering, values) < 99, 100 - ordering >= (100 - values) * 2 / 3)};
}

} // namespace

Experiment savingsExperiment() {
    return {.method = "The engine searches each position to a fixed depth: without a table, and "
                      "with a 16 MB cache that only orders moves, only gives values, or does both. "
                      "Killers, history and refutations order moves throughout.",
            .run = measureSavings,
            .charts = {{"Time", kPhase, kTimeShare, kUse},
                       {"Nodes", kPhase, kNodeShare, kUse},
                       {"Hit rate", kPhase, kHitRate, kUse}},
            .claims = {{"0 to 50% less time in middlegames (Wikipedia, \"Transposition table\").",
                        judgeMiddlegames},
                       {"Up to 5 times as fast in endgames (the same).", judgeEndgames},
                       {"Ordering matters as much as the values (Brockington, 2000); here, that it "
                        "saves at least two thirds as much.",
                        judgeOrdering}}};
}

} // namespace hashwood
