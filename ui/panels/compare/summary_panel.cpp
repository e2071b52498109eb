#include "ui/panels/compare/summary_panel.h"

#include "core/experiment/results.h"
#include "ui/present/wording/names.h"
#include "ui/present/wording/parting_wording.h"
#include "ui/present/wording/score_wording.h"
#include "ui/present/wording/wording.h"
#include <QAction>
#include <QGridLayout>
#include <QPushButton>
#include <map>

namespace hashwood {
namespace {

enum class Figure : std::uint8_t {
    Nodes,
    Time,
    Hits,
    FalseHits,
    Evictions,
    Chain,
    Memory,
    Move,
    Score
};
QStringList searchTitles() {
    return {
        SummaryPanel::tr("Nodes"),      SummaryPanel::tr("Time"),      SummaryPanel::tr("Hits"),
        SummaryPanel::tr("False hits"), SummaryPanel::tr("Evictions"), SummaryPanel::tr("Chain"),
        SummaryPanel::tr("Memory"),     SummaryPanel::tr("Move"),      SummaryPanel::tr("Score")};
}

QStringList keyTitles() {
    return {SummaryPanel::tr("Keys"),
            SummaryPanel::tr("Buckets"),
            SummaryPanel::tr("Load"),
            SummaryPanel::tr("Empty"),
            SummaryPanel::tr("Steps to find a key"),
            SummaryPanel::tr("At worst"),
            SummaryPanel::tr("Resizes"),
            SummaryPanel::tr("Steps to insert"),
            SummaryPanel::tr("At worst")};
}

constexpr std::array kFigureNames{"nodes", "time",   "hits", "false-hits", "evictions",
                                  "chain", "memory", "move", "score"};

/// Empty where it is not known.
struct Reading {
    QString text = {};
    std::optional<double> number = std::nullopt;
    bool isComparable = true;
    /// Only a search that has solved its game calls it so.
    bool isDraw = false;
};
using Readings = std::array<Reading, kFigureNames.size()>;

Reading& readingOf(Readings& readings, Figure figure) {
    return readings.at(static_cast<std::size_t>(figure));
}

Reading measured(Unit unit, auto number) {
    return {toQt(cellText(unit, static_cast<double>(number))), static_cast<double>(number)};
}

Readings readingsOf(const Recording& recording, const SearchSubject& search) {
    if (!search.result) {
        return {};
    }
    const SearchResult& result = *search.result;
    const Situation& root = search.match.now();
    Readings readings{
        measured(Unit::Plain, result.nodes),
        result.seconds > 0 ? measured(Unit::Seconds, result.seconds) : Reading(),
        measured(Unit::Plain, result.counts.hits),
        recording.replay.isCutShort()
            ? Reading()
            : measured(Unit::Plain, recording.replay.countBefore(ProbeClass::FalseHit, kNever)),
        measured(Unit::Plain, result.counts.evictions),
        measured(Unit::Plain, result.size.longestChain),
        measured(Unit::Bytes, result.tableBytes),
        {Names(recording).nameOf(root.key, result.best)},
        {ScoreWording(recording, ScoreWording::Length::Brief)
             .of(result.score, Bound::Exact, root.sideToMove)}};
    readingOf(readings, Figure::Score).isDraw = result.score == kDraw;
    if (result.stopped) {
        // The figures of half a search would pass for a difference.
        return {Reading{.text = SummaryPanel::tr("stopped"), .isComparable = false}};
    }
    return readings;
}

Readings readingsOf(const Recording& recording, const KeySubject& keys) {
    const std::span<const CostSample> samples = keys.samplesUpTo(kNever);
    if (samples.empty()) {
        return {};
    }
    TableState table(recording.replay.table());
    table.seek(recording.replay.length());
    const TableSize size = table.size();
    const auto plain = [](auto number) { return measured(Unit::Plain, number); };
    return {plain(size.entries),
            plain(size.buckets),
            plain(size.loadFactor()),
            plain(size.buckets - size.usedBuckets),
            plain(samples.back().hitCost),
            plain(size.longestChain),
            plain(recording.replay.marks(Mark::Resize).size()),
            plain(static_cast<double>(samples.back().totalCost) /
                  static_cast<double>(samples.back().operations)),
            plain(std::ranges::max(samples, {}, &CostSample::dearestCost).dearestCost)};
}

Readings readingsOf(const Recording& recording, const SubjectDefaults& /*other*/) {
    const Tally tally = recording.replay.tallyAt(recording.replay.length());
    Readings readings{measured(Unit::Plain, recording.replay.searchedNodes())};
    readingOf(readings, Figure::Hits) = measured(Unit::Plain, tally.counts.hits);
    if (recording.tableSettings().kind != TableKind::None) {
        readingOf(readings, Figure::Evictions) = measured(Unit::Plain, tally.counts.evictions);
    }
    for (const NodeId root : recording.replay.roots()) {
        if (const Leave* const leave = recording.replay.resultOf(root)) {
            readingOf(readings, Figure::Score) = {
                ScoreWording(recording, ScoreWording::Length::Brief).ofNode(root)};
            readingOf(readings, Figure::Score).isDraw = leave->score == kDraw;
            if (const NodeId best = recording.replay.bestChildOf(root);
                best != kNoNode && leave->bound != Bound::Upper) {
                readingOf(readings, Figure::Move) = {Names(recording).moveTo(best)};
            }
        }
    }
    return readings;
}

QString differenceOf(const Reading& first, const Reading& second) {
    if (first.text.isEmpty() || second.text.isEmpty() || !first.isComparable ||
        !second.isComparable) {
        return {};
    }
    if (first.text == second.text || (first.isDraw && second.isDraw)) {
        return SummaryPanel::tr("same");
    }
    if (!first.number || !second.number) {
        return SummaryPanel::tr("differs");
    }
    if (*first.number == 0) {
        return '+' + second.text;
    }
    const double ratio = *second.number / *first.number;
    const double percent = 100 * std::abs(ratio - 1);
    return ratio >= 2
               ? toQt(cellText(Unit::Plain, ratio)) + "×"
               : QString(ratio < 1 ? "−%1%" : "+%1%")
                     .arg(percent, 0, 'f', percent < 10 || (percent > 99 && ratio > 0) ? 1 : 0);
}

} // namespace

SummaryPanel::SummaryPanel(Comparison& comparison) : comparison_(comparison) {
    header()->addLayout(makeFigures(), 1);
    header()->addSpacing(16);
    partings_->setLayout(makePartings());
    partings_->layout()->setContentsMargins({});
    header()->addWidget(partings_, 1);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    connect(&comparison, &Comparison::changed, this, &SummaryPanel::refresh);
    refresh();
}

QLayout* SummaryPanel::makeFigures() {
    const QStringList titles = searchTitles();
    const QStringList rows{sideLetter(0), sideLetter(1), tr("B to A")};
    auto* const grid = new QGridLayout;
    grid->setHorizontalSpacing(6);
    grid->setVerticalSpacing(2);
    for (int row = 0; row < rows.size(); ++row) {
        grid->addWidget(makeLabel(rows[row], row < 2 ? TextStyle::Strong : TextStyle::Caption),
                        row + 1, 0);
    }
    for (int column = 0; column < titles.size(); ++column) {
        QLabel* const title = titles_.emplace_back(makeLabel(titles[column], TextStyle::Caption));
        title->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        grid->addWidget(title, 0, column + 1);
        grid->setColumnStretch(column + 1, 1);
        std::array<QLabel*, 3>& cells = cells_.emplace_back();
        for (int row = 0; row < rows.size(); ++row) {
            QLabel* const cell = makeLabel({}, row < 2 ? TextStyle::Body : TextStyle::Strong);
            cell->setObjectName(
                QString("%1-%2").arg(kFigureNames.at(cells_.size() - 1), QString("abd").at(row)));
            cell->setAlignment(title->alignment());
            grid->addWidget(cells.at(static_cast<std::size_t>(row)) = cell, row + 1, column + 1);
        }
    }
    return grid;
}

QLayout* SummaryPanel::makePartings() {
    auto* const grid = new QGridLayout;
    grid->setVerticalSpacing(4);
    grid->setHorizontalSpacing(10);
    grid->setColumnStretch(1, 1);
    for (const std::size_t row : {0U, 1U}) {
        QAction* const jump = jumps_.at(row) = new QAction(
            row == 0 ? tr("Go to where the trees part") : tr("Go to where the tables part"), this);
        jump->setObjectName(row == 0 ? "trees-part" : "tables-part");
        jump->setIconText(row == 0 ? tr("Where trees part") : tr("Where tables part"));
        jump->setShortcut(row == 0 ? QKeySequence(Qt::Key_D) : QKeySequence(Qt::SHIFT | Qt::Key_D));
        connect(jump, &QAction::triggered, this, [this, row] {
            const Partings& partings = comparison_.partings();
            if (const auto& moments = (row == 0 ? partings.trees : partings.tables).moments) {
                comparison_.goTo(*moments);
            }
        });
        QPushButton* const button = makePushButton(jump);
        QLabel* const reason = reasons_.at(row) = makeShrinkingLabel(TextStyle::Body, 220);
        reason->setObjectName(jump->objectName() + "-reason");

        grid->addWidget(button, static_cast<int>(row), 0);
        grid->addWidget(reason, static_cast<int>(row), 1);
    }
    return grid;
}

void SummaryPanel::refreshTitles() {
    const bool hasKeys = comparison_.keys().has_value();
    const std::map<Figure, QString> explanations{
        {Figure::Time, tr("The fastest of a few silent runs, which record nothing")},
        {Figure::Chain, tr("The longest chain or probe sequence at the end")},
        {Figure::Memory, tr("Of the table at the end, without what only a recording needs")}};
    for (qsizetype figure = 0; figure < titles_.size(); ++figure) {
        const auto explanation = explanations.find(static_cast<Figure>(figure));
        titles_[figure]->setText((hasKeys ? keyTitles() : searchTitles()).at(figure));
        titles_[figure]->setToolTip(
            hasKeys || explanation == explanations.end() ? QString() : explanation->second);
    }
    partings_->setVisible(!hasKeys);
}

void SummaryPanel::refresh() {
    refreshTitles();
    std::array<Readings, 2> sides;
    for (const std::size_t side : {0U, 1U}) {
        const Recording& recording = *comparison_.recordingOn(side);
        sides.at(side) = std::visit(
            [&](const auto& subject) { return readingsOf(recording, subject); }, recording.subject);
        const Parting& parting =
            side == 0 ? comparison_.partings().trees : comparison_.partings().tables;
        jumps_.at(side)->setEnabled(parting.moments.has_value());
        reasons_.at(side)->setText(
            comparison_.isBusy() && side == 0
                ? tr("Searching…")
                : partingText(parting, *comparison_.compared()[0], *comparison_.compared()[1]));
    }
    for (std::size_t figure = 0; figure < cells_.size(); ++figure) {
        for (const std::size_t side : {0U, 1U}) {
            const QString& text = sides.at(side).at(figure).text;
            cells_[figure].at(side)->setText(text.isEmpty() ? "–" : text);
        }
        const QString difference = differenceOf(sides[0].at(figure), sides[1].at(figure));
        cells_[figure][2]->setText(difference);
        cells_[figure][2]->setForegroundRole(difference == tr("same") ? QPalette::PlaceholderText
                                                                      : QPalette::WindowText);
    }
}

} // namespace hashwood
