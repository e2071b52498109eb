#include "tests/support/file_window.h"
#include "ui/present/wording/wording.h"
#include <QFileOpenEvent>
#include <QMenuBar>

namespace hashwood::test {
namespace {

QList<QAction*> menuItemsOf(const MainWindow& window) {
    QList<QAction*> items;
    for (const QAction* const title : window.findChild<QMenuBar*>()->actions()) {
        items << title->menu()->actions();
    }
    return items;
}

} // namespace

/// What Windows and macOS ask of a program, as far as any system can check it.
class SystemsTest : public QObject {
    Q_OBJECT

private slots:
    void onlyQuitAndAboutMoveToAMacsOwnMenu() {
        PlayWindow play(GameId::Chess);
        for (const auto& name : Workspaces::kNames) {
            play.window.showWorkspace(*play.window.workspaceNamed(toQt(name)));
            QStringList moved;
            for (const QAction* const item : menuItemsOf(play.window)) {
                if (item->menuRole() != QAction::NoRole) {
                    moved << item->text();
                }
            }
            QCOMPARE(moved, (QStringList{"Quit", "About Hashwood"}));
        }
    }

    void noShortcutIsOneThatTheSystemTakes() {
        // Qt's Ctrl is a Mac's Command.
        const QList<QKeySequence> taken = QKeySequence::listFromString(
            "Ctrl+H; Ctrl+Alt+H; Ctrl+M; Ctrl+W; Ctrl+Space; Ctrl+Tab; Ctrl+`; Ctrl+Shift+3; "
            "Ctrl+Shift+4; Ctrl+Shift+5; Ctrl+Shift+Q; Alt+F4; Alt+Tab; Alt+Space; F10");
        PlayWindow play(GameId::Chess);
        const QList<QAction*> actions = play.window.findChildren<QAction*>();
        QVERIFY(actions.size() > 100);
        for (const QAction* const action : actions) {
            for (const QKeySequence& key : action->shortcuts()) {
                QVERIFY2(!taken.contains(key), qPrintable(action->text()));
            }
        }
    }

    void aFileFromTheFinderIsOpened() {
        FileWindow play(GameId::TicTacToe);
        QFileOpenEvent event(projectFile("tests/fixtures/v1/chess.hashwood"));
        QCoreApplication::sendEvent(QCoreApplication::instance(), &event);
        QVERIFY(play.finish());
        QCOMPARE(play.session.settings().game, GameId::Chess);
    }

    void aPathMayHaveSpacesAndAnyScript() {
        FileWindow play(GameId::TicTacToe);
        play.session.play(play.moveNamed("b2"));
        QVERIFY(eventually([&] { return play.moveNames().size() == 2; }));
        QVERIFY(QDir(play.folder.path()).mkdir("Ελένη 学生"));
        const QString name = "Ελένη 学生/игра 1.hashwood";
        QVERIFY(play.save("save-study", name).startsWith("hashwood study"));
        FileWindow later(GameId::Chess);
        QVERIFY(later.open(play.folder.filePath(name)));
        QCOMPARE(later.moveNames(), play.moveNames());
    }
};

HASHWOOD_SUITE(SystemsTest)

} // namespace hashwood::test

#include "systems_test.moc"
