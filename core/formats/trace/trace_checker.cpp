#include "core/formats/trace/trace_checker.h"

#include "core/base/text.h"
#include "core/game/chess/types.h"
#include <fmt/format.h>

namespace hashwood {
namespace {

/// The first of these fields that is not there, or nothing.
std::string_view firstLack(std::initializer_list<std::pair<bool, std::string_view>> fields) {
    for (const auto& [isThere, name] : fields) {
        if (!isThere) {
            return name;
        }
    }
    return {};
}

constexpr std::string_view kNeedsUsed = R"("used" in a probe)";
constexpr std::string_view kNeedsWindow = R"("alpha" and "beta" in an enter)";
constexpr std::string_view kNeedsBound = R"("bound" in a store)";
constexpr std::string_view kNeedsScore = R"("score" in a store)";
constexpr std::string_view kNeedsPosition =
    R"("position" in an enter, or a "game" that Hashwood knows and "move")";

} // namespace

TraceChecker::TraceChecker(const TraceHeader& header, const TraceNames& names)
    : header_(header), names_(names) {
    constexpr std::string_view kNeedsUse = R"(a probe with "used": true)";
    constexpr std::string_view kNeedsKey = R"(a probe or store, with its "key")";
    reports_ = {
        {{.needs = kNeedsUse},
         {.needs = kNeedsUse},
         {.needs = kNeedsKey},
         {.needs = kNeedsKey},
         {.needs = header.mate ? kNeedsUse : R"("mate" in the first line)"},
         {.needs = header.game ? R"("move" in a store)"
                               : R"(a "game" that Hashwood knows, and "move" in a store)"}}};
}

bool TraceChecker::examines(TraceCheck check, std::string_view lack) {
    CheckReport& counts = reports_[static_cast<std::size_t>(check)];
    if (lack.empty()) {
        ++counts.examined;
    } else if (++counts.passedOver == 1) {
        counts.needs = lack;
    }
    return lack.empty();
}

void TraceChecker::report(TraceCheck check, TraceSpot spot, std::string message) {
    if (CheckReport& counts = reports_[static_cast<std::size_t>(check)];
        ++counts.found <= CheckReport::kMostKept) {
        counts.findings.push_back({spot, std::move(message)});
    }
}

std::string TraceChecker::written(const OpenNode& node, double score) {
    return fmt::format("{}", node.turns ? 0 - score : score + 0);
}

std::string TraceChecker::windowOf(const OpenNode& node) {
    return fmt::format("the window from {} to {}",
                       written(node, node.turns ? node.beta : node.alpha),
                       written(node, node.turns ? node.alpha : node.beta));
}

// Many chess engines put an en passant square into the key even where no capture is possible.
bool TraceChecker::mayHaveTwoKeys(const OpenNode& node) const {
    return header_.game == GameId::Chess &&
           (node.ply == 0 || TraceNames::isLabel(node.move) ||
            chess::kindOf(node.move) == chess::MoveKind::DoublePush);
}

void TraceChecker::noteKey(const OpenNode& node, Labels::Id key, TraceSpot spot) {
    const std::string_view lack =
        firstLack({{TraceNames::isIdentified(node.position), kNeedsPosition}});
    examines(TraceCheck::TwoKeys, lack);
    const bool hasImages = header_.usesSymmetry && !TraceNames::isBoard(node.position);
    examines(TraceCheck::SharedKey, lack.empty() && hasImages
                                        ? R"(a "game" that Hashwood knows, to tell mirror images)"
                                        : lack);
    if (!lack.empty()) {
        return;
    }
    keys_.resize(std::max(keys_.size(), std::size_t{key} + 1));
    const KeyUse other = std::exchange(keys_[key], {node.position, spot.line});
    // A label alone may be the same position for either side, as in Nim.
    const bool minds = node.isSideGiven && !TraceNames::isBoard(node.position);
    if (other.line != 0 && !hasImages &&
        (minds ? other.position != node.position
               : names_.filed(other.position) != names_.filed(node.position))) {
        report(TraceCheck::SharedKey, spot,
               fmt::format("the key {} stands for {} here, and for {} in line {}",
                           inQuotes(names_.keyText(key)), names_.textOf(node.position),
                           names_.textOf(other.position) +
                               (names_.filed(other.position) == names_.filed(node.position)
                                    ? " with the other side to move"
                                    : ""),
                           other.line));
    }
    if (mayHaveTwoKeys(node)) {
        return;
    }
    if (const std::optional<PositionUse> earlier =
            positions_.insert(node.position, {key, spot.line}).occupant;
        earlier && earlier->key != key) {
        report(TraceCheck::TwoKeys, spot,
               fmt::format("{} has the key {} here, and {} in line {}",
                           names_.textOf(node.position), inQuotes(names_.keyText(key)),
                           inQuotes(names_.keyText(earlier->key)), earlier->line));
    }
}

void TraceChecker::noteStoredMove(const OpenNode& node, Move move, TraceSpot spot) {
    if (move != Move::None &&
        examines(TraceCheck::IllegalMove,
                 firstLack({{TraceNames::isBoard(node.position),
                             R"(a "game" that Hashwood knows, and "move" in an enter)"}})) &&
        TraceNames::isLabel(move)) {
        report(TraceCheck::IllegalMove, spot,
               fmt::format("the table's move {} is not legal in {}",
                           inQuotes(names_.nameOf(node.position, move)),
                           names_.textOf(node.position)));
    }
}

void TraceChecker::noteLeave(const OpenNode& node, std::optional<double> score) {
    if (node.hit && node.isHitUsed.value_or(true)) {
        checkUsedBound(node, score);
        checkDepth(node);
        checkWin(node, score);
    }
    if (node.store && node.children > 0 && node.store->entry.bound == Bound::Exact) {
        checkStoredBound(node, score);
    }
    if (node.store && score && header_.isWin(*score) &&
        header_.isWin(node.store->entry.score.value_or(0))) {
        wins_[node.store->id] = {*score, node.ply, node.store->spot.line};
    }
}

void TraceChecker::checkUsedBound(const OpenNode& node, std::optional<double> score) {
    const WrittenEntry& entry = node.hit->entry;
    if (!examines(TraceCheck::BoundAsExact, firstLack({{node.isHitUsed.has_value(), kNeedsUsed},
                                                       {entry.bound.has_value(), kNeedsBound},
                                                       {entry.score.has_value(), kNeedsScore},
                                                       {node.hasWindow, kNeedsWindow}})) ||
        entry.bound == Bound::Exact) {
        return;
    }
    // The value that it returns is the entry's, but for the distance of a win.
    if (node.boundOf(*entry.score) != entry.bound &&
        node.boundOf(score.value_or(*entry.score)) != entry.bound) {
        report(TraceCheck::BoundAsExact, node.hit->spot,
               fmt::format("the entry says only that the value is {} {}, which does not decide {}, "
                           "yet it ends the node",
                           (entry.bound == Bound::Lower) != node.turns ? "at least" : "at most",
                           written(node, *entry.score), windowOf(node)));
    }
}

void TraceChecker::checkStoredBound(const OpenNode& node, std::optional<double> score) {
    score = score ? score : node.store->entry.score;
    if (examines(TraceCheck::BoundAsExact,
                 firstLack({{score.has_value(), kNeedsScore}, {node.hasWindow, kNeedsWindow}})) &&
        node.provenBound(*score) != Bound::Exact) {
        report(TraceCheck::BoundAsExact, node.store->spot,
               fmt::format("{} is stored as exact, but it is not inside {} and moves were cut, so "
                           "it is only a bound",
                           written(node, *score), windowOf(node)));
    }
}

void TraceChecker::checkDepth(const OpenNode& node) {
    const WrittenEntry& entry = node.hit->entry;
    // More depth changes neither a solved position nor a forced win.
    if (examines(TraceCheck::ShallowCutoff,
                 firstLack({{node.isHitUsed.has_value(), kNeedsUsed},
                            {entry.depth.has_value(), R"("depth" in a store)"},
                            {node.depth.has_value(), R"("depth" in an enter)"}})) &&
        *entry.depth < *node.depth && !entry.isSolved && !header_.isWin(entry.score.value_or(0))) {
        report(TraceCheck::ShallowCutoff, node.hit->spot,
               fmt::format("an entry of depth {} ends a node that needs depth {}", *entry.depth,
                           *node.depth));
    }
}

void TraceChecker::checkWin(const OpenNode& node, std::optional<double> score) {
    if (!header_.mate || !examines(TraceCheck::MateNotRebased,
                                   firstLack({{node.isHitUsed.has_value(), kNeedsUsed},
                                              {score.has_value(), R"("score" in a leave)"},
                                              {node.hit->entry.score.has_value(), kNeedsScore},
                                              {std::abs(score.value_or(0)) <= *header_.mate,
                                               R"(no score beyond "mate")"}}))) {
        return;
    }
    const auto stored = wins_.find(node.hit->id);
    if (stored == wins_.end() || !header_.isWin(*score)) {
        return;
    }
    const auto [returned, ply, line] = stored->second;
    const double expected = returned + (returned > 0 ? ply - node.ply : node.ply - ply);
    // A fail-hard search returns the end of its window.
    const bool isClamped = (*score == node.alpha && expected < node.alpha) ||
                           (*score == node.beta && expected > node.beta);
    if (*score != expected && !isClamped) {
        report(TraceCheck::MateNotRebased, node.hit->spot,
               fmt::format("a mate that scored {} at ply {}, in line {}, has to score {} at ply "
                           "{}, but it scores {}",
                           written(node, returned), ply, line, written(node, expected), node.ply,
                           written(node, *score)));
    }
}

} // namespace hashwood
