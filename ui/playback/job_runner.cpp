#include "ui/playback/job_runner.h"

namespace hashwood {

JobRunner::JobRunner() : thread_([this](const std::stop_token& quit) { work(quit); }) {}

JobRunner::~JobRunner() {
    cancel();
}

void JobRunner::start(Job job) {
    cancel();
    stop_ = std::stop_source();
    const Deliver deliver = [this, number = newestJob_](std::function<void()> delivery) {
        QMetaObject::invokeMethod(
            this,
            [this, number, delivery = std::move(delivery)] {
                if (number == newestJob_) {
                    delivery();
                }
            },
            Qt::QueuedConnection);
    };
    enqueue([job = std::move(job), token = stop_.get_token(), deliver] { job(token, deliver); });
}

void JobRunner::cancel() {
    stop();
    ++newestJob_;
}

void JobRunner::dispose(std::shared_ptr<const void> garbage) {
    enqueue([garbage = std::move(garbage)] {});
}

void JobRunner::enqueue(std::function<void()> task) {
    const std::scoped_lock lock(mutex_);
    tasks_.push_back(std::move(task));
    wake_.notify_one();
}

void JobRunner::work(const std::stop_token& quit) {
    while (!quit.stop_requested()) {
        std::function<void()> task;
        {
            std::unique_lock lock(mutex_);
            if (!wake_.wait(lock, quit, [this] { return !tasks_.empty(); })) {
                return;
            }
            task = std::move(tasks_.front());
            tasks_.pop_front();
        }
        task();
    }
}

} // namespace hashwood
