#pragma once

#include <charconv>
#include <concepts>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hashwood {

/// ASCII only. Nothing in this file depends on the locale.
constexpr char lowerCase(char character) {
    return character >= 'A' && character <= 'Z' ? static_cast<char>(character - 'A' + 'a')
                                                : character;
}

constexpr char upperCase(char character) {
    return character >= 'a' && character <= 'z' ? static_cast<char>(character - 'a' + 'A')
                                                : character;
}

std::string lowerCase(std::string_view text);

/// Drops blanks, no-break spaces and byte order marks from both ends.
std::string_view trimmed(std::string_view text);

/// Splits at the blanks that trimmed() drops.
std::vector<std::string_view> splitWords(std::string_view text);

/// With each kind of dash and minus sign that word processors put in as a plain hyphen.
std::string withPlainDashes(std::string_view text);

/// With the invisible marks that change the direction of writing spelled out, as \u202e. One that
/// is left open would turn the rest of a sentence backwards.
std::string withoutDirectionMarks(std::string_view text);

/// Users' text for an error message: in quotes, cut if long, with control characters escaped.
std::string inQuotes(std::string_view text);

/// UTF-8 on one line, cut to so many characters with an ellipsis.
std::string excerpt(std::string_view text, std::size_t longest = 200);

/// Whether a byte of UTF-8 goes on with the character before it.
constexpr bool continuesCharacter(char byte) {
    return (static_cast<unsigned char>(byte) & 0xc0U) == 0x80U;
}

/// Takes the first character off a text in UTF-8, and gives its code.
char32_t takeCharacter(std::string_view& text);

/// A letter's place in the alphabet, from 1 and in either case. For anything else, 0.
constexpr unsigned letterRank(char32_t code) {
    const char32_t letter = code | 0x20U;
    return letter >= 'a' && letter <= 'z' ? letter - 'a' + 1 : 0;
}

/// 1234567 as "1,234,567".
std::string withCommas(std::uint64_t number);

/// The whole text as a number such as -0.5, 1e9 or inf, or nothing.
std::optional<double> parseDecimal(std::string_view text);

/// The whole text as a whole number, or nothing.
template <std::integral Number> std::optional<Number> parseNumber(std::string_view text) {
    Number number{};
    const char* const first = text.data();
    const char* const last = first + text.size();
    const auto [end, error] = std::from_chars(first, last, number);
    if (error != std::errc() || end != last) {
        return std::nullopt;
    }
    return number;
}

} // namespace hashwood
