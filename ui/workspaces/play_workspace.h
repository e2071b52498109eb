#pragma once

#include "ui/workspaces/game_session.h"

#include <QWidget>

namespace hashwood {

/// Puts the panels of Play around one session.
class PlayWorkspace : public QWidget {
    Q_OBJECT

public:
    explicit PlayWorkspace(GameSession& session);

    QList<QAction*> gameActions() const { return game_->actions(); }
    QList<QAction*> timelineActions() const { return timeline_->actions(); }

private:
    QWidget* makeTablePanel(GameSession& session);

    QWidget* game_;
    QWidget* timeline_;
};

} // namespace hashwood
