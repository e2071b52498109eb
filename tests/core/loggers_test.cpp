#include "core/analysis/passes.h"
#include "core/formats/compression.h"
#include "core/formats/uci_report.h"
#include "core/sources/file_source.h"
#include "tests/support/property.h"
#include "tests/support/read_trace.h"
#include "tests/support/searching.h"
#include "tests/support/small_engine.h"

namespace hashwood::test {
namespace {

/// Runs a script beside the Python logger, and gives what it has traced.
QByteArray pythonsTrace(const QByteArray& script, const QStringList& variables = {}) {
    const QTemporaryDir folder;
    QProcess python;
    python.setEnvironment(QProcess::systemEnvironment() + variables +
                          QStringList{"HASHWOOD_TRACE=" + folder.filePath("trace"),
                                      "PYTHONPATH=" + projectFile("docs/examples")});
    python.setProcessChannelMode(QProcess::ForwardedChannels);
    python.start("python3", {"-B", "-c", script});
    python.waitForFinished();
    return bytesOf(folder.filePath("trace"));
}

const QByteArray kNimInPython = R"(
from hashwood_trace import Trace
trace = Trace()

@trace.node(position="stones", mine=lambda arguments: arguments["stones"] % 4)
def search(stones, depth, alpha, beta, move=None):
    if stones == 0:
        trace.leave_with(reason="no stones")
        return -1, None
    if depth == 0:
        return 0, None
    if stones == 99:
        raise TimeoutError
    best = -2, None
    for take in (1, 2, 3):
        if take > stones:
            trace.prune(take, "too many")
            continue
        score = -search(stones - take, depth - 1, -beta, -max(alpha, best[0]), take)[0]
        best = (score, take) if score > best[0] else best
        if best[0] >= beta:
            trace.cutoff()
            break
    return best

try:
    search(100, 3, -2, 2)
except TimeoutError:
    trace.begin(engine="Nim")
for depth in (1, 2, 3):
    search(5, depth, -2, 2)
)";

} // namespace

class LoggersTest : public QObject {
    Q_OBJECT

private slots:
    void theExampleIsTheSmallEnginesRealTrace() {
        const QByteArray example = bytesOf(projectFile("resources/traces/missed-mate.jsonl"));
        const ReadTrace read(example);
        QCOMPARE(smallEnginesTrace("setoption name Note value " +
                                   QByteArray::fromStdString(read.trace.header.note) +
                                   "\nposition fen " + kSmotheredMate + "\ngo depth 4"),
                 example);
        QCOMPARE(read.faults(), QStringList());
    }

    void theLoggerUnwindsAndBeginsNewSearches() {
        const QByteArray text = smallEnginesTrace(
            "position fen r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1\ngo "
            "nodes 20000\n"
            "position startpos moves e2e4 a7a6 e4e5 d7d5\ngo nodes 5000");
        const TraceSearches searches = recordTrace("", text.toStdString(), {});
        QCOMPARE(searches.size(), 2U);
        QCOMPARE(searches[0]->replay.nodeCount(), 20'000U);
        for (const std::shared_ptr<Recording>& search : searches) {
            QCOMPARE(search->importedTrace()->warnings, Warnings());
            QCOMPARE(std::get<TraceSubject>(search->subject).nextFinding(0), kNever);
            QVERIFY(search->replay.resultOf(search->replay.roots().back()) == nullptr);
        }
        QVERIFY(text.contains(R"("again":true)") && text.contains(R"("move":"e5d6")"));
    }

    void theLoggerFiltersByIterationPlyAndLine() {
        const auto filtered = [](const QStringList& variables) {
            return ReadTrace(
                smallEnginesTrace("position fen " + kSmotheredMate + "\ngo depth 4", variables));
        };
        const ReadTrace whole = filtered({});
        const ReadTrace third = filtered({"HASHWOOD_TRACE_ITERATION=3"});
        QCOMPARE(third.replay.nodeCount(), whole.replay.roots()[3] - whole.replay.roots()[2]);
        const ReadTrace shallow = filtered({"HASHWOOD_TRACE_PLY=1"});
        QCOMPARE(shallow.replay.deepestPly(), 1);
        const ReadTrace line = filtered({"HASHWOOD_TRACE_LINE=b3g8 c8g8"});
        for (const NodeId root : line.replay.roots()) {
            QCOMPARE(line.replay.childrenOf(root).size(), 1U);
            QCOMPARE(line.trace.names.codeOf(line.replay.entering(root + 1).move), "b3g8");
        }
        QVERIFY(line.replay.deepestPly() > 1);
        const ReadTrace few = filtered({"HASHWOOD_TRACE_NODES=100"});
        QCOMPARE(few.replay.nodeCount(), 100U);
        for (const ReadTrace* const each : {&third, &shallow, &line, &few}) {
            QCOMPARE(each->faults(), QStringList());
            QCOMPARE(each->warnings(), QString());
        }
    }

    void switchedOffTheLoggerLeavesNoTraceInTheProgram() {
        const QByteArray logged = bytesOf(kSmallEngine);
        const QByteArray silent =
            bytesOf(QString(kSmallEngine).replace("small_engine", "small_engine_silent"));
        QVERIFY(silent.contains("bestmove"));
        for (const char* const text : {"HASHWOOD_TRACE_PLY", "late move reduction"}) {
            QVERIFY(logged.contains(text) && !silent.contains(text));
        }
    }

    void thePythonTwinWrapsAFunction() {
        SKIP_WITHOUT_PYTHON();
        const TraceSearches searches =
            recordTrace("", pythonsTrace(kNimInPython).toStdString(), {});
        QCOMPARE(searches.size(), 2U);
        QCOMPARE(searches[0]->replay.nodeCount(), 2U);
        QVERIFY(searches[0]->replay.resultOf(0) == nullptr &&
                searches[0]->replay.node(0).leave != kNever);
        const Recording& nim = *searches[1];
        const NodeId last = nim.replay.roots().at(2);
        QCOMPARE(nim.moveTo(nim.replay.bestChildOf(last)), "1");
        QCOMPARE(nim.rawOf(nim.replay.resultOf(last)->score), 1);
        QCOMPARE(std::get<TraceSubject>(nim.subject).nextFinding(0), kNever);
        QCOMPARE(nim.importedTrace()->remarks.upTo(nim.importedTrace()->nodes[0].remarks).size(),
                 1U);

        const ReadTrace filtered(
            pythonsTrace(kNimInPython, {"HASHWOOD_TRACE_ITERATION=3", "HASHWOOD_TRACE_LINE=2",
                                        "HASHWOOD_TRACE_PLY=1"}));
        QCOMPARE(filtered.replay.nodeCount(), 2U);
        QCOMPARE(filtered.trace.names.codeOf(filtered.replay.entering(1).move), "2");
        QVERIFY(filtered.trace.header.isPartial && filtered.trace.nodes[1].hidesChildren);
    }

    void aTraceThatComesInPiecesIsTheSameTrace() {
        const std::string whole = (missedMate(3) + missedMate(2, true)).toStdString();
        const TraceSearches atOnce = recordTrace("", whole, {});
        QCOMPARE(counterexampleOf([&](std::uint64_t seed) {
                     Random random(seed);
                     TraceFollower follower("");
                     follower.take(bytesOf(traceCase("wrong-best-line")).toStdString(), {});
                     for (std::size_t size = random.below(300); size < whole.size();
                          size += random.below(40'000)) {
                         follower.take(whole.substr(0, size), {});
                     }
                     const TraceSearches searches = follower.take(whole, {});
                     RC_ASSERT(searches.size() == 2U);
                     for (const std::size_t index : {0U, 1U}) {
                         RC_ASSERT(searches[index]->replay.tallyAt(kNever) ==
                                   atOnce[index]->replay.tallyAt(kNever));
                         RC_ASSERT(searches[index]->importedTrace()->nodes.back().line ==
                                   atOnce[index]->importedTrace()->nodes.back().line);
                     }
                     RC_ASSERT(
                         decompressed(*std::get<TraceSubject>(searches[1]->subject).file.frame,
                                      1) == whole);
                 }),
                 QString());
    }

    void anEnginesInfoLinesBecomePasses() {
        UciReport report(matchOf(GameId::Chess));
        for (const char* const line :
             {"info depth 1 seldepth 1 multipv 1 score cp 18 nodes 20 hashfull 0 pv e2e4",
              "info depth 2", "info depth 2 multipv 2 score cp 1 nodes 30 pv a2a3",
              "info score cp +40 upperbound nodes 50 depth 2 pv d2d4 d7d5 e1e8 g8f6",
              "info string score cp 5 hashfull 9",
              "info depth 3 score mate -2 pv f2f3 hashfull 123 nodes 90", "info score cp nonsense",
              "bestmove f2f3"}) {
            report.take(line);
        }
        QCOMPARE(report.passes().size(), 3U);
        const UciReport::Pass& second = report.passes()[1];
        QVERIFY(second.depth == 2 && second.score == 40 && second.bound == Bound::Upper &&
                second.nodes == 30);
        QCOMPARE(second.line.size(), 2U);
        QCOMPARE(report.passes()[2].score, lossIn(4));
        QCOMPARE(report.fill(), 123);

        Match match = matchOf(GameId::Chess);
        match.playText("e4 e5");
        QCOMPARE(uciPositionOf(match), "position startpos moves e2e4 e7e5");
        match.playText("-- Nc6");
        QVERIFY(uciPositionOf(match).starts_with("position fen ") &&
                uciPositionOf(match).ends_with(" moves b8c6"));
    }
};

HASHWOOD_SUITE(LoggersTest)

} // namespace hashwood::test

#include "loggers_test.moc"
