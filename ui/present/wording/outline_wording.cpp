#include "ui/present/wording/outline_wording.h"

#include "ui/present/wording/names.h"
#include "ui/present/wording/wording.h"
#include <QCoreApplication>

namespace hashwood {
namespace {

struct OutlineWording {
    Q_DECLARE_TR_FUNCTIONS(OutlineWording)
};

} // namespace

QString tellOutline(const Cursor& cursor) {
    const Replay& replay = cursor.replay();
    const EventIndex moment = cursor.moment();
    if (!replay.hasGaps() || moment == 0 ||
        (moment > replay.page().first && moment <= replay.page().end)) {
        return {};
    }
    const QString work = positionsText(replay.searchedWith(cursor.tally().nodes));
    if (cursor.isAtEnd() && cursor.recording().isGrowing) {
        return OutlineWording::tr("The search goes on: %1 so far. Click any move, or anywhere on "
                                  "the timeline, to see that part node by node.")
            .arg(work);
    }
    const NodeId node = cursor.currentNode();
    return node == kNoNode || replay.node(node).parent == kNoNode
               ? OutlineWording::tr("After %1, the search is at its root.").arg(work)
               : OutlineWording::tr("After %1, the search is at work on %2.")
                     .arg(work, Names(cursor.recording()).movesTo(node, 8));
}

QString probesBelowText(const Cursor& cursor, NodeId node) {
    const Replay& replay = cursor.replay();
    const auto countOf = [&](Counted kind) {
        return replay.countAmong(kind, node, replay.endOf(node), cursor.moment());
    };
    QStringList lines;
    const auto add = [&](const QString& name, std::uint64_t count) {
        if (count > 0) {
            lines << OutlineWording::tr("%1: %2").arg(name, countText(count));
        }
    };
    for (const Choice<ProbeClass>& kind : choices<ProbeClass>()) {
        if (kind.value != ProbeClass::NeverStored && kind.value != ProbeClass::Evicted) {
            add(translated(kind.label), countOf(kind.value));
        }
    }
    add(OutlineWording::tr("Missed"),
        countOf(ProbeClass::NeverStored) + countOf(ProbeClass::Evicted));
    add(OutlineWording::tr("Transpositions"), countOf(Mark::Transposition));
    return lines.join('\n');
}

QString originText(const Recording& recording, Origin origin) {
    const Replay& replay = recording.replay;
    const NodeId near = replay.nodeAfter(origin.node() - 1);
    const Names names(recording);
    const bool isItself = replay.searchedWith(near) + 1 == origin.node();
    const QString line =
        replay.node(near).parent == kNoNode ? OutlineWording::tr("The root") : names.lineTo(near);
    return OutlineWording::tr("%1%2 (node %3, %4 pass)")
        .arg(line, isItself ? "" : " → …", countText(origin.node()),
             names.passOf(replay.rootOf(near)).toLower());
}

} // namespace hashwood
