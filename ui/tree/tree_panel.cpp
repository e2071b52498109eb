#include "ui/tree/tree_panel.h"

#include "ui/playback/wording.h"
#include "ui/theme/icons.h"
#include "ui/theme/legend.h"
#include "ui/tree/tree_view.h"

#include <QAction>
#include <QComboBox>

namespace hashwood {

TreePanel::TreePanel(Playback& playback)
    : playback_(playback), view_(new TreeView(playback)), iteration_(new QComboBox) {
    header()->addWidget(makeLabel(tr("Search tree"), TextStyle::Heading));
    header()->addWidget(subject_, 1);

    iteration_->setObjectName("iteration");
    iteration_->setAccessibleName(tr("Iteration"));
    iteration_->setToolTip(tr("Deepening searches the root again and again, one ply deeper each "
                              "time. Pick a pass to see its tree."));
    iteration_->setMinimumContentsLength(12);
    iteration_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    QSizePolicy policy = iteration_->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    iteration_->setSizePolicy(policy);
    header()->addWidget(iteration_);
    connect(iteration_, &QComboBox::activated, this, [this](int index) {
        const Replay& replay = playback_.replay();
        const NodeId root = replay.roots()[static_cast<std::size_t>(index)];
        // Where the cursor cannot rest in a pass, because the run ends with it, its root is
        // selected.
        const EventIndex end = std::min(replay.node(root).leave, replay.length() - 1) + 1;
        playback_.seek(end);
        playback_.select({});
        if (view_->root() != root) {
            playback_.select(root);
        }
        view_->setFollowing(true);
    });

    const auto addButton = [&](const QString& name, const QString& text,
                               const std::function<void(bool)>& act) {
        auto* const action = new QAction(text, this);
        action->setObjectName(name);
        connect(action, &QAction::triggered, this, act);
        header()->addWidget(makeToolButton(action));
        return action;
    };
    addButton("tree-zoom-out", tr("Zoom out"), [this](bool) {
        view_->zoomBy(0.8);
    })->setIcon(themedIcon("zoom-out"));
    addButton("tree-zoom-in", tr("Zoom in"), [this](bool) {
        view_->zoomBy(1.25);
    })->setIcon(themedIcon("zoom-in"));
    addButton("tree-fit", tr("Fit"), [this](bool) {
        view_->fit();
    })->setToolTip(tr("Show all that is unfolded"));
    QAction* const follow =
        addButton("tree-follow", tr("Follow"), [this](bool on) { view_->setFollowing(on); });
    follow->setToolTip(tr("Keep the search in view"));
    follow->setCheckable(true);
    follow->setChecked(view_->isFollowing());
    connect(view_, &TreeView::followingChanged, follow, &QAction::setChecked);

    body()->addWidget(view_, 1);
    auto* const footer = new QHBoxLayout;
    footer->addWidget(new Legend({Meaning::Path, Meaning::Hit, Meaning::Store, Meaning::Resize,
                                  Meaning::Eviction, Meaning::FalseHit}));
    footer->addWidget(valueNote_, 1);
    body()->addLayout(footer);
    valueNote_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    valueNote_->setToolTip(
        tr("0 is level, and any other number is the evaluation's estimate. \"X in 2\" is a forced "
           "win in two moves.\n"
           "≤ and ≥ mark a bound: the search stopped as soon as it knew that much."));
    connect(&playback, &Playback::runChanged, iteration_, &QComboBox::clear);
    connect(&playback, &Playback::changed, this, &TreePanel::refresh);
    refresh();
}

QString TreePanel::subject() const {
    const SearchRun& run = searchOf(playback_);
    const Situation& root = run.match.now();
    const QString move =
        tr("%1's move %2").arg(toQt(run.game().sideName(root.sideToMove))).arg(root.moveNumber);
    switch (run.purpose) {
    case SearchRun::Purpose::Move: return tr("for %1").arg(move);
    case SearchRun::Purpose::Hint: return tr("for a hint at %1").arg(move);
    case SearchRun::Purpose::Study: return tr("for %1, searched again").arg(move);
    case SearchRun::Purpose::None: break;
    }
    return {};
}

void TreePanel::refresh() {
    const Replay& replay = playback_.replay();
    const std::vector<NodeId>& roots = replay.roots();
    subject_->setText(subject());
    valueNote_->setText(tr("Higher values are better for %1")
                            .arg(toQt(searchOf(playback_).game().sideName(Side::First))));
    for (auto index = static_cast<std::size_t>(iteration_->count()); index < roots.size();
         ++index) {
        iteration_->addItem(tr("Depth %1 pass").arg(replay.entering(roots[index]).depth));
    }
    const auto shown = std::ranges::find(roots, view_->root());
    iteration_->setCurrentIndex(shown == roots.end() ? 0 : static_cast<int>(shown - roots.begin()));
    iteration_->setVisible(roots.size() > 1);
}

} // namespace hashwood
