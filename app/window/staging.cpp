#include "app/window/staging.h"

#include "core/base/errors.h"
#include "core/base/input_file.h"
#include "core/base/output_file.h"
#include "core/base/text.h"
#include "ui/playback/pace.h"
#include "ui/playback/wording.h"
#include "ui/theme/widgets.h"
#include "ui/workspaces/compare_workspace.h"
#include "ui/workspaces/experiments_workspace.h"
#include "ui/workspaces/play_workspace.h"
#include <QApplication>
#include <QBuffer>
#include <QFile>
#include <QRegularExpression>
#include <filesystem>
#include <fmt/format.h>
#include <fmt/ranges.h>

namespace hashwood {
namespace {

constexpr std::array<std::string_view, 5> kWorkspaceNames{"play", "lab", "compare", "experiments",
                                                          "trace"};
constexpr std::array<std::string_view, 3> kViewNames{"tree", "merged", "icicle"};
constexpr std::array<std::string_view, 7> kEventNames{"end",    "hit",    "false-hit", "eviction",
                                                      "resize", "cutoff", "parting"};

int indexIn(std::span<const std::string_view> names, std::string_view flag, std::string_view text) {
    const auto found = std::ranges::find(names, lowerCase(text));
    if (found == names.end()) {
        throw SettingError(fmt::format("{}: {} is not {}one of {}", flag, inQuotes(text),
                                       flag == "--at" ? "a number or " : "",
                                       fmt::join(names, ", ")));
    }
    return static_cast<int>(found - names.begin());
}

EventIndex momentNamed(const Replay& replay, const std::string& name) {
    if (const std::optional<std::uint64_t> number = parseNumber<std::uint64_t>(name)) {
        if (*number > replay.length()) {
            throw InputError(fmt::format("--at {}: the recording has {} events", name,
                                         withCommas(replay.length())));
        }
        return static_cast<EventIndex>(*number);
    }
    const std::array events{kNever,
                            firstTellingTransposition(replay),
                            replay.marks(ProbeClass::FalseHit).nextFrom(0),
                            replay.marks(Mark::Eviction).nextFrom(0),
                            replay.marks(Mark::Resize).nextFrom(0),
                            replay.marks(Mark::Cutoff).nextFrom(0),
                            kNever};
    const auto index = static_cast<std::size_t>(indexIn(kEventNames, "--at", name));
    if (index > 0 && events[index] == kNever) {
        throw InputError(fmt::format("--at {}: the recording has no such event", name));
    }
    return index == 0 ? replay.length() : events[index] + 1;
}

/// Gives up if the user closes the window.
void waitUntilIdle(MainWindow& window) {
    while (window.isVisible() && (window.files().isBusy() || window.current().isBusy())) {
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
}

} // namespace

void Staging::validate() const {
    indexIn(kWorkspaceNames, "--workspace", workspace.value_or("play"));
    indexIn(kViewNames, "--view", view.value_or("tree"));
    if (at && !parseNumber<std::uint64_t>(*at)) {
        indexIn(kEventNames, "--at", *at);
    }
    if (screenshot && !lowerCase(*screenshot).ends_with(".png")) {
        throw SettingError("--screenshot: the name has to end in .png");
    }
    // Opening a pipe twice would lose its beginning.
    if (file && !std::filesystem::is_fifo(*file)) {
        openInput(*file);
    }
}

void Staging::apply(MainWindow& window) const {
    window.showWorkspace(experiment
                             ? window.experiments()
                             : *window.workspaceNamed(toQt(lowerCase(workspace.value_or("play")))));
    if (experiment) {
        window.experiments().session().setSamples(
            builtInSamples(window.play().session().settings().game), {});
    }
    QString failure;
    const QObject listener;
    QObject::connect(&window.files(), &FileDesk::failed, &listener,
                     [&](const QString& message) { failure = message; });
    if (at || screenshot) {
        window.files().setPicksFirst();
    }
    if (file) {
        window.files().openPath(QFile::decodeName(file->c_str()));
    }
    if (at || screenshot || view || experiment) {
        waitUntilIdle(window);
    }
    if (!failure.isEmpty() && (at || screenshot)) {
        throw InputError(failure.chopped(1).toStdString());
    }
    if (experiment && failure.isEmpty()) {
        window.experiments().session().choose(*experiment);
        window.experiments().session().start();
    }
    for (Segments* const views :
         window.current().findChildren<Segments*>(QRegularExpression("^tree-view"))) {
        if (view) {
            views->choose(indexIn(kViewNames, "--view", *view));
        }
    }
    Playback* const playback = window.current().playback();
    if ((!at && !screenshot) || playback == nullptr) {
        return;
    }
    Comparison& comparison = window.compare().comparison();
    if (const auto moments = comparison.partings().trees.moments;
        at && lowerCase(*at) == "parting" && moments) {
        comparison.goTo(*moments);
        return;
    }
    const bool searches = &window.current() == &window.play() && playback->replay().length() == 0;
    if (searches) {
        window.play().session().searchHere(Playback::Opening::AtTheEnd);
        waitUntilIdle(window);
    }
    // A study and a trace open at a moment of their own.
    if (window.isVisible() && (at || searches || playback->isPlaying())) {
        playback->restore(momentNamed(playback->replay(), at.value_or("end")), {});
    }
}

void Staging::shoot(MainWindow& window) const {
    waitUntilIdle(window);
    if (const ExperimentSession& session = window.experiments().session(); session.isComplete()) {
        fmt::print("{}", findingsText(session.experiment(), session.results()));
    }
    // The views glide to their places.
    QEventLoop loop;
    QTimer::singleShot(700, &loop, &QEventLoop::quit);
    loop.exec();
    QBuffer png;
    window.grab().save(&png, "PNG");
    writeAtomically(*screenshot, [&](std::ostream& stream) { stream << png.data().toStdString(); });
}

} // namespace hashwood
