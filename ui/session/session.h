#pragma once

#include "core/sources/feed.h"
#include "ui/session/detail_fetcher.h"
#include <QDeadlineTimer>
#include <QTime>

namespace hashwood {

/// The one way from a source to the views: it runs the source in the background, adds what that
/// feeds to the recording on show, and tells the user if it fails. It draws nothing.
class Session : public QObject {
    Q_OBJECT

public:
    /// `outOfMemory` is what to tell the user then.
    Session(std::shared_ptr<Recording> recording, QString outOfMemory);

    Playback& playback() { return playback_; }
    const Recording& recording() const { return *recording_; }
    const std::shared_ptr<Recording>& shared() const { return recording_; }
    /// The search that was on show before this one, if it is kept to compare with.
    const std::shared_ptr<const Recording>& earlier() const { return earlier_; }
    /// When that was replaced.
    QTime earlierUntil() const { return earlierUntil_; }
    bool isBusy() const { return isWorking_ || recording_->isGrowing; }

    /// The last recording is freed in the background.
    void show(std::shared_ptr<Recording> recording, Playback::Opening opening);
    /// Adds to the recording on show, in place of any source that is still running.
    void record(RecordingSource source, JobRunner::Then then = {});
    /// Asks the source to end. What it has found by then is kept.
    virtual void stop() { jobs_.stop(); }

signals:
    /// Another recording is on show, or a source has begun or ended.
    void changed();
    /// The source has fed more.
    void grew();
    /// A later state of the search on show is about to take its place, and has taken it.
    void renewing();
    void renewed();
    /// The recording on show has given way to one of the same search with other detail.
    void repaged();
    /// Something was refused or has failed.
    void notice(const QString& message);

protected:
    /// Shows a later state of the same search. The cursor stays where it is, or with the end,
    /// unless `place` then puts it elsewhere.
    void renew(std::shared_ptr<Recording> recording, const std::function<void()>& place = {});
    /// Makes the recording on show the earlier one, if it has any node; or else keeps none.
    void keepAsEarlier(bool keeps);
    /// Like record(), for work that leaves the recording on show as it is.
    void work(RecordingSource source, JobRunner::Then then);
    /// Ends the source, and drops what it has not yet added.
    void drop();
    /// The same, but it stays busy: other work is about to follow.
    void prepare() {
        jobs_.cancel();
        isWorking_ = true;
    }
    void dispose(std::shared_ptr<const void> garbage) { jobs_.dispose(std::move(garbage)); }

private:
    void take(const Addition& add);
    void takeDetail(std::shared_ptr<Recording> fresh);

    std::shared_ptr<Recording> recording_;
    std::shared_ptr<const Recording> earlier_;
    QTime earlierUntil_;
    Playback playback_;
    QString outOfMemory_;
    bool isWorking_ = false;
    QDeadlineTimer nextFrame_;
    DetailFetcher fetcher_{playback_};
    JobRunner jobs_;
};

} // namespace hashwood
