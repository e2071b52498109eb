#pragma once

#include "core/search/limiter.h"
#include "core/search/trust.h"
#include "core/trace/recorder.h"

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

    std::vector<Move> fromRoot() const { return {lines_[0].begin(), lines_[0].end()}; }

private:
    std::array<MoveList<kMaxPly + 1>, kMaxPly + 2> lines_;
};

/// What all the nodes of one search share. Each works on it through its Visit.
template <Game G, class Observer> struct Search {
    TranspositionTable& table;
    Observer& observer;
    Limiter& limiter;
    Path<G>& path;
    Trust trust;
    std::uint64_t nodeLimit;
    int storePlies;
    bool usesSymmetry;
    Interrupt interrupt = [this] { return limiter.isStopRequested(); };
    bool hasTable = table.shape() != TableShape::None;

    /// The number of open nodes, which is the ply of the next one.
    int openNodes = 0;
    Progress progress = {};
    /// How often a value rested on an estimate. A subtree that adds nothing to it is solved.
    std::uint64_t estimates = 0;
    /// How often repetition or the move clock ended a line.
    std::uint64_t historyDraws = 0;

    BestLines lines = {};
    /// The value of the root's best move so far.
    Score rootScore = kDraw;

    /// Counts a node, or throws Stopped. The first node is always allowed.
    void admitNode() {
        limiter.addWork(1);
        if (limiter.isDue()) {
            observer.breathe();
            if (limiter.isUp() && progress.nodes > 0) {
                throw Stopped();
            }
        }
        if (progress.nodes >= nodeLimit) {
            throw Stopped();
        }
        ++progress.nodes;
    }
};

} // namespace hashwood
