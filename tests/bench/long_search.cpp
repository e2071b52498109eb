#include "tests/bench/measuring.h"
#include "tests/support/play_window.h"

#include <cstdio>

// bench_long_search [NODES]   the real window at 1920×1080, over a billion nodes or NODES
// bench_long_search cost      a search with outline and checkpoints, in turns with a silent one

namespace hashwood::test {
namespace {

Settings chessOf(std::uint64_t nodes) {
    Settings settings = gameInfo(GameId::Chess).fullStrength;
    settings.search.limits = {.nodes = nodes};
    return settings;
}

void print(const std::string& name, double figure) {
    std::printf("%-58s %10.2f\n", name.c_str(), figure);
    std::fflush(stdout);
}

// The first few seconds are also recorded in full, which a long search pays only once. So the
// budget is small here, and the sections are as short as those of a search of 30 million nodes.
void measureCost() {
    constexpr int kRounds = 5;
    const SearchSubject search(matchOf(GameId::Chess, "", "e4"), chessOf(16'000'000));
    const PagingLimits limits{.budget = 64 * kMegabyte,
                              .folder = std::filesystem::temp_directory_path()};
    std::vector<double> ratios;
    for (int round = 0; round < kRounds; ++round) {
        const double silent = Searcher(GameId::Chess, search.settings.table)
                                  .search(search.match, search.settings.search)
                                  .seconds;
        const auto kept =
            recordNow(search, searchSource(search, makeSharedTable(), std::nullopt, limits));
        ratios.push_back(std::get<SearchSubject>(kept->subject).result->seconds / silent);
    }
    print("With outline and checkpoints over silent: least", percentile(ratios, 0));
    print("                                          median", percentile(ratios, 0.5));
    print("                                          most", percentile(ratios, 1));
}

/// The 95th percentile, in milliseconds, of a change with all the painting that it causes.
double timeOf(int times, const std::function<void(int)>& change) {
    std::vector<double> all;
    for (int time = 0; time < times; ++time) {
        QElapsedTimer timer;
        timer.start();
        change(time);
        QApplication::sendPostedEvents();
        QApplication::sendPostedEvents();
        all.push_back(millisecondsOn(timer));
    }
    return percentile(all, 0.95);
}

void measureBrowsing(PlayWindow& play, std::uint64_t nodes) {
    constexpr int kFrames = 160;
    constexpr int kFetches = 40;
    Playback& playback = play.playback;
    Random random(1);
    const StallMeter stalls;
    std::vector<double> waits;
    for (int fetch = 0; fetch < kFetches; ++fetch) {
        QElapsedTimer timer;
        timer.start();
        const std::uint64_t node = random.below(nodes);
        playback.seekNode(node);
        runUntil([&] { return !playback.awaitedDetail(); });
        waits.push_back(millisecondsOn(timer) / 1000);
        if (playback.replay().searchedWith(playback.currentNode()) != node) {
            qFatal("the detail of a node was not brought");
        }
    }
    print("Detail of a random node: median (s)", percentile(waits, 0.5));
    print("                         95th percentile (s)", percentile(waits, 0.95));
    print("Longest stall meanwhile (ms)", stalls.longest());

    const PageSpan page = playback.replay().page();
    for (const std::string view : {"Moves", "Tree", "Merged", "Icicle"}) {
        play.user.pressLabelled(view.c_str());
        playback.setScrubbing(true);
        print("Outline of a random part: " + view + " (ms)",
              timeOf(kFrames, [&](int /*time*/) { playback.seekNode(random.below(nodes)); }));
        playback.seek((page.first + page.end) / 2);
        playback.setScrubbing(false);
        print("Frame, event by event: " + view + " (ms)",
              timeOf(kFrames, [&](int /*time*/) { playback.step(1); }));
        playback.setSpeed(std::nullopt);
        print("Frame, playing all at speed: " + view + " (ms)", timeOf(kFrames, [&](int time) {
                  playback.playFrom(playback.replay().length() / kFrames *
                                    static_cast<EventIndex>(time));
              }));
        playback.skipToEnd();
        auto& canvas = play.user.find<TreeCanvas>();
        print("Frame, zooming: " + view + " (ms)",
              timeOf(kFrames, [&](int time) { canvas.zoomBy(time / 10 % 2 == 0 ? 1.25 : 0.8); }));
    }
}

void measure(const QStringList& arguments) {
    if (arguments.value(1) == "cost") {
        measureCost();
        return;
    }
    const std::uint64_t nodes = arguments.value(1, "1000000000").toULongLong();
    PlayWindow play(chessOf(nodes));
    play.user.showWindow({1920, 1080});
    play.user.press("live");
    play.user.pressLabelled("Icicle");
    QTest::qWait(200);
    {
        const StallMeter stalls;
        play.drag("e2", "e4");
        runUntil([&] { return play.moveNames().size() == 2; });
        print("Search (s)", searchOf(play.playback).result->seconds);
        print("Longest stall meanwhile (ms)", stalls.longest());
    }
    runUntil([&] { return !play.session.searches().isMeasuring(); });
    const CheckpointStore::Usage usage =
        dynamic_cast<SearchPager&>(*play.playback.recording().pager).checkpoints().usage();
    print("Checkpoints", static_cast<double>(usage.checkpoints));
    print("             on disk (MB)", static_cast<double>(usage.diskBytes) / kMegabyte);
    print("Peak of resident memory so far (MB)", residentMegabytes("VmHWM:"));
    measureBrowsing(play, nodes);
    print("Nodes of the outline",
          play.playback.replay().nodeCount() -
              (play.playback.replay().page().endNode - play.playback.replay().page().firstNode));
    print("Peak of resident memory (MB)", residentMegabytes("VmHWM:"));
}

} // namespace
} // namespace hashwood::test

int main(int argc, char** argv) {
    return hashwood::test::runBenchmark(argc, argv, hashwood::test::measure);
}
