#pragma once

#include "core/game/game.h"
#include <nlohmann/json.hpp>
#include <optional>
#include <string>

namespace hashwood {

enum class Format : std::uint8_t { Text, Json };

using Json = nlohmann::ordered_json;

/// Writes a line to standard output, and flushes it: a program at the end of a pipe waits for each.
void send(const std::string& text);
void sendJson(const Json& json);
/// Writes a line to standard error, after the program's name.
void complain(std::string_view message);
void warnOf(const Warnings& warnings);

template <class Value> Json optionalJson(const std::optional<Value>& value) {
    return value ? Json(*value) : Json();
}

/// A user's text with its control characters as blanks, so that it cannot work a terminal.
std::string printable(std::string_view text);

} // namespace hashwood
