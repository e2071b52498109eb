#include "core/analysis/spread.h"
#include "core/table/table_info.h"
#include "ui/panels/catalogue.h"
#include "ui/panels/charts/load_chart.h"
#include "ui/present/theme/theme.h"
#include "ui/present/wording/wording.h"

namespace hashwood {
namespace {

/// The load factor as a number and a chart, and the counters of the search.
class LoadPanel : public Panel {
    Q_DECLARE_TR_FUNCTIONS(LoadPanel)

public:
    explicit LoadPanel(const Playback& playback);

private:
    struct Counter {
        QLabel* name;
        QLabel* value;
        /// The figure under the settings before these.
        QLabel* before;
    };

    Counter addCounter(const QString& objectName, const QString& name, const QString& explanation);
    void refresh();
    /// Between two seams of an outline, a count is that of one of them.
    QString roughly(const QString& count) const;
    void showWork(const TableSize& size, const TableCounts& counts);
    void showFill(const TableSize& size, const TableCounts& counts);
    void showComparison();
    QString explainLoad() const;

    const Playback& playback_;
    QLabel* load_ = makeShrinkingLabel(TextStyle::Figure, 56);
    QLabel* title_ = makeLabel({}, TextStyle::Heading);
    QLabel* explanation_ = makeLabel();
    QVBoxLayout* counters_ = new QVBoxLayout;
    Counter nodes_;
    Counter hits_;
    Counter transpositions_;
    Counter crowding_;
    Counter empty_;
};

LoadPanel::LoadPanel(const Playback& playback)
    : playback_(playback),
      nodes_(addCounter("nodes", tr("Nodes"), tr("How far the work has come"))),
      hits_(addCounter(
          "hits", tr("Hits"),
          tr("Probes that found an entry, false hits included, and their share of all probes"))),
      transpositions_(addCounter(
          "transpositions", tr("Transpositions"),
          tr("Hits on a position that another move order or an earlier search had stored. The "
             "other hits are revisits: a deeper pass along the same moves."))),
      crowding_(addCounter("crowding", {},
                           tr("How crowded the table is: its longest chain, or the entries that a "
                              "cache has pushed out"))),
      empty_(addCounter(
          "empty", tr("Empty"),
          tr("Buckets without an entry. Beside it, the number that an ideal hash would leave, "
             "or † the tombstones"))) {
    load_->setObjectName("load");
    load_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    header()->addWidget(title_);
    auto* const explain = new QAction("?", this);
    explain->setObjectName("explain-load");
    explain->setToolTip(tr("How entries, entries from this search and load factor differ"));
    QToolButton* const explainButton = makeToolButton(explain);
    explainButton->setAccessibleName(explain->toolTip());
    explanation_->setObjectName("load-explanation");
    explanation_->setWordWrap(true);
    explanation_->setMargin(12);
    whenTextScales(this,
                   [this] { explanation_->setFixedWidth(fontMetrics().averageCharWidth() * 60); });
    attachPopup(explainButton, explanation_);
    connect(explain, &QAction::triggered, this, [this] { explanation_->setText(explainLoad()); });
    header()->addWidget(explainButton);
    header()->addWidget(load_, 1);
    counters_->setSpacing(1);
    body()->addWidget(new LoadChart(playback), 1);
    body()->addLayout(counters_);
    connect(&playback, &Playback::changed, this, &LoadPanel::refresh);
    refresh();
}

LoadPanel::Counter LoadPanel::addCounter(const QString& objectName, const QString& name,
                                         const QString& explanation) {
    const Counter counter{makeLabel(name, TextStyle::Muted), makeLabel({}, TextStyle::Strong),
                          makeShrinkingLabel(TextStyle::Caption, 50)};
    counter.value->setObjectName(objectName);
    counter.before->setObjectName(objectName + "-before");
    counter.before->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    auto* const row = new QHBoxLayout;
    row->setSpacing(7);
    for (QLabel* const label : {counter.name, counter.before, counter.value}) {
        label->setToolTip(explanation);
        row->addWidget(label, label == counter.before ? 1 : 0);
    }
    counters_->addLayout(row);
    return counter;
}

QString LoadPanel::explainLoad() const {
    const TableSize size = playback_.tableSize();
    if (size.buckets == 0) {
        return tr("There is no table, and so no entries and no load factor.");
    }
    if (const TableInfo& table = tableInfo(playback_.recording().tableSettings().kind);
        !table.hasLoad()) {
        return translated(table.ownRule->whyNoLoad);
    }
    if (!playback_.replay().countsAllEntriesAt(playback_.moment())) {
        return tr("The load factor is all entries over all slots. This trace is too long for its "
                  "table to be followed from the start, so only the entries that the part on show "
                  "has stored are known.");
    }
    const Tally& tally = playback_.tally();
    QStringList parts{tr("The load factor is all entries over all slots: %1 / %2 = %3.")
                          .arg(countText(size.entries), countText(size.slotCount()))
                          .arg(size.loadFactor(), 0, 'g', 3)};
    if (playback_.table().shape() == TableShape::Chains) {
        parts.back() +=
            ' ' +
            tr("It is not the share of buckets in use, since a chain holds many entries in one.");
    }
    parts << tr("Entries are all that the table holds now: %1. That is fewer than the stores "
                "whenever a store replaces an entry.")
                 .arg(countText(size.entries));
    if (playback_.replay().nodeCount() > 0 && !playback_.replay().hasGaps()) {
        parts << (playback_.replay().prelude().nodes > 0
                      ? tr("Entries from this recording are those stored since it began: %1. The "
                           "other %2 are older.")
                      : tr("Entries from this search are those that it stored itself: %1. The "
                           "other %2 were kept from earlier searches. An engine's “hashfull” "
                           "counts only the former, so it can be low while the table is full."))
                     .arg(countText(tally.newEntries), countText(size.entries - tally.newEntries));
    }
    return parts.join("\n\n");
}

void LoadPanel::refresh() {
    title_->setText(playback_.tableOnShow() == TableId::Main ? tr("Load factor")
                                                             : tr("Main table's load"));
    const Pulse* const pulse = playback_.pulse();
    const TableSize size = playback_.tableSize();
    const TableCounts counts = pulse != nullptr ? pulse->counts : playback_.tally().counts;
    showWork(size, counts);
    showFill(size, counts);
    showComparison();
}

QString LoadPanel::roughly(const QString& count) const {
    const bool isBetweenSeams = playback_.replay().isOutlineAt(playback_.moment()) &&
                                !playback_.isAtEnd() && playback_.moment() > 0;
    return isBetweenSeams ? "≈ " + count : count;
}

void LoadPanel::showWork(const TableSize& size, const TableCounts& counts) {
    const Replay& replay = playback_.replay();
    const Pulse* const pulse = playback_.pulse();
    const bool hasTree = playback_.recording().traits().hasTree;
    const auto ifProbed = [&](const QString& text) {
        return size.buckets > 0 || counts.probes > 0 ? text : QString("–");
    };
    const std::uint64_t nodes =
        pulse != nullptr
            ? pulse->nodes
            : std::max(replay.searchedWith(playback_.tally().nodes), replay.prelude().nodes);
    nodes_.name->setText(hasTree ? tr("Nodes") : tr("Operations"));
    nodes_.value->setText(countText(hasTree ? nodes : counts.probes));
    hits_.value->setText(
        ifProbed(tr("%1 (%2%)")
                     .arg(roughly(fittingCount(counts.hits)))
                     .arg(counts.probes == 0 ? 0
                                             : qRound(100.0 * static_cast<double>(counts.hits) /
                                                      static_cast<double>(counts.probes)))));
    const bool lacksSome = (pulse != nullptr && replay.isCutShort()) || replay.prelude().nodes > 0;
    transpositions_.value->setText(
        ifProbed((lacksSome ? "≥ " : "") +
                 countText(replay.countBefore(Mark::Transposition, playback_.moment()))));
    for (QLabel* const label :
         {transpositions_.name, transpositions_.before, transpositions_.value}) {
        label->setVisible(hasTree);
    }
}

void LoadPanel::showFill(const TableSize& size, const TableCounts& counts) {
    const TableSettings& settings = playback_.recording().tableSettings();
    const bool isCache = settings.kind == TableKind::Cache;
    const bool isWhole = playback_.replay().countsAllEntriesAt(playback_.moment());
    const auto ifTable = [&](const QString& text, const QString& bound = "≥ ") {
        if (size.buckets == 0 || !tableInfo(settings.kind).hasLoad() ||
            (!isWhole && playback_.pulse() != nullptr)) {
            return QString("–");
        }
        return isWhole ? text : bound + text;
    };
    load_->setText(ifTable(QString::number(size.loadFactor(), 'f',
                                           size.entries > 0 && size.loadFactor() < 0.1 ? 3 : 2)));
    const QString longest =
        settings.shape() == TableShape::Probing ? tr("Longest probe") : tr("Longest chain");
    crowding_.name->setText(isCache ? tr("Evictions") : longest);
    crowding_.value->setText(
        ifTable(roughly(countText(isCache ? counts.evictions : size.longestChain))));
    const Bucket tombstones = playback_.table().tombstones();
    empty_.value->setText(
        ifTable(fittingCount(size.buckets - size.usedBuckets - tombstones), "≤ "));
    // Where each entry has a slot to itself, the count says nothing about the hash.
    empty_.before->setText(size.entries == 0 || !isWhole ||
                                   settings.shape() != TableShape::Chains ||
                                   tableInfo(settings.kind).ownRule
                               ? QString()
                               : tr("ideal %1").arg(briefCount(idealEmptyOf(size))));
    if (tombstones > 0) {
        empty_.before->setText(tr("%1 †").arg(fittingCount(tombstones)));
    }
}

void LoadPanel::showComparison() {
    const bool isCache = playback_.recording().tableSettings().kind == TableKind::Cache;
    const SearchResult* const before =
        playback_.isAtEnd() ? playback_.recording().resultBefore() : nullptr;
    const SearchResult none;
    const SearchResult& past = before != nullptr ? *before : none;
    const auto was = [&](std::uint64_t count) {
        return before == nullptr ? QString() : tr("was %1").arg(fittingCount(count));
    };
    nodes_.before->setText(was(past.nodes));
    hits_.before->setText(was(past.counts.hits));
    crowding_.before->setText(was(isCache ? past.counts.evictions : past.size.longestChain));
}

} // namespace

PanelInfo infoOfLoadPanel() {
    return {LoadPanel::tr("Load factor"),
            [](const PanelContext& context) { return new LoadPanel(context.playback); }};
}

} // namespace hashwood
