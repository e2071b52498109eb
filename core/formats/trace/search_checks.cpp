#include "core/formats/trace/search_checks.h"

#include "core/base/text.h"
#include <algorithm>
#include <cmath>
#include <fmt/format.h>

namespace hashwood {
namespace {

bool isZeroWindow(const OpenNode& node) {
    return node.beta - node.alpha <= 1;
}

CheckBook::Group groupOf(const OpenNode& node) {
    return isZeroWindow(node) ? CheckBook::Group::ZeroWindow : CheckBook::Group::WideWindow;
}

/// Why a child's window cannot serve its parent, or nothing. A wider one only wastes time, and a
/// narrower one is a scout's.
std::string_view faultOfWindow(const OpenNode& parent, const OpenNode& node) {
    const bool changesSide = node.side != parent.side;
    const double low = changesSide ? -node.beta : node.alpha;
    const double high = changesSide ? -node.alpha : node.beta;
    // Only the last few are looked at, since a node may have any number.
    const auto recent =
        std::span(parent.replies).last(std::min<std::size_t>(parent.replies.size(), 512));
    double alpha = parent.alpha;
    for (const OpenNode::Reply& reply : recent) {
        if (!reply.isAside && !reply.staysPut && !reply.isReplaced && !reply.isAtMost &&
            reply.move != node.move && reply.score < parent.beta) {
            alpha = std::max(alpha, reply.score);
        }
    }
    if (low > high) {
        return parent.alpha > parent.beta ? "" : "its ends are the wrong way round";
    }
    if (changesSide && node.alpha == alpha && node.beta == parent.beta && low != alpha) {
        return "it has not been turned to the other side";
    }
    // ProbCut and singular searches test another value, less deeply, and may not be marked.
    const bool isTest =
        isZeroWindow(node) && node.depth && parent.depth && *node.depth < *parent.depth - 1;
    return !isTest && low < high && (low >= parent.beta || high <= alpha) && alpha < parent.beta
               ? "no value in it matters to the parent"
               : "";
}

} // namespace

void SearchChecks::noteEnter(const OpenNode& parent, const OpenNode& node,
                             const TraceNames::Step& step, TraceSpot spot) {
    if (node.isAside || node.staysPut) {
        return;
    }
    checkMove(parent, node, step, spot);
    if (parent.hasWindow && node.hasWindow) {
        checkWindow(parent, node, spot);
    }
}

void SearchChecks::checkMove(const OpenNode& parent, const OpenNode& node,
                             const TraceNames::Step& step, TraceSpot spot) {
    if (TraceNames::isBoard(parent.position) && !header_.allowsPseudoLegal &&
        book_.examines(TraceCheck::IllegalSearch,
                       {{!names_.isNumberingInDoubt(), R"("moves_from" in the first line)"},
                        {step.isLegal.has_value(), "moves in a notation that Hashwood reads"}}) &&
        !*step.isLegal) {
        illegal_ = {node.id, spot.line};
        book_.report(TraceCheck::IllegalSearch, spot,
                     fmt::format("{} is searched, but it is not legal in {}",
                                 inQuotes(names_.codeOf(step.move)),
                                 names_.textOf(parent.position)));
    }
}

// Some chess engines find out that a move was illegal by taking the king after it.
bool SearchChecks::takesKing(double score) const {
    constexpr double kBeyondAnyMaterial = 10'000;
    return header_.game == GameId::Chess && score > 0 &&
           (header_.isWin(score) || score >= header_.mate.value_or(kBeyondAnyMaterial));
}

void SearchChecks::checkWindow(const OpenNode& parent, const OpenNode& node, TraceSpot spot) {
    book_.examines(TraceCheck::WrongWindow);
    const std::string_view fault = faultOfWindow(parent, node);
    book_.weigh(TraceCheck::WrongWindow, groupOf(parent), spot,
                fault.empty() ? ""
                              : fmt::format("a node with {} gives its child {}: {}",
                                            parent.windowText(), node.windowText(), fault));
}

bool SearchChecks::areAlike(double one, double other) const {
    // Some engines count a win's distance as its score goes up the tree.
    const double slack = header_.isWin(one) ? 1 : 1e-6 * std::abs(one);
    return one == other || std::abs(one - other) <= slack;
}

bool SearchChecks::explains(const OpenNode& node, const OpenNode::Reply& best, double score) const {
    // Outside the window, fail-hard and fail-soft differ, and some engines blend the two. But a
    // bound below the best child's says more than is known.
    if (areAlike(score, best.score) || (score >= node.beta && best.score >= node.beta) ||
        (score <= node.alpha && best.score < score)) {
        return true;
    }
    if (score > best.score &&
        (node.depth.value_or(1) <= 0 || node.hasSkipped || score == node.eval ||
         (node.hit && (node.hit->isUnseen || score == node.hit->entry.score)))) {
        return true;
    }
    // A null move or another aside has ended it.
    return std::ranges::any_of(node.replies, [&](const OpenNode::Reply& reply) {
        return (reply.isAside || reply.staysPut) &&
               (areAlike(score, reply.score) || (reply.score >= node.beta && score >= node.beta));
    });
}

std::string SearchChecks::oddityOfValue(const OpenNode& node, const OpenNode::Reply& best,
                                        double score, Move chosen) const {
    const auto nameOf = [&](Move move) { return inQuotes(names_.nameOf(node.position, move)); };
    if (!explains(node, best, score)) {
        return fmt::format("the node returns {}, but its best child, {}, makes it worth {}{}",
                           node.written(score), nameOf(best.move), node.written(best.score),
                           score == -best.score ? ": is the score negated?" : "");
    }
    for (const OpenNode::Reply& reply : node.replies) {
        if (reply.move == chosen && !reply.isAside && !reply.isReplaced && score > node.alpha &&
            areAlike(score, best.score) && reply.score < std::min(score, node.beta) &&
            !areAlike(score, reply.score)) {
            return fmt::format(
                "the node names {} as its best move, which is worth {}, but returns the {} of {}",
                nameOf(chosen), node.written(reply.score), node.written(score), nameOf(best.move));
        }
    }
    return {};
}

void SearchChecks::noteValue(const OpenNode& node, double score, Move chosen, TraceSpot spot) {
    const OpenNode::Reply* const best = node.bestReply();
    if (best == nullptr || best->staysPut) {
        return;
    }
    book_.examines(TraceCheck::WrongValue);
    book_.weigh(TraceCheck::WrongValue,
                node.replies.back().score < best->score ? CheckBook::Group::EarlyBest
                                                        : groupOf(node),
                spot, oddityOfValue(node, *best, score, chosen));
}

void SearchChecks::noteLeave(const OpenNode* parent, const OpenNode& node,
                             std::optional<double> score) {
    if (illegal_ && illegal_->first == node.id && takesKing(score.value_or(0))) {
        book_.withdraw(TraceCheck::IllegalSearch, illegal_->second);
    }
    if (node.store && node.store->entry.bound.value_or(Bound::Exact) != Bound::Exact) {
        const std::optional<double> stored = node.store->entry.score;
        // A stored win is counted from another place than the window is.
        const std::optional<double> value = stored && !header_.isWin(*stored) ? stored : score;
        if (book_.examines(TraceCheck::WrongBound,
                           {{value.has_value(), kNeedsScore}, {node.hasWindow, kNeedsWindow}})) {
            checkStoredBound(node, *value);
        }
    }
    if (node.excluded != Move::None && book_.examines(TraceCheck::StoreWhileExcluded) &&
        node.store &&
        (parent == nullptr || !parent->key || !node.staysPut || parent->key == node.key)) {
        book_.report(TraceCheck::StoreWhileExcluded, node.store->spot,
                     fmt::format("the node leaves out {}, yet stores its value as the position's",
                                 inQuotes(names_.nameOf(node.position, node.excluded))));
    }
}

void SearchChecks::checkStoredBound(const OpenNode& node, double score) {
    const Bound stored = *node.store->entry.bound;
    const bool isLower = stored == Bound::Lower;
    const bool isReversed = isLower ? score <= node.alpha && score < node.beta
                                    : score >= node.beta && score > node.alpha;
    std::string oddity;
    if (isReversed) {
        oddity = fmt::format("{} is {} {}, yet it is stored as {} bound", node.written(score),
                             isLower != node.turns ? "at or below" : "at or above",
                             node.windowText(), isLower != node.turns ? "a lower" : "an upper");
    }
    // Moves that were cut may be worth anything.
    if (isReversed && !isLower && node.hasCutoff) {
        book_.report(TraceCheck::WrongBound, node.store->spot, std::move(oddity));
    } else {
        book_.weigh(TraceCheck::WrongBound, groupOf(node), node.store->spot, std::move(oddity));
    }
}

} // namespace hashwood
