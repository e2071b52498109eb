#include "core/trace/audit.h"

namespace hashwood {

void Audit::noteLoss(const ExactKey& position, EntryId entry, const Interrupt& interrupt) {
    counts_.forgotten +=
        lost_.insert(position, entry, interrupt).outcome == StoreOutcome::Full ? 1U : 0U;
}

void Audit::examine(Probe& probe, const ExactKey& position) {
    // A position that is stored again stays on the list: it can only miss after another eviction.
    if (probe.verdict == Verdict::Miss && lost_.entries() > 0) {
        const std::optional<EntryId> lost = lost_.find(position).value;
        probe.wasEvicted = lost.has_value();
        probe.entry = lost.value_or(EntryId::None);
    }
    ++counts_.probes[static_cast<std::size_t>(classOf(probe))];
}

} // namespace hashwood
