#pragma once

#include "core/formats/trace/trace_line.h"
#include <deque>
#include <variant>

namespace hashwood {

using FieldValue =
    std::variant<std::nullptr_t, bool, std::int64_t, std::uint64_t, double, std::string_view>;

/// A field's name, and where a TraceLine has room for it.
struct FieldName {
    /// The first is that of a field that the format does not know.
    using Member =
        std::variant<std::monostate, TraceLine::Text TraceLine::*, TraceLine::Number TraceLine::*,
                     TraceLine::Whole TraceLine::*, TraceLine::Flag TraceLine::*>;

    explicit FieldName(std::string_view name);

    std::string_view text;
    Member member;
    /// Released traces may use this name for something else, so with another type it is free.
    bool isLenient = false;
};

/// Makes a TraceLine of its fields, so that they mean the same in JSON and in the binary form.
class LineBuilder {
public:
    /// Ends the life of the last line and its texts.
    void begin();
    /// Throws InputError if a field that the format cannot do without has the wrong type.
    void set(const FieldName& name, const FieldValue& value) {
        // Nearly all fields are of these two kinds, and indexing a long trace waits for them.
        if (!setAsIs<TraceLine::Number, std::int64_t>(name, value) &&
            !setAsIs<TraceLine::Text, std::string_view>(name, value)) {
            convert(name, value);
        }
    }
    /// A copy that lasts as long as the line.
    std::string_view keep(std::string_view text);
    TraceLine& line() { return line_; }

private:
    template <class Field, class Given>
    bool setAsIs(const FieldName& name, const FieldValue& value) {
        const auto* const member = std::get_if<Field TraceLine::*>(&name.member);
        const auto* const given = std::get_if<Given>(&value);
        if (member == nullptr || given == nullptr) {
            return false;
        }
        (line_.**member).emplace(static_cast<Field::value_type>(*given));
        return true;
    }
    void convert(const FieldName& name, const FieldValue& value);
    std::string_view textOf(const FieldValue& value);

    TraceLine line_;
    /// Only the first few are this line's. The others are kept for their room.
    std::deque<std::string> texts_;
    std::size_t textsInUse_ = 0;
};

} // namespace hashwood
