#include "core/game/amazons/position.h"
#include "tests/support/plain_games.h"
#include "tests/support/searching.h"
#include "tests/support/suite.h"

namespace hashwood::test {
namespace {

Match startOn(GameId game, int columns, int rows) {
    return matchOf(game, gameInfo(game).rules.startTextOn({columns, rows}));
}

PlainGame plainOf(PlainGame::Kind kind, const Match& match) {
    PlainGame plain(kind, match.startText());
    for (const Move move : match.moves()) {
        plain = plain.moves().at(match.rules().moveCode(move));
    }
    return plain;
}

/// In random games, each position has the same moves and the same board by both sets of rules.
void compareRules(PlainGame::Kind kind, const Match& start, int games) {
    Random random(5);
    for (int game = 0; game < games; ++game) {
        Match match = start;
        for (PlainGame plain(kind, match.startText()); match.plies() < 70;) {
            const std::map<std::string, PlainGame> expected = plain.moves();
            const std::vector<Move> moves = match.legalMoves();
            QVERIFY2(match.now().text.starts_with(plain.board()) && moves.size() == expected.size(),
                     match.now().text.c_str());
            for (const Move move : moves) {
                QVERIFY(expected.contains(match.rules().moveCode(move)));
            }
            if (moves.empty()) {
                QCOMPARE(match.now().score, plain.value());
                break;
            }
            match.play(moves[random.below(moves.size())]);
            plain = expected.at(match.rules().moveCode(match.moves().back()));
        }
    }
}

/// With every algorithm but minimax, by tables that are kept from one position to the next.
class SolverPanel {
public:
    explicit SolverPanel(GameId game) : game_(game) {
        tables_.emplace_back(game, kChaining);
        tables_.emplace_back(game, TableSettings{.kind = TableKind::Cache, .buckets = 509});
    }

    bool finds(const Match& match, Score expected) {
        int turn = ++positions_;
        return std::ranges::all_of(algorithmsOf(game_), [&](const Choice<Algorithm>& algorithm) {
            const bool bySymmetry = ++turn % 2 == 0;
            const SearchSettings settings{.algorithm = algorithm.value,
                                          .deepening = game_ == GameId::Go,
                                          .symmetry = bySymmetry};
            return algorithm.value == Algorithm::Minimax ||
                   tables_[bySymmetry ? 0 : 1].search(match, settings).score == expected;
        });
    }

private:
    GameId game_;
    std::vector<Searcher> tables_;
    /// Each algorithm changes its table from one position to the next.
    int positions_ = 0;
};

SearchResult solvedGo(const Match& match,
                      SearchSettings settings = {.algorithm = Algorithm::Engine}) {
    return Searcher(GameId::Go, kChaining).search(match, settings);
}

} // namespace

class SmallGamesTest : public QObject {
    Q_OBJECT

private slots:
    void theRulesAgreeWithPlainOnes() {
        compareRules(PlainGame::Kind::Go, startOn(GameId::Go, 2, 2), 60);
        compareRules(PlainGame::Kind::Go, startOn(GameId::Go, 3, 2), 30);
        compareRules(PlainGame::Kind::Go, startOn(GameId::Go, 5, 5), 4);
        compareRules(PlainGame::Kind::Pente, startOn(GameId::Pente, 4, 5), 12);
        compareRules(PlainGame::Kind::Pente, startOn(GameId::Pente, 7, 7), 6);
        compareRules(PlainGame::Kind::Amazons, startOn(GameId::Amazons, 4, 5), 6);
        compareRules(PlainGame::Kind::Amazons, startOn(GameId::Amazons, 6, 6), 2);
    }

    void goHasItsKnownValues() {
        for (const auto& [columns, rows, lead] :
             {std::tuple(2, 2, 1), {3, 2, 0}, {4, 2, 8}, {3, 3, 9}}) {
            const SearchResult result = solvedGo(startOn(GameId::Go, columns, rows));
            QVERIFY(result.isProved);
            QCOMPARE(result.score, lead);
        }
        QCOMPARE(gameInfo(GameId::Go)
                     .engine.count(startOn(GameId::Go, 2, 2), 8, kMostCountedPositions, {})
                     .boards,
                 57U);
        QVERIFY(!solvedGo(startOn(GameId::Go, 3, 3), {.limits = {.depth = 4}}).isProved);
    }

    void superkoBarsAMoveEverywhere() {
        // Black has just taken a ko.
        Match match = matchOf(GameId::Go, ".xo./xo.o/.xo. x", "c2");
        QCOMPARE(match.now().barred.size(), 1U);
        VERIFY_CONTAINS(errorOf<InputError>([&] { match.playText("b2"); }),
                        "b2 would bring back an earlier board");
        QCOMPARE(match.plies(), 1U);
        const auto none = makeTable<PathCount>(kChaining, match.rules().speller(), Watching::No);
        QCOMPARE(gameInfo(GameId::Go).engine.perft(match, 1, *none, {}).paths,
                 match.legalMoves().size());
        Replay replay;
        Searcher(GameId::Go, kNoTable, Watching::Yes)
            .record(match, {.algorithm = Algorithm::Minimax, .limits = {.depth = 1}}, replay);
        QCOMPARE(replay.nodeCount(), match.legalMoves().size() + 1);
    }

    void aTableIsRightUnderSuperkoUnlessItIgnoresHistory() {
        Random random(3);
        SolverPanel solvers(GameId::Go);
        int lies = 0;
        for (int round = 0; round < 40; ++round) {
            const Match match = playRandomly(startOn(GameId::Go, 2, 2), 4 + round % 6, random);
            const Score expected = plainOf(PlainGame::Kind::Go, match).value();
            QVERIFY2(solvers.finds(match, expected), match.now().text.c_str());
            lies +=
                solvedGo(match, {.limits = {.depth = kMaxDepth}, .ignoresHistory = true}).score !=
                        expected
                    ? 1
                    : 0;
        }
        QVERIFY(lies > 0);
    }

    void penteAndAmazonsHaveTheValuesOfBruteForce() {
        Random random(8);
        std::set<Score> values;
        for (const auto& [game, kind, side, plies] :
             {std::tuple(GameId::Pente, PlainGame::Kind::Pente, 5, 200),
              {GameId::Pente, PlainGame::Kind::Pente, 3, 200},
              {GameId::Amazons, PlainGame::Kind::Amazons, 4, 3},
              {GameId::Amazons, PlainGame::Kind::Amazons, 5, 12}}) {
            SolverPanel solvers(game);
            for (int round = 0; round < 12; ++round) {
                Match match = playRandomly(startOn(game, side, side), plies, random);
                // Back from the end, to where a few cells are free.
                while (game == GameId::Pente &&
                       match.upTo(match.plies() - 1).legalMoves().size() <= 4) {
                    match = match.upTo(match.plies() - 1);
                }
                if (game != GameId::Pente || match.legalMoves().size() <= 4) {
                    const Score expected = plainOf(kind, match).value();
                    values.insert(expected);
                    QVERIFY2(solvers.finds(match, expected), match.now().text.c_str());
                }
            }
        }
        QVERIFY(values.size() > 5 && values.contains(kDraw));
    }

    void aFifthPairWinsPente() {
        const Match match = matchOf(GameId::Pente, "xoo./..../..../.... x 4 0", "d4");
        QCOMPARE(match.now().text, "x..x/..../..../.... o 5 0");
        QCOMPARE(match.now().outcome, Outcome::Win);
    }

    void amazonsOfEqualShapesShareAKey() {
        const Rules& rules = gameInfo(GameId::Amazons).rules;
        const auto filed = [&](std::string_view text) { return rules.canonical(rules.read(text)); };
        const ExactKey one = filed("x..#../####.o/######/######/######/###### x");
        // The same two regions, moved and turned apart, beside a dead one and a frozen amazon.
        QVERIFY(one == filed("o.#..#/..####/#####./x####./#####x/###### x"));
        QVERIFY(one != filed(".x.#../####.o/######/######/######/###### x"));
        QVERIFY(one != filed("x..#../####.o/######/######/######/###### o"));
        QCOMPARE(amazons::Position::unpack(one).regions().size(), 2U);
    }

    void badBoardsOfTheseGamesAreRefusedWithTheCause_data() {
        QTest::addColumn<int>("game");
        QTest::addColumn<QString>("cause");
        const auto add = [](GameId game, const char* text, const char* cause) {
            QTest::newRow(text) << static_cast<int>(game) << cause;
        };
        add(GameId::Go, "xo/o.", "the group at a2 has no liberty");
        add(GameId::Go, ".../..", "differ in length");
        add(GameId::Go, "....../......", "from 2x2 to 5x5");
        add(GameId::Go, "b./..", "written with x, o and '.'");
        add(GameId::Pente, "xxxxx/oooo./..... x", "x is to move, but has already won");
        add(GameId::Pente, ".../.../... x 6 0", "two numbers from 0 to 5");
        add(GameId::Amazons, "xxxx/x.../..../oooo", "x has 5 and o has 4");
    }
    void badBoardsOfTheseGamesAreRefusedWithTheCause() {
        QFETCH(const int, game);
        QFETCH(const QString, cause);
        VERIFY_CONTAINS(errorOf<InputError>(
                            [&] { matchOf(static_cast<GameId>(game), QTest::currentDataTag()); }),
                        cause);
    }

    void aBoardMayBePastedInRows() {
        for (const char* const text :
             {"X--\r\n_O_\r\n..X\r\n", "x...o...x", "x.. .o. ..x O to move"}) {
            QCOMPARE(matchOf(GameId::Go, text).now().text, "x../.o./..x o");
        }
    }
};

HASHWOOD_SUITE(SmallGamesTest)

} // namespace hashwood::test

#include "small_games_test.moc"
