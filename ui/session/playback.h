#pragma once

#include "core/analysis/pace.h"
#include "core/analysis/renumbering.h"
#include "core/model/cursor.h"
#include "core/model/selection.h"

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>
#include <functional>
#include <set>

namespace hashwood {

/// Something to run until.
struct Goal {
    /// The first such event that has not happened at a moment, or kNever.
    std::function<EventIndex(EventIndex)> nextFrom = {};
    /// What to tell the user if the recording has none.
    QString ifNever = {};
    Selection selection = {};
    /// In place of `nextFrom`.
    std::optional<Counted> kind = std::nullopt;
};

/// It is followed into the gaps of a long search.
inline Goal goalOf(Counted kind, const QString& ifNever = {}) {
    return {.ifNever = ifNever, .kind = kind};
}

/// What a recording is there to show.
struct Tour {
    QString title;
    QString text;
    /// Playing passes over the other highlights.
    std::vector<Highlight> stops;
};

/// A cursor that moves with the clock, and tells the views when it has.
class Playback : public QObject, public Cursor {
    Q_OBJECT

public:
    enum class Opening : std::uint8_t { AsTheModeSays, AtTheEnd, Paused };

    explicit Playback(std::shared_ptr<const Recording> recording);

    void show(std::shared_ptr<const Recording> recording, Opening opening);
    /// Goes to a moment and stays there, with no animation. What the recording lacks is left out.
    void restore(EventIndex to, Selection selection);
    /// The recording has grown or ended. Views hear of it with the next frame.
    void noteGrowth();

    void showTable(TableId table);

    bool isLive() const { return isLive_; }
    /// Whether the cursor moves by itself.
    bool isPlaying() const;
    /// Whether single events last long enough to be shown in detail.
    bool isCloseUp() const;
    /// Whether at least single nodes do.
    bool isUnhurried() const;
    /// Whether it is being replayed too fast for that.
    bool isHurried() const { return motion_ == Motion::Playing && !isUnhurried(); }
    /// Whether it races to the end, with no highlight left to linger at.
    bool isRacing() const;
    /// How far the current event's animation has come, from 0 to 1.
    double phase() const;
    /// In events a second. Without a value the pace is automatic.
    std::optional<double> speed() const { return speed_; }

    // Each of these leaves Live, as any touch of the timeline does.
    void play();
    void pause();
    void seek(EventIndex to);
    void step(int events);
    /// Goes to the goal's next event, and after its last to its first. While the recording grows,
    /// it follows the run until that event arrives.
    void runUntil(Goal goal);
    /// The same, to the last goal that had a message.
    void runAgain();
    /// To the end of the current node; from there, to the end of the next subtree.
    void stepOver();
    /// To the end of the current node's parent.
    void stepOut();
    void setScrubbing(bool scrubbing);

    /// Plays what is being added to the recording, as the mode says.
    void playFrom(EventIndex to);
    void setLive(bool live);
    void setSpeed(std::optional<double> speed);
    /// Goes to the end and stays with it for this recording, without changing the mode.
    void skipToEnd();
    /// Goes to a moment in the manner in which another cursor moves. It has no pace of its own from
    /// then on.
    void follow(const Playback& leader, EventIndex to);

    // A long search, in playback_paging.cpp. Its detail is wanted wherever the cursor comes to
    // rest, and below whatever is selected. `nodes` counts those of the whole search that come
    // before.
    void seekNode(std::uint64_t nodes);
    void selectNode(std::uint64_t nodes);
    /// Unless the replay has its children, or its probe.
    void wantDetailOf(NodeId node);
    void wantDetailAfter(std::uint64_t nodes);
    std::optional<std::uint64_t> awaitedDetail() const {
        return wish_ ? std::optional(wish_->nodes) : std::nullopt;
    }
    void giveUpDetail();
    /// No detail is wanted, and so no moment renumbered, for as long as the result is kept.
    [[nodiscard]] std::shared_ptr<void> holdPage();
    /// Goes on at the same place in a recording that has another page.
    void takeDetail(std::shared_ptr<const Recording> fresh, const Recording& former);
    /// Null, except while recordingChanged() tells of such a recording.
    const Renumbering* renumbering() const { return renumbering_; }

    /// While a question is open, no view may mark what is still to come.
    bool hidesFuture() const { return hidesFuture_; }
    void setHidesFuture(bool hides) { hidesFuture_ = hides; }

    void select(Selection selection);
    /// What the mouse is over. It lasts until the cursor moves on to another recording.
    void point(Selection pointed);
    const Selection& pointed() const { return pointed_; }
    Spotlight pointedLight() const;

    /// The line that the user has asked "Why not?" about. It is empty while they think of one.
    const std::optional<std::vector<Move>>& question() const { return question_; }
    /// Goes to the end of the recording, and to the node at which the search left the line.
    void ask(std::optional<std::vector<Move>> line);

    /// Whether playing stops at each highlight the first time that a game has it.
    void setGuiding(bool guiding) { isGuiding_ = guiding; }
    /// The one that playing has stopped at.
    std::optional<Highlight> highlight() const { return highlight_; }
    void noteAllHighlightsSeen();
    /// It lasts as long as the recording is on show, and waits at its start.
    void beginTour(const Tour& tour);
    const std::optional<Tour>& tour() const { return tour_; }
    /// Whether there is a reason to watch this replay to its end before the game goes on.
    bool holdsShow() const;

    /// Small boards are seen from the same side as the large one.
    bool isFlipped() const { return isFlipped_; }
    void setFlipped(bool flipped);
    /// The cursor of the pictures beside this one's, which share their scales. It may be null.
    const Playback* peer() const { return peer_; }
    void setPeer(const Playback* peer) { peer_ = peer; }

signals:
    /// Another recording is shown: what a view has kept of the last one is void.
    void recordingChanged();
    /// Anything that a view may show has changed.
    void changed();
    /// Only phase() has changed.
    void animated();
    void pointedChanged();
    /// The cursor rests at the end of a finished recording.
    void ended();
    /// The recording has ended without the event that the cursor was to run until.
    void missed(const QString& message);
    /// The cursor has been sent to a moment.
    void sought();
    /// Of awaitedDetail(); and how far that has come, from 0 to 1.
    void wishChanged();
    void detailProgressed(double share);

private:
    enum class Motion : std::uint8_t {
        Paused,
        Scrubbing,
        Playing,
        Lingering, ///< Playing, but held at a highlight.
        Following, ///< Staying with the end of the trace.
    };

    struct Wish {
        std::uint64_t nodes = 0;
        /// The node is to be selected once it is there, or the goal to be looked for.
        bool selects = false;
        std::optional<Goal> goal = std::nullopt;
    };

    void want(std::optional<Wish> wish);
    void wantSelection();
    void wantWhereItRests();
    double rate() const {
        return leader_ != nullptr ? leader_->rate()
                                  : speed_.value_or(automaticRate(recording(), moment()));
    }
    void tick();
    /// False if that time is not enough for another event.
    bool advance(double seconds);
    void moveTo(EventIndex to, double animationSeconds, std::optional<Highlight> highlight = {});
    void runToEndOf(NodeId node);
    /// Looks for the goal from a moment on. True if the cursor has gone to an event of it.
    bool pursueGoal(EventIndex from);
    void publish(EventIndex to);
    void keepTicking();
    /// Takes the highlights up to `end` as seen. A guiding cursor gets no further than the first
    /// new one, and gives its event; otherwise kNever.
    EventIndex meetHighlight(EventIndex end);
    /// Its first event, if playing is still to stop there; otherwise kNever.
    EventIndex stopFor(Highlight highlight) const;
    std::pair<std::optional<GameId>, Highlight> sightOf(Highlight highlight) const {
        return {recording().traits().game, highlight};
    }

    const Playback* leader_ = nullptr;
    const Playback* peer_ = nullptr;
    Selection pointed_;
    std::optional<std::vector<Move>> question_;
    bool isGuiding_ = false;
    std::optional<Highlight> highlight_;
    std::optional<Tour> tour_;
    std::set<std::pair<std::optional<GameId>, Highlight>> seen_;
    bool hasMetHighlight_ = false;
    bool isFlipped_ = false;
    bool isLive_ = false;
    bool hidesFuture_ = false;
    Motion motion_ = Motion::Paused;
    bool hasGrown_ = false;
    /// Awaited while the cursor follows the recording.
    std::optional<Goal> goal_;
    std::optional<Goal> lastGoal_;
    std::optional<double> speed_;
    std::optional<Wish> wish_;
    std::weak_ptr<void> pageHold_;
    /// Where it last came to rest in the outline.
    std::optional<EventIndex> restingPlace_;
    /// A moment of the outline that stands for a node in the gap there.
    std::optional<std::pair<EventIndex, std::uint64_t>> soughtNode_;
    const Renumbering* renumbering_ = nullptr;
    /// The part of an event that playing has earned and not yet spent.
    double credit_ = 0;
    double animationSeconds_ = 0;
    QElapsedTimer sinceArrival_;
    QElapsedTimer sinceTick_;
    QTimer frames_;
};

} // namespace hashwood
