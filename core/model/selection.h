#pragma once

#include "core/model/recording.h"
#include "core/trace/table_state.h"

namespace hashwood {

struct SelectedBucket {
    Bucket index = 0;

    bool operator==(const SelectedBucket&) const = default;
};

using Selection = std::variant<std::monostate, NodeId, EntryId, SelectedBucket>;

/// What a selection lights up, in every view.
struct Spotlight {
    /// The selected node, or the one that stored the selected entry.
    NodeId node = kNoNode;
    /// The selected entry, or the one that the table holds for the selected node's position.
    EntryId entry = EntryId::None;
    std::optional<Bucket> bucket = std::nullopt;
    /// The first few nodes that have hit the selected entry.
    std::vector<NodeId> hitters = {};
};

/// The bucket that holds a key and its entry; or its home bucket and no entry.
std::pair<std::optional<Bucket>, EntryId> whereabouts(const Recording& recording,
                                                      const TableState& table, const ExactKey& key);

/// Whether what is selected has come to be by `moment`.
bool existsAt(const Selection& selection, const Replay& replay, const TableState& table,
              EventIndex moment);

/// `table` is the recording's table of that id at `moment`.
Spotlight spotlightOn(const Selection& selection, const Recording& recording,
                      const TableState& table, TableId id, EventIndex moment);

} // namespace hashwood
