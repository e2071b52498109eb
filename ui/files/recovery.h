#pragma once

#include "ui/play/game_session.h"
#include "ui/playback/job_runner.h"
#include <QLockFile>
#include <QWidget>

class QLabel;

namespace hashwood {

/// Keeps the games in progress in a file until the window closes, and offers back those of a window
/// that never did. Each window has a file of its own, and a lock that says that it is alive.
class Recovery : public QWidget {
    Q_OBJECT

public:
    Recovery(GameSession& session, const QString& folder, QWidget* parent);
    ~Recovery() override;

signals:
    void restored();

private:
    void save();
    void offerNext();
    void settle(bool restores);

    GameSession& session_;
    QString folder_;
    QString path_;
    QLockFile lock_;
    std::vector<Seat> saved_;
    bool hasWarned_ = false;
    /// Held while it is on offer, so that no other window offers it too.
    std::shared_ptr<QLockFile> offerLock_;
    QString offerPath_;
    std::vector<Seat> offered_;
    QLabel* message_;
    QWidget* restore_;
    std::optional<JobRunner> jobs_{std::in_place};
};

} // namespace hashwood
