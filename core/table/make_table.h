#pragma once

#include "core/table/table.h"
#include "core/table/table_settings.h"

#include <memory>

namespace hashwood {

/// Throws SettingError if the settings make no sense or the table would not fit in memory.
void validate(const TableSettings& settings, Watching watching);

/// An empty table. Throws as validate() does. Defined for Entry and PathCount.
template <class Value>
std::unique_ptr<Table<Value>> makeTable(const TableSettings& settings, KeySpeller spell,
                                        Watching watching);

/// What a bucket takes at a load of 1.
std::size_t bytesPerBucket(const TableSettings& settings);

} // namespace hashwood
