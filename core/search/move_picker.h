#pragma once

#include "core/search/ranked_moves.h"
#include "core/search/search.h"

namespace hashwood {

/// Hands out the engine's moves, the most promising first: the one that is advised, captures that
/// do not lose, killers, the other quiet moves by their history, and losing captures. Most nodes
/// end after a move or two, so it ranks nothing before it has to, and sorts nothing.
template <Game G, class Observer> class MovePicker {
public:
    using Moves = typename G::Moves;

    /// An advised move that is not among `moves` is ignored.
    MovePicker(Search<G, Observer>& search, const G& position, const Moves& moves, int ply,
               Step advised)
        : search_(search), position_(position), moves_(moves), ply_(ply), advised_(advised) {}

    /// The move is None after the last.
    Step next() {
        switch (stage_) {
        case Stage::Advised:
            stage_ = Stage::Sorting;
            if (advised_.move != Move::None && moves_.contains(advised_.move)) {
                return advised_;
            }
            [[fallthrough]];
        case Stage::Sorting: sortOut(); [[fallthrough]];
        case Stage::Captures:
            if (const Move move = nextCapture(); move != Move::None) {
                return move;
            }
            stage_ = Stage::Killers;
            [[fallthrough]];
        case Stage::Killers:
            for (const Move killer : search_.asRead(search_.frame(ply_).killers)) {
                if (killer != Move::None && quiets_.remove(killer)) {
                    return {killer, Errand::Plain, Advice::Killer};
                }
            }
            quiets_.rankBy([this](Move move) { return rankOfQuiet(move); });
            stage_ = Stage::Quiets;
            [[fallthrough]];
        case Stage::Quiets:
            if (!quiets_.empty()) {
                const auto [move, rank] = quiets_.takeBest();
                return {move, Errand::Plain,
                        Tactical<G> && rank > kPlainRank && search_.uses(Technique::History)
                            ? Advice::History
                            : Advice::None};
            }
        }
        return losing_.empty()
                   ? Step()
                   : Step(losing_.takeBest().first, Errand::Plain, Advice::LosingCapture);
    }

    /// Leaves out the quiet moves to come, except those that give check. Gives their number.
    std::size_t dropQuietMoves()
        requires Tactical<G>
    {
        if (stage_ == Stage::Sorting) {
            sortOut();
        }
        return quiets_.keepOnly(position_.checkTest());
    }

    MoveHistory::Context context() const {
        return {search_.frame(ply_ - 1).moveKind, search_.frame(ply_ - 2).moveKind};
    }

    MoveTrait traitOf(Move move) const
        requires Tactical<G>
    {
        return {MoveHistory::placeOf(position_.sideToMove(), move), position_.kindOfMove(move)};
    }

    int meritOf(Move move) const
        requires Tactical<G>
    {
        return search_.uses(Technique::History)
                   ? search_.asRead(search_.experience->history.meritOf(traitOf(move), context()))
                   : 0;
    }

private:
    enum class Stage : std::uint8_t { Advised, Sorting, Captures, Killers, Quiets };

    /// Placement alone gives a quiet move no more than this.
    static constexpr int kPlainRank = 1000;

    void sortOut() {
        stage_ = Stage::Captures;
        for (const Move move : moves_) {
            const bool isNew = move != advised_.move;
            if constexpr (Tactical<G>) {
                const bool gains = position_.gainOf(move) > 0;
                captures_.addIf(isNew & gains, move);
                quiets_.addIf(isNew & !gains, move);
            } else {
                quiets_.addIf(isNew, move);
            }
        }
        if constexpr (Tactical<G>) {
            captures_.rankBy([this](Move move) { return position_.promise(move); });
        }
    }

    Move nextCapture() {
        if constexpr (Tactical<G>) {
            while (!captures_.empty()) {
                const auto [move, rank] = captures_.takeBest();
                if (!search_.uses(Technique::Exchange) || position_.exchangeReaches(move, -50)) {
                    return move;
                }
                losing_.add(move, rank);
            }
        }
        return Move::None;
    }

    int rankOfQuiet([[maybe_unused]] Move move) const {
        if constexpr (Tactical<G>) {
            return meritOf(move) + 8 * position_.promiseOfQuiet(move);
        } else if constexpr (OrdersMoves<G>) {
            return position_.promise(move);
        } else {
            return 0;
        }
    }

    Search<G, Observer>& search_;
    const G& position_;
    const Moves& moves_;
    int ply_;
    Step advised_;
    Stage stage_ = Stage::Advised;
    RankedMoves<Moves::kCapacity> captures_;
    RankedMoves<Moves::kCapacity> quiets_;
    RankedMoves<Moves::kCapacity> losing_;
};

} // namespace hashwood
