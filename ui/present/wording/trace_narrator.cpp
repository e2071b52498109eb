#include "core/base/text.h"
#include "ui/present/wording/narrator.h"
#include "ui/present/wording/technique_wording.h"
#include "ui/present/wording/wording.h"
#include <QCoreApplication>

namespace hashwood {
namespace {

/// It claims no reason that the trace does not give.
class TraceNarrator final : public Narrator {
    Q_DECLARE_TR_FUNCTIONS(TraceNarrator)

public:
    TraceNarrator(const Cursor& cursor, const TraceSubject& subject)
        : Narrator(cursor), subject_(subject) {}

protected:
    QString overview() const override {
        if (subject_.report) {
            return (recording_.isGrowing ? tr("%1 is searching, and has counted %2 so far.")
                                         : tr("%1 has counted %2. It has written no trace of them, "
                                              "so there is nothing to replay."))
                .arg(toQt(subject_.trace.header.engine),
                     counted(subject_.report->nodes(), tr("node"), tr("nodes")));
        }
        if (!subject_.hasFile()) {
            return tr("Open a trace file. Your engine's search will play here, event by event.");
        }
        if (moment_ == 0) {
            return tr("The trace begins. It has %1.")
                .arg(counted(replay_.searchedNodes(), tr("node"), tr("nodes")));
        }
        for (const Choice<TraceCheck>& check : choices<TraceCheck>()) {
            for (const auto& [spot, message] :
                 subject_.trace.checks[static_cast<std::size_t>(check.value)].findings) {
                if (spot.event == moment_ - 1) {
                    return tr("⚠ %1, in line %2: %3.")
                        .arg(translated(check.label), countText(spot.line),
                             toQt(excerpt(message, 400)));
                }
            }
        }
        return {};
    }

    QString afterword() const override {
        return cursor_.isAtEnd() && cursor_.tally().open != kNoNode && !recording_.isGrowing
                   ? tr("Here the trace is cut short.")
                   : QString();
    }

    QString tellEnter(const Enter& enter) const override {
        const NodeId parent = replay_.node(node_).parent;
        QString text =
            parent == kNoNode
                ? tr("The search starts at the root, with %1 to move").arg(mover())
                : tr("%1 tries %2")
                      .arg(names_.sideName(replay_.entering(parent).side), names_.moveTo(node_));
        text += enter.errand == Errand::Again ? tr(", once more") : QString();
        if (const std::optional<Depth> depth = recording_.depthOf(node_)) {
            text += tr(", at depth %1").arg(*depth);
        }
        if (const QString note = toQt(recording_.noteOn(node_)); !note.isEmpty()) {
            text += QString(" (%1)").arg(note);
        }
        const auto [alpha, beta] = scores_.ofWindow(node_, moment_);
        return recording_.traits().hasWindows
                   ? tr("%1; α is %2 and β is %3.").arg(text, alpha, beta)
                   : text + '.';
    }

    QString tellLeave(const Leave& leave) const override {
        QString text = tellValue(leave);
        if (const std::string_view reason = reasonToReturn(recording_, node_); !reason.empty()) {
            text += ' ' + tr("Its reason: %1.").arg(isolated(excerpt(reason, 60)));
        }
        if (const QString skips = TechniqueWording(recording_, node_).skips(moment_, 4);
            !skips.isEmpty()) {
            text += ' ' + tr("It has skipped %1.").arg(skips);
        }
        return text;
    }

    QString tellValue(const Leave& leave) const {
        const QString value = isDecisive(leave.score) && !scores_.isRaw()
                                  ? tr("“%1”").arg(scores_.ofNode(node_))
                                  : scores_.ofNode(node_);
        const QString best = names_.nameOf(recording_.positionOf(node_), leave.best);
        switch (leave.source) {
        case Source::Stopped: return tr("The search was stopped, so this node gets no value.");
        case Source::Table:
            return tr("The value from the table, %1, goes back up the tree.").arg(value);
        case Source::Moves:
            return best.isEmpty() || leave.bound == Bound::Upper
                       ? tr("The node returns %1.").arg(value)
                       : tr("The node returns %1; the best of %2's moves was %3.")
                             .arg(value, mover(), best);
        default: return tr("No move is searched here, and the node returns %1.").arg(value);
        }
    }

    QString tellCutoff(const Cutoff& cutoff) const override {
        return cutoff.skipped == 0
                   ? tr("A cut-off: %1's other moves here get no search.").arg(mover())
                   : tr("A cut-off: %1 of %2's will get no search.")
                         .arg(counted(cutoff.skipped, tr("move"), tr("moves")), mover());
    }

    QString tellProbe(const Probe& probe) const override {
        const QString place = inBucket(probe.walk.bucket);
        if (probe.verdict == Verdict::Miss) {
            return (probe.wasEvicted ? tr("This key was stored once, but is not in %1 now: a miss.")
                                     : tr("This key is not in %1: a miss."))
                .arg(place);
        }
        QString origin = tr("an entry that is older than the trace");
        if (const NodeId storer = replay_.entry(probe.entry).storedBy; storer != kNoNode) {
            origin = replay_.node(storer).parent == kNoNode
                         ? tr("the entry of a root")
                         : tr("the entry stored after %1").arg(names_.lineTo(storer));
        }
        return (probe.verdict == Verdict::Used
                    ? tr("A hit in %1, on %2; its value ends the node.")
                    : tr("A hit in %1, on %2; the node is searched all the same."))
            .arg(place, origin);
    }

    QString tellStore(const Store& store) const override {
        const QString what = replay_.entry(store.entry).data.bound == Bound::None
                                 ? tr("An entry")
                                 : tr("The value %1").arg(scores_.ofEntry(store.entry));
        if (store.outcome == StoreOutcome::Inserted) {
            return tr("%1 is stored in %2.").arg(what, inBucket(store.bucket));
        }
        return (store.outcome == StoreOutcome::Evicted
                    ? tr("%1 is stored in %2, and evicts another key.")
                    : tr("%1 replaces this key's older entry in %2."))
            .arg(what, inBucket(store.bucket));
    }

private:
    QString mover() const { return names_.sideName(replay_.entering(node_).side); }

    QString inBucket(Bucket bucket) const {
        return recording_.tableSettings().kind == TableKind::None
                   ? tr("the table")
                   : tr("bucket %1").arg(countText(bucket));
    }

    const TraceSubject& subject_;
};

} // namespace

QString narrate(const Cursor& cursor, const TraceSubject& subject) {
    return TraceNarrator(cursor, subject).sentence();
}

} // namespace hashwood
