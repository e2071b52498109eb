#pragma once

#include "core/search/engine.h"
#include <atomic>
#include <mutex>
#include <stop_token>

namespace hashwood {

/// The threads of one search. In lazy SMP they all search the same root, and share nothing but the
/// table: whatever one has stored, the others need not search. The deepest pass of any is the
/// answer.
class Team {
public:
    explicit Team(const Control& control) : control_(control) {}

    std::stop_token token() const { return stop_.get_token(); }
    void stop() { stop_.request_stop(); }
    void addNodes(std::uint64_t nodes) { nodes_.fetch_add(nodes, std::memory_order_relaxed); }
    Depth depth() const { return depth_.load(std::memory_order_relaxed); }

    /// It is ignored if another thread has been as deep already.
    void report(SearchResult pass) {
        const std::scoped_lock lock(mutex_);
        if (pass.depth <= best_.depth) {
            return;
        }
        pass.nodes = nodes_.load(std::memory_order_relaxed);
        depth_ = pass.depth;
        best_ = std::move(pass);
        if (control_.onPass) {
            control_.onPass(best_);
        }
    }

    SearchResult best() const {
        const std::scoped_lock lock(mutex_);
        return best_;
    }

private:
    const Control& control_;
    std::stop_source stop_;
    std::atomic<std::uint64_t> nodes_ = 0;
    std::atomic<Depth> depth_ = 0;
    mutable std::mutex mutex_;
    SearchResult best_;
};

} // namespace hashwood
