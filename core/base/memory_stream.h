#pragma once

#include <istream>
#include <streambuf>
#include <string_view>

namespace hashwood {

/// Reads bytes that are owned elsewhere, without a copy of them.
class MemoryStream : private std::streambuf, public std::istream {
public:
    explicit MemoryStream(std::string_view bytes) : std::istream(this) {
        // A stream buffer wants to be able to put a character back, which no reader here does.
        char* const first = const_cast<char*>(bytes.data());
        setg(first, first, first + bytes.size());
    }
};

} // namespace hashwood
