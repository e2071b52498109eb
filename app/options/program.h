#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>

namespace CLI {
class App;
} // namespace CLI

namespace hashwood {

/// The exit statuses of every program.
enum ExitStatus : std::uint8_t { kDone = 0, kBadInput = 1, kBadUsage = 2 };

/// Parses the arguments. Gives an exit status if the program is done: after --help or an error.
std::optional<ExitStatus> parseArguments(CLI::App& app, int argc, const char* const* argv);

/// Runs a program, turning whatever it throws into a message and an exit status.
int runReporting(std::string_view program, const std::function<int()>& run) noexcept;

} // namespace hashwood
