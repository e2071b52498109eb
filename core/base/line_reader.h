#pragma once

#include <cstdint>
#include <iosfwd>
#include <optional>
#include <string>

namespace hashwood {

struct TextLine {
    /// In UTF-8, without its line end.
    std::string text;
    /// Counted from 1.
    std::uint64_t number = 0;
    /// The text is only the line's beginning.
    bool isTooLong = false;
};

/// Reads lines however they were saved: with any line end, in UTF-8, UTF-16 or Windows-1252, with
/// or without a byte order mark. It never waits for more than a line, so it suits a pipe.
class LineReader {
public:
    LineReader(std::istream& input, std::size_t longestLine);

    /// A line that is too long is given as soon as that is known. The next call skips its rest.
    std::optional<TextLine> next();
    std::uint64_t bytesRead() const { return bytesBefore_ + taken_; }

private:
    enum class Encoding : std::uint8_t { Unknown, Bytes, Utf16Little, Utf16Big };

    /// Adds what the input has ready, or else waits for one byte. False at its end.
    bool fetch();
    void detectEncoding();
    /// Takes the bytes up to the next line end, as far as they need no decoding.
    void takePlainBytes(std::string& text);
    std::optional<char32_t> nextByte();
    std::optional<char32_t> nextUnit();
    /// The next byte or UTF-16 character, with every kind of line end as one '\n'.
    std::optional<char32_t> nextCharacter();

    std::streambuf& input_;
    std::size_t longestLine_;
    Encoding encoding_ = Encoding::Unknown;
    std::string buffer_;
    std::size_t taken_ = 0;
    std::uint64_t bytesBefore_ = 0;
    std::optional<char32_t> unpairedUnit_;
    bool followsReturn_ = false;
    bool isInLongLine_ = false;
    std::uint64_t lines_ = 0;
};

} // namespace hashwood
