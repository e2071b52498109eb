#include "tests/app/cli_run.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace hashwood::test {

class CliTest : public QObject {
    Q_OBJECT

private slots:
    void theManPageHasEveryFlag() {
        const QString page =
            QString::fromUtf8(bytesOf(projectFile("resources/packaging/hashwood-cli.1")))
                .remove('\\');
        for (const char* const command :
             {"search", "suite", "bench", "perft", "count", "words", "games", "check", "experiment",
              "hash", "tree", "sheets", "grade", "passes", "why", "node", "stats", "diff",
              "book"}) {
            const QString help = cli(QString(command) + " --help").output;
            VERIFY_CONTAINS(help, "--json");
            for (const QRegularExpressionMatch& flag :
                 QRegularExpression("--[a-z-]+").globalMatch(help)) {
                QVERIFY2(page.contains(flag.captured()), qPrintable(flag.captured()));
            }
        }
    }

    void severalLinesAreListedBestFirst() {
        const QJsonArray lines =
            cli("search --game tictactoe --position xx.oo.... --lines 3 --json")
                .json()["lines"]
                .toArray();
        QCOMPARE(lines.size(), 3);
        QCOMPARE(lines[0].toObject(),
                 (QJsonObject{
                     {"move", "c3"}, {"score", 31999}, {"win_in", 1}, {"pv", QJsonArray{"c3"}}}));
        QCOMPARE(lines[1]["move"], "c2");
        QCOMPARE(lines[1]["score"], 0);
        QCOMPARE(lines[2]["win_in"], -2);
        QVERIFY(!cli("search --game tictactoe --json").json().contains("lines"));
    }

    void gamesAreWrittenAgainAsPgn() {
        const QByteArray moves = "1. e4 {good} 1... e5 (1... c5) 2. Nf3 $1 1-0\n";
        const CliRun run = cli("games - --pgn", moves + '\n' + moves);
        QCOMPARE(run.output.count("[Result \"1-0\"]\n\n" + moves + '\n'), 2);
    }

    void integersAndColumnsAreKeys() {
        const QJsonObject integers =
            cli("words - --hash identity --buckets 11 --find=-14 --find 07 --json",
                "7, +7, -3, -14\n")
                .json();
        QCOMPARE(integers["table"]["entries"], 3);
        QCOMPARE(integers["operations"][0]["bucket"], 8);
        QCOMPARE(integers["operations"][1]["found"], true);
        const QByteArray table = "word,count\napple,120\npear,45\n";
        VERIFY_CONTAINS(cli("words -", table).errors, "--column 1");
        QCOMPARE(cli("words - --column 1 --find apple --json", table)
                     .json()
                     .value("operations")[0]["found"],
                 true);
        VERIFY_CONTAINS(cli("words - --column 1", "Fruit sold\n" + table).errors,
                        "nothing marks line 1, 'Fruit sold', as a heading");
        QVERIFY(cli("words - --column 1", "apple,120\npear,45\n").errors.isEmpty());
    }

    void anEmptyInputGetsAWarning() {
        for (const char* const command : {"words -", "suite -", "search --position -"}) {
            const CliRun run = cli(command);
            QCOMPARE(run.status, 0);
            VERIFY_CONTAINS(run.errors, "is empty");
        }
    }

    void aKilledSaveLeavesNothingForGood() {
        const QTemporaryDir folder;
        const QString trace = " --trace " + folder.filePath("a.jsonl");
        QProcess process;
        startCli(process, "search --movetime 60000" + trace);
        QTest::qWait(500);
        process.kill();
        finishCli(process);
        QCOMPARE(cli("search --depth 1" + trace).status, 0);
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList{"a.jsonl"});
    }

    void anExperimentGivesRowsAndThenFindings() {
        const QByteArray epd = "8/k7/3p4/p2P1p2/P2P1P2/8/8/K7 w - - bm Kb1;\n";
        const CliRun json = cli("experiment store-plies --epd - --depth 3 --json", epd);
        QCOMPARE(json.status, 0);
        QCOMPARE(json.json(0)["entries"], 1);
        QCOMPARE(json.json(3)["store_plies"], 3);
        VERIFY_CONTAINS(json.json(4).value("findings")[0]["measured"].toString(),
                        "fastest cut-off");
        const CliRun csv = cli("experiment store-plies --epd - --depth 3 --csv", epd);
        QVERIFY(csv.output.startsWith(QString("store_plies,nodes,seconds,entries\r\n0,%1,")
                                          .arg(json.json(0)["nodes"].toInt())));
        QCOMPARE(csv.output.count('\n'), 5);
        VERIFY_CONTAINS(csv.errors, "Published");
        QCOMPARE(cli("experiment speed").status, 2);
        QCOMPARE(cli("experiment size --epd -", "nonsense").status, 1);
    }

    void anAuditProvesFalseHitsAndChangesNothing() {
        const QString search = "search --moves e4 --depth 5 --size 64KB --json --key-bits ";
        for (const QString bits : {"4", "64"}) {
            QJsonObject table = cli(search + bits + " --audit").json()["table"].toObject();
            QCOMPARE(table.take("false_hits").toInt(-1) > 0, bits == "4");
            int probes = 0;
            for (const auto count : table.take("probe_classes").toObject()) {
                probes += count.toInt();
            }
            QVERIFY(probes > 0);
            QCOMPARE(probes, table["probes"].toInt());
            QCOMPARE(table, cli(search + bits).json()["table"].toObject());
        }
    }

    /// Any change to this count is a change to the engine. It is fine if it is meant.
    void theBenchHasItsSignature() {
        QCOMPARE(cli("bench --json").json()["nodes"].toInteger(), 2047687);
    }

    void gamesListsTheGoodAndNamesTheBad() {
        const CliRun run =
            cli("games - --json", "[White \"a\"]\n1. e4 1-0\n[White \"b\"]\n1. e5 *\n1. d4 d5");
        QCOMPARE(run.status, 1);
        VERIFY_CONTAINS(run.errors, "game 2, line 4: move 1: 'e5' is not a legal move");
        QCOMPARE(run.json(0),
                 (QJsonObject{{"tags", QJsonObject{{"White", "a"}}},
                              {"plies", 1},
                              {"fen", "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1"},
                              {"result", "1-0"}}));
        QCOMPARE(run.json(1)["plies"].toInt(), 2);
    }

    void aTraceChangesNothingAndIsChecked() {
        const QTemporaryDir folder;
        const QString trace = '"' + folder.filePath("trace.jsonl") + '"';
        const QString search = "search --moves e4 --depth 5 --json";
        QCOMPARE(cli(search + " --trace " + trace).json()["table"], cli(search).json()["table"]);
        const CliRun sound = cli("check --json " + trace);
        QCOMPARE(sound.status, 0);
        for (const int check : {0, 1, 2, 3, 5, 6, 7, 8, 10}) {
            QVERIFY(sound.json(check)["done"].toBool());
        }
        cli(search + " --buckets 8 --key-bits 2 --trace " + trace);
        const CliRun faulty = cli("check " + trace);
        QCOMPARE(faulty.status, 1);
        VERIFY_CONTAINS(faulty.output, "stands for");
        if (QFile::exists("/dev/full") && !kIsWindows) {
            VERIFY_CONTAINS(cli(search + " --trace /dev/full").errors, "No space left");
        }
    }

    void aSuiteCountsWhatIsSolvedAndNamesBadLines() {
        const CliRun run = cli(
            "suite - --depth 3 --json",
            "# two mates\r\n6k1/5ppp/8/8/8/8/8/R3R1K1 w - - bm Ra8# Re8#; id \"t1; two mates\";\r\n"
            "6k1/5ppp/8/8/8/8/8/R5K1 w - - bm Qa8;\n"
            "6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1 am Ra8\n");
        QCOMPARE(run.status, 1);
        VERIFY_CONTAINS(run.errors, "line 3: 'Qa8' is not a legal move");
        QCOMPARE(run.json(0)["id"].toString(), "t1; two mates");
        QCOMPARE(run.json(0)["solved"].toBool(), true);
        QCOMPARE(run.json(1)["best_move"].toString(), "a1a8");
        QCOMPARE(run.json(2), (QJsonObject{{"solved_count", 1}, {"total", 2}}));
    }

    void techniquesAreSwitchedAndCounted() {
        const QJsonObject counts = cli("search --depth 6 --without NULL-MOVE,killers --json")
                                       .json()["techniques"]
                                       .toObject();
        QVERIFY(!counts.contains("null-move") && !counts.contains("killers"));
        QVERIFY(counts["reductions"]["reduced"].toInt() > 0);
        VERIFY_CONTAINS(cli("search --without nothing").errors, "'nothing' is not one of");
        VERIFY_CONTAINS(cli("search --algorithm pvs --depth 2 --without futility").errors,
                        "has no effect");
        QCOMPARE(cli("search --table chaining --threads 2").status, 2);
    }

    void searchGivesTheFixedFields() {
        const CliRun run = cli("search --game TicTacToe --algorithm MINIMAX --hash fnv1a --json");
        QCOMPARE(run.status, 0);
        QCOMPARE(run.errors, QString());
        const QJsonObject answer = run.json();
        QCOMPARE(answer.keys(), QStringList({"best_move", "depth", "nodes", "outcome", "pv",
                                             "score", "seconds", "table", "techniques", "win_in"}));
        QCOMPARE(answer["nodes"].toInt(), 16168);
        QCOMPARE(answer["best_move"].toString(), "a3");
        QCOMPARE(answer["depth"].toInt(), 9);
        QVERIFY(answer["win_in"].isNull() && answer["outcome"].isNull());
        const QJsonObject table = answer["table"].toObject();
        QCOMPARE(table.keys(), QStringList({"buckets", "bytes", "cutoffs", "entries", "evictions",
                                            "hits", "load_factor", "longest_chain", "probes",
                                            "resizes", "stores", "used_buckets"}));
        QCOMPARE(table["entries"].toInt(), 5478);
        QCOMPARE(table["hits"].toInt(), 10690);
    }

    void tablesHaveTheirDefaultSizes() {
        const auto buckets = [](const QString& flags) {
            return cli("search --json --nodes 1 " + flags)
                .json()["table"]
                .toObject()["buckets"]
                .toInt();
        };
        QCOMPARE(buckets(""), 1 << 18);
        QCOMPARE(buckets("--replace deep"), 1 << 20);
        QCOMPARE(buckets("--game tictactoe --table direct"), 19683);
        QCOMPARE(buckets("--size 64KB --replace twodeep"), 2048);
        QCOMPARE(buckets("--table chaining"), 31);
        QCOMPARE(buckets("--game tictactoe"), 7);
    }

    void aFinishedGameHasAnOutcomeAndNoMove() {
        const QJsonObject answer = cli("search --json --moves \"f3 e7e5 g4 Qh4#\"").json();
        QVERIFY(answer["best_move"].isNull());
        QCOMPARE(answer["outcome"].toString(), "checkmate");
    }

    void textIsReadable() {
        const CliRun run = cli("search --position \"k7/8/2K5/8/8/8/8/7R w - - 0 1\" --depth 3");
        VERIFY_CONTAINS(run.output, "the side to move wins in 2 (3 plies)");
    }

    void aBatchNamesABadLineAndGoesOn() {
        const CliRun run = cli("search --game tictactoe --position - --json",
                               "..o....x.\r\n\r\nxxx......\r\nxx.oo....");
        QCOMPARE(run.status, 1);
        QCOMPARE(run.json(0)["best_move"].toString(), "c1");
        QCOMPARE(run.json(1)["win_in"].toInt(), 1);
        VERIFY_CONTAINS(run.errors, "line 3: impossible board");
    }

    void theTableIsKeptOnlyWhenAsked() {
        const QString batch = "search --game tictactoe --position - --json";
        const CliRun fresh = cli(batch, ".........\n.........\n");
        QCOMPARE(fresh.json(1)["nodes"], fresh.json(0)["nodes"]);
        QCOMPARE(cli(batch + " --keep-table", ".........\n.........\n").json(1)["nodes"].toInt(),
                 10);
    }

    void perftDividesAndWarns() {
        const CliRun run =
            cli("perft --json --divide --depth 1 --position \"4k3/8/8/8/8/8/8/4K2R w KQkq - 0 1\"");
        QCOMPARE(run.status, 0);
        QCOMPARE(run.json()["nodes"].toInt(), 15);
        QCOMPARE(run.json()["divide"].toObject()["e1g1"].toInt(), 1);
        VERIFY_CONTAINS(run.errors, "warning: castling rights cut");
    }

    void countListsEveryPly() {
        const QJsonObject answer = cli("count --depth 3 --json").json();
        QCOMPARE(answer["paths"].toArray(), QJsonArray({1, 20, 400, 8902}));
        QCOMPARE(answer["positions"].toArray(), QJsonArray({1, 20, 400, 5362}));
    }

    void wordsAreInsertedThenLookedUpInOrder() {
        const CliRun run =
            cli("words - --json --table linear --find cat --remove cat --find cat --find COT",
                "cat\r\nCot\r\n cot \r\n\r\ndog\r\ncat");
        QCOMPARE(run.status, 0);
        QCOMPARE(run.json()["table"].toObject()["entries"].toInt(), 3);
        QList<bool> found;
        for (const auto& operation : run.json()["operations"].toArray()) {
            found << operation.toObject()["found"].toBool();
        }
        QCOMPARE(found, (QList<bool>{true, true, false, false}));
    }

    void aWordThatCannotBeStoredIsNamed() {
        const CliRun direct = cli("words - --json --table direct", "pear\napple\nat\nox");
        QCOMPARE(direct.status, 1);
        QCOMPARE(direct.json()["table"].toObject()["buckets"].toInt(), 676);
        QCOMPARE(direct.json()["table"].toObject()["entries"].toInt(), 2);
        VERIFY_CONTAINS(direct.errors, "line 2: a perfect hash");
        const CliRun full = cli("words - --table double --buckets 2 --max-load off", "a\nb\nc\n");
        QCOMPARE(full.status, 1);
        VERIFY_CONTAINS(full.errors, "line 3: 'c' was not stored: the table is full");
    }

    void refusalsNameTheCause_data() {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("cause");
        QTest::newRow("search --position \"7k/8/8/8/8/8/8/R7 w - - 0 1\"")
            << 1 << "White has no king";
        QTest::newRow("search --moves \"e4 e4\"")
            << 1 << "move 2 of the list: 'e4' is not a legal move for Black";
        QTest::newRow("search --buckets 0") << 2 << "--buckets: the number of buckets";
        QTest::newRow("search --max-load 0") << 2 << "--max-load";
        QTest::newRow("search --size 12parsecs") << 2 << "--size";
        QTest::newRow("search --size 1MB --buckets 7") << 2 << "excludes";
        QTest::newRow("search --hash md5") << 2 << "'md5' is not one of zobrist, xxh3";
        QTest::newRow("search --depth -1") << 2 << "--depth";
        QTest::newRow("search --deepening off") << 2 << "needs --depth";
        QTest::newRow("search --colour blue") << 2 << "--colour";
        QTest::newRow("search --table direct") << 2 << "13^64";
        QTest::newRow("search --hash identity") << 2 << "only an integer";
        QTest::newRow("search --symmetry") << 2 << "--symmetry";
        QTest::newRow("search --key-bits 65") << 2 << "--key-bits";
        QTest::newRow("words - --min-load 0.6") << 2 << "above half the max-load";
        QTest::newRow("words - --table cache") << 2 << "whole keys";
        QTest::newRow("words /no/such/file") << 1 << "cannot read '/no/such/file'";
        QTest::newRow("perft") << 2 << "--depth is required";
        QTest::newRow("search --game go --board 9x9") << 2 << "from 2x2 to 5x5";
        QTest::newRow("search --board 8x8") << 2 << "only one size";
        QTest::newRow("search --game go --board 3x3 --position ../..") << 1 << "is of 2x2";
        QTest::newRow("search --game grid --position s#./.#./.#g") << 1 << "unsolvable";
        QTest::newRow("search --game grid --algorithm pvs") << 2 << "one player";
        QTest::newRow("search --game grid --lines 2") << 2 << "first shortest way";
        QTest::newRow("search --algorithm idastar") << 2 << "one player";
        QTest::newRow("search --repetition open-flag --replace deep") << 2 << "always replaces";
        QTest::newRow("search --repetition open-flag --threads 2") << 2 << "open flag";
        QTest::newRow("search --repetition open-flag --table linear --max-load off")
            << 2 << "has room";
        QTest::newRow("search --table sets") << 2 << "only in tic-tac-toe";
        QTest::newRow("search --game go --book x.bin") << 2 << "is for chess";
        QTest::newRow("search --book no-such.bin") << 1 << "no-such.bin";
        QTest::newRow("experiment size --game go") << 2 << "no positions of go";
        QTest::newRow("dance") << 2 << "dance";
    }
    void refusalsNameTheCause() {
        QFETCH(const int, status);
        QFETCH(const QString, cause);
        const CliRun run = cli(QTest::currentDataTag());
        QCOMPARE(run.status, status);
        QCOMPARE(run.output, QString());
        VERIFY_CONTAINS(run.errors, cause);
    }

    void ctrlCPrintsTheBestResultSoFar() {
        if (kIsWindows) {
            QSKIP("Ctrl-C would reach every program on the console, and so this one too");
        }
        QProcess process;
        startCli(process, "search --json --depth 99 --position -");
        // The warning shows that the second position has been read, and is being searched.
        process.write(
            "k7/8/8/8/8/8/8/K7 w - -\nr1bqkbn1/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -\n");
        process.setReadChannel(QProcess::StandardError);
        QVERIFY(process.waitForReadyRead());
        QCOMPARE(QProcess::execute("sh", {"-c", QString("kill -INT %1").arg(process.processId())}),
                 0);
        const CliRun run = finishCli(process);
        QCOMPARE(run.status, 0);
        QVERIFY(run.json(1)["best_move"].isString());
    }
};

HASHWOOD_SUITE(CliTest)

} // namespace hashwood::test

#include "cli_test.moc"
