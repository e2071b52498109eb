#include "app/cli/search_files.h"
#include "core/analysis/why_not.h"
#include <fmt/format.h>

namespace hashwood {
namespace {

constexpr std::string_view kStopRow = "{:>6}  {:>7}  {:>10}  {:<16} {:>10} {:>8}  {}";

Json stopJson(const Recording& recording, const Stop& stop) {
    const std::optional<BoundedScore> value = valueForRoot(recording.replay, stop.node);
    const std::optional<Depth> depth = recording.depthOf(stop.node);
    const Window window = recording.replay.entering(stop.node).window;
    const Leave* const own = recording.replay.resultOf(stop.node);
    return {{"reached", stop.reached},
            {"ended_by", stop.endedBy()},
            {"score", value ? scoreJson(recording, value->score) : Json()},
            {"bound", value ? Json(boundName(value->bound)) : Json()},
            {"line", fileLineJson(recording, stop.node)},
            {"node", recording.replay.searchedWith(stop.node) + 1},
            {"node_depth", optionalJson(depth)},
            {"node_alpha", scoreJson(recording, window.alpha)},
            {"node_beta", scoreJson(recording, window.beta)},
            {"node_score", own != nullptr ? scoreJson(recording, own->score) : Json()},
            {"cause_line",
             stop.skipLine != 0 ? Json(stop.skipLine) : fileLineJson(recording, stop.cause)}};
}

Json pursuitJson(const Recording& recording, const Pursuit& pursuit) {
    const std::optional<Depth> depth = recording.depthOf(pursuit.root);
    Json json{{"depth", optionalJson(depth)}, {"chosen", pursuit.isChosen}};
    json.update(stopJson(recording, pursuit.stops.front()));
    json["stored"] = Json::array();
    for (const Stop& stop : std::span(pursuit.stops).subspan(1)) {
        json["stored"].push_back(stopJson(recording, stop));
    }
    return json;
}

std::string stopText(const Recording& recording, const Stop& stop, const AskedLine& line,
                     std::string_view pass) {
    const Leave* const value = recording.replay.resultOf(stop.node);
    const std::optional<Depth> depth = recording.depthOf(stop.node);
    const std::uint32_t fileLine = fileLineOf(recording, stop.node);
    return fmt::format(kStopRow, pass, fmt::format("{} of {}", stop.reached, line.moves.size()),
                       depth ? std::to_string(*depth) : "", windowText(recording, stop.node),
                       value != nullptr ? boundedText(recording, value->score, value->bound) : "",
                       fileLine == 0 ? recording.replay.searchedWith(stop.node) + 1 : fileLine,
                       printable(endingText(recording, stop, line)));
}

void answer(const Invocation& invocation, const FiledSearch& search, AskedLine line) {
    std::shared_ptr<const Recording> known = search.recording;
    search.announce(invocation.format);
    if (invocation.format == Format::Text) {
        send(fmt::format(kStopRow, "Pass", "Reached", "Depth left", "Window there", "Its score",
                         known->importedTrace() != nullptr ? "Line" : "Node", "What ended it"));
    }
    for (std::size_t pass = 0; pass < known->replay.roots().size(); ++pass) {
        if (search.pages) {
            const Pursuit inOutline = pursuitOf(*known, known->replay.roots()[pass], line.moves);
            known = search.withDetailOf(known, inOutline.stops.front().node, invocation);
            // Each page numbers its labels in its own way.
            line = parseAskedLine(*known, invocation.line);
        }
        const Recording& recording = *known;
        const Pursuit pursuit = pursuitOf(recording, recording.replay.roots()[pass], line.moves);
        if (const Stop& last = pursuit.stops.back();
            search.pages && recording.replay.beginsLate() &&
            last.ending == LineFate::Ending::FromTable && last.cause == kNoNode) {
            search.warn(fmt::format("the trace is long, and the entry that ends the line in pass "
                                    "{} is from before that page, so it is not followed",
                                    pass + 1),
                        invocation);
        }
        if (invocation.format == Format::Json) {
            Json json = pursuitJson(recording, pursuit);
            json["search"] = search.number;
            sendJson(json);
            continue;
        }
        const std::optional<Depth> depth = recording.depthOf(pursuit.root);
        std::string name = depth ? fmt::format("d{}", *depth) : fmt::format("#{}", pass + 1);
        for (const Stop& stop : pursuit.stops) {
            send(stopText(recording, stop, line, std::exchange(name, "stored")));
        }
    }
}

} // namespace

ExitStatus runWhy(const Invocation& invocation) {
    const std::vector<FiledSearch> searches = readSearches(invocation, invocation.file);
    std::vector<std::string> refusals;
    // The searches of a game have different positions, and the line may fit only one of them.
    for (const FiledSearch& search : searches) {
        AskedLine line;
        try {
            line = parseAskedLine(*search.recording, invocation.line);
        } catch (const InputError& error) {
            refusals.emplace_back(error.what());
            continue;
        }
        answer(invocation, search, line);
    }
    if (refusals.size() == searches.size()) {
        throw InputError(refusals.front());
    }
    return kDone;
}

} // namespace hashwood
