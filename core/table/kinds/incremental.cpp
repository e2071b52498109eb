#include "core/table/incremental.h"

#include "core/table/dictionary.h"
#include "core/table/ideal_costs.h"

namespace hashwood {
namespace {

constexpr auto kIncrementalStory = std::to_array<StorySentence>({
    {TableStep::Growing, "The table is too full, so a new one of <new> buckets is set beside it. "
                         "No key moves yet: each operation from now on will move one chain."},
    {TableStep::Rebuilding, "The table is too empty, so a new one of <new> buckets is set beside "
                            "it. Each operation from now on will move one chain."},
    {TableStep::Moving,
     "This operation also moves one chain: <key> goes from bucket <from> to bucket <slot>."},
    {TableStep::Settling, "The old table is empty and is given up. The resize is done, and no "
                          "single operation has paid for it."},
});

constexpr auto kIncrementalCode = [] {
    using enum TableStep;
    return std::to_array<CodeLine>({
        {"find(key)"},
        {"  b ← its bucket in the old table", {Hashing}},
        {"  if b has moved: take the new", {Hashing}},
        {"  walk that chain", {Passing}},
        {"  hit or miss", {Finding, Missing}},
        {"  move the next old chain over", {Moving}},
        {"  if old is empty: drop it", {Settling}},
        {"insert(key)"},
        {"  if found: replace it", {Updating}},
        {"  add key to that chain", {Putting}},
        {"  if too full: begin a new table", {Growing}},
        {"remove(key)"},
        {"  if found: unlink it", {Removing}},
        {"  if too empty: begin a new table", {Rebuilding}},
    });
}();

} // namespace

extern constinit const TableInfo kIncrementalTable = Dictionary<Incremental>::describe(
    {.name = "incremental",
     .label = "Incremental",
     .description =
         "Chaining that resizes bit by bit: each operation moves one chain to the new table",
     .shifts = true,
     .hitCost = chainedHitCost,
     .missCost = chainedMissCost,
     .story = kIncrementalStory,
     .code = kIncrementalCode,
     .arrayNames = {"old table", "new table"}});

} // namespace hashwood
