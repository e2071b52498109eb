#pragma once

#include "core/catalogue.h"
#include "core/search/engine.h"
#include "ui/playback/playback.h"

#include <QString>

namespace hashwood {

/// One recorded search, with all that is needed to turn its labels back into boards and moves.
struct SearchRun final : Run {
    enum class Purpose : std::uint8_t {
        None, ///< Nothing has been searched: the run only shows an empty table.
        Move, ///< The engine chooses its move.
        Hint,
        Study,    ///< An earlier search, run again.
        Analysis, ///< Of a position as it stands.
    };

    SearchRun(Match searched, const Settings& chosen, Purpose reason = Purpose::None)
        : match(std::move(searched)), settings(chosen), purpose(reason) {}

    Match match;
    Settings settings;
    Purpose purpose;
    /// Set when the search has ended and all of its trace has arrived.
    std::optional<SearchResult> result = std::nullopt;
    /// The same search under the settings before these, for comparison.
    std::optional<SearchResult> before = std::nullopt;
    /// Its search has ended, and is being run again to record another part of it.
    bool isRecordingAgain = false;
    /// The pulses of the first recording, which go on to the search's end.
    std::vector<Pulse> outline = {};

    const GameInfo& game() const { return gameInfo(settings.game); }
    bool isGrowing() const override {
        return (purpose != Purpose::None && !result) || isRecordingAgain;
    }

    /// Whether a limit or the user ended it in the middle of a pass.
    bool wasStopped() const { return result && result->stopped; }

    /// Whether some of the search lies outside the recording.
    bool isPartial() const { return replay.isCutShort() || replay.prelude().nodes > 0; }

    /// Which nodes the recording holds, as a clause.
    QString extent() const;

    ExactKey positionOf(NodeId node) const;
    /// The position that stands for this one in the table.
    ExactKey filed(const ExactKey& position) const;
    void paintNode(QPainter& painter, const QRectF& box, NodeId node) const;
    /// The move that leads to a node. Empty for a root.
    QString moveTo(NodeId node) const;
    /// All the moves from the root to a node.
    QString lineTo(NodeId node) const;

    double automaticRate(EventIndex moment) const override;
    const TableSettings& tableSettings() const override { return settings.table; }
    bool hasPawnTable() const override { return isAtWork(Technique::PawnTable, settings); }
    ExactKey keyAt(EventIndex event) const override;
    std::uint64_t hashOf(const ExactKey& key, Bucket buckets) const override;
    KeySizes keySizes() const override;
    void paintKey(QPainter& painter, const QRectF& box, const ExactKey& key) const override;

    /// The entry that a node's probe found, if that has happened at `moment`.
    EntryId entryHitBy(NodeId node, EventIndex moment = kNever) const;
    /// The nodes that were searched to make an entry, less its own.
    std::uint64_t workBehind(EntryId entry) const;
    /// The entry whose store pushed this one out, or None.
    EntryId evictorOf(EntryId entry) const;
};

/// For the views that only Play has.
inline const SearchRun& searchOf(const Playback& playback) {
    return dynamic_cast<const SearchRun&>(playback.run());
}

} // namespace hashwood
