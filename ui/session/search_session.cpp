#include "ui/session/search_session.h"

#include "ui/present/wording/wording.h"
#include <QDir>
#include <QStandardPaths>

namespace hashwood {
namespace {

std::shared_ptr<Recording> emptyTableFor(const Match& match, const Settings& settings) {
    auto recording = std::make_shared<Recording>(SearchSubject(match, settings));
    recording->addEmptyTable();
    return recording;
}

std::shared_ptr<Recording> growingRecordingOf(const SearchSubject& search) {
    auto recording = std::make_shared<Recording>(search);
    recording->isGrowing = true;
    return recording;
}

} // namespace

SearchSession::SearchSession(const Match& match, const Settings& settings,
                             std::size_t recordingBudget)
    : Session(emptyTableFor(match, settings),
              tr("The search ran out of memory. Choose a smaller table or a lower strength.")),
      recordingBudget_(recordingBudget) {
    connect(&engine_, &OutsideEngine::changed, this, &Session::changed);
    connect(&engine_, &OutsideEngine::warned, this, &Session::notice);
    connect(&engine_, &OutsideEngine::reported, this, [this] {
        playback().noteGrowth();
        emit grew();
    });
    connect(&engine_, &OutsideEngine::traced, this,
            [this](const std::shared_ptr<Recording>& trace) {
                trace->isGrowing = true;
                renew(trace);
                emit changed();
            });
    connect(&engine_, &OutsideEngine::moved, this, &SearchSession::takeOutsideMove);
    connect(&engine_, &OutsideEngine::failed, this, [this](const QString& message) {
        if (asked_ && recording().isGrowing) {
            // What it has said or traced until then may show what went wrong.
            asked_->purpose = SearchPurpose::Analysis;
            shared()->isGrowing = false;
            playback().noteGrowth();
        }
        failure_ = message;
        emit changed();
        emit notice(message + ' ' + tr("The game is kept."));
    });
}

void SearchSession::setKeepsEarlier(bool keeps) {
    keepsEarlier_ = keeps;
    if (!keeps) {
        keepAsEarlier(false);
    }
}

void SearchSession::stop() {
    Session::stop();
    engine_.stop();
}

void SearchSession::searchOutside(const SearchSubject& wanted, bool keepsTable) {
    report_ = std::make_shared<UciReport>(wanted.match);
    auto reported =
        std::make_shared<Recording>(TraceSubject::ofReport(engine_.name().toStdString(), report_));
    reported->isGrowing = true;
    replace(std::move(reported), Playback::Opening::AtTheEnd, wanted);
    engine_.search(asked_->match, asked_->settings.search.limits,
                   std::exchange(hasOutsideTable_, true) && keepsTable, report_);
}

void SearchSession::takeOutsideMove(Move best) {
    SearchResult& result = asked_->result.emplace();
    result.best = best;
    result.nodes = report_->nodes();
    if (!report_->passes().empty()) {
        result.score = report_->passes().back().score;
        result.depth = report_->passes().back().depth;
    }
    shared()->isGrowing = false;
    playback().noteGrowth();
    emit changed();
}

void SearchSession::showTrace(std::shared_ptr<Recording> trace) {
    replace(std::move(trace), Playback::Opening::Paused,
            SearchSubject(subject().match, subject().settings, SearchPurpose::Study));
}

void SearchSession::search(const SearchSubject& wanted, TableUse use, Playback::Opening opening,
                           const std::optional<Match>& primer) {
    keepAsEarlier(keepsEarlier_ && subject().match == wanted.match && !recording().isGrowing);
    if (isOutside(wanted)) {
        searchOutside(wanted, use == TableUse::Kept);
        return;
    }
    // The last recording and table are let go first, so that two of each are never in memory.
    if (use == TableUse::Emptied) {
        forgetTable();
    }
    replace(growingRecordingOf(wanted), opening);
    record(searchSource(subject(), use == TableUse::Aside ? makeSharedTable() : table_, primer,
                        limits()),
           [this](const std::optional<Failure>& failure) {
               if (failure) {
                   forgetTable();
                   showNothing(subject().match, subject().settings);
                   emit failed();
               } else {
                   startMeasuring(nodesToBeMatched(subject(), recording().replay));
               }
           });
}

PagingLimits SearchSession::limits() const {
    const QString cache = QStandardPaths::writableLocation(QStandardPaths::CacheLocation);
    return {.budget = recordingBudget_,
            .folder = cache.isEmpty() ? std::filesystem::path()
                                      : QDir(cache).filesystemPath() / "checkpoints"};
}

void SearchSession::showNothing(const Match& match, const Settings& settings) {
    keepAsEarlier(false);
    replace(emptyTableFor(match, settings), Playback::Opening::AtTheEnd);
}

void SearchSession::showSaved(const SavedSearch& search) {
    replace(recordingOf(search, limits()), Playback::Opening::Paused);
}

void SearchSession::replace(std::shared_ptr<Recording> recording, Playback::Opening opening,
                            std::optional<SearchSubject> asked) {
    drop();
    engine_.cancel();
    failure_.clear();
    asked_ = std::move(asked);
    measurer_.cancel();
    isMeasuring_ = false;
    show(std::move(recording), opening);
    emit changed();
}

void SearchSession::startMeasuring(std::optional<std::uint64_t> nodes) {
    if (!nodes) {
        return;
    }
    isMeasuring_ = true;
    measurer_.start(
        [this, nodes, search = subject()](const std::stop_token& stop,
                                          const JobRunner::Deliver& deliver) {
            deliver([this, saving = measureSaving(search, *nodes, stop)] {
                std::get<SearchSubject>(shared()->subject).saving = saving;
                playback().noteGrowth();
            });
        },
        [this](const std::optional<Failure>& /*failure*/) { isMeasuring_ = false; });
}

} // namespace hashwood
