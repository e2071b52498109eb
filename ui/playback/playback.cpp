#include "ui/playback/playback.h"

#include "ui/playback/pace.h"

namespace hashwood {
namespace {

constexpr double kStepSeconds = 0.55;
/// Faster than this, nobody can follow single events.
constexpr double kFastestCloseUp = 10;

double secondsOn(const QElapsedTimer& timer) {
    return static_cast<double>(timer.nsecsElapsed()) / 1e9;
}

} // namespace

Playback::Playback(std::shared_ptr<const Run> run)
    : run_(std::move(run)), table_(replay().table()) {
    frames_.setTimerType(Qt::PreciseTimer);
    frames_.setInterval(16);
    connect(&frames_, &QTimer::timeout, this, &Playback::tick);
    moveTo(0, 0);
}

void Playback::show(std::shared_ptr<const Run> run, Opening opening) {
    table_ = TableState(run->replay.table());
    run_ = std::move(run);
    selection_ = {};
    spotlight_ = {};
    moment_ = 0;
    tally_ = {};
    credit_ = 0;
    isFollowing_ = isLive_ || opening == Opening::AtTheEnd;
    isPlaying_ = !isFollowing_ && run_->isSearching();
    emit runChanged();
    moveTo(0, 0);
}

void Playback::noteGrowth() {
    hasGrown_ = true;
    if (!frames_.isActive()) {
        sinceTick_.start();
        frames_.start();
    }
}

NodeId Playback::nodeOnShow() const {
    const std::vector<NodeId>& roots = replay().roots();
    if (roots.empty() || !isAtEnd() || (run_->isSearching() && !replay().isCutShort())) {
        return currentNode();
    }
    const auto* const leave = replay().happened<Leave>(replay().node(roots.back()).leave);
    const bool isFinished = leave != nullptr && leave->source != Source::Stopped;
    return isFinished || roots.size() == 1 ? roots.back() : roots[roots.size() - 2];
}

bool Playback::isCloseUp() const {
    if (isScrubbing_ || isAtEnd() || moment_ == 0 || isFollowing_) {
        return false;
    }
    return !isPlaying_ || isLingering_ || (speed_ && *speed_ <= kFastestCloseUp);
}

double Playback::phase() const {
    return animationSeconds_ > 0 ? std::min(1.0, secondsOn(sinceArrival_) / animationSeconds_)
                                 : 1.0;
}

void Playback::play() {
    isLive_ = isFollowing_ = false;
    isPlaying_ = true;
    credit_ = 1;
    moveTo(isAtEnd() && !run_->isSearching() ? 0 : moment_, 0);
}

void Playback::pause() {
    isLive_ = isFollowing_ = isPlaying_ = false;
    publish();
}

void Playback::seek(EventIndex moment) {
    isLive_ = isFollowing_ = isPlaying_ = false;
    moveTo(std::min(moment, replay().length()),
           isScrubbing_ || moment == moment_ ? 0 : kStepSeconds);
}

void Playback::step(int events) {
    seek(static_cast<EventIndex>(std::max<std::int64_t>(0, std::int64_t{moment_} + events)));
}

void Playback::seekNext(Mark mark) {
    const MarkList& marks = replay().marks(mark);
    if (marks.size() > 0) {
        // After the last comes the first again.
        const EventIndex next = marks.nextFrom(moment_);
        selection_ = {};
        seek((next == kNever ? marks[0] : next) + 1);
    }
}

void Playback::setScrubbing(bool scrubbing) {
    isScrubbing_ = scrubbing;
    pause();
}

void Playback::setLive(bool live) {
    isLive_ = live;
    if (live) {
        skipToEnd();
    } else {
        isPlaying_ = isPlaying();
        isFollowing_ = false;
        publish();
    }
}

void Playback::setSpeed(std::optional<double> speed) {
    speed_ = speed;
    setLive(false);
}

void Playback::skipToEnd() {
    isFollowing_ = true;
    isPlaying_ = false;
    moveTo(replay().length(), 0);
}

Selection Playback::selection() const {
    if (const auto* const node = std::get_if<NodeId>(&selection_)) {
        return *node < tally_.nodes ? selection_ : Selection();
    }
    if (const auto* const entry = std::get_if<EntryId>(&selection_)) {
        const EventIndex storedAt = replay().entry(*entry).storedAt;
        return storedAt == kNever || storedAt < moment_ ? selection_ : Selection();
    }
    return {};
}

void Playback::select(Selection selection) {
    selection_ = selection;
    publish();
}

void Playback::tick() {
    // After a stall the show goes on from where it was, and does not leap.
    const double seconds = std::min(secondsOn(sinceTick_), 0.1);
    sinceTick_.start();
    const EventIndex before = moment_;
    const bool hasGrown = std::exchange(hasGrown_, false);
    if (isPlaying_) {
        advance(seconds);
    }
    if (moment_ != before) {
        return;
    }
    if (hasGrown && isFollowing_) {
        moveTo(replay().length(), 0);
    } else if (hasGrown) {
        publish();
    } else {
        if (!isPlaying_ && phase() >= 1) {
            frames_.stop();
        }
        emit animated();
    }
}

void Playback::advance(double seconds) {
    if (isLingering_ && secondsOn(sinceArrival_) < kSecondsAtHighlight) {
        return;
    }
    const EventIndex length = replay().length();
    const double rate = speed_.value_or(automaticRate(moment_, length));
    credit_ = std::min(credit_ + rate * seconds, static_cast<double>(length - moment_));
    const auto events = static_cast<EventIndex>(credit_);
    if (events == 0) {
        return;
    }
    credit_ -= events;
    const EventIndex highlight =
        speed_ ? kNever : nextHighlight(replay(), moment_, moment_ + events);
    if (highlight == kNever) {
        moveTo(moment_ + events, rate <= kFastestCloseUp ? std::min(kStepSeconds, 0.9 / rate) : 0);
    } else {
        moveTo(highlight + 1, kSecondsAtHighlight / 2);
        isLingering_ = true;
        publish();
    }
}

void Playback::moveTo(EventIndex moment, double animationSeconds) {
    moment_ = moment;
    isLingering_ = false;
    // A whole table on the move needs longer than one entry.
    animationSeconds_ = current<Resize>() != nullptr ? 1.6 * animationSeconds : animationSeconds;
    sinceArrival_.start();
    if (!frames_.isActive()) {
        sinceTick_.start();
        frames_.start();
    }
    publish();
}

void Playback::publish() {
    tally_ = replay().tallyAt(moment_);
    table_.seek(moment_);
    aimSpotlight();
    const bool hasEnded = isAtEnd() && !run_->isSearching();
    isPlaying_ = isPlaying_ && !hasEnded;
    emit changed();
    if (hasEnded && !isScrubbing_) {
        emit ended();
    }
}

void Playback::aimSpotlight() {
    constexpr std::size_t kMostHitters = 6;
    spotlight_ = {};
    const Selection selected = selection();
    const Bucket buckets = table_.size().buckets;
    if (const auto* const entry = std::get_if<EntryId>(&selected)) {
        const StoredEntry& stored = replay().entry(*entry);
        spotlight_ = {.node = stored.storedBy,
                      .entry = *entry,
                      .bucket = run_->bucketOf(stored.key, buckets)};
        for (const EventIndex hit : replay().hitsOn(*entry, moment_, kMostHitters)) {
            spotlight_.hitters.push_back(replay().nodeOf(hit));
        }
    } else if (const auto* const node = std::get_if<NodeId>(&selected)) {
        spotlight_.node = *node;
        if (buckets > 0) {
            const ExactKey position = run_->positionOf(*node);
            spotlight_.bucket = run_->bucketOf(position, buckets);
            for (const EntryId id : table_.entriesIn(*spotlight_.bucket)) {
                spotlight_.entry = replay().entry(id).key == position ? id : spotlight_.entry;
            }
        }
    }
}

} // namespace hashwood
