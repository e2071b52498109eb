#include "ui/session/playback.h"

// How a cursor asks for the detail of a long search, and goes on in the recording that brings it.

namespace hashwood {

void Playback::want(std::optional<Wish> wish) {
    const bool wasAwaiting = wish_.has_value();
    wish_ = recording().pager && pageHold_.expired() ? std::move(wish) : std::nullopt;
    if (wish_ || wasAwaiting) {
        emit wishChanged();
    }
}

void Playback::wantDetailOf(NodeId node) {
    if (node != kNoNode && replay().isOutlined(node) && replay().endOf(node) == node + 1) {
        want(Wish{replay().searchedWith(node)});
    }
}

void Playback::wantDetailAfter(std::uint64_t nodes) {
    if (replay().hasGaps() && replay().isOutlined(replay().nodeAfter(nodes))) {
        want(Wish{nodes});
    }
}

void Playback::wantSelection() {
    if (const Selection selected = selection(); std::holds_alternative<NodeId>(selected)) {
        wantDetailOf(std::get<NodeId>(selected));
    }
}

void Playback::wantWhereItRests() {
    // At a speed that the user has chosen, every event is to be seen.
    const bool rests = motion_ == Motion::Paused || (motion_ == Motion::Playing && speed_);
    const std::optional<EventIndex> place =
        rests && !hidesFuture_ && !isAtEnd() && replay().isOutlineAt(moment())
            ? std::optional(moment())
            : std::nullopt;
    if (std::exchange(restingPlace_, place) != place) {
        want(place ? std::optional(
                         Wish{replay().searchedWith(std::max(tally().nodes, NodeId{1}) - 1)})
                   : std::nullopt);
    }
}

void Playback::seekNode(std::uint64_t nodes) {
    if (replay().nodeCount() == 0 || nodes >= replay().searchedNodes()) {
        seek(replay().length());
        return;
    }
    const NodeId node = replay().nodeAfter(nodes);
    seek(replay().node(node).enter + 1);
    if (replay().isOutlined(node)) {
        soughtNode_ = {moment(), nodes};
    }
}

void Playback::selectNode(std::uint64_t nodes) {
    const NodeId node = replay().nodeAfter(nodes);
    select(node);
    if (replay().isOutlined(node)) {
        want(Wish{nodes, true});
    }
}

void Playback::giveUpDetail() {
    if (motion_ == Motion::Playing && restingPlace_) {
        motion_ = Motion::Paused;
    }
    want(std::nullopt);
    emit changed();
}

std::shared_ptr<void> Playback::holdPage() {
    std::shared_ptr<void> hold = pageHold_.expired() ? std::make_shared<bool>() : pageHold_.lock();
    pageHold_ = hold;
    want(std::nullopt);
    return hold;
}

void Playback::takeDetail(std::shared_ptr<const Recording> fresh, const Recording& former) {
    const Renumbering numbers(former.replay, fresh->replay);
    const std::optional<Wish> wish = std::exchange(wish_, std::nullopt);
    const Selection selected = selection();
    NodeId node =
        std::holds_alternative<NodeId>(selected) ? numbers.of(std::get<NodeId>(selected)) : kNoNode;
    node = wish && wish->selects ? fresh->replay.nodeAfter(wish->nodes) : node;
    EventIndex to = numbers.momentFor(moment());
    if (const auto sought = std::exchange(soughtNode_, std::nullopt);
        sought && sought->first == moment()) {
        to = fresh->replay.node(fresh->replay.nodeAfter(sought->second)).enter + 1;
    }
    // The cursor may have been in the gap that the node has come out of.
    to = node == kNoNode ? to : std::max(to, fresh->replay.node(node).arrival() + 1);

    setRecording(std::move(fresh));
    const Selection bucket =
        std::holds_alternative<SelectedBucket>(selected) ? selected : Selection();
    setSelection(node != kNoNode ? node : bucket);
    pointed_ = {};
    highlight_.reset();
    // Any other goal refers to the former replay.
    goal_ = goal_ && goal_->kind ? goal_ : std::nullopt;
    lastGoal_ = lastGoal_ && lastGoal_->kind ? lastGoal_ : std::nullopt;
    restingPlace_ =
        replay().isOutlineAt(to) && to < replay().length() ? std::optional(to) : std::nullopt;
    goTo(to);
    renumbering_ = &numbers;
    emit recordingChanged();
    renumbering_ = nullptr;
    moveTo(to, 0);
    if (question_) {
        ask(question_);
    }
    if (wish && replay().isOutlined(replay().nodeAfter(wish->nodes))) {
        want(wish);
    } else if (wish && wish->goal) {
        goal_ = wish->goal;
        pursueGoal(std::max(moment(), EventIndex{1}) - 1);
    }
    emit wishChanged();
}

} // namespace hashwood
