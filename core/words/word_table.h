#pragma once

#include "core/table/dictionary.h"
#include "core/table/table.h"

namespace hashwood {

/// A dictionary of words, whose text is owned elsewhere. The value is the number of the operation
/// that inserted the word.
using WordTable = Dictionary<std::string_view, Tagged<std::uint32_t>, Hash>;

/// A direct table is sized for the key space of its first key. Other tables are left as they are.
TableSettings sizedFor(TableSettings table, std::string_view firstKey);

/// Why a table cannot take a key. Empty if it can.
std::string whyNot(const TableSettings& table, std::string_view key);

} // namespace hashwood
