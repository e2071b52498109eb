#pragma once

#include "core/search/search_settings.h"

#include <stop_token>

namespace hashwood {

/// Thrown through a search to end it. Unwinding skips every store, so nothing unfinished is kept.
struct Stopped {};
/// The same for one pass, when another thread has finished one that is as deep.
struct Overtaken {};

/// Says when a search has to end, without looking at the clock for every node.
class Limiter {
public:
    Limiter(std::optional<std::chrono::milliseconds> time, std::stop_token stop)
        : time_(time), stop_(std::move(stop)) {}

    /// Work is counted in nodes and in keys compared, because one long chain can cost as much as
    /// thousands of nodes.
    void addWork(std::uint32_t units) { work_ += units; }

    /// True once for every so much work: the time to ask isUp().
    bool isDue() {
        if (work_ < kWorkBetweenLooks) {
            return false;
        }
        work_ = 0;
        return true;
    }

    /// Only this ends a resize. If the clock did, a table that takes longer to rehash than a search
    /// may think would begin anew in every search, and none would get anywhere.
    bool isStopRequested() const { return stop_.stop_requested(); }

    void restartClock() { start_ = std::chrono::steady_clock::now(); }

    bool isUp() const { return isStopRequested() || (time_ && elapsed() >= *time_); }

    std::chrono::duration<double> elapsed() const {
        return std::chrono::steady_clock::now() - start_;
    }

private:
    static constexpr std::uint64_t kWorkBetweenLooks = 1024;

    std::optional<std::chrono::milliseconds> time_;
    std::stop_token stop_;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    std::uint64_t work_ = 0;
};

} // namespace hashwood
