#include "core/table/dictionary.h"
#include "core/table/ideal_costs.h"

namespace hashwood {

extern constinit const TableInfo kLinearTable = ProbingBy<LinearSequence>::describe(
    {.name = "linear",
     .label = "Linear probing",
     .description = "One key a slot; if it is taken, tries the next, so clusters form",
     .hitCost = linearHitCost,
     .missCost = [](double load) { return (1 + 1 / ((1 - load) * (1 - load))) / 2; },
     .exactRule = "Linear probing: try i, counted from 0, goes to slot (h + i) mod m."});

} // namespace hashwood
