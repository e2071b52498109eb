#pragma once

#include "core/platform/prefetch.h"
#include "core/search/limiter.h"
#include "core/search/trust.h"
#include "core/trace/recorder.h"

#include "core/search/open_flags.h"
#include "core/search/refutations.h"
#include "core/search/team.h"
#include <array>
#include <vector>

namespace hashwood {

/// The best line found so far below each ply.
class BestLines {
public:
    void clear(int ply) { lines_[static_cast<std::size_t>(ply)].truncate(0); }

    /// The line at `ply` becomes `move` followed by the line of the ply below.
    void extend(int ply, Move move) {
        auto& line = lines_[static_cast<std::size_t>(ply)];
        line.truncate(0);
        line.add(move);
        for (const Move next : lines_[static_cast<std::size_t>(ply) + 1]) {
            line.add(next);
        }
    }

    void append(int ply, Move move) { lines_[static_cast<std::size_t>(ply)].add(move); }
    std::span<const Move> from(int ply) const { return lines_[static_cast<std::size_t>(ply)]; }

private:
    std::array<MoveList<kMaxPly + 1>, kMaxPly + 2> lines_;
};

/// How a node is reached.
struct Step {
    // A bare move will do wherever there is nothing more to say.
    Step(Move made = Move::None, Errand why = Errand::Plain, Advice adviser = Advice::None)
        : move(made), errand(why), advice(adviser) {}

    Move move;
    Errand errand;
    Advice advice;
};

/// What the node at one ply leaves for its parent, its children and its later cousins.
struct Frame {
    Advice advice = Advice::None;
    Move tableMove = Move::None;
    /// Its evaluation, unless it is in check.
    std::optional<Score> standing = std::nullopt;
    /// That of the move that it is searching.
    std::size_t moveKind = MoveHistory::kNoKind;
    /// The last two quiet moves that caused a cut-off at this ply.
    std::array<Move, 2> killers{};
    /// How the refutation table's line goes on, as long as the way here has followed it.
    std::span<const Move> refutation = {};
    /// The cells that its value rests on, in a game that can tell.
    CellMask relevant = 0;
    bool isBelowPass = false;
};

/// The best that the root has found in its present pass, above its alpha.
struct RootChoice {
    Score score = kDraw;
    std::vector<Move> line = {};
    /// The score has reached beta, so the move may be better still.
    bool isLowerBound = false;
    /// The last pass's best move has been searched, so that another can be said to beat it.
    bool hasMetFavourite = false;
};

/// What all the nodes of one thread's search share. Each works on it through its Visit.
template <Searchable G, class Observer> struct Search {
    static constexpr bool kKeepsJournal = requires(Observer each) { each.journal(); };

    const SearchSettings& settings;
    const Control& control;
    TranspositionTable& table;
    Observer& observer;
    Limiter& limiter;
    Team& team;
    /// Null where neither history nor pawn table is used.
    Experience* experience;
    Path<G> path;
    std::uint64_t nodeLimit;

    TechniqueSet techniques = inUse(settings);
    Trust trust = settings.algorithm == Algorithm::Engine ? Trust::Practical : Trust::Strict;
    Interrupt interrupt = [this] { return limiter.isStopRequested(); };
    bool hasTable = table.shape() != TableShape::None;
    bool holdsSets = table.holdsSets();
    bool usesFlags = Repeatable<G> && hasTable && settings.repetition == Repetition::ByOpenFlag;
    /// The number of open nodes, which is the ply of the next one.
    int openNodes = 0;
    /// Those that have begun and have no value yet. After a stop, the ones that it has abandoned.
    int unfinishedNodes = 0;
    Depth rootDepth = 0;
    /// If there are any, the root has only these moves.
    std::vector<Move> rootMoves = control.rootMoves;
    std::uint64_t rootSearches = 0;
    Progress progress = {};
    /// How often a value rested on an estimate. A subtree that adds nothing to it is solved.
    std::uint64_t estimates = 0;
    std::uint64_t leaves = 0;
    /// How often the way to a node decided something, or might have on another way.
    std::uint64_t historyMarks = 0;
    /// By ply.
    std::vector<NodeFlag> flags = std::vector<NodeFlag>(usesFlags ? kMaxPly + 2 : 0);
    std::uint64_t nodesShared = 0;
    BestLines lines = {};
    RootChoice choice = {};
    Refutations refutations = {};
    /// The first two stand for the plies before the root.
    std::array<Frame, kMaxPly + 5> frames = {};

    static TechniqueSet inUse(const SearchSettings& chosen) {
        TechniqueSet used;
        for (std::size_t index = 0; index < kTechniques; ++index) {
            used.set(static_cast<Technique>(index), chosen.uses(static_cast<Technique>(index)));
        }
        return used;
    }

    bool uses(Technique technique) const { return techniques.has(technique); }
    Frame& frame(int ply) { return frames[static_cast<std::size_t>(ply) + 2]; }
    bool restrictsMovesAt(int ply) const { return ply == 0 && !rootMoves.empty(); }

    bool repeatsByPath(int ply) const {
        // What could be repeated once can be repeated again. The rules do not say so yet, though.
        return path.isThirdTime() || (trust == Trust::Practical && path.repeatsWithin(ply));
    }

    /// All that a node reads of what other nodes change (table, killers, history) passes through
    /// here. A search that resumes from a checkpoint then gets what its open nodes read at the
    /// time.
    template <class Value> Value asRead(const Value& value) {
        if constexpr (kKeepsJournal) {
            return observer.journal().pass(value);
        } else {
            return value;
        }
    }

    /// For a checkpoint: all that retracing the way to it does not bring back by itself.
    void carry(Snapshot& snapshot) {
        snapshot.carry(progress, estimates, leaves, historyMarks, lines);
        for (Frame& each : frames) {
            const std::span<const Move> own = each.refutation;
            snapshot.carry(each);
            each.refutation = own;
        }
        if (experience != nullptr) {
            experience->history.carry(snapshot);
            experience->pawns.carry(snapshot);
        }
    }

    void note(const auto& event) {
        observer.observe(event);
        progress.techniques.count(event);
    }

    void write(const PositionKey& key, const Entry& entry) {
        const EntryId id = observer.identify(key.exact, entry);
        const auto report = table.insert(key, {entry, id}, interrupt);
        limiter.addWork(report.walk.steps);
        progress.counts.countStore(report.outcome);
        progress.counts.resizes += report.resized ? 1 : 0;
        observer.stored(report, key.exact, id);
    }

    /// Before the node at `ply` makes a move that can be taken back.
    void raiseFlag(int ply) {
        NodeFlag& flag = flags[static_cast<std::size_t>(ply)];
        if (!std::exchange(flag.isRaised, true) && !observer.isRetracing()) {
            Entry entry =
                table.find(flag.key).value.value_or(Tagged<Entry>{{.depth = flag.depth}}).value;
            entry.open = raised(flag.before, trust == Trust::Practical && ply > 0);
            write(flag.key, entry);
        }
    }

    /// `isDone`: the store of the node's value has lowered it already.
    void lowerFlag(int ply, bool isDone) {
        NodeFlag& flag = flags[static_cast<std::size_t>(ply)];
        if (std::exchange(flag.isRaised, false) && !isDone && !observer.isRetracing()) {
            if (std::optional<Tagged<Entry>> entry = table.find(flag.key).value) {
                entry->value.open = flag.before;
                write(flag.key, entry->value);
            }
        }
    }

    /// After Stopped or Overtaken has been caught.
    void abandonNodes() {
        for (; unfinishedNodes > 0; --unfinishedNodes) {
            if (usesFlags) {
                lowerFlag(unfinishedNodes - 1, false);
            }
            note(Leave{.source = Source::Stopped});
        }
    }

    void shareNodes() {
        team.addNodes(progress.nodes - std::exchange(nodesShared, progress.nodes));
    }

    Score evaluate(const G& position) {
        ++estimates;
        ++leaves;
        Score score = 0;
        if constexpr (HasPawns<G>) {
            score = position.evaluate(pawnStructureOf(position));
        } else {
            score = position.evaluate();
        }
        // The error follows from the position, so that a search can be repeated.
        return settings.blur == 0
                   ? score
                   : score - settings.blur +
                         static_cast<Score>(mixBits(position.zobrist()) %
                                            static_cast<unsigned>(2 * settings.blur + 1));
    }

    void prefetchPawns([[maybe_unused]] const G& position) {
        if constexpr (HasPawns<G>) {
            if (uses(Technique::Memo)) {
                prefetchMemory(&experience->pawns[MemoTable::bucketOf(position.pawnKey())]);
            }
        }
    }

    PawnStructure pawnStructureOf(const G& position)
        requires HasPawns<G>
    {
        const PawnKey key = position.pawnKey();
        if (!uses(Technique::Memo) || key == PawnKey{}) {
            return position.pawnStructure();
        }
        const Bucket bucket = MemoTable::bucketOf(key);
        MemoTable::Slot& slot = experience->pawns[bucket];
        const bool isTaken = slot.isUsed();
        if (slot.key[0] == key[0] && slot.key[1] == key[1]) {
            note(Probe{.walk = {bucket, 1},
                       .entry = slot.id,
                       .verdict = Verdict::Used,
                       .table = TableId::Memo});
        } else {
            note(Probe{.walk = {bucket, isTaken ? 1U : 0U}, .table = TableId::Memo});
            const PawnStructure structure = position.pawnStructure();
            slot = {key, structure.marks, structure.worth, slot.id};
            observer.storedMemo(slot, bucket, isTaken);
        }
        return {slot.marks, slot.worth};
    }

    /// Counts a node, or throws Stopped. The first node is always allowed.
    void admitNode() {
        limiter.addWork(1);
        if (limiter.isDue()) {
            observer.breathe();
            shareNodes();
            if (limiter.isUp() && progress.nodes > 0) {
                throw Stopped();
            }
            if (team.depth() >= rootDepth) {
                throw Overtaken();
            }
        }
        if (progress.nodes >= nodeLimit || !observer.approach()) {
            throw Stopped();
        }
        ++progress.nodes;
    }
};

} // namespace hashwood
