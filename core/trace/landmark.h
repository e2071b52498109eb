#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace hashwood {

/// An event that has a name, in lessons and for --at.
enum class Landmark : std::uint8_t { Start, End, Hit, FalseHit, Eviction, Resize, Cutoff };
inline constexpr auto kLandmarkNames = std::to_array<std::string_view>(
    {"start", "end", "hit", "false-hit", "eviction", "resize", "cutoff"});

} // namespace hashwood
