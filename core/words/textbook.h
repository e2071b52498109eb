#pragma once

#include "core/table/table_settings.h"

// What an ideal hash function gives, in the units of Walk::steps.

namespace hashwood {

/// The mean cost of finding a stored key at a load. For probing, the load must be below 1.
double expectedHitCost(TableKind kind, double load);
double expectedMissCost(TableKind kind, double load);

/// The share of buckets that hold `length` entries: the Poisson distribution.
double expectedShareOfChains(double load, std::uint32_t length);

} // namespace hashwood
