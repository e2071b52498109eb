#include "ui/playback/search_host.h"

#include "core/table/make_table.h"
#include "ui/playback/wording.h"

namespace hashwood {
namespace {

SearchRun emptyRun(const Match& match, const Settings& settings) {
    SearchRun run(match, settings);
    run.addEmptyTable();
    return run;
}

QString outOfMemory() {
    return SearchHost::tr(
        "The search ran out of memory. Choose a smaller table or a lower strength.");
}

} // namespace

SearchHost::SearchHost(const Match& match, const Settings& settings, std::size_t recordingBudget)
    : recordingBudget_(recordingBudget), table_(std::make_shared<SharedTable::element_type>()),
      run_(std::make_shared<SearchRun>(emptyRun(match, settings))), playback_(run_) {}

void SearchHost::search(SearchRun run, TableUse use, Playback::Opening opening) {
    // The last run and table are let go first, so that two of each are never in memory.
    jobs_.cancel();
    if (use == TableUse::Emptied) {
        forgetTable();
    }
    show(std::move(run), opening);
    const SharedTable table =
        use == TableUse::Aside ? std::make_shared<SharedTable::element_type>() : table_;
    jobs_.start([this, table, match = run_->match, settings = run_->settings,
                 budget = recordingBudget_](const std::stop_token& stop,
                                            const JobRunner::Deliver& deliver) {
        const auto sink = [&](Chunk chunk) {
            deliver([this, sealed = std::make_shared<Chunk>(std::move(chunk))] {
                take(std::move(*sealed));
            });
        };
        const Recording recording{.sink = sink, .budget = budget};
        try {
            if (!*table) {
                *table = makeTable<Entry>(settings.table, match.rules().speller(), Watching::Yes);
            }
            deliver([this, result = gameInfo(settings.game)
                                        .engine.search(match, settings.search, **table, stop,
                                                       &recording)] {
                run_->result = result;
                playback_.noteGrowth();
                emit changed();
            });
        } catch (const SettingError& error) {
            deliver([this, message = sentenceOf(error)] { fail(message); });
        } catch (const std::bad_alloc&) {
            deliver([this] { fail(outOfMemory()); });
        }
    });
}

void SearchHost::showNothing(const Match& match, const Settings& settings) {
    jobs_.cancel();
    show(emptyRun(match, settings), Playback::Opening::AtTheEnd);
}

void SearchHost::forgetTable() {
    jobs_.dispose(std::exchange(table_, std::make_shared<SharedTable::element_type>()));
}

void SearchHost::show(SearchRun run, Playback::Opening opening) {
    std::shared_ptr<SearchRun> last =
        std::exchange(run_, std::make_shared<SearchRun>(std::move(run)));
    playback_.show(run_, opening);
    jobs_.dispose(std::move(last));
    emit changed();
}

void SearchHost::take(Chunk chunk) {
    try {
        run_->replay.append(std::move(chunk));
        playback_.noteGrowth();
    } catch (const std::bad_alloc&) {
        fail(outOfMemory());
    }
}

void SearchHost::fail(const QString& message) {
    forgetTable();
    showNothing(run_->match, run_->settings);
    emit failed(message);
}

} // namespace hashwood
