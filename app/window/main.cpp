#include "app/options/shared_flags.h"
#include "core/table/make_table.h"
#include "ui/present/theme/theme.h"
#include "ui/present/wording/wording.h"
#include "ui/shell/main_window.h"

#include "app/window/qt_flags.h"
#include "app/window/staging.h"
#include "core/base/input_file.h"
#include "core/platform/console.h"
#include "core/platform/memory.h"
#include "core/platform/path_of.h"
#include "core/table/table_text.h"
#include "ui/present/wording/key_wording.h"
#include "ui/session/game_session.h"
#include "ui/shell/files/preferences.h"
#include "ui/shell/view_menu.h"
#include "ui/workspaces/sheets/sheet_folder.h"
#include <CLI/CLI.hpp>
#include <QApplication>
#include <QLibraryInfo>
#include <QOperatingSystemVersion>
#include <QStandardPaths>
#include <QTranslator>
#include <fmt/format.h>
#include <fmt/ranges.h>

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

QSize parseWindowSize(const std::string& text) {
    const std::size_t cross = text.find('x');
    const int width = parseNumber<int>(text.substr(0, cross)).value_or(0);
    const int height = parseNumber<int>(text.substr(cross + 1)).value_or(0);
    if (cross == std::string::npos || width < 960 || width > 7680 || height < 600 ||
        height > 4320) {
        throw SettingError("--window-size: " + inQuotes(text) +
                           " is not from 960x600 to 7680x4320");
    }
    return {width, height};
}

Appearance parseAppearance(const std::string& text) {
    if (lowerCase(text) != "light" && lowerCase(text) != "dark") {
        throw SettingError("--theme: " + inQuotes(text) + " is not one of light, dark");
    }
    return lowerCase(text) == "dark" ? Appearance::Dark : Appearance::Light;
}

/// All that the flags say.
struct Launch {
    Settings settings;
    std::optional<Match> match;
    bool namesGame = false;
    /// A position or any setting, besides the kind of game.
    bool namesMore = false;
    Staging staging;
    std::optional<std::size_t> budget;
    std::optional<QSize> size;
    std::optional<Appearance> appearance;
    std::optional<std::string> classList;
    std::optional<std::string> sheetsFolder;
    Warnings warnings;
};

void addWindowFlags(CLI::App& app, Launch& launch) {
    Staging& staging = launch.staging;
    const auto addParsed = [&app](const char* flag, const char* type, const char* help, auto& value,
                                  auto parse) {
        app.add_option_function<std::string>(
               flag, [&value, parse](const std::string& text) { value = parse(text); }, help)
            ->type_name(type);
    };
    app.add_option("FILE", staging.file,
                   "Games (PGN), positions (FEN, EPD), a study, a lesson, an exercise or a trace; "
                   "for the lab, keys");
    addParsed("--recording-budget", "SIZE",
              "The memory that the recording of a search may take: at first 1GB", launch.budget,
              parseBudget);
    app.add_option("--workspace", staging.workspace,
                   fmt::format("One of {}", fmt::join(Workspaces::kNames, ", ")))
        ->type_name("NAME");
    app.add_option("--lesson", staging.lesson, "Open a built-in lesson, by its number or name")
        ->type_name("LESSON");
    app.add_option("--step", staging.step, "Go to this step of the lesson")->type_name("NUMBER");
    addParsed("--experiment", "NAME",
              "Run one of hashwood-cli's experiments, on FILE's positions if there is one",
              staging.experiment, parseChoice<ExperimentId>);
    app.add_option("--view", staging.view, "moves, tree, merged or icicle")->type_name("NAME");
    app.add_option("--mode", staging.mode, "simple or detailed")->type_name("NAME");
    app.add_option(
           "--at", staging.at,
           "Search the position, and go to an event: its number, start, end, or the first hit, "
           "false-hit, eviction, resize or cutoff; in Compare, parting")
        ->type_name("EVENT");
    app.add_option("--screenshot", staging.screenshot,
                   "Write a picture of the window, without a display, and exit")
        ->type_name("FILE.png");
    CLI::Option* const list =
        app.add_option("--class", launch.classList, "The students, for --sheets")
            ->type_name("FILE");
    app.add_option("--sheets", launch.sheetsFolder,
                   "Write PDF sheets and a key for the exercise FILE, without a display, and exit")
        ->type_name("FOLDER")
        ->needs(list)
        ->needs("FILE");
    list->needs("--sheets");
    addParsed("--window-size", "WxH", "Such as 1920x1080", launch.size, parseWindowSize);
    addParsed("--theme", "NAME", "light or dark", launch.appearance, parseAppearance);
}

void readSettings(const SettingFlags& options, Launch& launch) {
    if (readsPositions(options)) {
        throw SettingError("--position -: only hashwood-cli reads positions from standard input");
    }
    const GameInfo& game = gameInfo(
        options.game((launch.staging.file && !launch.staging.workspace) || launch.staging.experiment
                         ? GameId::Chess
                         : GameId::TicTacToe));
    Settings& settings = launch.settings =
        options.withTable(options.withSearch(game.learn), launch.warnings);
    options.warnOfIdleSwitches(settings, launch.warnings);
    if (std::exchange(settings.search.threads, 1) > 1) {
        launch.warnings.emplace_back(
            "the window records every search, and a recorded search has one thread");
    }
    validate(settings.table, Watching::Yes);
    launch.namesGame = options.given("game").has_value();
    launch.namesMore = options.count() > (launch.namesGame ? 1U : 0U);
    launch.match = options.match(game.rules, launch.warnings);
}

/// Qt's own, and ours from wherever the desktop keeps programs' data.
void installTranslations() {
    const auto install = [](const QString& name, const QStringList& folders) {
        auto* const translator = new QTranslator(QCoreApplication::instance());
        return std::ranges::any_of(folders,
                                   [&](const QString& folder) {
                                       return translator->load(QLocale(), name, "_", folder);
                                   }) &&
               QCoreApplication::installTranslator(translator);
    };
    // Without ours, Qt's would leave a few buttons in another language than the rest.
    if (install("hashwood", QStandardPaths::locateAll(QStandardPaths::GenericDataLocation,
                                                      "hashwood/translations",
                                                      QStandardPaths::LocateDirectory))) {
        install("qtbase", {QLibraryInfo::path(QLibraryInfo::TranslationsPath)});
    }
}

/// It neither reads nor leaves anything of the user's, so that a picture follows from the flags
/// alone.
int takeScreenshot(const Launch& launch) {
    setAppearance(launch.appearance.value_or(Appearance::Light));
    GameSession session(launch.settings, *launch.match,
                        launch.budget.value_or(kDefaultRecordingBudget));
    MainWindow window(session);
    window.resize(launch.size.value_or(QSize(1440, 900)));
    window.setAttribute(Qt::WA_DontShowOnScreen, QGuiApplication::platformName() != "offscreen");
    window.show();
    for (const std::string& warning : launch.warnings) {
        fmt::print(stderr, "hashwood: warning: {}\n", warning);
    }
    launch.staging.apply(window);
    launch.staging.shoot(window);
    return kDone;
}

/// What the flags ask for goes in front of the game that the user left off with. True if that has
/// been set aside for it.
bool takeUpFlags(GameSession& session, const Launch& launch) {
    if (!launch.namesMore && !launch.staging.at) {
        if (launch.namesGame || launch.staging.file || launch.staging.experiment) {
            session.switchGame(launch.settings.game);
        }
        return false;
    }
    const Seat asked{launch.settings, *launch.match, userToMoveIn(*launch.match)};
    const bool replaces = std::ranges::any_of(session.seats(), [&](const Seat& seat) {
        return seat.settings.game == asked.settings.game && seat.hasContent() && seat != asked;
    });
    session.restore({asked});
    return replaces;
}

int showWindow(const Launch& launch) {
    Preferences preferences(
        QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) +
        "/hashwood/preferences.ini");
    GameSession session(
        launch.settings, Match(launch.match->rules()),
        launch.budget.value_or(preferences.recordingBudget().value_or(kDefaultRecordingBudget)));
    MainWindow window(session);
    window.keep(preferences);
    if (launch.appearance) {
        window.viewMenu().showTheme(launch.appearance);
    }
    window.keepWorkIn(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) +
                      "/hashwood/recovery");
    const bool replaces = takeUpFlags(session, launch);
    if (launch.size) {
        window.resize(*launch.size);
    }
    window.show();
    if (launch.namesGame || launch.namesMore || launch.staging != Staging()) {
        launch.staging.apply(window);
    }
    Warnings remarks = launch.warnings;
    if (replaces) {
        remarks.push_back(QObject::tr("%1 brings back the game that you left off with")
                              .arg(keyText(kBringBackKey))
                              .toStdString());
    }
    if (!remarks.empty()) {
        session.tell(sentencesOf(remarks));
    }
    leaveTerminal();
    return window.isVisible() ? QApplication::exec() : kDone;
}

void doWithoutDisplay() {
    if (QOperatingSystemVersion::currentType() == QOperatingSystemVersion::Windows) {
        // It always has a display, and Qt's offscreen platform would find none of its fonts.
        qputenv("QT_QPA_PLATFORM", "windows");
        qputenv("QT_ENABLE_HIGHDPI_SCALING", "0");
        return;
    }
    qputenv("QT_QPA_PLATFORM", "offscreen");
    // That platform remarks on every thing that it does not do.
    qInstallMessageHandler(
        [](QtMsgType type, const QMessageLogContext& /*context*/, const QString& message) {
            if (type == QtCriticalMsg || type == QtFatalMsg) {
                fmt::print(stderr, "hashwood: {}\n", message.toStdString());
            }
        });
}

int runWindow(int argc, char** argv) {
    // The flags are read before Qt starts, so that --help and errors need no display.
    CLI::App app("Play against a game-tree search, and watch its tree and hash table.", "hashwood");
    SettingFlags options{"--"};
    addSharedFlags(app, FlagSet::Search, options);
    Launch launch;
    addWindowFlags(app, launch);
    app.footer("Qt's own flags, such as -platform and -session, are passed on to it.");
    auto [ours, qts] = splitArguments({argv, static_cast<std::size_t>(argc)});
    if (const std::optional<ExitStatus> status =
            parseArguments(app, static_cast<int>(ours.size()), pointersTo(ours).data())) {
        return *status;
    }
    launch.staging.validate();
    readSettings(options, launch);

    if (launch.staging.screenshot || launch.sheetsFolder) {
        doWithoutDisplay();
    }
    if (launch.staging.file) {
        // A Mac sends it again as a file to open, which Qt drops if it finds it among these.
        qts.push_back(*launch.staging.file);
    }
    int qtCount = static_cast<int>(qts.size());
    std::vector<char*> qtArguments = pointersTo(qts);
    const QApplication application(qtCount, qtArguments.data());
    QApplication::setApplicationName("Hashwood");
    QApplication::setDesktopFileName("hashwood");
    installTheme();
    installTranslations();
    if (launch.sheetsFolder) {
        writeSheets({readWhole(*launch.staging.file, 1), readWhole(*launch.classList, 1)},
                    pathOf(*launch.sheetsFolder));
        return kDone;
    }
    return launch.staging.screenshot ? takeScreenshot(launch) : showWindow(launch);
}

} // namespace
} // namespace hashwood

int main(int argc, char** argv) {
    return hashwood::runReporting("hashwood", [&] { return hashwood::runWindow(argc, argv); });
}
