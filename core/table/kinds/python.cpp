#include "core/table/dictionary.h"
#include "core/table/ideal_costs.h"
#include "core/table/python_dict.h"

namespace hashwood {
namespace {

constexpr std::string_view kPythonResize =
    "A new key needs an entry, and all that <old> slots allow are used up. So the dict is built "
    "again with <new> slots, for the <entries> that it has left.";

constexpr auto kPythonStory = std::to_array<StorySentence>({
    {TableStep::Passing, "Index slot <slot> leads to <other>. Five more bits of the hash join in: "
                         "5 × <slot> + perturb + 1 gives slot <next>."},
    {TableStep::Finding, "Index slot <slot> leads to entry <entry>, which is <key>."},
    {TableStep::Missing, "Index slot <slot> is empty, so <key> is not found."},
    {TableStep::Putting, "<key> is added at the end of the entries, as number <entry>, and that "
                         "number goes into index slot <slot>."},
    {TableStep::Burying, "<key> is removed. Index slot <slot> gets a tombstone, and its entry "
                         "stays a hole: removal gives no room back."},
    {TableStep::Growing, kPythonResize},
    {TableStep::Rebuilding, kPythonResize},
});

constexpr auto kPythonCode = [] {
    using enum TableStep;
    return std::to_array<CodeLine>({
        {"find(key)"},
        {"  p ← hash(key); s ← p mod m", {Hashing}},
        {"  if index[s] is empty: miss", {Missing}},
        {"  if its entry holds key: hit", {Finding}},
        {"  p ← p >> 5", {Passing}},
        {"  s ← (5s + p + 1) mod m; again", {Passing}},
        {"insert(key)"},
        {"  if found: replace it", {Updating}},
        {"  if 2m/3 entries are used up:"},
        {"    rebuild for 3 × keys", {Growing, Rebuilding}},
        {"  add key to the entries", {Putting}},
        {"  index[first free s] ← its number", {Putting}},
        {"remove(key)"},
        {"  index[s] ← tombstone", {Burying}},
        {"  leave a hole in the entries", {Burying}},
    });
}();

} // namespace

extern constinit const TableInfo kPythonTable = Dictionary<PythonDict>::describeForWords(
    {.name = "python",
     .label = "Python's dict",
     .description = "CPython 3.11: entries in the order of insertion, and an index of their "
                    "numbers that is probed",
     .maxLoad = 2.0 / 3,
     .mostLoad = 2.0 / 3,
     .ownHash = HashKind::Python,
     .firstBuckets = 8,
     .emptySize = [](Bucket buckets) { return TableSize{std::bit_ceil(std::max(buckets, 8U))}; },
     .doubles = true,
     .hitCost = uniformHitCost,
     .missCost = uniformMissCost,
     .stepRule = "After slot s the probe tries 5s + p + 1, where p is the hash divided by 32 once "
                 "more each time.",
     .story = kPythonStory,
     .code = kPythonCode,
     .extra = TableInfo::Extra::EntryArray});

} // namespace hashwood
