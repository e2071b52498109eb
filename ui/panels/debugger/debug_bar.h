#pragma once

#include "ui/session/search_session.h"
#include <QStackedWidget>

namespace hashwood {

class FindBar;

/// The row below the timeline of a search: its probes by class, and the ways to run to an event.
/// Its actions belong in the Timeline menu.
class DebugBar : public QStackedWidget {
    Q_OBJECT

public:
    /// `searches` is null where no outside engine can search. `extra` gets a button in the row.
    DebugBar(Playback& playback, SearchSession* searches, QAction* extra = nullptr);

    /// In place of the row for finding.
    void showProbes() { setCurrentIndex(0); }

private:
    QWidget* makeRunUntil(FindBar& finder);

    Playback& playback_;
};

} // namespace hashwood
