#pragma once

#include "core/search/margins.h"
#include "core/search/move_picker.h"
#include "core/search/quiescence.h"

namespace hashwood {

// The `engine` algorithm: principal variation search that trades the certainty of a full-width
// search for strength. Only a Tactical game is pruned by guesses, so any other is solved exactly.

template <Game G, class Observer>
[[gnu::flatten, gnu::noinline]] Score selective(Search<G, Observer>& search, const G& position,
                                                Step via, Depth depth, Score alpha, Score beta);

/// One node of it, above the horizon.
template <Game G, class Observer> class SelectiveNode {
public:
    SelectiveNode(Search<G, Observer>& search, const G& position, Step via, Depth depth,
                  Window window, NodeKind kind)
        : search_(search), position_(position), node_(search, position, via, depth, window, kind),
          depth_(depth), alpha_(window.alpha), beta_(window.beta),
          isPrincipal_(window.alpha + 1 < window.beta),
          followsPass_(via.errand == Errand::NullMove) {
        followRefutation(via.move);
    }

    Score run() {
        if (const std::optional<Score> known = Tactical<G> ? node_.recall() : node_.settle()) {
            return *known;
        }
        if (depth_ <= 0 || ply() >= kMaxPly) {
            return node_.estimate();
        }
        if constexpr (Tactical<G>) {
            // The evaluation takes about as long as the memory does to answer.
            if (depth_ >= 2) {
                prefetch(Move::None);
            }
            if (node_.tableMove() != Move::None) {
                prefetch(node_.tableMove());
            }
            assess();
            if (isFarAboveBeta()) {
                return node_.presume((standing() + beta_) / 2, Source::Futility);
            }
            // Where the game surely goes on, the picker lists the moves as it comes to need them.
            if (const std::optional<Score> over =
                    ply() > 0 && position_.hasSpareMoves() ? std::nullopt : node_.listMoves()) {
                return *over;
            }
            if (const std::optional<Score> score = tryNullMove()) {
                return node_.presume(*score, Source::NullMove);
            }
        }
        if constexpr (KnowsSafeMoves<G>) {
            if (uses(Technique::SafeMoves)) {
                node_.keepSafeMoves();
            }
        }
        searchMoves(firstMove());
        return node_.conclude();
    }

private:
    using Picker = MovePicker<G, Observer>;

    int ply() const { return node_.ply(); }
    bool uses(Technique technique) const { return search_.uses(technique); }
    Score standing() const { return *node_.frame().standing; }
    /// Guesses are for nodes that only have to prove a bound, and are not in check.
    bool mayGuess() const {
        return !isPrincipal_ && node_.frame().standing && !isDecisive(beta_) &&
               !search_.path.clockRunsOutWithin(depth_);
    }

    void followRefutation(Move via) {
        const std::span<const Move> above = search_.frame(ply() - 1).refutation;
        std::span<const Move>& line = node_.frame().refutation;
        if (ply() > 1) {
            line =
                !above.empty() && above.front() == via ? above.subspan(1) : std::span<const Move>();
        } else if (uses(Technique::Refutations)) {
            line = ply() == 0 ? std::span(&search_.refutations.favourite, 1)
                              : search_.refutations.lineAfter(via);
        }
    }

    /// Starts to fetch the table's entry for the position after a move, or after a pass.
    void prefetch(Move move) const
        requires Tactical<G>
    {
        search_.table.prefetch(position_.likelyKeyAfter(move));
    }

    void assess() {
        node_.frame().standing =
            position_.inCheck() ? std::nullopt : std::optional(node_.evaluate());
        const std::optional<Score> earlier = search_.frame(ply() - 2).standing;
        isImproving_ = node_.frame().standing && (!earlier || standing() > *earlier);
        search_.frame(ply() + 1).killers = {};
    }

    /// Futility, the other way round: with so little depth left, the opponent cannot catch up.
    bool isFarAboveBeta() const {
        return uses(Technique::Futility) && mayGuess() && depth_ <= kDeepestFutility &&
               standing() - riskWithin(depth_, isImproving_) >= beta_ && !mayFaceSacrifice();
    }

    /// A lead in material says little while the king is under attack: it may have been a sacrifice.
    bool mayFaceSacrifice() const {
        return position_.material() >= beta_ + kLeastSacrifice && position_.isBesieged();
    }

    /// If even passing reaches beta, a move surely will. That is false in zugzwang, so it is not
    /// tried with only pawns left, and deep in the tree a real move has to confirm it.
    std::optional<Score> tryNullMove() {
        if (!uses(Technique::NullMove) || !mayGuess() || followsPass_ || depth_ < 2 ||
            standing() < beta_ || !position_.mayPass()) {
            return std::nullopt;
        }
        const G passed = position_.afterPass();
        const Depth depth = std::max(0, depth_ - 1 - nullMoveReduction(depth_, standing() - beta_));
        node_.frame().moveKind = MoveHistory::kNoKind;
        const Score score =
            -selective(search_, passed, {Move::None, Errand::NullMove}, depth, -beta_, -alpha_);
        if (score < beta_ ||
            (depth_ >= kVerifiedDepth && preview(Errand::Verification, depth).second < beta_)) {
            return std::nullopt;
        }
        // A mate that needs a pass is not one.
        return isDecisive(score) ? beta_ : score;
    }

    /// The best move and its value by a shallower search, which does not count towards the node's.
    [[gnu::noinline]] std::pair<Move, Score> preview(Errand errand, Depth depth) {
        Picker picker(search_, position_, node_.unorderedMoves(), ply(), advice());
        std::pair best(Move::None, -kInfinity);
        for (Step step; best.second < beta_ && (step = picker.next()).move != Move::None;) {
            step.errand = errand;
            const Score score = -selective(search_, make(step.move), step, depth, -beta_,
                                           -std::max(alpha_, best.second));
            best = score > best.second ? std::pair(step.move, score) : best;
        }
        return best;
    }

    Step advice() const {
        const std::span<const Move> line = node_.frame().refutation;
        // A root that has only some of its moves is not stored, so the table's may be stale.
        const bool isStale = ply() == 0 && !search_.rootMoves.empty();
        if ((node_.tableMove() != Move::None && !isStale) || line.empty()) {
            return {node_.tableMove(), Errand::Plain, Advice::Table};
        }
        return {line.front(), Errand::Plain, Advice::Refutation};
    }

    /// Internal iterative deepening: a bad first move costs so much in a deep principal node that
    /// it pays to find a good one by a shallower search.
    Step firstMove() {
        const Step advised = advice();
        if (!Tactical<G> || advised.move != Move::None || !uses(Technique::InternalDeepening) ||
            !isPrincipal_ || ply() == 0 || depth_ < kShallowestInternalDeepening) {
            return advised;
        }
        return {preview(Errand::Internal, depth_ / 2 - 1).first, Errand::Plain, Advice::Internal};
    }

    G make(Move move) {
        const G next = position_.after(move);
        if constexpr (Tactical<G>) {
            node_.frame().moveKind = position_.kindOfMove(move);
        } else {
            search_.table.prefetch(next.zobrist());
        }
        return next;
    }

    [[gnu::flatten, gnu::noinline]] void searchMoves(Step first) {
        Picker picker(search_, position_, node_.unorderedMoves(), ply(), first);
        MoveList<32> failed;
        [[maybe_unused]] Move prefetched = node_.tableMove();
        for (Step step; alpha_ < beta_ && (step = picker.next()).move != Move::None; ++tried_) {
            if constexpr (Tactical<G>) {
                // A move ahead, so that the memory has answered by the time that the child probes.
                if (step.move != prefetched) {
                    prefetch(step.move);
                }
                prefetched = picker.upcoming();
                if (prefetched != Move::None) {
                    prefetch(prefetched);
                }
            }
            if (!picker.isAtGoodCapture() && losesTooMuch(step.move)) {
                ++losing_;
                continue;
            }
            const Score score = searchMove(picker, step);
            node_.consider(step.move, score);
            if (ply() == 0) {
                search_.refutations.remember(step.move, search_.lines.from(1));
            }
            alpha_ = std::max(alpha_, score);
            learnFrom(picker, step.move, failed);
            dropFutileMoves(picker);
        }
        node_.skip(futile_, Skip::Reason::Futile);
        node_.skip(losing_, Skip::Reason::LosingExchange);
        if (alpha_ >= beta_) {
            node_.cutOff(picker.countMoves());
        }
    }

    /// Near the horizon, and once there is a move that is not mated.
    bool maySkipMoves() const
        requires Tactical<G>
    {
        return ply() > 0 && depth_ <= kDeepestFutility && !isDecisive(node_.best()) &&
               !position_.inCheck() && position_.mayPass();
    }

    /// Futility: after enough moves, or far below alpha, no quiet move will help unless it checks.
    void dropFutileMoves([[maybe_unused]] Picker& picker) {
        if constexpr (Tactical<G>) {
            if (alpha_ < beta_ && !hasDroppedQuietMoves_ && uses(Technique::Futility) &&
                maySkipMoves() &&
                (tried_ + 1 >= movesWorthTrying(depth_, isImproving_) ||
                 standing() +
                         hopeWithin(std::max(0, depth_ - lateMoveReduction(depth_, tried_ + 1))) <=
                     alpha_)) {
                hasDroppedQuietMoves_ = true;
                futile_ = picker.dropQuietMoves();
            }
        }
    }

    /// Static exchange evaluation. A check is searched whatever it gives up.
    bool losesTooMuch([[maybe_unused]] Move move) const {
        if constexpr (Tactical<G>) {
            return uses(Technique::Exchange) && maySkipMoves() &&
                   !position_.exchangeReaches(
                       move, -sacrificeWithin(depth_, position_.gainOf(move) == 0)) &&
                   !position_.checkTest()(move);
        }
        return false;
    }

    /// Late move reductions: with good ordering, a quiet move that comes late is seldom the best.
    Depth reductionOf([[maybe_unused]] const Picker& picker, [[maybe_unused]] Step step,
                      [[maybe_unused]] const G& next) const {
        if constexpr (Tactical<G>) {
            if (uses(Technique::Reductions) && depth_ >= 3 && tried_ >= (isPrincipal_ ? 3 : 2) &&
                position_.gainOf(step.move) == 0 && !next.inCheck() && !position_.inCheck()) {
                const Depth reduction = lateMoveReduction(depth_, tried_) + (isImproving_ ? 0 : 1) -
                                        (isPrincipal_ ? 1 : 0) -
                                        (step.advice == Advice::Killer ? 1 : 0) -
                                        picker.meritOf(step.move) / 5000;
                return std::clamp(reduction, 0, depth_ - 2);
            }
        }
        return 0;
    }

    Score searchMove(const Picker& picker, Step step) {
        const G next = make(step.move);
        const auto searchAs = [&](Errand errand, Depth depth, Score beta) {
            return -selective(search_, next, {step.move, errand, step.advice}, depth, -beta,
                              -alpha_);
        };
        if (tried_ == 0) {
            return searchAs(Errand::Plain, depth_ - 1, beta_);
        }
        const Depth reduction = reductionOf(picker, step, next);
        const Errand scouting = isPrincipal_ ? Errand::Scout : Errand::Plain;
        Score score = searchAs(reduction > 0 ? Errand::Reduced : scouting, depth_ - 1 - reduction,
                               alpha_ + 1);
        if (score > alpha_ && reduction > 0) {
            score = searchAs(Errand::FullDepth, depth_ - 1, alpha_ + 1);
        }
        return score > alpha_ && score < beta_ ? searchAs(Errand::FullWindow, depth_ - 1, beta_)
                                               : score;
    }

    /// Killers and history: a quiet move that cuts here is tried early elsewhere, and those that
    /// came before it later.
    void learnFrom([[maybe_unused]] const Picker& picker, [[maybe_unused]] Move move,
                   [[maybe_unused]] MoveList<32>& failed) {
        if constexpr (Tactical<G>) {
            if (position_.gainOf(move) > 0) {
                return;
            }
            if (alpha_ < beta_) {
                if (failed.size() < MoveList<32>::kCapacity) {
                    failed.add(move);
                }
                return;
            }
            if (std::array<Move, 2>& killers = node_.frame().killers;
                uses(Technique::Killers) && killers[0] != move) {
                killers = {move, killers[0]};
            }
            if (uses(Technique::History)) {
                MoveHistory& history = search_.experience->history;
                history.reward(picker.traitOf(move), picker.context(), historyBonus(depth_));
                for (const Move earlier : failed) {
                    history.reward(picker.traitOf(earlier), picker.context(),
                                   -historyBonus(depth_));
                }
            }
        }
    }

    Search<G, Observer>& search_;
    const G& position_;
    Visit<G, Observer> node_;
    Depth depth_;
    Score alpha_;
    Score beta_;
    /// Its window has room for an exact value, so it may be on the best line.
    bool isPrincipal_;
    bool followsPass_;
    /// The side to move stands better than it did a move ago.
    bool isImproving_ = false;
    bool hasDroppedQuietMoves_ = false;
    int tried_ = 0;
    std::size_t futile_ = 0;
    std::size_t losing_ = 0;
};

template <Game G, class Observer>
Score selective(Search<G, Observer>& search, const G& position, Step via, Depth depth, Score alpha,
                Score beta) {
    NodeKind kind = NodeKind::Full;
    search.prefetchPawns(position);
    if constexpr (Tactical<G>) {
        // The check extension: the answer to a check is forced, and so costs no depth. An endless
        // run of checks must end, though.
        if (position.inCheck() && search.uses(Technique::CheckExtensions) && search.openNodes > 0 &&
            search.openNodes < 2 * search.rootDepth) {
            kind = NodeKind::Extended;
            ++depth;
        } else if (depth == 0) {
            return quiescence(search, position, via, depth, alpha, beta);
        }
    }
    return SelectiveNode(search, position, via, depth, Window{alpha, beta}, kind).run();
}

} // namespace hashwood
