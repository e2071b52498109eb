#include "ui/experiments/experiment_session.h"

#include "ui/wording/wording.h"

namespace hashwood {

void ExperimentSession::choose(ExperimentId id) {
    chosen_ = id;
    emit changed();
}

void ExperimentSession::setSamples(Samples samples, const QString& fileName) {
    samples_ = std::move(samples);
    fileName_ = fileName;
    forgetSearches();
}

void ExperimentSession::setDepth(std::optional<Depth> depth) {
    if (std::exchange(depth_, depth) != depth) {
        forgetSearches();
    }
}

void ExperimentSession::forgetSearches() {
    for (const Choice<ExperimentId>& each : choices<ExperimentId>()) {
        if (experimentOf(each.value).searches) {
            outcomes_.at(static_cast<std::size_t>(each.value)) = {};
        }
    }
    cancel();
}

void ExperimentSession::start() {
    Outcome& outcome = outcomes_.at(static_cast<std::size_t>(chosen_)) = {};
    running_ = chosen_;
    progress_ = 0;
    jobs_.start([this, &outcome, run = experiment().run, samples = samples_,
                 depth = depth_](const std::stop_token& stop, const JobRunner::Deliver& deliver) {
        const auto onRow = [&](const ResultRow& row) {
            deliver([this, &outcome, row] {
                outcome.rows.push_back(row);
                emit changed();
            });
        };
        const auto onProgress = [&](double share) {
            deliver([this, share] {
                progress_ = share;
                emit progressed();
            });
        };
        try {
            Sweep sweep(samples, depth, stop, {onRow, onProgress});
            run(sweep);
            deliver([&outcome] { outcome.isComplete = true; });
        } catch (const Cancelled&) {
            return;
        } catch (const SettingError& error) {
            deliver([this, message = sentenceOf(error)] { emit notice(message); });
        } catch (const std::bad_alloc&) {
            deliver([this] { emit notice(tr("The experiment ran out of memory.")); });
        }
        deliver([this] { cancel(); });
    });
    emit changed();
}

void ExperimentSession::cancel() {
    jobs_.cancel();
    running_.reset();
    emit changed();
}

} // namespace hashwood
