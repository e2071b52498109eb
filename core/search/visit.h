#pragma once

#include "core/search/node_entry.h"
#include "core/search/ordering.h"
#include "core/search/relevance.h"

#include <algorithm>
#include <new>
#include <optional>

namespace hashwood {

/// A search's stay at one node. It does the bookkeeping that every algorithm needs (the rules, the
/// table, the best line, the trace), so that the algorithms themselves read as in a textbook.
template <Searchable G, class Observer> class Visit {
public:
    using Moves = typename G::Moves;

    Visit(Search<G, Observer>& search, const G& position, Step via, Depth depth, Window window,
          NodeKind kind = NodeKind::Full)
        : search_(search), position_(position), window_(window), depth_(depth),
          ply_(search.openNodes), entry_(search, position, depth, kind) {
        search.admitNode();
        if constexpr (BarsRepeats<G>) {
            search.historyMarks += position.hasCaptured() ? 1U : 0U;
        }
        beginJournal();
        ++search.openNodes;
        ++search.unfinishedNodes;
        search.rootSearches += ply_ == 0 ? 1 : 0;
        search.path.push(position);
        search.lines.clear(ply_);
        const bool isTables =
            via.move != Move::None && via.move == search.frame(ply_ - 1).tableMove;
        frame().advice = isTables ? Advice::Table : via.advice;
        frame().tableMove = Move::None;
        if constexpr (Tactical<G>) {
            frame().isBelowPass =
                via.errand == Errand::NullMove || (ply_ > 0 && search.frame(ply_ - 1).isBelowPass);
        }
        search.note(Enter{.window = window,
                          .fingerprint = fingerprint(),
                          .move = via.move,
                          .depth = static_cast<std::int16_t>(depth),
                          .side = position.sideToMove(),
                          .kind = kind,
                          .errand = via.errand,
                          .advice = frame().advice});
    }

    Visit(const Visit&) = delete;
    Visit& operator=(const Visit&) = delete;

    // It records nothing, since that can throw.
    ~Visit() {
        search_.path.pop();
        --search_.openNodes;
    }

    /// The node's value, if the table or the rules give it without a search.
    std::optional<Score> settle() {
        const std::optional<Score> known = recall();
        return known ? known : listMoves();
    }

    /// The half of settle() that needs no list of moves.
    std::optional<Score> recall() {
        if (kKeepsJournal && isPassedOver_) {
            return passOver();
        }
        if (isDrawnByHistory()) {
            return drawByHistory();
        }
        const std::optional<Score> stored = probe();
        return stored ? stored : recognize();
    }

    /// The other half.
    std::optional<Score> listMoves() {
        // Built in place: an assignment would copy all of the list's capacity.
        new (&moves_) Moves(position_.legalMoves());
        if constexpr (BarsRepeats<G>) {
            search_.historyMarks += search_.path.dropBarred(position_, moves_) ? 1U : 0U;
        }
        if (const Outcome outcome = position_.outcome(moves_);
            outcome != Outcome::None && (ply_ > 0 || moves_.empty())) {
            return EndsInValues<G> ? estimate()
                                   : finish(scoreAtEnd(position_, outcome, ply_), Bound::Exact,
                                            Source::GameOver);
        }
        if (search_.restrictsMovesAt(ply_)) {
            moves_.truncate(0);
            for (const Move move : search_.rootMoves) {
                moves_.add(move);
            }
        }
        return std::nullopt;
    }

    /// Leaves out the moves that lose at once. Unlike skip(), this is no guess.
    void keepSafeMoves()
        requires KnowsSafeMoves<G>
    {
        const std::size_t all = moves_.size();
        moves_ = search_.restrictsMovesAt(ply_) ? moves_ : position_.safeMoves();
        if (moves_.size() < all) {
            search_.note(
                Skip{static_cast<std::uint16_t>(all - moves_.size()), Skip::Reason::LosesAtOnce});
        }
    }

    /// For a move that no shortest way makes.
    void leaveOut(Move move) { moves_.remove(move); }

    /// In place of listMoves(), past the horizon.
    void listCaptures(bool withChecks)
        requires Tactical<G>
    {
        new (&moves_) Moves(withChecks ? position_.capturesAndChecks() : position_.captures());
    }

    /// The same, far past the horizon: only the cheapest way to take the piece that has just moved.
    void listRecapture(Move last)
        requires Tactical<G>
    {
        new (&moves_) Moves(position_.cheapestRecapture(last));
    }

    /// The legal moves, the table's choice first. A stored move that is not among them is ignored.
    const Moves& moves() {
        // The engine's techniques do its ordering, and this is only its quiescence.
        if (!search_.settings.isUnordered || (Tactical<G> && search_.trust == Trust::Practical)) {
            orderMoves(position_, moves_);
        }
        moves_.bringToFront(tableMove());
        return moves_;
    }

    /// In the order in which they were listed, for an algorithm that has its own. Empty if they
    /// have not been listed.
    const Moves& unorderedMoves() const { return moves_; }
    /// It may be illegal.
    Move tableMove() const { return frame().tableMove; }
    Frame& frame() const { return search_.frame(ply_); }
    int ply() const { return ply_; }
    Score best() const { return best_; }

    /// Takes a searched move's value. Of equally good moves the first stays.
    void consider(Move move, Score score) {
        ++searched_;
        if constexpr (ExplainsValues<G>) {
            if (search_.holdsSets) {
                relevance_.consider(move, search_.asRead(search_.frame(ply_ + 1).relevant),
                                    score > best_);
            }
        }
        if (score > best_) {
            best_ = score;
            bestMove_ = move;
            search_.lines.extend(ply_, move);
        }
        if (ply_ == 0) {
            noteAtRoot(move, score);
        }
    }

    /// The position's evaluation, held to what a recognizer knows.
    Score evaluate() {
        const Score score = search_.evaluate(position_);
        return Recognizes<G> ? std::clamp(score, known_.least, known_.most) : score;
    }

    /// Takes the evaluation as the value to beat.
    void standPat() { best_ = evaluate(); }

    /// Keeps the bound that it returns above what a skipped move might have been worth.
    void allowFor(Score score) { allowance_ = std::max(allowance_, score); }

    /// Notes moves that get no search, although nothing has cut them off.
    void skip(std::size_t moves, Skip::Reason reason) {
        if (moves > 0) {
            searched_ += moves;
            ++search_.estimates;
            search_.note(Skip{static_cast<std::uint16_t>(moves), reason});
        }
    }

    /// Notes that the other moves will not be searched.
    void cutOff() { cutOff(moves_.size()); }

    /// The same for an algorithm that has listed its `moves` itself.
    void cutOff(std::size_t moves) {
        if (searched_ < moves) {
            search_.note(Cutoff{static_cast<std::uint16_t>(moves - searched_),
                                searched_ == 0 ? Advice::None : search_.frame(ply_ + 1).advice});
        }
    }

    /// Ends a node on a guess that it reaches beta.
    Score presume(Score score, Source source) { return finish(score, Bound::Lower, source); }

    /// Ends a node at the horizon with the evaluation.
    Score estimate() {
        standPat();
        return finish(best_, Bound::Exact, Source::Estimate);
    }

    /// Ends a node whose heuristic shows that the goal is too far.
    Score exceed(int distance) {
        ++search_.estimates;
        ++search_.leaves;
        return finish(winIn(ply_ + distance), Bound::Upper, Source::Estimate);
    }

    /// Ends a node with the best value considered.
    Score conclude() {
        const Score score = best_ <= window_.alpha ? std::max(best_, allowance_) : best_;
        return finish(score, window_.boundOf(score),
                      bestMove_ == Move::None ? Source::Estimate : Source::Moves);
    }

private:
    static constexpr bool kKeepsJournal = Search<G, Observer>::kKeepsJournal;

    /// The search's counters as the node begins.
    struct Outset {
        std::uint64_t nodes = 0;
        std::uint64_t estimates = 0;
        std::uint64_t historyMarks = 0;
    };

    void beginJournal() {
        if constexpr (kKeepsJournal) {
            journalStart_ = search_.observer.journal().size();
            isPassedOver_ = search_.asRead(false);
        }
        if (!isPassedOver_) {
            before_ = search_.asRead(
                Outset{search_.progress.nodes - 1, search_.estimates, search_.historyMarks});
        }
    }

    /// Of a node that has ended, the journal needs only what its parent learns from it. A root
    /// stays, since it leaves more behind than a value.
    void endJournal(Score score) {
        if constexpr (kKeepsJournal) {
            if (ply_ == 0) {
                return;
            }
            search_.observer.journal().truncate(journalStart_);
            search_.asRead(true);
            search_.asRead(score);
            if (ply_ == 1) {
                search_.asRead(search_.lines.from(1).size());
                for (const Move move : search_.lines.from(1)) {
                    search_.asRead(move);
                }
            }
        }
    }

    /// On the way to a checkpoint: reads what endJournal() has written.
    Score passOver() {
        const Score score = search_.asRead(Score());
        for (auto moves = ply_ == 1 ? search_.asRead(std::size_t()) : 0; moves > 0; --moves) {
            search_.lines.append(1, search_.asRead(Move()));
        }
        search_.note(Leave{.score = score});
        --search_.unfinishedNodes;
        return score;
    }

    Fingerprint fingerprint() const {
        if constexpr (!std::is_same_v<Observer, Silent>) {
            if (search_.settings.symmetry || search_.settings.ignoresCastling) {
                return fingerprintOf(Filing(position_, search_.settings).key().zobrist);
            }
        }
        return fingerprintOf(position_.zobrist());
    }

    void noteAtRoot(Move move, Score score) {
        RootChoice& choice = search_.choice;
        choice.hasMetFavourite = choice.hasMetFavourite || move == search_.refutations.favourite;
        if (move == bestMove_ && score > window_.alpha) {
            choice.score = score;
            choice.isLowerBound = score >= window_.beta;
            choice.line.assign(search_.lines.from(0).begin(), search_.lines.from(0).end());
        } else if (Tactical<G> && search_.trust == Trust::Practical && !choice.line.empty() &&
                   choice.line.front() == move) {
            // A wider window has shown that it was not so good after all.
            choice.line.clear();
        }
    }

    std::optional<Score> recognize() {
        if constexpr (Recognizes<G>) {
            if (ply_ == 0 || !search_.uses(Technique::Recognizers)) {
                return std::nullopt;
            }
            const auto fromRoot = [this](Score score) {
                return std::abs(score) == kInfinity ? score : relativeToRoot(score, ply_);
            };
            const Recognition recognition = position_.recognize();
            known_ = {fromRoot(recognition.least), fromRoot(recognition.most)};
            const bool isExact = known_.least == known_.most;
            if (isExact || known_.least >= window_.beta || known_.most <= window_.alpha) {
                const Score score = known_.least >= window_.beta ? known_.least : known_.most;
                search_.estimates += score == kDraw || isDecisive(score) ? 0U : 1U;
                return finish(score, isExact ? Bound::Exact : window_.boundOf(score),
                              Source::Recognizer);
            }
        }
        return std::nullopt;
    }

    bool isDrawnByHistory() const {
        return ply_ > 0 && ((!search_.usesFlags && search_.repeatsByPath(ply_)) ||
                            search_.path.isOutOfTime(position_));
    }

    Score drawByHistory() {
        ++search_.historyMarks;
        // The engine shares such values, so they must not pass for solved.
        search_.estimates += search_.trust == Trust::Practical ? 1U : 0U;
        return leave(kDraw, Bound::Exact, Source::History);
    }

    /// Ends the node if the table's entry allows that.
    std::optional<Score> probe() {
        const auto [verdict, entry] = entry_.probe(window_);
        if (verdict == Verdict::Open) {
            return drawByHistory();
        }
        return verdict == Verdict::Used ? std::optional(takeValueOf(entry)) : std::nullopt;
    }

    Score takeValueOf(const Entry& entry) {
        search_.estimates += entry.solved ? 0U : 1U;
        const Score score = relativeToRoot(entry.score, ply_);
        // Where history can matter, only the part of the value that was needed is certain.
        const bool isWhole = !search_.path.canMatterWithin(depth_);
        return leave(score, isWhole ? entry.bound : window_.boundOf(score), Source::Table);
    }

    Score finish(Score score, Bound bound, Source source) {
        if constexpr (ExplainsValues<G>) {
            frame().relevant =
                search_.holdsSets
                    ? relevance_.cellsOf(position_, relativeToNode(score, ply_), bound, source)
                    : G::kAllCells;
        }
        if (entry_.isWanted()) {
            entry_.store({.score = static_cast<std::int16_t>(relativeToNode(score, ply_)),
                          .best = bestMove_,
                          .depth = static_cast<std::uint8_t>(depth_),
                          .bound = bound,
                          .solved = search_.estimates == before_.estimates,
                          .work = compactCount(search_.progress.nodes - before_.nodes)},
                         search_.historyMarks != before_.historyMarks);
        }
        entry_.lowerFlag();
        return leave(score, bound, source);
    }

    Score leave(Score score, Bound bound, Source source) {
        search_.note(Leave{.score = score, .best = bestMove_, .bound = bound, .source = source});
        endJournal(score);
        --search_.unfinishedNodes;
        return score;
    }

    Search<G, Observer>& search_;
    const G& position_;
    Window window_;
    Depth depth_;
    int ply_;
    Outset before_;
    std::size_t journalStart_ = 0;
    /// It had ended before the checkpoint that the search is retracing its way to.
    bool isPassedOver_ = false;
    NodeEntry<G, Observer> entry_;
    Relevance<G> relevance_;
    /// With wins counted from the root.
    Recognition known_;
    Score best_ = -kInfinity;
    Score allowance_ = -kInfinity;
    std::size_t searched_ = 0;
    Move bestMove_ = Move::None;
    Moves moves_;
};

} // namespace hashwood
