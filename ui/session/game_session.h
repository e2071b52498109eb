#pragma once

#include "core/base/stash.h"
#include "ui/session/presets.h"
#include "ui/session/search_session.h"

#include "core/formats/book/book.h"
#include <map>

namespace hashwood {

/// The game being played, and the searches that it asks for. It draws nothing.
class GameSession : public QObject {
    Q_OBJECT

public:
    /// The user takes the side to move.
    GameSession(const Settings& settings, const Match& match,
                std::size_t recordingBudget = kDefaultRecordingBudget);

    Playback& playback() { return searches_.playback(); }
    SearchSession& searches() { return searches_; }
    const Settings& settings() const { return seat_.settings; }
    const GameInfo& game() const { return gameInfo(settings().game); }
    const Match& match() const { return seat_.match; }
    /// The preset that was chosen last, unless a setting has been changed since.
    std::optional<Preset> preset() const;
    Players players() const { return seat_.players; }

    const Seat& seat() const { return seat_; }
    /// The board shows an earlier move of the game. From there the user may move for either side.
    bool isLookingBack() const { return seat_.isLookingBack(); }
    bool isUsersTurn() const {
        return isLookingBack() || (!match().isOver() && isUser(match().now().sideToMove));
    }
    /// The engine has been asked for a move, and it has not landed yet.
    bool isMovePending() const;
    bool isSearching() const { return searches_.recording().isGrowing; }
    /// It is the engine's turn, and that has failed. moveNow() asks it again.
    bool isStalled() const {
        return !searches_.failure().isEmpty() && !isUsersTurn() && !match().isOver();
    }
    bool canUndo() const;
    /// The move that a hint has suggested for the present position, or None.
    Move hintedMove() const;

    /// Null while none is in use.
    const std::shared_ptr<const Book>& book() const { return book_; }
    const QString& bookName() const { return bookName_; }
    /// Nothing unless a book is in use, and is for this game and this engine.
    std::optional<Book::Lookup> lookUpInBook() const;
    /// The book has a move for this position, and no search is on show.
    bool showsBook() const;
    /// Null puts it away.
    void useBook(std::shared_ptr<const Book> book, const QString& name = {});
    void useBuiltInBook() { useBook(builtInBook(), tr("Hashwood's own")); }

    /// Runs the last search again under the new settings. Impossible ones are refused by notice().
    void changeSettings(const std::function<void(Settings&)>& change);
    void applyPreset(Preset preset);
    /// Lets a UCI program play and analyse chess, for a second a move. Empty brings our own back.
    void chooseEngine(const QString& program);
    /// Each game keeps its own match and settings.
    void switchGame(GameId game);
    void setPlayers(Players players);
    /// On a board of the same size, unless another is given.
    void newGame(std::optional<BoardSize> size = std::nullopt);
    /// Whether a game has been replaced by a new or opened one. Bringing one back sets the
    /// present one aside, so that doing it again goes round them all.
    bool canBringBack() const { return !replaced_.empty(); }
    void bringBack();
    /// Starts from another position, with the user on the side to move.
    void setMatch(const Match& match);
    /// The same for a stroke of the pen. Only a game with moves is set aside.
    void redraw(const Match& match);
    /// The same for what has been pasted or read from a file.
    void open(GameId game, const Match& match);
    void open(const GameRecord& record);
    /// Shows the game as it stood at a node of its tree. One that it lacks is ignored.
    void goTo(GameNode node);
    /// For the line on the board.
    void makeMainLine();
    /// Shows the search of the position on the board, without playing a move.
    void searchHere(Playback::Opening opening = Playback::Opening::AsTheModeSays);

    /// That of each game that has been played, the present one first.
    std::vector<Seat> seats() const;
    /// The user's own games that have been replaced, the latest last.
    std::vector<Seat> replacedSeats() const { return replaced_.own(); }
    /// Takes over the games of a window that has closed.
    void resume(const std::vector<Seat>& seats, const std::vector<Seat>& replaced);
    /// The present game, and the search on show if that has ended.
    void save(Study& study) const;
    /// Takes these in place of its own of the same games, and shows the first, with `search` if
    /// there is one.
    void restore(const std::vector<Seat>& seats, const SavedSearch* search = nullptr);

    /// Sets up a game, and shows the search of its position without playing a move. The table
    /// is kept from a search of `primer`.
    void analyse(const Settings& settings, const Match& match, const std::optional<Match>& primer);
    /// Plays its search from the start, as if nothing had been seen yet.
    void showScene(const Showpiece& scene);
    /// The user's move. It is ignored when it is not the user's turn, and refused if history bars
    /// it.
    void play(Move move);
    /// Takes back moves until it is the user's turn again. They stay in the game's tree.
    void undo();
    void hint();
    /// Ends the search with what it has found, and skips the rest of the show.
    void moveNow();
    /// Searches the position in which a move was played, from an empty table.
    void searchAgain(GameNode move);
    void clearTable() { startAfresh(); }
    /// Passes a message on to the user.
    void tell(const QString& message) { emit notice(message); }

signals:
    void changed();
    /// Something was refused, or needs the user's attention.
    void notice(const QString& message);

private:
    bool isUser(Side side) const;
    /// Whether the search on show is of the present position, and for this purpose.
    bool isSearchingFor(SearchPurpose purpose) const;
    bool isInBook() const;
    void startAfresh();
    void takeSideToMove();
    void takeSeat(GameId game);
    void returnBorrowedSettings();
    void start(Seat seat);
    /// Nothing for a game that is not worth keeping.
    std::optional<Stash<Seat>::Origin> originOf(const Seat& seat) const;
    void setAside(const Seat& seat);
    /// Shows the search for the last move, unless the engine is to make the next.
    void recallLastMove();
    /// Ends any search, and starts the engine's if it is to move.
    void continueGame();
    void searchInGame(const SearchSubject& search);
    void study(GameNode move, Playback::Opening opening);
    void rerun(const Settings& before);
    void landMove();

    Seat seat_;
    Preset lastPreset_ = Preset::Learn;
    std::map<GameId, Seat> otherSeats_;
    Stash<Seat> replaced_;
    /// The last that analyse() has set up.
    std::optional<Match> example_;
    std::optional<Match> primer_;
    /// A new game puts back what a scene has changed.
    struct Borrowed {
        Settings scene;
        Settings own;
    };
    std::map<GameId, Borrowed> borrowed_;
    std::shared_ptr<const Book> book_;
    QString bookName_;
    /// It is played when the timer ends.
    Move bookMove_ = Move::None;
    SearchSession searches_;
    /// Lets each move be seen before the engine goes on by itself, or by its book.
    QTimer nextEngineMove_;
};

} // namespace hashwood
