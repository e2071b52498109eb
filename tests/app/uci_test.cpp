#include "tests/app/cli_run.h"
#include "tests/support/suite.h"
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace hashwood::test {
namespace {

class Uci {
public:
    Uci() { process.start(HASHWOOD_PROGRAMS "/hashwood-uci", {}); }
    ~Uci() { ends(); }

    /// All that it says, up to the first line that begins with `answer`.
    QString ask(const QByteArray& commands, const QByteArray& answer) {
        process.write(commands + '\n');
        QString heard;
        while (process.canReadLine() || process.waitForReadyRead(60'000)) {
            const QByteArray line = process.canReadLine() ? process.readLine() : QByteArray();
            heard += QString::fromUtf8(line);
            if (line.startsWith(answer)) {
                return heard;
            }
        }
        return "no answer";
    }

    QString bestMove(const QByteArray& commands) {
        return ask(commands, "bestmove").section("bestmove ", 1).simplified().section(' ', 0, 0);
    }

    bool ends() {
        process.closeWriteChannel();
        return process.waitForFinished(60'000) && process.exitStatus() == QProcess::NormalExit &&
               process.exitCode() == 0;
    }

    QProcess process;
};

constexpr const char* kMateInOne = "position fen 6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1\n";

} // namespace

class UciTest : public QObject {
    Q_OBJECT

private slots:
    void aBookIsUsedOnlyWhenItIsSwitchedOn() {
        const QTemporaryDir folder;
        const QString book = folder.filePath("my book.bin");
        QCOMPARE(cli(QString("book - --out \"%1\"").arg(book), "1. h4 *\n").status, 0);
        Uci engine;
        VERIFY_CONTAINS(engine.ask("uci", "uciok"), "option name OwnBook type check default false");
        QVERIFY(engine.bestMove("setoption name BookFile value " + book.toUtf8() +
                                "\ngo depth 3") != "h2h4");
        QCOMPARE(engine.bestMove("setoption name OwnBook value true\ngo depth 3"), "h2h4");
        VERIFY_CONTAINS(engine.ask("setoption name BookFile value no-such.bin\nisready", "readyok"),
                        "is left as it was");
        QCOMPARE(engine.bestMove("go depth 3"), "h2h4");
        VERIFY_CONTAINS(engine.ask("position startpos moves e2e4\ngo depth 2", "bestmove"),
                        "info depth 2");
    }

    void introducesItsOptionsAndReportsItsPasses() {
        Uci engine;
        const QString options = engine.ask("uci", "uciok");
        for (const char* const name :
             {"Hash", "Threads", "Clear Hash", "Move Overhead", "Strength", "Replacement"}) {
            VERIFY_CONTAINS(options, QString("option name %1 type").arg(name));
        }
        VERIFY_CONTAINS(
            engine.ask("position startpos moves e2e4\ngo depth 5", "bestmove"),
            QRegularExpression(
                R"(info depth 5 score cp -?\d+ nodes \d+ nps \d+ hashfull \d+ time \d+ pv \w{4} \w{4})"));
    }

    void answersIsreadyWhileItSearches() {
        Uci engine;
        engine.ask("go infinite", "info depth 3");
        const QString heard = engine.ask("isready", "readyok");
        QVERIFY(heard.endsWith("readyok\n") && !heard.contains("bestmove"));
        QCOMPARE(engine.bestMove("stop").size(), 4);
    }

    void holdsItsMoveUntilStopOrPonderhit() {
        for (const auto& [go, release] :
             {std::pair("go infinite", "stop"),
              std::pair("go ponder wtime 900 btime 900", "ponderhit")}) {
            Uci engine;
            engine.ask(QByteArray(kMateInOne) + go, "info depth 4 score mate 1");
            QTest::qWait(100);
            QVERIFY(!engine.ask("isready", "readyok").contains("bestmove"));
            QCOMPARE(engine.bestMove(release), "a1a8");
            QCOMPARE(engine.ask("isready", "readyok"), "readyok\n");
        }
    }

    void hasNoMoveWhenTheGameIsOverAndLivesOn() {
        Uci engine;
        QCOMPARE(engine.bestMove("position startpos moves f2f3 e7e5 g2g4 d8h4\ngo depth 3"),
                 "0000");
        QCOMPARE(engine.bestMove("position fen k7/2Q5/1K6/8/8/8/8/8 b - - 0 1\ngo movetime 10"),
                 "0000");
        QCOMPARE(engine.bestMove("position startpos moves e2e5\ngo depth 1"), "0000");
        QCOMPARE(engine.bestMove(QByteArray(kMateInOne) + "go mate 1"), "a1a8");
    }

    void playsOnInADrawThatNobodyHasClaimed() {
        Uci engine;
        for (const QByteArray position :
             {"startpos moves g1f3 g8f6 f3g1 f6g8 g1f3 g8f6 f3g1 f6g8",
              "fen k7/8/8/8/8/8/8/K7 w - - 0 1", "fen k7/8/8/8/8/8/8/KR6 w - - 120 90"}) {
            VERIFY_CONTAINS(engine.bestMove("position " + position + "\ngo depth 4"),
                            QRegularExpression("^([a-h][1-8]){2}$"));
        }
    }

    void movesAtOnceWithNoTime() {
        Uci engine;
        for (const QByteArray limit : {"wtime -50 btime 1000", "movetime 0", "nodes 1",
                                       "wtime 100 btime 100 movestogo 0", "depth 0"}) {
            VERIFY_CONTAINS(engine.bestMove("go " + limit),
                            QRegularExpression("^[a-h][12][a-h][34]$"));
        }
    }

    void reportsSeveralLines() {
        Uci engine;
        VERIFY_CONTAINS(engine.ask("uci", "uciok"), "option name MultiPV type spin default 1");
        const QString heard = engine.ask(
            "setoption name MultiPV value 2\n" + QByteArray(kMateInOne) + "go depth 4", "bestmove");
        VERIFY_CONTAINS(heard, QRegularExpression("depth 4 multipv 1 score mate 1 .* pv a1a8\n"
                                                  "info depth 4 multipv 2 score cp \\d+ "));
    }

    void countsPathsAfterANullMoveAndCastlingOntoTheRook() {
        Uci engine;
        const QString heard =
            engine.ask("position fen 4k3/8/8/8/8/8/8/4K2R w K - 0 1 moves e1h1 0000\ngo perft 1",
                       "Nodes searched");
        VERIFY_CONTAINS(heard, "f1f8: 1\n");
        VERIFY_CONTAINS(heard, "\nNodes searched: 16\n");
        VERIFY_CONTAINS(engine.ask("position startpos\ngo perft 20\nstop", "info"), "was stopped");
    }

    void takesTheOverheadOffAFixedTime() {
        Uci engine;
        const QString heard =
            engine.ask("setoption name Move Overhead value 5000\ngo movetime 5050", "bestmove");
        VERIFY_CONTAINS(heard, " time ");
        QVERIFY(heard.section(" time ", -1).section(' ', 0, 0).toInt() < 5000);
    }

    void marksTheScoreOfAnUnfinishedFailHigh() {
        Uci engine;
        int marked = 0;
        for (int nodes = 200; nodes < 40'000 && marked == 0; nodes += nodes / 16) {
            const QString heard = engine.ask(
                "ucinewgame\nposition fen 2k4r/1pp2ppp/p1p1bn2/4N3/1q1rP3/2N1Q3/PPP2PPP/R4RK1 w - "
                "- 0 1\ngo nodes " +
                    QByteArray::number(nodes),
                "bestmove");
            marked +=
                heard.contains(QRegularExpression(R"(score \w+ \d+ lowerbound nodes .*\nbestmove)"))
                    ? 1
                    : 0;
        }
        QCOMPARE(marked, 1);
    }

    void keepsToSearchmoves() {
        Uci engine;
        QCOMPARE(engine.bestMove(QByteArray(kMateInOne) + "go searchmoves g1h1 e2e4 depth 4"),
                 "g1h1");
        QCOMPARE(engine.bestMove("go depth 4"), "a1a8");
    }

    void readsCommandsHoweverTheyAreTyped() {
        Uci engine;
        QCOMPARE(engine.ask("setoption name hAsH value 8\r\n\r\nsetoption\tname  threads value "
                            "2\r\nnonsense\r\nplease  isready\r",
                            "readyok"),
                 "readyok\n");
        QCOMPARE(engine.bestMove(QByteArray(kMateInOne) + "go\tfast  depth 6\r"), "a1a8");
    }

    void keepsItsTableWhenAnotherCannotBeHad() {
        Uci engine;
        const auto nodesOfSearch = [&] {
            return engine.ask("go depth 9", "bestmove")
                .section(" nodes ", -1)
                .section(' ', 0, 0)
                .toInt();
        };
        const int cold = nodesOfSearch();
        VERIFY_CONTAINS(engine.ask("setoption name Hash value 99999999\nisready", "readyok"),
                        "info string");
        engine.ask("go infinite", "info depth 1");
        VERIFY_CONTAINS(engine.ask("setoption name Hash value 1\nisready", "readyok"),
                        "during a search");
        engine.bestMove("stop");
        QVERIFY(nodesOfSearch() < cold / 2);
        engine.ask("ucinewgame\nisready", "readyok");
        QCOMPARE(nodesOfSearch(), cold);
    }

    void endsWhenItsInputIsClosed() {
        Uci engine;
        engine.ask("go infinite", "info depth 3");
        QVERIFY(engine.ends());
    }
};

HASHWOOD_SUITE(UciTest)

} // namespace hashwood::test

#include "uci_test.moc"
