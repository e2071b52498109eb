#include "ui/present/wording/parting_wording.h"

#include "ui/present/wording/names.h"
#include "ui/present/wording/score_wording.h"
#include "ui/present/wording/wording.h"
#include <QCoreApplication>

namespace hashwood {
namespace {

/// What one of the two searches does at the event where they part.
class PartingSide {
    Q_DECLARE_TR_FUNCTIONS(PartingSide)

public:
    PartingSide(const Recording& recording, EventIndex event)
        : recording_(recording), replay_(recording.replay), event_(event) {}

    NodeId node() const { return replay_.nodeOf(event_); }
    NodeId parent() const { return replay_.node(node()).parent; }

    QString placeOf(NodeId node) const {
        return node == kNoNode || replay_.node(node).ply == 0
                   ? tr("At the root")
                   : tr("After %1").arg(Names(recording_).lineTo(node));
    }

    QString attempt(bool withDepth = false) const {
        const bool isRoot = parent() == kNoNode;
        const std::optional<Depth> depth =
            withDepth || isRoot ? recording_.depthOf(node()) : std::nullopt;
        const QString text = isRoot ? tr("begins a pass")
                                    : (replay_.entering(node()).advice == Advice::Table
                                           ? tr("goes on with its table's move %1")
                                           : tr("goes on with the move %1"))
                                          .arg(Names(recording_).moveTo(node()));
        return depth ? tr("%1 to depth %2").arg(text).arg(std::max(*depth, 0)) : text;
    }

    bool takesTablesValue() const {
        return replay_.happened<Leave>(event_)->source == Source::Table &&
               replay_.node(node()).probe != kNever;
    }

    QString ending() const {
        const Node& left = replay_.node(node());
        const QString value = ScoreWording(recording_).ofNode(node());
        if (const std::string_view reason = reasonToReturn(recording_, node());
            !reason.empty() && !recording_.traits().algorithm) {
            return tr("ends by %1 (%2)").arg(isolated(excerpt(reason, 60)), value);
        }
        if (const auto* const cutoff = replay_.happened<Cutoff>(left.cutoff)) {
            return tr("cuts off (%1)").arg(value) +
                   (cutoff->skipped > 0
                        ? tr(", which spares it %1")
                              .arg(counted(cutoff->skipped, tr("move"), tr("moves")))
                        : QString());
        }
        switch (replay_.happened<Leave>(event_)->source) {
        case Source::Table:
            return (left.hit == HitKind::False
                        ? tr("takes its value (%1) from another position's entry, in a false hit")
                        : tr("takes its value (%1) from its table"))
                .arg(value);
        case Source::Estimate: return tr("evaluates the position (%1)").arg(value);
        case Source::NullMove: return tr("ends after a null move (%1)").arg(value);
        case Source::Futility: return tr("ends by futility (%1)").arg(value);
        case Source::Recognizer: return tr("recognizes the value (%1)").arg(value);
        default: return tr("returns its value (%1)").arg(value);
        }
    }

    /// A sentence, if it has skipped in `place` the move that the other goes on with.
    QString skipOf(const PartingSide& other, NodeId place, const QString& letter) const {
        const std::string move = other.recording_.moveTo(other.node());
        const std::string_view reason =
            place == kNoNode ? "" : reasonToSkip(recording_, place, move);
        return reason.empty() ? QString()
                              : ' ' + tr("%1 has skipped %2 by %3.")
                                          .arg(letter, toQt(move), isolated(excerpt(reason, 60)));
    }

    QString whyNoValue() const {
        const auto* const probe = replay_.happened<Probe>(replay_.node(parent()).probe);
        if (probe == nullptr) {
            return recording_.tableSettings().kind == TableKind::None &&
                           recording_.traits().algorithm
                       ? tr("it has no table")
                       : tr("it does not look the position up");
        }
        switch (classOf(*probe)) {
        case ProbeClass::Evicted: return tr("its entry has been evicted");
        case ProbeClass::NeverStored: return tr("its table has never held this position");
        case ProbeClass::TooShallow: return tr("its entry is too shallow");
        case ProbeClass::Undecided: return tr("its entry's bound does not decide");
        default: return tr("it may not use the entry that it finds");
        }
    }

    QString deed() const {
        if (const auto* const probe = std::get_if<Probe>(&replay_.event(event_))) {
            const QString hit = probe->isFalseHit ? tr("has a false hit in bucket %1")
                                                  : tr("finds the position in bucket %1");
            return (probe->found() == EntryId::None ? tr("misses in bucket %1") : hit)
                .arg(countText(probe->walk.bucket));
        }
        if (const auto* const store = std::get_if<Store>(&replay_.event(event_))) {
            // In the order of StoreOutcome.
            const std::array texts{tr("stores in bucket %1"),
                                   tr("updates its entry in bucket %1"),
                                   tr("evicts an entry from bucket %1"),
                                   tr("keeps the older entry of bucket %1"),
                                   tr("has no room in bucket %1"),
                                   tr("finds no slot from bucket %1 on")};
            return texts.at(static_cast<std::size_t>(store->outcome)).arg(countText(store->bucket));
        }
        return tr("resizes to %1 buckets").arg(countText(replay_.happened<Resize>(event_)->to));
    }

private:
    const Recording& recording_;
    const Replay& replay_;
    EventIndex event_;
};

} // namespace

QString sideLetter(std::size_t side) {
    return side == 0 ? "A" : "B";
}

QString partingText(const Parting& parting, const Recording& first, const Recording& second) {
    using Kind = Parting::Kind;
    const PartingSide a(first, parting.events[0]);
    const PartingSide b(second, parting.events[1]);
    const PartingSide& leaver = parting.side == 0 ? a : b;
    const PartingSide& goer = parting.side == 0 ? b : a;
    const QString both = PartingSide::tr("%1, A %2, and B %3.");
    switch (parting.kind) {
    case Kind::NoNodes: return PartingSide::tr("One of the two has no node.");
    case Kind::OtherPositions: return PartingSide::tr("They search different positions.");
    case Kind::StartInOutline:
        return PartingSide::tr("They cannot be compared node by node, since one of them has its "
                               "start only in outline.");
    case Kind::AlikeAsRecorded:
        return PartingSide::tr("They are alike as far as both are recorded.");
    case Kind::Alike: return PartingSide::tr("They are alike, node for node.");
    case Kind::OtherMoves:
        return both.arg(a.placeOf(a.parent()), a.attempt(), b.attempt()) +
               a.skipOf(b, a.parent(), sideLetter(0)) + b.skipOf(a, b.parent(), sideLetter(1));
    case Kind::OtherDepths:
        return both.arg(a.placeOf(a.parent()), a.attempt(true), b.attempt(true));
    case Kind::OtherValues: return both.arg(a.placeOf(a.node()), a.ending(), b.ending());
    case Kind::Finished:
        return PartingSide::tr("%1 has finished, and %2 %3.")
            .arg(sideLetter(parting.side), sideLetter(1 - parting.side), goer.attempt());
    case Kind::Returned: {
        const QString text =
            PartingSide::tr("%1, %2 %3. %4 %5")
                .arg(leaver.placeOf(leaver.node()), sideLetter(parting.side), leaver.ending(),
                     sideLetter(1 - parting.side), goer.attempt());
        const bool hasCause = leaver.takesTablesValue() && goer.parent() != kNoNode;
        return (hasCause ? PartingSide::tr("%1, since %2").arg(text, goer.whyNoValue()) : text) +
               '.' + leaver.skipOf(goer, leaver.node(), sideLetter(parting.side));
    }
    case Kind::NoTable:
        return PartingSide::tr("%1 has no table to compare.").arg(sideLetter(parting.side));
    case Kind::TablesAlike:
        return PartingSide::tr("They do the same for as long as the trees are alike.");
    case Kind::OtherDeeds: return both.arg(a.placeOf(a.node()), a.deed(), b.deed());
    case Kind::NotCompared: break;
    }
    return {};
}

} // namespace hashwood
