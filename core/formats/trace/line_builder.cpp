#include "core/formats/trace/line_builder.h"

#include "core/base/errors.h"
#include "core/base/overloaded.h"
#include <array>
#include <cmath>
#include <fmt/format.h>
#include <limits>

namespace hashwood {
namespace {

struct KnownField {
    std::string_view name;
    FieldName::Member member;
    bool isLenient = false;
};

// The commonest come first.
constexpr auto kKnownFields = std::to_array<KnownField>({
    {"event", &TraceLine::event},
    {"move", &TraceLine::move},
    {"score", &TraceLine::score},
    {"depth", &TraceLine::depth},
    {"alpha", &TraceLine::alpha},
    {"beta", &TraceLine::beta},
    {"key", &TraceLine::key},
    {"bucket", &TraceLine::bucket},
    {"bound", &TraceLine::bound},
    {"hit", &TraceLine::hit},
    {"used", &TraceLine::used},
    {"eval", &TraceLine::eval, true},
    {"reason", &TraceLine::reason, true},
    {"note", &TraceLine::note},
    {"slot", &TraceLine::slot},
    {"position", &TraceLine::position},
    {"side", &TraceLine::side},
    {"skipped", &TraceLine::skipped},
    {"again", &TraceLine::again},
    {"aside", &TraceLine::aside},
    {"solved", &TraceLine::solved},
    {"demotes", &TraceLine::demotes},
    {"same_position", &TraceLine::samePosition, true},
    {"excluded", &TraceLine::excluded, true},
    {"thread", &TraceLine::thread, true},
    {"iteration", &TraceLine::iteration, true},
    {"count", &TraceLine::count, true},
    {"hidden", &TraceLine::hidden, true},
    {"buckets", &TraceLine::buckets},
    {"hashwood_trace", &TraceLine::version},
    {"scores", &TraceLine::scores},
    {"game", &TraceLine::game},
    {"engine", &TraceLine::engine},
    {"mate", &TraceLine::mate},
    {"unit", &TraceLine::unit},
    {"slots", &TraceLine::slotsPerBucket},
    {"warm", &TraceLine::warm},
    {"symmetry", &TraceLine::symmetry},
    {"key_bits", &TraceLine::keyBits, true},
    {"moves_from", &TraceLine::movesFrom, true},
    {"least_depth", &TraceLine::leastDepth, true},
    {"pseudo_legal", &TraceLine::pseudoLegal, true},
    {"depth_in_key", &TraceLine::depthInKey, true},
    {"two_bounds", &TraceLine::twoBounds, true},
    {"partial", &TraceLine::partial, true},
});

constexpr double kInfinite = std::numeric_limits<double>::infinity();

std::optional<double> numberIn(const FieldValue& value) {
    if (const auto* const integer = std::get_if<std::int64_t>(&value)) {
        return static_cast<double>(*integer);
    }
    if (const auto* const wide = std::get_if<std::uint64_t>(&value)) {
        return static_cast<double>(*wide);
    }
    const auto* const real = std::get_if<double>(&value);
    return real != nullptr && !std::isnan(*real) ? std::optional(*real) : std::nullopt;
}

// Each of these gives what the value would have to be, or nothing if it is that.

std::string_view read(const FieldValue& value, TraceLine::Number& number) {
    const std::optional<double> given = numberIn(value);
    if (!given) {
        return "a number";
    }
    number = std::abs(*given) >= 1e308 ? std::copysign(kInfinite, *given) : *given;
    return {};
}

std::string_view read(const FieldValue& value, TraceLine::Whole& whole) {
    const std::optional<double> given = numberIn(value);
    if (!given || std::abs(*given) > 1e15 || *given != std::floor(*given)) {
        return "a whole number";
    }
    whole = static_cast<std::int64_t>(*given);
    return {};
}

std::string_view read(const FieldValue& value, TraceLine::Flag& flag) {
    if (const auto* const given = std::get_if<bool>(&value)) {
        flag = *given;
    } else if (const auto* const number = std::get_if<std::int64_t>(&value)) {
        flag = *number != 0;
    } else {
        return "true or false";
    }
    return {};
}

} // namespace

FieldName::FieldName(std::string_view name) : text(name) {
    for (const KnownField& field : kKnownFields) {
        if (field.name.size() == name.size() && field.name.front() == name.front() &&
            field.name == name) {
            member = field.member;
            isLenient = field.isLenient;
            return;
        }
    }
}

void LineBuilder::begin() {
    // In place, since assigning an empty line would build it first and then copy it.
    std::destroy_at(&line_);
    ::new (&line_) TraceLine;
    textsInUse_ = 0;
}

std::string_view LineBuilder::keep(std::string_view text) {
    if (textsInUse_ == texts_.size()) {
        texts_.emplace_back();
    }
    return texts_[textsInUse_++].assign(text);
}

std::string_view LineBuilder::textOf(const FieldValue& value) {
    return std::visit(
        Overloaded{[](std::string_view text) { return text; },
                   [](std::nullptr_t) { return std::string_view("null"); },
                   [](bool flag) { return std::string_view(flag ? "true" : "false"); },
                   [this](double real) {
                       const std::string text = fmt::format("{}", real);
                       const bool looksWhole = text.find_first_of(".en") == std::string::npos;
                       return keep(looksWhole ? text + ".0" : text);
                   },
                   [this](auto integer) {
                       const fmt::format_int digits(integer);
                       return keep({digits.data(), digits.size()});
                   }},
        value);
}

void LineBuilder::convert(const FieldName& name, const FieldValue& value) {
    // Null is the same as leaving a field out, but for the open end of a window.
    if (std::holds_alternative<std::nullptr_t>(value)) {
        line_.alpha = name.text == "alpha" ? -kInfinite : line_.alpha;
        line_.beta = name.text == "beta" ? kInfinite : line_.beta;
        return;
    }
    const bool isTaken = std::visit(
        Overloaded{[](std::monostate) { return false; },
                   [&](TraceLine::Text TraceLine::* member) {
                       if (name.isLenient && std::holds_alternative<bool>(value)) {
                           return false;
                       }
                       line_.isMoveNumber |= member == &TraceLine::move && numberIn(value);
                       line_.*member = textOf(value);
                       return true;
                   },
                   [&](auto member) {
                       const std::string_view wanted = read(value, line_.*member);
                       if (!wanted.empty() && !name.isLenient) {
                           throw InputError(fmt::format("\"{}\" has to be {}", name.text, wanted));
                       }
                       return wanted.empty();
                   }},
        name.member);
    if (!isTaken) {
        line_.freeFields.emplace_back(name.text, textOf(value));
    }
}

} // namespace hashwood
