#pragma once

#include "core/base/score.h"

#include <chrono>
#include <cstdint>
#include <optional>

namespace hashwood {

enum class Algorithm : std::uint8_t { Minimax, AlphaBeta, Engine };

/// The search ends at whichever comes first. With none, it ends when the game is solved.
struct Limits {
    std::optional<Depth> depth = std::nullopt;
    std::optional<std::uint64_t> nodes = std::nullopt;
    std::optional<std::chrono::milliseconds> time = std::nullopt;

    bool operator==(const Limits&) const = default;
};

struct SearchSettings {
    Algorithm algorithm = Algorithm::AlphaBeta;
    /// Without a value, it is on wherever a search needs it to have an answer when it is stopped.
    std::optional<bool> deepening = std::nullopt;
    Limits limits = {};
    /// Only nodes at most this far from the root are stored.
    std::optional<int> storePlies = std::nullopt;
    /// Mirrored and rotated boards share an entry.
    bool symmetry = false;

    bool deepens() const {
        return deepening.value_or(algorithm == Algorithm::Engine || limits.nodes || limits.time);
    }

    bool operator==(const SearchSettings&) const = default;
};

} // namespace hashwood
