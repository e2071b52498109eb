#include "core/analysis/why_not.h"

#include "core/analysis/typed_line.h"
#include "core/base/errors.h"
#include "core/base/text.h"
#include <fmt/format.h>

namespace hashwood {
namespace {

using Ending = LineFate::Ending;

AskedLine lineOnBoard(GameId game, Match played, std::string_view text) {
    AskedLine line{parseLine(game, played, {}, text), {}};
    for (const Move move : line.moves) {
        played.playAll({&move, 1});
        line.names.push_back(move == Move::None ? "pass" : played.moveName(played.plies() - 1));
    }
    return line;
}

AskedLine lineOfLabels(const TraceNames& names, std::string_view text) {
    AskedLine line{{}, moveNamesIn(text)};
    for (const std::string& name : line.names) {
        line.moves.push_back(name == "pass" ? Move::None : names.labelOf(name));
    }
    return line;
}

/// Follows a line down a tree.
class Pursuer {
public:
    Pursuer(const Recording& recording, std::span<const Move> line)
        : recording_(recording), replay_(recording.replay), line_(line) {}

    Stop stopFrom(NodeId node, std::size_t reached) const {
        Stop stop = furthestFrom(node, reached);
        explain(stop);
        return stop;
    }

private:
    /// A move may be searched several times. Of those that come equally far, the last counts.
    Stop furthestFrom(NodeId node, std::size_t reached) const {
        Stop furthest{reached, node};
        if (reached == line_.size()) {
            return furthest;
        }
        const NodeId best = replay_.bestChildOf(node);
        for (const NodeId child : replay_.childrenOf(node)) {
            const Enter& enter = replay_.entering(child);
            const bool isAgain = staysPut(recording_, child);
            const bool counts =
                !isAside(enter.errand) || enter.move == Move::None || (child == best && !isAgain);
            if (!counts || (!isAgain && enter.move != line_[reached])) {
                continue;
            }
            // A search of the same position has the last word only if the node ends with it.
            if (const Stop stop = furthestFrom(child, reached + (isAgain ? 0 : 1));
                stop.reached > reached
                    ? stop.reached >= furthest.reached
                    : furthest.reached == reached && replay_.endOf(child) == replay_.endOf(node) &&
                          reasonToReturn(recording_, node).empty()) {
                furthest = stop;
            }
        }
        return furthest;
    }

    void explain(Stop& stop) const {
        const Node& node = replay_.node(stop.node);
        const bool isWhole = stop.reached == line_.size();
        const std::vector<Skipped> skipped = skippedIn(recording_, stop.node);
        if (const auto named =
                isWhole ? skipped.end()
                        : std::ranges::find(skipped, line_[stop.reached], &Skipped::move);
            named != skipped.end() && named->move != Move::None) {
            stop.ending = Ending::Skipped;
            stop.reason = named->reason;
            stop.skipLine = named->line;
            return;
        }
        stop.ending = endingOf(stop.node);
        stop.reason = reasonToReturn(recording_, stop.node);
        if (stop.ending == Ending::FromTable) {
            const EntryId entry = recording_.entryHitBy(stop.node);
            stop.cause = entry == EntryId::None ? kNoNode : replay_.entry(entry).storedBy;
        } else if (isWhole && replay_.contains(stop.node, stop.node + 1) && stop.reason.empty() &&
                   stop.ending != Ending::Unfinished) {
            stop.ending = Ending::Whole;
            stop.cause = replay_.bestChildOf(stop.node);
        } else if (node.cutoff != kNever) {
            stop.cause = replay_.bestChildOf(stop.node);
        } else if (stop.ending == Ending::Skipped) {
            for (const Skipped& each : skipped) {
                if (each.move == Move::None && stop.reason.find(each.reason) == std::string::npos) {
                    stop.reason.append(stop.reason.empty() ? "" : " or ").append(each.reason);
                    stop.skipLine = each.line;
                }
            }
        }
    }

    /// Another engine's events tell less than ours, and its reasons tell the rest.
    Ending endingOf(NodeId node) const {
        const Ending ending = endingAt(replay_, node);
        const ImportedTrace* const trace = recording_.importedTrace();
        if (trace == nullptr || ending == Ending::Unfinished || ending == Ending::FromTable) {
            return ending;
        }
        if (trace->nodes[node].hidesChildren) {
            return Ending::Unfinished;
        }
        const std::optional<Depth> depth = recording_.depthOf(node);
        const bool hasChildren = replay_.contains(node, node + 1);
        if (isOver(*trace, node)) {
            return Ending::Known;
        }
        if (depth ? *depth <= 0 : !hasChildren) {
            return ending == Ending::CutOff && hasChildren ? ending : Ending::Horizon;
        }
        if (!reasonToReturn(recording_, node).empty() ||
            (!hasChildren && skippedIn(recording_, node).empty())) {
            return Ending::Pruned;
        }
        // Not every engine writes its cut-offs.
        return ending == Ending::CutOff || replay_.resultOf(node)->bound == Bound::Lower
                   ? Ending::CutOff
                   : Ending::Skipped;
    }

    static bool isOver(const ImportedTrace& trace, NodeId node) {
        const ExactKey& position = trace.nodes[node].position;
        return TraceNames::isBoard(position) && trace.names.rules()->legalMoves(position).empty();
    }

    const Recording& recording_;
    const Replay& replay_;
    std::span<const Move> line_;
};

} // namespace

AskedLine parseAskedLine(const Recording& recording, std::string_view text) {
    if (recording.replay.nodeCount() == 0) {
        throw InputError("the search has no node");
    }
    AskedLine line;
    if (const auto* const search = std::get_if<SearchSubject>(&recording.subject)) {
        line = lineOnBoard(search->settings.game, search->match, text);
    } else if (const ImportedTrace* const trace = recording.importedTrace()) {
        const ExactKey root = recording.positionOf(0);
        Warnings none;
        line =
            TraceNames::isBoard(root)
                ? lineOnBoard(*trace->header.game,
                              Match(*trace->names.rules(), trace->names.textOf(root), none), text)
                : lineOfLabels(trace->names, text);
    }
    if (line.moves.empty()) {
        throw InputError("name the moves of a line, from the root");
    }
    return line;
}

std::string Stop::endedBy() const {
    // In the order of Ending.
    constexpr std::array kWords{"searched",     "cutoff",       "table",     "horizon",
                                "not searched", "early return", "game over", "not recorded"};
    static_assert(kWords.size() == static_cast<std::size_t>(Ending::Unfinished) + 1);
    return reason.empty() ? kWords[static_cast<std::size_t>(ending)] : reason;
}

std::string endingText(const Recording& recording, const Stop& stop, const AskedLine& line) {
    const std::string next = stop.reached < line.names.size() ? line.names[stop.reached] : "";
    const std::string here =
        stop.reached == 0 ? "at the root" : "after " + line.names[stop.reached - 1];
    const std::string reason = stop.reason.empty() ? "" : ": " + excerpt(stop.reason, 60);
    const bool hasMove = stop.cause != kNoNode && !staysPut(recording, stop.cause);
    const bool isOnePlayer = recording.traits().isOnePlayer;
    switch (stop.ending) {
    case Ending::Whole:
        return hasMove
                   ? fmt::format("searched, and {} by {}", isOnePlayer ? "followed" : "answered",
                                 recording.moveTo(stop.cause))
                   : "searched";
    case Ending::CutOff:
        return fmt::format("{}cut-off{}{}", next.empty() ? "" : next + " not tried: ",
                           hasMove ? " by " + recording.moveTo(stop.cause) : "", reason);
    case Ending::FromTable:
        return fmt::format("{} {}",
                           recording.replay.node(stop.node).hit == HitKind::False
                               ? "a false hit"
                               : "the table's value",
                           here);
    case Ending::Horizon:
        return fmt::format("{} {}{}", isOnePlayer ? "over the threshold" : "the horizon", here,
                           reason);
    case Ending::Skipped:
        return next.empty() ? "every answer skipped" + reason
                            : next + (reason.empty() ? " not searched, with no reason given"
                                                     : " skipped" + reason);
    case Ending::Pruned: return fmt::format("early return {}{}", here, reason);
    case Ending::Known: return fmt::format("{} {}", stop.endedBy(), here);
    case Ending::Unfinished: break;
    }
    return "stopped or not recorded " + here;
}

Pursuit pursuitOf(const Recording& recording, NodeId root, std::span<const Move> line) {
    constexpr std::size_t kMostStops = 8;
    const Replay& replay = recording.replay;
    const Pursuer pursuer(recording, line);
    Pursuit pursuit{.root = root, .stops = {pursuer.stopFrom(root, 0)}};
    while (pursuit.stops.back().ending == Ending::FromTable &&
           pursuit.stops.back().cause != kNoNode && pursuit.stops.size() < kMostStops) {
        const Stop last = pursuit.stops.back();
        // A false hit leads to another position, where the line means nothing.
        if (last.cause == last.node || replay.node(last.node).hit == HitKind::False) {
            break;
        }
        pursuit.stops.push_back(pursuer.stopFrom(last.cause, last.reached));
    }
    for (const NodeId child : replay.childrenOf(root)) {
        if (!line.empty() && replay.entering(child).move == line.front() &&
            !isAside(replay.entering(child).errand)) {
            pursuit.firstMove = child;
        }
    }
    const Leave* const result = replay.resultOf(root);
    pursuit.isChosen = pursuit.firstMove != kNoNode && result != nullptr &&
                       result->bound != Bound::Upper &&
                       replay.bestChildOf(root) == pursuit.firstMove;
    return pursuit;
}

} // namespace hashwood
