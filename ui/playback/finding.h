#pragma once

#include "ui/playback/search_run.h"

namespace hashwood {

/// The nodes from `first` up to but not including `end` that are filed under `key`, in order.
std::vector<NodeId> nodesWith(const SearchRun& run, const ExactKey& key, NodeId first, NodeId end);

/// What a user looks for.
struct Query {
    /// As they are filed. A FEN that leaves fields out stands for several.
    std::vector<ExactKey> keys = {};
    /// The moves from the root, if that is how it was given.
    std::optional<std::vector<Move>> path = std::nullopt;
};

/// Reads a position, or moves from the root or from the start of the game. Throws InputError.
Query parseQuery(const SearchRun& run, QString text);

} // namespace hashwood
