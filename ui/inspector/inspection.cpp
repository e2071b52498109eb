#include "ui/inspector/inspection.h"

#include "ui/inspector/bucket_inspection.h"
#include "ui/playback/score_wording.h"
#include "ui/playback/technique_wording.h"

namespace hashwood {
namespace {

class Inspector {
    Q_DECLARE_TR_FUNCTIONS(Inspector)

public:
    explicit Inspector(const Playback& playback)
        : playback_(playback), run_(searchOf(playback)), replay_(run_.replay),
          moment_(playback.moment()), brief_(run_, ScoreWording::Length::Brief) {}

    static Inspection nothing() {
        return {.title = tr("Inspector"),
                .notes = {{{},
                           tr("Click a node in the tree, or an entry or bucket in the table, to "
                              "see it here.")}}};
    }

    Inspection ofNode(NodeId id) const {
        const Node& node = replay_.node(id);
        const Enter& enter = replay_.entering(id);
        const ExactKey position = run_.positionOf(id);
        const EntryId hit = run_.entryHitBy(id, moment_);
        Inspection result{.title = node.parent == kNoNode ? tr("Root") : nodeName(id),
                          .position = position,
                          .game = run_.settings.game,
                          .lastMove = enter.move};

        const QString value = brief_.knownOf(id, moment_);
        result.facts.push_back({tr("Value"), value.isEmpty() ? tr("open") : value});
        if (run_.settings.search.algorithm != Algorithm::Minimax) {
            const auto [alpha, beta] = brief_.ofWindow(id, moment_);
            result.facts.insert(result.facts.end(), {{"α", alpha}, {"β", beta}});
        }
        result.facts.push_back({tr("Depth"), enter.kind == NodeKind::Quiescence
                                                 ? tr("captures")
                                                 : QString::number(enter.depth)});
        if (node.parent != kNoNode) {
            result.notes.push_back(
                {hit == EntryId::None ? tr("Reached by") : tr("Reached now by"), run_.lineTo(id)});
        }
        if (hit != EntryId::None && replay_.happened<Probe>(node.probe)->verdict == Verdict::Used) {

            result.facts.push_back({tr("Nodes saved"), briefCount(run_.workBehind(hit))});
        } else {
            result.facts.push_back(
                {tr("Nodes below"),
                 (replay_.beganEarlier(id) ? "≥" : "") +
                     briefCount(std::min(replay_.endOf(id), playback_.tally().nodes) - id - 1)});
        }
        if (hit != EntryId::None) {
            addHit(result, node, hit);
        }
        if (const auto* const probe = replay_.happened<Probe>(node.probe, moment_)) {
            addProbe(result, *probe);
        }
        addTechniques(result, id);
        addMoves(result, id, position);
        addWayToBucket(result, run_.filed(position), id);
        return result;
    }

    Inspection ofEntry(EntryId id) const {
        const StoredEntry& entry = replay_.entry(id);
        if (entry.table == TableId::Pawns) {
            return {.title = tr("Pawn structure"),
                    .position = entry.key,
                    .game = run_.settings.game,
                    .facts = {{tr("Worth"), brief_.of(entry.data.score, Bound::Exact, Side::First)},
                              {tr("Bucket"), countText(playback_.spotlight().bucket.value_or(0))}},
                    .notes = {{{},
                               tr("What these pawns add to a middlegame's evaluation, wherever the "
                                  "pieces stand.")},
                              {tr("Stored by"), originOf(id)}},
                    .storer = entry.storedBy,
                    .storerLabel = tr("Who stored it")};
        }
        const Rules& rules = run_.match.rules();
        const std::vector<EntryId> chain =
            playback_.table().entriesIn(playback_.spotlight().bucket.value_or(0));
        const auto place = std::ranges::find(chain, id);
        Inspection result{.title = place == chain.end() ? tr("Entry, since replaced")
                                                        : tr("Table entry"),
                          .position = entry.key,
                          .game = run_.settings.game,
                          .storer = entry.storedBy,
                          .storerLabel = tr("Who stored it")};
        // The table is distrusted here too: after a false hit, a stored move may be another
        // board's.
        const std::vector<Move> legal = rules.legalMoves(entry.key);
        const bool hasMove = std::ranges::find(legal, entry.data.best) != legal.end();
        result.facts = {
            {tr("Value"), brief_.ofEntry(id)},
            {tr("Bound"), boundName(entry)},
            {tr("Depth"), entry.data.solved ? tr("%1, solved").arg(entry.data.depth)
                                            : QString::number(entry.data.depth)},
            {tr("Best"), hasMove ? toQt(rules.moveName(entry.key, entry.data.best)) : tr("none")}};
        if (place != chain.end() && playback_.table().shape() == TableShape::Chains) {
            result.facts.push_back(
                {tr("In chain"), tr("%1 of %2").arg(place - chain.begin() + 1).arg(chain.size())});
        }
        result.notes.push_back({tr("Stored by"), originOf(id)});
        if (entry.goneAt < moment_ && replay_.entry(run_.evictorOf(id)).key != entry.key) {
            addEvictor(result, run_.evictorOf(id));
        }
        QStringList hitters;
        for (const NodeId hitter : playback_.spotlight().hitters) {
            hitters << wayTo(hitter);
        }
        result.notes.push_back(
            {tr("Hit by"), hitters.isEmpty() ? tr("No node so far") : hitters.join('\n')});
        addWayToBucket(result, entry.key, entry.storedBy);
        return result;
    }

    Inspection ofBucket(Bucket bucket) const {
        return inspectBucket(playback_, bucket, [this](EntryId entry) {
            const NodeId storer = replay_.entry(entry).storedBy;
            if (storer == kNoNode) {
                return tr("an older entry");
            }
            return replay_.node(storer).parent == kNoNode ? tr("the root") : run_.lineTo(storer);
        });
    }

private:
    QString nodeName(NodeId id) const {
        return replay_.beganEarlier(id)
                   ? tr("Node, begun earlier")
                   : tr("Node %1").arg(countText(replay_.searchedWith(id + 1)));
    }

    QString boundName(const StoredEntry& entry) const {
        const bool isFirst = run_.match.rules().sideToMove(entry.key) == Side::First;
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
        const QString line = replay_.node(id).parent == kNoNode ? tr("The root") : run_.lineTo(id);
        return replay_.roots().size() < 2 ? line
                                          : tr("%1 (depth %2 pass)")
                                                .arg(line)
                                                .arg(replay_.entering(replay_.rootOf(id)).depth);
    }

    QString originOf(EntryId entry) const {
        if (const NodeId storer = replay_.entry(entry).storedBy; storer != kNoNode) {
            return wayTo(storer);
        }
        return replay_.prelude().nodes > 0
                   ? tr("Not known: the entry is older than the recording")
                   : tr("An earlier search: the entry is older than the recording");
    }

    void addEvictor(Inspection& result, EntryId evictor) const {
        result.other = {replay_.entry(evictor).key, Meaning::Eviction,
                        tr("This board took its slot.")};
        result.notes.push_back({tr("Evicted by"), originOf(evictor)});
    }

    static QString whyNotAllowed(Verdict verdict) {
        if (verdict == Verdict::Unwanted) {
            return tr("Found, but the table is set to give no values.");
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
        result.notes.push_back(
            {tr("Probe: %1").arg(toQt(kind.label).toLower()), kind.value == ProbeClass::NotAllowed
                                                                  ? whyNotAllowed(probe.verdict)
                                                                  : toQt(kind.description) + '.'});
        if (const EntryId evictor = run_.evictorOf(probe.lost()); evictor != EntryId::None) {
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
                tr("The entry is this other board's. The two keys agree in the %1 that are "
                   "compared.")
                    .arg(counted(static_cast<std::uint64_t>(run_.settings.table.keyBits),
                                 tr("top bit"), tr("top bits")))};
            break;
        case HitKind::Revisit:
        case HitKind::None:
            result.notes.push_back({tr("Revisit"), tr("An earlier pass stored this same node.")});
            return;
        }
        result.storer = replay_.entry(hit).storedBy;
        result.accent = node.hit == HitKind::False ? Meaning::FalseHit : Meaning::Hit;
        result.storerLabel = tr("Who stored it");
        result.notes.push_back({node.hit == HitKind::False ? tr("The other board was reached by")
                                                           : tr("Reached earlier by"),
                                originOf(hit)});
    }

    void addTechniques(Inspection& result, NodeId id) const {
        const TechniqueWording techniques(run_, id);
        QStringList sentences{techniques.reason()};
        const std::array<unsigned, 2> skips = replay_.skipsOf(id, moment_);
        for (const Skip::Reason reason : {Skip::Reason::Futile, Skip::Reason::LosingExchange}) {
            if (const unsigned moves = skips[static_cast<std::size_t>(reason)]; moves > 0) {
                sentences << techniques.skip(reason, moves);
            }
        }
        sentences << (replay_.node(id).leave < moment_ ? techniques.ending() : QString());
        sentences.removeAll(QString());
        if (!sentences.isEmpty()) {
            result.notes.push_back({tr("Techniques"), sentences.join(' ')});
        }
    }

    void addMoves(Inspection& result, NodeId id, const ExactKey& position) const {
        const Node& node = replay_.node(id);
        if (node.leave < moment_ && replay_.bestChildOf(id) != kNoNode &&
            replay_.happened<Leave>(node.leave)->bound == Bound::Exact) {
            QStringList line;
            for (NodeId step = replay_.bestChildOf(id); step != kNoNode;
                 step = replay_.bestChildOf(step)) {
                line << run_.moveTo(step);
            }
            result.notes.push_back({tr("Best line from here"), line.join(" → ")});
        }
        // At the horizon only captures were ever in question, so the legal moves are no guide.
        if (node.cutoff < moment_ && replay_.entering(id).depth > 0 && !replay_.beganEarlier(id) &&
            replay_.skipsOf(id, moment_) == std::array<unsigned, 2>{}) {
            std::vector<Move> cut = run_.match.rules().legalMoves(position);
            for (const NodeId child : replay_.childrenOf(id)) {
                std::erase(cut, isAside(replay_.entering(child).errand)
                                    ? Move::None
                                    : replay_.entering(child).move);
            }
            QStringList names;
            for (const Move move : cut) {
                names << toQt(run_.match.rules().moveName(position, move));
            }
            result.notes.push_back({tr("Cut without a search"), names.join(", ")});
        }
    }

    /// The parent's key, and the numbers that the last move XORs out of it and into it.
    void addXors(Inspection& result, const ExactKey& position, NodeId node) const {
        const Rules& rules = run_.match.rules();
        const ExactKey parent = run_.positionOf(replay_.node(node).parent);
        const auto line = [](const char* sign, ZobristKey number, const QString& text) {
            return QString("%1 %2… %3").arg(sign).arg(number >> 40U, 6, 16, QChar('0')).arg(text);
        };
        QStringList lines{line(" ", rules.zobrist(parent), tr("before %1").arg(run_.moveTo(node)))};
        const std::array parts{rules.zobristParts(parent), rules.zobristParts(position)};
        for (const std::size_t side : {0U, 1U}) {
            for (const ZobristPart& part : parts[side]) {
                if (std::ranges::find(parts[1 - side], part) == parts[1 - side].end()) {
                    lines << line("^", part.number, toQt(part.feature));
                }
            }
        }
        lines << line("=", rules.zobrist(position), tr("this board"));
        result.notes.push_back({tr("The move's XORs"), lines.join('\n'), true});
    }

    void addWayToBucket(Inspection& result, const ExactKey& position, NodeId node) const {
        const Bucket buckets = playback_.table().size().buckets;
        if (buckets == 0) {
            return;
        }
        const HashKind kind = run_.settings.table.hash;
        // A mirror image's key does not come from the parent's.
        if (kind == HashKind::Zobrist && node != kNoNode && replay_.node(node).parent != kNoNode &&
            run_.positionOf(node) == position) {
            addXors(result, position, node);
        }
        const KeyText text = run_.match.rules().speller()(position);
        constexpr qsizetype kLongestShown = 12;
        QString input = toQt(text.view());
        input = input.size() > kLongestShown ? input.left(kLongestShown - 1) + "…" : input;
        const std::uint64_t hash = run_.hashOf(position, buckets);
        const QString value = hashText(hash);
        const QString function = kind == HashKind::Zobrist
                                     ? tr("Zobrist key")
                                     : QString("%1(\"%2\")").arg(toQt(choiceOf(kind).label), input);
        result.notes.push_back(
            {node != kNoNode && run_.positionOf(node) != position
                 ? tr("From the board that stands for it to bucket")
                 : tr("From board to bucket"),
             tr("%1\n= %2\nmod %3 = bucket %4")
                 .arg(run_.settings.table.mixesHash ? tr("%1, mixed").arg(function) : function,
                      value, countText(buckets), countText(hash % buckets))});
    }

    const Playback& playback_;
    const SearchRun& run_;
    const Replay& replay_;
    EventIndex moment_;
    ScoreWording brief_;
};

} // namespace

Inspection inspectSearch(const Playback& playback) {
    const Selection selection = playback.selection();
    if (const auto* const entry = std::get_if<EntryId>(&selection)) {
        return Inspector(playback).ofEntry(*entry);
    }
    if (const auto* const bucket = std::get_if<SelectedBucket>(&selection)) {
        return Inspector(playback).ofBucket(bucket->index);
    }
    const NodeId node = std::holds_alternative<NodeId>(selection) ? std::get<NodeId>(selection)
                                                                  : playback.nodeOnShow();
    return node == kNoNode ? Inspector::nothing() : Inspector(playback).ofNode(node);
}

} // namespace hashwood
