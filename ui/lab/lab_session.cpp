#include "ui/lab/lab_session.h"

#include "core/catalogue.h"
#include "core/table/make_table.h"
#include "ui/playback/wording.h"

namespace hashwood {
namespace {

using Opening = Playback::Opening;

/// Keeps a recording of any number of loads and removals within a few gigabytes.
constexpr std::uint64_t kMostOperations = 2 * kMostKeys;

TableSettings startingTable() {
    TableSettings table = kDefaultWordTable;
    table.buckets = 7;
    return table;
}

/// The keys of a batch, from its first up to but not including `end`, that `keeps` takes.
std::shared_ptr<const Batch> partOf(const Batch& batch, std::size_t end,
                                    const std::function<bool(std::string_view)>& keeps) {
    auto part = std::make_shared<Batch>(Batch{.verb = batch.verb});
    for (std::size_t index = 0; index < end; ++index) {
        if (keeps(batch.keys[index])) {
            part->keys.add(batch.keys[index]);
            if (!batch.values.empty()) {
                part->values.add(batch.values[index]);
            }
        }
    }
    return part;
}

} // namespace

LabSession::LabSession()
    : settings_(startingTable()), recorder_(std::make_shared<std::optional<WordRecorder>>()),
      run_(std::make_shared<LabRun>(settings_)), playback_(run_) {}

void LabSession::setSettings(const TableSettings& settings) {
    try {
        const TableSettings table = fitted(settings, std::nullopt);
        validate(table, Watching::No);
        settings_ = table;
        // A batch that is under way is among the keys already, and goes into the new table.
        rebuild(Opening::AtTheEnd);
    } catch (const SettingError& error) {
        emit notice(sentenceOf(error));
    }
    emit changed();
}

void LabSession::perform(Batch batch) {
    enqueue([this, shared = std::make_shared<const Batch>(std::move(batch))] {
        const std::uint64_t operations = run_->replay.tallyAt(kNever).counts.probes;
        const bool needsNewTable = isUnsound_ && shared->verb != Verb::Find;
        if (operations + shared->keys.size() > kMostOperations) {
            emit notice(tr("One table records at most %1 operations. Change a setting to start a "
                           "new one with the same keys.")
                            .arg(countText(kMostOperations)));
        } else if (needsNewTable) {
            waiting_.emplace_front([this, shared] { startBatch(shared); });
            rebuild(Opening::AtTheEnd);
        } else {
            startBatch(shared);
        }
    });
}

void LabSession::load(Source source, std::optional<TableSettings> settings) {
    waiting_.clear();
    cancel();
    enqueue([this, source = std::move(source), settings] {
        startJob([this, source, settings](const Interrupt& interrupt,
                                          const JobRunner::Deliver& deliver) {
            const auto batch = std::make_shared<const Batch>(Batch{.keys = source(interrupt)});
            if (interrupt()) {
                return;
            }
            deliver([this, batch, settings] {
                settings_ = settings.value_or(settings_);
                batches_.clear();
                showNewTable(settings_, Opening::AsTheModeSays);
                waiting_.emplace_front([this, batch] { startBatch(batch); });
            });
        });
    });
}

void LabSession::growWithoutRehashing() {
    enqueue([this] {
        isUnsound_ = true;
        startJob([this, recorder = recorder_](const Interrupt& /*interrupt*/,
                                              const JobRunner::Deliver& deliver) {
            if (*recorder) {
                (*recorder)->growWithoutRehashing(outputTo(deliver));
            }
        });
    });
}

void LabSession::cancel() {
    waiting_.clear();
    jobs_.stop();
}

void LabSession::enqueue(std::function<void()> task) {
    // What the user asks for is shown at once. What follows from it is played in its turn.
    if (!isBusy()) {
        playback_.playFrom(run_->replay.length());
    }
    waiting_.push_back(std::move(task));
    startNext();
}

void LabSession::startNext() {
    while (!isBusy() && !waiting_.empty()) {
        const std::function<void()> task = std::move(waiting_.front());
        waiting_.pop_front();
        task();
    }
    playback_.noteGrowth();
    emit changed();
}

void LabSession::startJob(Work work) {
    run_->setGrowing(true);
    jobs_.start([this, work = std::move(work)](const std::stop_token& stop,
                                               const JobRunner::Deliver& deliver) {
        try {
            work([&] { return stop.stop_requested(); }, deliver);
        } catch (const InputError& error) {
            deliver([this, message = sentenceOf(error)] { emit notice(message); });
        } catch (const std::bad_alloc&) {
            deliver([this] {
                showNewTable(settings_, Opening::AtTheEnd);
                isUnsound_ = true;
                emit notice(tr("There is not enough memory for these keys in this table."));
            });
        }
        deliver([this] {
            run_->setGrowing(false);
            startNext();
        });
    });
}

void LabSession::startBatch(const std::shared_ptr<const Batch>& batch) {
    if (batch->keys.empty()) {
        return;
    }
    if (const TableSettings sized = sizedFor(settings_, batch->keys[0]);
        run_->replay.length() == 0 && sized != settings_) {
        settings_ = sized;
        showNewTable(sized, Opening::AsTheModeSays);
    }
    batches_.push_back(batch);
    startJob([this, batch, recorder = recorder_,
              table = settings_](const Interrupt& interrupt, const JobRunner::Deliver& deliver) {
        if (!*recorder) {
            recorder->emplace(table);
        }
        const std::size_t done = record(**recorder, table, batch, interrupt, deliver);
        if (done < batch->keys.size()) {
            deliver([this, part = partOf(*batch, done, [](std::string_view) { return true; })] {
                batches_.back() = part;
            });
        }
    });
    if (!playback_.isPlaying() && playback_.isAtEnd()) {
        playback_.playFrom(playback_.moment());
    }
}

void LabSession::rebuild(Opening opening) {
    for (const auto& batch : batches_) {
        if (batch->verb == Verb::Insert) {
            settings_ = sizedFor(settings_, batch->keys.empty() ? "" : batch->keys[0]);
            break;
        }
    }
    jobs_.cancel();
    showNewTable(settings_, opening);
    startJob([this, batches = batches_, recorder = recorder_,
              table = settings_](const Interrupt& interrupt, const JobRunner::Deliver& deliver) {
        const auto survivors = std::make_shared<const Batch>(survivorsOf(batches));
        const bool isWhole = record(recorder->emplace(table), table, survivors, interrupt,
                                    deliver) == survivors->keys.size();
        deliver([this, survivors, isWhole] {
            batches_ = {survivors};
            isUnsound_ = !isWhole;
        });
    });
}

void LabSession::showNewTable(const TableSettings& table, Opening opening) {
    jobs_.dispose(std::exchange(recorder_, std::make_shared<std::optional<WordRecorder>>()));
    std::shared_ptr<LabRun> last = std::exchange(run_, std::make_shared<LabRun>(table));
    run_->setGrowing(last->isGrowing());
    isUnsound_ = false;
    playback_.show(run_, opening);
    jobs_.dispose(std::move(last));
}

WordRecorder::Output LabSession::outputTo(const JobRunner::Deliver& deliver) {
    return {.chunks =
                [this, &deliver](Chunk chunk) {
                    deliver([this, sealed = std::make_shared<Chunk>(std::move(chunk))] {
                        run_->replay.append(std::move(*sealed));
                    });
                },
            .samples =
                [this, &deliver](std::vector<CostSample> samples) {
                    deliver([this, samples = std::move(samples)] {
                        run_->addSamples(samples);
                        playback_.noteGrowth();
                        emit changed();
                    });
                }};
}

/// Gives the number of the batch's keys that have been dealt with, those that do not fit included.
std::size_t LabSession::record(WordRecorder& recorder, const TableSettings& table,
                               std::shared_ptr<const Batch> batch, const Interrupt& interrupt,
                               const JobRunner::Deliver& deliver) {
    const std::size_t given = batch->keys.size();
    std::string refusal;
    const auto fits = [&](std::string_view key) {
        const std::string reason = whyNot(table, key);
        refusal = refusal.empty() ? reason : refusal;
        return reason.empty();
    };
    if (table.hash == HashKind::Perfect || table.hash == HashKind::Identity) {
        batch = partOf(*batch, given, fits);
    }
    if (const std::size_t refused = given - batch->keys.size(); refused > 0) {
        deliver([this, refusal, refused] {
            emit notice(
                sentencesOf({refusal}) + ' ' +
                tr("Left out of this table: %1.").arg(counted(refused, tr("key"), tr("keys"))));
        });
    }
    if (batch->keys.empty()) {
        return given;
    }
    deliver([this, batch] { run_->begin(batch); });
    const std::size_t done = recorder.perform(batch, outputTo(deliver), interrupt);
    return done == batch->keys.size() ? given : done;
}

} // namespace hashwood
