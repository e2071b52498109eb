#include "core/formats/trace/trace_names.h"

#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/catalogue/catalogue.h"
#include "core/hash/position_hasher.h"
#include <fmt/format.h>

namespace hashwood {

std::optional<Side> sideIn(const TraceLine& line) {
    if (line.side && line.side != "first" && line.side != "second") {
        throw InputError(R"("side" has to be "first" or "second")");
    }
    return line.side ? std::optional(line.side == "first" ? Side::First : Side::Second)
                     : std::nullopt;
}

TraceNames::TraceNames(const TraceHeader& header)
    : rules_(header.game ? &gameInfo(*header.game).rules : nullptr),
      usesSymmetry_(header.usesSymmetry) {}

ExactKey TraceNames::labelled(Naming naming, std::uint32_t id, Side side) {
    return {{id, 2 * static_cast<std::uint64_t>(naming) + static_cast<std::uint64_t>(side),
             ~std::uint64_t{0}, ~std::uint64_t{0}}};
}

Side TraceNames::sideOf(const ExactKey& position) const {
    return rules_ != nullptr && isBoard(position) ? rules_->sideToMove(position)
                                                  : static_cast<Side>(position.words[1] % 2);
}

ExactKey TraceNames::filed(const ExactKey& position) const {
    if (!isBoard(position)) {
        return labelled(namingOf(position), static_cast<std::uint32_t>(position.words[0]),
                        Side::First);
    }
    return rules_ != nullptr && usesSymmetry_ ? rules_->canonical(position) : position;
}

Fingerprint TraceNames::fingerprintOf(const ExactKey& position) const {
    return static_cast<Fingerprint>(ExactKeyHasher()(filed(position), 0));
}

std::string TraceNames::textOf(const ExactKey& position) const {
    if (isBoard(position)) {
        return rules_->text(position);
    }
    switch (namingOf(position)) {
    case Naming::Text: return std::string(positions_[position.words[0]]);
    case Naming::TableKey: return std::string(keys_[position.words[0]]);
    case Naming::NodeNumber: break;
    }
    return {};
}

std::string TraceNames::nameOf(const ExactKey& position, Move move) const {
    if (isLabel(move)) {
        return std::string(moves_[static_cast<unsigned>(move) - kFirstLabel]);
    }
    if (move == Move::None) {
        return {};
    }
    return isBoard(position) && rules_->isLegal(position, move) ? rules_->moveName(position, move)
                                                                : rules_->moveCode(move);
}

std::vector<ExactKey> TraceNames::find(std::string_view text) const {
    std::vector<ExactKey> found;
    try {
        for (const ExactKey& board :
             rules_ != nullptr ? rules_->completions(text) : std::vector<ExactKey>()) {
            found.push_back(filed(board));
        }
    } catch (const InputError&) {
        // It may still be a label.
        found.clear();
    }
    for (const auto& [naming, labels] :
         {std::pair(Naming::Text, &positions_), std::pair(Naming::TableKey, &keys_)}) {
        if (const std::optional<Labels::Id> id = labels->find(text)) {
            found.push_back(labelled(naming, *id, Side::First));
        }
    }
    return found;
}

ExactKey TraceNames::addPosition(std::string_view text, Side side) {
    try {
        if (rules_ != nullptr) {
            return rules_->read(text);
        }
    } catch (const InputError& error) {
        misfit_ = misfit_.empty() ? error.what() : misfit_;
    }
    return labelled(Naming::Text, positions_.add(text), side);
}

Move TraceNames::labelledMove(std::string_view text) {
    const Labels::Id id = moves_.add(text);
    if (id >= kFirstLabel) {
        throw InputError(fmt::format("there are more different moves than the limit of {}",
                                     withCommas(kFirstLabel)));
    }
    return static_cast<Move>(kFirstLabel + id);
}

Move TraceNames::addMove(const ExactKey& position, std::string_view text) {
    try {
        return isBoard(position) ? rules_->parseMove(position, text) : labelledMove(text);
    } catch (const InputError&) {
        return labelledMove(text);
    }
}

Move TraceNames::moveBetween(const ExactKey& parent, const ExactKey& child) const {
    for (const Move move : isBoard(parent) ? rules_->legalMoves(parent) : std::vector<Move>()) {
        if (rules_->after(parent, move) == child) {
            return move;
        }
    }
    return Move::None;
}

TraceNames::Step TraceNames::follow(const ExactKey& parent, const TraceLine& line, NodeId node,
                                    int ordinal) {
    Step step{.position = {}, .isPass = line.move == "pass"};
    if (line.move && !step.isPass) {
        step.move = addMove(parent, *line.move);
    }
    const bool isLegal = step.move != Move::None && !isLabel(step.move);
    if (isLegal && !line.position) {
        step.position = rules_->after(parent, step.move);
        return step;
    }
    const Side side = sideIn(line).value_or(opponent(sideOf(parent)));
    if (line.position) {
        step.position = addPosition(*line.position, side);
    } else if (isBoard(parent) && !line.move) {
        step.position = parent;
    } else if (isBoard(parent) && step.isPass && rules_->allowsPass(parent)) {
        step.position = rules_->afterPass(parent);
    } else {
        step.position = labelled(Naming::NodeNumber, node, side);
        if (isBoard(parent) && misfit_.empty()) {
            misfit_ =
                fmt::format("{} is not a legal move in {}", inQuotes(*line.move), textOf(parent));
        }
    }
    if (!line.move) {
        step.move = moveBetween(parent, step.position);
        step.move = step.move != Move::None
                        ? step.move
                        : labelledMove(step.position == parent ? "=" : fmt::format("#{}", ordinal));
    }
    return step;
}

} // namespace hashwood
