#pragma once

#include "core/experiment/experiment.h"
#include "ui/playback/job_runner.h"

namespace hashwood {

/// The experiments' results, and the one that is running. It draws nothing.
class ExperimentSession : public QObject {
    Q_OBJECT

public:
    ExperimentId chosen() const { return chosen_; }
    const Experiment& experiment() const { return experimentOf(chosen_); }
    /// Each experiment keeps its results until it is run again, or the positions or depth change.
    const Results& results() const { return outcomes_.at(static_cast<std::size_t>(chosen_)).rows; }
    bool isComplete() const { return outcomes_.at(static_cast<std::size_t>(chosen_)).isComplete; }
    /// It need not be the chosen one.
    std::optional<ExperimentId> running() const { return running_; }
    double progress() const { return progress_; }

    const Samples& samples() const { return samples_; }
    /// Empty for the built-in positions.
    const QString& fileName() const { return fileName_; }
    std::optional<Depth> depth() const { return depth_; }

    void choose(ExperimentId id);
    void setSamples(Samples samples, const QString& fileName);
    void setDepth(std::optional<Depth> depth);

    /// Runs the chosen one, in place of any other.
    void start();
    /// The rows so far stay.
    void cancel();

signals:
    void changed();
    void progressed();
    void notice(const QString& message);

private:
    struct Outcome {
        Results rows;
        bool isComplete = false;
    };

    void forgetSearches();

    ExperimentId chosen_ = ExperimentId::Savings;
    std::vector<Outcome> outcomes_{choices<ExperimentId>().size()};
    std::optional<ExperimentId> running_;
    double progress_ = 0;
    Samples samples_ = builtInSamples(GameId::Chess);
    QString fileName_;
    std::optional<Depth> depth_;
    JobRunner jobs_;
};

} // namespace hashwood
