#pragma once

#include "core/catalogue.h"
#include "core/search/engine.h"
#include "core/trace/replay.h"

#include <QString>

namespace hashwood {

/// One recorded search, with all that is needed to turn its labels back into boards and moves.
struct Run {
    enum class Purpose : std::uint8_t {
        None, ///< Nothing has been searched: the run only shows an empty table.
        Move, ///< The engine chooses its move.
        Hint,
        Study, ///< An earlier search, run again.
    };

    Match match;
    Settings settings;
    Purpose purpose = Purpose::None;
    Replay replay = {};
    /// Set when the search has ended and all of its trace has arrived.
    std::optional<SearchResult> result = std::nullopt;
    /// The same search under the settings before these, for comparison.
    std::optional<SearchResult> before = std::nullopt;

    const GameInfo& game() const { return gameInfo(settings.game); }
    bool isSearching() const { return purpose != Purpose::None && !result; }

    /// Whether a limit or the user ended it in the middle of a pass.
    bool wasStopped() const { return result && result->stopped; }

    ExactKey positionOf(NodeId node) const;
    /// The move that leads to a node. Empty for a root.
    QString moveTo(NodeId node) const;
    /// All the moves from the root to a node.
    QString lineTo(NodeId node) const;

    std::uint64_t hashOf(const ExactKey& position, Bucket buckets) const;
    Bucket bucketOf(const ExactKey& position, Bucket buckets) const {
        return static_cast<Bucket>(hashOf(position, buckets) % buckets);
    }

    /// The entry that a node's probe found, if that has happened at `moment`.
    EntryId entryHitBy(NodeId node, EventIndex moment = kNever) const;
    /// The nodes that were searched to make an entry, less its own. Zero if that is not known.
    NodeId workBehind(EntryId entry) const;
};

} // namespace hashwood
