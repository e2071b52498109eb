#include "core/experiment/experiment.h"
#include <fmt/format.h>

namespace hashwood {
namespace {

constexpr Column kPolicy{"policy", "Policy"};
constexpr Column kShareOfNew{"nodes_percent", "Nodes, against always replacing", Unit::Percent};
constexpr std::array<std::uint64_t, 5> kKilobytes{4, 16, 64, 256, 1024};

void measurePolicies(Sweep& sweep) {
    sweep.expect(kKilobytes.size() * choices<Replacement>().size());
    for (const std::uint64_t kilobytes : kKilobytes) {
        double always = 0;
        for (const Choice<Replacement>& policy : choices<Replacement>()) {
            const Trial trial = sweep.run({.search = {.algorithm = Algorithm::Pvs},
                                           .table = cacheOf(1024 * kilobytes, policy.value)});
            const auto nodes = static_cast<double>(trial.sum.nodes);
            always = policy.value == Replacement::New ? nodes : always;
            sweep.report({{{kSizeColumn, 1024 * kilobytes},
                           {kPolicy, std::string(policy.name)},
                           {kNodesColumn, trial.sum.nodes},
                           {kShareOfNew, percentOf(nodes, always)}},
                          trial.recipe});
        }
    }
}

/// Whether one policy needs fewer nodes than another, over all sizes.
Judgement judgePolicy(const Results& results, const char* better, const char* worse) {
    double sum = 0;
    int wins = 0;
    for (const std::uint64_t kilobytes : kKilobytes) {
        const auto nodesOf = [&](const char* policy) {
            const ResultRow* const row =
                rowWith(results, {{kSizeColumn, 1024 * kilobytes}, {kPolicy, policy}});
            return row == nullptr ? 0 : row->number(kNodesColumn);
        };
        sum += percentOf(nodesOf(better), nodesOf(worse));
        wins += nodesOf(better) < nodesOf(worse) ? 1 : 0;
    }
    const double mean = sum / kKilobytes.size();
    return {fmt::format(
                "'{}' takes {:.1f}% of the nodes of '{}' on average, and fewer at {} of {} sizes.",
                better, mean, worse, wins, kKilobytes.size()),
            verdictIf(std::abs(mean - 100) >= 0.1, mean < 100)};
}

Judgement judgeLevels(const Results& results) {
    const Judgement deep = judgePolicy(results, "twodeep", "deep");
    const Judgement big = judgePolicy(results, "twobig", "big");
    return {deep.measured + " " + big.measured,
            verdictIf(deep.agrees || big.agrees, deep.agrees != false && big.agrees != false)};
}

} // namespace

Experiment replacementExperiment() {
    return {.method = "PVS deepens on each position to a fixed depth, with every policy in caches "
                      "that are too small. At one size all have the same number of slots.",
            .run = measurePolicies,
            .charts = {{"Relative", kSizeColumn, kShareOfNew, kPolicy, ChartPlan::Scale::Close},
                       {"Nodes", kSizeColumn, kNodesColumn, kPolicy, ChartPlan::Scale::Close}},
            .claims = {
                {"Subtree size beats depth (Breuker, Uiterwijk and van den Herik, 1994 and 1996).",
                 [](const Results& results) { return judgePolicy(results, "big", "deep"); }},
                {"Two levels beat one (the same).", judgeLevels}}};
}

} // namespace hashwood
