#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace hashwood {

/// What a line of a trace is. An event's value is its number in the binary form.
enum class LineKind : std::uint8_t {
    Header,
    Enter,
    Leave,
    Probe,
    Store,
    Cutoff,
    Prune,
    Note,
    Entry,
    Resize
};

constexpr bool needsOpenNode(LineKind kind) {
    return kind >= LineKind::Leave && kind <= LineKind::Cutoff;
}

/// The names of all but the header, in the same order.
inline constexpr auto kTraceEvents = std::to_array<std::string_view>(
    {"enter", "leave", "probe", "store", "cutoff", "prune", "note", "entry", "resize"});

} // namespace hashwood
