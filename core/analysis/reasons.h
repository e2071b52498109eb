#pragma once

#include "core/model/recording.h"

// Why a search did what it did, in the engine's own words, whether it is ours or another. The texts
// last as long as the recording, and are empty where it gives no reason.

namespace hashwood {

std::string_view reasonToSearch(const Recording& recording, NodeId node);
std::string_view reasonToReturn(const Recording& recording, NodeId node);

/// Moves that a node has left out, although nothing had cut them off.
struct Skipped {
    /// None if the engine has only counted them.
    Move move = Move::None;
    std::uint32_t count = 1;
    std::string_view reason;
    /// In the trace file, or 0.
    std::uint32_t line = 0;
};

std::vector<Skipped> skippedIn(const Recording& recording, NodeId node, EventIndex moment = kNever);

/// Why a node has skipped the move of this name.
std::string_view reasonToSkip(const Recording& recording, NodeId node, std::string_view move);

/// The line of a trace file that enters a node, or 0.
std::uint32_t fileLineOf(const Recording& recording, NodeId node);

/// Whether a node searches its parent's position again, as a call of quiescence does.
bool staysPut(const Recording& recording, NodeId node);

/// Those of a line's moves that can be made on a board: in a trace, the legal ones before the first
/// that is not.
std::vector<Move> playableOf(const Recording& recording, std::span<const Move> line);

/// A score with its bound.
struct BoundedScore {
    Score score = kDraw;
    Bound bound = Bound::Exact;
};

/// The same, for the side to move at its root.
std::optional<BoundedScore> valueForRoot(const Replay& replay, NodeId node);

} // namespace hashwood
