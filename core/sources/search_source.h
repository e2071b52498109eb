#pragma once

#include "core/sources/search_pager.h"

namespace hashwood {

/// A table that lasts from one source to the next. Only sources look inside it, and they have to
/// run one at a time. It is empty until one needs it.
using SharedTable = std::shared_ptr<std::unique_ptr<TranspositionTable>>;

inline SharedTable makeSharedTable() {
    return std::make_shared<SharedTable::element_type>();
}

/// Keeps the outline of all of the search, and gives the recording a pager. Before the search, the
/// table serves an unseen one of `primer`, cut short at 100,000 nodes.
RecordingSource searchSource(const SearchSubject& search, const SharedTable& kept,
                             const std::optional<Match>& primer, const PagingLimits& limits);

/// From an empty table. Recording slows a search, so its time is that of the fastest of a few
/// silent ones.
RecordingSource timedSource(const SearchSubject& search, const PagingLimits& limits);

/// The nodes of a search's whole passes. None if its recording does not tell, or if it has no
/// table, is too long to be matched, or is from a study and so perhaps from another engine.
std::optional<std::uint64_t> nodesToBeMatched(const SearchSubject& search, const Replay& replay);
/// Searches as deep again, silently and without the table, for a few seconds at most.
TableSaving measureSaving(const SearchSubject& search, std::uint64_t nodes,
                          const std::stop_token& stop);

} // namespace hashwood
