#include "ui/workspaces/main_window.h"

#include "ui/theme/icons.h"
#include "ui/theme/theme.h"
#include "ui/theme/widgets.h"
#include "ui/workspaces/lab_workspace.h"
#include "ui/workspaces/play_workspace.h"

#include <QMenuBar>
#include <QScreen>
#include <QStackedWidget>
#include <QTabBar>

namespace hashwood {

MainWindow::MainWindow(GameSession& session) {
    setWindowTitle("Hashwood");
    setWindowIcon(themedIcon("hashwood"));
    auto* const play = new PlayWorkspace(session);
    auto* const lab = new LabWorkspace;
    auto* const workspaces = new QStackedWidget;
    workspaces->addWidget(play);
    workspaces->addWidget(lab);
    setCentralWidget(workspaces);

    auto* const menus = new QMenuBar;
    menus->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    QMenu* const work = menus->addMenu(QString());
    QMenu* const timeline = menus->addMenu(tr("&Timeline"));
    QAction* const quit = addAction(tr("Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);
    // A menu keeps its shortcuts alive, so only the workspace on show may have its actions in one.
    const auto showWorkspace = [=](int index) {
        const bool isPlay = workspaces->widget(index) == play;
        workspaces->setCurrentIndex(index);
        workspaces->currentWidget()->setFocus();
        work->setTitle(isPlay ? tr("&Game") : tr("&Keys"));
        work->clear();
        work->addActions(isPlay ? play->gameActions() : lab->keyActions());
        work->addSeparator();
        work->addAction(quit);
        timeline->clear();
        timeline->addActions(isPlay ? play->timelineActions() : lab->timelineActions());
    };
    QAction* const dark = menus->addMenu(tr("&View"))->addAction(tr("Dark theme"));
    dark->setCheckable(true);
    dark->setChecked(theme().appearance == Appearance::Dark);
    connect(dark, &QAction::toggled, this,
            [](bool on) { setAppearance(on ? Appearance::Dark : Appearance::Light); });

    auto* const tabs = new QTabBar;
    tabs->setAccessibleName(tr("Workspace"));
    tabs->setDrawBase(false);
    tabs->setExpanding(false);
    tabs->addTab(tr("Play"));
    tabs->addTab(tr("Hash lab"));
    connect(tabs, &QTabBar::currentChanged, this, showWorkspace);
    for (int index = 0; index < tabs->count(); ++index) {
        addAction(tabs->tabText(index), QKeySequence(QString("Ctrl+%1").arg(index + 1)), tabs,
                  [tabs, index] { tabs->setCurrentIndex(index); });
    }

    auto* const header = new QWidget;
    header->setAutoFillBackground(true);
    header->setBackgroundRole(QPalette::Base);
    auto* const row = new QHBoxLayout(header);
    row->setContentsMargins(14, 0, 8, 0);
    row->setSpacing(18);
    row->addWidget(makeLabel("Hashwood", TextStyle::Figure));
    row->addWidget(tabs, 1);
    row->addWidget(menus);
    setMenuWidget(header);

    const QSize frame(8, 40);
    resize(QSize(1440, 900).boundedTo(screen()->availableSize() - frame));
    showWorkspace(0);
}

} // namespace hashwood
