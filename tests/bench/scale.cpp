#include "tests/bench/measuring.h"
#include "tests/support/play_window.h"

#include <cstdio>
#include <malloc.h>

// Drives the real window at 1920×1080 over long recordings of the reply to 1. e4. A frame is one
// change, with every view's answer to it and the painting of all that has changed.

namespace hashwood::test {
namespace {

constexpr int kFrames = 160;
/// Enough for a little over 200,000 entries.
constexpr std::uint64_t kNodesForChains = 420'000;
const TableSettings kLargeCache{.kind = TableKind::Cache, .buckets = 1 << 20};

Settings searchOfSize(const TableSettings& table, std::uint64_t nodes) {
    Settings settings = endlessChess();
    settings.table = table;
    settings.search.limits.nodes = nodes;
    return settings;
}

void turnWheel(QWidget& widget, int steps) {
    const QPointF place(widget.width() * 0.6, widget.height() * 0.3);
    QWheelEvent event(place, widget.mapToGlobal(place), {}, {0, 120 * steps}, Qt::NoButton, {},
                      Qt::NoScrollPhase, false);
    QApplication::sendEvent(&widget, &event);
}

/// A window that has searched.
struct Scene : PlayWindow {
    explicit Scene(const Settings& settings) : PlayWindow(searchOfSize(settings.table, 100'000)) {
        user.showWindow({1920, 1080});
        user.press("live");
        QApplication::processEvents();
        // A short search first fills the caches of pictures and text, which are no part of a
        // recording.
        search();
        session.newGame();
        session.changeSettings([&](Settings& chosen) { chosen = settings; });
        QTest::qWait(100);
        malloc_trim(0);
        const double before = residentMegabytes();
        search();
        malloc_trim(0);
        const double taken = (residentMegabytes() - before) * kMegabyte;
        Searcher silent(GameId::Chess, settings.table);
        silent.search(session.match().upTo(1), settings.search);
        bytesPerNode =
            (taken - static_cast<double>(silent.table().bytes())) / playback.replay().nodeCount();
    }

    void search() {
        const StallMeter stalls;
        drag("e2", "e4");
        runUntil([&] { return moveNames().size() == 2; });
        runUntil([&] { return !session.searches().isMeasuring(); });
        stall = std::max(stall, stalls.longest());
    }

    TreeCanvas& canvas() const { return user.find<TreeCanvas>(); }
    EventIndex length() const { return playback.replay().length(); }

    double stall = 0;
    double bytesPerNode = 0;
};

/// The windows take turns frame by frame, so that a busy machine slows them all alike.
class Stage {
public:
    Stage(const Settings& large, const Settings& small, const Settings& chains, std::string only)
        : scenes_{Scene(large), Scene(small), Scene(chains)}, only_(std::move(only)) {}

    void measure() {
        std::printf("%-40s %10s %12s %6s %8s\n", "", "Cache, 2M", "Cache, 200k", "Ratio", "Chains");
        report("Entries", [](const Scene& scene) {
            return static_cast<double>(scene.playback.tally().entries);
        });
        report("Bytes a node", [](const Scene& scene) { return scene.bytesPerNode; });
        report("Longest stall (ms)", [](const Scene& scene) { return scene.stall; });
        for (const char* const view : {"Moves", "Tree", "Merged", "Icicle"}) {
            press(view);
            measurePlaying(std::string(view) + ", Auto");
            measureCamera(view);
        }
        press("Tree");
        for (const char* const zoom : {"Entries", "Cells", "Map"}) {
            press(zoom);
            measurePlaying(std::string("Tree, ") + zoom);
        }
        press("Moves");
        press("Auto");
        press("Simple");
        measurePlaying("Simple");
    }

private:
    void press(const char* label) {
        for (const Scene& scene : scenes_) {
            scene.user.pressLabelled(label);
        }
    }

    void report(const std::string& name, const std::function<double(const Scene&)>& figure) const {
        std::printf("%-40s %10.1f %12.1f %6.2f %8.1f\n", name.c_str(), figure(scenes_[0]),
                    figure(scenes_[1]), figure(scenes_[0]) / figure(scenes_[1]),
                    figure(scenes_[2]));
    }

    /// Reports the 95th percentile, in milliseconds. Frame 0 sets the scene, and is not counted.
    void time(const std::string& name, const std::function<void(Scene&, int)>& change) {
        if (name.find(only_) == std::string::npos) {
            return;
        }
        std::map<const Scene*, std::vector<double>> times;
        for (int frame = 0; frame <= kFrames; ++frame) {
            for (Scene& scene : scenes_) {
                QElapsedTimer timer;
                timer.start();
                change(scene, frame);
                // Laying out a panel may ask for a further painting.
                QApplication::sendPostedEvents();
                QApplication::sendPostedEvents();
                if (frame > 0) {
                    times[&scene].push_back(millisecondsOn(timer));
                }
            }
        }
        report(name, [&](const Scene& scene) { return percentile(times[&scene], 0.95); });
    }

    void measurePlaying(const std::string& views) {
        time("Play all at speed: " + views, [](Scene& scene, int frame) {
            scene.playback.setSpeed(1e6);
            scene.playback.playFrom(scene.length() / kFrames * static_cast<EventIndex>(frame));
        });
        time("Play event by event: " + views, [](Scene& scene, int frame) {
            scene.playback.seek(scene.length() / 4 * 3 + static_cast<EventIndex>(frame));
        });
        time("Seek: " + views, [random = Random(1)](Scene& scene, int /*frame*/) mutable {
            scene.playback.seek(static_cast<EventIndex>(random.below(scene.length())));
        });
    }

    /// From the farthest zoom to the nearest. The tree has 10,000 nodes unfolded.
    void measureCamera(const std::string& view) {
        constexpr int kSteps = 40;
        time("Zoom: " + view, [](Scene& scene, int frame) {
            if (frame == 0) {
                scene.playback.skipToEnd();
                if (scene.tree.isVisible()) {
                    scene.tree.unfoldAll(rootOnShow(scene.playback));
                }
                scene.canvas().fit();
            }
            turnWheel(scene.canvas(), frame / kSteps % 2 == 0 ? 1 : -1);
        });
        time("Pan: " + view, [](Scene& scene, int frame) {
            TreeCanvas& canvas = scene.canvas();
            if (frame % (kFrames / kSteps) == 0) {
                frame == 0 ? canvas.fit() : turnWheel(canvas, 1);
            }
            QTest::mousePress(&canvas, Qt::LeftButton, {}, canvas.rect().center());
            const QPoint place = canvas.rect().center() + QPoint(frame % 2 == 0 ? 40 : -40, 0);
            QTest::mouseMove(&canvas, place);
            QTest::mouseRelease(&canvas, Qt::LeftButton, {}, place);
        });
        for (const Scene& scene : scenes_) {
            scene.tree.foldAll();
        }
    }

    std::array<Scene, 3> scenes_;
    /// For profiling: a part of the name of the cases to time.
    std::string only_;
};

/// The median of several runs, each on an empty table. A recorded one feeds the real window.
void measureOverhead(const char* name, const Settings& settings) {
    std::vector<double> silent;
    std::vector<double> recorded;
    for (int recording = 0; recording < 7; ++recording) {
        silent.push_back(Searcher(GameId::Chess, settings.table)
                             .search(matchOf(GameId::Chess, {}, "e4"), settings.search)
                             .seconds);
        recorded.push_back(searchOf(Scene(settings).playback).result->seconds);
    }
    std::printf("%s: silent %.3f s, recorded %.3f s, ratio %.2f\n", name, percentile(silent, 0.5),
                percentile(recorded, 0.5), percentile(recorded, 0.5) / percentile(silent, 0.5));
}

/// Two engines play each other, game after game.
void soak(int minutes) {
    PlayWindow play(gameInfo(GameId::Chess).fullStrength);
    play.user.press("live");
    std::uint64_t moves = 0;
    QObject::connect(&play.playback, &Playback::recordingChanged, [&] { ++moves; });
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
        Stage(large, searchOfSize(kLargeCache, 200'000), chains, arguments.value(2).toStdString())
            .measure();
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
