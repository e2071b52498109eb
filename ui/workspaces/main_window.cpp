#include "ui/workspaces/main_window.h"

#include "ui/theme/icons.h"
#include "ui/theme/theme.h"
#include "ui/theme/widgets.h"
#include "ui/workspaces/play_workspace.h"

#include <QMenuBar>
#include <QScreen>
#include <QTabBar>

namespace hashwood {

MainWindow::MainWindow(GameSession& session) {
    setWindowTitle("Hashwood");
    setWindowIcon(themedIcon("hashwood"));
    auto* const play = new PlayWorkspace(session);
    setCentralWidget(play);

    auto* const menus = new QMenuBar;
    menus->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    QMenu* const game = menus->addMenu(tr("&Game"));
    game->addActions(play->gameActions());
    game->addSeparator();
    game->addAction(tr("Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);
    menus->addMenu(tr("&Timeline"))->addActions(play->timelineActions());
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
    play->setFocus();
}

} // namespace hashwood
