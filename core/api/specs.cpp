#include "core/api/specs.h"

#include <fmt/format.h>
#include <limits>

namespace hashwood {

void setFlag(SettingFlags& flags, const std::string& flag, const std::string& text) {
    if (!text.empty()) {
        flags.set(flag, text);
    }
}

SettingFlags flagsOf(const TableSpec& spec) {
    SettingFlags flags;
    setFlag(flags, "table", spec.kind);
    setFlag(flags, "hash", spec.hash);
    setFlag(flags, "buckets", spec.buckets);
    setFlag(flags, "replace", spec.replace);
    setFlag(flags, "key-bits", spec.keyBits);
    if (spec.maxLoad) {
        flags.set("max-load", spec.maxLoad == std::numeric_limits<double>::infinity()
                                  ? "off"
                                  : fmt::to_string(*spec.maxLoad));
    }
    return flags;
}

TableStats statsOf(const TableSize& size, const TableCounts& counts) {
    return {.buckets = size.buckets,
            .entries = size.entries,
            .usedBuckets = size.usedBuckets,
            .longestChain = size.longestChain,
            .probes = counts.probes,
            .hits = counts.hits,
            .stores = counts.stores,
            .evictions = counts.evictions,
            .resizes = counts.resizes};
}

} // namespace hashwood
