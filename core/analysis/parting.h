#pragma once

#include "core/model/recording.h"

namespace hashwood {

/// The first event at which two searches differ, or why there is none.
struct Parting {
    enum class Kind : std::uint8_t {
        NotCompared,
        NoNodes,
        OtherPositions,
        StartInOutline, ///< That of `side`.
        AlikeAsRecorded,
        Alike,
        OtherMoves,
        OtherDepths,
        OtherValues,
        Finished, ///< `side` has ended its search, and the other goes on.
        Returned, ///< `side` leaves a node in which the other goes on.
        NoTable,  ///< That of `side`.
        TablesAlike,
        OtherDeeds,
    };

    Kind kind = Kind::NotCompared;
    std::size_t side = 0;
    /// For each search, the event that differs.
    std::array<EventIndex, 2> events = {};
    /// For each search, the moment that shows the cause best. None if they do not part.
    std::optional<std::array<EventIndex, 2>> moments = std::nullopt;
};

struct Partings {
    /// In the nodes that they enter, or the values that those return.
    Parting trees;
    /// In a probe, store or resize, while the trees are still alike.
    Parting tables;
};

/// It takes time in proportion to what they have in common, and may run on any thread.
Partings partingsOf(const Recording& first, const Recording& second);

/// Of two long searches whose pages begin at the same node, and that are alike before it. They are
/// Alike if their trees are, up to and including the first node after their pages.
Parting partingInPages(const Recording& first, const Recording& second);

/// The moment of `to` at which it has entered as many nodes as `from` at `moment`.
EventIndex matchingMoment(const Replay& from, EventIndex moment, const Replay& to);

} // namespace hashwood
