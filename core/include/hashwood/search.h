#pragma once

#include "hashwood/table.h"
#include <chrono>
#include <vector>

namespace hashwood {

/// Names and defaults are those of `hashwood-cli search`. What is left empty keeps its default.
/// Later releases add members at the end only.
struct SearchRequest {
    /// "chess", "tictactoe" or "connect4".
    std::string game = {};
    std::string position = {};
    /// From there, separated by spaces.
    std::string moves = {};
    /// "minimax", "alphabeta", "pvs", "mtdf" or "engine".
    std::string algorithm = {};
    /// With none of these limits chess thinks for a second, and the other games are solved.
    std::optional<int> depth = std::nullopt;
    std::optional<std::uint64_t> nodes = std::nullopt;
    std::optional<std::chrono::milliseconds> movetime = std::nullopt;
    TableSpec table = {};
};

struct SearchReport {
    /// Empty when the game is over.
    std::string bestMove;
    /// For the side to move.
    int score = 0;
    /// Plies to a forced end: positive for a win, negative for a loss, 0 if already lost.
    std::optional<int> winIn;
    std::vector<std::string> pv;
    int depth = 0;
    std::uint64_t nodes = 0;
    double seconds = 0;
    TableStats table;
    /// Such as of a castling right that the board contradicts.
    std::vector<std::string> warnings;
};

/// Searches with a table of its own, so that several threads may call it at once. Throws Error.
SearchReport runSearch(const SearchRequest& request);

} // namespace hashwood
