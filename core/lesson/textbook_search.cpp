#include "core/lesson/textbook_tree.h"
#include "core/trace/trace_writer.h"

namespace hashwood {
namespace {

/// The algorithm of alphabeta.h, on a tree that is given whole. Without pruning it is minimax.
struct TextbookSearch {
    const TextbookTree& tree;
    TraceWriter& writer;
    bool prunes;

    Score visit(std::size_t index, Depth depth, Window window) const {
        const TextbookTree::Vertex& vertex = tree.vertices()[index];
        writer.write(Enter{.window = window,
                           .fingerprint = static_cast<Fingerprint>(index),
                           .move = static_cast<Move>(index),
                           .depth = static_cast<std::int16_t>(depth),
                           .side = tree.sideAt(index)});
        Leave leave{.score = tree.sideAt(index) == Side::First ? vertex.value : -vertex.value,
                    .bound = Bound::Exact,
                    .source = Source::Estimate};
        if (!vertex.isLeaf()) {
            leave = searchChildren(vertex, depth, window);
        }
        writer.write(leave);
        return leave.score;
    }

    Leave searchChildren(const TextbookTree::Vertex& vertex, Depth depth, Window window) const {
        Leave leave{.score = -kInfinity};
        Score alpha = window.alpha;
        auto left = static_cast<std::uint16_t>(vertex.children.size());
        for (const std::size_t child : vertex.children) {
            if (const Score score = -visit(child, depth - 1, {-window.beta, -alpha});
                score > leave.score) {
                leave = {.score = score, .best = static_cast<Move>(child)};
            }
            alpha = prunes ? std::max(alpha, leave.score) : alpha;
            if (--left > 0 && alpha >= window.beta) {
                writer.write(Cutoff{left});
                break;
            }
        }
        leave.bound = window.boundOf(leave.score);
        return leave;
    }
};

} // namespace

Replay TextbookTree::search(Algorithm algorithm) const {
    Replay replay;
    TraceWriter writer([&](Chunk chunk) { replay.append(std::move(chunk)); },
                       kDefaultRecordingBudget);
    TextbookSearch{*this, writer, algorithm != Algorithm::Minimax}.visit(0, depth(), {});
    writer.flush();
    return replay;
}

} // namespace hashwood
