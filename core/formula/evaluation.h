#pragma once

#include "core/base/fraction.h"
#include "core/formula/syntax.h"

#include <array>
#include <span>
#include <string_view>
#include <utility>

namespace hashwood::formula {

/// The values of a program's letters while it runs. Its functions throw ArithmeticError.
class Evaluation {
public:
    /// Both must outlive it.
    explicit Evaluation(const Program& program, std::string_view text = {});

    Fraction& operator[](char input) { return values_.at(variableOf(input)); }
    const Program& program() const { return program_; }
    const Fraction& variable(std::size_t number) const { return values_.at(number); }

    Fraction valueOf(std::size_t term);
    void run(std::span<const Assignment> assignments);

    /// Whether a number has wrapped round since this was last asked.
    bool takeWrapped() { return std::exchange(hasWrapped_, false); }

private:
    Fraction ofOne(Op op, const Fraction& operand) const;
    Fraction ofTwo(Op op, const Fraction& left, const Fraction& right);
    Fraction ofBits(Op op, Wide left, Wide right);
    Fraction product(const Fraction& left, const Fraction& right);
    Fraction power(Fraction base, Wide exponent);
    Fraction wrapped(const Fraction& value, Width width);

    const Program& program_;
    std::string_view text_;
    std::array<Fraction, kMostVariables> values_;
    bool hasWrapped_ = false;
};

/// Of a term without letters.
bool isZero(const Program& program, std::size_t term);

} // namespace hashwood::formula
