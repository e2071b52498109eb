#include "core/formats/pgn/pgn_writer.h"
#include "tests/support/file_window.h"
#include "ui/shell/files/preferences.h"
#include "ui/shell/work_keeper.h"
#include "ui/workspaces/compare_workspace.h"
#include "ui/workspaces/experiments_workspace.h"
#include "ui/workspaces/lab_workspace.h"
#include "ui/workspaces/lessons/lesson_shelf.h"
#include "ui/workspaces/lessons/lessons_workspace.h"
#include <QDirIterator>
#include <QProcess>

// Nothing that a user made is lost without a question or a way back.

namespace hashwood::test {
namespace {

struct KeptWindow : FileWindow {
    explicit KeptWindow(const QString& home) : FileWindow(GameId::TicTacToe) {
        window.keepWorkIn(home);
    }

    bool offers() const { return user.find<WorkKeeper>().isVisible(); }
};

using MoveNames = std::vector<std::string>;

} // namespace

class KeepingTest : public QObject {
    Q_OBJECT

private slots:
    void theWindowOpensWhereItWasLeft() {
        const QTemporaryDir home;
        std::optional<Seat> game;
        Settings sideB;
        std::string findings;
        {
            KeptWindow first(home.path());
            first.user.choose("game", "Chess");
            QVERIFY(first.replyTo("d4"));
            first.user.press("new-game-button");
            QVERIFY(first.replyTo("e4"));
            first.user.press("first-move");
            QVERIFY(first.replyTo("c4"));
            first.user.press("flip-button");
            game = first.session.seat();

            first.window.showWorkspace(first.window.compare());
            sideB = first.window.compare().comparison().settings(1);
            sideB.table.hash = HashKind::Prefix;
            first.window.compare().comparison().setSettings(1, sideB);

            first.window.showWorkspace(first.window.lessons());
            first.window.lessons().openBuiltIn(1);
            first.window.lessons().guide().goTo(2);

            ExperimentSession& sweeps = first.window.experiments().session();
            first.window.showWorkspace(first.window.experiments());
            sweeps.choose(ExperimentId::StorePlies);
            sweeps.setDepth(2);
            sweeps.start();
            QVERIFY(first.finish());
            findings = findingsText(sweeps.conclusions());

            first.window.showWorkspace(first.window.lab());
            first.user.type("keys", "mine too");
            first.user.pressLabelled("A table far too small");
            QVERIFY(first.finish());
        }
        // The second does nothing, and must pass all of it on.
        QVERIFY(!KeptWindow(home.path()).offers());

        KeptWindow third(home.path());
        QVERIFY(!third.offers() && third.finish());
        QCOMPARE(&third.window.current(), &third.window.lab());
        LabSession& lab = third.window.lab().session();
        QVERIFY(lab.playback().table().size().entries > 900);
        lab.bringBack();
        QVERIFY(third.finish());
        QCOMPARE(lab.playback().table().size().entries, 2U);
        VERIFY_CONTAINS(QString::fromStdString(findings), "fastest cut-off");
        QCOMPARE(findingsText(third.window.experiments().session().conclusions()), findings);
        third.window.showWorkspace(third.window.lessons());
        QCOMPARE(third.window.lessons().guide().stepNumber(), 2U);
        third.window.showWorkspace(third.window.compare());
        QVERIFY(third.window.compare().comparison().settings(1) == sideB);
        QVERIFY(third.session.seat() == game && third.board.isFlipped());
        third.session.bringBack();
        QCOMPARE(third.moveNames().at(0), "d4");
    }

    void aTypedTreeOutlastsAnotherTreeAndTheWindow() {
        const QTemporaryDir home;
        const QString leaves = "(1 8 4) (6 5)";
        {
            KeptWindow first(home.path());
            first.window.showWorkspace(first.window.lessons());
            first.window.lessons().openBuiltIn(10);
            QVERIFY(first.finish());
            first.user.type("leaves", leaves);
            first.user.press("another-tree");
            QVERIFY(first.user.find<QLineEdit>("leaves").text() != leaves);
            first.user.find<QAction>("bring-back-tree").trigger();
            QCOMPARE(first.user.find<QLineEdit>("leaves").text(), leaves);
        }
        KeptWindow second(home.path());
        QVERIFY(second.finish());
        QCOMPARE(second.user.find<QLineEdit>("leaves").text(), leaves);
    }

    void aLessonGoesOnWhereItWasLeft() {
        const QTemporaryDir home;
        {
            KeptWindow first(home.path());
            first.window.showWorkspace(first.window.lessons());
            first.user.press("lesson-hashing");
            first.window.lessons().guide().goTo(2);
            QVERIFY(first.finish());
            first.user.press("all-lessons");
        }
        KeptWindow second(home.path());
        QVERIFY(second.window.lessons().guide().lesson() == nullptr);
        second.user.press("lesson-hashing");
        QCOMPARE(second.window.lessons().guide().stepNumber(), 2U);
        VERIFY_CONTAINS(second.user.text("notice"), "where you left off");
    }

    void browsingPushesNoGameOut() {
        FileWindow play(GameId::TicTacToe);
        QVERIFY(play.replyTo("a1"));
        Random random(3);
        for (std::size_t pasted = 0; pasted < 2 * Stash<Seat>::kMostKept; ++pasted) {
            play.window.files().openText(QString::fromStdString(
                playRandomly(matchOf(GameId::TicTacToe), 4, random).now().text));
        }
        QCOMPARE(play.session.replacedSeats().size(), 1U);
    }

    void everyReplacedGameCanBeBroughtBack() {
        FileWindow play(GameId::TicTacToe);
        for (const char* const move : {"a1", "b2", "c3"}) {
            QVERIFY(play.replyTo(move));
            play.user.press("new-game-button");
        }
        for (const char* const move : {"c3", "b2", "a1", "c3"}) {
            play.user.find<QAction>("bring-back").trigger();
            QCOMPARE(play.moveNames().at(0), move);
        }
    }

    void theWorkOfASecondWindowIsOffered() {
        const QTemporaryDir home;
        {
            KeptWindow one(home.path());
            QVERIFY(one.replyTo("a1"));
            KeptWindow other(home.path());
            QVERIFY(other.replyTo("b2"));
        }
        KeptWindow next(home.path());
        QVERIFY(next.offers());
        std::set<std::string> openings{next.moveNames().at(0)};
        next.user.pressLabelled("Restore");
        openings.insert(next.moveNames().at(0));
        QVERIFY(openings == (std::set<std::string>{"a1", "b2"}) && next.session.canBringBack());
    }

    void aKilledWindowsGameIsOfferedBackOnce() {
        if (kIsWindows || kIsMac) {
            QSKIP("Here the window cannot be kept away from the user's own folders");
        }
        const QTemporaryDir home;
        const QString folder = home.filePath("hashwood/recovery");
        QProcess other;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("XDG_DATA_HOME", home.path());
        environment.insert("XDG_CONFIG_HOME", home.path());
        other.setProcessEnvironment(environment);
        other.start(HASHWOOD_WINDOW, {"--game", "chess", "--moves", "d4 Nf6"});
        QVERIFY(eventually([&] {
            return QDirIterator(folder, {"work"}, QDir::Files, QDirIterator::Subdirectories)
                .hasNext();
        }));
        QVERIFY(!KeptWindow(folder).offers());
        other.kill();
        QVERIFY(other.waitForFinished());
        KeptWindow first(folder);
        QVERIFY(first.offers());
        VERIFY_CONTAINS(first.user.text("recovery-message"), "chess, after 2 plies");
        QVERIFY(!KeptWindow(folder).offers());
        first.user.pressLabelled("Restore");
        QCOMPARE(first.moveNames(), (MoveNames{"d4", "Nf6"}));
        QVERIFY(!first.offers());
    }

    void aGameThatTheFirstReleaseKeptIsOffered() {
        const QTemporaryDir home;
        writeFile(home.filePath("0123.hashwood"),
                  bytesOf(projectFile("tests/fixtures/v1/chess.hashwood")));
        KeptWindow play(home.path());
        QVERIFY(play.offers());
        play.user.pressLabelled("Restore");
        QCOMPARE(play.session.settings().game, GameId::Chess);
        QVERIFY(!play.moveNames().empty());
    }

    void keptWorkOfVersionOneOpensWhole() {
        const QTemporaryDir home;
        QVERIFY(QDir(home.path()).mkdir("old"));
        const QDir fixture(projectFile("tests/fixtures/kept-v1"));
        for (const QString& name : fixture.entryList(QDir::Files)) {
            writeFile(home.filePath("old/" + name), bytesOf(fixture.filePath(name)));
        }
        KeptWindow kept(home.path());
        QVERIFY(!kept.offers() && kept.finish() && kept.board.isFlipped());
        VERIFY_CONTAINS(
            QString::fromStdString(pgnOf(matchOf(GameId::Chess), kept.session.seat().tree, {}))
                .simplified(),
            "1. d4 {Takes the centre.} 1... d5 (1... Nf6 $1 {Waits.} 2. c4) 2. c4");
        kept.window.showWorkspace(kept.window.experiments());
        VERIFY_CONTAINS(
            QString::fromStdString(findingsText(kept.window.experiments().session().conclusions())),
            "89% (70 to 112)");
        kept.window.showWorkspace(kept.window.lab());
        QVERIFY(kept.finish());
        QCOMPARE(kept.window.lab().session().playback().table().size().entries, 2U);
    }

    void workThatCannotBeReadStaysUntilItIsDiscarded() {
        const QTemporaryDir home;
        QVERIFY(QDir(home.path()).mkdir("old"));
        writeFile(home.filePath("old/closed"), "play");
        writeFile(home.filePath("old/play-1"), "hashwood study 9\n");
        for (const bool discards : {false, true}) {
            KeptWindow play(home.path());
            QVERIFY(play.offers());
            if (discards) {
                play.user.pressLabelled("Restore");
                VERIFY_CONTAINS(play.user.text("recovery-message"), "newer Hashwood");
                play.user.pressLabelled("Discard");
            }
            QCOMPARE(QFile::exists(home.filePath("old/play-1")), !discards);
        }
    }

    void twoWindowsAddUpTheirLessons() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("preferences.ini");
        Preferences one(path);
        Preferences other(path);
        one.addFinishedLessons({"minimax"});
        other.addFinishedLessons({"load"});
        QCOMPARE(Preferences(path).finishedLessons(), (QStringList{"minimax", "load"}));
    }
};

HASHWOOD_SUITE(KeepingTest)

} // namespace hashwood::test

#include "keeping_test.moc"
