#include "tests/support/file_window.h"
#include "tests/support/small_engine.h"
#include "ui/shell/files/preferences.h"
#include <QComboBox>
#include <QTextBrowser>
#include <QTreeWidget>

namespace hashwood::test {
namespace {

struct EngineWindow : FileWindow {
    explicit EngineWindow(std::string_view position = {}) : FileWindow(GameId::Chess, position) {}

    bool add(const QString& program) {
        user.choose("strength", "Add an engine…");
        return answer(program) &&
               eventually([&] { return engine.hasLogger() || engine.program().isEmpty(); });
    }

    /// A program that never answers.
    QString mute() const {
        const QString path = folder.filePath(QFileInfo(HASHWOOD_MOCK_ENGINE).fileName());
        QFile::copy(HASHWOOD_MOCK_ENGINE, path);
        return path;
    }

    /// A UCI engine that does these lines when it is told to go. See tests/engine/mock.c.
    QString script(const QByteArray& onGo) const {
        writeFile(mute() + ".go", onGo);
        return mute();
    }

    void playFirstMove() { session.play(moveNamed("e4")); }

    OutsideEngine& engine = session.searches().engine();
};

} // namespace

class EnginesTest : public QObject {
    Q_OBJECT

private slots:
    void anEngineWithoutTheLoggerFillsThePassesAndTheGauge() {
        EngineWindow play;
        QVERIFY(play.add(play.script("say info depth 1 score cp 25 nodes 20 pv e7e5\n"
                                     "say info depth 2 score cp -9 nodes 90 hashfull 42 pv c7c5 "
                                     "g1f3\nsay bestmove c7c5\n")));
        play.playFirstMove();
        QVERIFY(eventually([&] { return play.moveNames().size() == 2; }));
        QCOMPARE(play.moveNames().back(), "c5");
        QVERIFY(!play.tree.isVisible() && !play.table.isVisible());
        VERIFY_CONTAINS(play.user.text("not-its-tree"), "This is not <b>Mock's tree");
        VERIFY_CONTAINS(play.user.text("engine-fill"), "4.2%");
        const QTreeWidgetItem* const second = play.user.find<QTreeWidget>("passes").topLevelItem(1);
        QCOMPARE((QStringList{second->text(0), second->text(1), second->text(2), second->text(3)}),
                 (QStringList{"2", "+0.09", "70", "c5 Nf3"}));

        play.user.choose("strength", play.user.find<QComboBox>("strength").itemText(0));
        QVERIFY(play.table.isVisible() && play.engine.program().isEmpty());
        QCOMPARE(play.moveNames().size(), 2U);
    }

    void anEngineWithTheLoggerShowsItsSearchOfTheBoard() {
        EngineWindow play(kSmotheredMate.toStdString());
        QVERIFY(play.add(kSmallEngine));
        play.session.changeSettings(
            [](Settings& settings) { settings.search.limits = {.depth = 4}; });
        play.user.press("search-here-button");
        QVERIFY(play.finish());
        QCOMPARE(play.playback.replay().nodeCount(),
                 play.session.searches().subject().result->nodes);
        QCOMPARE(play.playback.recording().positionOf(0), play.session.match().now().key);
        play.user.pressLabelled("Why not");
        play.user.type("why-line", "Qg8+ Rxg8 Nf7#");
        VERIFY_CONTAINS(play.user.find<QTextBrowser>("why").toPlainText(),
                        "Nf7# skipped: futility");

        play.session.changeSettings(
            [](Settings& settings) { settings.search.limits = {.depth = 25}; });
        QVERIFY(eventually([&] { return play.playback.replay().roots().size() > 4; }));
        QVERIFY(play.session.isSearching());
        play.user.press("move-now-button");
        QVERIFY(play.finish());
        QVERIFY(play.session.searches().subject().result);
    }

    void eachSearchOfALoggerTakesThePlaceOfTheLast() {
        EngineWindow play;
        QVERIFY(play.add(kSmallEngine));
        play.session.changeSettings(
            [](Settings& settings) { settings.search.limits = {.depth = 3}; });
        play.playFirstMove();
        QVERIFY(eventually([&] { return play.moveNames().size() == 2; }));
        play.session.play(play.moveNamed("a3"));
        QVERIFY(eventually([&] { return play.moveNames().size() == 4; }));
        QCOMPARE(
            bytesOf(QFile::decodeName(play.engine.tracePath().c_str())).count("hashwood_trace"), 1);
    }

    void aBadEngineGetsAMessageAndTheGameIsKept_data() {
        QTest::addColumn<QByteArray>("onGo");
        QTest::newRow("does not answer") << QByteArray();
        QTest::newRow("has crashed, after it wrote “oops”") << QByteArray("complain oops\ncrash");
        QTest::newRow("has ended, with status 3") << QByteArray("exit 3");
        QTest::newRow("floods") << QByteArray("repeat info string and so on and so on and so on\n");
        QTest::newRow("64 KB a line") << QByteArray("repeat and so on, with no end of the line ");
        QTest::newRow("'e2e4', which is not a legal move") << QByteArray("say bestmove e2e4\n");
    }

    void aBadEngineGetsAMessageAndTheGameIsKept() {
        QFETCH(const QByteArray, onGo);
        EngineWindow play;
        QVERIFY(play.add(play.script(onGo)));
        if (onGo.isEmpty()) {
            play.engine.setPatience(std::chrono::seconds(2));
        } else {
            play.session.changeSettings(
                [](Settings& settings) { settings.search.limits = {.depth = 1}; });
        }
        play.playFirstMove();
        QVERIFY(eventually([&] { return !play.session.isSearching(); }));
        VERIFY_CONTAINS(play.user.text("notice"), QString::fromUtf8(QTest::currentDataTag()));
        QCOMPARE(play.moveNames(), std::vector<std::string>{"e4"});
        VERIFY_CONTAINS(play.user.text("status-detail"),
                        QString::fromUtf8(QTest::currentDataTag()));

        play.script("say bestmove e7e5\n");
        play.user.pressLabelled("Try again");
        QVERIFY(eventually([&] { return play.moveNames().size() == 2; }));
    }

    void theTraceOfAnEngineThatCrashesIsShown() {
        EngineWindow play;
        QVERIFY(play.add(play.script(R"(trace {"hashwood_trace":1,"scores":"mover"}
trace {"event":"enter"}
trace {"event":"enter","move":"e7e5"}
crash)")));
        play.playFirstMove();
        QVERIFY(eventually([&] { return !play.session.isSearching(); }));
        VERIFY_CONTAINS(play.user.text("notice"), "has crashed");
        QVERIFY(play.tree.isVisible());
        QCOMPARE(play.playback.recording().moveTo(1), "e5");
    }

    void theBoardPreviewsOnlyMovesThatCanBeMade() {
        EngineWindow play;
        QVERIFY(play.add(play.script(R"(trace {"hashwood_trace":1,"scores":"mover"}
trace {"event":"enter"}
trace {"event":"enter","move":"e7e5"}
trace {"event":"enter"}
trace {"event":"enter","move":"g1f3"}
trace {"event":"enter","move":"e8e1"}
trace {"event":"enter","move":"a2a3"}
say bestmove e7e5
)")));
        play.playFirstMove();
        QVERIFY(eventually([&] { return play.moveNames().size() == 2; }));
        play.playback.select(NodeId{5});
        QCOMPARE(play.board.preview()->line.size(), 2U);
        QVERIFY(!play.window.grab().isNull());
    }

    void whatIsNoEngineIsNotAdded() {
        EngineWindow play;
        writeFile(play.folder.filePath("notes.txt"), "no program");
        QVERIFY(play.add(play.folder.filePath("notes.txt")));
        VERIFY_CONTAINS(play.user.text("notice"), "notes.txt cannot be started");
        play.engine.setPatience(std::chrono::milliseconds(300));
        QVERIFY(play.add(play.mute()));
        VERIFY_CONTAINS(play.user.text("notice"), "does not answer as a UCI engine");
        QVERIFY(play.engine.programs().isEmpty() && !play.session.searches().isOutside());
    }

    void enginesAreRememberedButNoFileStartsOne() {
        EngineWindow play;
        const QString program = play.script("say bestmove e7e5\n");
        {
            Preferences preferences(play.folder.filePath("preferences"));
            play.window.keep(preferences);
            QVERIFY(play.add(program));
        }
        play.playFirstMove();
        QVERIFY(eventually([&] { return play.moveNames().size() == 2; }));
        const QByteArray study = play.save("save-study", "game.hashwood");
        QVERIFY(!study.isEmpty() && QFile::remove(program + ".started"));
        QVERIFY(play.open(play.folder.filePath("game.hashwood")));
        QVERIFY(play.engine.program().isEmpty());

        Preferences preferences(play.folder.filePath("preferences"));
        EngineWindow later;
        later.window.keep(preferences);
        QVERIFY(later.open(play.folder.filePath("game.hashwood")));
        QVERIFY(later.user.find<QComboBox>("strength").findText(QFileInfo(program).fileName()) >=
                0);
        QVERIFY(later.engine.program().isEmpty() && !QFile::exists(program + ".started"));
    }
};

HASHWOOD_SUITE(EnginesTest)

} // namespace hashwood::test

#include "engines_test.moc"
