#pragma once

#include "core/sources/file_source.h"
#include "ui/session/job_runner.h"
#include <QElapsedTimer>

namespace hashwood {

/// Reads a trace file in the background whenever it has grown or been replaced. One that is long
/// is indexed instead, each time from its start.
class TraceWatcher : public QObject {
    Q_OBJECT

public:
    TraceWatcher();

    /// `known` is the file, and what has been read of it. `usualFields` are JSON for its first
    /// line, which that line's own override. With them it is always read whole.
    void watch(const TraceOrigin& known, const std::string& name,
               const std::string& usualFields = {});
    void forget();
    /// Reads what is left at once, calls `then`, and watches no more.
    void finish(std::function<void()> then);
    /// A long trace has been opened, and only its beginning has been read.
    bool awaitsIndex() const { return known_.awaitsIndex; }

signals:
    /// `isOther`: what the file held before is not the beginning of this.
    void read(const TraceSearches& searches, bool isOther);
    /// The same for a long trace.
    void indexed(const TraceSearches& searches, bool isOther);
    /// While a long trace that has just been opened is indexed.
    void progressed(int percent);
    /// It has not changed for a while since it was last read.
    void settled();
    void failed(const QString& message);

private:
    void look();
    void noteNoChange();
    /// On the job's thread.
    void index(const TraceOrigin& known, bool isReplaced, const std::stop_token& stop,
               const JobRunner::Deliver& deliver);
    void noteEnd(const std::optional<Failure>& failure);

    TraceOrigin known_;
    std::string usualFields_;
    /// Only jobs use it.
    std::shared_ptr<TraceFollower> follower_;
    bool isReading_ = false;
    bool isLastReading_ = false;
    bool isSettled_ = true;
    /// It was replaced by a file that had nothing to show yet.
    bool isOther_ = false;
    std::function<void()> then_;
    QElapsedTimer sinceReading_;
    /// A file's watcher from the system would lose it each time that it is replaced.
    QTimer poll_;
    JobRunner jobs_;
};

} // namespace hashwood
