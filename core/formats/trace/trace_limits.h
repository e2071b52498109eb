#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

// The refusals that reading a trace whole and indexing it share. They throw InputError.

namespace hashwood {

/// Follows a limit of what is read whole.
inline constexpr std::string_view kTraceLimitAdvice =
    " for a trace that is piped or compressed; save it as a plain file, which may be longer";

void requireSearch(bool hasOne);
/// After so many searches, and inside so many open nodes.
void requireRoomForSearch(std::size_t searches);
void requireRoomForNode(std::size_t openNodes);
/// For a trace that is read whole.
void requireWholeWithin(std::uint64_t bytes, std::uint64_t nodes = 0);

} // namespace hashwood
