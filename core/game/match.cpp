#include "core/game/match.h"

#include "core/base/errors.h"
#include "core/base/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace hashwood {
namespace {

/// People paste "1. e4 e5 2.Nf3" and "3... a6".
std::string_view withoutMoveNumber(std::string_view word) {
    const std::size_t digits = word.find_first_not_of("0123456789");
    if (digits == 0 || digits == std::string_view::npos || word[digits] != '.') {
        return word;
    }
    return word.substr(std::min(word.size(), word.find_first_not_of('.', digits)));
}

} // namespace

Match::Match(const Rules& rules)
    : rules_(&rules), situations_{rules.situation(rules.startText(), {})} {}

Match::Match(const Rules& rules, std::string_view position, Warnings& warnings)
    : rules_(&rules), situations_{rules.situation(rules.normalize(position, warnings), {})} {}

std::string Match::moveName(std::size_t ply) const {
    return rules_->moveName(before(ply).key, moves_.at(ply));
}

void Match::play(Move move) {
    const std::vector<Move> legal = rules_->legalMoves(now().key);
    if (std::ranges::find(legal, move) == legal.end()) {
        throw InputError("that move is not legal here");
    }
    moves_.push_back(move);
    situations_.push_back(rules_->situation(startText(), moves_));
}

void Match::playText(std::string_view moves) {
    Match played = *this;
    for (const std::string_view word : splitWords(moves)) {
        const std::string_view text = withoutMoveNumber(word);
        if (text.empty()) {
            continue;
        }
        try {
            played.play(rules_->parseMove(played.now().key, text));
        } catch (const InputError& error) {
            throw InputError(
                fmt::format("move {} of the list: {}", played.plies() - plies() + 1, error.what()));
        }
    }
    *this = std::move(played);
}

Match Match::upTo(std::size_t plies) const {
    Match earlier = *this;
    earlier.moves_.resize(std::min(plies, moves_.size()));
    earlier.situations_.resize(earlier.moves_.size() + 1);
    return earlier;
}

} // namespace hashwood
