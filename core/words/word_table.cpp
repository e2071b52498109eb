#include "core/words/word_table.h"

#include "core/base/text.h"

#include <fmt/format.h>

namespace hashwood {

TableSettings sizedFor(TableSettings table, std::string_view firstKey) {
    if (const KeySpace* const space = keySpaceOf(firstKey);
        space != nullptr && table.kind == TableKind::Direct) {
        table.buckets = space->size;
    }
    return table;
}

std::string whyNot(const TableSettings& table, std::string_view key) {
    std::string reason = table.hashFunction().whyNot(key);
    if (reason.empty() && table.kind == TableKind::Direct &&
        keySpaceOf(key)->size != table.buckets) {
        reason = fmt::format("keys like {} need a direct table of their own, with {} slots",
                             inQuotes(key), withCommas(keySpaceOf(key)->size));
    }
    return reason;
}

} // namespace hashwood
