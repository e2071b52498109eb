#pragma once

#include "core/base/errors.h"
#include <cstdint>
#include <limits>
#include <string>
#include <string_view>
#include <type_traits>

namespace hashwood {

// Whole numbers in groups of seven bits, the lowest first, so that small ones take one byte.

/// Throws InputError unless something that every study keeps to holds.
inline void requireSound(bool holds, std::string_view what) {
    if (!holds) {
        throw InputError(std::string("it is damaged: ").append(what));
    }
}

class ByteWriter {
public:
    template <class... Values> void put(Values... values) {
        (putOne(static_cast<std::uint64_t>(values)), ...);
    }

    /// The sign goes into the lowest bit.
    void putSigned(std::int32_t number) {
        put(number < 0 ? -2 * std::int64_t{number} - 1 : 2 * std::int64_t{number});
    }

    void putText(std::string_view text) {
        put(text.size());
        bytes_ += text;
    }

    const std::string& bytes() const { return bytes_; }

private:
    void putOne(std::uint64_t number) {
        for (; number >= 0x80; number >>= 7U) {
            bytes_ += static_cast<char>(number | 0x80U);
        }
        bytes_ += static_cast<char>(number);
    }

    std::string bytes_;
};

/// Its functions throw InputError.
class ByteReader {
public:
    explicit ByteReader(std::string_view bytes) : rest_(bytes) {}

    template <class Value> Value take(Value most = std::numeric_limits<Value>::max()) {
        std::uint64_t number = 0;
        for (unsigned shift = 0, byte = 0x80; byte >= 0x80; shift += 7) {
            requireSound(!rest_.empty() && shift < 64, "a number has no end");
            byte = static_cast<unsigned char>(rest_.front());
            rest_.remove_prefix(1);
            number |= std::uint64_t{byte & 0x7fU} << shift;
        }
        requireSound(number <= static_cast<std::uint64_t>(most), "a number is out of its range");
        return static_cast<Value>(number);
    }

    std::int16_t takeSigned(std::int16_t largest) {
        const int coded = take(2 * largest);
        return static_cast<std::int16_t>(coded % 2 == 0 ? coded / 2 : -(coded + 1) / 2);
    }

    /// Of things that take at least a byte each.
    std::size_t takeCount() { return take(rest_.size()); }

    std::string_view takeText() {
        const std::size_t size = takeCount();
        requireSound(size <= rest_.size(), "a text has no end");
        const std::string_view text = rest_.substr(0, size);
        rest_.remove_prefix(size);
        return text;
    }

    bool isAtEnd() const { return rest_.empty(); }

private:
    std::string_view rest_;
};

} // namespace hashwood
