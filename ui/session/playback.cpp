#include "ui/session/playback.h"

#include "core/analysis/line_fate.h"
#include "ui/present/theme/theme.h"
#include <map>

namespace hashwood {
namespace {

constexpr double kStepSeconds = 0.55;
/// Faster than this, nobody can follow single events.
constexpr double kFastestCloseUp = 10;

double secondsOn(const QElapsedTimer& timer) {
    return static_cast<double>(timer.nsecsElapsed()) / 1e9;
}

} // namespace

Playback::Playback(std::shared_ptr<const Recording> recording) : Cursor(std::move(recording)) {
    frames_.setTimerType(Qt::PreciseTimer);
    frames_.setInterval(16);
    connect(&frames_, &QTimer::timeout, this, &Playback::tick);
    moveTo(0, 0);
}

void Playback::show(std::shared_ptr<const Recording> recording, Opening opening) {
    setRecording(std::move(recording));
    want(std::nullopt);
    restingPlace_.reset();
    soughtNode_.reset();
    pointed_ = {};
    question_.reset();
    highlight_.reset();
    tour_.reset();
    hasMetHighlight_ = false;
    goal_.reset();
    lastGoal_.reset();
    credit_ = 0;
    motion_ = isLive_ || opening == Opening::AtTheEnd ? Motion::Following : Motion::Playing;
    if (opening == Opening::Paused) {
        isLive_ = false;
        motion_ = Motion::Paused;
    }
    emit recordingChanged();
    moveTo(0, 0);
}

void Playback::showTable(TableId table) {
    pointed_ = {};
    setTableOnShow(table);
    publish(moment());
}

void Playback::noteGrowth() {
    hasGrown_ = true;
    keepTicking();
}

bool Playback::isPlaying() const {
    return motion_ == Motion::Playing || motion_ == Motion::Lingering ||
           (motion_ == Motion::Following && recording().isGrowing);
}

bool Playback::isCloseUp() const {
    const bool isSlow = motion_ == Motion::Playing && rate() <= kFastestCloseUp;
    const bool isCatchingUp = motion_ == Motion::Following && !isAtEnd();
    return moment() > 0 && !showsSummary() && !isCatchingUp && motion_ != Motion::Scrubbing &&
           (!isPlaying() || motion_ == Motion::Lingering || isSlow);
}

bool Playback::isUnhurried() const {
    const bool isSlow = motion_ == Motion::Playing && rate() <= kOpeningRate;
    return isCloseUp() || (isSlow && moment() > 0 && !isAtEnd());
}

bool Playback::isRacing() const {
    constexpr double kRacingRate = 200;
    return isHurried() && rate() > kRacingRate &&
           (speed_ || nextLingering(replay(), moment(), kNever) == kNever);
}

double Playback::phase() const {
    return animationSeconds_ > 0 && !isMotionReduced()
               ? std::min(1.0, secondsOn(sinceArrival_) / animationSeconds_)
               : 1.0;
}

void Playback::play() {
    if (std::exchange(question_, std::nullopt)) {
        setSelection({});
    }
    isLive_ = false;
    motion_ = Motion::Playing;
    credit_ = 1;
    moveTo(isAtEnd() && !recording().isGrowing ? 0 : moment(), 0);
}

void Playback::playFrom(EventIndex to) {
    setSelection({});
    motion_ = isLive_ ? Motion::Following : Motion::Playing;
    credit_ = 1;
    moveTo(to, 0);
}

void Playback::pause() {
    setScrubbing(false);
}

void Playback::setScrubbing(bool scrubbing) {
    isLive_ = false;
    motion_ = scrubbing ? Motion::Scrubbing : Motion::Paused;
    publish(moment());
}

void Playback::seek(EventIndex to) {
    const bool isScrubbing = motion_ == Motion::Scrubbing;
    isLive_ = false;
    motion_ = isScrubbing ? Motion::Scrubbing : Motion::Paused;
    moveTo(std::min(to, replay().length()), isScrubbing || to == moment() ? 0 : kStepSeconds);
    emit sought();
}

void Playback::restore(EventIndex to, Selection selection) {
    setSelection(selection);
    isLive_ = false;
    motion_ = Motion::Paused;
    moveTo(std::min(to, replay().length()), 0);
    wantSelection();
}

void Playback::step(int events) {
    seek(static_cast<EventIndex>(std::max<std::int64_t>(0, std::int64_t{moment()} + events)));
}

void Playback::runAgain() {
    if (lastGoal_) {
        runUntil(*lastGoal_);
    }
}

void Playback::runUntil(Goal goal) {
    if (!goal.ifNever.isEmpty()) {
        lastGoal_ = goal;
    }
    goal_ = std::move(goal);
    if (!pursueGoal(moment()) && goal_) {
        motion_ = Motion::Following;
        moveTo(replay().length(), 0);
    }
}

bool Playback::pursueGoal(EventIndex from) {
    const auto nextFrom = [this](const Goal& goal, EventIndex moment) {
        return goal.kind ? replay().nextFrom(*goal.kind, moment) : goal.nextFrom(moment);
    };
    EventIndex event = nextFrom(*goal_, from);
    if (event == kNever && recording().isGrowing && !replay().isCutShort()) {
        return false;
    }
    const Goal goal = *std::exchange(goal_, std::nullopt);
    event = event == kNever ? nextFrom(goal, 0) : event;
    if (event == kNever) {
        if (!goal.ifNever.isEmpty()) {
            emit missed(goal.ifNever);
        }
        return false;
    }
    setSelection(goal.selection);
    seek(event + 1);
    if (wish_ && goal.kind && replay().marks(*goal.kind).nextFrom(event) != event) {
        wish_->goal = goal;
    }
    return true;
}

void Playback::runToEndOf(NodeId node) {
    runUntil({[this, node](EventIndex from) {
        // A node that the recording does not see to its end lasts as long as the recording.
        const EventIndex leave = replay().node(node).leave;
        return leave == kNever && (replay().isCutShort() || !recording().isGrowing)
                   ? replay().length() - 1
                   : std::max(leave, from);
    }});
}

void Playback::stepOver() {
    if (current<Leave>() == nullptr && tally().open != kNoNode) {
        runToEndOf(tally().open);
    } else if (!isAtEnd()) {
        // Another engine may resize its table between two searches.
        const NodeId next = replay().nodeOf(moment());
        next == kNoNode ? step(1) : runToEndOf(next);
    }
}

void Playback::stepOut() {
    if (tally().open != kNoNode) {
        const NodeId parent = replay().node(currentNode()).parent;
        runToEndOf(parent == kNoNode ? currentNode() : parent);
    }
}

void Playback::setLive(bool live) {
    isLive_ = live;
    if (live) {
        skipToEnd();
    } else {
        motion_ = motion_ == Motion::Following ? Motion::Playing : motion_;
        keepTicking();
        publish(moment());
    }
}

void Playback::setSpeed(std::optional<double> speed) {
    speed_ = speed;
    setLive(false);
}

void Playback::skipToEnd() {
    goal_.reset();
    motion_ = Motion::Following;
    moveTo(replay().length(), 0);
}

void Playback::follow(const Playback& leader, EventIndex to) {
    leader_ = &leader;
    speed_ = leader.speed_;
    const bool changesPace = std::exchange(motion_, leader.motion_) != leader.motion_;
    if (to != moment()) {
        moveTo(to, leader.animationSeconds_);
    } else if (changesPace && !isAtEnd()) {
        publish(moment());
    }
}

void Playback::select(Selection selection) {
    setSelection(selection);
    publish(moment());
    wantSelection();
}

void Playback::point(Selection pointed) {
    if (std::exchange(pointed_, pointed) != pointed) {
        emit pointedChanged();
    }
}

Spotlight Playback::pointedLight() const {
    return existsAt(pointed_, replay(), shownTable(), moment())
               ? spotlightOn(pointed_, recording(), shownTable(), tableOnShow(), moment())
               : Spotlight();
}

void Playback::ask(std::optional<std::vector<Move>> line) {
    question_ = std::move(line);
    setSelection({});
    if (question_) {
        skipToEnd();
    }
    if (question_ && !question_->empty() && nodeOnShow() != kNoNode) {
        setSelection(fateOf(*this, *question_).node);
    }
    publish(moment());
    wantSelection();
}

void Playback::setFlipped(bool flipped) {
    if (std::exchange(isFlipped_, flipped) != flipped) {
        emit changed();
    }
}

void Playback::noteAllHighlightsSeen() {
    for (const Highlight each : kHighlights) {
        seen_.insert(sightOf(each));
    }
}

void Playback::beginTour(const Tour& tour) {
    tour_ = tour;
    for (const Highlight each : tour.stops) {
        seen_.erase(sightOf(each));
    }
    restore(0, {});
}

EventIndex Playback::stopFor(Highlight highlight) const {
    const bool isWanted =
        !tour_ || std::ranges::find(tour_->stops, highlight) != tour_->stops.end();
    return isWanted && !seen_.contains(sightOf(highlight)) ? firstOf(replay(), highlight) : kNever;
}

bool Playback::holdsShow() const {
    const bool hasNews = std::ranges::any_of(
        kHighlights, [this](Highlight each) { return stopFor(each) != kNever; });
    return hasNews || hasMetHighlight_ || speed_ || motion_ == Motion::Paused ||
           motion_ == Motion::Scrubbing;
}

EventIndex Playback::meetHighlight(EventIndex end) {
    std::map<EventIndex, Highlight> ahead;
    for (const Highlight each : kHighlights) {
        if (const EventIndex event = stopFor(each); event >= moment() && event < end) {
            ahead.emplace(event, each);
        }
    }
    for (const auto& [event, each] : ahead) {
        seen_.insert(sightOf(each));
        hasMetHighlight_ = true;
        if (isGuiding_) {
            return event;
        }
    }
    return kNever;
}

void Playback::keepTicking() {
    if (!frames_.isActive()) {
        sinceTick_.start();
        frames_.start();
    }
}

void Playback::tick() {
    // After a stall the show goes on from where it was, and does not leap.
    const double seconds = std::min(secondsOn(sinceTick_), 0.1);
    sinceTick_.start();
    const bool hasGrown = std::exchange(hasGrown_, false);
    if (motion_ == Motion::Lingering && secondsOn(sinceArrival_) >= kSecondsAtHighlight) {
        motion_ = Motion::Playing;
    }
    if (motion_ == Motion::Playing && leader_ == nullptr && advance(seconds)) {
        return;
    }
    if (motion_ != Motion::Following) {
        goal_.reset();
    } else if (hasGrown && goal_ && pursueGoal(moment())) {
        return;
    }
    if (hasGrown && motion_ == Motion::Following) {
        moveTo(replay().length(), 0);
    } else if (hasGrown) {
        publish(moment());
    } else {
        if ((!isPlaying() || leader_ != nullptr) && phase() >= 1) {
            frames_.stop();
        }
        if (motion_ != Motion::Following) {
            emit animated();
        }
    }
}

bool Playback::advance(double seconds) {
    if (wish_ && restingPlace_) {
        return false;
    }
    const bool staysInPage = speed_ && recording().pager && !replay().isOutlineAt(moment());
    const EventIndex length =
        std::min(replay().length(), staysInPage ? replay().page().end + 1 : kNever);
    const double pace = rate();
    credit_ = std::min(credit_ + pace * seconds, static_cast<double>(length - moment()));
    const auto events = static_cast<EventIndex>(credit_);
    if (events == 0) {
        return false;
    }
    credit_ -= events;
    if (const EventIndex first = meetHighlight(moment() + events); first != kNever) {
        const Highlight met = *std::ranges::find(
            kHighlights, first, [this](Highlight each) { return firstOf(replay(), each); });
        motion_ = Motion::Paused;
        moveTo(first + 1, kSecondsAtHighlight, met);
        return true;
    }
    EventIndex highlight = speed_ ? kNever : nextLingering(replay(), moment(), moment() + events);
    if (!speed_ && pace <= kFastestCloseUp &&
        std::holds_alternative<Resize>(replay().event(moment()))) {
        highlight = moment();
    }
    if (highlight == kNever) {
        moveTo(moment() + events, pace <= kFastestCloseUp ? std::min(kStepSeconds, 0.9 / pace) : 0);
    } else {
        motion_ = Motion::Lingering;
        moveTo(highlight + 1, kSecondsAtHighlight / 2);
    }
    return true;
}

void Playback::moveTo(EventIndex to, double animationSeconds, std::optional<Highlight> highlight) {
    highlight_ = highlight;
    // A whole table on the move needs longer than one entry.
    const bool isResize = to > 0 && std::holds_alternative<Resize>(replay().event(to - 1));
    animationSeconds_ = isResize ? 1.6 * animationSeconds : animationSeconds;
    sinceArrival_.start();
    keepTicking();
    publish(to);
}

void Playback::publish(EventIndex to) {
    goTo(to);
    const bool hasEnded = isAtEnd() && !recording().isGrowing && motion_ != Motion::Scrubbing;
    if (hasEnded && motion_ != Motion::Following) {
        motion_ = Motion::Paused;
    }
    wantWhereItRests();
    emit changed();
    if (hasEnded) {
        emit ended();
    }
}

} // namespace hashwood
