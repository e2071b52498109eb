#include "ui/session/session.h"

#include "ui/present/wording/wording.h"

namespace hashwood {

Session::Session(std::shared_ptr<Recording> recording, QString outOfMemory)
    : recording_(std::move(recording)), playback_(recording_),
      outOfMemory_(std::move(outOfMemory)) {
    connect(&fetcher_, &DetailFetcher::fetched, this, &Session::takeDetail);
    connect(&fetcher_, &DetailFetcher::failed, this, &Session::notice);
}

void Session::takeDetail(std::shared_ptr<Recording> fresh) {
    fetcher_.exchange(recording_, std::move(fresh));
    emit repaged();
    emit changed();
}

void Session::show(std::shared_ptr<Recording> recording, Playback::Opening opening) {
    std::swap(recording, recording_);
    playback_.show(recording_, opening);
    dispose(std::move(recording));
}

void Session::renew(std::shared_ptr<Recording> recording, const std::function<void()>& place) {
    const EventIndex moment = playback_.moment();
    const Selection selection = playback_.selection();
    const bool follows = playback_.isAtEnd() && selection == Selection();
    const bool wasPlaying = playback_.isPlaying();
    emit renewing();
    show(std::move(recording), follows ? Playback::Opening::AtTheEnd : Playback::Opening::Paused);
    follows ? playback_.skipToEnd() : playback_.restore(moment, selection);
    if (wasPlaying && !follows) {
        playback_.play();
    }
    if (place) {
        place();
    }
    emit renewed();
}

void Session::keepAsEarlier(bool keeps) {
    if (!keeps || recording_->replay.nodeCount() > 0) {
        dispose(std::exchange(earlier_, keeps ? recording_ : nullptr));
        earlierUntil_ = QTime::currentTime();
    }
}

void Session::record(RecordingSource source, JobRunner::Then then) {
    recording_->isGrowing = true;
    work(std::move(source), std::move(then));
}

void Session::work(RecordingSource source, JobRunner::Then then) {
    isWorking_ = true;
    jobs_.start(
        [this, source = std::move(source)](const std::stop_token& stop,
                                           const JobRunner::Deliver& deliver) {
            source([&](Addition add) { deliver([this, add = std::move(add)] { take(add); }); },
                   stop);
        },
        [this, then = std::move(then)](const std::optional<Failure>& failure) {
            isWorking_ = false;
            recording_->isGrowing = false;
            playback_.noteGrowth();
            if (failure) {
                emit notice(failure->isOutOfMemory ? outOfMemory_ : sentencesOf({failure->cause}));
            }
            if (then) {
                then(failure);
            }
            emit changed();
        });
}

void Session::drop() {
    jobs_.cancel();
    isWorking_ = false;
}

void Session::take(const Addition& add) {
    add(*recording_);
    // Frames give way to a backlog, since a stopped search's result waits behind it.
    if (!jobs_.isBehind() || nextFrame_.hasExpired()) {
        nextFrame_.setRemainingTime(100);
        playback_.noteGrowth();
        emit grew();
    }
}

} // namespace hashwood
