#pragma once

#include "core/platform/draft_file.h"
#include "core/trace/checkpoint.h"
#include <future>
#include <map>
#include <mutex>

namespace hashwood {

struct CheckpointLimits {
    /// Where they go. Without it, or once it is full, they stay in memory.
    std::filesystem::path folder = {};
    /// They also leave at least as much of the disk free as they take.
    std::uint64_t diskBytes = std::uint64_t{8} << 30U;
    std::size_t memoryBytes = 0;
    /// The time of search between two.
    std::chrono::milliseconds interval{3000};
};

/// The checkpoints of one search, within their limits. Their files have no names, so that even a
/// crash leaves none behind. Any thread may use it.
class CheckpointStore {
public:
    explicit CheckpointStore(CheckpointLimits limits) : limits_(std::move(limits)) {}

    const CheckpointLimits& limits() const { return limits_; }
    /// Whether one with this table could be kept now.
    bool accepts(const TranspositionTable& table);
    /// It is compressed and written on another thread. Where there is no room, those go whose
    /// neighbours are nearest to each other.
    void add(Checkpoint checkpoint);
    /// An empty string with the memory of the last one that was added, if that has been written.
    std::string takeRoom();
    /// The last that has at most `nodes` before it and can still be read.
    std::optional<Checkpoint> lastUpTo(std::uint64_t nodes);

    struct Usage {
        std::size_t checkpoints = 0;
        std::uint64_t diskBytes = 0;
        std::uint64_t memoryBytes = 0;
    };
    Usage usage();

private:
    struct Kept {
        /// Its state is compressed, and empty if the file has it.
        Checkpoint checkpoint;
        std::unique_ptr<DraftFile> file;
        std::uint64_t bytes = 0;
    };

    void settle();
    void put(Checkpoint checkpoint);
    std::unique_ptr<DraftFile> fileOf(const std::string& bytes) const;
    Usage sum() const;
    void dropOne(bool isOnDisk);

    CheckpointLimits limits_;
    std::mutex mutex_;
    std::map<std::uint64_t, std::shared_ptr<const Kept>> kept_;
    std::string room_;
    /// Last, so that it has ended before the rest is destroyed.
    std::shared_future<void> writing_;
};

} // namespace hashwood
