#include "core/formats/trace/trace_exporter.h"
#include "tests/support/file_window.h"
#include "tests/support/searching.h"
#include "tests/support/suite.h"
#include "ui/present/wording/wording.h"
#include "ui/session/presets.h"
#include "ui/workspaces/compare_workspace.h"
#include <QSpinBox>
#include <sstream>

namespace hashwood::test {
namespace {

struct CompareWindow : FileWindow {
    explicit CompareWindow(GameId game, std::string_view position = {})
        : FileWindow(game, position) {
        window.showWorkspace(window.compare());
        finish();
    }

    bool choose(const QString& preset) {
        user.pressLabelled(preset);
        return finish();
    }

    QString reason() const { return user.text("trees-part-reason"); }

    Comparison& comparison = window.compare().comparison();
    Playback& a = comparison.cursor(0);
    Playback& b = comparison.cursor(1);
};

QByteArray traceOfSearch(const Match& match, const Settings& settings) {
    std::ostringstream text;
    searchAndExport(match, settings, Searcher(settings.game, settings.table, Watching::Yes).table(),
                    text);
    return QByteArray::fromStdString(text.str());
}

} // namespace

class CompareTest : public QObject {
    Q_OBJECT

private slots:
    void aTraceThatIsCutShortIsAlikeAsFarAsItGoes() {
        CompareWindow compare(GameId::TicTacToe);
        const QByteArray whole = traceOfSearch(matchOf(GameId::TicTacToe, "xox.o.x.."),
                                               {.search = {}, .table = kNoTable});
        writeFile(compare.folder.filePath("whole.jsonl"), whole);
        const QList<QByteArray> lines = whole.trimmed().split('\n');
        for (qsizetype kept = 2; kept < 8; ++kept) {
            writeFile(compare.folder.filePath("cut.jsonl"), lines.mid(0, kept).join('\n'));
            for (const char* const name : {"whole.jsonl", "cut.jsonl"}) {
                compare.window.files().openPath(compare.folder.filePath(name));
                QVERIFY(compare.finish());
            }
            QCOMPARE(compare.reason(), "They are alike as far as both are recorded.");
        }
    }

    void theSummaryIsThatOfTwoRealSearches() {
        for (const auto& game : choices<GameId>()) {
            CompareWindow compare(game.value, game.value == GameId::TicTacToe ? "x...o...." : "");
            for (const ComparePreset& preset : comparePresets(game.value)) {
                // Without a table, that search is long.
                if (!preset.fits || (game.value == GameId::Grid &&
                                     preset.sides[0].table != gameInfo(game.value).learn.table)) {
                    continue;
                }
                QVERIFY(compare.choose(preset.name));
                for (const auto& [settings, letter] :
                     {std::pair(preset.sides[0], "-a"), {preset.sides[1], "-b"}}) {
                    const SearchResult result =
                        Searcher(game.value, settings.table)
                            .search(compare.session.match(), settings.search);
                    QCOMPARE(compare.user.text(QString("nodes") + letter), countText(result.nodes));
                    QCOMPARE(compare.user.text(QString("hits") + letter),
                             countText(result.counts.hits));
                    QCOMPARE(compare.user.text(QString("evictions") + letter),
                             countText(result.counts.evictions));
                }
                const Partings& partings = compare.comparison.partings();
                QVERIFY2(partings.trees.moments || partings.tables.moments,
                         qPrintable(preset.name));
            }
        }
    }

    void theyPartWhereTheTableFirstSavesWork() {
        CompareWindow compare(GameId::TicTacToe);
        compare.user.press("trees-part");
        VERIFY_CONTAINS(compare.reason(), "from its table");
        QCOMPARE(compare.b.current<Probe>()->verdict, Verdict::Used);
        const NodeId node = compare.b.currentNode();
        QCOMPARE(compare.b.replay().endOf(node), node + 1);
        QCOMPARE(compare.a.replay().node(compare.a.currentNode()).parent, node);
        for (NodeId earlier = 0; earlier <= node; ++earlier) {
            QCOMPARE(compare.a.replay().movesTo(earlier), compare.b.replay().movesTo(earlier));
        }
        QCOMPARE(compare.user.text("score-d"), "same");
    }

    void eachPresetPartsForItsOwnReason() {
        CompareWindow compare(GameId::ConnectFour);
        QVERIFY(compare.choose("Minimax and alpha-beta"));
        compare.user.press("trees-part");
        VERIFY_CONTAINS(compare.reason(), "B cuts off");
        QCOMPARE(compare.b.moment(), compare.b.replay().marks(Mark::Cutoff)[0] + 1);

        QVERIFY(compare.choose("Good and bad hash"));
        VERIFY_CONTAINS(compare.reason(), "alike, node for node");
        compare.user.press("tables-part");
        QVERIFY(compare.a.current<Probe>()->walk.bucket != compare.b.current<Probe>()->walk.bucket);

        QVERIFY(compare.choose("64 and 4 key bits"));
        compare.user.press("tables-part");
        QVERIFY(compare.b.current<Probe>()->isFalseHit);
        VERIFY_CONTAINS(compare.user.text("tables-part-reason"), "B has a false hit");
    }

    void oneTimelineMovesBoth() {
        CompareWindow compare(GameId::TicTacToe);
        QVERIFY(compare.a.isAtEnd() && compare.b.isAtEnd());
        compare.user.press("play");
        QVERIFY(eventually([&] { return compare.b.tally().nodes > 5; }));
        compare.user.press("play");
        QVERIFY(!compare.a.isPlaying() && !compare.b.isPlaying());
        QCOMPARE(compare.a.tally().nodes, compare.b.tally().nodes);

        compare.user.press("to-start");
        for (const std::size_t hit : {0U, 1U}) {
            compare.user.press("next-hit");
            QCOMPARE(compare.b.moment(), compare.b.replay().marks(Mark::Transposition)[hit] + 1);
        }
        compare.b.seek(compare.b.replay().node(700).leave);
        QCOMPARE(compare.b.moment(), compare.b.replay().node(700).leave);
        QCOMPARE(compare.a.tally().nodes, compare.b.tally().nodes);
        compare.comparison.clock().seek(compare.a.replay().length() - 5);
        QVERIFY(compare.b.isAtEnd());
        VERIFY_CONTAINS(compare.user.text("sentence"), "B was done");
    }

    void aSideCanBeChangedAndStopped() {
        CompareWindow compare(GameId::Chess);
        const auto first = compare.comparison.recordingOn(0);
        compare.user.press("settings-b");
        compare.user.find<QSpinBox>("depth").setValue(60);
        QApplication::activePopupWidget()->close();
        QVERIFY(compare.comparison.isBusy());
        compare.user.press("stop-comparing");
        QVERIFY(compare.finish());
        VERIFY_CONTAINS(compare.user.text("nodes-b"), "stopped");
        QCOMPARE(compare.user.text("time-b"), "–");
        QCOMPARE(compare.comparison.recordingOn(0), first);
    }

    void twoTracesPartWhereTheirSearchesDo() {
        CompareWindow compare(GameId::TicTacToe, "x...o....");
        const QString reason = compare.reason();
        QCOMPARE(compare.user.text("score-b"), "draw");
        // A trace does not say that it has solved its game.
        const QStringList figures{compare.user.text("nodes-b"), compare.user.text("move-b"), "0"};
        for (const Settings& settings :
             {compare.comparison.settings(0), compare.comparison.settings(1)}) {
            const QString path =
                compare.folder.filePath(toQt(choiceOf(settings.table.kind).name) + ".jsonl");
            writeFile(path, traceOfSearch(compare.session.match(), settings));
            QVERIFY(compare.open(path));
        }
        QCOMPARE(compare.user.text("title-a"), "none.jsonl");
        QCOMPARE(compare.user.text("title-b"), "chaining.jsonl");
        QCOMPARE(compare.reason().section(", since", 0, 0), reason.section(", since", 0, 0));
        QCOMPARE((QStringList{compare.user.text("nodes-b"), compare.user.text("move-b"),
                              compare.user.text("score-b")}),
                 figures);
    }

    void aStudyOfVersion1Opens() {
        FileWindow student(GameId::Chess);
        student.window.files().openPath(projectFile("tests/fixtures/v1/compare.hashwood"));
        QVERIFY(student.finish());
        QCOMPARE(student.user.text("nodes-a"), "172");
        QCOMPARE(student.user.text("memory-b"), "256 KB");
        VERIFY_CONTAINS(student.user.text("sentence-a"), "evicted it");
        VERIFY_CONTAINS(student.user.text("sentence-b"), "another move order");
    }

    void aStudyHoldsBothSides() {
        CompareWindow teacher(GameId::ConnectFour, "44");
        const QString trace = teacher.folder.filePath("mine.jsonl");
        writeFile(trace,
                  traceOfSearch(teacher.session.match(), gameInfo(GameId::ConnectFour).learn));
        for (const bool hasTrace : {false, true}) {
            QVERIFY(!hasTrace || teacher.open(trace));
            teacher.comparison.clock().seek(900);
            QVERIFY(!teacher.save("save-study", hasTrace ? "mixed.hashwood" : "both.hashwood")
                         .isEmpty());
            FileWindow student(GameId::Chess);
            QVERIFY(student.open(
                teacher.folder.filePath(hasTrace ? "mixed.hashwood" : "both.hashwood")));
            for (const char* const label : {"title-a", "title-b", "nodes-a", "time-b", "memory-b",
                                            "sentence-a", "sentence-b", "trees-part-reason"}) {
                QCOMPARE(student.user.text(label), teacher.user.text(label));
            }
        }
    }
};

HASHWOOD_SUITE(CompareTest)

} // namespace hashwood::test

#include "compare_test.moc"
