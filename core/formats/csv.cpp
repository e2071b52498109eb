#include "core/formats/csv.h"

#include "core/base/overloaded.h"
#include "core/base/text.h"
#include <fmt/format.h>

namespace hashwood {
namespace {

std::string csvText(std::string text) {
    if (trimmed(text).find_first_of("=+-@") == 0 || text.find_first_of("\t\r") == 0) {
        text.insert(0, "'");
    }
    if (text.find_first_of(",;\"\t\r\n") == std::string::npos) {
        return text;
    }
    std::string quoted = "\"";
    for (const char character : text) {
        quoted.append(character == '"' ? 2 : 1, character);
    }
    return quoted + '"';
}

} // namespace

std::string csvLine(const std::vector<CsvCell>& cells) {
    std::string line;
    for (const CsvCell& cell : cells) {
        line += &cell == cells.data() ? "" : ",";
        line += std::visit(Overloaded{[](std::monostate) { return std::string(); },
                                      [](std::uint64_t count) { return std::to_string(count); },
                                      [](double figure) { return fmt::format("{:.9g}", figure); },
                                      [](const std::string& text) { return csvText(text); }},
                           cell);
    }
    return line + "\r\n";
}

} // namespace hashwood
