#pragma once

#include "core/table/table_settings.h"

#include <string_view>

// Readers of a table's settings, as a user types them. Each throws SettingError.

namespace hashwood {

/// An exact count: "127" or "65,521".
Bucket parseBuckets(std::string_view text);

/// A size: "64KB" or "1.5 GB".
double parseBytes(std::string_view text);

/// A size, as the buckets of such a table that fill it.
Bucket parseSize(std::string_view text, const TableSettings& table);

/// A load factor, or "off".
std::optional<double> parseLoad(std::string_view text);

} // namespace hashwood
