#include "tests/app/cli_run.h"
#include "tests/support/suite.h"
#include <QJsonArray>
#include <QTemporaryDir>

namespace hashwood::test {

class ExtrasTest : public QObject {
    Q_OBJECT

private slots:
    void aPuzzleHasItsCostAndKorfsNodes() {
        const QJsonObject answer = cli("search --json --game puzzle15 --table none --position \"14 "
                                       "1 9 6 4 8 12 5 7 2 3 0 10 11 13 15\"")
                                       .json();
        QCOMPARE(answer["cost"].toInt(), 45);
        QCOMPARE(answer["nodes"].toInt(), 546'344);
        QCOMPARE(cli("search --json --game puzzle15 --position \"0 1 2 3 4 5 6 7 8 9 10 11 12 13 "
                     "14 15\"")
                     .json()["cost"],
                 QJsonValue(0));
        QVERIFY(cli("search --json --game grid --nodes 5").json().value("cost").isNull());
    }

    void aBoardHasTheSizeThatIsNamed() {
        const QJsonObject answer = cli("search --json --game go --board 2x2 --depth 40").json();
        QCOMPARE(answer["score"].toInt(), 1);
        QVERIFY(answer["proved"].toBool());
        QCOMPARE(cli("count --json --game go --board 2 --depth 7").json()["boards"].toInt(), 57);
        QCOMPARE(cli("perft --json --game pente --board 5x3 --depth 1").json()["nodes"].toInt(),
                 15);
    }

    void aGameThatIsTooLargeToSolveGetsALimit() {
        QVERIFY(cli("search --json --game amazons --board 6x6").json()["depth"].toInt(32) < 32);
    }

    void aValueThatMayBeALieIsNotProved() {
        for (const char* const risk : {"--unsafe-history", "--key-bits 1 --buckets 8"}) {
            QCOMPARE(
                cli(QString("search --json --game go --board 2x2 --depth 40 --nodes 50000 ") + risk)
                    .json()["proved"],
                QJsonValue(false));
        }
    }

    void thePassesOfAWayHaveThresholdsAndCosts() {
        const QTemporaryDir folder;
        const QString study = '"' + folder.filePath("way.hashwood") + '"';
        QCOMPARE(cli("search --game grid --position s#g/.#./... --save " + study).status, 0);
        const QString passes = cli("passes " + study).output.simplified();
        VERIFY_CONTAINS(passes, "threshold 2 cost >= 4");
        VERIFY_CONTAINS(passes, "threshold 6 cost 6");
        VERIFY_CONTAINS(cli("why " + study + " down").output, "followed by");
    }

    void aWallIsNoComment() {
        const CliRun run =
            cli("search --json --game grid --position -", "# a comment\n#s./.../..g\n");
        QCOMPARE(run.status, 0);
        QCOMPARE(run.json()["cost"].toInt(), 3);
    }

    void aBookNeverReplacesItsGames() {
        const QTemporaryDir folder;
        const QString games = folder.filePath("games.pgn");
        writeFile(games, "[Event\u00a0\"Pasted\"]\n\n1. e4 *\n");
        VERIFY_CONTAINS(cli(QString(R"(book "%1" --out "%1")").arg(games)).errors, "would replace");
        QCOMPARE(cli(QString(R"(book "%1" --out "%1.bin")").arg(games)).status, 0);
    }

    void aBookIsMadeAndFollowed() {
        const QTemporaryDir folder;
        const QString book = '"' + folder.filePath("my book.bin") + '"';
        const CliRun made =
            cli("book - --json --out " + book, "1. h4 a5 1-0\n\n1. h4 *\n\n1. a3 *\n");
        QCOMPARE(made.status, 0);
        QCOMPARE(made.json()["entries"].toInt(), 2);
        const QJsonObject inBook = cli("search --json --depth 2 --book " + book).json();
        QCOMPARE(inBook["best_move"].toString(), "h2h4");
        QCOMPARE(inBook["book_key"].toString(), "463b96181691fc9c");
        QCOMPARE(inBook["book"].toArray()[0].toObject(),
                 QJsonObject({{"move", "h2h4"}, {"weight", 3}}));
        const QJsonObject outside = cli("search --json --depth 2 --moves e4 --book " + book).json();
        QCOMPARE(outside["book"], QJsonValue(QJsonArray()));
        QVERIFY(!outside["best_move"].isNull());
    }

    void anotherEnginesGoKeepsItsOwnNames() {
        const CliRun run =
            cli("check -", R"({"hashwood_trace": 1, "scores": "mover", "game": "go"})"
                           "\n"
                           R"({"event": "enter"})"
                           "\n"
                           R"({"event": "enter", "move": "h8"})"
                           "\n"
                           R"({"event": "leave", "score": 1})"
                           "\n"
                           R"({"event": "leave", "score": -1})"
                           "\n");
        QCOMPARE(run.status, 0);
        QCOMPARE(run.errors, "");
    }
};

HASHWOOD_SUITE(ExtrasTest)

} // namespace hashwood::test

#include "extras_test.moc"
