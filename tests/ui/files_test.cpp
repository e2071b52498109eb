#include "tests/support/faulty_engine.h"
#include "tests/support/file_window.h"
#include "tests/support/suite.h"
#include "ui/panels/game/editor_board.h"
#include "ui/panels/game/move_list_view.h"
#include "ui/panels/game/setup_dialog.h"
#include "ui/panels/tree/merged_view.h"
#include "ui/shell/files/game_list.h"
#include "ui/shell/files/pictures.h"
#include "ui/shell/files/preferences.h"
#include "ui/workspaces/lab_workspace.h"
#include "ui/workspaces/trace_workspace.h"
#include <QClipboard>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QMimeData>
#include <QProcess>
#include <QProgressDialog>
#include <QPushButton>
#include <QSplitter>
#include <QSvgRenderer>
#include <QTemporaryDir>
#include <QTextBrowser>
#include <gif_lib.h>

namespace hashwood::test {
namespace {

QString fixture(const QString& name) {
    return projectFile("tests/fixtures/v1/" + name);
}

} // namespace

class FilesTest : public QObject {
    Q_OBJECT

private slots:
    void aGameIsPickedSteppedThroughAndPlayedOn() {
        FileWindow play(GameId::TicTacToe);
        writeFile(play.folder.filePath("games.pgn"),
                  "[White \"Alpha\"]\n1. e4 *\n[White \"Broken\"]\n1. e5 *\n[White "
                  "\"<b>Gamma\"]\n1. d4 d5 2. c4 e6 1-0");
        QVERIFY(play.open(play.folder.filePath("games.pgn")));
        const Driver list(play.user.find<GameList>());
        VERIFY_CONTAINS(list.text("game-count"), "3 games. 1 cannot be read");
        list.type("game-filter", "broken");
        VERIFY_CONTAINS(list.text("game-problem"),
                        "Game 2, line 4: move 1: 'e5' is not a legal move");
        list.type("game-filter", "gam 1-0");
        QCOMPARE(play.session.match().plies(), 4U);
        VERIFY_CONTAINS(play.user.text("status-detail"), "<b>Gamma");
        VERIFY_CONTAINS(play.save("save-game", "saved.pgn"), "1. d4 d5 2. c4 e6 1-0");

        play.user.press("first-move");
        play.user.press("next-move");
        play.user.press("search-here-button");
        QVERIFY(play.skipToResult());
        QCOMPARE(searchOf(play.playback).match.plies(), 1U);
        QCOMPARE(play.moveNames().size(), 4U);
        QVERIFY(play.replyTo("Nf6"));
        QCOMPARE(play.moveNames().size(), 3U);
        const QByteArray played = play.save("save-game", "played.pgn");
        VERIFY_CONTAINS(played,
                        QRegularExpression(R"(1\. d4 d5 \(1\.\.\. Nf6 2\. \w+\) 2\. c4 e6 1-0)"));
        VERIFY_CONTAINS(played, "Gamma");
        play.user.find<QAction>("copy-position").trigger();
        QCOMPARE(QApplication::clipboard()->text().toStdString(), play.session.match().now().text);
    }

    void anAnnotatedGameIsShownAndWalked() {
        FileWindow play(GameId::Chess);
        play.window.files().openText(
            "1. e4 {<b>mine</b> [%clk 0:01:00]} e5 (1... c5 2. Nf3) 2. Nf3 $1 *");
        auto& moves = play.user.find<MoveListView>();
        QCOMPARE(moves.toPlainText(), "1. e4 <b>mine</b> 1… e5\n1… c5 2. Nf3\n2. Nf3!");
        QTest::mouseClick(moves.viewport(), Qt::LeftButton, {}, moves.centreOf(2));
        QTest::keyClick(&moves, Qt::Key_Down);
        play.user.press("next-move");
        QVERIFY(play.session.match() == matchOf(GameId::Chess, "", "e4 c5 Nf3"));
        play.user.find<QAction>("make-main-line").trigger();
        VERIFY_CONTAINS(play.save("save-game", "a.pgn"), "1... c5 (1... e5 2. Nf3 $1) 2. Nf3 *");
    }

    void savingOverOtherGamesAsksFirst() {
        FileWindow play(GameId::Chess);
        QVERIFY(play.replyTo("d4"));
        const QByteArray games = QByteArray("1. e4 *\n\n").repeated(200);
        const QString path = play.folder.filePath("all.pgn");
        const auto answerWith = [&](const QString& button) {
            writeFile(path, games);
            play.save("save-game", "all.pgn");
            const QString question = play.failure();
            Driver(play.user.find<QMessageBox>()).pressLabelled(button);
            return play.finish() && question == "all.pgn already holds 200 games." ? bytesOf(path)
                                                                                   : "";
        };
        QCOMPARE(answerWith("Cancel"), games);
        const QByteArray added = answerWith("Add this game");
        QVERIFY(added.startsWith(games) && added.contains("1. d4"));
        QCOMPARE(answerWith("Replace all 200 games"), added.mid(games.size()));
    }

    void linesOfColumnsDoNotRunTogether() {
        FileWindow play(GameId::ConnectFour);
        play.window.files().openText("4434 0\n1122 3\n");
        QCOMPARE(play.session.match().now().text, matchOf(GameId::ConnectFour, "4434").now().text);
        VERIFY_CONTAINS(play.user.text("notice"), "the first of its 2 lines");
    }

    void aDroppedFileOrTextIsOpened() {
        FileWindow play(GameId::TicTacToe);
        const auto drop = [&](const QMimeData& content) {
            // Newer releases of Qt want a QPointF here, which older ones cannot take.
            using Point = std::conditional_t<
                std::is_constructible_v<QDragEnterEvent, QPointF, Qt::DropActions, const QMimeData*,
                                        Qt::MouseButtons, Qt::KeyboardModifiers>,
                QPointF, QPoint>;
            QDragEnterEvent enter(Point(600, 300), Qt::CopyAction, &content, Qt::LeftButton, {});
            QApplication::sendEvent(&play.window, &enter);
            QDropEvent release({600, 300}, Qt::CopyAction, &content, Qt::LeftButton, {});
            QApplication::sendEvent(&play.window, &release);
            return play.finish();
        };
        QMimeData content;
        content.setText("b2 a1");
        QVERIFY(drop(content));
        QCOMPARE(play.session.match().now().text, "....x.o..");
        content.setUrls({QUrl::fromLocalFile(fixture("game.pgn"))});
        QVERIFY(drop(content));
        QCOMPARE(play.user.text("status"), "Black wins");
        play.user.press("previous-move");
        QVERIFY(!play.user.text("sentence").contains("is over"));
        play.user.press("last-move");
        play.user.press("new-game-button");
        play.user.find<QAction>("bring-back").trigger();
        QCOMPARE(play.moveNames().size(), 4U);
    }

    void aLongReadCanBeCancelled() {
        FileWindow play(GameId::TicTacToe);
        writeFile(
            play.folder.filePath("many.pgn"),
            QByteArray("1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 Ng8 *\n").repeated(1'500'000));
        play.window.files().openPath(play.folder.filePath("many.pgn"));
        QVERIFY(eventually([&] { return play.window.findChild<QProgressDialog*>() != nullptr; }));
        Driver(play.user.find<QProgressDialog>()).pressLabelled("Cancel");
        QVERIFY(play.finish());
        QVERIFY(play.window.findChild<GameList*>() == nullptr && play.failure().isEmpty());
    }

    void aPositionIsSetUpOnTheBoard() {
        FileWindow play(GameId::Chess);
        play.user.press("set-up-button");
        const Driver dialog(play.user.find<SetupDialog>());
        auto& board = dialog.find<EditorBoard>();
        const auto centre = [&](BoardCell cell) {
            return board.grid().rectOf(cell).center().toPoint();
        };
        dialog.pressLabelled("Empty board");
        VERIFY_CONTAINS(dialog.text("problem"), "White has no king");
        for (const auto& [brush, cell] :
             {std::pair("brush-K", 60), std::pair("brush-k", 4), std::pair("brush-R", 0)}) {
            dialog.press(brush);
            QTest::mouseClick(&board, Qt::LeftButton, {}, centre(cell));
        }
        QTest::mousePress(&board, Qt::LeftButton, {}, centre(0));
        QTest::mouseRelease(&board, Qt::LeftButton, {}, centre(63));
        dialog.pressLabelled("Black to move");
        dialog.pressLabelled("OK");
        QCOMPARE(play.session.match().now().text, "4k3/8/8/8/8/8/8/4K2R b K - 0 1");
    }

    void aStudyOpensAtTheSameMoment() {
        FileWindow teacher(GameId::Chess);
        QVERIFY(teacher.replyTo("e4"));
        teacher.user.press("next-hit");
        teacher.playback.select(teacher.playback.currentNode());
        teacher.user.pressLabelled("Merged");
        teacher.user.press("flip-button");
        teacher.user.press("tree-zoom-in");
        QVERIFY(teacher.save("save-study", "a.hashwood").startsWith("hashwood study 2\n"));

        FileWindow pupil(GameId::TicTacToe);
        QVERIFY(pupil.open(teacher.folder.filePath("a.hashwood")));
        QCOMPARE(pupil.moveNames(), teacher.moveNames());
        QCOMPARE(pupil.user.text("sentence"), teacher.user.text("sentence"));
        QCOMPARE(pupil.user.find<QTextBrowser>("inspector-notes").toPlainText(),
                 teacher.user.find<QTextBrowser>("inspector-notes").toPlainText());
        QVERIFY(pupil.playback.selection() == teacher.playback.selection() &&
                !pupil.tree.isVisible());
        const auto& merged = pupil.user.find<MergedView>();
        QVERIFY(pupil.board.isFlipped() && !merged.isFollowing());
        QCOMPARE(merged.rectOf(0), teacher.user.find<MergedView>().rectOf(0));
        QVERIFY(pupil.replyTo("Nf3"));
    }

    void theFirstVersionsStudiesOpen_data() {
        QTest::addColumn<QString>("sentence");
        QTest::newRow("chess")
            << "Another board with the same signature is mistaken for this one, but the bound in "
               "bucket 17, ≤ +0.22, does not decide this window, so it is searched again.";
        QTest::newRow("tictactoe") << "4 entries in 7 buckets is a load above 0.5, so the table "
                                      "grows to 17 buckets and every entry is hashed again.";
        QTest::newRow("lab") << "The hash, bf5595ad6957925c (hex), modulo 7 is bucket 1.";
        QTest::newRow("trace") << "⚠ A bound used as an exact value, in line 12: the entry says "
                                  "only that the value is at least 2.5, which does not decide the "
                                  "window from -98 to inf, yet it ends the node.";
    }

    void theFirstVersionsStudiesOpen() {
        QFETCH(QString, sentence);
        FileWindow play(GameId::TicTacToe);
        QVERIFY(play.open(fixture(QString(QTest::currentDataTag()) + ".hashwood")));
        QCOMPARE(play.failure(), "");
        QCOMPARE(play.user.text("sentence"), sentence);
    }

    void aBadFileOrSaveSaysWhyAndNothingIsLost() {
        FileWindow play(GameId::TicTacToe);
        QVERIFY(play.replyTo("b2"));
        const QString path = play.folder.filePath("new.hashwood");
        writeFile(path, "hashwood study 9\n");
        QVERIFY(play.open(path));
        VERIFY_CONTAINS(play.failure(),
                        "new.hashwood could not be opened: it is from a newer Hashwood");
        QCOMPARE(bytesOf(path), "hashwood study 9\n");
        delete play.window.findChild<QMessageBox*>();
        play.user.find<QAction>("save-study").trigger();
        // As when a drive is pulled out just after the choice.
        emit play.user.find<QFileDialog>().fileSelected(play.folder.filePath("gone/no.hashwood"));
        QVERIFY(play.finish());
        VERIFY_CONTAINS(play.failure(), "no.hashwood was not saved: cannot write");
        QCOMPARE(play.moveNames().size(), 2U);
    }

    void layoutAndPreferencesLast() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("preferences.ini");
        writeFile(path, bytesOf(fixture("preferences.ini")));
        const auto splitterIn = [](PlayWindow& play) {
            return play.window.play().findChildren<QSplitter*>().front();
        };
        QList<int> sizes;
        {
            Preferences preferences(path);
            QVERIFY(preferences.appearance() == Appearance::Dark &&
                    preferences.recordingBudget() == 64 * kMegabyte);
            PlayWindow play(GameId::TicTacToe);
            play.window.keep(preferences);
            play.window.setMode(Mode::Detailed);
            QCOMPARE(splitterIn(play)->sizes().front(), 501);
            QWidget* const handle = splitterIn(play)->handle(1);
            QTest::mousePress(handle, Qt::LeftButton);
            QTest::mouseMove(handle, handle->rect().center() - QPoint(60, 0));
            QTest::mouseRelease(handle, Qt::LeftButton);
            sizes = splitterIn(play)->sizes();
            QVERIFY(sizes.front() < 490);
        }
        Preferences preferences(path);
        PlayWindow play(GameId::TicTacToe);
        play.window.keep(preferences);
        play.window.setMode(Mode::Detailed);
        QCOMPARE(splitterIn(play)->sizes(), sizes);
    }

    void treeTableAndChartAreExported() {
        FileWindow play(GameId::Chess);
        QVERIFY(play.replyTo("e4"));
        for (const QString picture : {"Search tree, as PNG", "Hash table", "Load factor"}) {
            QVERIFY(QImage::fromData(play.exported(picture, picture.left(4) + ".png")).width() >=
                    1920);
            const QByteArray svg = play.exported(picture, picture.left(4) + ".svg");
            QVERIFY(QSvgRenderer(svg).isValid() && !svg.contains("<image") &&
                    svg.contains("The engine plays") && svg.contains("Chaining"));
        }
        VERIFY_CONTAINS(play.exported("Search tree, as Graphviz", "tree.dot"), "[label=\"Nf6\"");
        const QList<QByteArray> last =
            play.exported("Statistics", "statistics.csv").trimmed().split('\n').back().split(',');
        QCOMPARE(last.at(1).toULongLong(), searchOf(play.playback).result->nodes);
        QCOMPARE(last.at(3).toULongLong(), searchOf(play.playback).result->counts.hits);
    }

    void anExportHasTheWholePictureWhereverTheCameraIs() {
        FileWindow play(GameId::TicTacToe);
        QVERIFY(play.replyTo("b2"));
        play.tree.unfoldAll(play.playback.replay().childrenOf(0).back());
        play.tree.zoomBy(8);
        const TreeCanvas::Camera camera = play.tree.camera();
        const QByteArray near = play.exported("Search tree, as PNG", "near.png");
        QCOMPARE(play.tree.camera(), camera);
        play.tree.zoomBy(0.2);
        QVERIFY(!near.isEmpty() && play.exported("Search tree, as PNG", "far.png") == near);

        play.user.find<QAction>("copy-hash-table").trigger();
        QVERIFY(QApplication::clipboard()->image().width() >= 1920);
    }

    void aLabExportHasItsOwnLegend() {
        FileWindow play(GameId::TicTacToe);
        play.window.showWorkspace(play.window.lab());
        play.user.press("fixed-size");
        play.user.type("keys", "ant bee cat dog elk");
        QVERIFY(play.finish());
        play.window.lab().session().growWithoutRehashing();
        QVERIFY(play.finish());
        play.window.lab().playback()->seek(kNever);
        QVERIFY(eventually([&] { return play.window.lab().playback()->phase() >= 1; }));
        play.window.lab().playback()->select(SelectedBucket{0});
        const QByteArray svg = play.exported("Hash table", "lab.svg");
        QVERIFY(svg.contains(">lost<") && svg.contains("Base 10") && !svg.contains("eviction"));
    }

    void aRangeOfEventsIsAFilmOrPages() {
        FileWindow play(GameId::TicTacToe);
        QVERIFY(play.replyTo("b2"));
        play.playback.seek(9);
        const Film film{picturesIn(play.window.play()).front(), 20, 24};
        writeFile(play.folder.filePath("film.gif"),
                  filmFile(play.window.play(), film, FilmFormat::Gif));
        GifFileType* const gif =
            DGifOpenFileName(qPrintable(play.folder.filePath("film.gif")), nullptr);
        QVERIFY(gif != nullptr && DGifSlurp(gif) == GIF_OK);
        QCOMPARE(gif->ImageCount, 5);
        DGifCloseFile(gif, nullptr);
        QCOMPARE(filmFile(play.window.play(), film, FilmFormat::Pdf).count("/Type /Page\n"), 5);
        QCOMPARE(play.playback.moment(), 9U);
        QCOMPARE((Film{film.picture, 0, 100'000}).moments().size(), Film::kMostFrames);
    }

    void aTracesTextStaysTextInExports() {
        FileWindow play(GameId::TicTacToe);
        writeFile(play.folder.filePath("a.jsonl"),
                  "{\"hashwood_trace\":1,\"scores\":\"mover\"}\n{\"event\":\"enter\"}\n{\"event\":"
                  "\"enter\",\"move\":\"<b>\\\"\\\\N&\\u0001\"}");
        QVERIFY(play.open(play.folder.filePath("a.jsonl")));
        VERIFY_CONTAINS(play.exported("Search tree, as Graphviz", "tree.dot"),
                        "[label=\"<b>\\\"\\\\N&amp; \"]");
        const QByteArray svg = play.exported("Search tree, as PNG", "tree.svg");
        QVERIFY(QSvgRenderer(svg).isValid() && svg.contains("&lt;b&gt;"));
    }

    void aTraceOpensAtItsFindingInEveryView() {
        FileWindow play(GameId::TicTacToe);
        traceStudentEngine(play.folder.filePath("chess.jsonl").toStdString(),
                           "1k6/8/2K5/8/8/8/8/7R w - - 0 1", 4, TraceCheck::SharedKey);
        for (const QString& path : {play.folder.filePath("chess.jsonl"), fixture("trace.jsonl")}) {
            QVERIFY(play.open(path));
            QCOMPARE(&play.window.current(), &play.window.trace());
            QVERIFY(play.user.text("sentence").startsWith("⚠ "));
            VERIFY_CONTAINS(play.user.find<QTextBrowser>("checks").toPlainText(), "\nLine ");
            Playback& playback = *play.window.trace().playback();
            for (EventIndex moment = 0; moment <= playback.replay().length();
                 moment += playback.replay().length() / 40 + 1) {
                play.user.pressLabelled(std::array{"Tree", "Merged", "Icicle"}[moment % 3]);
                playback.seek(moment);
                playback.select(moment % 2 == 0 ? Selection()
                                                : static_cast<EntryId>(
                                                      moment % playback.replay().entryCount()));
                QVERIFY(!play.window.grab().isNull() && play.user.text("sentence").endsWith('.'));
            }
        }
    }

    void aScreenshotNeedsNoDisplay() {
        const QTemporaryDir folder;
        const auto shoot = [&](const QStringList& flags) {
            QProcess program;
            if (!kIsWindows) {
                program.setEnvironment({"HOME=" + folder.path()});
            }
            program.start(HASHWOOD_WINDOW,
                          QStringList{"--screenshot", folder.filePath("a.png"), "--window-size",
                                      "1300x800", "--moves", "b2"} +
                              flags);
            program.waitForFinished();
            return program.exitCode() == 0 ? QImage(folder.filePath("a.png")) : QImage();
        };
        const QImage hit = shoot({"--at", "hit"});
        QCOMPARE(hit.size(), QSize(1300, 800));
        const QImage third = shoot({"--at", "3"});
        QVERIFY(!third.isNull() && third != hit);
        QCOMPARE(shoot({"-platform", "offscreen", "--at", "hit", "-session", "a_1"}).size(),
                 hit.size());
        QVERIFY(shoot({"--at", "false-hit"}).isNull());
    }
};

HASHWOOD_SUITE(FilesTest)

} // namespace hashwood::test

#include "files_test.moc"
