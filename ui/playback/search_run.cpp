#include "ui/playback/search_run.h"

#include "ui/board/board_painter.h"
#include "ui/playback/pace.h"

#include "ui/playback/wording.h"
#include <QStringList>

namespace hashwood {

QString SearchRun::extent() const {
    const std::uint64_t skipped = replay.prelude().nodes;
    const std::uint64_t last =
        replay.nodeCount() == 0 ? 0 : replay.searchedWith(replay.nodeCount());
    if (last <= skipped) {
        return QObject::tr("the recording holds none");
    }
    return skipped == 0 ? QObject::tr("the recording holds the first %1").arg(countText(last))
                        : QObject::tr("the recording holds nodes %1 to %2")
                              .arg(countText(skipped + 1), countText(last));
}

ExactKey SearchRun::positionOf(NodeId node) const {
    const NodeId parent = replay.node(node).parent;
    if (parent == kNoNode) {
        return match.now().key;
    }
    const Enter& enter = replay.entering(node);
    return enter.errand == Errand::NullMove ? match.rules().afterPass(positionOf(parent))
                                            : match.rules().after(positionOf(parent), enter.move);
}

QString SearchRun::moveTo(NodeId node) const {
    const NodeId parent = replay.node(node).parent;
    if (parent == kNoNode) {
        return {};
    }
    if (replay.entering(node).errand == Errand::NullMove) {
        return QObject::tr("pass");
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

ExactKey SearchRun::filed(const ExactKey& position) const {
    return filedAs(position, settings);
}

ExactKey SearchRun::keyAt(EventIndex event) const {
    return filed(positionOf(replay.nodeOf(event)));
}

void SearchRun::paintNode(QPainter& painter, const QRectF& box, NodeId node) const {
    boardPainter(settings.game)
        .paintTile(painter, box, positionOf(node), replay.entering(node).move);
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
    return probe == nullptr ? EntryId::None : probe->found();
}

std::uint64_t SearchRun::workBehind(EntryId entry) const {
    const StoredEntry& stored = replay.entry(entry);
    if (stored.storedBy == kNoNode || replay.beganEarlier(stored.storedBy)) {
        return std::max<std::uint64_t>(expandCount(stored.data.work), 1) - 1;
    }
    return replay.endOf(stored.storedBy) - stored.storedBy - 1;
}

EntryId SearchRun::evictorOf(EntryId entry) const {
    const auto* const store =
        entry == EntryId::None ? nullptr : replay.happened<Store>(replay.entry(entry).goneAt);
    return store == nullptr ? EntryId::None : store->entry;
}

} // namespace hashwood
