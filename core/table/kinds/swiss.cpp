#include "core/table/swiss.h"

#include "core/table/dictionary.h"

#include <fmt/format.h>

#include <cmath>

namespace hashwood {
namespace {

constexpr auto kSwissStory = std::to_array<StorySentence>({
    {TableStep::Passing,
     "The 16 control bytes of group <group> are compared with tag <tag> at once: <matches>, but "
     "not <key>. No slot is empty, so the look-up goes on."},
    {TableStep::Finding,
     "The 16 control bytes of group <group> are compared with tag <tag> at once: <matches>. Only "
     "there are keys compared, and slot <slot> holds <key>."},
    {TableStep::Missing,
     "The 16 control bytes of group <group> are compared with tag <tag> at once: <matches>. The "
     "group has an empty slot, so <key> is not further on either."},
    {TableStep::Stopping, "No group has an empty slot, and none holds <key>."},
    {TableStep::Putting, "<key> takes slot <slot>, the first free one of group <group>, and its "
                         "tag <tag> goes into the control byte."},
    {TableStep::Removing, "<key> is removed. Its group has an empty slot, so no look-up goes past "
                          "it, and slot <slot> needs no tombstone."},
    {TableStep::Burying, "<key> is removed. Its group was full, so other keys may lie beyond it, "
                         "and slot <slot> gets a tombstone."},
});

constexpr auto kSwissCode = [] {
    using enum TableStep;
    return std::to_array<CodeLine>({
        {"find(key)"},
        {"  tag, g ← parts of hash(key)", {Hashing}},
        {"  match tag in all of group g", {Passing, Finding, Missing}},
        {"  if a match holds key: hit", {Finding}},
        {"  if g has an empty slot: miss", {Missing, Stopping}},
        {"  g ← next group; again", {Passing}},
        {"insert(key)"},
        {"  if found: replace it", {Updating}},
        {"  s ← first free slot on the way", {Putting}},
        {"  put key and tag in s", {Putting}},
        {"  if too full: double", {Growing, Rebuilding}},
        {"remove(key)"},
        {"  if g has an empty slot: empty s", {Removing}},
        {"  else: leave a tombstone", {Burying}},
        {"  if too empty: rehash all", {Rebuilding}},
    });
}();

std::string swissReduction(const std::string& hash, std::uint64_t value, const TableSize& size) {
    return fmt::format(
        "{0} mod 256 = {1}tag {2}; ⌊{0} / 256⌋ mod {3} = group {4}", hash,
        value % kSwissTags == swissTagOf(value) ? "" : "0 or 1, which mark free slots, so ",
        swissTagOf(value), size.buckets / kGroupBytes,
        GroupWalk(value, size.buckets).first / kGroupBytes);
}

/// If every try went to a group at random, the tries that one gets would follow Poisson's law.
struct RandomGroups {
    double tries = 0;
    double shareFull = 0;

    explicit RandomGroups(double load) {
        for (int halvings = 0; halvings < 24; ++halvings) {
            const double more = tries + std::ldexp(64, -halvings);
            double chance = std::exp(-more);
            double freeSlots = 0;
            double shareOpen = 0;
            for (unsigned keys = 0; keys < kGroupBytes; chance *= more / ++keys) {
                freeSlots += chance * (kGroupBytes - keys);
                shareOpen += chance;
            }
            if (freeSlots >= (1 - load) * kGroupBytes) {
                tries = more;
                shareFull = 1 - shareOpen;
            }
        }
    }
};

} // namespace

extern constinit const TableInfo kSwissTable = Dictionary<SwissMap>::describe(
    {.name = "swiss",
     .label = "Swiss table",
     .description =
         "Slots in groups of 16, with a control byte each; one instruction searches a whole group",
     .maxLoad = 0.875,
     .firstBuckets = 2 * kGroupBytes,
     .emptySize =
         [](Bucket buckets) { return TableSize{std::bit_ceil(std::max(buckets, kGroupBytes))}; },
     .doubles = true,
     .hitCost =
         [](double load) {
             return load < 0.01 ? 1 : RandomGroups(load).tries / (load * kGroupBytes);
         },
     .missCost = [](double load) { return 1 / (1 - RandomGroups(load).shareFull); },
     .stepRule = {},
     .reduction = swissReduction,
     .story = kSwissStory,
     .code = kSwissCode,
     .extra = TableInfo::Extra::ControlBytes,
     .group = kGroupBytes});

} // namespace hashwood
