#include "app/cli/search_files.h"
#include "core/analysis/branches.h"
#include "core/analysis/passes.h"
#include <fmt/format.h>

namespace hashwood {
namespace {

constexpr std::string_view kPassRow = "{:>9} {:>5}  {:<16} {:>10} {:>11}  {:<14} {}";

void addValue(Json& json, const Recording& recording, NodeId node) {
    const std::optional<BoundedScore> value = valueForRoot(recording.replay, node);
    json["score"] = value ? scoreJson(recording, value->score) : Json();
    json["bound"] = value ? Json(boundName(value->bound)) : Json();
}

Json passJson(const Recording& recording, const Iteration& iteration, NodeId root) {
    const Replay& replay = recording.replay;
    const std::optional<Depth> depth = recording.depthOf(root);
    Json json{{"iteration", iteration.number},
              {"depth", optionalJson(depth)},
              {"alpha", scoreJson(recording, replay.entering(root).window.alpha)},
              {"beta", scoreJson(recording, replay.entering(root).window.beta)}};
    addValue(json, recording, root);
    json["nodes"] = replay.workOf(root);
    json["pv"] = movesJson(recording, bestLineFrom(recording, root));
    json["line"] = fileLineJson(recording, root);
    json["moves"] = Json::array();
    for (const Branch& move : branchesOf(replay, root)) {
        Json each{{"move", recording.codeTo(move.node)}};
        addValue(each, recording, move.node);
        each["nodes"] = move.work;
        each["searches"] = move.searches;
        json["moves"].push_back(each);
    }
    return json;
}

std::string passText(const Recording& recording, std::string_view iteration, NodeId root) {
    const Replay& replay = recording.replay;
    const std::optional<BoundedScore> value = valueForRoot(replay, root);
    const std::optional<Depth> depth = recording.depthOf(root);
    const std::vector<Branch> moves = branchesOf(replay, root);
    const auto costliest = std::ranges::max_element(moves, {}, &Branch::work);
    const std::uint64_t nodes = replay.workOf(root);
    return fmt::format(
        kPassRow, iteration, depth ? std::to_string(*depth) : "", windowText(recording, root),
        value ? boundedText(recording, value->score, value->bound) : "stopped", withCommas(nodes),
        moves.empty()
            ? ""
            : fmt::format("{} {:.0f}%", printable(recording.moveTo(costliest->node)),
                          100 * static_cast<double>(costliest->work) / static_cast<double>(nodes)),
        movesText(recording, bestLineFrom(recording, root)));
}

/// A best line that ends at a gap goes on within one page.
std::shared_ptr<const Recording> withBestLine(const FiledSearch& search,
                                              std::shared_ptr<const Recording> known,
                                              std::size_t pass, const Invocation& invocation) {
    const NodeId root = known->replay.roots()[pass];
    const std::vector<NodeId> line = bestLineFrom(*known, root);
    const NodeId last = line.empty() ? root : line.back();
    return known->replay.hasGapBelow(last) ? search.withDetailOf(std::move(known), last, invocation)
                                           : std::move(known);
}

} // namespace

ExitStatus runPasses(const Invocation& invocation) {
    for (const FiledSearch& search : readSearches(invocation, invocation.file)) {
        search.announce(invocation.format);
        if (invocation.format == Format::Text) {
            send(fmt::format(kPassRow, "Iteration", "Depth", "Window", "Score", "Nodes",
                             "Most nodes", "Best line"));
        }
        std::shared_ptr<const Recording> recording = search.recording;
        std::size_t pass = 0;
        for (const Iteration& iteration : iterationsOf(*search.recording)) {
            for (const NodeId outlined : iteration.roots) {
                recording = withBestLine(search, recording, pass, invocation);
                const NodeId root = recording->replay.roots()[pass++];
                if (invocation.format == Format::Text) {
                    send(passText(*recording,
                                  outlined == iteration.roots.front()
                                      ? std::to_string(iteration.number)
                                      : "again",
                                  root));
                } else {
                    Json json = passJson(*recording, iteration, root);
                    json["search"] = search.number;
                    sendJson(json);
                }
            }
        }
    }
    return kDone;
}

} // namespace hashwood
