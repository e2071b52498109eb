#pragma once

#include "core/game/match.h"

namespace hashwood {

/// A test position, with the moves that solve it.
struct EpdRecord {
    Match match;
    std::string id = {};
    std::vector<Move> bestMoves = {};
    std::vector<Move> avoidedMoves = {};

    bool isTest() const { return !bestMoves.empty() || !avoidedMoves.empty(); }
    bool isSolvedBy(Move move) const;
};

/// Reads one line: a FEN, with or without its counters, and then any operations. Of those it keeps
/// `id`, `bm`, `am`, `hmvc` and `fmvn`. Throws InputError.
EpdRecord parseEpd(const Rules& chess, std::string_view line, Warnings& warnings);

/// A blank line or a comment.
bool isEpdFiller(std::string_view line);

} // namespace hashwood
