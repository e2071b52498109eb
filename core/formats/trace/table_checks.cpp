#include "core/formats/trace/table_checks.h"

#include "core/base/text.h"
#include "core/game/chess/types.h"
#include <cmath>
#include <fmt/format.h>

namespace hashwood {
namespace {

constexpr std::string_view kNeedsUsed = R"("used" in a probe)";
constexpr std::string_view kNeedsPosition =
    R"("position" in an enter, or a "game" that Hashwood knows and "move")";

} // namespace

void TableChecks::noteKey(const OpenNode& node, Labels::Id key, TraceSpot spot) {
    const CheckBook::Need identity{TraceNames::isIdentified(node.position), kNeedsPosition};
    if (book_.has(TraceCheck::SharedKey,
                  {identity,
                   {!header_.usesSymmetry || TraceNames::isBoard(node.position),
                    R"(a "game" that Hashwood knows, to tell mirror images)"}})) {
        checkSharedKey(node, key, spot);
    }
    if (book_.has(TraceCheck::TwoKeys, {identity})) {
        checkTwoKeys(node, key, spot);
    }
}

void TableChecks::checkSharedKey(const OpenNode& node, Labels::Id key, TraceSpot spot) {
    keys_.resize(std::max(keys_.size(), std::size_t{key} + 1));
    const KeyUse other = std::exchange(keys_[key], {node.position, spot.line});
    if (other.line == 0) {
        return;
    }
    book_.examines(TraceCheck::SharedKey);
    const bool isFiledAlike = names_.filed(other.position) == names_.filed(node.position);
    // A label alone may be the same position for either side, as in Nim.
    const bool minds = node.isSideGiven && !TraceNames::isBoard(node.position);
    if (minds ? other.position != node.position : !isFiledAlike) {
        book_.report(TraceCheck::SharedKey, spot,
                     fmt::format("the key {} stands for {} here, and for {}{} in line {}",
                                 inQuotes(names_.keyText(key)), names_.textOf(node.position),
                                 names_.textOf(other.position),
                                 isFiledAlike ? " with the other side to move" : "", other.line));
    }
}

std::optional<ExactKey> TableChecks::keyedAs(const OpenNode& node) const {
    std::uint64_t variant = 0;
    // Many chess engines put an en passant square into the key even where no capture is possible,
    // and some the square that a castling king has crossed.
    if (header_.game == GameId::Chess) {
        if (TraceNames::isLabel(node.move)) {
            return std::nullopt;
        }
        const chess::MoveKind kind = chess::kindOf(node.move);
        variant = kind == chess::MoveKind::DoublePush || kind == chess::MoveKind::Castle
                      ? static_cast<std::uint64_t>(node.move)
                      : 0;
        variant = node.ply == 0 ? 1 : variant;
    }
    if ((node.staysPut && node.isAside) || (header_.hasDepthInKey && !node.depth)) {
        return std::nullopt;
    }
    variant = variant << 16U | static_cast<std::uint16_t>(node.excluded);
    variant = variant << 16U | static_cast<std::uint16_t>(header_.hasDepthInKey ? *node.depth : 0);
    ExactKey keyed = node.position;
    // An odd factor spreads it over the word, so that it cannot turn one position into another.
    keyed.words[0] ^= variant * 0x9e37'79b9'7f4a'7c15U;
    return keyed;
}

void TableChecks::checkTwoKeys(const OpenNode& node, Labels::Id key, TraceSpot spot) {
    const std::optional<ExactKey> keyed = keyedAs(node);
    const std::optional<PositionUse> earlier =
        keyed ? positions_.insert(*keyed, {key, spot.line}).occupant : std::nullopt;
    if (earlier && book_.examines(TraceCheck::TwoKeys) && earlier->key != key) {
        book_.report(TraceCheck::TwoKeys, spot,
                     fmt::format("{} has the key {} here, and {} in line {}",
                                 names_.textOf(node.position), inQuotes(names_.keyText(key)),
                                 inQuotes(names_.keyText(earlier->key)), earlier->line));
    }
}

void TableChecks::noteProbe(Labels::Id key, const TraceTable::Sight& sight, TraceSpot spot) {
    const auto oddity = [&] {
        return sight.owner.value_or(key) == key
                   ? ""
                   : fmt::format("the key {} hits a slot that holds the key {}",
                                 inQuotes(names_.keyText(key)),
                                 inQuotes(names_.keyText(*sight.owner)));
    };
    if (header_.keyBits && (sight.owner || sight.others > 0)) {
        book_.examines(TraceCheck::ForeignSlot);
        book_.expect(TraceCheck::ForeignSlot,
                     std::ldexp(static_cast<double>(sight.others), -*header_.keyBits));
        book_.weigh(TraceCheck::ForeignSlot, {}, spot, oddity());
    } else if (sight.owner && book_.examines(TraceCheck::ForeignSlot) && sight.owner != key) {
        book_.report(TraceCheck::ForeignSlot, spot, oddity());
    }
}

void TableChecks::noteStoredMove(const OpenNode& node, Move move, TraceSpot spot) {
    if (move != Move::None &&
        book_.examines(TraceCheck::IllegalMove,
                       {{TraceNames::isBoard(node.position),
                         R"(a "game" that Hashwood knows, and "move" in an enter)"},
                        {!names_.isNumberingInDoubt(), R"("moves_from" in the first line)"}}) &&
        TraceNames::isLabel(move) && !header_.allowsPseudoLegal) {
        book_.report(TraceCheck::IllegalMove, spot,
                     fmt::format("the table's move {} is not legal in {}",
                                 inQuotes(names_.nameOf(node.position, move)),
                                 names_.textOf(node.position)));
    }
}

void TableChecks::noteLeave(const OpenNode& node, std::optional<double> score) {
    if (node.hit && !node.hit->isUnseen && node.isHitUsed.value_or(true)) {
        checkUsedBound(node, score);
        checkDepth(node);
        checkWin(node, score);
    }
    if (node.store && node.children > 0 && node.store->entry.bound == Bound::Exact) {
        checkStoredExact(node, score);
    }
    if (node.store && score && header_.isWin(*score) &&
        header_.isWin(node.store->entry.score.value_or(0))) {
        wins_[node.store->id] = {*score, node.ply, node.store->spot.line};
    }
}

void TableChecks::addTo(const TableChecks& earlier) {
    knowsCutoffs_ = earlier.knowsCutoffs_;
    doubtfulStores_ = earlier.doubtfulStores_;
}

void TableChecks::amend(CheckReports& reports) const {
    if (CheckReport& report = reports[static_cast<std::size_t>(TraceCheck::BoundAsExact)];
        doubtfulStores_ > 0 && !knowsCutoffs_ && report.found == 0) {
        report = {.passedOver = doubtfulStores_,
                  .needs = R"(a "cutoff" event wherever a node leaves moves unsearched)"};
    }
}

void TableChecks::checkUsedBound(const OpenNode& node, std::optional<double> score) {
    const WrittenEntry& entry = node.hit->entry;
    if (entry.bound == Bound::Exact ||
        !book_.examines(TraceCheck::BoundAsExact, {{node.isHitUsed.has_value(), kNeedsUsed},
                                                   {entry.bound.has_value(), kNeedsBound},
                                                   {entry.score.has_value(), kNeedsScore},
                                                   {node.hasWindow, kNeedsWindow}})) {
        return;
    }
    // The value that it returns is the entry's, but for the distance of a win.
    if (node.boundOf(*entry.score) != entry.bound &&
        node.boundOf(score.value_or(*entry.score)) != entry.bound) {
        book_.report(
            TraceCheck::BoundAsExact, node.hit->spot,
            fmt::format("the entry says only that the value is {} {}, which does not decide {}, "
                        "yet it ends the node",
                        (entry.bound == Bound::Lower) != node.turns ? "at least" : "at most",
                        node.written(*entry.score), node.windowText()));
    }
}

void TableChecks::checkStoredExact(const OpenNode& node, std::optional<double> score) {
    score = score ? score : node.store->entry.score;
    if (!book_.examines(TraceCheck::BoundAsExact,
                        {{score.has_value(), kNeedsScore}, {node.hasWindow, kNeedsWindow}})) {
        return;
    }
    if (node.provenBound(*score) != Bound::Exact) {
        book_.report(TraceCheck::BoundAsExact, node.store->spot,
                     fmt::format("{} is stored as exact, but it is not inside {} and moves were "
                                 "cut, so it is only a bound",
                                 node.written(*score), node.windowText()));
    } else if (node.boundOf(*score) == Bound::Lower) {
        ++doubtfulStores_;
    }
}

void TableChecks::checkDepth(const OpenNode& node) {
    const WrittenEntry& entry = node.hit->entry;
    // More depth changes neither a solved position nor a forced win.
    if (book_.examines(TraceCheck::ShallowCutoff,
                       {{node.isHitUsed.has_value(), kNeedsUsed},
                        {entry.depth.has_value(), R"("depth" in a store)"},
                        {node.depth.has_value(), R"("depth" in an enter)"}}) &&
        header_.tableDepth(*entry.depth) < header_.tableDepth(*node.depth) && !entry.isSolved &&
        !header_.isWin(entry.score.value_or(0))) {
        book_.report(
            TraceCheck::ShallowCutoff, node.hit->spot,
            fmt::format(
                "an entry of depth {} ends a node that needs depth {}{}", *entry.depth, *node.depth,
                *node.depth <= 0 ? R"(; if all such depths are alike, say "least_depth": 0)" : ""));
    }
}

void TableChecks::checkWin(const OpenNode& node, std::optional<double> score) {
    const auto stored = wins_.find(node.hit->id);
    if (stored == wins_.end() || node.hit->isForeign || header_.isPartial ||
        !book_.has(TraceCheck::MateNotRebased,
                   {{node.isHitUsed.has_value(), kNeedsUsed},
                    {score.has_value(), R"("score" in a leave)"},
                    {std::abs(score.value_or(0)) <= *header_.mate, R"(no score beyond "mate")"}}) ||
        !header_.isWin(*score)) {
        return;
    }
    const auto [returned, ply, line] = stored->second;
    const double expected = returned + (returned > 0 ? ply - node.ply : node.ply - ply);
    // A fail-hard search returns the end of its window.
    const bool isClamped = (*score == node.alpha && expected < node.alpha) ||
                           (*score == node.beta && expected > node.beta);
    const bool isWrong = *score != expected && !isClamped;
    // At the ply that stored it, a mate is right whether it is rebased or not.
    if (isWrong || (ply != node.ply && !isClamped)) {
        book_.examines(TraceCheck::MateNotRebased);
    }
    if (isWrong) {
        book_.report(TraceCheck::MateNotRebased, node.hit->spot,
                     fmt::format("a mate that scored {} at ply {}, in line {}, has to score {} at "
                                 "ply {}, but it scores {}",
                                 node.written(returned), ply, line, node.written(expected),
                                 node.ply, node.written(*score)));
    }
}

} // namespace hashwood
