#include "core/table/table_info.h"
#include "tests/support/file_window.h"
#include "tests/support/searching.h"
#include "ui/panels/book/book_view.h"
#include "ui/panels/inspector/inspection.h"
#include "ui/panels/table/flag_marks.h"
#include "ui/present/wording/narrator.h"
#include <QComboBox>
#include <QMenu>
#include <QPushButton>
#include <QTextBrowser>

namespace hashwood::test {
namespace {

void pickFromMore(const PlayWindow& play, const QString& item) {
    play.user.choose("game", "More…");
    auto& menu = play.user.find<QMenu>("game-more");
    QVERIFY(menu.isVisible());
    const QList<QAction*> actions = menu.actions();
    const auto action = std::ranges::find(actions, item, &QAction::text);
    QVERIFY(action != actions.end());
    menu.setActiveAction(*action);
    QTest::keyClick(&menu, Qt::Key_Return);
}

bool searchEnds(const PlayWindow& play) {
    return eventually([&] { return !play.session.isSearching(); });
}

} // namespace

class MoreTest : public QObject {
    Q_OBJECT

private slots:
    void theExtrasStayUnderMore() {
        const PlayWindow play(GameId::TicTacToe);
        const auto& picker = play.user.find<QComboBox>("game");
        QCOMPARE(picker.count(), 4);
        QVERIFY(!play.user.find<QComboBox>("board-size").isVisible());
        pickFromMore(play, "Go");
        QCOMPARE(picker.currentText(), "Go");
        play.user.choose("board-size", "3×3");
        QCOMPARE(play.session.match().now().text, ".../.../... x");
        play.user.press("new-game-button");
        QCOMPARE(play.board.grid().cells(), 9);
        play.user.choose("game", "Chess");
        QCOMPARE(picker.count(), 4);
    }

    void goIsPlayedWithPassesAndSuperko() {
        PlayWindow play(GameId::Go, ".xo./xo.o/.xo. x");
        play.session.setMatch(matchOf(GameId::Go, ".xo./xo.o/.xo. x", "c2"));
        VERIFY_CONTAINS(play.user.text("status-detail"), "A cross marks");
        play.click("b2");
        VERIFY_CONTAINS(play.user.text("notice"), "superko");
        QCOMPARE(play.session.match().plies(), 1U);

        play.session.setMatch(matchOf(GameId::Go, ".x./.../... o", "pass"));
        play.user.press("pass-button");
        QCOMPARE(play.user.text("status"), "Black wins by 9");
    }

    void anAmazonMovesAndThenShoots() {
        const PlayWindow play(GameId::Amazons);
        play.drag("b1", "b3");
        QCOMPARE(play.session.match().plies(), 0U);
        QVERIFY(play.board.choices().size() > 5);
        VERIFY_CONTAINS(play.user.text("status-detail"), "Now shoot");
        play.click("d3");
        QVERIFY(play.skipToResult());
        QCOMPARE(play.moveNames().front(), "b1-b3/d3");
        QCOMPARE(play.session.match().plies(), 2U);
    }

    void aPuzzleIsSolvedByFollowingTheEngine() {
        const PlayWindow play(GameId::Puzzle15, "4 1 2 3 5 0 6 7 8 9 10 11 12 13 14 15");
        QVERIFY(searchEnds(play));
        QCOMPARE(play.user.text("status"), "Your move · 2 to go at best");
        play.click("a3");
        QVERIFY(searchEnds(play));
        play.click("a4");
        QCOMPARE(play.user.text("status"), "Solved in 2 moves");
    }

    void wallsAreDrawnOnTheBoard() {
        const PlayWindow play(GameId::Grid, "s.g/.../...");
        play.drag("b3", "b2");
        QVERIFY(searchEnds(play));
        QCOMPARE(play.session.match().now().text, "s#g/.#./...");
        play.playback.seek(play.playback.replay().length());
        const Trail& trail = play.board.trail();
        QCOMPARE(trail.way, (std::vector<BoardCell>{0, 3, 6, 7, 8, 5, 2}));
        QCOMPARE(std::accumulate(trail.visits.begin(), trail.visits.end(), std::uint64_t{0}),
                 searchOf(play.playback).result->nodes);
        play.playback.seek(1);
        QCOMPARE(play.board.trail().visits,
                 (std::vector<std::uint64_t>{1, 0, 0, 0, 0, 0, 0, 0, 0}));

        play.click("b1");
        VERIFY_CONTAINS(play.user.text("notice"), "no way");
        play.click("b3");
        QCOMPARE(play.session.match().now().text, "s.g/.#./...");
        QVERIFY(!play.session.canBringBack());
    }

    void everyEventOfEveryExtraHasItsWordsAndItsPictures() {
        std::vector<Showpiece> scenes = extraShowpieces();
        for (const auto& game : choices<GameId>()) {
            if (Settings settings = gameInfo(game.value).learn; gameInfo(game.value).isExtra) {
                settings.search.symmetry = whyNoSymmetry(game.value).empty();
                settings.table.kind =
                    game.value == GameId::Pente ? TableKind::Levels : settings.table.kind;
                settings.table = fitted(settings.table, game.value);
                scenes.push_back({{}, settings, matchOf(game.value)});
            }
        }
        for (Showpiece& scene : scenes) {
            scene.settings.search.limits.nodes = 400;
            FileWindow play(GameId::TicTacToe);
            play.session.analyse(scene.settings, scene.match, std::nullopt);
            QVERIFY(searchEnds(play));
            for (EventIndex moment = 0; moment <= play.playback.replay().length(); ++moment) {
                const QSignalBlocker quiet(play.playback);
                play.playback.seek(moment);
                const QString sentence = narrate(play.playback);
                QVERIFY2(!sentence.isEmpty() &&
                             !sentence.contains(QRegularExpression("%\\d|<[a-z]+>|Nobody")),
                         qPrintable(sentence));
                QVERIFY(!inspect(play.playback).title.isEmpty());
            }
            for (const char* const view : {"Moves", "Merged", "Icicle", "Tree"}) {
                play.user.pressLabelled(view);
                for (const EventIndex moment :
                     {play.playback.replay().length() / 2, play.playback.replay().length()}) {
                    play.playback.seek(moment);
                    play.window.repaint();
                }
            }
            const std::uint64_t entries = play.playback.table().size().entries;
            QVERIFY(!play.save("save-study", "extra.hashwood").isEmpty());
            play.session.switchGame(GameId::ConnectFour);
            QVERIFY(play.open(play.folder.filePath("extra.hashwood")));
            QVERIFY(play.session.settings() == scene.settings);
            QCOMPARE(play.playback.table().size().entries, entries);
        }
    }

    void theTableShowsEachOpenFlag() {
        PlayWindow play(GameId::TicTacToe);
        pickFromMore(play, "Repetition by an open flag");
        QVERIFY(searchEnds(play));
        const auto flagsAt = [&](EventIndex moment) {
            play.playback.restore(moment, {});
            return flaggedPlaces(play.playback, play.table.tableGeometry()).size();
        };
        // The game's earlier positions are open from the start, and the search adds its own way.
        QCOMPARE(flagsAt(0), 4U);
        std::size_t most = 0;
        for (EventIndex moment = 0; moment < play.playback.replay().length(); moment += 97) {
            most = std::max(most, flagsAt(moment));
        }
        QVERIFY(most > 4 && most <= 8);

        play.session.changeSettings(
            [](Settings& settings) { settings.table.kind = TableKind::Swiss; });
        QVERIFY(searchEnds(play));
        QCOMPARE(flagsAt(0), 4U);
    }

    void theFlagsSceneStopsAtItsRepetitionAndGivesItsSettingsBack() {
        PlayWindow play(GameId::TicTacToe);
        pickFromMore(play, "Repetition by an open flag");
        QVERIFY(searchEnds(play));
        play.window.setMode(Mode::Simple);
        play.playback.setSpeed(1e6);
        play.user.press("go-on");
        QVERIFY(eventually([&] { return !play.playback.isPlaying(); }));
        QCOMPARE(play.user.text("insight-title"), "A hit on an open entry");
        QVERIFY(!play.user.find<QWidget>("both-orders").isVisible());
        play.playback.skipToEnd();
        VERIFY_CONTAINS(play.user.find<QTextBrowser>("insight-text").toPlainText(),
                        "by repetition");

        play.window.setMode(Mode::Detailed);
        pickFromMore(play, "Entries for sets of boards");
        pickFromMore(play, "Chess with an opening book");
        QVERIFY(play.session.settings() == gameInfo(GameId::Chess).learn);
        VERIFY_CONTAINS(play.user.text("sentence"), "from the book");
    }

    void theBookPlaysUntilItRunsOut() {
        FileWindow play(GameId::TicTacToe);
        pickFromMore(play, "Chess with an opening book");
        const auto& view = play.user.find<BookView>();
        QVERIFY(view.isVisible() && !play.tree.isVisible());
        VERIFY_CONTAINS(view.accessibleDescription(), "463b96181691fc9c");
        QCOMPARE(play.board.bookMoves().size(), 4U);
        play.drag("e2", "e4");
        QVERIFY(eventually([&] { return play.session.match().plies() == 2; }));
        QCOMPARE(play.playback.replay().nodeCount(), 0U);

        QVERIFY(play.replyTo("a3"));
        QVERIFY(!view.isVisible() && play.playback.replay().nodeCount() > 0);
        QCOMPARE(play.user.text("status-detail"), "Out of the book.");

        writeFile(play.folder.filePath("mine.pgn"), "1. h4 a5 *\n");
        play.user.press("new-game-button");
        play.user.find<QAction>("make-book").trigger();
        QVERIFY(play.answer(play.folder.filePath("mine.pgn")));
        QVERIFY(play.answer(play.folder.filePath("mine.bin")));
        QCOMPARE(play.board.bookMoves().size(), 1U);
        play.user.find<QAction>("use-book").trigger();
        QVERIFY(!view.isVisible() && play.board.bookMoves().empty());
        QVERIFY(play.open(play.folder.filePath("mine.bin")));
        QCOMPARE(play.session.bookName(), "mine.bin");
    }
};

HASHWOOD_SUITE(MoreTest)

} // namespace hashwood::test

#include "more_test.moc"
