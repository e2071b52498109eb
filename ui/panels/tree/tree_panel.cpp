#include "ui/panels/catalogue.h"
#include "ui/panels/guide/insight_card.h"
#include "ui/panels/guide/welcome.h"
#include "ui/panels/tree/bounds_strip.h"
#include "ui/panels/tree/code_pane.h"
#include "ui/panels/tree/icicle_view.h"
#include "ui/panels/tree/merged_view.h"
#include "ui/panels/tree/moves_view.h"
#include "ui/panels/tree/tree_look.h"
#include "ui/panels/tree/tree_view.h"
#include "ui/present/theme/icons.h"
#include "ui/present/theme/legend.h"
#include "ui/present/theme/theme.h"
#include "ui/present/wording/technique_wording.h"
#include "ui/present/wording/wording.h"
#include <QAction>
#include <QComboBox>
#include <QStackedWidget>

namespace hashwood {
namespace {

/// A study holds whole numbers.
constexpr double kCameraUnit = 0.001;

/// The views of the tree, with their title, iteration picker and camera buttons.
class TreePanel : public Panel {
    Q_DECLARE_TR_FUNCTIONS(TreePanel)

public:
    explicit TreePanel(const PanelContext& context);

    void saveView(ViewState& state) const override;
    void restoreView(const ViewState& state) override;
    std::optional<QPoint> eventPlace() const override;

protected:
    void modeChanged() override { refresh(); }

private:
    TreeCanvas& view() const {
        return *canvases_.at(static_cast<std::size_t>(views_->currentIndex()));
    }
    std::string nameOfCamera(std::size_t part) const;
    QAction* addButton(const QString& name, const QString& text,
                       const std::function<void(bool)>& act);
    void addViews();
    void addIterationBox();
    void addCameraButtons();
    void showPass(NodeId root);
    void refresh();
    void listPasses();
    void refreshControls();
    void showView(int index);
    void showUsualView();
    QString extentText() const;

    PanelContext context_;
    Playback& playback_;
    QStackedWidget* views_;
    std::vector<TreeCanvas*> canvases_;
    IcicleView* icicle_;
    QWidget* code_;
    BoundsStrip* bounds_;
    Segments* kinds_ = new Segments;
    Segments* colourings_ = new Segments;
    QAction* follow_ = nullptr;
    QAction* showCode_ = nullptr;
    std::map<const QAction*, QWidget*> buttons_;
    QLabel* title_ = makeLabel({}, TextStyle::Heading);
    QLabel* subject_ = makeShrinkingLabel(TextStyle::Muted, context_.trace != nullptr ? 150 : 120);
    QComboBox* kindBox_ = new QComboBox;
    Legend* legend_ = new Legend;
    InsightCard* insight_ = new InsightCard(playback_);
    QWidget* welcome_ = nullptr;
    /// The game whose usual view has been chosen, and whether it is one of labels.
    std::pair<std::optional<GameId>, bool> game_;
    QComboBox* iteration_;
};

TreePanel::TreePanel(const PanelContext& context)
    : context_(context), playback_(context.playback), views_(new QStackedWidget),
      icicle_(new IcicleView(playback_)), code_(new CodePane(playback_)),
      bounds_(new BoundsStrip(playback_)), iteration_(new QComboBox) {
    addViews();
    header()->addWidget(subject_, 1);
    header()->addStretch();

    addIterationBox();
    addCameraButtons();
    showCode_ = addButton("show-code", tr("Code"), [this](bool) {
        refresh();
        emit viewChanged();
    });
    showCode_->setCheckable(true);
    showCode_->setToolTip(tr("Follow the algorithm's pseudocode, line by line"));
    // Last, so that it stands still when a button comes or goes.
    header()->addWidget(kindBox_);
    header()->setSpacing(3);

    auto* const middle = new QHBoxLayout;
    middle->addWidget(views_, 1);
    middle->addWidget(bounds_);
    connect(bounds_, &BoundsStrip::passChosen, this, &TreePanel::showPass);
    middle->addWidget(code_);
    middle->addWidget(insight_);
    if (context.game != nullptr) {
        middle->addWidget(welcome_ = makeWelcome(*context.game, [this] { emit lessonWanted(); }),
                          1);
    }
    body()->addLayout(middle, 1);
    legend_->showItems(
        [this] { return playback_.replay().nodeCount() > 0 ? view().legend() : LegendItems(); });
    body()->addWidget(legend_);
    connect(&playback_, &Playback::recordingChanged, this, &TreePanel::showUsualView);
    showUsualView();
    connect(&playback_, &Playback::recordingChanged, iteration_, &QComboBox::clear);
    connect(&playback_, &Playback::changed, this, &TreePanel::refresh);
    refresh();
}

// Small boards of chess and Connect Four cannot be read, and nor can a trace's own positions.
void TreePanel::showUsualView() {
    const std::optional<GameId> game = playback_.recording().traits().game;
    const bool hasLabels = !game && playback_.recording().importedTrace() != nullptr &&
                           playback_.replay().nodeCount() > 0;
    if (std::exchange(game_, {game, hasLabels}) != std::pair(game, hasLabels)) {
        // More boards than that do not fit side by side.
        constexpr std::size_t kWidestRow = 9;
        const bool isWide = game && Match(gameInfo(*game).rules).legalMoves().size() > kWidestRow;
        const TreeLook look =
            hasLabels || isWide || KeyPainter(playback_.recording()).namesEntries()
                ? TreeLook::Moves
                : TreeLook::Tree;
        showView(static_cast<int>(treeViewFor(look).at("tree-view")));
    }
}

void TreePanel::showView(int index) {
    kinds_->setCurrent(index);
    kindBox_->setCurrentIndex(kindBox_->findData(index));
    views_->setCurrentIndex(index);
}

std::optional<QPoint> TreePanel::eventPlace() const {
    const std::optional<QRectF> box =
        playback_.currentNode() == kNoNode ? std::nullopt : view().boxOf(playback_.currentNode());
    if (!box || !view().isVisible() || !pictureArea(&view()).contains(box->center().toPoint())) {
        return std::nullopt;
    }
    return view().mapTo(this, (QPointF(box->center().x(), box->bottom()) * textScale()).toPoint());
}

std::string TreePanel::nameOfCamera(std::size_t part) const {
    return kinds_->objectName().toStdString() + "-camera-" + std::to_string(part);
}

void TreePanel::saveView(ViewState& state) const {
    saveChoice(*kinds_, state);
    saveChoice(*colourings_, state);
    state[context_.switchKey("show-code")] = showCode_->isChecked() ? 1 : 0;
    // A view that follows the search has no camera of its own to save.
    const TreeCanvas::Camera camera = view().camera();
    for (std::size_t part = 0; part < camera.size() && !view().isFollowing(); ++part) {
        state[nameOfCamera(part)] = std::llround(camera[part] / kCameraUnit);
    }
}

void TreePanel::restoreView(const ViewState& state) {
    showCode_->setChecked(
        valueIn(state, context_.switchKey("show-code")).value_or(showCode_->isChecked() ? 1 : 0) !=
        0);
    restoreChoice(*kinds_, state);
    restoreChoice(*colourings_, state);
    if (state.contains(kFollows)) {
        view().setFollowing(true);
    }
    refresh();

    TreeCanvas::Camera camera{};
    for (std::size_t part = 0; part < camera.size(); ++part) {
        if (!state.contains(nameOfCamera(part))) {
            return;
        }
        camera[part] = static_cast<double>(state.at(nameOfCamera(part))) * kCameraUnit;
    }
    view().setFollowing(false);
    view().setCamera(camera);
}

void TreePanel::addViews() {
    kinds_->setObjectName(context_.named("tree-view"));
    colourings_->setObjectName(context_.named("icicle-colouring"));
    const auto add = [&](TreeCanvas* canvas, const QString& name, const QString& explanation,
                         bool standsFirst = false) {
        kinds_->add(name, explanation, standsFirst);
        kindBox_->insertItem(standsFirst ? 0 : kindBox_->count(), name, views_->count());
        kindBox_->setItemData(kindBox_->findData(views_->count()), explanation, Qt::ToolTipRole);
        views_->addWidget(canvases_.emplace_back(canvas));
        offerAsPicture({canvas, context_.titled(tr("Search tree")),
                        [canvas](Picture::Room room) { return canvas->spreadOut(room); },
                        [canvas] { return canvas->legend(); }});
        connect(canvas, &TreeCanvas::followingChanged, this, &TreePanel::refresh);
    };
    add(new TreeView(playback_), tr("Tree"), tr("The search tree, node by node"));
    add(new MergedView(playback_), tr("Merged"),
        tr("Around the selected or current node, equal positions are one board with several "
           "parents"));
    add(icicle_, tr("Icicle"),
        tr("The whole search at once: each node is a bar below its parent, as wide as its work"));
    add(new MovesView(playback_), tr("Moves"),
        tr("Lines of play from left to right, the best one first"), true);
    showView(0);
    kindBox_->setAccessibleName(tr("View of the tree"));
    kindBox_->setObjectName(context_.named("tree-view-box"));
    connect(kindBox_, &QComboBox::activated, this,
            [this] { kinds_->choose(kindBox_->currentData().toInt()); });
    connect(kinds_, &Segments::chosen, this, [this](int index) {
        showView(index);
        refresh();
        emit viewChanged();
    });
    header()->addWidget(title_);
    header()->addSpacing(3);
    header()->addWidget(kinds_);
    showOnlyIn(Mode::Detailed, {kinds_});

    colourings_->add(tr("Hits"), tr("Colour each bar by the share of transposition hits below it"));
    colourings_->add(tr("Score"), tr("Colour each bar by its value"));
    colourings_->setCurrent(0);
    connect(colourings_, &Segments::chosen, this, [this](int index) {
        icicle_->setColouring(static_cast<IcicleColouring>(index));
        refresh();
    });
}

void TreePanel::addIterationBox() {
    iteration_->setObjectName("iteration");
    iteration_->setAccessibleName(tr("Iteration"));
    iteration_->setToolTip(tr("Deepening searches the root again and again, one ply deeper each "
                              "time. Pick a pass to see its tree."));
    iteration_->setMinimumContentsLength(12);
    iteration_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    whenTextScales(this, [this] { iteration_->setFixedHeight(fontMetrics().height() + 8); });
    header()->addWidget(iteration_);
    header()->addWidget(colourings_);
    connect(iteration_, &QComboBox::activated, this, [this](int index) {
        showPass(playback_.replay().roots()[static_cast<std::size_t>(index)]);
    });
}

void TreePanel::showPass(NodeId root) {
    // Where the cursor cannot rest in a pass, because the recording ends with it, its root is
    // selected.
    const Replay& replay = playback_.replay();
    playback_.seek(std::min(replay.node(root).leave, replay.length() - 1) + 1);
    playback_.select({});
    if (rootOnShow(playback_) != root) {
        playback_.select(root);
    }
    view().setFollowing(true);
}

QAction* TreePanel::addButton(const QString& name, const QString& text,
                              const std::function<void(bool)>& act) {
    auto* const action = new QAction(text, this);
    action->setObjectName(name);
    connect(action, &QAction::triggered, this, act);
    header()->addWidget(buttons_[action] = makeToolButton(action));
    return action;
}

void TreePanel::addCameraButtons() {
    addButton("tree-zoom-out", tr("Zoom out"), [this](bool) {
        view().zoomBy(0.8);
    })->setIcon(themedIcon("zoom-out"));
    addButton("tree-zoom-in", tr("Zoom in"), [this](bool) {
        view().zoomBy(1.25);
    })->setIcon(themedIcon("zoom-in"));
    addButton("tree-fit", tr("Fit"), [this](bool) {
        view().fit();
    })->setToolTip(tr("Show all that is unfolded"));
    follow_ = addButton("tree-follow", tr("Follow"), [this](bool on) { view().setFollowing(on); });
    follow_->setToolTip(tr("Keep the search in view"));
    follow_->setCheckable(true);
}

QString TreePanel::extentText() const {
    const NodeId root = rootOnShow(playback_);
    if (root == kNoNode) {
        return {};
    }
    const Pulse* const pulse = playback_.pulse();
    QString work = positionsText(
        pulse != nullptr ? pulse->nodes : playback_.replay().searchedWith(playback_.tally().nodes));
    if (pulse != nullptr && playback_.replay().isCutShort()) {
        return tr("%1, of which %2 are recorded")
            .arg(work, countText(playback_.replay().nodeCount()));
    }
    if (!playback_.recording().depthOf(root)) {
        return work;
    }
    if (playback_.recording().traits().isOnePlayer) {
        return tr("%1, threshold %2").arg(work).arg(playback_.replay().entering(root).depth);
    }
    const std::optional<GameId> game = playback_.recording().traits().game;
    const bool isTactical = game && gameInfo(*game).isTactical &&
                            playback_.recording().traits().algorithm == Algorithm::Engine;
    return playback_.recording().traits().isSolved
               ? tr("%1, to the end of the game").arg(work)
               : (isTactical ? tr("%1, %2 plus captures") : tr("%1, %2"))
                     .arg(work, aheadText(playback_.replay().entering(root).depth));
}

void TreePanel::refresh() {
    const bool welcomes = welcome_ != nullptr && isSimple() &&
                          context_.game->searches().subject().purpose == SearchPurpose::None;
    if (welcome_ != nullptr) {
        welcome_->setVisible(welcomes);
    }
    views_->setVisible(!welcomes);
    legend_->setVisible(!welcomes);
    kindBox_->setVisible(isSimple() && !welcomes);
    title_->setText(isSimple() ? tr("What the engine looked at") : tr("Search"));
    subject_->setText(isSimple() ? extentText() : Names(playback_.recording()).subject());
    subject_->setVisible(context_.side.isEmpty());
    view().setPlain(isSimple());
    const HitLink link = hitLinkOf(playback_);
    insight_->refresh(isSimple(), link.meaning == Meaning::Hit ? link.storer : kNoNode, link.hit);
    legend_->refresh();
    refreshControls();
}

void TreePanel::listPasses() {
    const Recording& recording = playback_.recording();
    int index = 0;
    for (const Iteration& iteration : iterationsOf(recording)) {
        for (const NodeId root : iteration.roots) {
            // Another engine's re-search need not have its iteration's depth.
            if (index++ >= iteration_->count()) {
                iteration_->addItem(recording.traits().algorithm || iteration.roots.size() == 1
                                        ? TechniqueWording(recording, root).passName()
                                        : tr("Pass %1").arg(passLabel(iteration, root)));
            }
        }
    }
}

void TreePanel::refreshControls() {
    const Replay& replay = playback_.replay();
    const std::vector<NodeId>& roots = replay.roots();
    const bool hasCode = hasListing(playback_.recording().traits().algorithm);
    // In Simple, a button shows only while it has something to undo.
    for (const auto& [action, button] : buttons_) {
        const bool undoes = action == follow_ ? !view().isFollowing() : action->isChecked();
        const bool applies = action != showCode_ || hasCode;
        button->setVisible(applies && (!isSimple() || undoes));
    }
    follow_->setChecked(view().isFollowing());
    // One goes before the other comes, or the window would grow to hold both.
    if (&view() == icicle_) {
        iteration_->hide();
    }
    colourings_->setVisible(&view() == icicle_ && !isSimple());
    showCode_->setEnabled(hasCode);
    code_->setVisible(hasCode && showCode_->isChecked());
    bounds_->setVisible(!isSimple() &&
                        (playback_.recording().traits().algorithm == Algorithm::Mtdf ||
                         (!roots.empty() && replay.entering(0).errand == Errand::FirstTest)));
    if (iteration_->count() < std::ssize(roots)) {
        listPasses();
    }
    const auto shown = std::ranges::find(roots, rootOnShow(playback_));
    iteration_->setCurrentIndex(shown == roots.end() ? 0 : static_cast<int>(shown - roots.begin()));
    iteration_->setVisible(roots.size() > 1 && &view() != icicle_ && !isSimple());
}

} // namespace

PanelInfo infoOfTreePanel() {
    return {TreePanel::tr("Search"),
            [](const PanelContext& context) { return new TreePanel(context); }};
}

} // namespace hashwood
