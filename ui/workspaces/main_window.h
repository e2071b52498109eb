#pragma once

#include "ui/workspaces/game_session.h"

#include <QMainWindow>

namespace hashwood {

/// Wires the workspaces to their tabs and the menus.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// The session must outlive the window.
    explicit MainWindow(GameSession& session);
};

} // namespace hashwood
