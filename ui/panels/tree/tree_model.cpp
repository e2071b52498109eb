#include "ui/panels/tree/tree_model.h"

namespace hashwood {

HitLink hitLinkOf(const Playback& playback) {
    NodeId node = playback.isCloseUp() ? playback.currentNode() : kNoNode;
    if (const Selection selection = playback.selection();
        std::holds_alternative<NodeId>(selection)) {
        node = std::get<NodeId>(selection);
    }
    const EntryId entry =
        node == kNoNode ? EntryId::None : playback.recording().entryHitBy(node, playback.moment());
    if (entry == EntryId::None || playback.replay().node(node).hit == HitKind::Revisit) {
        return {};
    }
    return {node, playback.replay().entry(entry).storedBy,
            playback.replay().node(node).hit == HitKind::False ? Meaning::FalseHit : Meaning::Hit};
}

std::optional<Meaning> hitAt(const Playback& playback, NodeId node) {
    const Node& probed = playback.replay().node(node);
    switch (probed.probe < playback.moment() ? probed.hit : HitKind::None) {
    case HitKind::False: return Meaning::FalseHit;
    case HitKind::Transposition:
    case HitKind::EarlierSearch: return Meaning::Hit;
    default: return std::nullopt;
    }
}

NodeId nodeBeingTried(const Playback& playback) {
    return playback.isAtEnd() && playback.tally().open == kNoNode ? kNoNode
                                                                  : playback.currentNode();
}

NodeId rootOnShow(const Playback& playback) {
    const NodeId node =
        playback.spotlight().node != kNoNode ? playback.spotlight().node : playback.nodeOnShow();
    return node == kNoNode ? kNoNode : playback.replay().rootOf(node);
}

NodeId focusOf(const Playback& playback) {
    if (playback.spotlight().node != kNoNode) {
        return playback.spotlight().node;
    }
    return playback.isUnhurried() ? playback.currentNode() : kNoNode;
}

void TreeModel::reset() {
    plan_ = {};
    byUser_ = {};
    shut_.clear();
    lastUnfolded_ = kNoNode;
}

void TreeModel::renumber(const Renumbering& numbers) {
    plan_ = {};
    byUser_ = {numbers.of(byUser_.open), numbers.of(byUser_.apart)};
    shut_ = numbers.of(shut_);
    lastUnfolded_ = numbers.of(lastUnfolded_);
    if (lastUnfolded_ != kNoNode && !shut_.contains(lastUnfolded_)) {
        unfold(lastUnfolded_);
    }
}

TreeLayout TreeModel::layOut(int columns, int rows) {
    const Replay& replay = playback_.replay();
    const NodeId shown = rootOnShow(playback_);
    if (shown == kNoNode) {
        return {};
    }
    const Plan plan{shown,
                    replay.endOf(shown),
                    replay.node(shown).leave != kNever,
                    columns,
                    rows,
                    playback_.isHurried() && byUser_.open.empty()};
    if (std::exchange(plan_, plan) != plan) {
        overview_ = (plan.isByWork ? planByWork : planOverview)(replay, shown, columns, rows);
    }
    const bool hasEnded = replay.node(shown).leave < playback_.moment();
    NodeId current = hasEnded ? endOfBestLine(replay, shown) : playback_.currentNode();
    Folding closeUp;
    if (!hasEnded && playback_.isUnhurried() && replay.contains(shown, current)) {
        closeUp = planCloseUp(replay, current, playback_.tally().nodes);
    } else if (const std::vector<NodeId> path = replay.pathTo(current);
               std::ssize(path) > rows && byUser_.open.empty()) {
        // The path would run out of the view, so it ends in a triangle.
        current = path[static_cast<std::size_t>(rows - 1)];
    }

    const HitLink link = hitLinkOf(playback_);
    LayoutRequest request{.root = shown,
                          .foldings = {&byUser_, &overview_, &closeUp},
                          .shut = &shut_,
                          .threads = playback_.spotlight().hitters};
    request.threads.insert(request.threads.end(),
                           {current, playback_.spotlight().node, link.storer});
    TreeLayout layout(replay, request);

    // Both ends of a hit have to be in view, even if all that lies between them must fold for it.
    if (replay.contains(shown, link.storer) && replay.contains(shown, link.hit)) {
        const auto columnOf = [&](NodeId node) {
            return layout.items()[layout.itemHolding(replay, node)].x;
        };
        if (std::abs(columnOf(link.hit) - columnOf(link.storer)) + 1 > columns) {
            request.foldings = {&byUser_};
            layout = TreeLayout(replay, request);
        }
    }
    return layout;
}

void TreeModel::pin(NodeId node) {
    for (const NodeId step : playback_.replay().pathTo(node)) {
        shut_.erase(step);
        byUser_.open.insert(step);
        byUser_.apart.insert(step);
    }
}

void TreeModel::fold(NodeId node) {
    shut_.insert(node);
}

void TreeModel::unfold(NodeId node) {
    pin(node);
    lastUnfolded_ = node;
    hashwood::unfold(byUser_, playback_.replay(), node);
}

void TreeModel::unfoldAll(NodeId node) {
    // More could not be told apart on any screen, and would slow every frame.
    constexpr std::size_t kMostUnfolded = 10'000;
    pin(node);
    std::erase_if(shut_, [&](NodeId each) { return playback_.replay().contains(node, each); });
    lastUnfolded_ = node;
    hashwood::unfoldAll(byUser_, playback_.replay(), node, kMostUnfolded);
}

void TreeModel::spread(const TreeItem& stack) {
    const Replay& replay = playback_.replay();
    pin(replay.node(stack.first).parent);
    for (NodeId node = stack.first; node <= stack.last; node = replay.endOf(node)) {
        byUser_.apart.insert(node);
    }
}

} // namespace hashwood
