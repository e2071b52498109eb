#pragma once

#include "core/formats/trace/check_book.h"
#include "core/formats/trace/open_node.h"
#include "core/formats/trace/trace_names.h"
#include "core/formats/trace/trace_table.h"
#include "core/hash/position_hasher.h"
#include <unordered_map>

namespace hashwood {

/// Looks for the mistakes that engines make with their keys and entries.
class TableChecks {
public:
    TableChecks(const TraceHeader& header, const TraceNames& names, CheckBook& book)
        : header_(header), names_(names), book_(book) {}

    /// A node has used a key, in a probe or a store.
    void noteKey(const OpenNode& node, Labels::Id key, TraceSpot spot);
    void noteProbe(Labels::Id key, const TraceTable::Sight& sight, TraceSpot spot);
    /// `move` is None if the line has none.
    void noteStoredMove(const OpenNode& node, Move move, TraceSpot spot);
    void noteCutoff() { knowsCutoffs_ = true; }
    void noteLeave(const OpenNode& node, std::optional<double> score);
    /// Goes on with the counts of an earlier page.
    void addTo(const TableChecks& earlier);
    /// Takes back the tick that a check has earned only on the cases that could not fail.
    void amend(CheckReports& reports) const;

private:
    struct KeyUse {
        ExactKey position;
        std::uint32_t line = 0;
    };
    struct PositionUse {
        Labels::Id key;
        std::uint32_t line;
    };
    struct StoredWin {
        double returned;
        int ply;
        std::uint32_t line;
    };

    /// The position with all else that may soundly be in its key. None if that is not known.
    std::optional<ExactKey> keyedAs(const OpenNode& node) const;
    void checkSharedKey(const OpenNode& node, Labels::Id key, TraceSpot spot);
    void checkTwoKeys(const OpenNode& node, Labels::Id key, TraceSpot spot);
    void checkUsedBound(const OpenNode& node, std::optional<double> score);
    void checkStoredExact(const OpenNode& node, std::optional<double> score);
    void checkDepth(const OpenNode& node);
    void checkWin(const OpenNode& node, std::optional<double> score);

    const TraceHeader& header_;
    const TraceNames& names_;
    CheckBook& book_;
    /// By key, and by position: their latest use.
    std::vector<KeyUse> keys_;
    ChainedMap<ExactKey, PositionUse, ExactKeyHasher> positions_{
        64, {.step = GrowthStep::Double}, {}};
    std::unordered_map<EntryId, StoredWin> wins_;
    bool knowsCutoffs_ = false;
    /// Values of beta or more that are stored as exact. They are, if no move was cut.
    std::uint64_t doubtfulStores_ = 0;
};

} // namespace hashwood
