#include "core/analysis/spread.h"
#include "tests/support/file_window.h"
#include "tests/support/suite.h"
#include "ui/panels/game/move_list_view.h"
#include "ui/panels/tree/moves_view.h"
#include "ui/shell/files/preferences.h"
#include "ui/workspaces/probe_flight.h"

#include <QComboBox>
#include <QMenuBar>
#include <QSlider>
#include <QTabBar>
#include <QTextBrowser>

namespace hashwood::test {
namespace {

int controlsIn(const QWidget& window) {
    int count = 0;
    for (const QWidget* const widget : window.findChildren<QWidget*>()) {
        const auto isA = [widget](const char* name) { return widget->inherits(name); };
        if (!widget->isVisible() || isA("QScrollBar")) {
            continue;
        }
        if (const auto* const tabs = qobject_cast<const QTabBar*>(widget)) {
            count += tabs->count();
        } else if (isA("QMenuBar")) {
            count += static_cast<int>(widget->actions().size());
        } else if (isA("QAbstractButton") || isA("QComboBox") || isA("QLineEdit") ||
                   isA("QAbstractSlider")) {
            ++count;
        }
    }
    return count;
}

bool reachSummary(const SimpleWindow& play, std::string_view move) {
    play.play(play.moveNamed(move));
    if (!play.waitForCard()) {
        return false;
    }
    play.user.press("move-now-button");
    return eventually([&] { return play.user.text("sentence").contains("without the table"); });
}

} // namespace

class SimpleTest : public QObject {
    Q_OBJECT

private slots:
    void theWindowOpensCalmWithALargeBoard() {
        GameSession session(gameInfo(GameId::Chess).learn, matchOf(GameId::Chess));
        QCOMPARE(MainWindow(session).mode(), Mode::Simple);
        const SimpleWindow play(GameId::Chess);
        QVERIFY(eventually([&] { return play.board.grid().box.width() >= 420; }));
        QVERIFY(play.user.find<QWidget>("welcome").isVisible());
        QVERIFY2(controlsIn(play.window) <= 35,
                 qPrintable(QString::number(controlsIn(play.window))));
        QVERIFY(reachSummary(play, "e4"));
        QVERIFY(controlsIn(play.window) <= 35 && play.board.grid().box.width() >= 420);
        play.user.pressLabelled("Detailed");
        QVERIFY(controlsIn(play.window) > 60);
    }

    void theWelcomeLeadsToALessonAndToScenesInWhichTheTableMatters() {
        SimpleWindow play(GameId::Chess);
        for (const Showpiece& scene : showpieces()) {
            play.session.newGame();
            play.user.pressLabelled(scene.tour.title);
            VERIFY_CONTAINS(play.card(), scene.tour.text);
            QVERIFY(eventually([&] { return searchOf(play.playback).saving.has_value(); }));
            QVERIFY(2 * searchOf(play.playback).saving->without >
                    3 * searchOf(play.playback).result->nodes);
        }
        play.session.newGame();
        QCOMPARE(play.session.settings(), play.session.game().learn);
        play.user.press("first-lesson");
        QCOMPARE(play.window.lessons().guide().lesson()->title, "Minimax");
        QVERIFY(play.window.lessons().isVisible());
    }

    void theFirstSearchStopsThreeTimesAndThenTheGameFlows() {
        const SimpleWindow play(GameId::TicTacToe);
        play.click("b2");
        QStringList titles;
        while (play.waitForCard()) {
            QVERIFY(!play.playback.isPlaying());
            titles << play.user.text("insight-title");
            if (play.playback.highlight() == Highlight::SavingHit) {
                VERIFY_CONTAINS(play.card(), "which saves looking at");
                QCOMPARE(play.board.preview()->line,
                         play.playback.replay().movesTo(play.playback.currentNode()));
            }
            play.user.press("go-on");
        }
        titles.sort();
        QCOMPARE(titles, QStringList({"A hit: seen before", "A resize", "The first chain"}));
        play.click("c1");
        QVERIFY(!play.waitForCard());
        QVERIFY(play.session.isUsersTurn() && !play.playback.isAtEnd());
    }

    void aNewGameAtACardLeavesNoCardBehind() {
        const SimpleWindow play(GameId::TicTacToe);
        play.click("b2");
        QVERIFY(play.waitForCard());
        QCOMPARE(play.playback.highlight(), Highlight::Chain);
        play.tree.zoomBy(1.25);
        play.user.press("new-game-button");
        QVERIFY(!play.window.play().findChild<QWidget*>("insight")->isVisible());
    }

    void aLessonShowsOnlyWhatItsStepNeeds() {
        SimpleWindow play(GameId::TicTacToe);
        play.user.press("first-lesson");
        LessonsWorkspace& lessons = play.window.lessons();
        const auto shownAt = [&](std::size_t step) {
            lessons.guide().goTo(step);
            QStringList names;
            for (const Panel* const panel : lessons.panelsOnShow().all()) {
                names << (panel->isVisible() ? panel->accessibleName() : QString());
            }
            names.removeAll(QString());
            return names;
        };
        QCOMPARE(shownAt(2), QStringList({"Search"}));
        QCOMPARE(shownAt(3), QStringList({"Search", "Inspector"}));
        play.user.pressLabelled("Detailed");
        QCOMPARE(shownAt(3).size(), 4);
    }

    void bothOrdersOfAHitEndOnOneBoard() {
        const SimpleWindow play(GameId::Chess);
        QVERIFY(reachSummary(play, "e4"));
        play.user.press("next-hit");
        play.user.press("both-orders");
        auto& plies = Driver(play.user.find<QDialog>("two-orders")).find<QSlider>();
        plies.setValue(plies.maximum());
        VERIFY_CONTAINS(play.user.text("two-orders-outcome"), "end in the same position");
    }

    void theSummaryNamesMoveLineAndSaving() {
        const SimpleWindow play(GameId::Chess);
        QVERIFY(reachSummary(play, "e4"));
        QCOMPARE(play.user.text("sentence"),
                 "The engine plays d5, expecting Nc3 dxe4 Nxe4: about even (−0.01). It looked at "
                 "561 positions; without the table it takes 595, so the table saved 6%.");
        VERIFY_CONTAINS(play.card(),
                        "Why d5?\nBlack wants the lowest value, and this move gets −0.01.");
        VERIFY_CONTAINS(play.card(), "Black does no better with e5");
        play.drag("f1", "a6");
        QVERIFY(eventually([&] { return play.moveNames().size() == 4; }));
        play.playback.skipToEnd();
        VERIFY_CONTAINS(play.card(), "It takes a bishop.");
    }

    void pointingShowsAPositionThatIsNotTheGame() {
        const SimpleWindow play(GameId::Chess);
        QVERIFY(reachSummary(play, "e4"));
        auto& moves = play.user.find<MovesView>();
        QVERIFY(moves.isVisible());
        const Chip& chip = moves.outline().chips()[3];
        QTest::mouseMove(&moves, moves.rectOf(chip).center().toPoint());
        QCOMPARE(play.board.preview()->line, play.playback.replay().movesTo(chip.node));
        QCOMPARE(play.user.text("status"), "Not the game");
        QTest::mouseMove(&moves, {moves.width() - 2, 2});
        QVERIFY(!play.board.preview());

        const Bucket bucket = longestBucketOf(play.playback.table());
        QTest::mouseMove(play.table.viewport(),
                         play.table.tableGeometry().entryRect(bucket, 0).center().toPoint());
        const NodeId storer =
            play.playback.replay().entry(play.playback.table().entriesIn(bucket).front()).storedBy;
        QCOMPARE(play.board.preview()->line, play.playback.replay().movesTo(storer));

        auto& list = play.user.find<MoveListView>();
        QTest::mouseMove(list.viewport(), list.centreOf(1));
        QCOMPARE(play.user.text("status-detail"), "After e4 at move 1");
    }

    void whyNotTakesAMoveOrALine() {
        const SimpleWindow play(GameId::Chess);
        QVERIFY(reachSummary(play, "e4"));
        play.user.press("why-not-button");
        play.drag("g8", "f6");
        VERIFY_CONTAINS(play.card(), "Why not Nf6?");
        VERIFY_CONTAINS(play.card(), "is worse than d5");
        QVERIFY(play.user.find<MovesView>().boxOf(play.playback.spotlight().node).has_value());
        play.user.type("typed-move", "e5");
        VERIFY_CONTAINS(play.card(), "Why not Nf6 e5?");
        play.user.press("done-asking");
        play.user.press("why-not-button");
        play.user.type("typed-move", "a5 h4");
        VERIFY_CONTAINS(play.card(), "After a5 it never tried h4");
        play.user.type("typed-move", "Ke3");
        VERIFY_CONTAINS(play.user.text("notice"), "Ke3");
        play.user.press("done-asking");
        QVERIFY(!play.board.preview());
        QCOMPARE(play.moveNames(), (std::vector<std::string>{"e4", "d5"}));
    }

    void theBoardShowsCandidatesAndCaptures() {
        const SimpleWindow play(GameId::Chess);
        play.drag("e2", "e4");
        QVERIFY(eventually([&] { return play.board.candidates().best != Move::None; }));
        play.user.press("move-now-button");
        QVERIFY(eventually([&] { return play.moveNames().size() == 2; }));
        QCOMPARE(play.board.candidates().best, Move::None);
        play.drag("e4", "d5");
        QCOMPARE(play.board.captured()[1], "p");
    }

    void movesGetBoardsWhenZoomedAndFitFits() {
        const SimpleWindow play(GameId::Chess);
        QVERIFY(reachSummary(play, "e4"));
        auto& moves = play.user.find<MovesView>();
        const auto fits = [&] {
            return std::ranges::all_of(moves.outline().chips(), [&](const Chip& chip) {
                return QRectF(moves.rect()).contains(moves.rectOf(chip));
            });
        };
        QVERIFY(fits() && !moves.showsBoards());
        QTest::mouseClick(&moves, Qt::LeftButton, {},
                          moves.rectOf(moves.outline().chips().back()).center().toPoint());
        QVERIFY(!fits());
        moves.fit();
        QVERIFY(fits());
        moves.zoomBy(4);
        QVERIFY(moves.showsBoards());
    }

    void aBadHashLooksBadAndIsToldSo() {
        const SimpleWindow play(GameId::TicTacToe);
        QVERIFY(reachSummary(play, "b2"));
        VERIFY_CONTAINS(play.user.text("spread"), "A good spread");
        play.user.choose("quick-hash", "Hash: Sum");
        QVERIFY(eventually([&] {
            return play.user.text("spread").contains("Bunched up") && !play.session.isSearching();
        }));
        QVERIFY(eventually(
            [&] { return play.table.tableGeometry().style() == TableGeometry::Style::Bars; }));
        QCOMPARE(play.table.tableGeometry().depth(), play.playback.table().size().longestChain);
        QVERIFY(play.table.tableGeometry().shows(longestBucketOf(play.playback.table())));
    }

    void aProbeTravelsAndAResizeIsSteppedKeyByKey() {
        const SimpleWindow play(GameId::TicTacToe);
        QVERIFY(reachSummary(play, "b2"));
        play.user.press("next-hit");
        QVERIFY(eventually([&] {
            return play.user.find<ProbeFlight>().isVisible() || play.playback.phase() >= 1;
        }));
        QVERIFY(play.user.find<ProbeFlight>().isVisible());
        play.playback.seek(0);
        play.user.press("next-resize");
        QTest::keyClick(&play.user.find<QSlider>("key-steps"), Qt::Key_Right);
        VERIFY_CONTAINS(play.user.text("spread"), "Key 1 of 8: the board after");
    }

    void panelsAreMaximisedHiddenAndRemembered() {
        const QTemporaryDir folder;
        Preferences preferences(folder.filePath("preferences.ini"));
        {
            SimpleWindow play(GameId::Chess);
            play.window.keep(preferences);
            play.user.press("maximise-table-panel");
            QVERIFY(
                eventually([&] { return !play.board.isVisible() && play.table.height() > 450; }));
            play.user.press("maximise-table-panel");
            play.user.find<QMenu>("panels").popup({});
            play.user.pick("show-table-panel");
            QVERIFY(play.board.isVisible() && !play.table.isVisible());
        }
        SimpleWindow play(GameId::Chess);
        play.window.keep(preferences);
        QVERIFY(!play.table.isVisible());
        play.user.pressLabelled("Detailed");
        QVERIFY(play.table.isVisible());
        QCOMPARE(preferences.mode(), Mode::Detailed);
    }

    void aPresentationHasOnePanelAndSteps() {
        SimpleWindow play(GameId::TicTacToe);
        QVERIFY(reachSummary(play, "b2"));
        play.playback.seek(3);
        QTest::keyClick(&play.window, Qt::Key_F5);
        QVERIFY(play.tree.isVisible() && !play.board.isVisible() && !play.table.isVisible());
        QTest::keyClick(&play.window, Qt::Key_PageDown);
        QCOMPARE(play.playback.moment(), 4U);
        QCOMPARE(play.user.text("speech"), play.window.play().caption());
        QTest::keyClick(&play.window, Qt::Key_Escape);
        QVERIFY(play.board.isVisible() && textScale() == 1);

        play.window.showWorkspace(play.window.lessons());
        play.window.lessons().openBuiltIn(0);
        const LessonGuide& guide = play.window.lessons().guide();
        QTest::keyClick(&play.window, Qt::Key_F5);
        for (int press = 0; press < 4; ++press) {
            QVERIFY(eventually([&] { return !guide.isBusy(); }));
            QTest::qWait(5);
            QTest::keyClick(&play.window, Qt::Key_PageDown);
        }
        QCOMPARE(guide.stepNumber(), 2U);
        QVERIFY(eventually(
            [&] { return play.user.text("speech").startsWith("Here each node is a board."); }));
        QTest::keyClick(&play.window, Qt::Key_F5);
    }

    void theLabsTimelineKeysWorkAfterAnInsert() {
        SimpleWindow play(GameId::TicTacToe);
        play.window.showWorkspace(play.window.lab());
        Playback& playback = *play.window.lab().playback();
        play.user.type("keys", "tree");
        QVERIFY(eventually(
            [&] { return !play.window.lab().isBusy() && playback.replay().length() > 0; }));
        auto& field = play.user.find<QLineEdit>("keys");
        QTest::keyClick(&field, Qt::Key_Home, Qt::ControlModifier);
        QTest::keyClicks(&field, "...,");
        QCOMPARE(playback.moment(), 2U);
        QTest::keyClicks(&field, "pig, cat");
        QCOMPARE(field.text(), "pig, cat");
    }
};

HASHWOOD_SUITE(SimpleTest)

} // namespace hashwood::test

#include "simple_test.moc"
