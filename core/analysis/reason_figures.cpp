#include "core/analysis/reason_figures.h"

#include "core/analysis/reasons.h"
#include <map>
#include <unordered_map>

namespace hashwood {
namespace {

class ReasonCounter {
public:
    using Kind = ReasonFigures::Kind;

    explicit ReasonCounter(const Recording& recording)
        : recording_(recording), replay_(recording.replay) {
        for (NodeId node = replay_.page().firstNode; node < replay_.page().endNode; ++node) {
            const Leave* const leave = replay_.resultOf(node);
            if (leave != nullptr && leave->source == Source::Moves && !excludes(node) &&
                reasonToReturn(recording_, node).empty()) {
                NodeId& deepest =
                    deepest_.try_emplace(replay_.entering(node).fingerprint, node).first->second;
                deepest = depthOf(node) >= depthOf(deepest) ? node : deepest;
            }
        }
    }

    void count(NodeId node) {
        const std::uint64_t size = replay_.workOf(node);
        if (const std::string_view reason = reasonToSearch(recording_, node); !reason.empty()) {
            const Kind kind = kindOfSearch(node);
            add(kind, reason, node, size,
                replay_.resultOf(node) == nullptr ? std::nullopt
                                                  : std::optional(succeeds(node, kind)));
        }
        if (const std::string_view reason = reasonToReturn(recording_, node); !reason.empty()) {
            add(Kind::Return, reason, node, size, holds(node));
        }
        if (const std::vector<Skipped> skipped = skippedIn(recording_, node); !skipped.empty()) {
            countSkips(node, skipped);
        }
    }

    std::vector<ReasonFigures> sorted() const {
        std::vector<ReasonFigures> all;
        all.reserve(figures_.size());
        for (const auto& [name, figures] : figures_) {
            all.push_back(figures);
        }
        std::ranges::sort(all, {}, [](const ReasonFigures& each) {
            return std::tuple(each.kind, ~each.all.count, std::string_view(each.reason));
        });
        return all;
    }

private:
    Depth depthOf(NodeId node) const { return replay_.entering(node).depth; }

    bool excludes(NodeId node) const {
        const ImportedTrace* const trace = recording_.importedTrace();
        return trace != nullptr && trace->nodes[node].excluded != Move::None;
    }

    ReasonFigures& figuresFor(Kind kind, std::string_view reason) {
        const auto [place, isNew] = figures_.try_emplace({kind, reason});
        if (isNew) {
            place->second = {kind, std::string(reason)};
        }
        return place->second;
    }

    void add(Kind kind, std::string_view reason, NodeId node, std::uint64_t cost,
             std::optional<bool> success) {
        ReasonFigures& figures = figuresFor(kind, reason);
        figures.all.add(node, cost);
        figures.tested += success ? 1U : 0U;
        if (success == false) {
            figures.failures.add(node, cost);
        }
    }

    Kind kindOfSearch(NodeId node) const {
        const Errand errand = replay_.entering(node).errand;
        if (excludes(node)) {
            return Kind::Exclusion;
        }
        if (isAside(errand)) {
            return Kind::Aside;
        }
        return isResearch(errand) && replay_.node(node).parent != kNoNode ? Kind::Research
                                                                          : Kind::Search;
    }

    bool succeeds(NodeId node, Kind kind) const {
        const NodeId parent = replay_.node(node).parent;
        const Leave& leave = *replay_.resultOf(node);
        if (parent == kNoNode) {
            return leave.bound == Bound::Exact;
        }
        if (kind == Kind::Exclusion) {
            return Window(replay_.entering(node).window).boundOf(leave.score) == Bound::Upper;
        }
        if (kind == Kind::Research) {
            const NodeId best = replay_.bestChildOf(parent);
            return best != kNoNode && replay_.entering(best).move == replay_.entering(node).move &&
                   replay_.resultOf(parent)->bound != Bound::Upper;
        }
        NodeId next = replay_.endOf(node);
        while (kind == Kind::Aside && replay_.contains(parent, next) &&
               isAside(replay_.entering(next).errand)) {
            next = replay_.endOf(next);
        }
        if (kind == Kind::Aside) {
            const Leave* const result = replay_.resultOf(parent);
            return !replay_.contains(parent, next) && result != nullptr &&
                   result->bound != Bound::Upper;
        }
        return !replay_.contains(parent, next) ||
               replay_.entering(next).move != replay_.entering(node).move;
    }

    NodeId deeperSearchOf(NodeId node) const {
        const auto found = deepest_.find(replay_.entering(node).fingerprint);
        return found != deepest_.end() && depthOf(found->second) > depthOf(node) &&
                       recording_.positionOf(found->second) == recording_.positionOf(node)
                   ? found->second
                   : kNoNode;
    }

    /// Whether a deeper search has come to the same side of the node's window.
    std::optional<bool> holds(NodeId node) const {
        const Leave* const guess = replay_.resultOf(node);
        const NodeId deeper = guess == nullptr ? kNoNode : deeperSearchOf(node);
        if (deeper == kNoNode) {
            return std::nullopt;
        }
        const Window window = replay_.entering(node).window;
        const Leave& truth = *replay_.resultOf(deeper);
        return window.isDecidedBy(truth.score, truth.bound) &&
                       window.boundOf(guess->score) != Bound::Exact
                   ? std::optional(window.boundOf(truth.score) == window.boundOf(guess->score))
                   : std::nullopt;
    }

    /// Sorted, and each once.
    std::vector<Move> movesSearchedBy(NodeId node) const {
        std::vector<Move> moves;
        for (const NodeId child :
             node == kNoNode ? std::vector<NodeId>() : replay_.childrenOf(node)) {
            moves.push_back(replay_.entering(child).move);
        }
        std::ranges::sort(moves);
        moves.erase(std::ranges::unique(moves).begin(), moves.end());
        return moves;
    }

    // A deeper search that skips the move too is no test of it.
    void countSkips(NodeId node, const std::vector<Skipped>& skipped) {
        const NodeId deeper = deeperSearchOf(node);
        const std::vector<Move> tried = movesSearchedBy(deeper);
        const NodeId best = deeper == kNoNode || replay_.resultOf(deeper)->bound == Bound::Upper
                                ? kNoNode
                                : replay_.bestChildOf(deeper);
        const Move chosen = best == kNoNode ? Move::None : replay_.entering(best).move;
        // Moves that are only counted are known as those that a node has not searched, unless it
        // has cut them off or is past the horizon.
        std::vector<Move> unseen;
        if (skipped.size() == 1 && depthOf(node) > 0 && replay_.node(node).cutoff == kNever) {
            std::ranges::set_difference(tried, movesSearchedBy(node), std::back_inserter(unseen));
            std::erase(unseen, Move::None);
        }
        for (const Skipped& each : skipped) {
            ReasonFigures& figures = figuresFor(Kind::Skip, each.reason);
            figures.all.add(node, each.count, each.count);
            const bool isNamed = each.move != Move::None;
            const std::uint64_t found =
                isNamed ? std::uint64_t{std::ranges::binary_search(tried, each.move)}
                        : unseen.size();
            const std::uint64_t tested = std::min<std::uint64_t>(found, each.count);
            figures.tested += tested;
            if (tested > 0 &&
                (isNamed ? each.move == chosen : std::ranges::binary_search(unseen, chosen))) {
                figures.failures.add(node, replay_.workOf(deeper));
            }
        }
    }

    const Recording& recording_;
    const Replay& replay_;
    /// By position: the deepest node that has searched its moves.
    std::unordered_map<Fingerprint, NodeId> deepest_;
    std::map<std::pair<Kind, std::string_view>, ReasonFigures> figures_;
};

} // namespace

std::string_view ReasonFigures::kindName() const {
    constexpr std::array kNames{"search", "re-search", "aside", "exclusion", "return", "skip"};
    return kNames[static_cast<std::size_t>(kind)];
}

std::string_view ReasonFigures::successMeans() const {
    constexpr std::array kMeanings{
        "it did not have to be searched again",
        "its move became the best",
        "it ended its node",
        "no other move came near the excluded one",
        "a deeper search of the position agreed",
        "a deeper search of the position tried that move, and did not choose it"};
    return kMeanings[static_cast<std::size_t>(kind)];
}

std::vector<ReasonFigures> reasonFiguresOf(const Recording& recording, const Pacer& pacer) {
    ReasonCounter counter(recording);
    const PageSpan& page = recording.replay.page();
    for (NodeId node = page.firstNode; node < page.endNode; ++node) {
        pace(pacer, node, node);
        counter.count(node);
    }
    return counter.sorted();
}

} // namespace hashwood
