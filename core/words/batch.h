#pragma once

#include "core/table/table.h"
#include "core/words/key_list.h"
#include <array>
#include <memory>

namespace hashwood {

enum class Verb : std::uint8_t { Insert, Find, Remove };

/// Fixed: lessons and scripts hold them.
inline constexpr auto kVerbNames = std::to_array<std::string_view>({"insert", "find", "remove"});

/// The same thing done to several keys.
struct Batch {
    Verb verb = Verb::Insert;
    KeyList keys = {};
    /// One for each key, or none.
    KeyList values = {};

    std::string_view valueOf(std::size_t index) const {
        return values.empty() ? "" : values[index];
    }
};

/// With each integer among its keys in its one spelling.
Batch asIntegers(const Batch& batch);

/// The keys that are in a table after these batches, with their values, in the order of insertion.
/// After an interrupt there are none.
Batch survivorsOf(const std::vector<std::shared_ptr<const Batch>>& batches,
                  const Interrupt& interrupt);

} // namespace hashwood
