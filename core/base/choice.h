#pragma once

#include "core/base/names.h"

#include <algorithm>
#include <span>
#include <vector>

namespace hashwood {

/// Makes an enumeration of the lines of a catalogue.
#define HASHWOOD_ENUMERATOR(Name) Name,
#define HASHWOOD_COUNT(Name) 0,

/// One of the things that a user can choose among.
template <class Value> struct Choice {
    Value value;
    /// Fixed: scripts depend on it.
    std::string_view name;
    std::string_view label;
    std::string_view description;
};

/// All that there are, in the order of the menus.
template <class Value> std::span<const Choice<Value>> choices();

template <class Value> const Choice<Value>& choiceOf(Value value) {
    return *std::ranges::find(choices<Value>(), value, &Choice<Value>::value);
}

/// The choices of a catalogue whose entries each have their own file.
template <class Value, class Entry>
std::vector<Choice<Value>> choicesAmong(std::initializer_list<int> lines,
                                        const Entry& (*entryOf)(Value)) {
    std::vector<Choice<Value>> all;
    while (all.size() < lines.size()) {
        const auto value = static_cast<Value>(all.size());
        const Entry& entry = entryOf(value);
        all.push_back({value, entry.name, entry.label, entry.description});
    }
    return all;
}

/// Ignores letter case. Throws SettingError, listing the names that there are.
template <class Value> Value parseChoice(std::string_view text) {
    std::vector<std::string_view> names;
    for (const Choice<Value>& choice : choices<Value>()) {
        names.push_back(choice.name);
    }
    return choices<Value>()[parseName<std::size_t>(names, text)].value;
}

} // namespace hashwood
