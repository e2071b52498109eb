#include "core/formula/working.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <fmt/ranges.h>

namespace hashwood::formula {
namespace {

/// By Op.
constexpr auto kForms = std::to_array<std::string_view>(
    {"",        "",         "({})",      "−{}",       "⌊{}⌋",    "⌈{}⌉",
     "abs({})", "√({})",    "rank({})",  "",          "{} | {}", "{} xor {}",
     "{} & {}", "{} << {}", "{} >> {}",  "{} >>> {}", "{} + {}", "{} − {}",
     "{} × {}", "{} / {}",  "{} div {}", "{} mod {}", "{}^{}"});
static_assert(kForms.size() == static_cast<std::size_t>(Op::Power) + 1);

std::string operandText(const Fraction& number) {
    return number.floor() < 0 ? '(' + numberText(number) + ')' : numberText(number);
}

/// Terms more than `levels` operations down are given as their values.
std::string written(Evaluation& evaluation, std::size_t term, int levels) {
    const Term& each = evaluation.program().terms[term];
    if (each.op <= Op::Variable || each.op == Op::Character || levels == 0) {
        return operandText(evaluation.valueOf(term));
    }
    const auto operand = [&](std::size_t inner) {
        const std::string text = written(evaluation, inner, levels - 1);
        // A product that was written without a sign held together more tightly than × shows.
        const bool needsBrackets = levels != 1 && inner == each.right && each.op > Op::Multiply &&
                                   evaluation.program().terms[inner].op == Op::Multiply;
        return needsBrackets ? '(' + text + ')' : text;
    };
    const std::string right = each.op >= Op::Or ? operand(each.right) : "";
    if (each.op == Op::Power && (right == "2" || right == "3")) {
        return operand(each.left) + (right == "2" ? "²" : "³");
    }
    return fmt::format(fmt::runtime(kForms.at(static_cast<std::size_t>(each.op))),
                       operand(each.left), right);
}

std::string workOut(Evaluation& evaluation, const Assignment& assignment) {
    const Program& program = evaluation.program();
    const Op op = program.terms[assignment.term].op;
    std::vector<std::string> stages{written(evaluation, assignment.term, -1)};
    // Before a remainder or a rounding is where one's own sum can be checked.
    if (op == Op::Modulo || op == Op::Floor) {
        stages.push_back(written(evaluation, assignment.term, 1));
    }
    evaluation.takeWrapped();
    evaluation.run({&assignment, 1});
    stages.push_back(numberText(evaluation.variable(assignment.variable)));
    stages.erase(std::ranges::unique(stages).begin(), stages.end());
    const std::string name = assignment.variable == variableOf('h')
                                 ? ""
                                 : fmt::format("{} = ", program.letters[assignment.variable]);
    const std::string note =
        evaluation.takeWrapped()
            ? fmt::format(", wrapped at {} bits", program.width.value_or(Width()).bits)
            : "";
    return fmt::format("{}{}{}", name, fmt::join(stages, " = "), note);
}

} // namespace

std::string numberText(const Fraction& number) {
    const std::string text = number.decimals(6);
    return text.starts_with('-') ? "−" + text.substr(1) : text;
}

std::string workThrough(Evaluation& evaluation, std::span<const Assignment> assignments) {
    std::string text;
    for (const Assignment& assignment : assignments) {
        text += (text.empty() ? "" : "; ") + workOut(evaluation, assignment);
    }
    return text;
}

} // namespace hashwood::formula
