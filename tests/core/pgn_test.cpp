#include "core/base/memory_stream.h"
#include "core/formats/pgn/pgn_reader.h"
#include "core/formats/pgn/pgn_writer.h"
#include "tests/support/property.h"
#include "tests/support/searching.h"
#include "tests/support/suite.h"
#include <QStringEncoder>

namespace hashwood::test {
namespace {

std::vector<GameRecord> gamesIn(const QByteArray& text) {
    std::vector<GameRecord> games;
    MemoryStream input({text.constData(), static_cast<std::size_t>(text.size())});
    readGames(input, [&](GameRecord game) { games.push_back(std::move(game)); });
    return games;
}

/// Each game's moves or error, with " | " between games.
QString digestOf(const QByteArray& text) {
    QStringList games;
    for (const GameRecord& game : gamesIn(text)) {
        QStringList moves;
        const Match match = game.error.empty() ? game.match() : matchOf(GameId::Chess);
        for (std::size_t ply = 0; ply < match.plies(); ++ply) {
            moves << QString::fromStdString(match.moveName(ply));
        }
        games << (game.error.empty() ? moves.join(' ') : QString::fromStdString(game.error));
    }
    return games.join(" | ");
}

} // namespace

class PgnTest : public QObject {
    Q_OBJECT

private slots:
    void filesReadAsPeopleSaveThem_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("digest");
        const auto row = [](const char* name, const QByteArray& text, const char* digest) {
            QTest::newRow(name) << text << QString(digest);
        };
        const QByteArray promoting = "[FEN \"7k/4P3/8/8/8/8/8/K7 w\"]\n";
        row("no tags", "1. e4 e5 2.Nf3", "e4 e5 Nf3");
        row("pieces apart", "1. ♘ f3 d5 2. N c3 N", "Nf3 d5 Nc3");
        row("descriptive", "1. P-K4 P-K4 *",
            "line 1: move 1: 'P-K4' is not a move in SAN (Nf3) or UCI form (g1f3)");
        row("a fragment", "3. d4 d6 *",
            "line 1: move 1: the moves begin with number 3, and no FEN gives the position before "
            "it");
        row("tags alone", "[White \"a\"]\n\n[Event \"b\"]\n1. e4 *", " | e4");
        row("a comment that runs on", "1. e4 {oh\n\n[White \"b\"]\n1. d4 {x} *",
            "line 1: the comment that begins here is never closed | d4");
        row("no numbers", "e4 e5 Nf3 1-0", "e4 e5 Nf3");
        row("numbers without dots", "1 e4 e5 2 Nf3 2…Nc6", "e4 e5 Nf3 Nc6");
        row("a title",
            "My games {2020\n1. Round of the cup\ne4 openings (all)\n\n[Event \"a\"]\n1. e4 *\nThe "
            "end.",
            "e4");
        row("old Mac line ends", "[Event \"a\"]\r\r1. e4 *\r[Event \"b\"]\r1. d4 *", "e4 | d4");
        row("a mark in the middle", "[Event \"a\"]\n1. e4 *\xef\xbb\xbf[Event \"b\"]\n1. d4 *",
            "e4 | d4");
        row("UTF-16",
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)
                .encode(QString("1. ♘f3 ♞f6\r\n")),
            "Nf3 Nf6");
        row("no results", "[Event \"a\"]\n1. e4\n[Event \"b\"]\n[Event \"c\"]\n1. c4",
            "e4 |  | c4");
        row("neither tags nor results", "1. e4 e5\n\n1. d4 d5\n1. c4\n1. ... c5",
            "e4 e5 | d4 d5 | c4 c5");
        row("comments", "{a\n[b \"c\"] (} 1. e4 {[%clk 0:01:00]} ; d4 }\n%e5\ne6 *", "e4 e6");
        row("variations", "1. e4 (1. d4 (1. c4 {)} 1-0) d5)e5 $1 2. Nf3!? +- ± N Nc6± *",
            "e4 e5 Nf3 Nc6");
        row("null moves", "1. e4 -- 2. d4 Z0 *", "e4 -- d4 --");
        row("castling", "[FEN \"r3k3/8/8/8/8/8/8/4K2R w Kq -\"]\n1. 0-0 O–O–O ½-½", "O-O O-O-O");
        row("long algebraic", "1. e2-e4 d7d5 2. e4xd5 Qd8×d5 3. Nb1c3", "e4 d5 exd5 Qxd5 Nc3");
        row("en passant", "1. e4 a6 2. e5 d5 3. exd6 e.p. a5 4. b4 a4 5. b5 c5 6. bxc6e.p.",
            "e4 a6 e5 d5 exd6 a5 b4 a4 b5 c5 bxc6");
        row("e8Q", promoting + "1. e8Q+", "e8=Q+");
        row("e8(N)", promoting + "1. e8(N)", "e8=N");
        row("a figurine promotion", promoting + "1. e8=♖+", "e8=R+");
        row("positions",
            "# two\n7k/8/8/8/8/8/8/K7 w\n7k/8/8/8/8/8/8/K7 b - - bm Kg8; id \"x\";\n1... Kh7",
            " | Kh7");
        row("ambiguous", "1. e4 e6 2. Nc3 a6\n3. Ne2 *\n1. d4 *",
            "line 2: move 3: 'Ne2' is ambiguous: it could be Nge2 or Nce2 | d4");
        row("illegal", "[Event \"a\"]\n1. e5 *",
            "line 2: move 1: 'e5' is not a legal move for White");
        row("German", "1. Sf3 d5",
            "line 1: move 1: 'Sf3' has the piece letter S, but only the English K, Q, R, B and N, "
            "or figurines, are read");
        row("a variant", "[Variant \"Atomic\"]\n1. e4 *\n[Variant \"Standard\"]\n1. e4 *",
            "line 1: the variant 'Atomic' is not supported, only standard chess | e4");
        row("an open comment", "1. e4 { oh\n\n[Event \"b\"]\n1. d4 *",
            "line 1: the comment that begins here is never closed | d4");
        row("an open variation", "1. e4 (1. d4 *\n[Event \"b\"]\n1. d4 *",
            "line 1: the variation that begins here is never closed | d4");
        row("a broken tag", "[Event \"a\n[Site \"b\"]\n1. e4 *",
            // NOLINTNEXTLINE(modernize-raw-string-literal): moc misreads a raw one.
            "line 1: '[Event \"a' is not a tag of the form [Name \"value\"]");
        row("a null move in check", "1. e4 f6 2. Qh5+ --",
            "line 1: move 2: a null move would leave the king in check");
        row("deep nesting", "1. e4 " + QByteArray(100'000, '('),
            "line 1: its variations are nested deeper than the limit of 1,000");
        row("a long word", "1. e4 e5 " + QByteArray(300, 'a'),
            "line 1: move 2: a word is longer than the limit of 255 bytes");
    }

    void filesReadAsPeopleSaveThem() {
        QFETCH(QByteArray, text);
        QFETCH(QString, digest);
        QCOMPARE(digestOf(text), digest);
    }

    void tagsKeepTheirText() {
        const GameRecord game =
            gamesIn("[Event \"The \"Spring\" Cup\"] [Site \"a \\\"b\\\"] \\\\\"]\n[White \"Spieler "
                    "\xc4\"]\n[Black \"C:\\\"]\n[Result \"0-1\"]")
                .at(0);
        QCOMPARE(game.tags, (PgnTags{{"Event", "The \"Spring\" Cup"},
                                     {"Site", R"(a "b"] \)"},
                                     {"White", "Spieler Ä"},
                                     {"Black", "C:\\"},
                                     {"Result", "0-1"}}));
        QCOMPARE(game.result, "0-1");
    }

    void whatHoldsNoGameIsRefused() {
        VERIFY_CONTAINS(errorOf<InputError>([] { gamesIn("Dear diary,\n"); }), "no chess game");
        VERIFY_CONTAINS(errorOf<InputError>([] { gamesIn(QByteArray("PK\3\4\0\0", 6)); }),
                        "not a text file");
        VERIFY_CONTAINS(errorOf<InputError>([] { gamesIn(QByteArray(kLongestGameLine + 1, 'a')); }),
                        "limit of 16 MB");
    }

    void theReferenceFilesGiveTheirResults() {
        const QString table = referenceFile("expected-games.tsv");
        if (table.isEmpty()) {
            QSKIP("HASHWOOD_DATA is not set");
        }
        const QList<QByteArray> rows = bytesOf(table).trimmed().split('\n').mid(1);
        QVERIFY(rows.size() > 10);
        for (const QByteArray& row : rows) {
            const QList<QByteArray> cells = row.split('\t');
            const std::vector<GameRecord> games = gamesIn(bytesOf(referenceFile(cells[0])));
            std::size_t plies = 0;
            for (const GameRecord& game : games) {
                QCOMPARE(game.error, "");
                plies += game.moves.size();
            }
            QCOMPARE(games.size(), cells[1].toUInt());
            QCOMPARE(plies, cells[2].toUInt());
            QVERIFY2(games.back().end.starts_with(cells[3].toStdString()), cells[0]);
        }
    }

    void aWrittenGameReadsBackTheSame() {
        QCOMPARE(counterexampleOf([](std::uint64_t seed) {
                     Random random(seed);
                     const Match opening =
                         playRandomly(matchOf(GameId::Chess),
                                      static_cast<int>(random.below(2) * random.below(60)), random);
                     const Match match = playRandomly(matchOf(GameId::Chess, opening.now().text),
                                                      static_cast<int>(random.below(150)), random);
                     const auto name = *rc::gen::nonEmpty(rc::gen::container<std::string>(
                         rc::gen::elementOf(std::string("a \"\\]{;["))));
                     const std::vector<GameRecord> games = gamesIn(QByteArray::fromStdString(pgnOf(
                         match, GameTree(match.moves()), {{"White", name}, {"Annotator", name}})));
                     RC_ASSERT(games.size() == 1U && games[0].error.empty());
                     RC_ASSERT(games[0].match() == match && games[0].end == match.now().text);
                     RC_ASSERT(valueOf(games[0].tags, "White") == name &&
                               valueOf(games[0].tags, "Annotator") == name);
                 }),
                 QString());
    }

    void theFirstVersionsGameOpens() {
        const QByteArray saved = bytesOf(projectFile("tests/fixtures/v1/game.pgn"));
        QCOMPARE(digestOf(saved), "f3 e5 g4 Qh4#");
        QCOMPARE(QByteArray::fromStdString(pgnOf(gamesIn(saved).at(0).match(),
                                                 gamesIn(saved).at(0).tree(),
                                                 gamesIn(saved).at(0).tags)),
                 saved);
    }
};

HASHWOOD_SUITE(PgnTest)

} // namespace hashwood::test

#include "pgn_test.moc"
