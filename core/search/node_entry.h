#pragma once

#include "core/search/filing.h"
#include "core/search/search.h"

#include <algorithm>

namespace hashwood {

/// One node's dealings with the table: its probe, its store, and its open flag.
template <Searchable G, class Observer> class NodeEntry {
public:
    struct Finding {
        Verdict verdict = Verdict::Miss;
        Entry entry = {};
    };

    /// Before the node is counted as open.
    NodeEntry(Search<G, Observer>& search, const G& position, Depth depth, NodeKind kind)
        : search_(search), position_(position), depth_(depth), ply_(search.openNodes),
          isWanted_(search.hasTable && isWorthAnEntry(kind)) {
        if constexpr (Repeatable<G>) {
            if (usesFlags()) {
                if (ply_ > 0 && position.reversiblePlies() > 0) {
                    search.raiseFlag(ply_ - 1);
                }
                flag() = {Filing(position, search.settings).key(),
                          static_cast<std::uint8_t>(std::max(depth, 0))};
            }
        }
    }

    /// Whether the node takes and leaves a value. Any other may still look for a flag.
    bool isWanted() const { return isWanted_; }

    Finding probe(Window window) {
        if (!isWanted_ && !mayBeOpen()) {
            return {};
        }
        filing_ = {position_, search_.settings};
        const Probed<Entry> found = search_.asRead(search_.table.find(filing_.key()));
        const Verdict verdict = found.value ? verdictOn(found.value->value, window) : Verdict::Miss;
        search_.limiter.addWork(found.walk.steps);
        search_.progress.counts.countProbe(found.value.has_value(), verdict == Verdict::Used);
        const Probe event{.walk = found.walk,
                          .entry = found.value ? found.value->id : EntryId::None,
                          .verdict = verdict,
                          .isFalseHit = found.isFalseHit};
        search_.observer.probed(event, filing_.key().exact);
        search_.progress.techniques.count(event);
        if (!found.value || verdict == Verdict::Open) {
            return {verdict};
        }
        if (isWanted_) {
            learnFrom(found);
        }
        if (usesFlags()) {
            flag().before = found.value->value.open;
        }
        return {verdict, found.value->value};
    }

    /// Stores as much of a result as other ways to this position may share. `metHistory`: the way
    /// here decided something below the node.
    void store(Entry entry, bool metHistory) {
        if (keepsDeeperThan(entry) || ply_ > search_.settings.storePlies.value_or(kMaxPly) ||
            search_.restrictsMovesAt(ply_) || search_.observer.isRetracing()) {
            return;
        }
        if ((entry.bound == Bound::Upper || entry.best == Move::None) &&
            frame().tableMove != Move::None) {
            // When every move failed, the one that failed least is no better a guess than the old.
            entry.best = frame().tableMove;
        }
        if (!search_.settings.ignoresHistory &&
            !mayShare(search_.trust, search_.path, entry, ply_, metHistory)) {
            if (entry.best == Move::None) {
                return;
            }
            entry = {.best = entry.best, .depth = entry.depth, .work = entry.work};
        }
        entry.best = filing_.toTable(entry.best);
        entry.open = usesFlags() ? flag().before : std::uint8_t{0};
        if constexpr (ExplainsValues<G>) {
            search_.write(filing_.keyOfSet(G::kAllCells ^ frame().relevant), entry);
        } else {
            search_.write(filing_.key(), entry);
        }
        isStored_ = true;
    }

    /// When the node has ended, and after any store.
    void lowerFlag() {
        if (usesFlags()) {
            search_.lowerFlag(ply_, isStored_);
        }
    }

private:
    Frame& frame() const { return search_.frame(ply_); }
    NodeFlag& flag() const { return search_.flags[static_cast<std::size_t>(ply_)]; }
    bool usesFlags() const { return Repeatable<G> && search_.usesFlags; }

    /// The path does not look back beyond a pass, but a flag from there has to be left as it was.
    bool mayBeOpen() const {
        return usesFlags() && (search_.path.mayHaveCycled() || frame().isBelowPass);
    }

    bool isWorthAnEntry(NodeKind kind) const {
        if constexpr (OnePlayer<G>) {
            return position_.distance() > 0 && position_.distance() <= depth_;
        }
        return kind != NodeKind::Quiescence;
    }

    Verdict verdictOn(const Entry& entry, Window window) const {
        // A line with a pass in it is no game, so there a flag from above the pass must not count.
        if (entry.open >= kOpenForDraw && ply_ > 0 &&
            (!frame().isBelowPass || search_.repeatsByPath(ply_))) {
            return Verdict::Open;
        }
        if (!isWanted_ || !search_.uses(Technique::TableValues)) {
            return Verdict::Unwanted;
        }
        const Verdict verdict =
            judge(search_.trust, search_.path, position_, entry, ply_, depth_, window);
        return verdict == Verdict::History && search_.settings.ignoresHistory &&
                       entry.bound != Bound::None
                   ? Verdict::Used
                   : verdict;
    }

    void learnFrom(const Probed<Entry>& found) {
        if (!search_.observer.isRetracing()) {
            search_.table.noteHit(found.walk);
        }
        const Entry& entry = found.value->value;
        storedDepth_ = entry.bound == Bound::None ? 0 : entry.depth;
        storedWork_ = entry.work;
        if (search_.uses(Technique::TableMoves)) {
            frame().tableMove = filing_.fromTable(entry.best);
        }
        if constexpr (ExplainsValues<G>) {
            frame().relevant = G::kAllCells ^ filing_.fromTable(found.ignored);
        }
    }

    /// The engine comes back to a position with far less depth, and must not lose the deep entry
    /// for that. But an entry that was cheaper and did not serve would have this work done again at
    /// every visit.
    bool keepsDeeperThan(const Entry& entry) const {
        constexpr Depth kMostDepthLost = 3;
        return search_.trust == Trust::Practical && entry.bound != Bound::Exact &&
               storedDepth_ > depth_ + kMostDepthLost && storedWork_ >= entry.work;
    }

    Search<G, Observer>& search_;
    const G& position_;
    Depth depth_;
    int ply_;
    bool isWanted_;
    bool isStored_ = false;
    Filing<G> filing_;
    Depth storedDepth_ = 0;
    std::uint16_t storedWork_ = 0;
};

} // namespace hashwood
