#include "tests/bench/measuring.h"
#include "tests/support/play_window.h"

#include <cstdio>

// Drives the real window at 1920×1080 over long recordings of the reply to 1. e4. A frame is one
// change, with every view's answer to it and the painting of all that has changed.

namespace hashwood::test {
namespace {

constexpr int kFrames = 240;
/// Enough for a little over 200,000 entries.
constexpr std::uint64_t kNodesForChains = 500'000;
constexpr TableSettings kLargeCache{.kind = TableKind::Cache, .buckets = 1 << 20};

Settings searchOfSize(const TableSettings& table, std::uint64_t nodes) {
    Settings settings = endlessChess();
    settings.table = table;
    settings.search.limits.nodes = nodes;
    return settings;
}

/// The 95th percentile, in milliseconds.
double timeFrames(const std::function<void(int)>& change) {
    std::vector<double> times;
    for (int frame = 0; frame < kFrames; ++frame) {
        QElapsedTimer timer;
        timer.start();
        change(frame);
        // Laying out a panel may ask for a further painting.
        QApplication::sendPostedEvents();
        QApplication::sendPostedEvents();
        times.push_back(millisecondsOn(timer));
    }
    return percentile(times, 0.95);
}

void turnWheel(QWidget& widget, int steps) {
    const QPointF place(widget.width() * 0.6, widget.height() * 0.3);
    QWheelEvent event(place, widget.mapToGlobal(place), {}, {0, 120 * steps}, Qt::NoButton, {},
                      Qt::NoScrollPhase, false);
    QApplication::sendEvent(&widget, &event);
}

class Scene {
public:
    explicit Scene(const Settings& settings) : play_(settings) {
        play_.user.showWindow({1920, 1080});
        play_.user.press("live");
        QApplication::processEvents();
        const double before = residentMegabytes();
        const StallMeter stalls;
        play_.drag("e2", "e4");
        runUntil([&] { return play_.moveNames().size() == 2; });
        figures.emplace_back("Longest stall during the search (ms)", stalls.longest());
        const double table = static_cast<double>(play_.playback.table().size().slotCount()) *
                             (settings.table.kind == TableKind::Cache ? 16 : 0);
        figures.emplace_back("Memory (bytes a node)",
                             ((residentMegabytes() - before) * kMegabyte - table) /
                                 play_.playback.replay().nodeCount());
        figures.emplace_back("Entries at the end",
                             static_cast<double>(play_.playback.tally().entries));

        for (const char* const view : {"Tree", "Merged", "Icicle"}) {
            play_.user.pressLabelled(view);
            measurePlaying(std::string(view) + ", Auto");
            measureCamera(view);
        }
        play_.user.pressLabelled("Tree");
        for (const char* const zoom : {"Entries", "Cells", "Map"}) {
            play_.user.pressLabelled(zoom);
            measurePlaying(std::string("Tree, ") + zoom);
        }
    }

    std::vector<std::pair<std::string, double>> figures;

private:
    void measurePlaying(const std::string& views) {
        Playback& playback = play_.playback;
        const EventIndex length = playback.replay().length();
        playback.setSpeed(1e6);
        playback.seek(0);
        playback.play();
        figures.emplace_back("Play all at speed: " + views, timeFrames([&](int frame) {
                                 playback.playFrom(length / kFrames *
                                                   static_cast<EventIndex>(frame));
                             }));
        playback.seek(length - length / 4);
        figures.emplace_back("Play event by event: " + views,
                             timeFrames([&](int /*frame*/) { playback.step(1); }));
        Random random(1);
        figures.emplace_back("Seek: " + views, timeFrames([&](int /*frame*/) {
                                 playback.seek(static_cast<EventIndex>(random.below(length)));
                             }));
    }

    /// Zooms from the farthest to the nearest and back, and pans a little at each step.
    void measureCamera(const std::string& name) {
        constexpr int kSteps = 40;
        auto& view = play_.user.find<TreeCanvas>();
        play_.playback.skipToEnd();
        if (&view == &play_.tree) {
            play_.tree.unfoldAll(play_.tree.root());
        }
        view.fit();
        figures.emplace_back("Zoom: " + name, timeFrames([&](int frame) {
                                 turnWheel(view, frame / kSteps % 2 == 0 ? 1 : -1);
                             }));
        view.fit();
        const QPoint grip = view.rect().center();
        QTest::mousePress(&view, Qt::LeftButton, {}, grip);
        figures.emplace_back("Pan: " + name, timeFrames([&](int frame) {
                                 if (frame % (kFrames / kSteps) == 0) {
                                     turnWheel(view, 1);
                                 }
                                 const QPointF place = grip + QPoint(20 * (frame % 6), 0);
                                 QMouseEvent event(QEvent::MouseMove, place,
                                                   view.mapToGlobal(place), Qt::NoButton,
                                                   Qt::LeftButton, {});
                                 QApplication::sendEvent(&view, &event);
                             }));
        QTest::mouseRelease(&view, Qt::LeftButton, {}, grip);
        view.setFollowing(true);
        play_.tree.foldAll();
    }

    PlayWindow play_;
};

/// The median of several runs, each on an empty table. A recorded one feeds the real window.
void measureOverhead(const char* name, const Settings& settings) {
    std::vector<double> silent;
    std::vector<double> recorded;
    for (int run = 0; run < 7; ++run) {
        silent.push_back(Searcher(GameId::Chess, settings.table)
                             .search(matchOf(GameId::Chess, {}, "e4"), settings.search)
                             .seconds);
        PlayWindow play(settings);
        play.user.showWindow({1920, 1080});
        play.user.press("live");
        play.drag("e2", "e4");
        runUntil([&] { return play.moveNames().size() == 2; });
        recorded.push_back(searchOf(play.playback).result->seconds);
    }
    std::printf("%s: silent %.3f s, recorded %.3f s, ratio %.2f\n", name, percentile(silent, 0.5),
                percentile(recorded, 0.5), percentile(recorded, 0.5) / percentile(silent, 0.5));
}

/// Two engines play each other, game after game.
void soak(int minutes) {
    PlayWindow play(gameInfo(GameId::Chess).fullStrength);
    play.user.press("live");
    std::uint64_t moves = 0;
    QObject::connect(&play.playback, &Playback::runChanged, [&] { ++moves; });
    QElapsedTimer clock;
    clock.start();
    double peak = 0;
    for (int minute = 1; minute <= minutes; ++minute) {
        runUntil([&] {
            if (play.session.match().isOver()) {
                play.session.newGame();
            }
            play.session.setPlayers(Players::Engines);
            peak = std::max(peak, residentMegabytes());
            return clock.elapsed() >= minute * 60'000LL;
        });
        if (minute % 10 == 0 || minute == minutes) {
            std::printf("To minute %d: %s searches, peak %.0f MB\n", minute,
                        withCommas(moves).c_str(), std::exchange(peak, 0));
            std::fflush(stdout);
        }
    }
}

void measureAll(const QStringList& arguments) {
    if (arguments.value(1) == "soak") {
        soak(arguments.value(2, "60").toInt());
        return;
    }
    const Settings large = searchOfSize(kLargeCache, 2'000'000);
    const Settings chains = searchOfSize(kChaining, kNodesForChains);
    if (arguments.value(1) != "overhead") {
        const auto ofLarge = Scene(large).figures;
        const auto ofSmall = Scene(searchOfSize(kLargeCache, 200'000)).figures;
        const auto ofChains = Scene(chains).figures;
        std::printf("%-42s %12s %12s %6s %12s\n", "ms at the 95th percentile", "Cache, 2M",
                    "Cache, 200k", "Ratio", "Chains");
        for (std::size_t row = 0; row < ofLarge.size(); ++row) {
            std::printf("%-42s %12.1f %12.1f %6.2f %12.1f\n", ofLarge[row].first.c_str(),
                        ofLarge[row].second, ofSmall[row].second,
                        ofLarge[row].second / ofSmall[row].second, ofChains[row].second);
        }
    }
    if (arguments.value(1) != "frames") {
        measureOverhead("Cache", large);
        measureOverhead("Chains", chains);
    }
}

} // namespace
} // namespace hashwood::test

int main(int argc, char** argv) {
    return hashwood::test::runBenchmark(argc, argv, hashwood::test::measureAll);
}
