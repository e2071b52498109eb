#include "core/words/textbook.h"

#include <cmath>

namespace hashwood {

// Quadratic probing has no exact formula. Its curves are those of secondary clustering, in which
// keys with the same home slot share an otherwise random sequence.

double expectedHitCost(TableKind kind, double load) {
    switch (kind) {
    case TableKind::Chaining: return 1 + load / 2;
    case TableKind::Linear: return (1 + 1 / (1 - load)) / 2;
    case TableKind::Quadratic: return 1 - std::log(1 - load) - load / 2;
    case TableKind::Double: return load == 0 ? 1 : -std::log(1 - load) / load;
    default: return 1;
    }
}

double expectedMissCost(TableKind kind, double load) {
    switch (kind) {
    case TableKind::Chaining: return load;
    case TableKind::Linear: return (1 + 1 / ((1 - load) * (1 - load))) / 2;
    case TableKind::Quadratic: return 1 / (1 - load) - load - std::log(1 - load);
    case TableKind::Double: return 1 / (1 - load);
    default: return 1;
    }
}

double expectedShareOfChains(double load, std::uint32_t length) {
    if (load == 0) {
        return length == 0 ? 1 : 0;
    }
    return std::exp(length * std::log(load) - load - std::lgamma(length + 1.0));
}

} // namespace hashwood
