#include "core/formats/pgn/pgn_reader.h"
#include "ui/present/wording/key_wording.h"
#include "ui/session/game_session.h"
#include <ranges>

// How one game takes the place of another, and none is lost.

namespace hashwood {
namespace {

using SeatOrigin = Stash<Seat>::Origin;

} // namespace

void GameSession::takeSeat(GameId game) {
    const GameInfo& info = gameInfo(game);
    const Seat fresh{info.preset(lastPreset_), Match(info.rules)};
    otherSeats_.insert_or_assign(settings().game, seat_);
    seat_ = otherSeats_.try_emplace(game, fresh).first->second;
}

void GameSession::switchGame(GameId game) {
    if (game == settings().game) {
        return;
    }
    takeSeat(game);
    startAfresh();
    recallLastMove();
}

// What the user has changed since the scene began stays.
void GameSession::returnBorrowedSettings() {
    if (const auto borrowed = borrowed_.extract(settings().game)) {
        const auto& [scene, own] = borrowed.mapped();
        seat_.settings.search = settings().search == scene.search ? own.search : settings().search;
        seat_.settings.table = settings().table == scene.table ? own.table : settings().table;
    }
}

void GameSession::newGame(std::optional<BoardSize> size) {
    setAside(seat_);
    returnBorrowedSettings();
    const Rules& rules = game().rules;
    Warnings none;
    seat_ = {settings(),
             Match(rules, rules.startTextOn(size.value_or(rules.sizeOf(match().now().key))), none),
             players()};
    startAfresh();
}

void GameSession::setMatch(const Match& match) {
    start({.settings = settings(), .match = match});
}

void GameSession::redraw(const Match& match) {
    if (seat_.tree.size() == 1) {
        seat_ = {settings(), Match(game().rules)};
    }
    setMatch(match);
}

void GameSession::open(GameId game, const Match& match) {
    takeSeat(game);
    start({.settings = settings(), .match = match, .isAsOpened = true});
}

void GameSession::open(const GameRecord& record) {
    takeSeat(GameId::Chess);
    const GameTree tree = record.tree();
    start({.settings = settings(),
           .match = record.match(),
           .tags = record.tagsWithResult(),
           .tree = tree,
           .shown = tree.endOf(kGameStart),
           .isAsOpened = true});
}

void GameSession::start(Seat seat) {
    setAside(std::exchange(seat_, std::move(seat)));
    takeSideToMove();
    startAfresh();
}

std::optional<SeatOrigin> GameSession::originOf(const Seat& seat) const {
    if (!seat.hasContent() || (seat.tree.isPlain() && seat.whole() == example_)) {
        return std::nullopt;
    }
    return seat.isAsOpened ? SeatOrigin::Elsewhere : SeatOrigin::User;
}

void GameSession::setAside(const Seat& seat) {
    if (const std::optional<SeatOrigin> origin = originOf(seat)) {
        replaced_.put(seat, *origin);
    }
}

void GameSession::bringBack() {
    if (replaced_.empty()) {
        return;
    }
    const Seat seat = replaced_.take().first;
    takeSeat(seat.settings.game);
    if (const std::optional<SeatOrigin> origin = originOf(seat_)) {
        replaced_.putOldest(seat_, *origin);
    }
    seat_ = seat;
    startAfresh();
    if (replaced_.size() > 1) {
        tell(tr("This is an earlier game. %1 goes on through %2 more.")
                 .arg(keyText(kBringBackKey))
                 .arg(replaced_.size()));
    }
}

void GameSession::resume(const std::vector<Seat>& seats, const std::vector<Seat>& replaced) {
    for (const Seat& seat : replaced) {
        replaced_.put(seat, SeatOrigin::User);
    }
    restore(seats);
    recallLastMove();
}

std::vector<Seat> GameSession::seats() const {
    std::vector<Seat> all{seat_};
    for (const auto& [game, seat] : otherSeats_) {
        if (game != settings().game) {
            all.push_back(seat);
        }
    }
    return all;
}

void GameSession::save(Study& study) const {
    study.seats = {seat_};
    if (const std::optional<SavedSearch> search = searches_.saved()) {
        study.searches = {*search};
    } else if (const auto* const traced = std::get_if<TraceSubject>(&searches_.recording().subject);
               traced != nullptr && traced->file.frame) {
        study.traces = {traced->file};
    }
}

void GameSession::restore(const std::vector<Seat>& seats, const SavedSearch* search) {
    // No file may set a program to work.
    searches_.engine().choose({});
    otherSeats_.insert_or_assign(settings().game, seat_);
    // The first comes last, so that the game which it replaces is the next to be brought back.
    for (const Seat& seat : seats | std::views::reverse) {
        if (const auto old = otherSeats_.find(seat.settings.game);
            old != otherSeats_.end() && old->second != seat) {
            setAside(old->second);
        }
        otherSeats_.insert_or_assign(seat.settings.game, seat);
    }
    seat_ = seats.front();
    if (search == nullptr || search->settings.game != settings().game) {
        startAfresh();
        return;
    }
    nextEngineMove_.stop();
    searches_.forgetTable();
    searches_.showSaved(*search);
    // A search for the reply would take the saved one off the screen.
    if (!isMovePending() && !isLookingBack() && !match().isOver()) {
        takeSideToMove();
    }
    emit changed();
}

} // namespace hashwood
