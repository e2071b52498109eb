#include "ui/panels/settings/kind_switch.h"

#include "core/table/table_info.h"

namespace hashwood {
namespace {

/// The same settings for another kind of table, as far as they suit it.
TableSettings asKind(TableSettings table, TableKind kind) {
    if (table.growth.maxLoad == defaultMaxLoad(table.kind)) {
        table.growth.maxLoad = defaultMaxLoad(kind);
    }
    if (table.growth.minLoad > table.growth.maxLoad.value_or(defaultMaxLoad(kind)) / 2) {
        table.growth.minLoad.reset();
    }
    // Its group comes from the high bits, and a small number has none.
    if (kind == TableKind::Swiss &&
        (table.hash == HashKind::Decimal || table.hash == HashKind::Identity)) {
        table.mixesHash = true;
    }
    // A small table stays small, for comparison. A cache's million slots would hide all chains.
    constexpr Bucket kLargestCarriedOver = 100'000;
    if (isDictionary(kind) && !isDictionary(table.kind) && table.buckets > kLargestCarriedOver) {
        table.buckets = kDefaultDictionaryBuckets;
    }
    if (tableInfo(kind).ownHash) {
        table.buckets = tableInfo(kind).firstBuckets;
    }
    table.kind = kind;
    return table;
}

} // namespace

TableSettings KindSwitch::switched(TableSettings table, TableKind kind, KeySource keys) {
    if (table.kind == kind) {
        return table;
    }
    const TableInfo& info = tableInfo(table.kind);
    const auto [place, isNew] =
        overridden_.try_emplace(keys, keys ? gameInfo(*keys).learn.table : kDefaultWordTable);
    TableSettings& before = place->second;
    if (table.kind == TableKind::Direct || info.ownHash || info.ownRule) {
        table = before;
    } else if (info.doubles && !isNew) {
        table.growth.step = before.growth.step;
        table.mixesHash = before.mixesHash;
        table.buckets = table.buckets == info.emptySize(before.buckets).buckets ? before.buckets
                                                                                : table.buckets;
    }
    before = table;
    return asKind(table, kind);
}

} // namespace hashwood
