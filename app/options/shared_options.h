#pragma once

#include "core/catalogue.h"
#include "core/game/match.h"

#include <fmt/format.h>
#include <functional>
#include <map>
#include <optional>
#include <string>

namespace CLI {
class App;
class Option;
} // namespace CLI

namespace hashwood {

/// The exit statuses of every program.
enum ExitStatus : std::uint8_t { kDone = 0, kBadInput = 1, kBadUsage = 2 };

/// Which of the flags a command takes.
enum class OptionSet : std::uint8_t { Search, Suite, Perft, Count, Words, Experiment, None };

/// The flags that the window and the command line have in common.
class SharedOptions {
public:
    /// Adds the flags to `app`, which writes into this object as it parses.
    void addTo(CLI::App& app, OptionSet set);

    /// The game that was named, or `otherwise`. Throws SettingError.
    GameId game(GameId otherwise) const;
    /// `table`, changed as the flags say. Throws SettingError, naming the flag.
    TableSettings table(TableSettings table, KeySource keys, Warnings& warnings) const;
    bool keepsTable() const { return given("--keep-table").has_value(); }
    /// The same for the algorithm and its limits.
    Settings withSearch(Settings defaults) const;
    void warnOfIdleSwitches(const Settings& settings, Warnings& warnings) const;

    /// Whether positions come from standard input.
    bool readsPositions() const { return given("--position") == "-"; }
    /// The position and moves that the flags give. Throws InputError.
    Match match(const Rules& rules, Warnings& warnings) const;
    /// The same moves from another position.
    Match matchFrom(const Rules& rules, std::string_view position, Warnings& warnings) const;

    /// A whole number within a range, if the flag was given. Throws SettingError.
    std::optional<std::uint64_t> number(const std::string& flag, std::uint64_t least,
                                        std::uint64_t most) const;
    std::optional<std::string> given(const std::string& flag) const;

private:
    /// Calls `use` with the flag's text if it was given, and names the flag in its errors.
    template <class Use> void with(const std::string& flag, Use use) const;
    CLI::Option* addValue(CLI::App& app, const std::string& flag, const std::string& type,
                          const std::string& help);
    void addSwitch(CLI::App& app, const std::string& flag, const std::string& help);
    void addTableFlags(CLI::App& app, bool hasCache);
    void readTable(TableSettings& table, KeySource keys) const;

    std::map<std::string, std::string> values_;
};

/// For --help.
template <class Value> std::string describeChoices(std::string_view heading) {
    std::string text(heading);
    for (const Choice<Value>& choice : choices<Value>()) {
        text += fmt::format("\n  {:<{}} {}", choice.name,
                            std::is_same_v<Value, Technique> ? 18 : 10, choice.description);
    }
    return text;
}

/// Parses the arguments. Gives an exit status if the program is done: after --help or an error.
std::optional<ExitStatus> parseArguments(CLI::App& app, int argc, const char* const* argv);

/// Runs a program, turning whatever it throws into a message and an exit status.
int runReporting(std::string_view program, const std::function<int()>& run) noexcept;

} // namespace hashwood
