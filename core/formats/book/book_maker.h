#pragma once

#include "core/base/pacer.h"
#include "core/formats/book/book.h"
#include <istream>

namespace hashwood {

inline constexpr std::size_t kUsualBookPlies = 24;
inline constexpr std::size_t kMostMadeEntries = 10'000'000;

struct MadeBook {
    Book book;
    std::uint64_t games = 0;
    std::uint64_t positions = 0;
    /// The games that could not be read, and why the first of them could not.
    std::uint64_t skipped = 0;
    std::string firstError = {};
};

/// Of the first `plies` moves of each game of a PGN file, with their variations. A move gets 2 for
/// each game that its side won, 0 for one that it lost, and 1 for any other and for a variation.
/// Throws InputError if that leaves no move, or too many.
MadeBook makeBook(std::istream& games, std::size_t plies, const Pacer& pacer = {});

/// Throws SettingError if the two paths lead to one file.
void requireBookApart(const std::string& games, const std::string& book);

} // namespace hashwood
