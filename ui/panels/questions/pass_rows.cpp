#include "ui/panels/questions/pass_rows.h"

#include "core/analysis/branches.h"
#include "core/analysis/passes.h"
#include "ui/present/wording/names.h"
#include "ui/present/wording/score_wording.h"

namespace hashwood {
namespace {

class PassRows {
    Q_DECLARE_TR_FUNCTIONS(PassRows)

public:
    explicit PassRows(const Recording& recording) : recording_(&recording) {}

    std::vector<PassRow> ofTree() const {
        std::vector<PassRow> rows;
        for (const Iteration& iteration : iterationsOf(*recording_)) {
            PassRow& row = rows.emplace_back(ofPass(iteration, iteration.decisive));
            nameIteration(row, iteration.number, iteration.roots.size(),
                          recording_->depthOf(iteration.decisive).has_value());
            row.nodes = iteration.nodes;
            if (iteration.roots.size() > 1) {
                row.parts = [*this, iteration] {
                    std::vector<PassRow> passes;
                    passes.reserve(iteration.roots.size());
                    for (const NodeId root : iteration.roots) {
                        passes.push_back(ofPass(iteration, root));
                    }
                    return passes;
                };
            }
        }
        return rows;
    }

    std::vector<PassRow> ofReport(const UciReport& report) const {
        std::vector<PassRow> rows;
        const std::vector<UciReport::Pass>& passes = report.passes();
        for (auto first = passes.begin(); first != passes.end();) {
            const auto last =
                std::ranges::find_if(first, passes.end(), [&](const UciReport::Pass& each) {
                    return each.depth != first->depth;
                });
            std::vector<PassRow> parts;
            std::uint64_t nodes = 0;
            for (const UciReport::Pass& pass : std::span(first, last)) {
                parts.push_back(ofReported(report, pass, parts.size()));
                nodes += pass.nodes;
            }
            PassRow& row = rows.emplace_back(parts.back());
            nameIteration(row, first->depth, 1, true);
            row.nodes = nodes;
            if (parts.size() > 1) {
                row.parts = [parts] { return parts; };
            }
            first = last;
        }
        return rows;
    }

    static QString fork(const PassRow& one, const PassRow& other) {
        const qsizetype shared = sharedMovesOf(one, other);
        const QString way = one.line.first(shared).join(' ');
        const QString first = one.line.value(shared);
        const QString second = other.line.value(shared);
        QString text = (shared == 0 ? tr("They part at once: %1 plays %2, and %3 plays %4.")
                                    : tr("They part after %5: %1 plays %2, and %3 plays %4."))
                           .arg(one.fullName, first, other.fullName, second);
        text = shared == 0 ? text : text.arg(way);
        if (first.isEmpty() || second.isEmpty()) {
            text = tr("The lines of %1 and %2 agree as far as both go.")
                       .arg(one.fullName, other.fullName);
        }
        return one.score == other.score
                   ? text
                   : text + ' ' + tr("The score goes from %1 to %2.").arg(one.score, other.score);
    }

private:
    static void nameIteration(PassRow& row, std::int64_t number, std::size_t passes, bool isDepth) {
        row.name =
            passes > 1 ? tr("%1, in %2 passes").arg(number).arg(passes) : QString::number(number);
        row.fullName = (isDepth ? tr("depth %1") : tr("search %1")).arg(number);
    }

    static QString outcomeOf(Bound bound) {
        const std::array words{QString(), tr(" failed low"), tr(" failed high"), QString()};
        return words.at(static_cast<std::size_t>(bound));
    }

    QStringList lineFrom(NodeId node) const {
        QStringList line;
        for (const NodeId each : bestLineFrom(*recording_, node)) {
            line << Names(*recording_).moveTo(each);
        }
        return line;
    }

    QString scoreOf(NodeId node) const {
        const Replay& replay = recording_->replay;
        const std::optional<BoundedScore> value = valueForRoot(replay, node);
        if (!value) {
            return replay.node(node).leave == kNever ? "…" : tr("stopped");
        }
        return ScoreWording(*recording_, ScoreWording::Length::Brief)
            .of(value->score, value->bound, replay.entering(replay.rootOf(node)).side);
    }

    PassRow ofPass(const Iteration& iteration, NodeId root) const {
        const Replay& replay = recording_->replay;
        const Leave* const leave = replay.resultOf(root);
        const QString label = passLabel(iteration, root);
        PassRow row{label + (leave == nullptr ? QString() : outcomeOf(leave->bound)),
                    tr("pass %1").arg(label),
                    scoreOf(root),
                    replay.workOf(root),
                    lineFrom(root),
                    root};
        if (replay.contains(root, root + 1)) {
            row.parts = [*this, root] { return ofMoves(root); };
        }
        return row;
    }

    std::vector<PassRow> ofMoves(NodeId root) const {
        std::vector<PassRow> rows;
        for (const Branch& move : branchesOf(recording_->replay, root)) {
            const QString name = Names(*recording_).moveTo(move.node);
            rows.push_back(
                {move.searches > 1 ? tr("%1, %2 times").arg(name).arg(move.searches) : name, name,
                 scoreOf(move.node), move.work, QStringList{name} + lineFrom(move.node), move.node,
                 true});
        }
        std::ranges::sort(rows, std::greater(),
                          [](const PassRow& row) { return std::pair(row.nodes, ~row.node); });
        return rows;
    }

    PassRow ofReported(const UciReport& report, const UciReport::Pass& pass,
                       std::size_t index) const {
        const Rules& rules = gameInfo(GameId::Chess).rules;
        const QString label = QString("%1.%2").arg(pass.depth).arg(index + 1);
        PassRow row{label + outcomeOf(pass.bound),
                    tr("report %1").arg(label),
                    ScoreWording(*recording_, ScoreWording::Length::Brief)
                        .of(pass.score, pass.bound, rules.sideToMove(report.root())),
                    pass.nodes,
                    {}};
        ExactKey position = report.root();
        for (const Move move : pass.line) {
            row.line << toQt(rules.moveName(position, move));
            position = rules.after(position, move);
        }
        return row;
    }

    const Recording* recording_;
};

} // namespace

std::vector<PassRow> passRowsOf(const Recording& recording) {
    const auto* const traced = std::get_if<TraceSubject>(&recording.subject);
    return traced != nullptr && traced->report ? PassRows(recording).ofReport(*traced->report)
                                               : PassRows(recording).ofTree();
}

qsizetype sharedMovesOf(const PassRow& one, const PassRow& other) {
    return std::ranges::mismatch(one.line, other.line).in1 - one.line.begin();
}

QString forkText(const PassRow& one, const PassRow& other) {
    return PassRows::fork(one, other);
}

} // namespace hashwood
