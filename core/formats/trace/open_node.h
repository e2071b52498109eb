#pragma once

#include "core/formats/trace/labels.h"
#include "core/formats/trace/trace_findings.h"
#include "core/formats/trace/trace_header.h"
#include <limits>

namespace hashwood {

/// An entry as a trace gives it. Any part may be missing.
struct WrittenEntry {
    std::optional<double> score = std::nullopt;
    std::optional<Bound> bound = std::nullopt;
    std::optional<int> depth = std::nullopt;
    bool isSolved = false;

    /// With what a line says of it. Throws InputError.
    WrittenEntry updatedBy(const TraceLine& line) const;

    /// As the other side sees it, if `turns`.
    WrittenEntry turned(bool turns) const {
        WrittenEntry other = *this;
        other.score = turns && score ? -*score : score;
        other.bound = turns && bound ? flipped(*bound) : bound;
        return other;
    }
};

/// A node of a trace that has been entered and not left. Its scores are for its side to move.
struct OpenNode {
    /// A probe that hit, or a store.
    struct TableUse {
        TraceSpot spot;
        EntryId id;
        WrittenEntry entry;
        /// The entry is that of another key.
        bool isForeign = false;
        /// It lies in the outline, or its entry was stored before the page and is not repeated.
        bool isUnseen = false;
    };

    /// A search below it that has returned, from this node's side.
    struct Reply {
        Move move;
        double score;
        /// It failed high, so that the move may be worth less than this.
        bool isAtMost;
        /// Its value is not among those that the node chooses from.
        bool isAside;
        bool staysPut;
        /// A later search of its move has taken its place.
        bool isReplaced = false;
    };

    static constexpr double kOpenEnd = std::numeric_limits<double>::infinity();

    NodeId id = 0;
    EventIndex enter = 0;
    ExactKey position;
    Move move = Move::None;
    Side side = Side::First;
    bool isSideGiven = false;
    /// A hash of its move as that is written, or 0.
    std::size_t moveText = 0;
    /// Nothing in its line tells it from a root.
    bool mayBeRoot = false;
    /// The moves from the root. A node that only searches its parent's position again adds none.
    int ply = 0;
    /// The trace's scores are the other side's.
    bool turns = false;
    bool isAside = false;
    /// It searches its parent's position again.
    bool staysPut = false;
    Move excluded = Move::None;
    std::optional<double> eval;
    std::optional<int> depth;
    bool hasWindow = false;
    double alpha = -kOpenEnd;
    double beta = kOpenEnd;

    int children = 0;
    bool hasCutoff = false;
    /// No child's value was only a bound.
    bool areChildrenExact = true;
    bool hasSkipped = false;
    std::vector<Reply> replies;

    std::optional<Labels::Id> key;
    std::optional<TableUse> hit;
    std::optional<bool> isHitUsed;
    std::optional<TableUse> store;

    Bound boundOf(double score) const {
        if (score <= alpha) {
            return Bound::Upper;
        }
        return score >= beta ? Bound::Lower : Bound::Exact;
    }

    /// Null if no move has returned.
    const Reply* bestReply() const;
    void addReply(const Reply& reply);
    /// A score of its own, and its window, as the trace has them.
    std::string written(double score) const;
    std::string windowText() const;

    /// What a value that it has found by searching is known to be.
    Bound provenBound(double score) const {
        return areChildrenExact && !hasCutoff ? Bound::Exact : boundOf(score);
    }
};

/// Whether an entry's value is exact, or a bound that lies outside the node's window.
bool decides(const WrittenEntry& entry, const OpenNode& node);
/// Why a hit has not ended its node, as far as that shows.
Verdict verdictOnUnused(const WrittenEntry& entry, const OpenNode& node, const TraceHeader& header);

} // namespace hashwood
