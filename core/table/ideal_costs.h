#pragma once

#include <cmath>

// The textbook's mean steps at a load, for the tables that share a curve.

namespace hashwood {

inline double chainedHitCost(double load) {
    return 1 + load / 2;
}
inline double chainedMissCost(double load) {
    return load;
}

inline double linearHitCost(double load) {
    return (1 + 1 / (1 - load)) / 2;
}

// Every try goes to a slot at random.
inline double uniformHitCost(double load) {
    return load == 0 ? 1 : -std::log(1 - load) / load;
}
inline double uniformMissCost(double load) {
    return 1 / (1 - load);
}

} // namespace hashwood
