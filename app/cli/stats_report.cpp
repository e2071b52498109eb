#include "app/cli/stats_report.h"

#include "app/cli/search_files.h"
#include <fmt/format.h>

namespace hashwood {
namespace {

Json costliestJson(const Recording& recording, const Cases& cases) {
    if (cases.costliest == kNoNode) {
        return {};
    }
    return {{"node", recording.replay.searchedWith(cases.costliest) + 1},
            {"line", fileLineJson(recording, cases.costliest)},
            {"path", movesJson(recording, movePathTo(recording, cases.costliest))},
            {"cost", cases.cost}};
}

Json orderJson(const Recording& recording, const SearchFigures& figures, const OrderFigures& row) {
    Json places = Json::array();
    for (std::size_t place = 0; place < OrderFigures::kPlaces.size(); ++place) {
        places.push_back({{"from", OrderFigures::kPlaces[place]},
                          {"cutoffs", row.cutoffsByPlace[place].count},
                          {"costliest", costliestJson(recording, row.cutoffsByPlace[place])}});
    }
    return {{"nodes", row.nodes.count},
            {"cutoffs", row.cutoffs},
            {"first_move_cutoffs", row.firstMoveCutoffs},
            {"mean_place", optionalJson(row.meanPlace())},
            {"branching", optionalJson(row.branching())},
            {"quiescence_share", optionalJson(figures.quiescenceShare(row))},
            {"researches", row.researches.count},
            {"research_nodes", row.researches.nodes},
            {"cutoffs_by_place", places},
            {"costliest",
             {{"nodes", costliestJson(recording, row.nodes)},
              {"late_cutoff", costliestJson(recording, row.lateCutoffs())},
              {"branching", costliestJson(recording, row.parents)},
              {"quiescence", costliestJson(recording, row.quiescence)},
              {"research", costliestJson(recording, row.researches)}}}};
}

std::string percentText(std::optional<double> share) {
    return share ? fmt::format("{:.1f}%", 100 * *share) : "-";
}

std::string meanText(std::optional<double> mean) {
    return mean ? fmt::format("{:.2f}", *mean) : "-";
}

std::string caseText(const Recording& recording, const Cases& cases) {
    return cases.costliest == kNoNode ? "" : placeText(recording, cases.costliest);
}

constexpr std::string_view kOrderRow = "{:>5} {:>11} {:>9} {:>10} {:>6} {:>9} {:>10} {:>11}  {}";
constexpr std::string_view kReasonRow = "\n{:<22} {:<9} {:>10} {:>11} {:>8} {:>10}  {}";

std::string orderText(const Recording& recording, const SearchFigures& figures,
                      std::string_view name, const OrderFigures& row) {
    return "\n" + fmt::format(kOrderRow, name, withCommas(row.nodes.count), withCommas(row.cutoffs),
                              percentText(row.firstMoveShare()), meanText(row.meanPlace()),
                              meanText(row.branching()), percentText(figures.quiescenceShare(row)),
                              withCommas(row.researches.count),
                              caseText(recording, row.lateCutoffs()));
}

} // namespace

Json figuresJson(const Recording& recording, const SearchFigures& figures) {
    Json json = orderJson(recording, figures, figures.all);
    json["passes"] = recording.replay.roots().size();
    json["quiescence_nodes"] = figures.all.quiescence.count;
    json["by_depth"] = Json::array();
    for (const auto& [depth, row] : figures.byDepth) {
        json["by_depth"]
            .emplace_back(Json{{"depth", depth}})
            .update(orderJson(recording, figures, row));
    }
    json["by_reason"] = Json::array();
    for (const ReasonFigures& row : figures.byReason) {
        json["by_reason"].push_back(
            {{"reason", row.reason},
             {"kind", row.kindName()},
             {"count", row.all.count},
             {"nodes", row.nodes()},
             {"tested", row.tested},
             {"successes", row.tested - row.failures.count},
             {"costliest", costliestJson(recording, row.all)},
             {"costliest_failure", costliestJson(recording, row.failures)}});
    }
    return json;
}

std::string figuresText(const Recording& recording, const SearchFigures& figures) {
    std::string text =
        fmt::format(kOrderRow, "Depth", "Nodes", "Cut-offs", "First move", "Place", "Branching",
                    "Quiescence", "Re-searches", "Costliest late cut-off");
    for (const auto& [depth, row] : figures.byDepth) {
        text += orderText(recording, figures, std::to_string(depth), row);
    }
    text += orderText(recording, figures, "All", figures.all);
    if (!figures.byReason.empty()) {
        text += "\n" + fmt::format(kReasonRow, "Reason", "Kind", "Count", "Nodes", "Success", "Of",
                                   "Costliest failure");
    }
    for (const ReasonFigures& row : figures.byReason) {
        text += fmt::format(kReasonRow, printable(excerpt(row.reason, 22)), row.kindName(),
                            withCommas(row.all.count), withCommas(row.nodes()),
                            percentText(row.success()), withCommas(row.tested),
                            caseText(recording, row.failures));
    }
    return text;
}

} // namespace hashwood
