#pragma once

#include "core/model/cursor.h"

namespace hashwood {

/// How a table's entries lie, beside how a hash that scatters at random would lay them.
struct Spread {
    enum class Verdict : std::uint8_t {
        TooFew,  ///< There is nothing to judge yet.
        Good,    ///< As even as chance.
        Crowded, ///< As even as chance, but the table is too small for its entries.
        Bunched, ///< Less even than chance can explain.
    };

    Verdict verdict = Verdict::TooFew;
    /// The mean cost of finding a stored key.
    double steps = 1;
    double idealSteps = 1;
    Bucket empty = 0;
    Bucket idealEmpty = 0;
    /// Entries that were pushed out or turned away, because their bucket was full.
    std::uint64_t lost = 0;
};

/// Of the main table.
Spread spreadOf(const Cursor& cursor);

/// There must be entries.
Spread spreadOfChains(const TableSize& size, const LengthCounts& lengths);

/// How many buckets a hash that scatters at random would leave empty.
Bucket idealEmptyOf(const TableSize& size);

/// The first bucket with the longest chain, or of a probing table the first taken slot. It takes
/// time in proportion to the buckets.
Bucket longestBucketOf(const TableState& table);

} // namespace hashwood
