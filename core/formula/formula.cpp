#include "core/formula/formula.h"

#include "core/base/text.h"
#include "core/formula/evaluation.h"
#include "core/formula/working.h"

#include <fmt/format.h>

#include <algorithm>
#include <functional>

namespace hashwood {
namespace {

using formula::Evaluation;

void runWith(Evaluation& evaluation, std::span<const formula::Assignment> assignments,
             std::string* working) {
    if (working == nullptr) {
        evaluation.run(assignments);
    } else if (!assignments.empty()) {
        *working +=
            (working->empty() ? "" : "; then ") + formula::workThrough(evaluation, assignments);
    }
}

Wide wholeResultOf(Evaluation& evaluation) {
    if (!evaluation['h'].isWhole()) {
        throw ArithmeticError(
            fmt::format("it gives {}, which is no whole number; floor( ) rounds down",
                        formula::numberText(evaluation['h'])));
    }
    return evaluation['h'].floor();
}

} // namespace

Formula::Formula(std::string_view text, FormulaUse use)
    : program_(std::make_shared<const formula::Program>(formula::parse(text, use))) {}

bool Formula::readsRanks() const {
    return std::ranges::any_of(program_->terms, [](const formula::Term& term) {
        return term.op == formula::Op::Rank ||
               (term.op == formula::Op::Variable && term.left == formula::variableOf('r'));
    });
}

bool Formula::meansSameAs(const Formula& other) const {
    // Terms stand in the order in which they are worked out.
    const auto stepsOf = [](const Formula& each) {
        std::vector<std::pair<formula::Op, Fraction>> steps;
        for (const formula::Term& term :
             each.empty() ? std::vector<formula::Term>() : each.program_->terms) {
            if (term.op != formula::Op::Brackets) {
                steps.emplace_back(term.op, term.op == formula::Op::Variable ? Fraction(term.left)
                                                                             : term.number);
            }
        }
        return std::tuple(steps, each.empty() ? std::nullopt : each.program_->width,
                          each.empty() ? 0 : each.program_->forEachCharacter.size());
    };
    return stepsOf(*this) == stepsOf(other);
}

Wide Formula::hash(const Hashing& hashing, std::string* working) const {
    if (takesIntegers() && !integerIn(hashing.key)) {
        throw ArithmeticError(
            inQuotes(hashing.key) +
            " is not a whole number from -2^63 to 2^64 - 1, which a formula in k needs");
    }
    try {
        Evaluation evaluation(*program_, hashing.key);
        evaluation['m'] = hashing.buckets;
        evaluation['k'] = takesIntegers() ? *integerIn(hashing.key) : 0;
        evaluation['n'] = std::ranges::count_if(hashing.key, std::not_fn(continuesCharacter));
        runWith(evaluation, program_->atFirst, readsEachCharacter() ? nullptr : working);

        std::string_view rest = readsEachCharacter() ? hashing.key : std::string_view();
        const auto isToBeRead = [&] {
            return !rest.empty() && hashing.key.size() - rest.size() < hashing.bytes;
        };
        for (Wide index = 0; isToBeRead(); ++index) {
            const char32_t code = takeCharacter(rest);
            evaluation['i'] = index;
            evaluation['c'] = code;
            evaluation['r'] = letterRank(code);
            runWith(evaluation, program_->forEachCharacter, isToBeRead() ? nullptr : working);
        }
        if (!rest.empty()) {
            return evaluation['h'].floor();
        }
        runWith(evaluation, program_->atLast, working);
        return wholeResultOf(evaluation);
    } catch (const ArithmeticError& error) {
        throw ArithmeticError(fmt::format("the hash formula fails for {} with m = {}: {}",
                                          inQuotes(hashing.key), hashing.buckets, error.what()));
    }
}

std::uint64_t Formula::slot(const Try& attempt, std::string* working) const {
    try {
        Evaluation evaluation(*program_);
        evaluation['h'] = attempt.home;
        evaluation['k'] = attempt.key;
        evaluation['i'] = attempt.number;
        evaluation['m'] = attempt.buckets;
        runWith(evaluation, program_->atFirst, working);
        runWith(evaluation, program_->atLast, working);
        const Fraction value = wholeResultOf(evaluation);
        const Fraction slot = value.modulo(attempt.buckets);
        if (working != nullptr && slot != value) {
            *working += fmt::format(", and {} mod {} = {}", formula::numberText(value),
                                    attempt.buckets, slot.text());
        }
        return static_cast<std::uint64_t>(slot.floor());
    } catch (const ArithmeticError& error) {
        throw ArithmeticError(
            fmt::format("the probe formula fails for k = {}, i = {} and m = {}: {}", attempt.key,
                        attempt.number, attempt.buckets, error.what()));
    }
}

std::optional<Wide> integerIn(std::string_view key) {
    return key.starts_with('-') ? std::optional<Wide>(parseNumber<std::int64_t>(key))
                                : std::optional<Wide>(parseNumber<std::uint64_t>(key));
}

} // namespace hashwood
