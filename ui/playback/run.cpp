#include "ui/playback/run.h"

#include <QStringList>

namespace hashwood {

ExactKey Run::positionOf(NodeId node) const {
    const NodeId parent = replay.node(node).parent;
    return parent == kNoNode ? match.now().key
                             : match.rules().after(positionOf(parent), replay.entering(node).move);
}

QString Run::moveTo(NodeId node) const {
    const NodeId parent = replay.node(node).parent;
    if (parent == kNoNode) {
        return {};
    }
    return QString::fromStdString(
        match.rules().moveName(positionOf(parent), replay.entering(node).move));
}

QString Run::lineTo(NodeId node) const {
    QStringList moves;
    for (; replay.node(node).parent != kNoNode; node = replay.node(node).parent) {
        moves.prepend(moveTo(node));
    }
    return moves.join(" → ");
}

std::uint64_t Run::hashOf(const ExactKey& position, Bucket buckets) const {
    const PositionHasher hasher(settings.table.hash, match.rules().speller());
    return hasher.hash({match.rules().zobrist(position), position}, buckets);
}

EntryId Run::entryHitBy(NodeId node, EventIndex moment) const {
    const auto* const probe = replay.happened<Probe>(replay.node(node).probe, moment);
    return probe == nullptr ? EntryId::None : probe->entry;
}

NodeId Run::workBehind(EntryId entry) const {
    const NodeId storer = replay.entry(entry).storedBy;
    return storer == kNoNode ? 0 : replay.endOf(storer) - storer - 1;
}

} // namespace hashwood
