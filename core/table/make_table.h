#pragma once

#include "core/table/table.h"
#include "core/table/table_settings.h"

#include <memory>
#include <string_view>

namespace hashwood {

/// Throws SettingError if the settings make no sense or the table would not fit in memory.
void validate(const TableSettings& settings, Watching watching);

/// An empty table. Throws as validate() does. Defined for Entry and PathCount.
template <class Value>
std::unique_ptr<Table<Value>> makeTable(const TableSettings& settings, KeySpeller spell,
                                        Watching watching);

/// What a bucket and one entry in it take.
std::size_t bytesPerBucket(TableKind kind);

/// Reads an exact count, "127" or "65,521". Throws SettingError.
Bucket parseBuckets(std::string_view text);

/// Reads a size, "64KB" or "1.5 GB", as the buckets that fill it. Throws SettingError.
Bucket parseSize(std::string_view text, TableKind kind);

/// Reads a growth threshold, a number or "off". Throws SettingError.
std::optional<double> parseMaxLoad(std::string_view text);

} // namespace hashwood
