#include "ui/session/trace_session.h"

#include <QFile>

namespace hashwood {

TraceSession::TraceSession() : Session(std::make_shared<Recording>(TraceSubject()), {}) {
    connect(&watcher_, &TraceWatcher::read, this, &TraceSession::takeReading);
    connect(&watcher_, &TraceWatcher::indexed, this, &TraceSession::takeIndexed);
    connect(&watcher_, &TraceWatcher::progressed, this, [this](int percent) {
        emit notice(tr("The trace is long, and %1% of it is indexed.").arg(percent));
    });
    connect(this, &Session::repaged, this,
            [this] { dispose(std::exchange(searches_.at(shown_), shared())); });
    connect(&watcher_, &TraceWatcher::failed, this, &Session::notice);
    connect(&watcher_, &TraceWatcher::settled, this, [this] {
        searches_.back()->isGrowing = false;
        playback().noteGrowth();
        emit changed();
    });
}

void TraceSession::showTrace(const OpenedTrace& trace) {
    keepAsEarlier(true);
    dispose(std::make_shared<TraceSearches>(std::exchange(searches_, trace.searches)));
    bookmark_.reset();
    watcher_.forget();
    showSearch(firstToShow(searches_));
    if (trace.origin.stamp) {
        watcher_.watch(trace.origin, subject().file.name);
    }
}

void TraceSession::showSearch(std::size_t index) {
    if (index < searches_.size()) {
        show(searches_[shown_ = index], Playback::Opening::AtTheEnd);
        // A search that has no page yet gets one when the cursor rests in it.
        const EventIndex end = std::max(recording().replay.page().end, EventIndex{1});
        playback().restore(std::min(subject().nextFinding(0), end - 1) + 1, {});
        emit changed();
    }
}

void TraceSession::showExample() {
    QFile file(":/traces/missed-mate.jsonl");
    file.open(QIODevice::ReadOnly);
    showTrace({recordTrace("missed-mate.jsonl", file.readAll().toStdString(), {})});
}

std::optional<TraceSession::Bookmark> TraceSession::bookmarkHere() {
    const Playback& cursor = playback();
    const Selection selection = cursor.selection();
    const auto* const selected = std::get_if<NodeId>(&selection);
    const NodeId node = selected != nullptr ? *selected : cursor.currentNode();
    if (node == kNoNode || (selected == nullptr && cursor.isAtEnd())) {
        return std::nullopt;
    }
    return Bookmark{shown_, treePlaceOf(recording(), node), selected != nullptr,
                    cursor.replay().node(node).leave < cursor.moment()};
}

void TraceSession::takeReading(const TraceSearches& searches, bool isOther) {
    if (bookmark_ && bookmark_->cursor != std::pair(playback().moment(), playback().selection())) {
        bookmark_.reset();
    }
    const bool follows = shown_ == lastBegun(searches_) && !bookmark_ && !bookmarkHere();
    if (isOther) {
        bookmark_ = bookmark_ ? bookmark_ : bookmarkHere();
        keepAsEarlier(true);
    }
    dispose(std::make_shared<TraceSearches>(std::exchange(searches_, searches)));
    searches_.back()->isGrowing = true;
    const std::size_t wanted = bookmark_ ? bookmark_->search : shown_;
    shown_ = follows ? lastBegun(searches_) : std::min(wanted, lastBegun(searches_));
    if (searches_[shown_] != shared()) {
        renew(searches_[shown_], [this] { goToBookmark(); });
    }
    emit changed();
}

void TraceSession::takeIndexed(const TraceSearches& searches, bool isOther) {
    const EventIndex moment = playback().moment();
    const Selection selection = playback().selection();
    const Replay& former = recording().replay;
    const std::uint64_t nodes =
        former.searchedWith(std::max(former.enteredBefore(moment), NodeId{1}) - 1);
    const std::size_t shown = std::min(shown_, lastBegun(searches));
    // Two first pages of one search number their events alike.
    const bool keepsMoment =
        !isOther && shown == shown_ && !former.beginsLate() &&
        moment <= std::min(former.page().end, searches[shown]->replay.page().end);
    const bool staysAtEnd = playback().isAtEnd() && selection == Selection();
    if (isOther) {
        keepAsEarlier(true);
    }
    bookmark_.reset();
    dispose(std::make_shared<TraceSearches>(std::exchange(searches_, searches)));
    renew(searches_[shown_ = shown], [&] {
        if (staysAtEnd) {
            playback().restore(recording().replay.length(), {});
        } else if (keepsMoment) {
            playback().restore(moment, selection);
        } else {
            playback().restore(0, {});
            playback().seekNode(nodes);
        }
    });
    emit changed();
}

void TraceSession::goToBookmark() {
    if (!bookmark_) {
        return;
    }
    const NodeId node = nodeNear(recording(), bookmark_->place);
    const Node& found = recording().replay.node(node);
    playback().restore(std::min(bookmark_->isLeft ? found.leave : found.arrival(), kNever - 1) + 1,
                       bookmark_->isSelected ? Selection(node) : Selection());
    bookmark_->cursor = {playback().moment(), playback().selection()};
}

} // namespace hashwood
