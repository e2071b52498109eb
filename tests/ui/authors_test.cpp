#include "tests/support/file_window.h"
#include "tests/support/read_trace.h"
#include "tests/support/small_engine.h"
#include "ui/present/wording/names.h"
#include "ui/present/wording/wording.h"
#include "ui/workspaces/trace_workspace.h"
#include <QScopeGuard>
#include <QTextBrowser>
#include <QTreeWidget>

namespace hashwood::test {
namespace {

/// The window, as someone uses it who debugs an engine.
struct AuthorsWindow : FileWindow {
    AuthorsWindow() : FileWindow(GameId::Chess) {}

    bool openTrace(const QByteArray& text) {
        writeFile(path, text);
        return open(path);
    }

    QString page(const QString& name) const { return user.find<QTextBrowser>(name).toPlainText(); }

    /// Clicks the first link that has this text. False if there is none.
    bool follow(const QString& name, const QString& text) const {
        auto& view = user.find<QTextBrowser>(name);
        for (view.moveCursor(QTextCursor::Start); view.find(text);) {
            if (QTextCursor inside = view.textCursor(); inside.charFormat().isAnchor()) {
                inside.setPosition(inside.selectionStart());
                const QPoint place = view.cursorRect(inside).center() + QPoint(3, 0);
                QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, place);
                return true;
            }
        }
        return false;
    }

    QString selectedLine() {
        const Playback& cursor = *window.current().playback();
        const Selection selection = cursor.selection();
        return std::holds_alternative<NodeId>(selection)
                   ? Names(cursor.recording()).movesTo(std::get<NodeId>(selection))
                   : QString();
    }

    TraceSession& traces = window.trace().session();
    QString path = folder.filePath("search.jsonl");
};

} // namespace

class AuthorsTest : public QObject {
    Q_OBJECT

private slots:
    void theExamplesBugIsFoundByAskingWhyNot() {
        AuthorsWindow author;
        author.window.showWorkspace(author.window.trace());
        author.user.press("open-example");
        VERIFY_CONTAINS(author.page("checks"), "White mates in two");
        author.user.pressLabelled("Why not");
        author.user.type("why-line", "Qg8+ Rxg8 Nf7#");
        QVERIFY(author.page("why").startsWith("Nf7# skipped: futility"));
        QCOMPARE(author.selectedLine(), "Qg8+ Rxg8");
        VERIFY_CONTAINS(author.user.text("sentence"), "by futility");
        author.user.type("why-line", "Qg7");
        VERIFY_CONTAINS(author.page("why"), "Qg7");
    }

    void aLongTraceOpensAtItsEndAndClaimsNoMoreOfItsTableThanItKnows() {
        const QByteArray trace = smallEnginesTrace("go depth 5");
        const auto nodes = static_cast<std::uint64_t>(trace.count(R"("enter")"));
        qputenv("HASHWOOD_WHOLE_TRACE", "1500");
        const auto restore = qScopeGuard([] { qunsetenv("HASHWOOD_WHOLE_TRACE"); });
        AuthorsWindow author;
        QVERIFY(author.openTrace(trace));
        QVERIFY(eventually([&] { return !author.window.trace().isBusy(); }));
        Playback& playback = author.traces.playback();
        QVERIFY(playback.isAtEnd() && playback.replay().hasGaps());
        QVERIFY(eventually([&] { return author.user.text("nodes") == countText(nodes); }));
        VERIFY_CONTAINS(author.page("checks"), countText(nodes) + " nodes in");
        QCOMPARE(author.user.text("load"), "–");

        playback.seekNode(nodes / 2);
        QVERIFY(eventually([&] { return !playback.awaitedDetail(); }));
        VERIFY_CONTAINS(author.user.text("load"), "≥ ");
        QVERIFY(author.user.text("empty").startsWith("≤ "));

        playback.seekNode(150);
        QVERIFY(eventually([&] { return !playback.awaitedDetail(); }));
        QVERIFY(author.user.text("load").toDouble() > 0);
    }

    void passesOpenIntoMovesAndTellWhereTheyPart() {
        AuthorsWindow author;
        QVERIFY(author.openTrace(missedMate(4, true)));
        author.user.pressLabelled("Passes");
        auto& table = author.user.find<QTreeWidget>("passes");
        QCOMPARE(table.topLevelItemCount(), 4);
        const auto click = [&](const QTreeWidgetItem* item, Qt::KeyboardModifiers keys) {
            QTest::mouseClick(table.viewport(), Qt::LeftButton, keys,
                              table.visualItemRect(item).center());
        };
        click(table.topLevelItem(0), {});
        click(table.topLevelItem(2), Qt::ControlModifier);
        VERIFY_CONTAINS(author.user.text("fork"), "depth 1 plays Nf7+, and depth 3 plays Qg8+");
        table.topLevelItem(2)->setExpanded(true);
        const QTreeWidgetItem* const costliest = table.topLevelItem(2)->child(0);
        click(costliest, {});
        QCOMPARE(author.selectedLine(), costliest->text(0));
    }

    void aStatisticLeadsToItsCostliestCase() {
        AuthorsWindow author;
        QVERIFY(author.openTrace(missedMate(4)));
        author.user.pressLabelled("Statistics");
        QVERIFY(eventually([&] { return author.page("statistics").contains("futility"); }));
        QVERIFY(author.follow("statistics",
                              QString::number(author.traces.recording().replay.nodeCount())));
        QCOMPARE(author.traces.playback().selection(),
                 Selection(author.traces.recording().replay.roots().at(1)));
    }

    void reasonsAndFreeFieldsShowInTheInspector() {
        AuthorsWindow author;
        QVERIFY(author.openTrace(
            bytesOf(traceCase("dropped-reasons")).replace("\"eval\"", "\"<b>mine\":[7],\"eval\"")));
        const auto notes = [&] {
            return Driver(author.window.trace())
                .find<QTextBrowser>("inspector-notes")
                .toPlainText();
        };
        VERIFY_CONTAINS(notes(), "g4 by SEE");
        author.traces.playback().select(NodeId{1});
        for (const char* const text :
             {"reverse futility", "Static evaluation\n+20", "<b>mine\n[7]"}) {
            VERIFY_CONTAINS(notes(), text);
        }
        author.user.find<QAction>("raw-scores").trigger();
        const auto back = qScopeGuard([&] { author.user.find<QAction>("raw-scores").trigger(); });
        VERIFY_CONTAINS(notes(), "Static evaluation\n−20");
    }

    void aTraceGrowsWhileItIsWritten() {
        const QByteArray whole = missedMate(4);
        AuthorsWindow author;
        QVERIFY(author.openTrace(whole.left(5000)));
        Playback& playback = author.traces.playback();
        const auto nodes = [&] { return playback.replay().nodeCount(); };
        const NodeId first = nodes();
        writeFile(author.path, whole.left(40'000));
        QVERIFY(eventually([&] { return nodes() > first; }));
        QVERIFY(playback.isAtEnd());
        VERIFY_CONTAINS(author.page("checks"), "still being written");
        playback.restore(50, NodeId{3});
        writeFile(author.path, whole);
        QVERIFY(eventually([&] { return nodes() == ReadTrace(whole).replay.nodeCount(); }));
        QCOMPARE(playback.moment(), 50U);
        QCOMPARE(playback.selection(), Selection(NodeId{3}));
        QVERIFY(author.traces.earlier() == nullptr);
    }

    void aReplacedTraceKeepsThePlaceAndShowsWhatChanged() {
        AuthorsWindow author;
        QVERIFY(author.openTrace(missedMate(4)));
        author.user.pressLabelled("Why not");
        author.user.type("why-line", "Qg8+ Rxg8 Nf7#");
        const QByteArray mended = missedMate(4, true);
        const Playback& playback = author.traces.playback();
        writeFile(author.path, mended.left(3000));
        QVERIFY(eventually([&] { return playback.replay().roots().size() == 1; }));
        writeFile(author.path, mended);
        QVERIFY(eventually([&] { return playback.replay().roots().size() == 4; }));
        QCOMPARE(author.selectedLine(), "Qg8+ Rxg8");
        QCOMPARE(playback.replay().rootOf(std::get<NodeId>(playback.selection())),
                 playback.replay().roots().back());
        VERIFY_CONTAINS(author.page("why"), "chose Qg8+");
        author.user.pressLabelled("Changes");
        QVERIFY(eventually(
            [&] { return author.page("changes").contains("A has skipped Ng5+ by futility"); }));

        QFile again(author.path);
        QVERIFY(again.open(QIODevice::ReadWrite) &&
                again.setFileTime(QDateTime::currentDateTime().addSecs(5),
                                  QFile::FileModificationTime));
        QVERIFY(
            eventually([&] { return author.page("changes").contains("alike, node for node"); }));

        writeFile(author.path, "{\"hashwood_trace\":7}\n");
        QVERIFY(eventually([&] { return author.user.text("notice").contains("version 7"); }));
        QCOMPARE(playback.replay().roots().size(), 4U);
    }

    void aStudyKeepsEverySearchOfItsTrace() {
        AuthorsWindow author;
        QVERIFY(author.openTrace(missedMate(2) + missedMate(3)));
        QCOMPARE(author.traces.searchOnShow(), 1U);
        author.user.choose("trace-search", "Search 1");
        QVERIFY(!author.save("save-study", "two.hashwood").isEmpty());
        AuthorsWindow other;
        QVERIFY(other.open(author.folder.filePath("two.hashwood")));
        QCOMPARE(other.traces.searches().size(), 2U);
        QCOMPARE(other.traces.recording().replay.roots().size(), 2U);
    }

    void ourOwnSearchAnswersTheSameQuestions() {
        AuthorsWindow author;
        author.user.find<QAction>("show-questions").trigger();
        QVERIFY(!author.table.isVisible());
        const auto searchTo = [&](Depth depth) {
            author.session.changeSettings(
                [&](Settings& settings) { settings.search.limits = {.depth = depth}; });
            return author.finish();
        };
        author.session.searchHere(Playback::Opening::AtTheEnd);
        QVERIFY(searchTo(2));
        QVERIFY(author.user.find<QTreeWidget>("passes").topLevelItemCount() > 0);
        author.user.press("why-not-button");
        author.click("a2");
        author.click("a3");
        VERIFY_CONTAINS(author.page("why"), "did not choose a3");
        QVERIFY(searchTo(3));
        author.user.pressLabelled("Changes");
        QVERIFY(eventually([&] { return author.page("changes").contains("A, before"); }));
    }
};

HASHWOOD_SUITE(AuthorsTest)

} // namespace hashwood::test

#include "authors_test.moc"
