#include "core/analysis/search_figures.h"

#include "core/analysis/reasons.h"

namespace hashwood {
namespace {

/// For each node, how many quiescence nodes come before it. Without a search past the horizon, the
/// nodes there are plain leaves.
std::vector<NodeId> countQuiescence(const Recording& recording) {
    const Replay& replay = recording.replay;
    std::vector<NodeId> before(replay.nodeCount() + std::size_t{1});
    bool goesOn = false;
    for (NodeId node = 0; node < replay.nodeCount(); ++node) {
        const bool isPast = recording.depthOf(node).value_or(1) <= 0;
        goesOn = goesOn || (isPast && replay.contains(node, node + 1));
        before[node + 1] = before[node] + (isPast ? 1 : 0);
    }
    return goesOn ? before : std::vector<NodeId>(before.size());
}

Cases& cutoffsAt(unsigned place, OrderFigures& figures) {
    const auto* const next = std::ranges::upper_bound(OrderFigures::kPlaces, place);
    return figures
        .cutoffsByPlace[static_cast<std::size_t>(next - OrderFigures::kPlaces.begin()) - 1];
}

/// The counts of a whole long search take the place of its page's. The costliest cases stay.
void recount(OrderFigures& row, const DepthCounts& counts) {
    row.nodes.count = counts.nodes;
    row.nodes.nodes = counts.work;
    row.parents.count = counts.parents;
    row.parents.nodes = counts.children;
    row.cutoffs = counts.cutoffs;
    row.firstMoveCutoffs = counts.firstChildCutoffs;
    row.sumOfPlaces = counts.sumOfPlaces;
    row.quiescence.nodes = counts.quiescent;
    row.researches.count = counts.researches;
    for (Cases& cases : row.cutoffsByPlace) {
        cases.count = 0;
    }
    for (unsigned place = 1; place <= DepthCounts::kPlacesApart; ++place) {
        cutoffsAt(place, row).count += counts.cutoffsByPlace[place - 1];
    }
}

void addUp(SearchFigures& figures, std::span<const DepthCounts> wholeCounts) {
    for (std::size_t depth = 0; depth < wholeCounts.size(); ++depth) {
        if (DepthCounts counts = wholeCounts[depth]; counts.nodes > 0) {
            counts.quiescent = wholeCounts.front().parents > 0 ? counts.quiescent : 0;
            recount(figures.byDepth[static_cast<Depth>(depth)], counts);
        }
    }
    if (!wholeCounts.empty() && wholeCounts.front().parents > 0) {
        figures.all.quiescence.count = wholeCounts.front().nodes;
    }
    for (const auto& [depth, row] : figures.byDepth) {
        figures.all += row;
    }
}

class OrderCounter {
public:
    explicit OrderCounter(const Recording& recording)
        : recording_(recording), replay_(recording.replay) {}

    void count(NodeId node, OrderFigures& figures) {
        figures.nodes.add(node, sizeOf(node));
        const EventIndex cutoff = replay_.node(node).cutoff;
        NodeId children = 0;
        NodeId beforeCutoff = 0;
        std::uint64_t wasted = 0;
        std::uint64_t spent = 0;
        unsigned moves = 0;
        for (NodeId child = node + 1; child < replay_.endOf(node); child = replay_.endOf(child)) {
            ++children;
            beforeCutoff += replay_.node(child).enter < cutoff ? 1U : 0U;
            if (const Enter& enter = replay_.entering(child);
                !isAside(enter.errand) && !staysPut(recording_, child)) {
                if (std::exchange(lastTriedBy_[static_cast<std::size_t>(enter.move)], node) !=
                        node ||
                    enter.move == Move::None) {
                    ++moves;
                    wasted = spent;
                } else {
                    figures.researches.add(child, sizeOf(child));
                }
                spent += sizeOf(child);
            }
        }
        if (children > 0) {
            figures.parents.add(node, children);
        }
        if (cutoff != kNever) {
            ++figures.cutoffs;
            figures.firstMoveCutoffs += beforeCutoff == 1 ? 1 : 0;
        }
        if (cutoff != kNever && moves > 0) {
            cutoffsAt(moves, figures).add(node, moves == 1 ? sizeOf(node) : wasted);
            figures.sumOfPlaces += moves;
        }
    }

private:
    std::uint64_t sizeOf(NodeId node) const { return replay_.workOf(node); }

    const Recording& recording_;
    const Replay& replay_;
    /// By move.
    std::vector<NodeId> lastTriedBy_ = std::vector<NodeId>(std::size_t{1} << 16U, kNoNode);
};

} // namespace

OrderFigures& OrderFigures::operator+=(const OrderFigures& other) {
    nodes += other.nodes;
    parents += other.parents;
    cutoffs += other.cutoffs;
    firstMoveCutoffs += other.firstMoveCutoffs;
    for (std::size_t place = 0; place < kPlaces.size(); ++place) {
        cutoffsByPlace[place] += other.cutoffsByPlace[place];
    }
    sumOfPlaces += other.sumOfPlaces;
    researches += other.researches;
    return *this;
}

Cases OrderFigures::lateCutoffs() const {
    Cases late;
    for (const Cases& each : std::span(cutoffsByPlace).subspan(1)) {
        late += each;
    }
    return late;
}

std::optional<double> OrderFigures::firstMoveShare() const {
    return fractionOf(firstMoveCutoffs, cutoffs);
}

std::optional<double> OrderFigures::meanPlace() const {
    return fractionOf(sumOfPlaces, cutoffsByPlace.front().count + lateCutoffs().count);
}

std::optional<double> OrderFigures::branching() const {
    return fractionOf(parents.nodes, parents.count);
}

std::optional<double> SearchFigures::quiescenceShare(const OrderFigures& figures) const {
    return &figures == &all ? fractionOf(all.quiescence.count, all.nodes.count)
                            : fractionOf(figures.quiescence.nodes, figures.nodes.nodes);
}

SearchFigures figuresOf(const Recording& recording, const Pacer& pacer) {
    const Replay& replay = recording.replay;
    const std::vector<NodeId> quiescent = countQuiescence(recording);
    SearchFigures figures;
    OrderCounter counter(recording);
    for (NodeId node = 0; node < replay.nodeCount(); ++node) {
        pace(pacer, node, node);
        if (replay.isOutlined(node) &&
            (replay.hasGapBelow(node) || replay.countsByDepth().empty())) {
            continue;
        }
        const std::optional<Depth> depth = recording.depthOf(node);
        OrderFigures& row = depth ? figures.byDepth[std::max(*depth, 0)] : figures.all;
        counter.count(node, row);
        const NodeId below = quiescent[replay.endOf(node)] - quiescent[node];
        if (depth && below > 0) {
            row.quiescence.add(node, below);
        }
        if (quiescent[node + 1] > quiescent[node]) {
            figures.all.quiescence.add(node, below);
        }
    }
    addUp(figures, replay.countsByDepth());
    figures.byReason = reasonFiguresOf(recording, pacer);
    return figures;
}

SearchFigures figuresOf(std::span<const DepthCounts> wholeCounts) {
    SearchFigures figures;
    addUp(figures, wholeCounts);
    return figures;
}

} // namespace hashwood
