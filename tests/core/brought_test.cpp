#include "core/base/input_file.h"
#include "core/base/memory_stream.h"
#include "core/formats/compression.h"
#include "core/formats/epd.h"
#include "core/formats/pgn/pgn_reader.h"
#include "core/words/key_reader.h"
#include "tests/support/searching.h"
#include "tests/support/suite.h"

// Input as people paste and bring it.

namespace hashwood::test {
namespace {

constexpr const char* kRookBoard = "7k/8/6K1/8/8/8/8/R7";

std::vector<GameRecord> gamesBrought(const QByteArray& bytes) {
    std::vector<GameRecord> games;
    MemoryStream raw({bytes.constData(), static_cast<std::size_t>(bytes.size())});
    Input input(raw);
    readGames(input, [&](GameRecord game) { games.push_back(std::move(game)); });
    return games;
}

QString allOf(const std::vector<std::string>& texts) {
    QStringList all;
    for (const std::string& text : texts) {
        all << QString::fromStdString(text);
    }
    return all.join('|');
}

} // namespace

class BroughtTest : public QObject {
    Q_OBJECT

private slots:
    void aChessPositionReadsTheSameFromAFlagAndAFile_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("end");
        QTest::addColumn<QString>("warning");
        const auto row = [](const char* name, QString text, const QString& end = {},
                            const QString& warning = {}) {
            QTest::newRow(name) << text.replace("BOARD", kRookBoard)
                                << (end.isEmpty() ? QString(kRookBoard) + " w - - 0 1" : end)
                                << warning;
        };
        const QString moved = "6k1/8/6K1/8/8/8/R7/8 w - - 2 2";
        row("moves", "BOARD w - - 0 1 moves a1a2 h8g8", moved);
        row("numbered moves", "BOARD w - - 0 1 1. Ra2 Kg8", moved);
        row("moves and a remark", "BOARD w - - 0 1 1. Ra2 Kg8 ; nice", moved);
        row("moves as an operation", "BOARD w - - 0 1; moves a1a2 h8g8", moved);
        row("uci", "position fen BOARD w - - 0 1 moves a1a2 h8g8", moved);
        row("startpos", "position startpos moves g1f3 0000",
            "rnbqkbnr/pppppppp/8/8/8/5N2/PPPPPPPP/RNBQKB1R w KQkq - 2 2");
        row("link", "https://lichess.org/analysis/BOARD_w_-_-_0_1?color=white");
        row("query", "https://example.org/a?fen=7k%2F8%2F6K1%2F8%2F8%2F8%2F8%2FR7+w+-+-+0+1&flip");
        row("label", "Fen: BOARD w - - 0 1");
        row("quotes", "\"BOARD w - - 0 1\"");
        row("tag", "[FEN \"BOARD w - - 0 1\"]");
        row("dashes", "BOARD w – — 0 1");
        row("perft", "BOARD w - - 0 1 ;D1 15 ;D2 66");
        row("only a board", "BOARD", {}, "White is taken to be on move");
        row("Black in check", "R6k/8/8/8/8/8/8/K7", "R6k/8/8/8/8/8/8/K7 b - - 0 1",
            "Black is taken");
        row("puzzle", "zz001,6k1/8/6K1/8/8/8/8/R7 b - - 0 40,g8h8 a1a8,600,80,90,10,mate,,",
            "7k/8/6K1/8/8/8/8/R7 w - - 1 41");
    }
    void aChessPositionReadsTheSameFromAFlagAndAFile() {
        QFETCH(const QString, text);
        QFETCH(const QString, end);
        QFETCH(const QString, warning);
        Warnings warnings;
        QCOMPARE(Match(gameInfo(GameId::Chess).rules, text.toStdString(), warnings).now().text,
                 end.toStdString());
        const std::vector<GameRecord> games = gamesBrought(text.toUtf8());
        QCOMPARE(games.size(), 1U);
        QCOMPARE(games[0].error, "");
        QCOMPARE(games[0].end, end.toStdString());
        for (const Warnings& each : {warnings, games[0].warnings}) {
            QCOMPARE(each.empty(), warning.isEmpty());
            VERIFY_CONTAINS(allOf(each), warning);
        }
    }

    void whatIsNotReadIsNamed() {
        const std::string stray = std::string(kRookBoard) + " w - - 0 1 and then some";
        VERIFY_CONTAINS(errorOf<InputError>([&] { matchOf(GameId::Chess, stray); }), "'and'");
        VERIFY_CONTAINS(allOf(gamesBrought(stray.c_str()).at(0).warnings), "'and then some'");
        VERIFY_CONTAINS(
            errorOf<InputError>([] { matchOf(GameId::Chess, "https://lichess.org/abcd"); }),
            "nothing is fetched");
    }

    void gamesAreRead_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("found");
        const auto row = [](const char* name, const QByteArray& bytes, const QString& found) {
            QTest::newRow(name) << bytes << found;
        };
        row("king takes rook", "e2e4 e7e5 g1f3 g8f6 f1e2 f8e7 e1h1 e8h8", "8");
        row("lower case", "1. d4 nf6 2. c4 e6 3. nc3 bb4 4. qc2 o-o *", "8");
        row("move zero", "[FEN \"7k/8/6K1/8/8/8/8/R7 w - - 0 0\"]\n\n0. Ra8# 1-0", "1");
        row("openings", "eco\tname\tpgn\nC20\tOpen game\t1. e4 e5\nD00\tClosed game\t1. d4 d5\n",
            "Open game2|Closed game2");
        row("a link as a title", "https://example.org/a/b/c/d/e/f/g/round1\n\n1. e4 *", "1");
        row("a label", "7k/8/6K1/8/8/8/8/R7 w - - 0 1 e4 opening", "0");
        row("split tags", "[Event\n\"The long\nCup\"\n]\n[Site \"?\"]\n\n1. e4 *", "The long Cup1");
        row("zstandard", QByteArray::fromStdString(compressed("1. e4 e5 *")), "2");
        row("gzip",
            QByteArray::fromHex("1f8b080000000000000333d453483551483555d0e20200202d59b30b000000"),
            "2");
    }
    void gamesAreRead() {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, found);
        std::vector<std::string> digests;
        for (const GameRecord& game : gamesBrought(bytes)) {
            digests.push_back(game.error + std::string(valueOf(game.tags, "Event")) +
                              std::to_string(game.moves.size()));
        }
        QCOMPARE(allOf(digests), found);
    }

    void aDamagedCompressedFileIsRefused() {
        const QByteArray whole = QByteArray::fromStdString(
            compressed(QByteArray("1. e4 e5 *\n").repeated(99).toStdString()));
        VERIFY_CONTAINS(errorOf<InputError>([&] { gamesBrought(whole.chopped(6)); }),
                        "it is damaged");
    }

    void testPositionsAreRead() {
        const Rules& rules = gameInfo(GameId::Chess).rules;
        Warnings warnings;
        const auto read = [&](const char* rest) {
            return parseEpd(rules, std::string(kRookBoard) + " w - - " + rest, warnings);
        };
        const Move mate = rules.parseMove(read("").match.now().key, "Ra8");
        QVERIFY(read("- bm Ra8;").bestMoves == std::vector{mate});
        QVERIFY(read("; bm Ra8 + ; id one").bestMoves == std::vector{mate});
        QCOMPARE(read("; am Rh1 + ? ; id two").avoidedMoves.size(), 1U);
        QCOMPARE(read(R"(id "the \"easy\"; one"; bm Ra8;)").id, R"(the "easy"; one)");
        QCOMPARE(read(R"(id "C:\"; c0 "b";)").id, R"(C:\)");
        for (const char* const mateInOne : {"dm 1;", "bm #1;"}) {
            QVERIFY(read(mateInOne).isSolvedBy(mate, winIn(1)));
            QVERIFY(!read(mateInOne).isSolvedBy(mate, winIn(3)));
            QVERIFY(!read(mateInOne).isSolvedBy(mate, lossIn(2)));
        }
        QCOMPARE(warnings, Warnings());
    }

    void ticTacToeMayHaveOtherBlanksAndBeBegunByO() {
        QCOMPARE(matchOf(GameId::TicTacToe, "x__x-o_o–").now().text, "x..x.o.o.");
        const Match match = matchOf(GameId::TicTacToe, "o...x...o", "b3");
        QCOMPARE(match.before(0).sideToMove, Side::First);
        QCOMPARE(match.now().sideToMove, Side::Second);
        QVERIFY(matchOf(GameId::TicTacToe, match.now().text).now().key == match.now().key);

        // A direct table numbers both boards alike, although in one X wins and in the other O.
        Searcher kept(GameId::TicTacToe, fitted({.kind = TableKind::Direct}, GameId::TicTacToe));
        for (const char* const board :
             {"x..oo....", "xx.o.....", "x..o.....", "x..o..... o to move"}) {
            const Match each = matchOf(GameId::TicTacToe, board);
            QCOMPARE(kept.search(each, {}).score,
                     Searcher(GameId::TicTacToe, kNoTable).search(each, {}).score);
        }
    }

    void connectFourHasSeveralNotations() {
        const Rules& rules = gameInfo(GameId::ConnectFour).rules;
        Warnings warnings;
        for (const char* const text :
             {"ddcd", "DDCD", "4 4 3 4", "4,4,3,4", "0:3323", "4434 -2", "44 34"}) {
            QCOMPARE(Match(rules, text, warnings).now().text,
                     matchOf(GameId::ConnectFour, "4434").now().text);
        }
        QCOMPARE(Match(rules, "274552224131661 0", warnings).now().text,
                 matchOf(GameId::ConnectFour, "274552224131661").now().text);
        QCOMPARE(warnings, Warnings());
        QCOMPARE(Match(rules, "44 3", warnings).now().text,
                 matchOf(GameId::ConnectFour, "44").now().text);
        VERIFY_CONTAINS(allOf(warnings), "is taken for the position's score");
        VERIFY_CONTAINS(errorOf<InputError>([] { matchOf(GameId::ConnectFour, "3303"); }),
                        "count from 1 to 7; to count them from 0, begin with '0:'");
        VERIFY_CONTAINS(errorOf<InputError>([] { matchOf(GameId::ConnectFour, "e4 e5"); }),
                        "all digits");
    }

    void keysAreRead_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<bool>("areIntegers");
        QTest::addColumn<int>("column");
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("warning");
        const auto row = [](const char* name, const QString& text, bool areIntegers, int column,
                            const QString& keys, const QString& warning = {}) {
            QTest::newRow(name) << text << areIntegers << column << keys << warning;
        };
        row("spellings", "7\n07\n+7\n−3\n-0\n", true, 0, "7|7|7|-3|0");
        row("spellings as words", "7\n07\n", false, 0, "7|07");
        row("one line", "12, 44, 13, 88\n", true, 0, "12|44|13|88");
        row("one line as words", "12, 44, 13, 88\n", false, 0, "12, 44, 13, 88", "as one key");
        row("thousands", "1,200\n", true, 0, "1|200", "the comma of 1,200");
        row("brackets", "[12, 44,\n 13]\n", true, 0, "12|44|13");
        row("json", "[\n \"New York\",\n 'it''s',\n pear\n]\n", false, 0, "New York|it''s|pear",
            "a list");
        row("references", QString("[7] A, B\n").repeated(60), false, 0,
            QStringList(60, "[7] A, B").join('|'), "2 columns");
        row("stray brackets", "(see above\nfoo\nsmile :)\n", false, 0, "(see above|foo|smile :)");
        row("bracketed words", "[a]\n[b c]\n", false, 0, "[a]|[b c]");
        row("quoted lines", "\"a b\"\n\"c\"\n", false, 0, "a b|c", "the quotes");
        row("phrases", "New York\nLos Angeles\n", false, 0, "New York|Los Angeles");
        row("csv", "word,count\napple,120\n", false, 0, "word,count|apple,120", "2 columns");
        row("frequencies", "apple 120\npear 45\n", false, 0, "apple 120|pear 45", "2 columns");
        row("column of csv", "word;count\n\"a; b\";120\n", false, 1, "a; b", "columns' names");
        row("column of frequencies", "120 apple\n45 pear\n", false, 2, "apple|pear");
        row("empty", " \n\n", false, 0, "", "empty");
    }
    void keysAreRead() {
        QFETCH(const QString, text);
        QFETCH(const bool, areIntegers);
        QFETCH(const int, column);
        QFETCH(const QString, keys);
        QFETCH(const QString, warning);
        const std::string bytes = text.toStdString();
        MemoryStream input(bytes);
        Warnings warnings;
        const KeyList read =
            readKeys(input,
                     {.areIntegers = areIntegers,
                      .column = column > 0 ? std::optional<std::size_t>(column) : std::nullopt},
                     warnings);
        std::vector<std::string> all;
        while (all.size() < read.size()) {
            all.emplace_back(read[all.size()]);
        }
        QCOMPARE(allOf(all), keys);
        QCOMPARE(warnings.empty(), warning.isEmpty());
        VERIFY_CONTAINS(allOf(warnings), warning);
    }

    void typedKeysMayBeInBracketsOrQuotes() {
        QVERIFY(typedKeys("{“New York”, 'tis, \"b\"}").hasSameKeys(typedKeys("New York\n'tis\nb")));
        QCOMPARE(typedKeys("(a)")[0], "(a)");
    }

    void aKeyCannotTurnASentenceAround() {
        QCOMPARE(inQuotes(QString("a%1b").arg(QChar(0x202e)).toStdString()), R"('a\u202eb')");
    }
};

HASHWOOD_SUITE(BroughtTest)

} // namespace hashwood::test

#include "brought_test.moc"
