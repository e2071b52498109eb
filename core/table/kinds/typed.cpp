#include "core/table/dictionary.h"
#include "core/table/ideal_costs.h"

namespace hashwood {
namespace {

constexpr auto kTypedStory = std::to_array<StorySentence>({
    {TableStep::Passing, "<working>. Slot <slot> holds <other>, so the formula is asked again."},
    {TableStep::Finding, "<working>. <key> is found in slot <slot>."},
    {TableStep::Missing, "<working>. Slot <slot> is empty, so <key> is not found."},
    {TableStep::Stopping,
     "After <steps> tries the formula has met no empty slot, so <key> is not found."},
});

} // namespace

// A formula has no curves of its own. These are the best that any sequence can do.
extern constinit const TableInfo kTypedTable = ProbingBy<TypedSequence>::describeForWords(
    {.name = "formula",
     .label = "Your probe formula",
     .description = "One key a slot; if it is taken, tries those of a formula, such as h + i + "
                    "3i², which may fail",
     .mostLoad = 0,
     .hitCost = uniformHitCost,
     .missCost = uniformMissCost,
     .stepRule = {},
     .exactRule = "A key has m tries, i = 0 to m − 1. Each goes to this slot, mod m:",
     .story = kTypedStory});

} // namespace hashwood
