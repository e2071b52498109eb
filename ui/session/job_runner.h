#pragma once

#include <QObject>

#include <QTimer>
#include <condition_variable>
#include <deque>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <thread>

namespace hashwood {

/// Why a job did not finish.
struct Failure {
    bool isOutOfMemory = false;
    /// For the user, in lower case.
    std::string cause = "there is not enough memory";
};

/// The one way to work in the background. Jobs run one after another on one thread, so a job may
/// use what the job before it used. Results of a superseded job are dropped.
class JobRunner : public QObject {
public:
    /// Runs a function on the GUI thread, unless its job has been superseded by then. It waits
    /// while the queue is full, so that a fast job cannot fill the memory.
    using Deliver = std::function<void(std::function<void()>)>;
    using Job = std::function<void(const std::stop_token&, const Deliver&)>;
    /// Runs on the GUI thread when a job has ended, unless that has been superseded.
    using Then = std::function<void(const std::optional<Failure>&)>;

    static constexpr std::size_t kLongestQueue = 256;

    JobRunner();
    ~JobRunner() override;

    /// Cancels the present job, and runs this one when that has ended. It fails if it throws, or if
    /// one of its deliveries runs out of memory.
    void start(Job job, Then then = {});
    /// Asks the job to end. What it delivers still arrives.
    void stop() { stop_.request_stop(); }
    /// Asks the job to end, and drops whatever it still delivers.
    void cancel();
    /// Whether deliveries are waiting their turn.
    bool isBehind();
    /// Lets go of something on the other thread: freeing a gigabyte would stall this one.
    void dispose(std::shared_ptr<const void> garbage);

private:
    void enqueue(std::function<void()> task);
    void work(const std::stop_token& quit);
    /// Runs deliveries for part of a frame, so that a flood of them cannot stall the window.
    void collect();
    void end(const std::optional<Failure>& failure);

    struct Delivery {
        std::uint64_t job = 0;
        std::function<void()> run;
        bool isLast = false;
    };

    static constexpr std::chrono::milliseconds kIdleInterval{4};

    Then then_;
    int unfinishedJobs_ = 0;
    QTimer collector_;
    std::stop_source stop_;
    /// It guards the four members after it. Only the GUI thread writes `newestJob_`.
    std::mutex mutex_;
    std::uint64_t newestJob_ = 0;
    std::condition_variable_any wake_;
    std::deque<std::function<void()>> tasks_;
    std::deque<Delivery> deliveries_;
    /// Last, so that it is joined before the rest is destroyed.
    std::jthread thread_;
};

} // namespace hashwood
