#include "core/analysis/parting.h"
#include "core/analysis/passes.h"
#include "core/analysis/search_figures.h"
#include "ui/panels/questions/question_view.h"
#include "ui/panels/questions/report_view.h"
#include "ui/present/wording/names.h"
#include "ui/present/wording/parting_wording.h"
#include "ui/present/wording/score_wording.h"
#include <ranges>

// The figures of one search, and of two side by side.

namespace hashwood {
namespace {

/// A report on figures that take a while to work out.
class FiguresView : public QuestionView {
    Q_DECLARE_TR_FUNCTIONS(FiguresView)

public:
    void refresh() override {
        // Our own recording grows in place, so no other thread may read it yet.
        if (recording().isGrowing && recording().importedTrace() == nullptr) {
            jobs_.cancel();
            Report report;
            writeSoFar(report);
            text_->showReport(report);
        } else if (const QString lack = whyNothing(); !lack.isEmpty()) {
            jobs_.cancel();
            tell(lack);
        } else {
            work();
        }
    }

protected:
    /// Made on another thread, and called on this one.
    using Writer = std::function<void(Report&)>;
    using Work = std::function<Writer(const Pacer&)>;

    FiguresView(Session& session, const QString& name, const QString& title)
        : QuestionView(session), text_(new ReportView(name, title)) {
        column_->addWidget(text_);
        setFocusProxy(text_);
        connect(text_, &ReportView::nodeChosen, this, &FiguresView::goTo);
        connect(text_, &ReportView::momentChosen, this,
                [this](EventIndex moment) { playback_.restore(moment, {}); });
        // It would keep a recording in memory that nobody looks at.
        connect(&playback_, &Playback::recordingChanged, this, [this] { jobs_.cancel(); });
    }

    virtual QString whyNothing() const = 0;
    virtual Work plan() const = 0;
    virtual void writeSoFar(Report& report) const {
        report.paragraph(Markup(tr("The figures come when the search has ended.")).muted());
    }

private:
    void tell(const QString& message) {
        Report report;
        report.paragraph(Markup(message).muted());
        text_->showReport(report);
    }

    void work() {
        jobs_.start(
            [this, work = plan()](const std::stop_token& stop, const JobRunner::Deliver& deliver) {
                const Writer write = work([&](std::uint64_t /*nodes*/) {
                    if (stop.stop_requested()) {
                        throw Cancelled();
                    }
                });
                deliver([this, write] {
                    Report report;
                    write(report);
                    text_->showReport(report);
                });
            },
            [this](const std::optional<Failure>& failure) {
                if (failure) {
                    tell(sentencesOf({failure->cause}));
                }
            });
    }

    ReportView* text_;
    JobRunner jobs_;
};

Markup caseOf(const QString& text, const Cases& cases) {
    return Markup(text).toNode(cases.costliest);
}

class StatisticsView final : public FiguresView {
    Q_DECLARE_TR_FUNCTIONS(StatisticsView)

public:
    explicit StatisticsView(Session& session)
        : FiguresView(session, "statistics", tr("Statistics")) {}

private:
    QString whyNothing() const override {
        return recording().replay.nodeCount() == 0 ? tr("There is no search to measure yet.")
                                                   : QString();
    }

    void writeSoFar(Report& report) const override {
        const SearchFigures figures = figuresOf(recording().replay.countsByDepth());
        if (figures.byDepth.empty()) {
            FiguresView::writeSoFar(report);
            return;
        }
        addPlaces(report, figures.all);
        addDepths(report, figures);
    }

    static QString scopeOf(const Recording& recording) {
        const Replay& replay = recording.replay;
        if (!replay.hasGaps()) {
            return recording.isPartial() ? tr("Each number leads to its costliest case. Only the "
                                              "recorded part counts.")
                                         : tr("Each number leads to its costliest case.");
        }
        return (replay.countsByDepth().empty()
                    ? tr("Only nodes %1 to %2 count, which are shown node by node. Each number "
                         "leads to its costliest case.")
                    : tr("The figures cover the whole search, but those by reason only nodes %1 to "
                         "%2. Click a number for its costliest case among the nodes on show."))
            .arg(countText(replay.searchedWith(replay.page().firstNode) + 1),
                 countText(replay.searchedWith(replay.page().endNode)));
    }

    Work plan() const override {
        return [recording = session_.shared()](const Pacer& pacer) -> Writer {
            return [figures = figuresOf(*recording, pacer),
                    scope = scopeOf(*recording)](Report& report) {
                addPlaces(report, figures.all);
                report.paragraph(Markup(scope).muted());
                addDepths(report, figures);
                addReasons(report, figures.byReason);
            };
        };
    }

    static void addPlaces(Report& report, const OrderFigures& all) {
        const Cases late = all.lateCutoffs();
        const std::uint64_t cuts = all.cutoffsByPlace.front().count + late.count;
        if (cuts == 0) {
            report.paragraph(tr("There is no cut-off to judge the ordering by. Minimax makes none, "
                                "and a trace needs a \"cutoff\" event for each."));
            return;
        }
        report.heading(tr("Which move made the cut-off? The sooner, the better."));
        const std::array names{tr("The first"), tr("The second"), tr("The third"), tr("4th to 7th"),
                               tr("A later one")};
        report.beginTable({" ", "", ""});
        for (std::size_t place = 0; place < names.size(); ++place) {
            const Cases& cases = all.cutoffsByPlace[place];
            const double share = *fractionOf(cases.count, cuts);
            report.barRow({Markup(names[place]).whole(), caseOf(countText(cases.count), cases),
                           caseOf(percentOrDash(share), cases)},
                          share);
        }
        report.endTable();
    }

    static void addDepths(Report& report, const SearchFigures& figures) {
        report.heading(tr("By the depth that is left"));
        report.paragraph(Markup(tr("A null move or a re-search counts as a child, but has no place "
                                   "among the moves."))
                             .muted(),
                         0);
        report.beginTable({tr("Depth") + ' ', tr("Nodes"), tr("Cut-offs"), tr("By the first child"),
                           tr("Mean place"), tr("Children"), tr("Quiesc."), tr("Searched again")});
        const auto add = [&](const Markup& name, const OrderFigures& row) {
            Cases cuts = row.lateCutoffs();
            cuts = cuts.count > 0 ? cuts : row.cutoffsByPlace.front();
            report.row({name, caseOf(fittingCount(row.nodes.count), row.nodes),
                        caseOf(fittingCount(row.cutoffs), cuts),
                        caseOf(percentOrDash(row.firstMoveShare()), cuts),
                        caseOf(meanOrDash(row.meanPlace()), cuts),
                        caseOf(meanOrDash(row.branching()), row.parents),
                        caseOf(percentOrDash(figures.quiescenceShare(row)), row.quiescence),
                        caseOf(fittingCount(row.researches.count), row.researches)});
        };
        add(Markup(tr("All")).strong(), figures.all);
        for (const auto& [depth, row] : figures.byDepth | std::views::take(kMaxDepth)) {
            add(depth == 0 ? "≤0" : QString::number(depth), row);
        }
        report.endTable();
    }

    static void addReasons(Report& report, const std::vector<ReasonFigures>& reasons) {
        constexpr int kMostOfAKind = 30;
        // In the order of ReasonFigures::Kind.
        const std::array titles{tr("Searches"),       tr("Searches again"),
                                tr("Searches aside"), tr("Searches without a move"),
                                tr("Early returns"),  tr("Skipped moves")};
        if (reasons.empty()) {
            report.paragraph(Markup(tr("The engine gives no reasons. With them, each kind of "
                                       "pruning is counted here."))
                                 .muted(),
                             12);
        }
        for (auto first = reasons.begin(); first != reasons.end();) {
            const auto last =
                std::ranges::find_if(first, reasons.end(), [&](const ReasonFigures& each) {
                    return each.kind != first->kind;
                });
            report.heading(titles.at(static_cast<std::size_t>(first->kind)));
            report.paragraph(
                Markup(tr("Success: %1.").arg(translated(first->successMeans()))).muted(), 0);
            report.beginTable({tr("Reason") + ' ', tr("Count"), tr("Nodes"), tr("Success"),
                               tr("Of those tested")});
            for (const ReasonFigures& row :
                 std::span(first, last) | std::views::take(kMostOfAKind)) {
                report.row(
                    {isolated(excerpt(row.reason, 40)),
                     caseOf(fittingCount(row.all.count), row.all),
                     row.nodes() == 0 ? Markup("–") : caseOf(fittingCount(row.nodes()), row.all),
                     caseOf(percentOrDash(row.success()), row.failures), fittingCount(row.tested)});
            }
            report.endTable();
            first = last;
        }
    }
};

class ChangesView final : public FiguresView {
    Q_DECLARE_TR_FUNCTIONS(ChangesView)

public:
    explicit ChangesView(Session& session) : FiguresView(session, "changes", tr("Changes")) {}

private:
    struct Run {
        std::shared_ptr<const Recording> recording;
        SearchFigures figures;
    };
    using Runs = std::array<Run, 2>;

    QString whyNothing() const override {
        if (session_.earlier() != nullptr && recording().replay.nodeCount() > 0) {
            return {};
        }
        return tr("Change your engine or a setting, and search this position again. This page then "
                  "shows where the two searches part, and the figures of both.");
    }

    Work plan() const override {
        const auto* const traced = std::get_if<TraceSubject>(&session_.earlier()->subject);
        const QString which =
            tr("A is %1, as it was until %2. B is the search on show.")
                .arg(traced != nullptr ? isolated(traced->file.name) : tr("the search before"),
                     session_.earlierUntil().toString());
        return [before = session_.earlier(), now = session_.shared(),
                which](const Pacer& pacer) -> Writer {
            return
                [runs = Runs{{{before, figuresOf(*before, pacer)}, {now, figuresOf(*now, pacer)}}},
                 parting = partingsOf(*before, *now).trees, which](Report& report) {
                    report.paragraph(Markup(which + limitOf(runs)).muted());
                    addParting(report, runs, parting);
                    if (parting.kind != Parting::Kind::OtherPositions) {
                        report.beginTable({" ", tr("A, before"), tr("B, now"), tr("Change")});
                        addResults(report, runs);
                        addFigures(report, runs);
                        addReasons(report, runs);
                        report.endTable();
                    }
                };
        };
    }

    static QString limitOf(const Runs& runs) {
        const bool countsAPart = std::ranges::any_of(runs, [](const Run& run) {
            return run.recording->replay.hasGaps() && run.recording->replay.countsByDepth().empty();
        });
        return countsAPart
                   ? ' ' + tr("Of a long trace, only the part that is shown node by node counts.")
                   : QString();
    }

    static void addParting(Report& report, const Runs& runs, const Parting& parting) {
        const Recording& now = *runs[1].recording;
        const Markup where(partingText(parting, *runs[0].recording, now));
        if (!parting.moments || parting.kind == Parting::Kind::OtherPositions) {
            report.paragraph(where.strong());
            return;
        }
        const EventIndex moment = (*parting.moments)[1];
        const NodeId node = now.replay.nodeOf(moment - 1);
        for (const Iteration& iteration :
             node == kNoNode ? std::vector<Iteration>() : iterationsOf(now)) {
            if (const NodeId root = now.replay.rootOf(node);
                std::ranges::binary_search(iteration.roots, root)) {
                report.heading(tr("They first part in pass %1").arg(passLabel(iteration, root)));
            }
        }
        report.paragraph(where.toMoment(moment), 2);
    }

    static void addResults(Report& report, const Runs& runs) {
        std::array<std::vector<Markup>, 3> rows{{{tr("Depth")}, {tr("Best move")}, {tr("Score")}}};
        for (const Run& run : runs) {
            const Recording& recording = *run.recording;
            std::vector<Iteration> iterations = iterationsOf(recording);
            std::erase_if(iterations, [&](const Iteration& each) {
                return recording.replay.resultOf(each.decisive) == nullptr;
            });
            const NodeId root = iterations.empty() ? kNoNode : iterations.back().decisive;
            const NodeId best = root == kNoNode ? kNoNode : recording.replay.bestChildOf(root);
            rows[0].emplace_back(root == kNoNode ? "–" : QString::number(iterations.back().number));
            rows[1].emplace_back(best == kNoNode ? "–" : Names(recording).moveTo(best));
            rows[2].emplace_back(
                root == kNoNode
                    ? "–"
                    : ScoreWording(recording, ScoreWording::Length::Brief).ofNode(root));
        }
        for (std::vector<Markup>& row : rows) {
            row.push_back(row[1].html == row[2].html ? Markup() : Markup(tr("differs")).strong());
            report.row(row);
        }
    }

    static void addCounts(Report& report, const QString& name, std::uint64_t before,
                          std::uint64_t now) {
        const std::optional<double> ratio = fractionOf(now, before);
        report.row({name, countText(before), countText(now),
                    !ratio || before == now
                        ? QString()
                        : (now > before ? "+" : "−") + percentOrDash(std::abs(*ratio - 1))});
    }

    static void addFigures(Report& report, const Runs& runs) {
        const OrderFigures& a = runs[0].figures.all;
        const OrderFigures& b = runs[1].figures.all;
        addCounts(report, tr("Nodes"), a.nodes.count, b.nodes.count);
        addCounts(report, tr("Cut-offs"), a.cutoffs, b.cutoffs);
        report.row({tr("By the first child"),
                    percentOrDash(a.firstMoveShare()),
                    percentOrDash(b.firstMoveShare()),
                    {}});
        report.row({tr("Mean place of the cutting move"),
                    meanOrDash(a.meanPlace()),
                    meanOrDash(b.meanPlace()),
                    {}});
        report.row(
            {tr("Children of a node"), meanOrDash(a.branching()), meanOrDash(b.branching()), {}});
        addCounts(report, tr("Quiescence nodes"), a.quiescence.count, b.quiescence.count);
        addCounts(report, tr("Searched again"), a.researches.count, b.researches.count);
    }

    static void addReasons(Report& report, const Runs& runs) {
        constexpr std::size_t kMostOfARun = 40;
        // They are counted only in the part on show, which is not the same on both sides.
        if (runs[0].recording->replay.hasGaps() || runs[1].recording->replay.hasGaps()) {
            return;
        }
        std::map<std::pair<std::string, std::string_view>, std::array<std::uint64_t, 2>> counts;
        for (const std::size_t side : {0U, 1U}) {
            for (const ReasonFigures& row :
                 runs.at(side).figures.byReason | std::views::take(kMostOfARun)) {
                counts[{row.reason, row.kindName()}].at(side) = row.all.count;
            }
        }
        for (const auto& [name, both] : counts) {
            addCounts(
                report,
                QString("%1 (%2)").arg(isolated(excerpt(name.first, 40)), translated(name.second)),
                both[0], both[1]);
        }
    }
};

} // namespace

QuestionView* makeStatisticsView(Session& session) {
    return new StatisticsView(session);
}

QuestionView* makeChangesView(Session& session) {
    return new ChangesView(session);
}

} // namespace hashwood
