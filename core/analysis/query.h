#pragma once

#include "core/model/recording.h"

namespace hashwood {

/// A position that a user looks for.
struct Query {
    /// As they are filed. A FEN that leaves fields out stands for several.
    std::vector<ExactKey> keys = {};
    /// The moves from the root, if that is how it was given.
    std::optional<std::vector<Move>> path = std::nullopt;
};

/// Reads a position, or moves from the root or from the start of the game. Throws InputError.
Query parseQuery(const Recording& recording, std::string_view text);

} // namespace hashwood
