#include "ui/session/game_session.h"

#include "core/table/make_table.h"
#include "ui/present/wording/wording.h"
#include <QRandomGenerator>

namespace hashwood {
namespace {

using Opening = Playback::Opening;
using Purpose = SearchPurpose;
using TableUse = SearchSession::TableUse;

/// The settings under which a search goes as deep as `search` did, however long that takes.
SearchSettings toSameDepth(SearchSettings settings, const SearchSubject& search) {
    // A search that has finished no pass has only its limits to say how far it was meant to go.
    const bool hasDepth = search.result && search.result->depth > 0;
    if (settings.limits == Limits() && search.game().isSolvable && !search.wasStopped()) {
        return settings;
    }
    settings.deepening = settings.deepens(search.game().isSolvable);
    settings.limits =
        hasDepth ? Limits{.depth = search.result->depth} : search.settings.search.limits;
    return settings;
}

} // namespace

GameSession::GameSession(const Settings& settings, const Match& match, std::size_t recordingBudget)
    : seat_{settings, match, userToMoveIn(match)}, searches_(match, settings, recordingBudget) {
    nextEngineMove_.setSingleShot(true);
    nextEngineMove_.setInterval(450);
    connect(&nextEngineMove_, &QTimer::timeout, this, [this] {
        if (bookMove_ != Move::None) {
            seat_.play(bookMove_);
        }
        continueGame();
    });
    connect(&playback(), &Playback::ended, this, &GameSession::landMove);
    connect(&searches_, &SearchSession::changed, this, [this] {
        // Two engines have nobody to keep waiting.
        if (!isSearching() && players() != Players::Engines && !playback().holdsShow()) {
            landMove();
        }
    });
    connect(&playback(), &Playback::missed, this, &GameSession::notice);
    connect(&searches_, &SearchSession::changed, this, &GameSession::changed);
    connect(&searches_, &Session::notice, this, &GameSession::notice);
    connect(&searches_, &SearchSession::failed, this, &GameSession::takeSideToMove);
    if (game().isOnePlayer) {
        continueGame();
    }
}

std::optional<Book::Lookup> GameSession::lookUpInBook() const {
    const bool applies = book_ && game().hasBook && !searches_.isOutside() && !match().isOver();
    return applies ? std::optional(book_->lookUp(match())) : std::nullopt;
}

bool GameSession::isInBook() const {
    return lookUpInBook().value_or(Book::Lookup()).totalWeight() > 0;
}

bool GameSession::showsBook() const {
    return searches_.subject().purpose == Purpose::None && isInBook();
}

void GameSession::useBook(std::shared_ptr<const Book> book, const QString& name) {
    bookName_ = name;
    if (std::exchange(book_, std::move(book)) != book_) {
        continueGame();
    }
}

bool GameSession::isUser(Side side) const {
    return players() == (side == Side::First ? Players::UserFirst : Players::UserSecond);
}

bool GameSession::isSearchingFor(Purpose purpose) const {
    return searches_.subject().purpose == purpose && searches_.subject().match == match();
}

bool GameSession::isMovePending() const {
    return isSearchingFor(Purpose::Move) && !isUsersTurn() && !match().isOver();
}

bool GameSession::canUndo() const {
    const bool userBegan = players() == Players::Engines || isUser(match().before(0).sideToMove);
    return !isLookingBack() && match().plies() > (userBegan ? 0U : 1U);
}

Move GameSession::hintedMove() const {
    const std::optional<SearchResult>& result = searches_.subject().result;
    return isSearchingFor(Purpose::Hint) && result ? result->best : Move::None;
}

void GameSession::changeSettings(const std::function<void(Settings&)>& change) {
    Settings changedSettings = settings();
    change(changedSettings);
    if (searches_.isOutside()) {
        Settings allowed = settings();
        allowed.search.limits = changedSettings.search.limits;
        allowed.keepTable = changedSettings.keepTable;
        if (allowed != changedSettings) {
            tell(tr("That setting is for Hashwood's own engine. %1 is given only the limits.")
                     .arg(searches_.engine().name()));
            emit changed();
            return;
        }
    } else if (needsDeepening(changedSettings) && !deepens(changedSettings)) {
        changedSettings.search.deepening = true;
    }
    try {
        changedSettings.table = fitted(changedSettings.table, changedSettings.game);
        requireFit(changedSettings);
        if (changedSettings.table != settings().table) {
            // Only asking for the memory shows that it can be had. Untouched, it costs no time.
            makeTable<Entry>(changedSettings.table, game().rules.speller(), Watching::Yes);
        }
        const Settings before = std::exchange(seat_.settings, changedSettings);
        if (before.search != settings().search || before.table != settings().table) {
            rerun(before);
        }
    } catch (const SettingError& error) {
        tell(sentenceOf(error));
    }
    emit changed();
}

std::optional<Preset> GameSession::preset() const {
    return settings() == game().preset(lastPreset_) ? std::optional(lastPreset_) : std::nullopt;
}

void GameSession::applyPreset(Preset preset) {
    lastPreset_ = preset;
    changeSettings([&](Settings& settings) { settings = game().preset(preset); });
    playback().setLive(preset == Preset::FullStrength);
}

void GameSession::chooseEngine(const QString& program) {
    searches_.engine().choose(program);
    if (!program.isEmpty()) {
        seat_.settings.search.limits = {.time = std::chrono::seconds(1)};
        seat_.settings.search.deepening = true;
    }
    startAfresh();
}

void GameSession::recallLastMove() {
    if (!isMovePending() && match().plies() > 0 && seat_.tags.empty() && !game().isOnePlayer &&
        !isInBook()) {
        study(seat_.shown, Opening::AtTheEnd);
    }
}

void GameSession::setPlayers(Players players) {
    if (std::exchange(seat_.players, players) != players || isLookingBack()) {
        if (!isUser(match().now().sideToMove)) {
            seat_.latest = seat_.shown;
        }
        continueGame();
    }
}

void GameSession::goTo(GameNode node) {
    if (node >= seat_.tree.size() || node == seat_.shown) {
        return;
    }
    seat_.show(node);
    // Two engines would hurry on before the user had seen the last move.
    if (players() == Players::Engines) {
        seat_.players = userToMoveIn(seat_.matchTo(seat_.latest));
    }
    if (!isLookingBack() && !seat_.tags.empty()) {
        takeSideToMove();
    }
    continueGame();
}

void GameSession::makeMainLine() {
    seat_.makeMainLine();
    emit changed();
}

void GameSession::searchHere(Opening opening) {
    if (!isMovePending()) {
        nextEngineMove_.stop();
        searches_.search({match(), settings(), Purpose::Analysis},
                         settings().keepTable ? TableUse::Kept : TableUse::Emptied, opening);
    }
}

void GameSession::analyse(const Settings& settings, const Match& match,
                          const std::optional<Match>& primer) {
    searches_.engine().choose({});
    takeSeat(settings.game);
    setMatch(match);
    // Only now, since the game that has been set aside keeps its own.
    seat_.settings = settings;
    example_ = match;
    primer_ = primer;
    if (!isInBook()) {
        searches_.search({match, settings, Purpose::Analysis}, TableUse::Emptied, Opening::AtTheEnd,
                         primer);
    }
    emit changed();
}

void GameSession::showScene(const Showpiece& scene) {
    takeSeat(scene.settings.game);
    returnBorrowedSettings();
    borrowed_[settings().game] = {scene.settings, settings()};
    analyse(scene.settings, scene.match, std::nullopt);
    playback().beginTour(scene.tour);
}

void GameSession::play(Move move) {
    if (!isUsersTurn()) {
        return;
    }
    const Players players = userToMoveIn(match());
    try {
        seat_.play(move);
        seat_.players = players;
        continueGame();
    } catch (const InputError& error) {
        tell(sentenceOf(error));
    }
}

void GameSession::undo() {
    if (!canUndo()) {
        return;
    }
    seat_.takeBack();
    if (players() == Players::Engines) {
        // The engines would only play the same move again.
        takeSideToMove();
    } else if (!isUsersTurn()) {
        seat_.takeBack();
    }
    continueGame();
}

void GameSession::hint() {
    if (!isUsersTurn()) {
        return;
    }
    SearchSubject search{match(), settings(), Purpose::Hint};
    // A weak opponent is no reason for weak advice.
    search.settings.search.blur = 0;
    Limits& limits = search.settings.search.limits;
    if (limits.depth && *limits.depth < game().learn.search.limits.depth.value_or(kMaxDepth)) {
        limits.depth = game().learn.search.limits.depth;
    }
    searchInGame(search);
}

void GameSession::moveNow() {
    if (isStalled()) {
        continueGame();
        return;
    }
    searches_.stop();
    playback().noteAllHighlightsSeen();
    playback().skipToEnd();
}

void GameSession::searchAgain(GameNode move) {
    if (players() == Players::Engines) {
        takeSideToMove();
    }
    if (isMovePending()) {
        tell(tr(
            "The engine is choosing its move. An earlier one can be searched when it has moved."));
    } else if (move != kGameStart) {
        study(move, Opening::AsTheModeSays);
    }
}

void GameSession::startAfresh() {
    primer_.reset();
    searches_.forgetTable();
    searches_.showNothing(match(), settings());
    continueGame();
}

void GameSession::takeSideToMove() {
    nextEngineMove_.stop();
    seat_.players = userToMoveIn(match());
}

void GameSession::continueGame() {
    nextEngineMove_.stop();
    bookMove_ = Move::None;
    if (playback().question() || playback().spotlight().node != kNoNode) {
        // Or the board would go on showing what was looked at.
        playback().ask(std::nullopt);
    }
    if (isInBook()) {
        searches_.showNothing(match(), settings());
        if (!isUsersTurn()) {
            bookMove_ = lookUpInBook()->pick(QRandomGenerator::global()->generate64());
            nextEngineMove_.start();
        }
    } else if (!match().isOver() && !isUsersTurn()) {
        searchInGame({match(), settings(), Purpose::Move});
    } else if (!match().isOver() && game().isOnePlayer) {
        // Nobody answers the user's move, so the engine shows the way from there.
        searchHere(Opening::AtTheEnd);
    } else if (isSearching() || (searches_.subject().purpose == Purpose::None &&
                                 searches_.subject().match.isOver() != match().isOver())) {
        searches_.showNothing(match(), settings());
    }
    emit changed();
}

void GameSession::searchInGame(const SearchSubject& search) {
    searches_.search(search, settings().keepTable ? TableUse::Kept : TableUse::Emptied,
                     Opening::AsTheModeSays);
}

void GameSession::study(GameNode move, Opening opening) {
    searches_.search({seat_.matchTo(seat_.tree.parentOf(move)), settings(), Purpose::Study},
                     TableUse::Aside, opening);
}

void GameSession::rerun(const Settings& before) {
    const SearchSubject& last = searches_.subject();
    if (last.purpose == Purpose::None) {
        startAfresh();
        return;
    }
    const bool wasPlayed = last.purpose == Purpose::Move && !isMovePending();
    SearchSubject search{last.match, settings(), wasPlayed ? Purpose::Study : last.purpose};
    // An unfinished pass or a head start from a kept table would make the comparison unfair.
    if (!last.wasStopped() && searches_.recording().replay.tallyAt(0).entries == 0) {
        search.before = last.result;
    }
    if (before.search.limits == settings().search.limits) {
        search.settings.search = toSameDepth(settings().search, last);
    }
    const bool isPrimed =
        primer_ && search.purpose == Purpose::Analysis && search.match == example_;
    searches_.search(search, TableUse::Emptied,
                     isMovePending() ? Opening::AsTheModeSays : Opening::AtTheEnd,
                     isPrimed ? primer_ : std::nullopt);
}

void GameSession::landMove() {
    if (!isMovePending() || !searches_.subject().result) {
        return;
    }
    seat_.play(searches_.subject().result->best);
    if (players() == Players::Engines && !match().isOver()) {
        nextEngineMove_.start();
    }
    emit changed();
}

} // namespace hashwood
