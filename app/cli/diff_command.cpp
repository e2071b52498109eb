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
        const Leave* const leave = recording.replay.resultOf(node());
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
    const auto openIn = [](const Replay& replay) {
        const NodeId open = replay.tallyAt(kNever).open;
        return open == kNoNode || replay.page().end < replay.length()
                   ? std::nullopt
                   : std::optional(replay.searchedWith(open));
    };
    return a.searchedNodes() == b.searchedNodes() && openIn(a) && openIn(a) == openIn(b);
}

Difference differenceOf(const Recording& a, const Recording& b, const Parting& parting) {
    using Kind = Parting::Kind;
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

Difference differenceOf(const FiledSearch& a, const FiledSearch& b, const Invocation& invocation) {
    if (!a.pages || !b.pages) {
        const auto one = a.withDetailOf(a.recording, 0, invocation);
        const auto other = b.withDetailOf(b.recording, 0, invocation);
        return differenceOf(*one, *other, partingsOf(*one, *other).trees);
    }
    for (std::size_t page = 0;; ++page) {
        const std::shared_ptr<const Recording> one = a.page(page, invocation);
        const std::shared_ptr<const Recording> other = b.page(page, invocation);
        if (const Parting parting = partingInPages(*one, *other);
            parting.kind != Parting::Kind::Alike ||
            page + 1 == std::min(a.pages->pageCount(), b.pages->pageCount())) {
            return differenceOf(*one, *other, parting);
        }
    }
}

/// If one trace is long, the other is cut into the same pages.
std::array<std::vector<FiledSearch>, 2> readBoth(const Invocation& invocation) {
    const std::vector<std::string>& files = invocation.files;
    const TracePaging paging = isLongFile(files.at(0)) || isLongFile(files.at(1))
                                   ? TracePaging{.mostNodes = 0}
                                   : TracePaging::usual();
    return {readSearches(invocation, files[0], paging), readSearches(invocation, files[1], paging)};
}

} // namespace

ExitStatus runDiff(const Invocation& invocation) {
    const std::array files = readBoth(invocation);
    Difference difference;
    std::size_t compared = 0;
    for (; compared < std::min(files[0].size(), files[1].size()) && difference.kind.empty();
         ++compared) {
        difference = differenceOf(files[0][compared], files[1][compared], invocation);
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
        const auto figured = files.at(side)[compared - 1].forFigures(invocation);
        const Recording& recording = *figured;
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
