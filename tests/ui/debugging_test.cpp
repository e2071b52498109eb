#include "tests/support/play_window.h"
#include "tests/support/suite.h"
#include "ui/panels/debugger/probe_chip.h"
#include "ui/panels/inspector/notes_view.h"
#include "ui/panels/tree/icicle_view.h"
#include "ui/panels/tree/listing.h"
#include "ui/panels/tree/merged_view.h"
#include "ui/present/wording/names.h"
#include "ui/present/wording/wording.h"
#include <QRegularExpression>

namespace hashwood::test {
namespace {

Settings chessWithCache(Bucket buckets, int keyBits) {
    Settings settings = gameInfo(GameId::Chess).learn;
    settings.table = {.kind = TableKind::Cache, .buckets = buckets, .keyBits = keyBits};
    return settings;
}

QString notesOf(const PlayWindow& play) {
    return play.user.find<NotesView>().toPlainText();
}

QStringList markedLines(const Playback& playback) {
    QStringList marked;
    for (const Listing::Line& line : listingAt(playback).lines) {
        if (line.role == Listing::Role::Current) {
            marked << line.code + " | " + line.values;
        }
    }
    return marked;
}

} // namespace

class DebuggingTest : public QObject {
    Q_OBJECT

private slots:
    void eachClassCanBeSteppedThrough() {
        PlayWindow play(chessWithCache(64, 4));
        QVERIFY(play.replyTo("e4"));
        std::uint64_t probes = 0;
        for (const ProbeChip* const chip : play.window.findChildren<ProbeChip*>()) {
            probes += chip->count();
        }
        QCOMPARE(probes, searchOf(play.playback).result->counts.probes);

        for (const auto& kind : choices<ProbeClass>()) {
            const QString name = "probes-" + toQt(kind.name);
            play.user.press("to-start");
            play.user.press(name);
            QCOMPARE(classOf(*play.playback.current<Probe>()), kind.value);
            QCOMPARE(play.user.find<ProbeChip>(name).count(), 1U);
            VERIFY_CONTAINS(notesOf(play), "Probe: " + toQt(kind.label).toLower());
        }
    }

    void everyFalseHitShowsTwoDifferentBoards() {
        PlayWindow play(chessWithCache(512, 4));
        QVERIFY(play.replyTo("e4"));
        const MarkList& marks = play.playback.replay().marks(ProbeClass::FalseHit);
        QVERIFY(marks.size() > 1);
        play.user.pressLabelled("Map");
        QVERIFY(pixelsOf(play.table, Meaning::FalseHit) > 0);
        play.user.press("to-start");
        QCOMPARE(pixelsOf(play.table, Meaning::FalseHit), 0);
        for (std::size_t index = 0; index < marks.size(); ++index) {
            play.user.press("probes-false_hit");
            QCOMPARE(play.playback.moment(), marks[index] + 1);
            const Inspection shown = inspect(play.playback);
            QCOMPARE(shown.title, "False hit");
            QVERIFY(shown.other->position != shown.position);
        }
    }

    void aMissAfterAnEvictionLeadsToItsCause() {
        PlayWindow play(chessWithCache(16, 64));
        QVERIFY(play.replyTo("e4"));
        play.user.press("probes-evicted");
        VERIFY_CONTAINS(play.user.text("sentence"), "evicted it");
        const Bucket bucket = play.playback.current<Probe>()->walk.bucket;
        play.user.press("go-to-storer");
        const Replay& replay = play.playback.replay();
        const Store& store =
            *replay.happened<Store>(replay.node(play.playback.spotlight().node).store);
        QCOMPARE(store.outcome, StoreOutcome::Evicted);
        QCOMPARE(store.bucket, bucket);
    }

    void aHitShowsBothOrdersAndTheMovesXors() {
        PlayWindow play(GameId::TicTacToe);
        QVERIFY(play.replyTo("b2"));
        play.user.press("next-hit");
        const QString notes = notesOf(play);
        VERIFY_CONTAINS(notes, "a3 → b3 → c3 → a1 → a2 → c2");
        VERIFY_CONTAINS(notes, "a3 → b3 → c3 → c2 → a2 → a1");
        VERIFY_CONTAINS(notes, "X on c2");
        unsigned sum = 0;
        int terms = 0;
        for (const auto& term : QRegularExpression("([0-9a-f]{6})…").globalMatch(notes)) {
            sum ^= term.captured(1).toUInt(nullptr, 16);
            ++terms;
        }
        QCOMPARE(terms, 4);
        QCOMPARE(sum, 0U);
    }

    void runsUntilEachKindOfEvent() {
        PlayWindow play(chessWithCache(64, 4));
        QVERIFY(play.replyTo("e4"));
        const auto until = [&](const char* goal) {
            play.user.press("run-until");
            play.user.pick(goal);
        };
        until("until-hit");
        QVERIFY(play.playback.current<Probe>()->found() != EntryId::None);
        until("until-false-hit");
        QVERIFY(play.playback.current<Probe>()->isFalseHit);
        until("until-eviction");
        QCOMPARE(play.playback.current<Store>()->outcome, StoreOutcome::Evicted);
        until("until-cutoff");
        QVERIFY(play.playback.current<Cutoff>() != nullptr);
        const EventIndex moment = play.playback.moment();
        until("until-resize");
        QCOMPARE(play.playback.moment(), moment);
        VERIFY_CONTAINS(play.user.text("notice"), "keeps its size");

        until("until-bucket");
        play.user.type("find-text", "64");
        VERIFY_CONTAINS(play.user.text("find-report"), "from 0 to 63");
        play.user.type("find-text", "17");
        QCOMPARE(play.playback.current<Probe>()->walk.bucket, 17U);
        QCOMPARE(play.user.text("inspector-title"), "Bucket 17");
        const std::vector<Inspection::Link> history = inspect(play.playback).links;
        QVERIFY(!history.empty());
        QVERIFY(std::ranges::is_sorted(history, std::greater(), &Inspection::Link::event));
        for (const auto& line : history) {
            QCOMPARE(play.playback.replay().nextUseOf(17, line.event), line.event);
        }
    }

    void waitsForAnEventOfARunningSearch() {
        PlayWindow play(endlessChess());
        play.drag("e2", "e4");
        QCOMPARE(play.playback.replay().length(), 0U);
        play.user.press("run-until");
        play.user.pick("until-resize");
        QVERIFY(eventually([&] { return !play.playback.isPlaying(); }));
        QCOMPARE(play.playback.current<Resize>()->from, 31U);
    }

    void findsAPositionByMovesFenOrBoard() {
        PlayWindow play(GameId::Chess);
        QVERIFY(play.replyTo("e4"));
        const Recording& recording = play.playback.recording();
        const Situation wanted = matchOf(GameId::Chess, "", "e4 Nf6 Nc3 Nc6").now();
        const QString fen = toQt(wanted.text);
        play.user.press("find");
        for (const QString& query : {fen, fen.section(' ', 0, 0), QString("1. e4 Nc6 2. Nc3 Nf6"),
                                     QString("Nf6 Nc3 Nc6")}) {
            play.playback.seek(0);
            play.user.type("find-text", query);
            QCOMPARE(recording.positionOf(play.playback.currentNode()), wanted.key);
            VERIFY_CONTAINS(play.user.text("find-report"), "Visit");
        }
        QCOMPARE(Names(recording).lineTo(play.playback.currentNode()), "Nf6 → Nc3 → Nc6");
        const NodeId last = play.playback.currentNode();
        play.user.press("find-previous");
        QVERIFY(play.playback.currentNode() < last);
        QCOMPARE(recording.positionOf(play.playback.currentNode()), wanted.key);
        play.user.press("find-next");
        QCOMPARE(play.playback.currentNode(), last);

        play.user.type("find-text", "Nf6 Ke3");
        VERIFY_CONTAINS(play.user.text("find-report"), "'Ke3' is not a legal move");
        play.user.type("find-text", "4k3/8/8/8/8/8/8/4K2R");
        VERIFY_CONTAINS(play.user.text("find-report"), "never comes");
    }

    void stepsOverASubtreeAndOutOfItsParent() {
        PlayWindow play(GameId::TicTacToe);
        QVERIFY(play.replyTo("b2"));
        const Replay& replay = play.playback.replay();
        play.playback.seek(replay.node(2).enter + 1);
        play.user.press("step-over");
        QCOMPARE(play.playback.moment(), replay.node(2).leave + 1);
        play.user.press("step-over");
        QCOMPARE(play.playback.moment(), replay.node(replay.endOf(2)).leave + 1);
        play.user.press("step-out");
        QCOMPARE(play.playback.moment(), replay.node(1).leave + 1);
    }

    void mergedHasOneVertexForEachPosition() {
        Settings settings = gameInfo(GameId::TicTacToe).learn;
        settings.search.algorithm = Algorithm::Minimax;
        PlayWindow play(settings, "x...o....");
        QVERIFY(play.replyTo("c1"));
        play.user.pressLabelled("Merged");
        play.user.press("next-hit");
        const auto& view = play.user.find<MergedView>();
        const MergedGraph& graph = view.graph();
        const Recording& recording = play.playback.recording();
        for (NodeId node = 0; node < recording.replay.nodeCount(); ++node) {
            for (std::size_t vertex = 0; vertex < graph.vertices().size(); ++vertex) {
                QCOMPARE(graph.vertexOf(node) == vertex,
                         recording.positionOf(node) ==
                             recording.positionOf(graph.vertices()[vertex].nodes.front()));
            }
        }
        const std::size_t hit = graph.vertexOf(play.playback.currentNode());
        QVERIFY(std::ranges::count(graph.edges(), hit, &MergedGraph::Edge::to) > 1);
        const NodeId storer = hitLinkOf(play.playback).storer;
        QTest::mouseClick(&play.user.find<MergedView>(), Qt::LeftButton, {},
                          view.rectOf(hit).center().toPoint());
        QCOMPARE(play.playback.spotlight().node, storer);
    }

    void theIciclesWidthIsWork() {
        PlayWindow play(GameId::TicTacToe);
        QVERIFY(play.replyTo("b2"));
        play.user.pressLabelled("Icicle");
        auto& view = play.user.find<IcicleView>();
        const Replay& replay = play.playback.replay();
        QCOMPARE(view.rectOf(0).width(), view.width());
        QCOMPARE(qRound(view.rectOf(1).width()),
                 qRound(1.0 * view.width() * (replay.endOf(1) - 1) / replay.nodeCount()));
        QVERIFY(pixelsOf(view, Meaning::Hit) > 0);
        play.user.pressLabelled("Score");
        QCOMPARE(pixelsOf(view, Meaning::Hit), 0);
        QTest::mouseClick(&view, Qt::LeftButton, {}, view.rectOf(2).center().toPoint());
        QCOMPARE(play.playback.spotlight().node, 2U);
        QTest::mouseDClick(&view, Qt::LeftButton, {}, view.rectOf(2).center().toPoint());
        QCOMPARE(view.rectOf(2).width(), view.width());
    }

    void thePseudocodeFollowsTheSearch() {
        PlayWindow play(GameId::TicTacToe, "x..o.....");
        QVERIFY(play.replyTo("b3"));
        play.user.press("show-code");
        const Replay& replay = play.playback.replay();
        play.playback.seek(1);
        QCOMPARE(markedLines(play.playback),
                 QStringList{"alphabeta(node, depth, α, β) | depth 6, α −∞, β +∞"});
        play.playback.seek(replay.node(1).leave + 1);
        const QString value = "X in 2";
        QCOMPARE(markedLines(play.playback),
                 (QStringList{"v ← alphabeta(child, …) | " + value,
                              "best ← min(best, v) | " + value, "β ← min(β, best) | " + value}));
        play.playback.seek(replay.marks(Mark::Cutoff)[0] + 1);
        QCOMPARE(
            markedLines(play.playback),
            QStringList{
                QString("if α ≥ β: break | %1 cut").arg(play.playback.current<Cutoff>()->skipped)});
    }

    void aTableThatCannotBeHadLeavesTheOldOne() {
        Settings settings = chessWithCache(256, 64);
        settings.keepTable = true;
        PlayWindow play(settings);
        QVERIFY(play.replyTo("e4"));
        const std::uint64_t entries = play.playback.tally().entries;
        play.user.type("size", "63GB");
        VERIFY_CONTAINS(play.user.text("notice"), "slots, not");
        QCOMPARE(play.session.settings(), settings);
        QVERIFY(play.replyTo("d4"));
        QCOMPARE(play.playback.replay().tallyAt(0).entries, entries);
    }
};

HASHWOOD_SUITE(DebuggingTest)

} // namespace hashwood::test

#include "debugging_test.moc"
