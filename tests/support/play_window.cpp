#include "tests/support/play_window.h"
#include "ui/panels/tree/tree_look.h"
#include <QTextBrowser>

namespace hashwood::test {

PlayWindow::PlayWindow(GameId game, std::string_view position)
    : PlayWindow(gameInfo(game).learn, position) {}

PlayWindow::PlayWindow(const Settings& settings, std::string_view position, std::size_t budget)
    : session(settings, matchOf(settings.game, position), budget) {
    window.setMode(Mode::Detailed);
    window.play().panels().restore(treeViewFor(TreeLook::Tree));
    user.showWindow();
}

SimpleWindow::SimpleWindow(GameId game, QSize size)
    : PlayWindow(game == GameId::TicTacToe ? GameId::Chess : GameId::TicTacToe) {
    window.setMode(Mode::Simple);
    user.showWindow(size);
    session.switchGame(game);
}

bool SimpleWindow::waitForCard() const {
    return eventually(
               [this] { return playback.highlight().has_value() || !session.isMovePending(); }) &&
           playback.highlight();
}

QString SimpleWindow::card() const {
    return user.text("insight-title") + '\n' +
           user.find<QTextBrowser>("insight-text").toPlainText();
}

QPoint PlayWindow::centreOf(std::string_view square) const {
    const BoardGrid grid = board.grid();
    return grid.rectOf((grid.rows - (square[1] - '0')) * grid.columns + (square[0] - 'a'))
        .center()
        .toPoint();
}

void PlayWindow::click(std::string_view square) const {
    QTest::mouseClick(&board, Qt::LeftButton, {}, centreOf(square));
}

void PlayWindow::drag(std::string_view from, std::string_view to) const {
    QTest::mousePress(&board, Qt::LeftButton, {}, centreOf(from));
    QTest::mouseMove(&board, centreOf(to));
    QTest::mouseRelease(&board, Qt::LeftButton, {}, centreOf(to));
}

void PlayWindow::play(Move move) const {
    const std::string code = session.match().rules().moveCode(move);
    for (std::size_t square = 0; square + 2 <= code.size(); square += 2) {
        click(code.substr(square, 2));
    }
    if (code.size() % 2 == 1) {
        QTest::keyClick(&board, code.back());
    }
}

bool PlayWindow::skipToResult() const {
    if (!eventually([&] {
            return !session.isSearching() && (playback.tally().nodes > 0 || !playback.isPlaying());
        })) {
        return false;
    }
    user.press("to-end");
    return eventually([&] { return playback.isAtEnd() && !session.isMovePending(); });
}

bool PlayWindow::replyTo(std::string_view move) const {
    play(moveNamed(move));
    return skipToResult();
}

QPoint PlayWindow::centreOfNode(NodeId node) const {
    eventually([&] { return !tree.isGliding(); });
    const TreeLayout& layout = tree.treeLayout();
    return tree.treeGeometry()
        .nodeRect(layout.items().at(layout.itemHolding(playback.replay(), node)))
        .center()
        .toPoint();
}

std::vector<std::string> PlayWindow::moveNames() const {
    std::vector<std::string> names;
    const Match game = session.seat().matchTo(session.seat().latest);
    names.reserve(game.plies());
    for (std::size_t ply = 0; ply < game.plies(); ++ply) {
        names.push_back(game.moveName(ply));
    }
    return names;
}

Settings endlessChess() {
    Settings settings = gameInfo(GameId::Chess).learn;
    settings.search.limits = {};
    return settings;
}

} // namespace hashwood::test
