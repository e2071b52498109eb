#include "ui/panels/tree/listing.h"

#include "core/base/overloaded.h"
#include "ui/present/wording/names.h"
#include "ui/present/wording/score_wording.h"
#include "ui/present/wording/wording.h"
#include <QCoreApplication>
#include <map>

namespace hashwood {
namespace {

enum class Step : std::uint8_t {
    Call,
    Probe,
    Leaf,
    Start,
    Loop,
    Recurse,
    Best,
    Narrow,
    Cut,
    Store,
    Return
};

class Lister {
    Q_DECLARE_TR_FUNCTIONS(Lister)

public:
    explicit Lister(const Playback& playback)
        : recording_(playback.recording()), replay_(recording_.replay), moment_(playback.moment()),
          scores_(recording_, ScoreWording::Length::Brief), prunes_(recording_.traits().hasWindows),
          node_(playback.currentNode()) {
        // When a node has returned, it is its caller that goes on.
        if (playback.current<Leave>() != nullptr && replay_.node(node_).parent != kNoNode) {
            returned_ = std::exchange(node_, replay_.node(node_).parent);
        }
        maximises_ = replay_.nodeCount() == 0 ||
                     replay_.entering(node_ == kNoNode ? 0 : node_).side == Side::First;
    }

    Listing list() {
        writeCode();
        Listing listing;
        if (node_ != kNoNode) {
            listing.heading = (maximises_ ? tr("%1 maximises, %2") : tr("%1 minimises, %2"))
                                  .arg(Names(recording_).sideName(replay_.entering(node_).side),
                                       Names(recording_).placeOf(node_));
            writeValues();
            markCurrent();
        }
        for (const auto& [step, line] : lines_) {
            const bool isTables = step == Step::Probe || step == Step::Store;
            if (!line.code.isEmpty() &&
                (!isTables || recording_.tableSettings().kind != TableKind::None)) {
                listing.lines.push_back(line);
            }
        }
        return listing;
    }

private:
    void writeCode() {
        const QString name = prunes_ ? "alphabeta" : "minimax";
        const QString window = prunes_ ? ", α, β" : "";
        const QString pick = maximises_ ? "max" : "min";
        lines_[Step::Call] = {0, QString("%1(node, depth%2)").arg(name, window)};
        lines_[Step::Probe] = {1, tr("if the table decides: return it")};
        lines_[Step::Leaf] = {1, tr("if over or depth = 0: return eval")};
        lines_[Step::Start] = {1, maximises_ ? "best ← −∞" : "best ← +∞"};
        lines_[Step::Loop] = {1, tr("for each move:")};
        lines_[Step::Recurse] = {2, QString("v ← %1(child, …)").arg(name)};
        lines_[Step::Best] = {2, QString("best ← %1(best, v)").arg(pick)};
        if (prunes_) {
            lines_[Step::Narrow] = {2,
                                    QString("%1 ← %2(%1, best)").arg(maximises_ ? "α" : "β", pick)};
            lines_[Step::Cut] = {2, recording_.traits().cutsOnTies ? tr("if α ≥ β: break")
                                                                   : tr("if α > β: break")};
        }
        lines_[Step::Store] = {1, tr("store best in the table")};
        lines_[Step::Return] = {1, "return best"};
    }

    /// A child's value, as this node counts it.
    QString valueOf(Score forChild) const {
        return scores_.of(relativeToNode(-forChild, replay_.node(node_).ply), Bound::Exact,
                          replay_.entering(node_).side);
    }

    void writeValues() {
        const Node& node = replay_.node(node_);
        QStringList arguments{tr("depth %1").arg(replay_.entering(node_).depth)};
        if (prunes_) {
            const auto [alpha, beta] = scores_.ofWindow(node_, node.enter + 1);
            arguments << "α " + alpha << "β " + beta;
        }
        lines_[Step::Call].values = arguments.join(", ");
        if (const auto* const probe = replay_.happened<Probe>(node.probe, moment_)) {
            lines_[Step::Probe].values =
                probe->verdict == Verdict::Used ? scores_.ofEntry(probe->entry) : tr("no");
        }
        writeLoopValues();
        if (const Step exit = stepOfReturn(node_); exit != Step::Probe) {
            lines_[exit].values = scores_.knownOf(node_, moment_);
        }
        if (const auto* const store = replay_.happened<Store>(node.store, moment_)) {
            lines_[Step::Store].values =
                tr("bucket %1")
                    .arg(countText(replay_.table().arraysAt(node.store).numberOf(store->bucket)));
        }
    }

    void writeLoopValues() {
        Score least = kInfinity;
        for (const NodeId child : replay_.childrenOf(node_)) {
            const Leave* const leave = replay_.resultOf(child, moment_);
            if (leave == nullptr) {
                break;
            }
            least = std::min(least, leave->score);
            lines_[Step::Loop].values = Names(recording_).moveTo(child);
            lines_[Step::Recurse].values = valueOf(leave->score);
        }
        if (least == kInfinity) {
            return;
        }
        // The moves that were searched before the recording began are not known.
        lines_[Step::Best].values = replay_.beganEarlier(node_) ? "?" : valueOf(least);
        const auto [alpha, beta] = scores_.ofWindow(node_, moment_);
        const Window window = replay_.windowAt(node_, moment_);
        lines_[Step::Narrow].values = maximises_ ? alpha : beta;
        const auto* const cutoff = replay_.happened<Cutoff>(replay_.node(node_).cutoff, moment_);
        const QString verdict = cutoff != nullptr ? tr("%1 cut").arg(cutoff->skipped) : tr("yes");
        lines_[Step::Cut].values = recording_.traits().cuts(window) ? verdict : tr("no");
    }

    Step stepOfReturn(NodeId node) const {
        const Leave* const leave = replay_.resultOf(node);
        if (leave == nullptr || leave->source == Source::Moves) {
            return Step::Return;
        }
        return leave->source == Source::Table ? Step::Probe : Step::Leaf;
    }

    void markCurrent() {
        if (returned_ != kNoNode) {
            lines_[stepOfReturn(returned_)].role = Listing::Role::ReturnedFrom;
            for (const Step step : {Step::Recurse, Step::Best, Step::Narrow}) {
                lines_[step].role = Listing::Role::Current;
            }
            return;
        }
        const Step step = std::visit(Overloaded{[](const Enter&) { return Step::Call; },
                                                [](const Probe&) { return Step::Probe; },
                                                [](const Cutoff&) { return Step::Cut; },
                                                [&](const Leave&) { return stepOfReturn(node_); },
                                                // A leaf's value is stored too, as it is returned.
                                                [&](const auto&) {
                                                    return stepOfReturn(node_) == Step::Leaf
                                                               ? Step::Leaf
                                                               : Step::Store;
                                                }},
                                     replay_.event(moment_ - 1));
        lines_[step].role = Listing::Role::Current;
    }

    const Recording& recording_;
    const Replay& replay_;
    EventIndex moment_;
    ScoreWording scores_;
    bool prunes_;
    NodeId node_;
    NodeId returned_ = kNoNode;
    bool maximises_ = true;
    std::map<Step, Listing::Line> lines_;
};

Listing expectimaxListing(const Playback& playback, const TextbookTree& tree) {
    Listing listing{.heading = Lister::tr("Expectimax"),
                    .lines = {{0, "value(node)"},
                              {1, Lister::tr("if a leaf: return its value")},
                              {1, Lister::tr("for each child: v ← value(child)")},
                              {1, Lister::tr("if MAX: return the greatest v")},
                              {1, Lister::tr("if MIN: return the least v")},
                              {1, Lister::tr("if chance: return Σ p × v")}},
                    .hasArguments = false};
    if (const NodeId node = playback.currentNode(); node != kNoNode) {
        const TextbookTree::Vertex& vertex =
            tree.vertices()[TextbookSubject::vertexOf(playback.replay(), node)];
        const bool returns = playback.current<Leave>() != nullptr;
        const std::size_t inner = returns ? 3 + static_cast<std::size_t>(vertex.role) : 2;
        Listing::Line& line = listing.lines.at(vertex.isLeaf() ? 1 : inner);
        line.role = Listing::Role::Current;
        line.values = returns ? toQt(vertex.worth.shown()) : QString();
    }
    return listing;
}

} // namespace

bool hasListing(std::optional<Algorithm> algorithm) {
    return algorithm == Algorithm::Minimax || algorithm == Algorithm::AlphaBeta;
}

Listing listingAt(const Playback& playback) {
    const auto* const textbook = std::get_if<TextbookSubject>(&playback.recording().subject);
    return textbook != nullptr && textbook->tree.hasChance()
               ? expectimaxListing(playback, textbook->tree)
               : Lister(playback).list();
}

} // namespace hashwood
