#include "tests/support/written_tree.h"

#include "core/trace/trace_writer.h"

#include <sstream>

namespace hashwood::test {

Replay replayOfTree(std::string_view text) {
    Replay replay;
    TraceWriter writer([&](Chunk chunk) { replay.append(std::move(chunk)); },
                       kDefaultRecordingBudget);
    std::vector<Leave> open;
    const auto closeDownTo = [&](std::size_t ply) {
        for (; open.size() > ply; open.pop_back()) {
            writer.write(open.back());
        }
    };
    std::istringstream lines{std::string(text)};
    for (std::string line; std::getline(lines, line);) {
        const std::size_t ply = line.find_first_not_of(' ');
        if (ply == std::string::npos) {
            continue;
        }
        closeDownTo(ply);
        const Move move = ply == 0 ? Move::None : static_cast<Move>(line[ply]);
        const Score score = std::stoi(line.substr(ply + 1));
        if (ply > 0 && open.back().best == Move::None && open.back().score == -score) {
            open.back().best = move;
        }
        writer.write(
            Enter{.window = {}, .move = move, .side = ply % 2 == 0 ? Side::First : Side::Second});
        open.push_back({.score = score, .bound = Bound::Exact});
    }
    closeDownTo(0);
    writer.flush();
    return replay;
}

} // namespace hashwood::test
