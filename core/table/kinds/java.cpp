#include "core/table/dictionary.h"
#include "core/table/ideal_costs.h"
#include "core/table/java_chains.h"

#include <fmt/format.h>

#include <bit>

namespace hashwood {
namespace {

constexpr auto kJavaStory = std::to_array<StorySentence>({
    {TableStep::Growing, "<entries> are more than 0.75 of <old> buckets, so the table doubles to "
                         "<new>. Each chain splits in two, and both halves keep their order."},
    {TableStep::Rebuilding,
     "A chain now has more than 8 keys. With fewer than 64 buckets Java makes no tree of it, but "
     "doubles the table to <new>, in the hope of splitting it."},
});

constexpr auto kJavaCode = [] {
    using enum TableStep;
    return std::to_array<CodeLine>({
        {"find(key)"},
        {"  h ← key.hashCode()", {Hashing}},
        {"  b ← (h xor h >>> 16) mod m", {Hashing}},
        {"  for each entry of chain b:", {Passing}},
        {"    if it holds key: hit", {Finding}},
        {"  miss", {Missing}},
        {"insert(key)"},
        {"  if found: replace it", {Updating}},
        {"  add key to the end of chain b", {Putting}},
        {"  if it has more than 8 keys:"},
        {"    if m < 64: double", {Rebuilding}},
        {"    else: make a tree of it"},
        {"  if keys > 0.75 m: double", {Growing}},
        {"remove(key)"},
        {"  if found: unlink it", {Removing}},
    });
}();

std::string javaReduction(const std::string& /*hash*/, std::uint64_t value, const TableSize& size) {
    const std::uint32_t spread = javaSpread(value);
    return fmt::format("h xor h >>> 16 = {0}; {0} mod {1} = bucket {2}",
                       static_cast<std::int32_t>(spread), size.buckets,
                       reduce(spread, size.buckets));
}

} // namespace

extern constinit const TableInfo kJavaTable = Dictionary<JavaMap>::describeForWords(
    {.name = "java",
     .label = "Java's HashMap",
     .description = "Chains in a table that doubles above 0.75, with String.hashCode; marks where "
                    "Java makes a tree",
     .maxLoad = 0.75,
     .mostLoad = 0.75,
     .ownHash = HashKind::Java,
     .firstBuckets = 16,
     .emptySize = [](Bucket buckets) { return TableSize{std::bit_ceil(buckets)}; },
     .doubles = true,
     .hitCost = chainedHitCost,
     .missCost = chainedMissCost,
     .reduction = javaReduction,
     .story = kJavaStory,
     .code = kJavaCode,
     .extra = TableInfo::Extra::TreeMarks});

} // namespace hashwood
