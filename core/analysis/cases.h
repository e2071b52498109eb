#pragma once

#include "core/trace/events.h"
#include <optional>

namespace hashwood {

/// So many cases of something, with the one that took the most nodes.
struct Cases {
    std::uint64_t count = 0;
    /// A case inside another one counts twice.
    std::uint64_t nodes = 0;
    NodeId costliest = kNoNode;
    std::uint64_t cost = 0;

    void add(NodeId node, std::uint64_t itsCost, std::uint64_t times = 1) {
        *this += {times, itsCost, node, itsCost};
    }

    Cases& operator+=(const Cases& other) {
        count += other.count;
        nodes += other.nodes;
        if (other.costliest != kNoNode && (costliest == kNoNode || other.cost > cost)) {
            costliest = other.costliest;
            cost = other.cost;
        }
        return *this;
    }
};

/// None of a whole that is 0.
inline std::optional<double> fractionOf(std::uint64_t part, std::uint64_t whole) {
    return whole == 0 ? std::nullopt
                      : std::optional(static_cast<double>(part) / static_cast<double>(whole));
}

} // namespace hashwood
