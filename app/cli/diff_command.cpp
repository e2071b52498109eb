#include "app/cli/search_files.h"
#include "app/cli/stats_report.h"
#include "core/analysis/parting.h"
#include "core/analysis/reasons.h"
#include <fmt/format.h>

namespace hashwood {
namespace {

std::string withReason(std::string text, std::string_view reason) {
    return reason.empty() ? std::move(text)
                          : fmt::format("{} ({})", text, printable(excerpt(reason)));
}

/// One of two searches, at the event where they part.
struct Deed {
    const Recording& recording;
    EventIndex event;

    bool hasEnded() const { return event >= recording.replay.length(); }
    NodeId node() const { return hasEnded() ? kNoNode : recording.replay.nodeOf(event); }
    bool enters() const {
        return !hasEnded() && std::holds_alternative<Enter>(recording.replay.event(event));
    }
    /// The node in which it does it.
    NodeId place() const { return enters() ? recording.replay.node(node()).parent : node(); }

    /// With why it has not gone on to the move that the other has.
    std::string text(const Deed& other) const {
        if (hasEnded()) {
            return "has ended";
        }
        const std::string move = other.enters() ? other.recording.moveTo(other.node()) : "";
        const std::string_view reason =
            place() == kNoNode ? "" : reasonToSkip(recording, place(), move);
        const std::string skips =
            reason.empty() ? "" : withReason("skips " + printable(move), reason) + " and ";
        return skips + (enters() ? searchText() : returnText());
    }

    std::string searchText() const {
        const std::optional<Depth> depth = recording.depthOf(node());
        return withReason((place() == kNoNode ? "begins a pass"
                                              : "searches " + printable(recording.moveTo(node()))) +
                              (depth ? fmt::format(" to depth {}", *depth) : ""),
                          reasonToSearch(recording, node()));
    }

    std::string returnText() const {
        const Leave* const leave = resultOf(recording.replay, node());
        if (leave == nullptr) {
            return "is stopped";
        }
        std::string_view reason = reasonToReturn(recording, node());
        if (const std::vector<Skipped> skipped = skippedIn(recording, node()); reason.empty()) {
            reason =
                !skipped.empty() && skipped.back().move == Move::None ? skipped.back().reason : "";
            reason = recording.replay.node(node()).cutoff != kNever ? "cutoff" : reason;
            reason = leave->source == Source::Table ? "table" : reason;
        }
        return withReason("returns " + boundedText(recording, leave->score, Bound::Exact), reason);
    }
};

struct Difference {
    /// Empty if there is none.
    std::string_view kind;
    std::string why;
    Json path = {};
    std::array<Json, 2> lines = {};
};

/// Of two searches that are alike as far as both go.
bool endInSameOpenNode(const Replay& a, const Replay& b) {
    const NodeId open = a.tallyAt(kNever).open;
    return a.nodeCount() == b.nodeCount() && open != kNoNode && open == b.tallyAt(kNever).open &&
           !a.hasGaps() && !b.hasGaps();
}

Difference differenceOf(const Recording& a, const Recording& b) {
    using Kind = Parting::Kind;
    const Parting parting = partingsOf(a, b).trees;
    switch (parting.kind) {
    case Kind::Alike: return {};
    case Kind::NoNodes: return {"length", "one of them has no node"};
    case Kind::AlikeAsRecorded:
        if (endInSameOpenNode(a.replay, b.replay)) {
            return {};
        }
        return {"length", "they are alike until one is cut short or stopped"};
    case Kind::StartInOutline: return {"length", "one of them has its start only in outline"};
    case Kind::OtherPositions: return {"position", "they search different positions"};
    default: break;
    }
    const Deed one{a, parting.events[0]};
    const Deed other{b, parting.events[1]};
    const Deed& known = one.hasEnded() ? other : one;
    const std::vector<NodeId> path = known.place() == kNoNode
                                         ? std::vector<NodeId>()
                                         : movePathTo(known.recording, known.place());
    const std::vector<NodeId>& roots = known.recording.replay.roots();
    const auto pass = std::ranges::upper_bound(roots, known.node()) - roots.begin();
    static const std::map<Kind, std::string_view> kNames{{Kind::OtherMoves, "move"},
                                                         {Kind::OtherDepths, "depth"},
                                                         {Kind::OtherValues, "value"},
                                                         {Kind::Finished, "length"},
                                                         {Kind::Returned, "return"}};
    return {kNames.at(parting.kind),
            fmt::format("in pass {}, {}, A {}, and B {}", pass, pathText(known.recording, path),
                        one.text(other), other.text(one)),
            movesJson(known.recording, path),
            {fileLineJson(a, one.node()), fileLineJson(b, other.node())}};
}

} // namespace

ExitStatus runDiff(const Invocation& invocation) {
    const std::array files{readSearches(invocation, invocation.files.at(0)),
                           readSearches(invocation, invocation.files.at(1))};
    Difference difference;
    std::size_t compared = 0;
    for (; compared < std::min(files[0].size(), files[1].size()) && difference.kind.empty();
         ++compared) {
        difference = differenceOf(*files[0][compared].recording, *files[1][compared].recording);
    }
    if (difference.kind.empty() && files[0].size() != files[1].size()) {
        difference = {"length", fmt::format("the searches of A number {}, and those of B {}",
                                            files[0].size(), files[1].size())};
    }
    const bool isSame = difference.kind.empty();
    Json json{{"same", isSame},
              {"search", compared},
              {"kind", isSame ? Json() : Json(difference.kind)},
              {"path", difference.path},
              {"why", isSame ? Json() : Json(difference.why)}};
    files[0][compared - 1].announce(invocation.format);
    std::string text =
        isSame ? "They are alike, node for node." : "They part: " + difference.why + ".";
    for (const std::size_t side : {0U, 1U}) {
        const Recording& recording = *files.at(side)[compared - 1].recording;
        const SearchFigures figures = figuresOf(recording);
        const Json& line = difference.lines.at(side);
        json[side == 0 ? "a" : "b"] = {{"line", line}, {"stats", figuresJson(recording, figures)}};
        text += fmt::format(
            "\n\n{}: {}{}\n{}", side == 0 ? "A" : "B", printable(invocation.files[side]),
            line.is_null() ? "" : ", line " + line.dump(), figuresText(recording, figures));
    }
    invocation.format == Format::Text ? send(text) : sendJson(json);
    return isSame ? kDone : kBadInput;
}

} // namespace hashwood
