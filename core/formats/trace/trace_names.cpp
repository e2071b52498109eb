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
    : rules_(header.game ? &gameInfo(*header.game).rules : nullptr), game_(header.game),
      movesFrom_(header.movesFrom), usesSymmetry_(header.usesSymmetry),
      allowsPseudoLegal_(header.allowsPseudoLegal) {}

ExactKey TraceNames::labelled(Naming naming, std::uint32_t id, Side side) {
    return {{id, 2 * static_cast<std::uint64_t>(naming) + static_cast<std::uint64_t>(side),
             ~std::uint64_t{0}, ~std::uint64_t{0}}};
}

Side TraceNames::sideAfter(Side mover) const {
    return game_ && gameInfo(*game_).isOnePlayer ? mover : opponent(mover);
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

std::string TraceNames::codeOf(Move move) const {
    return isLabel(move) || move == Move::None ? nameOf({}, move) : rules_->moveCode(move);
}

Move TraceNames::labelOf(std::string_view text) const {
    return static_cast<Move>(kFirstLabel + moves_.find(text).value_or(kFirstLabel - 1));
}

std::string TraceNames::warning() const {
    if (isNumberingInDoubt_) {
        return fmt::format(
            R"(its moves are numbers, and {}; say "moves_from": 0 or 1 in the first line)",
            game_ == GameId::ConnectFour
                ? "the boards are wrong unless the first column is 1"
                : "have no boards until it is known what the top left cell's is");
    }
    return misfit_.empty() ? "" : "some nodes have no board: " + misfit_;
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

ExactKey TraceNames::read(std::string_view text) const {
    std::string ours(text);
    if (game_ == GameId::ConnectFour && movesFrom_ == 0 &&
        ours.find_first_not_of("0123456") == std::string::npos) {
        std::ranges::for_each(ours, [](char& column) { ++column; });
    }
    return rules_->read(ours);
}

ExactKey TraceNames::addPosition(std::string_view text, Side side) {
    try {
        if (rules_ != nullptr) {
            return read(text);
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

std::string TraceNames::spelled(std::string_view move) const {
    const int index = movesFrom_ ? parseNumber<std::int16_t>(move).value_or(-1) - *movesFrom_ : -1;
    if (game_ == GameId::TicTacToe && index >= 0 && index < 9) {
        return {static_cast<char>('a' + index % 3), static_cast<char>('3' - index / 3)};
    }
    return game_ == GameId::ConnectFour && index >= 0 ? std::to_string(index + 1)
                                                      : std::string(move);
}

// An engine may have a notation of its own, whose moves are not thereby illegal.
bool TraceNames::looksLikeMove(std::string_view text) const {
    const std::string move = spelled(text);
    if (game_ == GameId::ConnectFour) {
        return move.size() == 1 && !isNumberingInDoubt_;
    }
    const std::size_t rank = move.find_last_not_of("+#=qrbnQRBN");
    return move.starts_with("O-O") ||
           (rank != std::string::npos && rank > 0 && move[rank] >= '1' && move[rank] <= '8' &&
            move[rank - 1] >= 'a' && move[rank - 1] <= 'h' && move.size() <= 7);
}

Move TraceNames::addMove(const ExactKey& position, std::string_view text) {
    try {
        return isBoard(position) ? rules_->parseMove(position, spelled(text)) : labelledMove(text);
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

ExactKey TraceNames::positionAfter(const ExactKey& parent, const TraceLine& line, const Step& step,
                                   NodeId node) {
    const auto side = [&] { return sideIn(line).value_or(sideAfter(sideOf(parent))); };
    if (!line.move && line.samePosition.value_or(isBoard(parent) && !line.position)) {
        return parent;
    }
    if (line.position) {
        return addPosition(*line.position, side());
    }
    if (step.move != Move::None && !isLabel(step.move)) {
        return rules_->after(parent, step.move);
    }
    if (isBoard(parent) && step.isPass && rules_->allowsPass(parent)) {
        return rules_->afterPass(parent);
    }
    if (isBoard(parent) && line.move && misfit_.empty() && !allowsPseudoLegal_) {
        misfit_ = fmt::format("{} is not a legal move in {}", inQuotes(*line.move), textOf(parent));
    }
    return labelled(Naming::NodeNumber, node, side());
}

TraceNames::Step TraceNames::follow(const ExactKey& parent, const TraceLine& line, NodeId node,
                                    int ordinal) {
    // Without a board, the rules cannot make a pass either.
    Step step{.position = {},
              .isPass =
                  isNullMoveOf(game_, line.move) || (line.move == "pass" && !isBoard(parent))};
    isNumberingInDoubt_ = isNumberingInDoubt_ || (game_ && game_ != GameId::Chess && !movesFrom_ &&
                                                  (line.isMoveNumber || line.move == "0"));
    if (line.move && !step.isPass) {
        step.move = addMove(parent, *line.move);
    }
    step.position = positionAfter(parent, line, step, node);
    if (step.move != Move::None && !isLabel(step.move)) {
        step.isLegal = true;
    } else if (!line.move && step.position == parent) {
        step.move = labelledMove(kNoMove);
    } else if (!line.move) {
        step.move = moveBetween(parent, step.position);
        step.move = step.move != Move::None ? step.move : labelledMove(fmt::format("#{}", ordinal));
    } else if (isBoard(parent) && !step.isPass && looksLikeMove(*line.move)) {
        step.isLegal = moveBetween(parent, step.position) != Move::None;
    }
    return step;
}

} // namespace hashwood
