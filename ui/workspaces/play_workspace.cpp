#include "ui/workspaces/play_workspace.h"

#include "ui/charts/load_panel.h"
#include "ui/inspector/inspector_panel.h"
#include "ui/table/table_panel.h"
#include "ui/timeline/narrator.h"
#include "ui/timeline/timeline_panel.h"
#include "ui/tree/tree_panel.h"
#include "ui/workspaces/game_panel.h"
#include "ui/workspaces/notice.h"
#include "ui/workspaces/settings_bar.h"

#include "ui/debugger/debug_bar.h"
#include <QAction>
#include <QCheckBox>

namespace hashwood {

PlayWorkspace::PlayWorkspace(GameSession& session)
    : game_(new GamePanel(session)),
      timeline_(new TimelinePanel(
          session.playback(),
          [&playback = session.playback()] {
              return Narrator(searchOf(playback), playback.moment()).sentence();
          },
          new DebugBar(session.playback(), &session.host()))) {
    Playback& playback = session.playback();
    QSplitter* const middle =
        makeSplitter(Qt::Vertical, {{new TreePanel(playback), 61}, {makeTablePanel(session), 39}});
    QSplitter* const right =
        makeSplitter(Qt::Vertical, {{new InspectorPanel(playback, inspectSearch), 61},
                                    {new LoadPanel(playback), 39}});
    right->setMinimumWidth(fontMetrics().height() * 16);
    connect(middle, &QSplitter::splitterMoved, right, [=] { right->setSizes(middle->sizes()); });
    connect(right, &QSplitter::splitterMoved, middle, [=] { middle->setSizes(right->sizes()); });

    auto* const column = new QVBoxLayout(this);
    column->setContentsMargins(10, 6, 10, 8);
    column->setSpacing(8);
    column->addWidget(new SettingsBar(session));
    column->addWidget(makeSplitter(Qt::Horizontal, {{game_, 24}, {middle, 57}, {right, 19}}), 1);
    column->addWidget(timeline_);
    setFocusProxy(game_);

    auto* const notice = new Notice(this);
    connect(&session, &GameSession::notice, notice, &Notice::announce);
}

QWidget* PlayWorkspace::makeTablePanel(GameSession& session) {
    auto* const keep = new QCheckBox(tr("Keep table"));
    keep->setObjectName("keep-table");
    connect(keep, &QCheckBox::clicked, &session, [&session](bool on) {
        session.changeSettings([&](Settings& settings) { settings.keepTable = on; });
    });
    auto* const clearing = new QAction(tr("Clear"), this);
    clearing->setObjectName("clear-table");
    connect(clearing, &QAction::triggered, &session, &GameSession::clearTable);
    QToolButton* const clear = makeToolButton(clearing);

    const auto refresh = [&session, keep, clear] {
        const Settings& settings = session.settings();
        const QString reason = toQt(whyNot(TableOption::Any, settings.table.kind));
        keep->setChecked(settings.keepTable);
        setAvailable(keep, reason,
                     tr("Let each search start with the entries of the last, as real engines do"));
        setAvailable(clear, reason, tr("Empty the table, and put away the search that filled it"));
    };
    connect(&session, &GameSession::changed, this, refresh);
    refresh();

    return new TablePanel(session.playback(), {keep, clear});
}

} // namespace hashwood
