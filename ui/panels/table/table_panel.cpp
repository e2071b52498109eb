#include "core/table/table_info.h"
#include "ui/panels/catalogue.h"
#include "ui/panels/settings/quick_table_controls.h"
#include "ui/panels/table/load_gauge.h"
#include "ui/panels/table/table_activity.h"
#include "ui/panels/table/table_legend.h"
#include "ui/panels/table/table_listing.h"
#include "ui/panels/table/table_view.h"
#include "ui/panels/tree/code_pane.h"
#include "ui/present/wording/table_sentences.h"
#include "ui/present/wording/wording.h"
#include "ui/session/game_session.h"
#include <QCheckBox>
#include <QComboBox>
#include <QSlider>

namespace hashwood {
namespace {

/// The table with its title, its zoom buttons and a line that explains the picture.
class TablePanel : public Panel {
    Q_DECLARE_TR_FUNCTIONS(TablePanel)

public:
    explicit TablePanel(const PanelContext& context);

    void saveView(ViewState& view) const override;
    void restoreView(const ViewState& view) override;
    std::optional<QPoint> eventPlace() const override {
        const std::optional<QPoint> place = view_->eventPlace();
        return place ? std::optional(view_->viewport()->mapTo(this, *place)) : std::nullopt;
    }
    bool stepWithin(int direction) override;

protected:
    void modeChanged() override { refresh(); }

private:
    void addKeeping(GameSession& session);
    void refresh();
    void describeMain();
    void describePawns();
    void addZooms(const PanelContext& context);
    void addFooter();
    void addCode(QBoxLayout& middle);
    void refreshFooter();
    QString resizeNote() const;
    /// Whether its own controls can change the table.
    bool isOurs() const { return game_ != nullptr && !game_->searches().isOutside(); }

    Playback& playback_;
    std::string memoKey_;
    GameSession* game_;
    std::vector<QWidget*> quickControls_;
    TableView* view_;
    QToolButton* pawns_ = nullptr;
    /// Null where two tables stand side by side.
    QToolButton* showCode_ = nullptr;
    CodePane* code_ = nullptr;
    QLabel* title_ = makeLabel({}, TextStyle::Heading);
    QLabel* summary_ = makeShrinkingLabel(TextStyle::Muted, 150);
    QLabel* spread_ = makeShrinkingLabel(TextStyle::Strong, 200);
    QLabel* resize_ = makeShrinkingLabel(TextStyle::Caption, 120);
    QSlider* keySteps_ = new QSlider(Qt::Horizontal);
    QComboBox* colouring_ = new QComboBox;
    Legend* legend_ = new Legend;
    /// Null where the load has a panel of its own in both modes.
    LoadGauge* gauge_ = nullptr;
    Segments* zooms_ = new Segments;
};

TablePanel::TablePanel(const PanelContext& context)
    : playback_(context.playback), memoKey_(context.switchKey("show-pawns")), game_(context.game),
      view_(new TableView(playback_)) {
    const auto legend = [this] { return legendOf(*view_, playback_); };
    legend_->showItems(legend);
    offerAsPicture({view_->viewport(), context.titled(tr("Hash table")),
                    [this](Picture::Room room) { return view_->spreadOut(room); }, legend});
    summary_->setObjectName("table-summary");
    header()->addWidget(title_);
    for (QWidget* const control :
         context.game != nullptr ? makeQuickTableControls(*context.game) : QList<QWidget*>()) {
        header()->addWidget(quickControls_.emplace_back(control));
    }
    header()->addWidget(summary_, 1);
    header()->addStretch();
    auto* const pawns = new QAction(tr("Pawns"), this);
    pawns->setObjectName("show-pawns");
    pawns->setToolTip(tr("Show the pawn table, which holds the evaluation of each pawn structure"));
    pawns->setCheckable(true);
    connect(pawns, &QAction::triggered, this,
            [this](bool on) { playback_.showTable(on ? TableId::Memo : TableId::Main); });
    pawns_ = makeToolButton(pawns);
    header()->addWidget(pawns_);

    if (context.game != nullptr) {
        addKeeping(*context.game);
    }

    addZooms(context);
    auto* const middle = new QHBoxLayout;
    middle->setSpacing(14);
    middle->addWidget(view_, 1);
    if (context.side.isEmpty()) {
        addCode(*middle);
        middle->addWidget(gauge_ = new LoadGauge(playback_));
    }
    body()->setSpacing(2);
    body()->addLayout(middle, 1);
    addFooter();
    // Without a table it only says so, and the tree has more use for the room. Two sides stay
    // level.
    if (context.side.isEmpty()) {
        const auto shareOut = [this] {
            setMaximumHeight(playback_.recording().tableSettings().kind == TableKind::None
                                 ? scaled(100)
                                 : QWIDGETSIZE_MAX);
        };
        connect(&playback_, &Playback::recordingChanged, this, shareOut);
        whenTextScales(this, shareOut);
    }
    connect(view_, &TableView::geometryChanged, this, &TablePanel::refresh);
    refresh();
}

void TablePanel::addZooms(const PanelContext& context) {
    zooms_->setObjectName(context.named("table-zoom"));
    zooms_->add(tr("Auto"), tr("Show the whole table, and go close to single events"));
    zooms_->add(tr("Entries"), tr("Each entry with its key"));
    zooms_->add(tr("Cells"), tr("Every chain at its true length, or every slot as a square"));
    zooms_->add(tr("Map"), tr("How full the table is, and a sample of its slots"));
    zooms_->setCurrent(0);
    header()->addWidget(zooms_);
    showOnlyIn(Mode::Detailed, {zooms_});
    connect(zooms_, &Segments::chosen, this, [this](int index) {
        view_->setZoom(index == 0 ? std::nullopt
                                  : std::optional(static_cast<TableZoom>(index - 1)));
    });
    connect(view_, &TableView::zoomChosen, this, [this](std::optional<TableZoom> zoom) {
        zooms_->setCurrent(zoom ? static_cast<int>(*zoom) + 1 : 0);
    });
    colouring_->setObjectName(context.named("slot-colouring"));
}

void TablePanel::addCode(QBoxLayout& middle) {
    auto* const action = new QAction(tr("Code"), this);
    action->setObjectName("table-code");
    action->setToolTip(tr("Follow this table's pseudocode, line by line"));
    action->setCheckable(true);
    connect(action, &QAction::toggled, this, &TablePanel::refresh);
    header()->addWidget(showCode_ = makeToolButton(action));
    middle.addWidget(code_ = new CodePane(playback_, tableListingAt, 37));
    code_->setToolTip(tr("The marked lines have just run"));
    code_->hide();
}

void TablePanel::addFooter() {
    colouring_->setAccessibleName(tr("Colour of the slots"));
    for (const SlotColouring each : {SlotColouring::ByDepth, SlotColouring::ByAge,
                                     SlotColouring::ByBound, SlotColouring::ByHits}) {
        colouring_->addItem(labelOf(each));
    }
    connect(colouring_, &QComboBox::activated, this,
            [this](int index) { view_->setColouring(static_cast<SlotColouring>(index)); });
    keySteps_->setObjectName("key-steps");
    keySteps_->setAccessibleName(tr("Keys moved to the new table"));
    keySteps_->setToolTip(tr("Drag it, or use the arrow keys, to move one key at a time"));
    whenTextScales(this, [this] {
        keySteps_->setFixedSize(scaled(150), fontMetrics().height());
        colouring_->setFixedHeight(fontMetrics().height() + 4);
    });
    connect(keySteps_, &QSlider::valueChanged, view_, &TableView::showMovedKeys);
    spread_->setObjectName("spread");
    resize_->setObjectName("resize-note");
    resize_->setForegroundRole(QPalette::LinkVisited);

    auto* const verdict = new QHBoxLayout;
    verdict->setSpacing(8);
    verdict->addWidget(keySteps_);
    verdict->addWidget(spread_, 1);
    verdict->addWidget(colouring_);
    auto* const notes = new QHBoxLayout;
    whenTextScales(legend_, [this] { legend_->setMinimumWidth(scaled(170)); });
    notes->addWidget(legend_, 3);
    notes->addWidget(resize_, 2);
    body()->addLayout(verdict);
    body()->addLayout(notes);
}

bool TablePanel::stepWithin(int direction) {
    const ResizePicture* const resize = view_->resizing();
    const int step = resize == nullptr ? -1 : resize->step().value_or(0) + direction;
    if (step < 0 || step > resize->keys()) {
        return false;
    }
    view_->showMovedKeys(step);
    return true;
}

void TablePanel::addKeeping(GameSession& session) {
    QCheckBox* const keep = makeCheckBox("keep-table", tr("Keep table"), [&session](bool on) {
        session.changeSettings([&](Settings& settings) { settings.keepTable = on; });
    });
    auto* const clearing = new QAction(tr("Clear"), this);
    clearing->setObjectName("clear-table");
    connect(clearing, &QAction::triggered, &session, &GameSession::clearTable);
    QToolButton* const clear = makeToolButton(clearing);

    const auto refresh = [&session, keep, clear] {
        const Settings& settings = session.settings();
        const QString reason = translated(whyNot(TableOption::Any, settings.table.kind));
        keep->setChecked(settings.keepTable);
        setAvailable(keep, reason,
                     tr("Let each search start with the entries of the last, as real engines do"));
        setAvailable(clear, reason, tr("Empty the table, and put away the search that filled it"));
    };
    connect(&session, &GameSession::changed, this, refresh);
    refresh();

    header()->addWidget(keep);
    header()->addWidget(clear);
    showOnlyIn(Mode::Detailed, {keep, clear});
}

void TablePanel::saveView(ViewState& view) const {
    saveChoice(*zooms_, view);
    view[colouring_->objectName().toStdString()] = colouring_->currentIndex();
    if (showCode_ != nullptr) {
        view["table-code"] = showCode_->isChecked() ? 1 : 0;
    }
    view[memoKey_] = playback_.tableOnShow() == TableId::Memo ? 1 : 0;
}

void TablePanel::restoreView(const ViewState& view) {
    if (const std::optional<int> showsMemo = valueIn(view, memoKey_);
        showsMemo && playback_.recording().traits().hasMemo) {
        if (const TableId table = *showsMemo != 0 ? TableId::Memo : TableId::Main;
            table != playback_.tableOnShow()) {
            playback_.showTable(table);
        }
    }
    restoreChoice(*zooms_, view);
    if (const std::optional<int> showsCode = valueIn(view, "table-code");
        showsCode && showCode_ != nullptr) {
        showCode_->defaultAction()->setChecked(*showsCode != 0);
    }
    if (const int colouring = valueIn(view, colouring_->objectName().toStdString()).value_or(-1);
        colouring >= 0 && colouring < colouring_->count()) {
        view_->setColouring(static_cast<SlotColouring>(colouring));
    }
}

QString TablePanel::resizeNote() const {
    const Replay& replay = playback_.replay();
    const MarkList& resizes = replay.marks(Mark::Resize);
    const std::size_t past = resizes.countBefore(playback_.moment());
    if (past == 0 || mapOnShow(playback_) != nullptr) {
        return {};
    }
    return captionResize(playback_.recording(), resizes[past - 1]);
}

void TablePanel::refresh() {
    const bool showsPawns = playback_.tableOnShow() == TableId::Memo;
    title_->setText(isSimple() && playback_.recording().traits().hasTree ? tr("What it remembered")
                                                                         : tr("Table"));
    pawns_->setVisible(playback_.recording().traits().hasMemo && (!isSimple() || showsPawns));
    pawns_->defaultAction()->setChecked(showsPawns);
    showsPawns ? describePawns() : describeMain();
    summary_->setVisible(!isSimple());
    for (QWidget* const control : quickControls_) {
        // A table without a hash and a size would show values that it does not use.
        const bool applies = control == quickControls_.back() ||
                             !tableInfo(playback_.recording().tableSettings().kind).ownRule;
        control->setVisible(isSimple() && isOurs() && applies);
    }
    if (gauge_ != nullptr) {
        const SubjectTraits& traits = playback_.recording().traits();
        const bool hasCode = !tableInfo(playback_.shownSettings().kind).code.empty() &&
                             traits.knowsGrowth && (!isSimple() || !traits.hasTree);
        showCode_->setVisible(hasCode);
        code_->setVisible(hasCode && showCode_->isChecked());
        gauge_->setVisible(isSimple() && view_->tableGeometry().buckets() > 0 &&
                           code_->isHidden() &&
                           playback_.replay().countsAllEntriesAt(playback_.moment()));
    }
    refreshFooter();
}

void TablePanel::refreshFooter() {
    const ResizePicture* const resize = view_->resizing();
    const bool judges = playback_.tableOnShow() == TableId::Main && mapOnShow(playback_) == nullptr;
    const QString spread = resize == nullptr && judges ? tellSpread(playback_) : QString();
    const QString verdict =
        view_->levels() != nullptr ? view_->levels()->sentence(playback_) : spread;
    const bool advises = isOurs() && isSimple() && playback_.isAtEnd() && !spread.isEmpty();
    spread_->setText(resize != nullptr
                         ? resize->sentence()
                         : verdict + (advises ? ' ' + adviceOnHash(playback_) : QString()));
    // An exported picture has this as its caption, and so it gives no instruction.
    view_->viewport()->setAccessibleDescription(
        summary_->text() + ". " +
        (resize != nullptr && resize->step() > 0 ? resize->sentence() : verdict));
    keySteps_->setVisible(resize != nullptr);
    if (const QSignalBlocker quiet(keySteps_); resize != nullptr) {
        keySteps_->setMaximum(resize->keys());
        keySteps_->setValue(resize->step().value_or(0));
    }
    const TableGeometry& geometry = view_->tableGeometry();
    colouring_->setVisible(resize == nullptr && mapOnShow(playback_) == nullptr &&
                           geometry.buckets() > 0 &&
                           geometry.style() == TableGeometry::Style::Grid);
    colouring_->setCurrentIndex(static_cast<int>(view_->colouring()));
    resize_->setText(judges ? resizeNote() : QString());
    resize_->setVisible(!isSimple() && playback_.peer() == nullptr &&
                        playback_.replay().marks(Mark::Resize).size() > 0);
    legend_->refresh();
}

void TablePanel::describePawns() {
    const TechniqueCounts& counts = playback_.techniques();
    const auto probes = static_cast<double>(counts.of(Technique::Memo, 0));
    summary_->setText(
        tr("%1% hits, %2")
            .arg(100 * static_cast<double>(counts.of(Technique::Memo, 1)) / std::max(probes, 1.0),
                 0, 'f', 1)
            .arg(counted(playback_.shownTable().size().entries, tr("pawn structure"),
                         tr("pawn structures"))));
}

void TablePanel::describeMain() {
    const Pulse* const pulse = mapOnShow(playback_);
    const TableSize size = pulse != nullptr ? pulse->size : playback_.shownTable().size();
    summary_->setText(size.buckets == 0
                          ? QString()
                          : tr("%1 in %2")
                                .arg(entriesText(size.entries),
                                     counted(size.buckets, tr("bucket"), tr("buckets"))));
    if (view_->levels() != nullptr) {
        summary_->setText(entriesText(size.entries));
    } else if (size.slotsPerBucket > 1) {
        summary_->setText(tr("%1 of %2 slots").arg(summary_->text()).arg(size.slotsPerBucket));
    }
    if (const Replay& replay = playback_.replay(); replay.hasGaps()) {
        const PageSpan& page = replay.page();
        if (size.buckets > 0 && page.end > 0 && !replay.countsAllEntriesAt(page.end)) {
            const NodeId last =
                std::clamp(playback_.tally().nodes, page.firstNode + 1, page.endNode);
            summary_->setText(tr("only what nodes %1 to %2 stored")
                                  .arg(countText(replay.searchedWith(page.firstNode) + 1),
                                       countText(replay.searchedWith(last))));
        } else if (pulse == nullptr && size.buckets > 0 && replay.isOutlineAt(playback_.moment())) {
            const NodeId edge = playback_.moment() > page.end ? page.endNode : page.firstNode;
            summary_->setText(
                tr("as it stood at node %1").arg(countText(replay.searchedWith(edge))));
        }
    } else if (const Tally& tally = playback_.tally();
               pulse == nullptr && tally.newEntries < tally.entries) {
        summary_->setText((playback_.replay().prelude().nodes > 0 ? tr("%1, %2 from this recording")
                                                                  : tr("%1, %2 from this search"))
                              .arg(entriesText(size.entries), countText(tally.newEntries)));
    }
}

} // namespace

PanelInfo infoOfTablePanel() {
    return {TablePanel::tr("Table"),
            [](const PanelContext& context) { return new TablePanel(context); }};
}

} // namespace hashwood
