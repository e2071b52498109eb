#pragma once

#include "core/experiment/results.h"
#include "ui/workspaces/file_desk.h"
#include <QMainWindow>

class QStackedWidget;
class QTabBar;

namespace hashwood {

class GameSession;
class CompareWorkspace;
class ExperimentsWorkspace;
class LabWorkspace;
class PlayWorkspace;
class Preferences;
class TraceWorkspace;

/// Wires the workspaces to their tabs and the menus.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// The session must outlive the window.
    explicit MainWindow(GameSession& session);

    PlayWorkspace& play() const { return *play_; }
    LabWorkspace& lab() const { return *lab_; }
    TraceWorkspace& trace() const { return *trace_; }
    CompareWorkspace& compare() const { return *compare_; }
    ExperimentsWorkspace& experiments() const { return *experiments_; }
    Workspace& current() const;
    /// Null if there is none.
    Workspace* workspaceNamed(const QString& name) const;
    void showWorkspace(Workspace& workspace);
    FileDesk& files() { return files_; }

    /// Without these two the window leaves nothing on the disk. The preferences must outlive it.
    void keep(Preferences& preferences);
    void keepGamesIn(const QString& folder);
    /// A message that stays until the user has seen it.
    void reportFailure(const QString& message);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addWorkspace(Workspace* workspace, const QString& title);
    QWidget* makeMenus();
    void fillMenus();
    void openRun(const Recipe& recipe);

    PlayWorkspace* play_;
    LabWorkspace* lab_;
    TraceWorkspace* trace_;
    CompareWorkspace* compare_;
    ExperimentsWorkspace* experiments_;
    QStackedWidget* workspaces_;
    QTabBar* tabs_;
    QMenu* commands_ = nullptr;
    QMenu* timeline_ = nullptr;
    QAction* dark_ = nullptr;
    FileDesk files_{*this};
};

} // namespace hashwood
