#include "core/analysis/parting.h"

#include <algorithm>
#include <ranges>
#include <utility>

namespace hashwood {
namespace {

/// One of the two searches, as it is walked.
struct Walker {
    const Recording& recording;
    EventIndex index = 0;
    /// The first event after a page is still the search's next one.
    bool crossesSeam = false;

    /// Outlines are cut at different nodes, and so cannot be compared.
    EventIndex length() const {
        return std::min(recording.replay.page().end + (crossesSeam ? 1 : 0),
                        recording.replay.length());
    }

    /// Stays if it is at such an event already. False at the end.
    template <class... Kinds> bool goTo(EventIndex end = kNever) {
        end = std::min(end, length());
        while (index < end && !(((at<Kinds>() != nullptr) || ...) &&
                                tableOf(recording.replay.event(index)) == TableId::Main)) {
            ++index;
        }
        return index < end;
    }
    template <class Kind> const Kind* at() const {
        return index < length() ? std::get_if<Kind>(&recording.replay.event(index)) : nullptr;
    }
    NodeId node() const { return recording.replay.nodeOf(index); }
    EventIndex moment() const { return std::min(index + 1, recording.replay.length()); }

    bool isCutOffHere() const {
        const auto* const leave = at<Leave>();
        const Replay& replay = recording.replay;
        // A trace file may simply end, with its nodes still open.
        return leave != nullptr
                   ? leave->source == Source::Stopped
                   : index == length() && (replay.isCutShort() || index < replay.length() ||
                                           replay.node(replay.roots().back()).leave == kNever);
    }

    /// Equal for equal table events.
    std::array<std::size_t, 3> deed() const {
        if (const auto* const probe = at<Probe>()) {
            return {0, probe->walk.bucket,
                    probe->found() == EntryId::None ? 0U : 1U + (probe->isFalseHit ? 1U : 0U)};
        }
        if (const auto* const store = at<Store>()) {
            return {1, store->bucket, static_cast<std::size_t>(store->outcome)};
        }
        return {2, at<Resize>()->to, 0};
    }
};

class Differ {
public:
    using Kind = Parting::Kind;

    Differ(const Recording& first, const Recording& second) : sides_{{{first}, {second}}} {}

    Parting ofPages() {
        for (Walker& side : sides_) {
            side.index = side.recording.replay.page().first;
            side.crossesSeam = true;
        }
        const Parting parting = ofTrees();
        const auto isPast = [](const Walker& side) {
            return side.index > side.recording.replay.page().end;
        };
        return std::ranges::all_of(sides_, isPast) ? Parting{Kind::Alike} : parting;
    }

    Parting ofTrees() {
        auto& [a, b] = sides_;
        if (a.recording.replay.nodeCount() == 0 || b.recording.replay.nodeCount() == 0) {
            return {Kind::NoNodes};
        }
        const std::optional<GameId> game = a.recording.traits().game;
        if (game != b.recording.traits().game ||
            (game && a.recording.positionOf(0) != b.recording.positionOf(0))) {
            return here(Kind::OtherPositions);
        }
        for (const std::size_t side : {0U, 1U}) {
            if (const Walker& walker = sides_.at(side);
                !walker.crossesSeam && walker.recording.replay.isOutlined(0)) {
                return {Kind::StartInOutline, side};
            }
        }
        for (;; ++a.index, ++b.index) {
            a.goTo<Enter, Leave>();
            b.goTo<Enter, Leave>();
            if (!areAlike()) {
                break;
            }
        }
        if (a.isCutOffHere() || b.isCutOffHere()) {
            return {Kind::AlikeAsRecorded};
        }
        if (a.at<Enter>() == nullptr && a.at<Leave>() == nullptr && b.at<Enter>() == nullptr) {
            return {Kind::Alike};
        }
        return treeDifference();
    }

    /// After ofTrees().
    Parting ofTables() {
        for (const std::size_t side : {0U, 1U}) {
            if (sides_.at(side).recording.tableSettings().kind == TableKind::None) {
                return {Kind::NoTable, side};
            }
        }
        auto& [a, b] = sides_;
        if (a.index == 0) {
            return {};
        }
        const std::array ends{std::exchange(a.index, 0), std::exchange(b.index, 0)};
        for (; a.goTo<Probe, Store, Resize>(ends[0]) && b.goTo<Probe, Store, Resize>(ends[1]);
             ++a.index, ++b.index) {
            if (a.deed() != b.deed()) {
                return here(Kind::OtherDeeds);
            }
        }
        return {Kind::TablesAlike};
    }

private:
    Parting here(Kind kind, std::size_t side = 0) const {
        const auto& [a, b] = sides_;
        return {kind, side, {a.index, b.index}, std::array{a.moment(), b.moment()}};
    }

    bool haveSameMove() const {
        const auto& [a, b] = sides_;
        // Each trace numbers its labels in its own way.
        return a.recording.traits().algorithm && b.recording.traits().algorithm
                   ? a.at<Enter>()->move == b.at<Enter>()->move
                   : a.recording.moveTo(a.node()) == b.recording.moveTo(b.node());
    }

    bool areAlike() const {
        const auto& [a, b] = sides_;
        if (a.at<Enter>() != nullptr && b.at<Enter>() != nullptr) {
            return haveSameMove() &&
                   (a.at<Enter>()->depth == b.at<Enter>()->depth ||
                    !a.recording.depthOf(a.node()) || !b.recording.depthOf(b.node()));
        }
        if (a.at<Leave>() == nullptr || b.at<Leave>() == nullptr) {
            return false;
        }
        const std::array scores{a.at<Leave>()->score, b.at<Leave>()->score};
        return isDecisive(scores[0]) || isDecisive(scores[1])
                   ? scores[0] == scores[1]
                   : a.recording.worthOf(scores[0]) == b.recording.worthOf(scores[1]);
    }

    Parting treeDifference() {
        auto& [a, b] = sides_;
        if (a.at<Enter>() != nullptr && b.at<Enter>() != nullptr) {
            return here(haveSameMove() ? Kind::OtherDepths : Kind::OtherMoves);
        }
        if (a.at<Leave>() != nullptr && b.at<Leave>() != nullptr) {
            return here(Kind::OtherValues);
        }
        const std::size_t side = a.at<Enter>() != nullptr ? 1 : 0;
        Walker& leaver = sides_.at(side);
        Walker& goer = sides_.at(1 - side);
        if (leaver.at<Leave>() == nullptr) {
            return here(Kind::Finished, side);
        }

        // The pictures show the cause best at the probe or the cut-off.
        Parting parting = here(Kind::Returned, side);
        const Node& left = leaver.recording.replay.node(leaver.node());
        if (const NodeId same = goer.recording.replay.node(goer.node()).parent;
            leaver.at<Leave>()->source == Source::Table && left.probe != kNever &&
            same != kNoNode) {
            leaver.index = left.probe;
            goer.index = std::min(goer.index, goer.recording.replay.node(same).probe);
        } else {
            leaver.index = std::min(leaver.index, left.cutoff);
        }
        parting.moments = {a.moment(), b.moment()};
        return parting;
    }

    std::array<Walker, 2> sides_;
};

} // namespace

Partings partingsOf(const Recording& first, const Recording& second) {
    Differ differ(first, second);
    const Parting trees = differ.ofTrees();
    return {trees, differ.ofTables()};
}

Parting partingInPages(const Recording& first, const Recording& second) {
    return Differ(first, second).ofPages();
}

EventIndex matchingMoment(const Replay& from, EventIndex moment, const Replay& to) {
    if (from.nodeCount() == 0 && &from != &to) {
        // Keys keep to the same look-up, and to the same number of steps from its end.
        const auto endOf = [](const Replay& replay, std::uint64_t probes) {
            return *std::ranges::partition_point(
                std::views::iota(EventIndex{0}, replay.length()),
                [&](EventIndex each) { return replay.tallyAt(each).counts.probes < probes; });
        };
        const std::uint64_t probes = from.tallyAt(moment).counts.probes;
        return moment == from.length()
                   ? to.length()
                   : std::min(endOf(to, probes) + (moment - endOf(from, probes)),
                              std::max(endOf(to, probes + 1), 1U) - 1);
    }
    const NodeId entered = from.tallyAt(moment).nodes;
    if (&from == &to || entered == 0) {
        return std::min(moment, to.length());
    }
    const std::uint64_t before = from.searchedWith(entered - 1);
    if (before >= to.searchedNodes() ||
        (moment == from.length() && from.searchedNodes() >= to.searchedNodes())) {
        return to.length();
    }
    const NodeId node = to.nodeAfter(before);
    const EventIndex next = node + 1 < to.nodeCount() ? to.node(node + 1).enter : to.length();
    const bool isSame = to.searchedWith(node) == before;
    return std::min(next,
                    to.node(node).enter + (isSame ? moment - from.node(entered - 1).enter : 1));
}

} // namespace hashwood
