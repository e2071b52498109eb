#pragma once

#include "core/trace/gap.h"

namespace hashwood {

/// All that a search needs to go on from a seam. It is good only in the process that made it.
struct Checkpoint {
    /// The nodes before it.
    std::uint64_t nodes = 0;
    /// A Snapshot of the search and its observer; and of the table, if that can be written so.
    std::string state = {};
    /// Otherwise, a copy of the table.
    std::shared_ptr<const TranspositionTable> table = nullptr;
};

/// Decides where a recorded search has its seams and checkpoints, and takes what is made there. It
/// is called on the searching thread, and may throw.
class SeamKeeper {
public:
    virtual ~SeamKeeper() = default;

    /// Gives the nodes before the next seam. `isRecorded`: its events have been sent in full.
    virtual std::uint64_t take(Section section, bool isRecorded) = 0;
    virtual bool wantsCheckpoint(const TranspositionTable& table) = 0;
    /// Memory to write one into. Fresh pages would cost more than the writing.
    virtual std::string room() = 0;
    virtual void keep(Checkpoint checkpoint) = 0;
};

} // namespace hashwood
