#include "app/options/shared_options.h"
#include "core/table/make_table.h"
#include "ui/playback/wording.h"
#include "ui/theme/theme.h"
#include "ui/workspaces/main_window.h"

#include "core/base/memory.h"
#include "core/table/table_text.h"
#include <CLI/CLI.hpp>
#include <QApplication>
#include <fmt/format.h>

namespace hashwood {
namespace {

std::size_t parseBudget(std::string_view text) {
    try {
        const double bytes = parseBytes(text);
        const std::size_t most = std::max(availableMemory(), kDefaultRecordingBudget);
        if (bytes < kMegabyte || bytes > static_cast<double>(most)) {
            throw SettingError(fmt::format("{} is not from 1 to {} MB", inQuotes(text),
                                           withCommas(most / kMegabyte)));
        }
        return static_cast<std::size_t>(bytes);
    } catch (const SettingError& error) {
        throw SettingError(fmt::format("--recording-budget: {}", error.what()));
    }
}

int runWindow(int argc, char** argv) {
    // The flags are read before Qt starts, so that --help and errors need no display.
    CLI::App app("Play against a game-tree search, and watch its tree and hash table.", "hashwood");
    SharedOptions options;
    options.addTo(app, OptionSet::Search);
    std::string budgetText = "1GB";
    app.add_option("--recording-budget", budgetText,
                   "The memory that the recording of a search may take")
        ->type_name("SIZE")
        ->capture_default_str();
    if (const std::optional<ExitStatus> status = parseArguments(app, argc, argv)) {
        return *status;
    }
    if (options.readsPositions()) {
        throw SettingError("--position -: only hashwood-cli reads positions from standard input");
    }
    Warnings warnings;
    const GameInfo& game = gameInfo(options.game(GameId::TicTacToe));
    Settings settings = options.withSearch(game.learn);
    settings.table = options.table(settings.table, settings.game, warnings);
    settings.keepTable = options.keepsTable();
    options.warnOfIdleSwitches(settings, warnings);
    if (std::exchange(settings.search.threads, 1) > 1) {
        warnings.emplace_back(
            "the window records every search, and a recorded search has one thread");
    }
    validate(settings.table, Watching::Yes);
    const std::size_t budget = parseBudget(budgetText);
    const Match match = options.match(game.rules, warnings);

    int nameOnly = 1;
    const QApplication application(nameOnly, argv);
    QApplication::setApplicationName("Hashwood");
    installTheme();
    GameSession session(settings, match, budget);
    MainWindow window(session);
    window.show();
    if (!warnings.empty()) {
        session.tell(sentencesOf(warnings));
    }
    return QApplication::exec();
}

} // namespace
} // namespace hashwood

int main(int argc, char** argv) {
    return hashwood::runReporting("hashwood", [&] { return hashwood::runWindow(argc, argv); });
}
