#include "ui/inspector/inspection.h"

#include "ui/playback/score_wording.h"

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
                .notes = {
                    {{}, tr("Click a node in the tree or an entry in the table to see it here.")}}};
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

            result.facts.push_back({tr("Nodes saved"), replay_.entry(hit).storedBy == kNoNode
                                                           ? tr("?")
                                                           : briefCount(run_.workBehind(hit))});
        } else {
            result.facts.push_back(
                {tr("Nodes below"),
                 briefCount(std::min(replay_.endOf(id), playback_.tally().nodes) - id - 1)});
        }
        if (hit != EntryId::None) {
            addHit(result, node, hit);
        }
        addMoves(result, id, position);
        addWayToBucket(result, run_.keyAt(node.enter));
        return result;
    }

    Inspection ofEntry(EntryId id) const {
        const StoredEntry& entry = replay_.entry(id);
        const Rules& rules = run_.match.rules();
        const std::vector<EntryId> chain =
            playback_.table().entriesIn(playback_.spotlight().bucket.value_or(0));
        const auto place = std::ranges::find(chain, id);
        Inspection result{.title = place == chain.end() ? tr("Entry, since replaced")
                                                        : tr("Table entry"),
                          .position = entry.key,
                          .game = run_.settings.game,
                          .storer = entry.storedBy};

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
        result.notes.push_back({tr("Stored by"), entry.storedBy == kNoNode
                                                     ? tr("An earlier search")
                                                     : wayTo(entry.storedBy)});
        QStringList hitters;
        for (const NodeId hitter : playback_.spotlight().hitters) {
            hitters << wayTo(hitter);
        }
        result.notes.push_back(
            {tr("Hit by"), hitters.isEmpty() ? tr("No node so far") : hitters.join('\n')});
        addWayToBucket(result, entry.key);
        return result;
    }

private:
    static QString nodeName(NodeId id) {
        return tr("Node %1").arg(countText(std::uint64_t{id} + 1));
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
        return replay_.roots().size() < 2
                   ? line
                   : tr("%1 (depth %2 pass)")
                         .arg(line)
                         .arg(replay_.entering(replay_.pathTo(id).front()).depth);
    }

    void addHit(Inspection& result, const Node& node, EntryId hit) const {
        switch (node.hit) {
        case HitKind::Transposition: result.title = tr("Transposition hit"); break;
        case HitKind::EarlierSearch: result.title = tr("Hit on a kept entry"); break;
        case HitKind::False: result.title = tr("False hit"); break;
        case HitKind::Revisit:
        case HitKind::None:
            result.notes.push_back({tr("Revisit"), tr("An earlier pass stored this same node.")});
            return;
        }
        result.storer = replay_.entry(hit).storedBy;
        result.accent = node.hit == HitKind::False ? Meaning::FalseHit : Meaning::Hit;
        result.notes.push_back({tr("Reached earlier by"), result.storer == kNoNode
                                                              ? tr("An earlier search")
                                                              : wayTo(result.storer)});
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
        if (node.cutoff < moment_ && replay_.entering(id).depth > 0) {
            std::vector<Move> cut = run_.match.rules().legalMoves(position);
            for (const NodeId child : replay_.childrenOf(id)) {
                std::erase(cut, replay_.entering(child).move);
            }
            QStringList names;
            for (const Move move : cut) {
                names << toQt(run_.match.rules().moveName(position, move));
            }
            result.notes.push_back({tr("Cut without a search"), names.join(", ")});
        }
    }

    void addWayToBucket(Inspection& result, const ExactKey& position) const {
        const Bucket buckets = playback_.table().size().buckets;
        if (buckets == 0) {
            return;
        }
        const HashKind kind = run_.settings.table.hash;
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
            {tr("From board to bucket"),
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
    const NodeId node = std::holds_alternative<NodeId>(selection) ? std::get<NodeId>(selection)
                                                                  : playback.nodeOnShow();
    return node == kNoNode ? Inspector::nothing() : Inspector(playback).ofNode(node);
}

} // namespace hashwood
