#include "core/table/robin_hood.h"

#include "core/table/dictionary.h"
#include "core/table/ideal_costs.h"

namespace hashwood {
namespace {

constexpr auto kRobinHoodStory = std::to_array<StorySentence>({
    {TableStep::Passing, "Slot <slot> holds <other>, which is <theirs> from its home, and <key> "
                         "would be <distance>. So the look-up goes on."},
    {TableStep::Stopping, "<key> is not found. In slot <slot> it would be <distance> from home, "
                          "and would have pushed out <other>, which is only <theirs>."},
    {TableStep::Displacing, "<key> is <distance> from home, which is further than <other> was. So "
                            "it takes slot <slot>, and <other> has to move on."},
    {TableStep::Kicking, "In slot <slot>, <key> is <distance> from home, which is further than "
                         "<other> was. So they swap, and <other> moves on."},
    {TableStep::Landing,
     "<key> moves on to the free slot <slot>, and is now <distance> from home."},
    {TableStep::Removing, "<key> is removed from slot <slot>. It needs no tombstone: the entries "
                          "behind it will close the gap."},
    {TableStep::Moving,
     "<key> shifts back from slot <from> to slot <slot>, and is now <distance> from home."},
});

constexpr auto kRobinHoodCode = [] {
    using enum TableStep;
    return std::to_array<CodeLine>({
        {"find(key)"},
        {"  s ← hash(key) mod m; d ← 0", {Hashing}},
        {"  if s holds key: hit", {Finding}},
        {"  if s is empty: miss", {Missing}},
        {"  if distance[s] < d: miss", {Stopping}},
        {"  s ← s + 1; d ← d + 1; again", {Passing}},
        {"insert(key)"},
        {"  if found: replace it", {Updating}},
        {"  while s is taken:"},
        {"    if distance[s] < d: swap", {Displacing, Kicking}},
        {"    s ← s + 1; d ← d + 1"},
        {"  put it in s", {Putting, Landing}},
        {"  if too full: rehash all", {Growing, Rebuilding}},
        {"remove(key)"},
        {"  if found: empty s", {Removing}},
        {"  while distance[s + 1] > 0:"},
        {"    move it to s; s ← s + 1", {Moving}},
        {"  if too empty: rehash all", {Rebuilding}},
    });
}();

} // namespace

extern constinit const TableInfo kRobinHoodTable = Dictionary<RobinHoodMap>::describe(
    {.name = "robinhood",
     .label = "Robin Hood",
     .description =
         "Linear probing in which a key far from home takes the slot of one that is nearer",
     .maxLoad = 0.9,
     .shifts = true,
     // Swapping changes who is far from home, but not the mean distance.
     .hitCost = linearHitCost,
     .missCost = [](double load) { return 1 + load * linearHitCost(load); },
     .stepRule = "The probe goes on slot by slot, until one is free or holds a key that is nearer "
                 "its own home.",
     .exactRule = "Robin Hood: a key goes on slot by slot from h, and takes the first that is free "
                  "or holds a key nearer its own home. That key goes on in the same way.",
     .story = kRobinHoodStory,
     .code = kRobinHoodCode,
     .extra = TableInfo::Extra::Distances});

} // namespace hashwood
