#include "core/words/key_list.h"

#include "core/base/errors.h"
#include "core/base/line_reader.h"
#include "core/base/text.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/input_file.h"
#include <fstream>
#include <sstream>

namespace hashwood {
namespace {

[[noreturn]] void refuseLongKey(std::uint64_t line) {
    throw InputError(fmt::format("{}a key is longer than the limit of {} bytes",
                                 line == 0 ? "" : fmt::format("line {}: ", line),
                                 withCommas(kLongestKey)));
}

} // namespace

void KeyList::add(std::string_view key, std::uint64_t line) {
    if (key.size() > kLongestKey) {
        refuseLongKey(line);
    }
    if (size() == kMostKeys) {
        throw InputError(
            fmt::format("there are more keys than the limit of {}", withCommas(kMostKeys)));
    }
    if (bytes_.size() + key.size() > kMostKeyBytes) {
        throw InputError("the keys come to more than the limit of 1 GB");
    }
    bytes_ += key;
    ends_.push_back(static_cast<std::uint32_t>(bytes_.size()));
    lines_.push_back(static_cast<std::uint32_t>(line));
}

KeyList readKeys(std::istream& input, const Interrupt& interrupt) {
    // Room for the blanks around a key of the greatest length.
    LineReader reader(input, 2 * kLongestKey);
    KeyList keys;
    while (const std::optional<TextLine> line = reader.next()) {
        if (line->text.find('\0') != std::string::npos) {
            throw InputError(
                fmt::format("line {} has a zero byte, so this is not a text file", line->number));
        }
        if (line->isTooLong) {
            refuseLongKey(line->number);
        }
        if (const std::string_view key = trimmed(line->text); !key.empty()) {
            keys.add(key, line->number);
        }
        if (givesUp(interrupt, line->number)) {
            break;
        }
    }
    return keys;
}

KeyList readKeyFile(const std::string& path, const Interrupt& interrupt) {
    std::ifstream file = openInput(path);
    try {
        return readKeys(file, interrupt);
    } catch (const std::runtime_error& error) {
        throw InputError(fmt::format("cannot read '{}': {}", path, error.what()));
    }
}

KeyList splitKeys(std::string_view text) {
    std::string typed(trimmed(text));
    if (typed.find_first_of("\r\n") != std::string::npos) {
        std::istringstream lines(typed);
        return readKeys(lines);
    }
    std::ranges::replace(typed, ',', ' ');
    KeyList keys;
    for (const std::string_view key : splitWords(typed)) {
        keys.add(key);
    }
    return keys;
}

} // namespace hashwood
