#pragma once

#include "tests/support/driver.h"
#include "tests/support/searching.h"
#include "ui/panels/game/board_view.h"
#include "ui/panels/table/table_view.h"
#include "ui/panels/tree/tree_view.h"
#include "ui/shell/main_window.h"
#include "ui/workspaces/play_workspace.h"

namespace hashwood::test {

inline const SearchSubject& searchOf(const Cursor& cursor) {
    return std::get<SearchSubject>(cursor.recording().subject);
}

/// The real window, open on a game, in Detailed and with the view Tree.
class PlayWindow {
public:
    explicit PlayWindow(GameId game, std::string_view position = {});
    explicit PlayWindow(const Settings& settings, std::string_view position = {},
                        std::size_t budget = kDefaultRecordingBudget);

    QPoint centreOf(std::string_view square) const;
    void click(std::string_view square) const;
    void drag(std::string_view from, std::string_view to) const;
    Move moveNamed(std::string_view name) const {
        return session.match().rules().parseMove(session.match().now().key, name);
    }
    /// Makes a move by clicks on the board.
    void play(Move move) const;
    /// Skips the show with the To the end button, and waits for the search to finish.
    bool skipToResult() const;
    /// Plays a move, and skips to the result of the search for a reply.
    bool replyTo(std::string_view move) const;
    /// Where a node's board is in the tree, once the view has come to rest.
    QPoint centreOfNode(NodeId node) const;
    /// Of the line that is being played.
    std::vector<std::string> moveNames() const;

    GameSession session;
    Playback& playback = session.playback();
    MainWindow window{session};
    Driver user{window};
    BoardView& board = user.find<BoardView>();
    TreeView& tree = Driver(window.play()).find<TreeView>();
    TableView& table = Driver(window.play()).find<TableView>();
};

/// The same as a newcomer meets it.
struct SimpleWindow : PlayWindow {
    explicit SimpleWindow(GameId game, QSize size = {1366, 768});

    /// False if the engine moves without a further one.
    bool waitForCard() const;
    QString card() const;
};

/// Chess that thinks until it is told to move.
Settings endlessChess();

} // namespace hashwood::test
