#include "app/options/shared_options.h"
#include "core/table/make_table.h"
#include "ui/playback/wording.h"
#include "ui/theme/theme.h"
#include "ui/workspaces/main_window.h"

#include <CLI/CLI.hpp>
#include <QApplication>

namespace hashwood {
namespace {

int runWindow(int argc, char** argv) {
    // The flags are read before Qt starts, so that --help and errors need no display.
    CLI::App app("Play against a game-tree search, and watch its tree and hash table.", "hashwood");
    SharedOptions options;
    options.addTo(app, OptionSet::Search);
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
    validate(settings.table, Watching::Yes);
    const Match match = options.match(game.rules, warnings);

    int nameOnly = 1;
    const QApplication application(nameOnly, argv);
    QApplication::setApplicationName("Hashwood");
    installTheme();
    GameSession session(settings, match);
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
