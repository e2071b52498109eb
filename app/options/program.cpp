#include "app/options/program.h"

#include "core/base/errors.h"
#include <CLI/CLI.hpp>
#include <fmt/format.h>
#include <iostream>

namespace hashwood {

std::optional<ExitStatus> parseArguments(CLI::App& app, int argc, const char* const* argv) {
    app.set_version_flag("--version", "Hashwood " HASHWOOD_VERSION);
    try {
        app.parse(argc, argv);
    } catch (const CLI::Success& request) {
        app.exit(request);
        return kDone;
    } catch (const CLI::ParseError& error) {
        fmt::print(stderr, "{}: {}\nRun with --help for the flags.\n", app.get_name(),
                   error.what());
        return kBadUsage;
    }
    return std::nullopt;
}

int runReporting(std::string_view program, const std::function<int()>& run) noexcept {
    const auto report = [&](const char* message) {
        std::cerr << program << ": " << message << '\n';
    };
    try {
        return run();
    } catch (const SettingError& error) {
        report(error.what());
        return kBadUsage;
    } catch (const std::bad_alloc&) {
        report("out of memory");
    } catch (const std::exception& error) {
        report(error.what());
    }
    return kBadInput;
}

} // namespace hashwood
