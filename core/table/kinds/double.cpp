#include "core/table/dictionary.h"
#include "core/table/ideal_costs.h"

namespace hashwood {

namespace {

std::string secondHashOf(std::uint64_t hash, Bucket m) {
    const std::uint64_t plain = 1 + hash % (m - 1);
    const std::uint64_t taken = DoubleSequence(hash, m).h2;
    return "1 + hash mod " + withCommas(m - 1) + " = " + withCommas(plain) +
           (plain == taken
                ? ""
                : ", raised to " + withCommas(taken) + " to share no factor with " + withCommas(m));
}

} // namespace

extern constinit const TableInfo kDoubleTable = ProbingBy<DoubleSequence>::describe(
    {.name = "double",
     .label = "Double hashing",
     .description = "One key a slot; if it is taken, steps on by a second hash of the key",
     .hitCost = uniformHitCost,
     .missCost = uniformMissCost,
     .whyStep = [](std::uint32_t, Bucket) -> std::string_view {
         return "so the probe steps on by its second hash, %1";
     },
     .secondHash = secondHashOf,
     .exactRule = "Double hashing: try i, counted from 0, goes to slot (h + i × s) mod m. The step "
                  "s is 1 + hash mod (m − 1), raised until it shares no factor with m."});

} // namespace hashwood
