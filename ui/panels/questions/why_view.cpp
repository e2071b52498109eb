#include "core/analysis/passes.h"
#include "core/analysis/why_not.h"
#include "ui/panels/questions/question_view.h"
#include "ui/panels/questions/report_view.h"
#include "ui/present/theme/theme.h"
#include "ui/present/theme/widgets.h"
#include "ui/present/wording/names.h"
#include "ui/present/wording/score_wording.h"
#include <QLineEdit>
#include <ranges>

namespace hashwood {
namespace {

/// What each pass has made of a line that the user types, or plays on the board.
class WhyView : public QuestionView {
    Q_DECLARE_TR_FUNCTIONS(WhyView)

public:
    explicit WhyView(Session& session) : QuestionView(session) {
        line_->setObjectName("why-line");
        line_->setAccessibleName(tr("A line of moves"));
        line_->setPlaceholderText(tr("The moves that you expected, from the root"));
        line_->setTextMargins(5, 0, 2, 0);
        line_->setMaxLength(4096);
        column_->addWidget(line_);
        column_->addWidget(text_, 1);
        setFocusProxy(line_);
        connect(line_, &QLineEdit::textChanged, this, &WhyView::refresh);
        connect(line_, &QLineEdit::returnPressed, this, [this] { goTo(answer_); });
        connect(text_, &ReportView::nodeChosen, this, &WhyView::goTo);
        connect(&playback_, &Playback::changed, this, [this] {
            if (playback_.question() && std::exchange(played_, *playback_.question()) != played_) {
                line_->setText(Names(recording()).movesFrom(recording().positionOf(0), played_));
            }
        });
    }

    void refresh() override {
        Report report;
        answer_ = kNoNode;
        try {
            if (line_->text().trimmed().isEmpty()) {
                report.paragraph(
                    Markup(tr("Type a move or a whole line. Each pass then tells how far it "
                              "followed that line, and what ended it."))
                        .muted());
            } else {
                explain(report, parseAskedLine(recording(), line_->text().toStdString()));
            }
        } catch (const InputError& error) {
            report.paragraph(Markup(sentenceOf(error)).muted());
        }
        text_->showReport(report);
    }

private:
    void explain(Report& report, const AskedLine& line) {
        constexpr std::size_t kMostPasses = 200;
        std::vector<std::pair<QString, Pursuit>> rows;
        const std::vector<Iteration> iterations = iterationsOf(recording());
        for (const Iteration& iteration : iterations | std::views::reverse) {
            for (const NodeId root : iteration.roots | std::views::reverse |
                                         std::views::take(kMostPasses - rows.size())) {
                rows.emplace_back(passLabel(iteration, root),
                                  pursuitOf(recording(), root, line.moves));
            }
        }
        // A pass that was cut short before the line's turn came says nothing about the line.
        const auto telling = std::ranges::find_if(rows, [](const auto& row) {
            const Stop& stop = row.second.stops.front();
            return stop.ending != LineFate::Ending::Unfinished &&
                   (stop.reached > 0 || stop.ending != LineFate::Ending::CutOff);
        });
        summarise(report, line, telling == rows.end() ? rows.front() : *telling);
        report.beginTable({tr("Pass") + ' ', tr("Got to") + ' ', tr("Depth left"), tr("Window"),
                           ScoreWording(recording()).heading(), tr("What ended it") + ' '});
        for (const auto& [label, pursuit] : rows) {
            for (const Stop& stop : pursuit.stops) {
                addRow(report, line, stop,
                       &stop == &pursuit.stops.front() ? Markup(label)
                                                       : Markup(tr("stored")).muted());
            }
        }
        report.endTable();
        if (rows.size() < recording().replay.roots().size()) {
            report.paragraph(Markup(tr("These are the last %1 passes.").arg(rows.size())).muted());
        }
    }

    void summarise(Report& report, const AskedLine& line, const std::pair<QString, Pursuit>& row) {
        const auto& [label, pursuit] = row;
        const Stop& stop = pursuit.stops.back();
        answer_ = stop.node;
        QString ending = isolated(endingText(recording(), stop, line));
        if (stop.reached == line.moves.size() ||
            !ending.startsWith(toQt(line.names[stop.reached]))) {
            ending = sentencesOf({ending.toStdString()}).chopped(1);
        }
        QString text =
            (pursuit.isChosen ? tr("Pass %1 chose %2, and followed %3 of the %4.")
                              : tr("Pass %1 did not choose %2, and followed %3 of the %4."))
                .arg(label, isolated(excerpt(line.names.front(), 24)),
                     QString::number(pursuit.stops.front().reached),
                     counted(line.moves.size(), tr("move"), tr("moves")));
        if (pursuit.stops.size() > 1) {
            text += ' ' + tr("It then took a value from the table, whose own search followed %1.")
                              .arg(stop.reached);
        }
        report.paragraph(Markup(ending).strong().toNode(stop.node));
        report.paragraph(text, 2);
    }

    void addRow(Report& report, const AskedLine& line, const Stop& stop, const Markup& pass) const {
        const ScoreWording scores(recording(), ScoreWording::Length::Brief);
        const Replay& replay = recording().replay;
        const std::optional<Depth> depth = recording().depthOf(stop.node);
        const auto [alpha, beta] = scores.ofWindow(stop.node, replay.node(stop.node).enter + 1);
        const QString reached =
            stop.reached == 0 ? tr("root") : isolated(excerpt(line.names[stop.reached - 1], 12));
        report.row({pass.whole(),
                    (Markup(QString("%1 ").arg(stop.reached)).muted() + reached).whole(),
                    depth ? QString::number(*depth) : QString(),
                    recording().traits().hasWindows ? alpha + " … " + beta : QString(),
                    replay.resultOf(stop.node) != nullptr ? scores.ofNode(stop.node) : QString(),
                    Markup(briefEnding(stop)).toNode(stop.node)});
    }

    QString briefEnding(const Stop& stop) const {
        if (stop.reason.empty() && stop.ending == LineFate::Ending::CutOff) {
            return stop.cause == kNoNode
                       ? tr("cut-off")
                       : tr("cut-off by %1").arg(Names(recording()).moveTo(stop.cause));
        }
        return isolated(excerpt(stop.endedBy(), 60));
    }

    QLineEdit* line_ = new QLineEdit;
    ReportView* text_ = new ReportView("why", tr("What each pass made of the line"));
    /// The last line that was asked about on the board.
    std::vector<Move> played_;
    NodeId answer_ = kNoNode;
};

} // namespace

QuestionView* makeWhyView(Session& session) {
    return new WhyView(session);
}

} // namespace hashwood
