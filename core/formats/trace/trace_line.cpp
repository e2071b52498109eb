#include "core/formats/trace/trace_line.h"

#include "core/formats/trace/line_builder.h"
#include <algorithm>
#include <fmt/format.h>
#include <simdjson.h>

namespace hashwood {
namespace {

using JsonValue = simdjson::dom::element;

/// Stands for Infinity, which JSON lacks.
constexpr std::string_view kHuge = "1e308";

/// Python writes Infinity and printf inf, and Python's integers outgrow 64 bits.
std::string asStrictJson(std::string_view line) {
    constexpr std::size_t kLongestInteger = 18;
    std::string strict;
    for (bool isInText = false; !line.empty();) {
        std::size_t length = isInText && line.front() == '\\' ? 2 : 1;
        const std::size_t number =
            isInText ? 0 : std::min(line.find_first_not_of("-+.eE0123456789"), line.size());
        if (!isInText && (line.starts_with("Infinity") || line.starts_with("inf"))) {
            strict += kHuge;
            length = line.front() == 'I' ? 8 : 3;
        } else if (number > kLongestInteger &&
                   line.substr(1, number - 1).find_first_not_of("0123456789") ==
                       std::string_view::npos &&
                   (strict.ends_with("\"key\":") || strict.ends_with("\"position\":") ||
                    strict.ends_with("\"move\":"))) {
            length = number;
            strict += fmt::format("\"{}\"", line.substr(0, length));
        } else if (isInText || line.front() != ' ') {
            length = std::max(length, number);
            isInText = isInText != (line.front() == '"');
            strict += line.substr(0, length);
        }
        line.remove_prefix(std::min(length, line.size()));
    }
    return strict;
}

} // namespace

std::optional<int> TraceLine::wholeDepth() const {
    return depth ? std::optional(static_cast<int>(
                       std::clamp<double>(*depth, -kDeepestTraceDepth, kDeepestTraceDepth)))
                 : std::nullopt;
}

struct TraceLineParser::State {
    simdjson::dom::parser parser;
    LineBuilder builder;
    /// The parser reads a little past the end of its text.
    std::string padded;

    bool load(std::string_view line, simdjson::dom::object& object) {
        padded.assign(line).append(simdjson::SIMDJSON_PADDING, ' ');
        return parser.parse(padded.data(), line.size(), false).get(object) == simdjson::SUCCESS;
    }

    FieldValue valueOf(JsonValue value) {
        using Type = simdjson::dom::element_type;
        switch (value.type()) {
        case Type::NULL_VALUE: return nullptr;
        case Type::BOOL: return value.get_bool().value_unsafe();
        case Type::INT64: return value.get_int64().value_unsafe();
        case Type::UINT64: return value.get_uint64().value_unsafe();
        case Type::DOUBLE: return value.get_double().value_unsafe();
        case Type::STRING: return value.get_string().value_unsafe();
        default: return builder.keep(simdjson::minify(value));
        }
    }
};

TraceLineParser::TraceLineParser() : state_(std::make_unique<State>()) {}
TraceLineParser::~TraceLineParser() = default;

std::optional<TraceLine> TraceLineParser::parse(std::string_view line) {
    simdjson::dom::object object;
    if (!state_->load(line, object) && !state_->load(asStrictJson(line), object)) {
        return std::nullopt;
    }
    state_->builder.begin();
    for (const auto [name, value] : object) {
        state_->builder.set(FieldName(name), state_->valueOf(value));
    }
    return state_->builder.line();
}

} // namespace hashwood
