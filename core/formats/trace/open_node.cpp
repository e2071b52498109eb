#include "core/formats/trace/open_node.h"

#include "core/base/errors.h"
#include "core/base/text.h"
#include <fmt/format.h>
#include <ranges>

namespace hashwood {
namespace {

Bound boundNamed(std::string_view text) {
    const std::string name = lowerCase(text);
    if (name == "exact") {
        return Bound::Exact;
    }
    if (name != "lower" && name != "upper") {
        throw InputError(R"("bound" has to be "exact", "lower" or "upper")");
    }
    return name == "lower" ? Bound::Lower : Bound::Upper;
}

} // namespace

WrittenEntry WrittenEntry::updatedBy(const TraceLine& line) const {
    return {.score = line.score ? line.score : score,
            .bound = line.bound ? boundNamed(*line.bound) : bound,
            .depth = line.depth ? line.wholeDepth() : depth,
            .isSolved = line.solved.value_or(isSolved)};
}

const OpenNode::Reply* OpenNode::bestReply() const {
    const Reply* best = nullptr;
    // A search of the same position counts only if no move follows it. Otherwise it was an aside
    // that is not marked.
    for (const Reply& reply : replies) {
        if (!reply.isAside && !reply.isReplaced && (!reply.staysPut || &reply == &replies.back()) &&
            (best == nullptr || reply.score > best->score)) {
            best = &reply;
        }
    }
    return best;
}

void OpenNode::addReply(const Reply& reply) {
    // No real game has more moves, and a longer look back would make reading quadratic.
    constexpr std::ptrdiff_t kFurthestBack = 512;
    for (Reply& earlier : replies | std::views::reverse | std::views::take(kFurthestBack)) {
        earlier.isReplaced = earlier.isReplaced || (earlier.move == reply.move && !reply.isAside);
    }
    replies.push_back(reply);
}

std::string OpenNode::written(double score) const {
    return fmt::format("{}", turns ? 0 - score : score + 0);
}

std::string OpenNode::windowText() const {
    return fmt::format("the window from {} to {}", written(turns ? beta : alpha),
                       written(turns ? alpha : beta));
}

bool decides(const WrittenEntry& entry, const OpenNode& node) {
    return !entry.score || entry.bound.value_or(Bound::Exact) == Bound::Exact ||
           node.boundOf(*entry.score) == entry.bound;
}

Verdict verdictOnUnused(const WrittenEntry& entry, const OpenNode& node,
                        const TraceHeader& header) {
    if (entry.depth && node.depth && !entry.isSolved &&
        header.tableDepth(*entry.depth) < header.tableDepth(*node.depth)) {
        return Verdict::TooShallow;
    }
    return decides(entry, node) ? Verdict::Unwanted : Verdict::Undecided;
}

} // namespace hashwood
