#pragma once

#include "core/table/cache_slot.h"
#include "core/table/table_settings.h"

#include <algorithm>
#include <span>

namespace hashwood {

/// Whether a newcomer may have an occupant's slot. A tie goes to the newcomer.
template <class Slot> bool beats(Replacement policy, const Slot& newcomer, const Slot& occupant) {
    switch (policy) {
    case Replacement::Old: return false;
    case Replacement::Deep:
    case Replacement::TwoDeep: return newcomer.depth() >= occupant.depth();
    case Replacement::Big:
    case Replacement::TwoBig: return newcomer.work() >= occupant.work();
    default: return true;
    }
}

/// The slot of a full cluster that is worth least. `search` is the present search's stamp.
template <class Slot>
Place victimIn(Replacement policy, std::span<const Slot> cluster, unsigned search) {
    const auto worth = [&](const Slot& slot) {
        if (policy == Replacement::Lru) {
            // The stamp is a rank: 0 for the entry that was used last.
            return -static_cast<int>(slot.stamp());
        }
        // Each search that has passed it by costs an entry as much as four plies of depth.
        return slot.depth() - 4 * static_cast<int>((search - slot.stamp()) % Slot::kStamps);
    };
    return static_cast<Place>(std::ranges::min_element(cluster, {}, worth) - cluster.begin());
}

} // namespace hashwood
