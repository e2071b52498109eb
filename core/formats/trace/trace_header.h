#pragma once

#include "core/catalogue/settings.h"
#include "core/formats/trace/trace_line.h"

namespace hashwood {

/// No table of a trace has more.
inline constexpr Bucket kMostTraceBuckets = 1U << 27U;
inline constexpr std::uint32_t kMostTraceSlots = 64;

/// The first line of a trace file.
struct TraceHeader {
    /// Whose side the scores are from.
    enum class Viewpoint : std::uint8_t { Mover, First, Root };

    Viewpoint viewpoint = Viewpoint::Mover;
    std::string engine;
    std::string gameName;
    /// If it is one that we know.
    std::optional<GameId> game;
    std::optional<std::string> position;
    /// A win n plies from the root scores this less n.
    std::optional<double> mate;
    double unit = 1;
    std::optional<Bucket> buckets;
    std::optional<std::uint32_t> slotsPerBucket;
    bool isWarm = false;
    bool usesSymmetry = false;
    /// The author's own words about the search.
    std::string note;
    /// The bits of a key that an entry keeps.
    std::optional<int> keyBits;
    /// The number of the first cell or column.
    std::optional<int> movesFrom;
    /// The table treats any lesser depth as this one.
    std::optional<int> leastDepth;
    bool allowsPseudoLegal = false;
    bool hasDepthInKey = false;
    /// An entry keeps a lower and an upper bound.
    bool hasTwoBounds = false;
    /// A filter has left nodes out.
    bool isPartial = false;

    /// Throws InputError.
    static TraceHeader of(const TraceLine& line);
    bool isWin(double score) const;
    /// A depth as the table sees it.
    int tableDepth(int depth) const { return std::max(depth, leastDepth.value_or(depth)); }
};

/// Whether a traced move is a null move. In Go, a pass is a move like any other.
bool isNullMoveOf(std::optional<GameId> game, TraceLine::Text move);

/// A field's value, if it is given and within a range. Throws InputError if it is outside.
std::optional<std::uint32_t> within(TraceLine::Whole value, std::string_view field,
                                    std::uint32_t least, std::uint32_t most);

} // namespace hashwood
