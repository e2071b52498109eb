#pragma once

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

namespace hashwood {

/// Empty, a count, a measurement or text.
using CsvCell = std::variant<std::monostate, std::uint64_t, double, std::string>;

/// One line, as in RFC 4180. Text that a spreadsheet would take for a formula gets a ' in front.
std::string csvLine(const std::vector<CsvCell>& cells);

} // namespace hashwood
