#include "ui/panels/inspector/inspection.h"

#include "core/table/table_info.h"
#include "ui/panels/inspector/bucket_inspection.h"
#include "ui/panels/inspector/key_inspection.h"
#include "ui/panels/inspector/subject_inspection.h"
#include "ui/present/boards/board_painter.h"
#include "ui/present/wording/outline_wording.h"
#include "ui/present/wording/score_wording.h"
#include "ui/present/wording/technique_wording.h"
#include "ui/present/wording/way_wording.h"
#include <QCoreApplication>

namespace hashwood {
namespace {

class Inspector {
    Q_DECLARE_TR_FUNCTIONS(Inspector)

public:
    explicit Inspector(const Cursor& cursor)
        : cursor_(cursor), recording_(cursor.recording()), replay_(recording_.replay),
          moment_(cursor.moment()), brief_(recording_, ScoreWording::Length::Brief) {}

    static Inspection nothing() {
        return {.title = tr("Inspector"),
                .notes = {{{},
                           tr("Click a node in the tree, or an entry or bucket in the table, to "
                              "see it here.")}}};
    }

    Inspection ofNode(NodeId id) const {
        const Node& node = replay_.node(id);
        const Enter& enter = replay_.entering(id);
        const ExactKey position = recording_.positionOf(id);
        const EntryId hit = recording_.entryHitBy(id, moment_);
        Inspection result{.title = node.parent == kNoNode ? tr("Root") : nodeName(id),
                          .position = position,
                          .recording = &recording_,
                          .lastMove = enter.move};

        const QString value = brief_.knownOf(id, moment_);
        result.facts.push_back({tr("Value"), value.isEmpty() ? tr("not yet") : value});
        if (recording_.traits().hasWindows) {
            const auto [alpha, beta] = brief_.ofWindow(id, moment_);
            result.facts.insert(result.facts.end(), {{"α", alpha}, {"β", beta}});
        }
        if (recording_.traits().isOnePlayer && TraceNames::isBoard(position)) {
            const WayWording way(recording_, id);
            result.facts.insert(result.facts.end(),
                                {{"g", QString::number(way.g())},
                                 {"h", QString::number(way.h())},
                                 {tr("Threshold"), QString::number(way.threshold())}});
        } else if (recording_.depthOf(id)) {
            result.facts.push_back({tr("Depth"), enter.kind == NodeKind::Quiescence
                                                     ? tr("captures")
                                                     : QString::number(enter.depth)});
        }
        if (node.parent != kNoNode) {
            result.notes.push_back({hit == EntryId::None ? tr("Reached by") : tr("Reached now by"),
                                    Names(recording_).lineTo(id)});
        }
        if (hit != EntryId::None && replay_.happened<Probe>(node.probe)->verdict == Verdict::Used) {
            result.facts.push_back({tr("Nodes saved"), briefCount(recording_.workBehind(hit))});
        } else {
            result.facts.push_back(
                {tr("Nodes below"), (replay_.beganEarlier(id) ? "≥" : "") +
                                        briefCount(replay_.workOf(id, cursor_.tally().nodes) - 1)});
        }
        addRemark(result, position);
        if (hit != EntryId::None) {
            addHit(result, node, hit);
        }
        if (const auto* const probe = replay_.happened<Probe>(node.probe, moment_)) {
            addProbe(result, *probe);
        }
        if (const QString probes = replay_.hasGaps() && replay_.workOf(id) > 1
                                       ? probesBelowText(cursor_, id)
                                       : QString();
            !probes.isEmpty()) {
            result.notes.push_back({tr("Probes here and below"), probes});
        }
        addEnginesWords(result, cursor_, id);
        addTechniques(result, id);
        addMoves(result, id, position);
        addSubjectNotes(result, cursor_, position, id);
        return result;
    }

    Inspection ofEntry(EntryId id) const {
        const StoredEntry& entry = replay_.entry(id);
        if (entry.table == TableId::Memo) {
            return {.title = tr("Pawn structure"),
                    .position = entry.key,
                    .recording = &recording_,
                    .facts = {{tr("Worth"), brief_.of(entry.data.score, Bound::Exact, Side::First)},
                              {tr("Bucket"),
                               bucketText(cursor_, cursor_.spotlight().bucket.value_or(0))}},
                    .notes = {{{},
                               tr("What these pawns add to a middlegame's evaluation, wherever the "
                                  "pieces stand.")},
                              {tr("Stored by"), originOf(id)}},
                    .storer = entry.storedBy,
                    .storerLabel = tr("Who stored it")};
        }
        const std::optional<Bucket> bucket = cursor_.spotlight().bucket;
        const std::vector<EntryId> chain =
            bucket ? cursor_.table().entriesIn(*bucket) : std::vector<EntryId>();
        const auto place = std::ranges::find(chain, id);
        Inspection result{.title = place == chain.end() ? tr("Entry, since replaced")
                                                        : tr("Table entry"),
                          .position = entry.key,
                          .recording = &recording_,
                          .storer = entry.storedBy,
                          .storerNumber = replay_.originOf(id).value_or(Origin()).node(),
                          .storerLabel = tr("Who stored it")};
        const QString best = Names(recording_).nameOf(entry.key, entry.data.best);
        result.facts = {{tr("Value"), brief_.ofEntry(id)},
                        {tr("Bound"), boundName(entry)},
                        {tr("Depth"), entry.data.solved ? tr("%1, solved").arg(entry.data.depth)
                                                        : QString::number(entry.data.depth)},
                        {tr("Best"), best.isEmpty() ? tr("none") : best}};
        if (entry.data.open > 0) {
            result.notes.push_back(
                {tr("Open flag"), tr("The search, or the game, is inside this position. It stands "
                                     "at %1, and at 2 a return is a draw.")
                                      .arg(entry.data.open)});
        }
        const TableInfo& table = tableInfo(recording_.tableSettings().kind);
        if (table.holdsSets()) {
            result.notes.push_back({tr("A set of boards"), translated(table.ownRule->reach)});
        }
        if (place != chain.end() && cursor_.table().shape() == TableShape::Chains &&
            table.hasLoad()) {
            result.facts.push_back(
                {tr("In chain"), tr("%1 of %2").arg(place - chain.begin() + 1).arg(chain.size())});
        }
        result.notes.push_back({tr("Stored by"), originOf(id)});
        if (entry.goneAt < moment_ && replay_.entry(recording_.evictorOf(id)).key != entry.key) {
            addEvictor(result, recording_.evictorOf(id));
        }
        QStringList hitters;
        for (const NodeId hitter : cursor_.spotlight().hitters) {
            hitters << wayTo(hitter);
        }
        if (const auto more = std::ssize(replay_.hitsOn(id, moment_)) - hitters.size(); more > 0) {
            hitters << tr("and %1 more").arg(countText(static_cast<std::uint64_t>(more)));
        }
        result.notes.push_back(
            {tr("Hit by"), hitters.isEmpty() ? tr("No node so far") : hitters.join('\n')});
        addSubjectNotes(result, cursor_, entry.key, entry.storedBy);
        return result;
    }

    Inspection ofBucket(Bucket bucket) const {
        return inspectBucket(cursor_, bucket, [this](EntryId entry) {
            const NodeId storer = replay_.entry(entry).storedBy;
            if (storer == kNoNode) {
                return tr("an older entry");
            }
            return replay_.node(storer).parent == kNoNode ? tr("the root")
                                                          : Names(recording_).lineTo(storer);
        });
    }

private:
    void addRemark(Inspection& result, const ExactKey& position) const {
        const std::optional<GameId> game = recording_.traits().game;
        if (const QString remark = game && TraceNames::isBoard(position)
                                       ? boardPainter(*game).remarkOn(position)
                                       : QString();
            !remark.isEmpty()) {
            result.notes.push_back({{}, remark});
        }
    }

    QString nodeName(NodeId id) const {
        return replay_.beganEarlier(id)
                   ? tr("Node, begun earlier")
                   : tr("Node %1").arg(countText(replay_.searchedWith(id) + 1));
    }

    QString boundName(const StoredEntry& entry) const {
        // For one player a high score is a short way, and it is the way that is shown.
        const bool isFirst = brief_.isRaw() || (recording_.sideToMove(entry.key) == Side::First &&
                                                !recording_.traits().isOnePlayer);
        switch (isFirst ? entry.data.bound : flipped(entry.data.bound)) {
        case Bound::Upper: return tr("upper");
        case Bound::Lower: return tr("lower");
        case Bound::Exact: return tr("exact");
        case Bound::None: break;
        }
        return tr("none");
    }

    /// The moves to a node, and its pass if there are several.
    QString wayTo(NodeId id) const {
        const QString line =
            replay_.node(id).parent == kNoNode ? tr("The root") : Names(recording_).lineTo(id);
        return replay_.roots().size() < 2
                   ? line
                   : tr("%1 (%2 pass)")
                         .arg(line, Names(recording_).passOf(replay_.rootOf(id)).toLower());
    }

    QString originOf(EntryId entry) const {
        if (const NodeId storer = replay_.entry(entry).storedBy; storer != kNoNode) {
            return wayTo(storer);
        }
        const std::optional<Origin> origin = replay_.originOf(entry);
        if (origin && origin->node() > 0) {
            return originText(recording_, *origin);
        }
        if (!origin && replay_.page().first > 0) {
            return tr("Not known: it was stored before this part");
        }
        return !origin && replay_.beginsLate()
                   ? tr("Not known: the entry is older than the recording")
                   : tr("An earlier search: the entry is older than the recording");
    }

    void addEvictor(Inspection& result, EntryId evictor) const {
        result.other = {replay_.entry(evictor).key, Meaning::Eviction,
                        tr("This board took its slot.")};
        result.notes.push_back({tr("Evicted by"), originOf(evictor)});
    }

    QString whyNotAllowed(Verdict verdict) const {
        if (!recording_.traits().algorithm) {
            return tr("Found, but the engine did not use its value.");
        }
        if (verdict == Verdict::Unwanted) {
            return tr("Found, but the table is set to give no values.");
        }
        if (verdict == Verdict::Open) {
            return tr(
                "Found with its open flag up: the position has come back, and counts as a draw.");
        }
        if (verdict == Verdict::History && gameInfo(*recording_.traits().game).barsRepeats) {
            return tr("Found, but superko could make its value wrong on this way.");
        }
        if (verdict == Verdict::Root) {
            return tr("Found, but the root is always searched.");
        }
        return verdict == Verdict::TooDeep
                   ? tr("Found, but a deeper value would change what a search of fixed depth "
                        "finds.")
                   : tr("Found, but a repetition or the move clock could make its value wrong.");
    }

    void addProbe(Inspection& result, const Probe& probe) const {
        const Choice<ProbeClass>& kind = choiceOf(classOf(probe));
        if (kind.value == ProbeClass::NeverStored && replay_.page().first > 0) {
            result.notes.push_back(
                {tr("Probe: missed"),
                 tr("The table has not held this position at any time after node %1. Whether it "
                    "did earlier is not known.")
                     .arg(countText(replay_.searchedWith(replay_.page().firstNode)))});
            return;
        }
        result.notes.push_back({tr("Probe: %1").arg(translated(kind.label).toLower()),
                                kind.value == ProbeClass::NotAllowed
                                    ? whyNotAllowed(probe.verdict)
                                    : translated(kind.description) + '.'});
        if (const EntryId evictor = recording_.evictorOf(probe.lost()); evictor != EntryId::None) {
            result.title = tr("Miss after an eviction");
            result.storer = replay_.entry(evictor).storedBy;
            result.storerLabel = tr("By whom");
            addEvictor(result, evictor);
        }
    }

    void addHit(Inspection& result, const Node& node, EntryId hit) const {
        switch (node.hit) {
        case HitKind::Transposition: result.title = tr("Transposition hit"); break;
        case HitKind::EarlierSearch:
        case HitKind::Older: result.title = tr("Hit on an older entry"); break;
        case HitKind::False:
            result.title = tr("False hit");
            result.other = {
                replay_.entry(hit).key, Meaning::FalseHit,
                recording_.traits().algorithm
                    ? tr("The entry is this other board's. The two keys agree in the %1 that are "
                         "compared.")
                          .arg(counted(
                              static_cast<std::uint64_t>(recording_.tableSettings().keyBits),
                              tr("top bit"), tr("top bits")))
                    : tr("The entry is this other position's, whose key the table cannot tell from "
                         "this one.")};
            break;
        case HitKind::Revisit:
        case HitKind::None:
            result.notes.push_back({tr("Revisit"), tr("An earlier pass stored this same node.")});
            return;
        }
        if (const ExactKey& key = replay_.entry(hit).key;
            !result.other && recording_.traits().algorithm && key != result.position) {
            result.other = {key, Meaning::Hit, tr("The entry that stands for it.")};
        }
        result.storer = replay_.entry(hit).storedBy;
        result.storerNumber = replay_.originOf(hit).value_or(Origin()).node();
        result.accent = node.hit == HitKind::False ? Meaning::FalseHit : Meaning::Hit;
        result.storerLabel = tr("Who stored it");
        const bool isOtherBoard = node.hit == HitKind::False ||
                                  (result.storer != kNoNode && recording_.traits().algorithm &&
                                   recording_.positionOf(result.storer) != result.position);
        result.notes.push_back(
            {isOtherBoard ? tr("The other board was reached by") : tr("Reached earlier by"),
             originOf(hit)});
    }

    void addTechniques(Inspection& result, NodeId id) const {
        const TechniqueWording techniques(recording_, id);
        QStringList sentences{techniques.reason()};
        const SkippedMoves skips = replay_.skipsOf(id, moment_);
        for (const Skip::Reason reason :
             {Skip::Reason::Futile, Skip::Reason::LosingExchange, Skip::Reason::LosesAtOnce}) {
            if (const unsigned moves = skips[static_cast<std::size_t>(reason)]; moves > 0) {
                sentences << techniques.skip(reason, moves);
            }
        }
        sentences << (replay_.node(id).leave < moment_ && recording_.traits().algorithm
                          ? techniques.ending()
                          : QString());
        sentences.removeAll(QString());
        if (!sentences.isEmpty()) {
            result.notes.push_back(
                {recording_.traits().algorithm ? tr("Techniques") : tr("The engine's note"),
                 sentences.join(' ')});
        }
    }

    void addMoves(Inspection& result, NodeId id, const ExactKey& position) const {
        const Node& node = replay_.node(id);
        if (node.leave < moment_ && replay_.bestChildOf(id) != kNoNode &&
            replay_.happened<Leave>(node.leave)->bound == Bound::Exact) {
            QStringList line;
            for (NodeId step = replay_.bestChildOf(id); step != kNoNode;
                 step = replay_.bestChildOf(step)) {
                line << Names(recording_).moveTo(step) + (replay_.hasGapBelow(step) ? " → …" : "");
            }
            result.notes.push_back({tr("Best line from here"), Names::lineOf(line)});
        }
        // At the horizon only captures were ever in question, so the legal moves are no guide.
        if (recording_.traits().algorithm && node.cutoff < moment_ &&
            replay_.entering(id).depth > 0 && !replay_.beganEarlier(id) &&
            !replay_.hasGapBelow(id) && replay_.skipsOf(id, moment_) == SkippedMoves{}) {
            std::vector<Move> cut = gameInfo(*recording_.traits().game).rules.legalMoves(position);
            for (const NodeId child : replay_.childrenOf(id)) {
                std::erase(cut, isAside(replay_.entering(child).errand)
                                    ? Move::None
                                    : replay_.entering(child).move);
            }
            QStringList names;
            for (const Move move : cut) {
                names << Names(recording_).nameOf(position, move);
            }
            // Moves that history bars, or that only go back, are legal on the board and were not
            // cut.
            const unsigned count = replay_.happened<Cutoff>(node.cutoff)->skipped;
            constexpr unsigned kMostNamed = 60;
            result.notes.push_back(
                {tr("Cut without a search"), count == cut.size() && count <= kMostNamed
                                                 ? names.join(", ")
                                                 : counted(count, tr("move"), tr("moves"))});
        }
    }

    const Cursor& cursor_;
    const Recording& recording_;
    const Replay& replay_;
    EventIndex moment_;
    ScoreWording brief_;
};

} // namespace

Inspection inspect(const Cursor& cursor) {
    if (const auto* const keys = std::get_if<KeySubject>(&cursor.recording().subject)) {
        return inspect(cursor, *keys);
    }
    const Selection selection = cursor.selection();
    if (const auto* const entry = std::get_if<EntryId>(&selection)) {
        return Inspector(cursor).ofEntry(*entry);
    }
    if (const auto* const bucket = std::get_if<SelectedBucket>(&selection)) {
        return Inspector(cursor).ofBucket(bucket->index);
    }
    const NodeId node = std::holds_alternative<NodeId>(selection) ? std::get<NodeId>(selection)
                                                                  : cursor.nodeOnShow();
    return node == kNoNode ? Inspector::nothing() : Inspector(cursor).ofNode(node);
}

} // namespace hashwood
