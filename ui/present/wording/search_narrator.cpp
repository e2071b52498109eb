#include "ui/present/wording/narrator.h"
#include "ui/present/wording/summary_wording.h"
#include "ui/present/wording/table_sentences.h"
#include "ui/present/wording/technique_wording.h"
#include "ui/present/wording/way_wording.h"
#include "ui/present/wording/wording.h"
#include <QCoreApplication>

namespace hashwood {
namespace {

class SearchNarrator final : public Narrator {
    Q_DECLARE_TR_FUNCTIONS(SearchNarrator)

public:
    SearchNarrator(const Cursor& cursor, const SearchSubject& search)
        : Narrator(cursor), search_(search) {}

protected:
    QString overview() const override;
    QString tellEnter(const Enter& enter) const override;
    QString tellLeave(const Leave& leave) const override;
    QString tellCutoff(const Cutoff& cutoff) const override;
    QString tellSkip(const Skip& skip) const override;
    QString tellProbe(const Probe& probe) const override;
    QString tellStore(const Store& store) const override;

private:
    QString opening() const;
    QString closing() const;
    QString describe(EntryId stored) const;
    QString miss(const Probe& probe) const;
    /// Empty unless the store raises, lowers or evicts an open flag.
    QString tellFlag(const Store& store) const;
    QString useOf(const Probe& probe) const;
    Side mover() const { return replay_.entering(node_).side; }
    static QString nodesText(std::uint64_t nodes) {
        return counted(nodes, tr("node"), tr("nodes"));
    }

    const SearchSubject& search_;
};

QString SearchNarrator::overview() const {
    const bool isAtEnd = moment_ == replay_.length();
    const Prelude& prelude = replay_.prelude();
    if (isAtEnd && (replay_.isCutShort() || search_.result)) {
        return closing();
    }
    if (prelude.nodes > 0 && moment_ <= prelude.openNodes) {
        return tr("The recording begins after %1; these first nodes are the way from the root to "
                  "there.")
            .arg(nodesText(prelude.nodes));
    }
    return moment_ == 0 ? opening() : QString();
}

QString SearchNarrator::opening() const {
    if (search_.purpose == SearchPurpose::None) {
        return search_.match.isOver()
                   ? tr("The game is over, so there is nothing to search.")
                   : tr("Make a move. The engine's search for its reply will play "
                        "here, event by event.");
    }
    if (search_.settings.table.kind == TableKind::None) {
        return tr("The search begins, without a table.");
    }
    const std::uint64_t kept = replay_.tallyAt(0).entries;
    if (kept > 0 && search_.settings.search.repetition == Repetition::ByOpenFlag &&
        !search_.settings.keepTable) {
        return tr("The search begins, with %1 for the open flags of the game so far.")
            .arg(entriesText(kept));
    }
    return kept == 0 ? tr("The search begins, with an empty table.")
                     : tr("The search begins, with %1 kept from earlier searches.")
                           .arg(entriesText(kept));
}

QString SearchNarrator::closing() const {
    return search_.result ? summaryOf(recording_, search_)
                          : tr("The recording is full after %1; the search goes on, and the "
                               "counters and the map follow it.")
                                .arg(nodesText(replay_.nodeCount()));
}

QString SearchNarrator::tellEnter(const Enter& enter) const {
    if (search_.game().isOnePlayer) {
        return WayWording(recording_, node_).entering();
    }
    const TechniqueWording techniques(recording_, node_);
    if (QString errand = techniques.errand(); !errand.isEmpty()) {
        return errand;
    }
    if (replay_.node(node_).parent == kNoNode) {
        return tr("The search starts at the root, with %1 to move, and will look %2 ahead.")
            .arg(names_.sideName(enter.side), pliesText(enter.depth));
    }
    const QString tries = techniques.attempt();
    if (enter.kind == NodeKind::Quiescence) {
        return tr("%1, past the horizon, where only captures, checks and escapes are followed.")
            .arg(tries);
    }
    if (search_.settings.search.algorithm == Algorithm::Minimax) {
        return tr("%1, with %2 left to search.").arg(tries, pliesText(enter.depth));
    }
    const int ply = replay_.node(node_).ply;
    const bool moverHasWon = relativeToNode(enter.window.alpha, ply) >= kWin;
    if (moverHasWon || relativeToNode(enter.window.beta, ply) <= -kWin) {
        return tr("%1, although %2 is already sure of a quicker win than any that can follow.")
            .arg(tries, names_.sideName(moverHasWon ? enter.side : opponent(enter.side)));
    }
    const auto [alpha, beta] = scores_.ofWindow(node_, moment_);
    return tr("%1, with %2 left to search; only values between α (%3) and β (%4) can matter.")
        .arg(tries, pliesText(enter.depth), alpha, beta);
}

QString SearchNarrator::tellLeave(const Leave& leave) const {
    if (search_.game().isOnePlayer && leave.source != Source::Stopped) {
        return WayWording(recording_, node_).leaving();
    }
    if (QString ending = TechniqueWording(recording_, node_).ending(); !ending.isEmpty()) {
        return ending;
    }
    const QString value = scores_.ofNode(node_);
    switch (leave.source) {
    case Source::Table:
        return tr("The value from the table, %1, goes back up the tree.").arg(value);
    case Source::GameOver:
        return leave.score == kDraw ? tr("The game ends here in a draw.")
                                    : tr("The game ends here: %1.").arg(value);
    case Source::History:
        return tr("This line repeats a position or runs into the fifty-move rule, so it counts as "
                  "a draw.");
    case Source::Estimate:
        return tr("The search looks no further here, and takes the evaluation's estimate: %1.")
            .arg(value);
    case Source::Stopped:
        return tr("The search was stopped, so this node gets no value and stores nothing.");
    default: break;
    }
    if (leave.bound == Bound::Upper) {
        return tr("No move here beats what %1 is already sure of, so the node returns only a "
                  "bound: %2.")
            .arg(names_.sideName(mover()), value);
    }
    const QString best = names_.nameOf(recording_.positionOf(node_), leave.best);
    return leave.bound == Bound::Lower
               ? tr("%1 is already too good for %2 to allow, so the node returns only a bound: %3.")
                     .arg(best, names_.sideName(opponent(mover())), value)
               : tr("%1's best move here is %2, so the node returns its value: %3.")
                     .arg(names_.sideName(mover()), best, value);
}

QString SearchNarrator::tellCutoff(const Cutoff& cutoff) const {
    if (search_.game().isOnePlayer) {
        return tr("The goal has been found, which cuts %1 without a search.")
            .arg(counted(cutoff.skipped, tr("move"), tr("moves")));
    }
    const std::vector<NodeId> children = replay_.childrenOf(node_);
    if (cutoff.advice != Advice::None && !children.empty()) {
        return tr("α has reached β by %1, %2: %3 will choose another way, which cuts %4 without a "
                  "search.")
            .arg(names_.moveTo(children.back()),
                 TechniqueWording(recording_, children.back()).advice(),
                 names_.sideName(opponent(mover())),
                 counted(cutoff.skipped, tr("move"), tr("moves")));
    }
    return tr("α has reached β: %1 can do so well here that %2 will choose another way, which cuts "
              "%3 without a search.")
        .arg(names_.sideName(mover()), names_.sideName(opponent(mover())),
             counted(cutoff.skipped, tr("move"), tr("moves")));
}

QString SearchNarrator::tellSkip(const Skip& skip) const {
    return TechniqueWording(recording_, node_).skip(skip.reason, skip.moves);
}

QString SearchNarrator::miss(const Probe& probe) const {
    const QString bucket = bucketName(probe.walk.bucket);
    const TableShape shape = search_.settings.table.shape();
    if (probe.wasEvicted) {
        const EntryId evictor = recording_.evictorOf(probe.lost());
        const NodeId by = evictor == EntryId::None ? kNoNode : replay_.entry(evictor).storedBy;
        return tr("This board was in bucket %1 once, but %2 evicted it: a miss.")
            .arg(bucket, by == kNoNode || replay_.node(by).parent == kNoNode
                             ? tr("another board")
                             : tr("the board after %1").arg(names_.lineTo(by)));
    }
    if (shape == TableShape::Probing && probe.walk.steps > 1) {
        return tr("This board's slot is taken, and it is in none of the %1 slots of its probe "
                  "sequence, which ends at %2: a miss.")
            .arg(countText(probe.walk.steps), bucket);
    }
    if (probe.walk.steps == 0 ||
        (shape != TableShape::Chains && search_.settings.table.kind != TableKind::Cache)) {
        return tr("This board hashes to bucket %1, which is empty: a miss.").arg(bucket);
    }
    return tr("This board hashes to bucket %1, but is not among its %2: a miss.")
        .arg(bucket, entriesText(probe.walk.steps));
}

QString SearchNarrator::useOf(const Probe& probe) const {
    const Entry& entry = replay_.entry(probe.entry).data;
    const QString bucket = placeText(cursor_, probe.walk.bucket);
    if (search_.game().isOnePlayer &&
        (probe.verdict == Verdict::Used || probe.verdict == Verdict::Undecided)) {
        return WayWording(recording_, node_).use(probe, bucket);
    }
    const QString value = scores_.ofEntry(probe.entry);
    const QString needed = pliesText(replay_.entering(node_).depth);
    switch (probe.verdict) {
    case Verdict::TooShallow:
        return tr("but the entry in %1 looked %2 ahead and this node needs %3")
            .arg(bucket, pliesText(entry.depth), needed);
    case Verdict::TooDeep:
        return tr("but the entry in %1 looked %2 ahead, and taking it for this node's %3 "
                  "would change what a search of fixed depth finds")
            .arg(bucket, pliesText(entry.depth), needed);
    case Verdict::Undecided:
        return tr("but the bound in %1, %2, does not decide this window, so it is searched "
                  "again")
            .arg(bucket, value);
    case Verdict::History:
        return (search_.game().barsRepeats
                    ? tr("but superko could bar other moves on this way than on that, so %1 "
                         "only suggests the first move")
                    : tr("but a repetition or the fifty-move rule could make the value in "
                         "%1 wrong here"))
            .arg(bucket);
    case Verdict::Root:
        return tr("but the root is always searched, so %1 only suggests the first move")
            .arg(bucket);
    case Verdict::Open:
        return tr("and its entry in %1 is still open: the search has gone round in a circle")
            .arg(bucket);
    case Verdict::Unwanted:
        if (replay_.entering(node_).kind == NodeKind::Quiescence) {
            return tr("but past the horizon only an open flag counts, and %1 shows no "
                      "repetition")
                .arg(bucket);
        }
        return tr("but the table is set to give no values, so %1 only suggests the first "
                  "move")
            .arg(bucket);
    case Verdict::Used:
    case Verdict::Miss: break;
    }
    const QString used = tr("so its value, %1, comes from %2").arg(value, bucket);
    const std::uint64_t saved = recording_.workBehind(probe.entry);
    return saved == 0 ? used : tr("%1, which saves %2").arg(used, positionsText(saved));
}

QString SearchNarrator::tellProbe(const Probe& probe) const {
    if (probe.table == TableId::Memo) {
        return (probe.verdict == Verdict::Miss
                    ? tr("The evaluation looks for these pawns in bucket %1 of the pawn table, and "
                         "misses.")
                    : tr("The evaluation finds these pawns in bucket %1 of the pawn table, and "
                         "need not judge them again."))
            .arg(bucketName(probe.walk.bucket));
    }
    if (probe.verdict == Verdict::Open && !probe.isFalseHit) {
        return tr("This board has stood on the way here, %1.").arg(useOf(probe));
    }
    QString history;
    switch (replay_.node(node_).hit) {
    case HitKind::None: return miss(probe);
    case HitKind::Transposition:
        history = replay_.entry(probe.entry).storedBy == kNoNode ||
                          recording_.positionOf(replay_.entry(probe.entry).storedBy) ==
                              recording_.positionOf(node_)
                      ? tr("This board was already searched through another move order")
                      : tellOtherBoard(search_);
        break;
    case HitKind::Revisit:
        history = tr("An earlier pass reached this board by the same moves");
        break;
    case HitKind::EarlierSearch: history = tr("An earlier search stored this board"); break;
    case HitKind::Older:
        history = tr("This board was stored before this part of the search");
        break;
    case HitKind::False:
        history = tr("Another board with the same signature is mistaken for this one");
        break;
    }
    return tr("%1, %2.").arg(history, useOf(probe));
}

QString SearchNarrator::describe(EntryId stored) const {
    if (replay_.entry(stored).data.bound == Bound::None) {
        return tr("The best move, without a value that depends on the way here,");
    }
    const QString value = scores_.ofEntry(stored);
    if (search_.game().isOnePlayer) {
        return tr("What has been learnt, %1,").arg(value);
    }
    if (replay_.endOf(node_) > node_ + 1 || replay_.beganEarlier(node_)) {
        return tr("The result, %1,").arg(value);
    }
    const auto* const leave = replay_.happened<Leave>(replay_.node(node_).leave);
    if (leave != nullptr && leave->source >= Source::Futility) {
        return (leave->source == Source::Recognizer ? tr("The recognizer's result, %1,")
                                                    : tr("The bound that futility presumes, %1,"))
            .arg(value);
    }
    return replay_.entry(stored).data.solved
               ? tr("The result of this finished game, %1,").arg(value)
               : tr("The evaluation's estimate, %1,").arg(value);
}

QString SearchNarrator::tellFlag(const Store& store) const {
    if (search_.settings.search.repetition != Repetition::ByOpenFlag ||
        !wasWritten(store.outcome)) {
        return {};
    }
    const bool evictsFlag =
        store.outcome == StoreOutcome::Evicted && replay_.entry(store.occupant).data.open > 0;
    const QString loss =
        evictsFlag ? tr(" That evicts an open entry, whose repetition will now go unseen.")
                   : QString();
    const bool raises = moment_ < replay_.length()
                            ? !std::holds_alternative<Leave>(replay_.event(moment_))
                            : replay_.entry(store.entry).data.open > 0;
    if (raises) {
        return tr("Before its moves are searched, this board is flagged as open in bucket %1.")
                   .arg(bucketName(store.bucket)) +
               loss;
    }
    if (evictsFlag) {
        return tr("This board's result takes bucket %1.").arg(bucketName(store.bucket)) + loss;
    }
    return store.outcome == StoreOutcome::Updated &&
                   replay_.entry(store.occupant).data.open > replay_.entry(store.entry).data.open
               ? tr("The search leaves this board, so its open flag in bucket %1 comes down.")
                     .arg(bucketName(store.bucket))
               : QString();
}

QString SearchNarrator::tellStore(const Store& store) const {
    const QString bucket = bucketName(store.bucket);
    if (store.table == TableId::Memo) {
        return (store.outcome == StoreOutcome::Evicted
                    ? tr("The worth of these pawns is worked out, and evicts others from bucket %1 "
                         "of the pawn table.")
                    : tr("The worth of these pawns is worked out, and stored in bucket %1 of the "
                         "pawn table."))
            .arg(bucket);
    }
    if (const QString flag = tellFlag(store); !flag.isEmpty()) {
        return flag;
    }
    const QString what = describe(store.entry);
    const auto depthOf = [&](EntryId id) { return replay_.entry(id).data.depth; };
    if (store.demotes) {
        return tr("%1 wins the first slot of bucket %2, and moves its occupant to the second%3.")
            .arg(what, bucket,
                 store.outcome == StoreOutcome::Evicted ? tr(", which evicts another board")
                                                        : QString());
    }
    switch (store.outcome) {
    case StoreOutcome::Updated:
        return tr("%1 replaces this board's older entry in bucket %2.").arg(what, bucket);
    case StoreOutcome::Evicted:
        return tr("%1 takes bucket %2 and evicts another board, which was searched to depth %3.")
            .arg(what, bucket)
            .arg(depthOf(store.occupant));
    case StoreOutcome::Rejected:
        return tr("%1 of depth %2, is not stored: by its policy, bucket %3 keeps a board of depth "
                  "%4.")
            .arg(what)
            .arg(depthOf(store.entry))
            .arg(bucket)
            .arg(depthOf(store.occupant));
    case StoreOutcome::Full:
    case StoreOutcome::Unplaced:
        return tr("%1 is not stored: the table is full and may not grow.").arg(what);
    case StoreOutcome::Inserted: break;
    }
    if (store.place == 0) {
        return tr("%1 is stored in bucket %2, which was empty.").arg(what, bucket);
    }
    return search_.settings.table.shape() == TableShape::Probing
               ? tr("%1 is stored in slot %2, the first free one after %3 that were taken.")
                     .arg(what, bucket, countText(store.place))
               : tr("%1 joins bucket %2, which now has %3.")
                     .arg(what, bucket, entriesText(store.place + 1));
}

} // namespace

QString narrate(const Cursor& cursor, const SearchSubject& search) {
    return SearchNarrator(cursor, search).sentence();
}

} // namespace hashwood
