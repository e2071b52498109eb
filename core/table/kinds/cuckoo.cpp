#include "core/table/cuckoo.h"

#include "core/hash/hash_working.h"
#include "core/table/dictionary.h"

#include <fmt/format.h>

#include <cmath>

namespace hashwood {
namespace {

constexpr auto kCuckooStory = std::to_array<StorySentence>({
    {TableStep::Passing,
     "Slot <slot> holds <other>. The only other place for <key> is slot <next>."},
    {TableStep::Finding, "<key> is found in slot <slot>."},
    {TableStep::Missing, "<key> is not in slot <slot> either, so it is not found. No look-up takes "
                         "more than these two steps."},
    {TableStep::Stopping, "<key> is not in slot <slot> either, so it is not found. No look-up "
                          "takes more than these two steps."},
    {TableStep::Putting,
     "A new key always begins in the first array: <key> takes slot <slot>, which is free."},
    {TableStep::Displacing, "<key> takes slot <slot>, and kicks out <other>."},
    {TableStep::Kicking, "<key> goes to its other place, slot <slot>, and kicks out <other>."},
    {TableStep::Landing, "<key> goes to its other place, slot <slot>, which is free."},
    {TableStep::Cycling,
     "The new key has been kicked out of both of its slots, so the kicks would go round for ever. "
     "The table takes two new hashes, and puts every key in again."},
    {TableStep::Failing, "The kicks for <key> go round in a circle, and no new hashes fit all keys "
                         "into so few slots. It is not stored."},
    {TableStep::Removing, "<key> is removed from slot <slot>. No look-up passes through there, so "
                          "it needs no tombstone."},
});

constexpr auto kCuckooCode = [] {
    using enum TableStep;
    return std::to_array<CodeLine>({
        {"find(key)"},
        {"  work out slots s₁ and s₂", {Hashing}},
        {"  look in first[s₁]", {Passing}},
        {"  look in second[s₂]"},
        {"  if either holds key: hit", {Finding}},
        {"  miss", {Missing, Stopping}},
        {"insert(key)"},
        {"  if found: replace it", {Updating}},
        {"  swap key with first[s₁]", {Putting, Displacing}},
        {"  while one is kicked out:"},
        {"    swap it into its other slot", {Kicking, Landing}},
        {"    if they go round: new hashes", {Cycling, Failing}},
        {"  if too full: rehash all", {Growing, Rebuilding}},
        {"remove(key)"},
        {"  if found: empty its slot", {Removing}},
        {"  if too empty: rehash all", {Rebuilding}},
    });
}();

std::string cuckooReduction(const std::string& hash, std::uint64_t value, const TableSize& size) {
    const std::array nests = cuckooNests(value, size);
    // For a negative hash, the value is what stands in for it.
    return fmt::format(
        "first array: {0} mod {1} = slot {2}; second: ⌊{3} / {1}⌋ mod {4} = slot {5}", hash,
        size.split, nests[0], hashNumberText(value), size.buckets - size.split,
        nests[1] - size.split);
}

} // namespace

extern constinit const TableInfo kCuckooTable = Dictionary<CuckooMap>::describe(
    {.name = "cuckoo",
     .label = "Cuckoo",
     .description = "Two arrays, and a slot in each for every key; a newcomer kicks the occupant "
                    "to its other one",
     .maxLoad = 0.45,
     .mostLoad = 0.45,
     .emptySize = cuckooSize,
     .shifts = true,
     // A slot of the first array is taken as soon as any key hashes there.
     .hitCost = [](double load) { return load == 0 ? 1 : 2 + std::expm1(-2 * load) / (2 * load); },
     .missCost = [](double) { return 2.0; },
     .stepRule = {},
     .reduction = cuckooReduction,
     .story = kCuckooStory,
     .code = kCuckooCode,
     .arrayNames = {"first array", "second array"}});

} // namespace hashwood
