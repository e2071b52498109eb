#pragma once

#include "core/game/match.h"
#include <string>
#include <vector>

namespace hashwood {

struct PgnTag {
    std::string name;
    std::string value;

    bool operator==(const PgnTag&) const = default;
};

using PgnTags = std::vector<PgnTag>;

/// Empty if there is no such tag. The name's letter case does not count.
std::string_view valueOf(const PgnTags& tags, std::string_view name);

/// One chess game or position of a file: its tags and its main line.
struct GameRecord {
    /// Its place in the file, and its first line. Both count from 1.
    std::uint64_t number = 0;
    std::uint64_t line = 0;
    PgnTags tags = {};
    /// FENs. The start is empty if it is the usual one.
    std::string start = {};
    std::string end = {};
    std::vector<Move> moves = {};
    /// 1-0, 0-1, 1/2-1/2 or *.
    std::string_view result = "*";
    /// Why it cannot be loaded, with the line. Empty if it can.
    std::string error = {};
    Warnings warnings = {};

    /// It must have no error.
    Match match() const;
};

} // namespace hashwood
