#include "core/base/errors.h"
#include "core/formats/trace/trace_importer.h"
#include <algorithm>
#include <fmt/format.h>

// The lines of a trace that are about its table. Those about its tree are in trace_importer.cpp.

namespace hashwood {

Labels::Id TraceImporter::keyIn(const TraceLine& line) {
    if (!line.key) {
        throw InputError(fmt::format(R"(this {} has no "key")", *line.event));
    }
    return trace_.names.addKey(*line.key);
}

Labels::Id TraceImporter::useKey(const TraceLine& line, bool stores) {
    const std::optional<Labels::Id> before = open_.back().key;
    if (before && line.key == trace_.names.keyText(*before)) {
        return *before;
    }
    const Labels::Id key = keyIn(line);
    if (before && stores) {
        threadSigns_.noteOtherKey(open_, key, line_);
    }
    // A node that is neither a move nor the position of its parent, and has the root's key.
    if (const OpenNode& last = open_.back();
        open_.front().key == key && last.staysPut && last.mayBeRoot &&
        last.position != open_.front().position && open_[open_.size() - 2].key != key &&
        last.enter + 1 == spot().event) {
        uproot();
    }
    OpenNode& node = open_.back();
    ImportedTrace::NodeFacts& facts = trace_.nodes[node.id];
    node.key = facts.key = key;
    // With nothing better to go by, positions are equal if their keys are.
    if (!TraceNames::isIdentified(node.position)) {
        facts.position = node.position =
            TraceNames::labelled(TraceNames::Naming::TableKey, key, node.side);
        std::get<Enter>(draft_.chunk.events[node.enter]).fingerprint =
            trace_.names.fingerprintOf(node.position);
    }
    tableChecks_.noteKey(node, key, spot());
    return key;
}

Move TraceImporter::storedMoveIn(const OpenNode& node, const TraceLine& line) {
    const Move move = moveIn(node.position, line.move);
    tableChecks_.noteStoredMove(node, move, spot());
    return move;
}

EntryId TraceImporter::addEntry(const ExactKey& position, const WrittenEntry& entry, Move move) {
    draft_.entries.push_back(entry);
    draft_.chunk.entries.push_back(
        {.key = position,
         .data = {.best = move,
                  .depth = static_cast<std::uint8_t>(std::clamp(entry.depth.value_or(0), 0, 255)),
                  .solved = entry.isSolved}});
    return static_cast<EntryId>(draft_.entries.size() - 1);
}

void TraceImporter::probe(const TraceLine& line) {
    const Labels::Id key = useKey(line, false);
    OpenNode& node = open_.back();
    if (!line.hit && !line.used) {
        throw InputError(R"(this probe has no "hit")");
    }
    if (isInOutline_) {
        node.hit.reset();
        if (line.isHit()) {
            node.hit = {{line_},
                        EntryId::None,
                        WrittenEntry().updatedBy(line).turned(node.turns),
                        false,
                        true};
            node.isHitUsed = line.used;
        }
        addRemarks(line);
        return;
    }
    Probe probe = table_.probe(line, key);
    // The stores that a filter has left out may have changed any slot.
    const TraceTable::Sight sight =
        trace_.header.isPartial ? TraceTable::Sight() : table_.sightOf(line, key, probe);
    tableChecks_.noteProbe(key, sight, spot());
    if (probe.verdict == Verdict::Miss) {
        node.hit.reset();
    } else {
        probe.isFalseHit = sight.owner.value_or(key) != key;
        probe.entry = probe.isFalseHit ? sight.entry : probe.entry;
        hit(node, line, probe);
    }
    draft_.chunk.events.emplace_back(probe);
    addRemarks(line);
}

void TraceImporter::hit(OpenNode& node, const TraceLine& line, Probe& probe) {
    const bool isForeign = probe.isFalseHit;
    const Move move = isForeign ? Move::None : storedMoveIn(node, line);
    if (probe.entry == EntryId::None) {
        if (std::exchange(isColdSoFar_, false)) {
            trace_.warnings.push_back(fmt::format(
                R"(line {}: a probe hits an entry that the trace has not stored; if the table was not empty, say "warm": true)",
                line_));
        }
        probe.entry = addEntry(node.position, WrittenEntry().updatedBy(line), move);
        table_.adopt(*node.key, probe.entry);
    }
    ExactKey& owner = draft_.chunk.entries[static_cast<std::size_t>(probe.entry)].key;
    if (!isForeign) {
        owner = TraceNames::isIdentified(owner) ? owner : node.position;
        probe.isFalseHit = TraceNames::isIdentified(node.position) &&
                           trace_.names.filed(owner) != trace_.names.filed(node.position);
    }
    const auto useOf = [&](EntryId id) -> OpenNode::TableUse {
        const WrittenEntry known =
            trace_.header.isPartial ? WrittenEntry() : draft_.entries[static_cast<std::size_t>(id)];
        return {spot(), id, known.updatedBy(line).turned(node.turns), isForeign};
    };
    node.hit = useOf(probe.entry);
    if (const auto other = otherBounds_.find(probe.entry);
        other != otherBounds_.end() && !decides(node.hit->entry, node)) {
        node.hit = useOf(other->second);
    }
    node.hit->isUnseen = beginsLate_ && !node.hit->entry.score;
    node.isHitUsed = line.used;
    probe.verdict = line.used.value_or(false)
                        ? Verdict::Used
                        : verdictOnUnused(node.hit->entry, node, trace_.header);
}

void TraceImporter::store(const TraceLine& line) {
    const Labels::Id key = useKey(line, true);
    if (isInOutline_) {
        addRemarks(line);
        return;
    }
    OpenNode& node = open_.back();
    const EntryId entry =
        addEntry(node.position, WrittenEntry().updatedBy(line), storedMoveIn(node, line));
    if (const EntryId last = table_.lastOf(key);
        trace_.header.hasTwoBounds && last != EntryId::None) {
        if (draft_.entries[static_cast<std::size_t>(last)].bound != draft_.entries.back().bound) {
            otherBounds_[entry] = last;
        } else if (otherBounds_.contains(last)) {
            otherBounds_.emplace(entry, otherBounds_.at(last));
        }
    }
    node.store = {spot(), entry, draft_.entries.back().turned(node.turns)};
    draft_.chunk.events.emplace_back(table_.store(line, key, entry));
    addRemarks(line);
}

void TraceImporter::list(const TraceLine& line) {
    if (!isListing_) {
        throw InputError(
            "an entry can be listed only before the first node, or just after a resize");
    }
    const Labels::Id key = keyIn(line);
    EntryId entry = draft_.chunk.events.empty() ? EntryId::None : table_.lastOf(key);
    if (entry == EntryId::None) {
        const Side side = sideIn(line).value_or(Side::First);
        const ExactKey position =
            line.position ? trace_.names.addPosition(*line.position, side)
                          : TraceNames::labelled(TraceNames::Naming::TableKey, key, side);
        entry = addEntry(position, WrittenEntry().updatedBy(line), moveIn(position, line.move));
    }
    table_.list(line, key, entry);
}

} // namespace hashwood
