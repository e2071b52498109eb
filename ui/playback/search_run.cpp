#include "ui/playback/search_run.h"

#include "ui/board/board_painter.h"
#include "ui/playback/pace.h"

#include <QStringList>

namespace hashwood {

ExactKey SearchRun::positionOf(NodeId node) const {
    const NodeId parent = replay.node(node).parent;
    return parent == kNoNode ? match.now().key
                             : match.rules().after(positionOf(parent), replay.entering(node).move);
}

QString SearchRun::moveTo(NodeId node) const {
    const NodeId parent = replay.node(node).parent;
    if (parent == kNoNode) {
        return {};
    }
    return QString::fromStdString(
        match.rules().moveName(positionOf(parent), replay.entering(node).move));
}

QString SearchRun::lineTo(NodeId node) const {
    QStringList moves;
    for (; replay.node(node).parent != kNoNode; node = replay.node(node).parent) {
        moves.prepend(moveTo(node));
    }
    // Castling must not break at its hyphen.
    return moves.join(" → ").replace('-', QChar(0x2011));
}

double SearchRun::automaticRate(EventIndex moment) const {
    // The shallow passes of deepening have little to show, so only a single pass gets an opening.
    constexpr EventIndex kOpeningEvents = 55;
    return replay.roots().size() == 1 && moment < kOpeningEvents
               ? kOpeningRate
               : gatheringRate(moment, replay.length());
}

ExactKey SearchRun::keyAt(EventIndex event) const {
    const ExactKey position = positionOf(replay.nodeOf(event));
    return settings.search.symmetry ? match.rules().canonical(position) : position;
}

std::uint64_t SearchRun::hashOf(const ExactKey& key, Bucket buckets) const {
    return PositionHasher(settings.table.hashFunction(),
                          match.rules().speller())({match.rules().zobrist(key), key}, buckets);
}

KeySizes SearchRun::keySizes() const {
    const TileSizes sizes = boardPainter(settings.game).tileSizes();
    return {.smallest = std::round(sizes.smallest * 0.8), .comfortable = sizes.comfortable};
}

void SearchRun::paintKey(QPainter& painter, const QRectF& box, const ExactKey& key) const {
    boardPainter(settings.game).paintTile(painter, box, key);
}

EntryId SearchRun::entryHitBy(NodeId node, EventIndex moment) const {
    const auto* const probe = replay.happened<Probe>(replay.node(node).probe, moment);
    return probe == nullptr ? EntryId::None : probe->entry;
}

NodeId SearchRun::workBehind(EntryId entry) const {
    const NodeId storer = replay.entry(entry).storedBy;
    return storer == kNoNode ? 0 : replay.endOf(storer) - storer - 1;
}

} // namespace hashwood
