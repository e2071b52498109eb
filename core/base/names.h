#pragma once

#include "core/base/errors.h"
#include "core/base/text.h"
#include <algorithm>
#include <span>

namespace hashwood {

// An enumeration that has a list of names, in its own order.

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
