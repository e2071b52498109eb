#include "core/experiment/experiment.h"
#include <fmt/format.h>

namespace hashwood {
namespace {

constexpr Column kDepth{"depth", "Depth"};
constexpr Column kAlgorithm{"algorithm", "Algorithm"};
constexpr Column kLeaves{"leaves", "Leaves evaluated"};
constexpr Column kShareOfPvs{"leaves_percent", "Leaves, against PVS", Unit::Percent};

void measureAlgorithms(Sweep& sweep) {
    const Depth deepest = sweep.givenDepth().value_or(sweep.depthFor(Breadth::FullWidth) + 1);
    const Depth deepestMinimax =
        std::min(deepest, usualDepth(sweep.samples().game, Breadth::Exhaustive));
    const int trials = 3 * deepest + deepestMinimax;
    sweep.expect(static_cast<std::size_t>(trials));
    for (Depth depth = 1; depth <= deepest; ++depth) {
        double pvs = 0;
        for (const Algorithm algorithm :
             {Algorithm::Pvs, Algorithm::Mtdf, Algorithm::AlphaBeta, Algorithm::Minimax}) {
            const bool prunes = algorithm != Algorithm::Minimax;
            if (!prunes && depth > deepestMinimax) {
                continue;
            }
            const Trial trial =
                sweep.run({.search = {.algorithm = algorithm,
                                      .deepening = prunes,
                                      .limits = {.depth = depth}},
                           .table = prunes ? cacheOf(16 * kMegabyte)
                                           : TableSettings{.kind = TableKind::None}});
            const auto leaves = static_cast<double>(trial.sum.leaves);
            pvs = algorithm == Algorithm::Pvs ? leaves : pvs;
            sweep.report({{{kDepth, static_cast<std::uint64_t>(depth)},
                           {kAlgorithm, std::string(choiceOf(algorithm).name)},
                           {kLeaves, trial.sum.leaves},
                           {kShareOfPvs, prunes ? CsvCell(percentOf(leaves, pvs)) : CsvCell()},
                           {kNodesColumn, trial.sum.nodes}},
                          trial.recipe});
        }
    }
}

Judgement judgeMtdf(const Results& results) {
    const ResultRow* const mtdf =
        rowWith(results, {{kDepth, results.back().cell(kDepth)}, {kAlgorithm, "mtdf"}});
    if (mtdf == nullptr || mtdf->number(kShareOfPvs) == 0) {
        return {"These searches evaluate no leaf."};
    }
    const double saved = 100 - mtdf->number(kShareOfPvs);
    return {fmt::format("At depth {}, MTD(f) evaluates {:.1f}% {} leaves than PVS, which is "
                        "NegaScout without aspiration windows.",
                        mtdf->text(kDepth), std::abs(saved), saved < 0 ? "more" : "fewer"),
            saved >= 5 && saved <= 10};
}

} // namespace

Experiment algorithmsExperiment() {
    return {.method =
                "Alpha-beta, PVS and MTD(f) deepen on each position with a 16 MB cache, and the "
                "leaves of all passes count. Minimax has no table, and stops at a smaller depth.",
            .run = measureAlgorithms,
            .charts = {{"Leaves", kDepth, kLeaves, kAlgorithm, ChartPlan::Scale::Logarithmic},
                       {"Relative", kDepth, kShareOfPvs, kAlgorithm, ChartPlan::Scale::Close}},
            .claims = {
                {"MTD(f) needs 5 to 10% fewer leaves than aspiration NegaScout (Plaat and others).",
                 judgeMtdf}}};
}

} // namespace hashwood
