#pragma once

#include "core/catalogue/setting_flags.h"
#include "core/table/table.h"
#include "hashwood/table.h"

namespace hashwood {

// Between the public types and the core's own.

/// Leaves an empty text out.
void setFlag(SettingFlags& flags, const std::string& flag, const std::string& text);

template <class Number>
void setFlag(SettingFlags& flags, const std::string& flag, std::optional<Number> number) {
    if (number) {
        flags.set(flag, std::to_string(*number));
    }
}

SettingFlags flagsOf(const TableSpec& spec);
TableStats statsOf(const TableSize& size, const TableCounts& counts);

/// The core's own kinds of error are not public.
auto withPublicErrors(auto work) {
    try {
        return work();
    } catch (const std::runtime_error& error) {
        throw Error(error.what());
    }
}

} // namespace hashwood
