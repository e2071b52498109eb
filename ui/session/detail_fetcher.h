#pragma once

#include "ui/session/job_runner.h"
#include "ui/session/playback.h"

namespace hashwood {

/// Has a recording's pager bring the detail that a cursor wants. It has a thread of its own, since
/// the search may still be running.
class DetailFetcher : public QObject {
    Q_OBJECT

public:
    explicit DetailFetcher(Playback& playback);

    /// Puts a fetched recording in the place of the one that the cursor has.
    void exchange(std::shared_ptr<Recording>& shown, std::shared_ptr<Recording> fresh);

signals:
    void fetched(const std::shared_ptr<Recording>& fresh);
    void failed(const QString& message);

private:
    void follow();

    Playback& playback_;
    /// The section that is being fetched, by the nodes up to its end.
    std::optional<std::uint64_t> section_;
    JobRunner jobs_;
};

} // namespace hashwood
