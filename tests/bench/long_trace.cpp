#include "core/sources/trace_pager.h"
#include <chrono>
#include <ctime>
#include <iostream>
#include <sys/resource.h>

// Opens a long trace as the window does, and goes to places all over it. See docs/performance.md.

namespace hashwood {
namespace {

struct Time {
    double waited = 0;
    /// Less than that while other programs have the processor.
    double worked = 0;

    auto operator<=>(const Time&) const = default;
};

std::ostream& operator<<(std::ostream& out, const Time& time) {
    return out << time.waited << " s, with " << time.worked << " s of the processor";
}

Time timeOf(const std::function<void()>& work) {
    const auto start = std::chrono::steady_clock::now();
    const std::clock_t ticks = std::clock();
    work();
    return {std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count(),
            static_cast<double>(std::clock() - ticks) / CLOCKS_PER_SEC};
}

void measure(const std::string& path) {
    constexpr std::uint64_t kPlaces = 10;
    const TracePaging paging = TracePaging::usual();
    TraceSearches first;
    const Time toBegin = timeOf([&] {
        if (!isLongTrace(path, paging)) {
            throw InputError("it is not a long trace");
        }
        first = beginningOfLongTrace(path, paging, {});
    });
    std::shared_ptr<Recording> whole;
    const Time toIndex = timeOf([&] { whole = recordLongTrace(path, paging, {}).front(); });
    first.clear();
    const std::uint64_t nodes = whole->replay.searchedNodes();
    Time toPage;
    // The page on show is held while the next is made.
    std::shared_ptr<Recording> shown;
    for (std::uint64_t place = 1; place <= kPlaces; ++place) {
        toPage =
            std::max(toPage, timeOf([&] {
                         shown = whole->pager->withDetailAfter(nodes * place / kPlaces - 1, {}, {});
                     }));
    }
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    std::cout.precision(3);
    std::cout << "Nodes: " << nodes << "\nBytes a node: "
              << static_cast<double>(std::filesystem::file_size(path)) / static_cast<double>(nodes)
              << "\nFirst nodes: " << toBegin << "\nIndex and first page: " << toIndex
              << "\nSlowest of " << kPlaces << " pages: " << toPage
              << "\nNodes held: " << whole->replay.nodeCount()
              << "\nPeak memory: " << usage.ru_maxrss / 1024 << " MB\n";
}

} // namespace
} // namespace hashwood

int main(int argc, char** argv) {
    if (argc != 2) {
        std::cerr << "Usage: bench_long_trace FILE\n";
        return 2;
    }
    try {
        hashwood::measure(argv[1]);
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
