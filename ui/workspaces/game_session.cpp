#include "ui/workspaces/game_session.h"

#include "core/table/make_table.h"
#include "ui/playback/wording.h"

namespace hashwood {
namespace {

using Opening = Playback::Opening;
using Purpose = Run::Purpose;

Players userToMoveIn(const Match& match) {
    return match.now().sideToMove == Side::First ? Players::UserFirst : Players::UserSecond;
}

Run emptyRun(const Match& match, const Settings& settings) {
    Run run{.match = match, .settings = settings};
    if (settings.table.kind != TableKind::None) {
        const TableShape shape =
            isDictionary(settings.table.kind) ? TableShape::Chains : TableShape::Slots;
        Chunk chunk;
        chunk.layouts.push_back(
            {.layout = std::make_shared<Layout>(shape, settings.table.buckets)});
        run.replay.append(std::move(chunk));
    }
    return run;
}

/// The limits under which a search goes as deep as `run` did, however long that takes.
SearchSettings toSameDepth(SearchSettings settings, const Run& run) {
    const bool wasCutByALimit = settings.limits.nodes || settings.limits.time;
    if (wasCutByALimit && run.result && run.result->depth > 0) {
        settings.deepening = settings.deepens();
        settings.limits = {.depth = run.result->depth};
    } else if (run.purpose != Purpose::Move) {
        settings.deepening = settings.deepens();
        settings.limits = run.settings.search.limits;
    }
    return settings;
}

} // namespace

GameSession::GameSession(const Settings& settings, const Match& match, std::size_t recordingBudget)
    : seat_{settings, match, userToMoveIn(match)}, recordingBudget_(recordingBudget),
      table_(emptyTable(settings)), run_(std::make_shared<Run>(emptyRun(match, settings))),
      playback_(run_) {
    nextEngineMove_.setSingleShot(true);
    nextEngineMove_.setInterval(450);
    connect(&nextEngineMove_, &QTimer::timeout, this, &GameSession::continueGame);
    connect(&playback_, &Playback::ended, this, &GameSession::landMove);
}

bool GameSession::isUser(Side side) const {
    return players() == (side == Side::First ? Players::UserFirst : Players::UserSecond);
}

bool GameSession::canUndo() const {
    const std::size_t usersFirstPly =
        players() == Players::Engines || isUser(match().before(0).sideToMove) ? 0 : 1;
    return match().plies() > usersFirstPly;
}

Move GameSession::hintedMove() const {
    const bool applies = run_->purpose == Purpose::Hint && isUsersTurn() &&
                         run_->match.now().text == match().now().text;
    return applies && run_->result ? run_->result->best : Move::None;
}

void GameSession::changeSettings(const std::function<void(Settings&)>& change) {
    Settings settings = seat_.settings;
    change(settings);
    if (needsDeepening(settings) && !settings.search.deepens()) {
        settings.search.deepening = true;
    }
    Settings apartFromKeeping = settings;
    apartFromKeeping.keepTable = seat_.settings.keepTable;
    try {
        if (apartFromKeeping == seat_.settings) {
            seat_.settings = settings;
        } else {
            replaceTable(emptyTable(settings));
            rerun(std::exchange(seat_.settings, settings));
        }
    } catch (const SettingError& error) {
        emit notice(sentenceOf(error));
    }
    emit changed();
}

void GameSession::applyPreset(Preset preset) {
    changeSettings([&](Settings& settings) { settings = game().preset(preset); });
    playback_.setLive(preset == Preset::FullStrength);
}

void GameSession::switchGame(GameId game) {
    if (game == settings().game) {
        return;
    }
    const GameInfo& info = gameInfo(game);
    const bool isAtFullStrength = settings() == this->game().fullStrength;
    const Seat fresh{isAtFullStrength ? info.fullStrength : info.learn, Match(info.rules)};
    otherSeats_.insert_or_assign(settings().game, seat_);
    seat_ = otherSeats_.try_emplace(game, fresh).first->second;
    clearTable();
    continueGame();
    if (!isMovePending_ && match().plies() > 0) {
        searchAgain(match().plies() - 1);
        playback_.skipToEnd();
    }
}

void GameSession::setPlayers(Players players) {
    seat_.players = players;
    continueGame();
}

void GameSession::newGame() {
    cancelSearch();
    seat_.match = Match(game().rules);
    clearTable();
    continueGame();
}

void GameSession::setMatch(const Match& match) {
    cancelSearch();
    seat_.match = match;
    seat_.players = userToMoveIn(match);
    clearTable();
}

void GameSession::play(Move move) {
    if (isUsersTurn()) {
        seat_.match.play(move);
        continueGame();
    }
}

void GameSession::undo() {
    if (!canUndo()) {
        return;
    }
    seat_.match = match().upTo(match().plies() - 1);
    if (players() == Players::Engines) {
        // The engines would only play the same move again.
        seat_.players = userToMoveIn(match());
    } else if (!isUsersTurn()) {
        seat_.match = match().upTo(match().plies() - 1);
    }
    continueGame();
}

void GameSession::hint() {
    if (!isUsersTurn()) {
        return;
    }
    Run run{.match = match(), .settings = settings(), .purpose = Purpose::Hint};
    // A weak opponent is no reason for weak advice.
    Limits& limits = run.settings.search.limits;
    if (limits.depth && *limits.depth < game().learn.search.limits.depth.value_or(kMaxDepth)) {
        limits.depth = game().learn.search.limits.depth;
    }
    searchWithOwnTable(std::move(run), Opening::AsTheModeSays);
}

void GameSession::moveNow() {
    jobs_.stop();
    playback_.skipToEnd();
}

void GameSession::searchAgain(std::size_t ply) {
    if (ply >= match().plies()) {
        return;
    }
    if (players() == Players::Engines) {
        seat_.players = userToMoveIn(match());
    }
    if (isMovePending_) {
        emit notice(tr(
            "The engine is choosing its move. An earlier one can be searched when it has moved."));
        return;
    }
    search({.match = match().upTo(ply), .settings = settings(), .purpose = Purpose::Study},
           emptyTable(settings()), Opening::AsTheModeSays);
}

void GameSession::clearTable() {
    replaceTable(emptyTable(settings()));
    if (isMovePending_ && run_->settings.game == settings().game) {
        continueGame();
    } else {
        showEmptyTable();
    }
}

std::shared_ptr<TranspositionTable> GameSession::emptyTable(const Settings& settings) {
    return makeTable<Entry>(settings.table, gameInfo(settings.game).rules.speller(), Watching::Yes);
}

void GameSession::replaceTable(std::shared_ptr<TranspositionTable> table) {
    jobs_.dispose(std::exchange(table_, std::move(table)));
}

void GameSession::continueGame() {
    cancelSearch();
    if (!match().isOver() && !isUsersTurn()) {
        searchWithOwnTable({.match = match(), .settings = settings(), .purpose = Purpose::Move},
                           Opening::AsTheModeSays);
    } else if (run_->isSearching()) {
        // Its trace has been broken off, and belongs to a position that is gone.
        showEmptyTable();
    }
    emit changed();
}

void GameSession::cancelSearch() {
    jobs_.cancel();
    nextEngineMove_.stop();
    isMovePending_ = false;
}

void GameSession::showEmptyTable() {
    jobs_.cancel();
    isMovePending_ = false;
    show(emptyRun(match(), settings()), Opening::AtTheEnd);
}

void GameSession::rerun(const Settings& before) {
    if (run_->purpose == Purpose::None) {
        showEmptyTable();
        return;
    }
    Run run{.match = run_->match,
            .settings = settings(),
            .purpose = run_->purpose,
            .before = run_->result};
    if (run.purpose == Purpose::Move && !isMovePending_) {
        run.purpose = Purpose::Study;
    }
    if (before.search.limits == settings().search.limits) {
        run.settings.search = toSameDepth(settings().search, *run_);
    }
    const Opening opening = isMovePending_ ? Opening::AsTheModeSays : Opening::AtTheEnd;
    search(std::move(run), table_, opening);
}

void GameSession::searchWithOwnTable(Run run, Opening opening) {
    if (!settings().keepTable) {
        replaceTable(emptyTable(settings()));
    }
    search(std::move(run), table_, opening);
}

void GameSession::search(Run run, std::shared_ptr<TranspositionTable> table, Opening opening) {
    isMovePending_ = run.purpose == Purpose::Move;
    jobs_.start([this, &engine = run.game().engine, match = run.match,
                 settings = run.settings.search, table = std::move(table),
                 budget = recordingBudget_](const std::stop_token& stop,
                                            const JobRunner::Deliver& deliver) {
        const auto sink = [&](Chunk chunk) {
            deliver([this, sealed = std::make_shared<Chunk>(std::move(chunk))] {
                run_->replay.append(std::move(*sealed));
                playback_.noteGrowth();
            });
        };
        const Recording recording{.sink = sink, .budget = budget};
        try {
            deliver([this, result = engine.search(match, settings, *table, stop, &recording)] {
                finish(result);
            });
        } catch (const std::bad_alloc&) {
            deliver([this] {
                emit notice(tr(
                    "The search ran out of memory. Choose a smaller table or a lower strength."));
                seat_.players = userToMoveIn(this->match());
                showEmptyTable();
            });
        }
    });
    show(std::move(run), opening);
}

void GameSession::show(Run run, Opening opening) {
    std::shared_ptr<Run> last = std::exchange(run_, std::make_shared<Run>(std::move(run)));
    playback_.show(run_, opening);
    jobs_.dispose(std::move(last));
    emit changed();
}

void GameSession::finish(SearchResult result) {
    run_->result = std::move(result);
    playback_.noteGrowth();
    emit changed();
}

void GameSession::landMove() {
    if (!isMovePending_ || !run_->result) {
        return;
    }
    isMovePending_ = false;
    seat_.match.play(run_->result->best);
    if (players() == Players::Engines && !match().isOver()) {
        nextEngineMove_.start();
    }
    emit changed();
}

} // namespace hashwood
