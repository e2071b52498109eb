#pragma once

#include "core/model/cursor.h"

namespace hashwood {

/// What became of a line of play in one pass of a search.
struct LineFate {
    /// Why the search did not go on to the line's next move.
    enum class Ending : std::uint8_t {
        Whole,      ///< It did: the line has no further move.
        CutOff,     ///< Another move had already settled the position.
        FromTable,  ///< The table gave the position's value.
        Horizon,    ///< It looks no further, or only at captures.
        Skipped,    ///< It expected nothing of the move.
        Pruned,     ///< The position seemed too good to need any move.
        Known,      ///< The rules or knowledge of the ending gave the value.
        Unfinished, ///< The search or its recording ended there, or it goes on in a gap.
    };

    /// Of the pass that decided, as far as the recording goes.
    NodeId root = kNoNode;
    /// How many of the moves were searched, and the node that they lead to.
    std::size_t reached = 0;
    NodeId node = kNoNode;
    Ending ending = Ending::Whole;
    /// The first node of the line that is off the best line, and the one that was preferred to it.
    /// None if the line is the best one as far as it was searched.
    NodeId turn = kNoNode;
    NodeId preferred = kNoNode;
    /// The nodes that the move to `turn` took, or without a turn, the move to `node`.
    std::uint64_t work = 0;
    /// The most plies from the root that those nodes reach.
    int deepest = 0;
    /// The best line that follows `turn`.
    std::vector<Move> refutation = {};
};

/// Why a node has not searched some move, as far as its events tell.
LineFate::Ending endingAt(const Replay& replay, NodeId id);

LineFate fateOf(const Replay& replay, NodeId root, std::span<const Move> line);
/// In the pass on show, which must exist.
LineFate fateOf(const Cursor& cursor, std::span<const Move> line);

} // namespace hashwood
