#include "app/cli/search_files.h"
#include "core/analysis/reasons.h"
#include "core/base/text.h"
#include <fmt/format.h>

namespace hashwood {
namespace {

/// Throws InputError.
std::shared_ptr<const Recording> withNode(std::shared_ptr<const Recording> recording,
                                          std::uint64_t number, const std::stop_token& stop) {
    const Replay& replay = recording->replay;
    if (replay.searchedWith(replay.nodeAfter(number - 1)) == number - 1) {
        return recording;
    }
    try {
        if (!recording->pager) {
            throw NoDetail("the file holds only a part of its search");
        }
        return recording->pager->withDetailAfter(number - 1, stop, [](double /*share*/) {});
    } catch (const Cancelled&) {
        throw InputError("it was interrupted");
    } catch (const NoDetail& lack) {
        throw InputError(fmt::format("node {} cannot be had: {}", withCommas(number), lack.what()));
    }
}

void reportNode(Format format, const Recording& recording, std::uint64_t number,
                std::size_t search) {
    const Replay& replay = recording.replay;
    const NodeId node = replay.nodeAfter(number - 1);
    const Leave* const leave = replay.resultOf(node);
    const std::vector<NodeId> path = movePathTo(recording, node);
    const std::optional<Depth> depth = recording.depthOf(node);
    if (format == Format::Json) {
        sendJson({{"node", number},
                  {"path", movesJson(recording, path)},
                  {"score", leave != nullptr ? scoreJson(recording, leave->score) : Json()},
                  {"bound", leave != nullptr ? Json(boundName(leave->bound)) : Json()},
                  {"depth", optionalJson(depth)},
                  {"nodes", replay.workOf(node)},
                  {"search", search}});
        return;
    }
    send(fmt::format("Node {} is {}.\nValue for its side to move: {}\nNodes, itself included: {}",
                     withCommas(number), pathText(recording, path),
                     leave != nullptr ? boundedText(recording, leave->score, leave->bound)
                                      : "none, since it was stopped",
                     withCommas(replay.workOf(node))));
}

} // namespace

ExitStatus runNode(const Invocation& invocation) {
    const std::uint64_t number = parseNumber<std::uint64_t>(trimmed(invocation.line)).value_or(0);
    if (number == 0) {
        throw SettingError(
            fmt::format("{} is no node: they are numbered from 1", inQuotes(invocation.line)));
    }
    const std::vector<FiledSearch> searches = readSearches(invocation, invocation.file);
    std::uint64_t most = 0;
    for (const FiledSearch& search : searches) {
        const Replay& replay = search.recording->replay;
        const std::uint64_t nodes =
            replay.isCutShort() ? replay.pulses().back().nodes : replay.searchedNodes();
        most = std::max(most, nodes);
        if (number <= nodes) {
            search.announce(invocation.format);
            reportNode(invocation.format, *withNode(search.recording, number, invocation.stop),
                       number, search.number);
        }
    }
    if (number > most) {
        throw InputError(fmt::format("there is no node {}: the search has {}", withCommas(number),
                                     withCommas(most)));
    }
    return kDone;
}

} // namespace hashwood
