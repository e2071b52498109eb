#include "core/base/line_reader.h"

#include <algorithm>
#include <array>
#include <cstring>
#include <functional>
#include <istream>
#include <numeric>
#include <string_view>
#include <utility>

namespace hashwood {
namespace {

constexpr char32_t kReplacementCharacter = 0xfffd;

void appendUtf8(std::string& text, char32_t code) {
    const auto append = [&](char32_t byte) { text += static_cast<char>(byte); };
    if (code < 0x80) {
        append(code);
        return;
    }
    unsigned followers = code < 0x800 ? 1 : 2;
    followers += code < 0x10000 ? 0 : 1;
    append((0xff80U >> followers) | (code >> (6 * followers)));
    while (followers-- > 0) {
        append(0x80 | ((code >> (6 * followers)) & 0x3f));
    }
}

bool isUtf8(std::string_view text) {
    if (std::accumulate(text.begin(), text.end(), 0, std::bit_or<>()) >> 7 == 0) {
        return true;
    }
    int awaited = 0;
    for (const char character : text) {
        const auto byte = static_cast<unsigned char>(character);
        const bool follows = (byte & 0xc0) == 0x80;
        if (follows != (awaited > 0) || byte == 0xc0 || byte == 0xc1 || byte > 0xf4) {
            return false;
        }
        awaited = follows ? awaited - 1 : int{byte >= 0xc0} + int{byte >= 0xe0} + int{byte >= 0xf0};
    }
    return awaited == 0;
}

std::string fromWindows1252(std::string_view bytes) {
    // The only codes in which it differs from Unicode: 0x80 to 0x9f.
    constexpr std::u16string_view kSpecial = u"€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";
    static_assert(kSpecial.size() == 32);
    std::string text;
    for (const char character : bytes) {
        const auto byte = static_cast<unsigned char>(character);
        appendUtf8(text, byte >= 0x80 && byte < 0xa0 ? kSpecial[byte - 0x80U] : byte);
    }
    return text;
}

} // namespace

LineReader::LineReader(std::istream& input, std::size_t longestLine)
    : input_(*input.rdbuf()), longestLine_(longestLine) {}

bool LineReader::fetch() {
    constexpr std::streamsize kBlock = 1 << 16;
    bytesBefore_ += taken_;
    buffer_.erase(0, std::exchange(taken_, 0));
    const std::size_t kept = buffer_.size();
    const std::streamsize wanted = std::clamp<std::streamsize>(input_.in_avail(), 1, kBlock);
    buffer_.resize(kept + static_cast<std::size_t>(wanted));
    buffer_.resize(kept + static_cast<std::size_t>(input_.sgetn(&buffer_[kept], wanted)));
    return buffer_.size() > kept;
}

void LineReader::detectEncoding() {
    while (buffer_.size() < 2 && fetch()) {
    }
    const std::string start = buffer_.substr(0, 2);
    encoding_ = Encoding::Bytes;
    // Without a byte order mark, UTF-16 shows by the zero half of its first character.
    if (start == "\xff\xfe" || (start.size() == 2 && start[0] != 0 && start[1] == 0)) {
        encoding_ = Encoding::Utf16Little;
    } else if (start == "\xfe\xff" || (start.size() == 2 && start[0] == 0 && start[1] != 0)) {
        encoding_ = Encoding::Utf16Big;
    }
}

void LineReader::takePlainBytes(std::string& text) {
    // A string ends in a zero byte, where this stops too.
    const std::size_t length = std::strcspn(&buffer_[taken_], "\r\n");
    text.append(buffer_, taken_, length);
    taken_ += length;
}

std::optional<char32_t> LineReader::nextByte() {
    if (taken_ == buffer_.size() && !fetch()) {
        return std::nullopt;
    }
    return static_cast<unsigned char>(buffer_[taken_++]);
}

std::optional<char32_t> LineReader::nextUnit() {
    if (unpairedUnit_) {
        return std::exchange(unpairedUnit_, std::nullopt);
    }
    const std::optional<char32_t> first = nextByte();
    if (!first || encoding_ == Encoding::Bytes) {
        return first;
    }
    const std::optional<char32_t> second = nextByte();
    if (!second) {
        return kReplacementCharacter;
    }
    return encoding_ == Encoding::Utf16Little ? *first | (*second << 8) : (*first << 8) | *second;
}

std::optional<char32_t> LineReader::nextCharacter() {
    std::optional<char32_t> unit = nextUnit();
    if (followsReturn_ && unit == U'\n') {
        unit = nextUnit();
    }
    followsReturn_ = unit == U'\r';
    if (followsReturn_) {
        return U'\n';
    }
    if (!unit || (*unit & 0xf800) != 0xd800) {
        return unit;
    }
    const std::optional<char32_t> low = nextUnit();
    if (*unit < 0xdc00 && low && (*low & 0xfc00) == 0xdc00) {
        return 0x10000 + ((*unit & 0x3ff) << 10) + (*low & 0x3ff);
    }
    unpairedUnit_ = low;
    return kReplacementCharacter;
}

std::optional<TextLine> LineReader::next() {
    if (encoding_ == Encoding::Unknown) {
        detectEncoding();
    }
    while (isInLongLine_) {
        isInLongLine_ = nextCharacter().value_or(U'\n') != U'\n';
    }
    std::optional<char32_t> character = nextCharacter();
    if (!character) {
        return std::nullopt;
    }
    TextLine line{.text = {}, .number = ++lines_};
    for (; character && *character != U'\n'; character = nextCharacter()) {
        if (encoding_ == Encoding::Bytes) {
            line.text += static_cast<char>(*character);
            takePlainBytes(line.text);
        } else {
            appendUtf8(line.text, *character);
        }
        if (line.text.size() > longestLine_) {
            line.text.resize(longestLine_);
            line.isTooLong = isInLongLine_ = true;
            return line;
        }
    }
    constexpr std::string_view kByteOrderMark = "\xef\xbb\xbf";
    if (line.text.starts_with(kByteOrderMark)) {
        line.text.erase(0, kByteOrderMark.size());
    }
    if (!isUtf8(line.text)) {
        line.text = fromWindows1252(line.text);
    }
    return line;
}

} // namespace hashwood
