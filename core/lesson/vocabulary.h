#pragma once

#include "core/base/errors.h"
#include "core/base/text.h"
#include <algorithm>
#include <array>
#include <span>

namespace hashwood {

// The words of a lesson file. They are fixed, since teachers' files hold them. Each list is in the
// order of its enumeration.

/// An event that has a name.
enum class Landmark : std::uint8_t { Start, End, Hit, FalseHit, Eviction, Resize, Cutoff };
inline constexpr auto kLandmarkNames = std::to_array<std::string_view>(
    {"start", "end", "hit", "false-hit", "eviction", "resize", "cutoff"});

/// Code is the tree with its pseudocode.
enum class TreeLook : std::uint8_t { Tree, Merged, Icicle, Code };
inline constexpr auto kTreeLookNames =
    std::to_array<std::string_view>({"tree", "merged", "icicle", "code"});

/// What Practice asks about.
enum class Topic : std::uint8_t { WhichBucket, HitOrMiss, WillResize, AlphaAndBeta, NextCut };
inline constexpr auto kTopicNames =
    std::to_array<std::string_view>({"bucket", "hit", "resize", "window", "cut"});

enum class Selectable : std::uint8_t { Node, Entry, WholeBucket };
inline constexpr auto kSelectableNames =
    std::to_array<std::string_view>({"node", "entry", "bucket"});

/// A number or name that a lesson's text takes from the run.
enum class RunFigure : std::uint8_t {
    // Of the whole run.
    Nodes,
    Leaves,
    Cutoffs,
    Plies,
    BestMove,
    Value,
    BestLine,
    Entries,
    Buckets,
    UsedBuckets,
    Load,
    LongestChain,
    Probes,
    Hits,
    Transpositions,
    FalseHits,
    Evictions,
    Resizes,
    HitCost,
    MeanCost,
    DearestCost,
    // Of the event at the cursor, or of the selected node.
    Path,
    OtherPath,
    Visits,
    Saved,
    Key,
    Hash,
    HomeBucket,
    Steps,
};
inline constexpr auto kRunFigureNames = std::to_array<std::string_view>(
    {"nodes",    "leaves",    "cutoffs",        "depth",        "move",       "score",
     "line",     "entries",   "buckets",        "used-buckets", "load",       "longest-chain",
     "probes",   "hits",      "transpositions", "false-hits",   "evictions",  "resizes",
     "hit-cost", "mean-cost", "dearest-cost",   "path",         "other-path", "visits",
     "saved",    "key",       "hash",           "bucket",       "steps"});
static_assert(kRunFigureNames.size() == static_cast<std::size_t>(RunFigure::Steps) + 1);

/// In any letter case.
template <class Value>
std::optional<Value> findName(std::span<const std::string_view> names, std::string_view text) {
    const auto found = std::ranges::find(names, lowerCase(trimmed(text)));
    return found == names.end() ? std::nullopt
                                : std::optional(static_cast<Value>(found - names.begin()));
}

/// Throws SettingError, listing the names that there are.
template <class Value>
Value parseName(std::span<const std::string_view> names, std::string_view text) {
    if (const std::optional<Value> value = findName<Value>(names, text)) {
        return *value;
    }
    std::string all;
    for (const std::string_view name : names) {
        all.append(all.empty() ? "" : ", ").append(name);
    }
    throw SettingError(inQuotes(text) + " is not one of " + all);
}

} // namespace hashwood
