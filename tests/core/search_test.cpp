#include "tests/support/searching.h"
#include "tests/support/suite.h"

#include <map>

namespace hashwood::test {
namespace {

constexpr GameId kTicTacToe = GameId::TicTacToe;
constexpr GameId kChess = GameId::Chess;
constexpr std::string_view kMateInSix = "k7/8/8/8/3K4/8/8/7R w - - 0 1";

/// The engine sees all that lies within the depth only if it makes no guesses.
SearchSettings toDepth(Algorithm algorithm, Depth depth) {
    SearchSettings settings{.algorithm = algorithm, .limits = {.depth = depth}};
    for (const Technique guess :
         {Technique::NullMove, Technique::Reductions, Technique::Futility, Technique::Exchange}) {
        settings.without.set(guess);
    }
    return settings;
}

/// Plays the engine against every line, and counts the games that it loses.
int lossesFrom(Match match, Side engineSide, Searcher& searcher) {
    if (!match.isOver() && match.now().sideToMove == engineSide) {
        match.play(searcher.search(match, gameInfo(kTicTacToe).fullStrength.search).best);
    }
    if (match.isOver()) {
        return isLoss(match.now().outcome) && match.now().sideToMove == engineSide ? 1 : 0;
    }
    int losses = 0;
    for (const Move move : match.rules().legalMoves(match.now().key)) {
        Match next = match;
        next.play(move);
        losses += lossesFrom(next, engineSide, searcher);
    }
    return losses;
}

std::string bestMoveName(const Match& match, const SearchResult& result) {
    return match.rules().moveName(match.now().key, result.best);
}

void addPruningAlgorithms() {
    QTest::addColumn<Algorithm>("algorithm");
    QTest::newRow("alphabeta") << Algorithm::AlphaBeta;
    QTest::newRow("pvs") << Algorithm::Pvs;
    QTest::newRow("mtdf") << Algorithm::Mtdf;
    QTest::newRow("negascout") << Algorithm::NegaScout;
    QTest::newRow("engine") << Algorithm::Engine;
}

} // namespace

class SearchTest : public QObject {
    Q_OBJECT

private slots:
    void minimaxVisitsTheWholeTicTacToeTree() {
        const SearchResult result =
            Searcher(kTicTacToe, kNoTable)
                .search(matchOf(kTicTacToe), {.algorithm = Algorithm::Minimax});
        QCOMPARE(result.nodes, 549946U);
        QCOMPARE(result.score, kDraw);
        QCOMPARE(result.counts.probes, 0U);
    }

    void anyDictionaryCutsItToItsPositions() {
        for (const TableSettings& table : everyTable(kTicTacToe)) {
            if (isDictionary(table.kind)) {
                const SearchResult result =
                    Searcher(kTicTacToe, table)
                        .search(matchOf(kTicTacToe), {.algorithm = Algorithm::Minimax});
                QCOMPARE(result.nodes, 16168U);
                QCOMPARE(result.size.entries, 5478U);
                QCOMPARE(result.counts.hits, 10690U);
            }
        }
    }

    void symmetryCutsItFurther() {
        const SearchResult result =
            Searcher(kTicTacToe, kChaining)
                .search(matchOf(kTicTacToe), {.algorithm = Algorithm::Minimax, .symmetry = true});
        QCOMPARE(result.nodes, 2271U);
        QCOMPARE(result.size.entries, 765U);
    }

    void aMoveIsTurnedBackFromItsImage() {
        // After the first pass, the rest of each line comes from entries of other orientations.
        std::map<std::string, Score> values;
        solveTicTacToe(matchOf(kTicTacToe), values);
        Searcher searcher(kTicTacToe, kChaining);
        for (const auto& [board, value] : values) {
            Match match = matchOf(kTicTacToe, board);
            const SearchResult result =
                searcher.search(match, {.algorithm = Algorithm::Minimax, .symmetry = true});
            QCOMPARE(result.score, value);
            for (const Move move : result.line) {
                match.play(move);
            }
            QVERIFY2(match.isOver() && isLoss(match.now().outcome) == (value != kDraw),
                     board.c_str());
        }
    }

    void onlyNodesNearTheRootAreStored() {
        const SearchResult result =
            Searcher(kTicTacToe, kChaining)
                .search(matchOf(kTicTacToe), {.algorithm = Algorithm::Minimax, .storePlies = 3});
        QCOMPARE(result.size.entries, 1U + 9 + 72 + 252);
    }

    void aFullTableLeavesTheSearchRight() {
        const TableSettings full{
            .kind = TableKind::Quadratic, .buckets = 16, .growth = {.maxLoad = std::nullopt}};
        const SearchResult result =
            Searcher(kTicTacToe, full).search(matchOf(kTicTacToe, "..o....x."), {});
        QCOMPARE(result.size.entries, 16U);
        QVERIFY(result.counts.overflows > 0);
        QCOMPARE(result.score,
                 Searcher(kTicTacToe, kNoTable).search(matchOf(kTicTacToe, "..o....x."), {}).score);
    }

    void falseHitsNeverGiveAnIllegalLine() {
        Random random(9);
        for (const int bits : {0, 2, 6}) {
            Searcher searcher(kChess, {.kind = TableKind::Cache, .buckets = 16, .keyBits = bits},
                              Watching::Yes);
            Match match = playRandomly(matchOf(kChess), 20, random);
            Replay replay;
            const SearchResult result =
                searcher.record(match, toDepth(Algorithm::Engine, 5), replay);
            QVERIFY(replay.marks(ProbeClass::FalseHit).size() > 0);
            for (const Move move : result.line) {
                QCOMPARE(errorOf<InputError>([&] { match.play(move); }), QString());
            }
        }
    }

    void aBoundIsNeverTakenForAValue_data() { addPruningAlgorithms(); }
    void aBoundIsNeverTakenForAValue() {
        QFETCH(const Algorithm, algorithm);
        std::map<std::string, Score> values;
        solveTicTacToe(matchOf(kTicTacToe), values);
        QCOMPARE(values.size(), 4520U);
        for (const TableSettings& table :
             {kChaining, TableSettings{.kind = TableKind::Cache, .buckets = 509}}) {
            Searcher searcher(kTicTacToe, table);
            for (const auto& [board, value] : values) {
                Match match = matchOf(kTicTacToe, board);
                const SearchResult result = searcher.search(match, {.algorithm = algorithm});
                QVERIFY2(result.score == value, board.c_str());
                match.play(result.best);
                QVERIFY2(relativeToRoot(-solveTicTacToe(match, values), 1) == value, board.c_str());
            }
            const Match trap = matchOf(kTicTacToe, "..o....x.");
            QCOMPARE(bestMoveName(trap, searcher.search(trap, {.algorithm = algorithm})), "c1");
        }
    }

    void fullStrengthNeverLosesTicTacToe() {
        Searcher searcher(kTicTacToe, gameInfo(kTicTacToe).fullStrength.table);
        QCOMPARE(lossesFrom(matchOf(kTicTacToe), Side::First, searcher), 0);
        QCOMPARE(lossesFrom(matchOf(kTicTacToe), Side::Second, searcher), 0);
    }

    void noTableChangesAFullWidthValue() {
        // These begin with too many moves, or too few that interact.
        const std::map<GameId, int> openingPlies{
            {kChess, 30}, {GameId::Amazons, 9}, {GameId::Go, 18}, {GameId::Pente, 24}};
        for (const auto& game : choices<GameId>()) {
            if (gameInfo(game.value).isOnePlayer) {
                continue;
            }
            Random random(7);
            const Match match = playRandomly(
                matchOf(game.value),
                openingPlies.contains(game.value) ? openingPlies.at(game.value) : 1, random);
            std::vector<Score> expected;
            for (const Depth depth : {1, 2, 3}) {
                expected.push_back(Searcher(game.value, kNoTable)
                                       .search(match, toDepth(Algorithm::Minimax, depth))
                                       .score);
            }
            for (const TableSettings& table : everyTable(game.value)) {
                Searcher kept(game.value, table);
                // Down and up again, so that entries of other depths are in the way.
                for (const Depth depth : {3, 1, 2, 3}) {
                    QVERIFY2(kept.search(match, toDepth(Algorithm::AlphaBeta, depth)).score ==
                                 expected.at(static_cast<std::size_t>(depth - 1)),
                             describe(table).c_str());
                }
            }
        }
    }

    void noTableChangesAValueThatHistoryDecides() {
        // Black is lost but for perpetual check or the clock, so the way to a position counts.
        Random random(11);
        Searcher kept(kChess, kChaining);
        int draws = 0;
        for (const char* const fen :
             {"6k1/1R3ppp/Q7/8/8/6P1/5q1P/7K b - - 0 1", "7k/8/8/8/8/8/R7/K7 b - - 88 1"}) {
            const std::string_view cycle =
                fen[0] == '6' ? "Qf3 Kg1 Qf2 Kh1 Qf3 Kg1" : "Kg8 Rb2 Kh8 Ra2 Kg8 Rb2";
            const Match line = matchOf(kChess, fen, cycle);
            for (int round = 0; round < 40; ++round) {
                const Match match = playRandomly(line.upTo(random.below(7)),
                                                 static_cast<int>(random.below(2)), random);
                const SearchSettings settings =
                    toDepth(Algorithm::AlphaBeta, static_cast<Depth>(3 + random.below(4)));
                const Score expected = Searcher(kChess, kNoTable).search(match, settings).score;
                QCOMPARE(kept.search(match, settings).score, expected);
                draws += expected == kDraw ? 1 : 0;
            }
        }
        QVERIFY(draws > 5);
    }

    void mateDistanceSurvivesTheTable_data() { addPruningAlgorithms(); }
    void mateDistanceSurvivesTheTable() {
        QFETCH(const Algorithm, algorithm);
        Searcher searcher(kChess, kCache);
        Match match = matchOf(kChess, kMateInSix);
        for (int plies = 11; plies > 0; --plies) {
            const SearchResult result = searcher.search(match, toDepth(algorithm, plies));
            QCOMPARE(winDistance(result.score), plies % 2 == 1 ? plies : -plies);
            match.play(result.best);
        }
        QCOMPARE(match.now().outcome, Outcome::Checkmate);
    }

    void aStoppedSearchLeavesNothingUnfinished_data() { addPruningAlgorithms(); }
    void aStoppedSearchLeavesNothingUnfinished() {
        QFETCH(const Algorithm, algorithm);
        Searcher searcher(kChess, kChaining);
        const Match match = matchOf(kChess, kMateInSix);
        for (const std::uint64_t nodes : {50U, 200U, 1000U}) {
            for (const bool deepening : {true, false}) {
                QCOMPARE(
                    searcher.search(match, {algorithm, deepening, {.depth = 11, .nodes = nodes}})
                        .nodes,
                    nodes);
            }
        }
        QCOMPARE(winDistance(searcher.search(match, toDepth(algorithm, 11)).score), 11);
    }

    void mateOutranksTheFiftyMoveRule() {
        const Match match = matchOf(kChess, "7k/8/6K1/8/8/8/8/R7 w - - 99 80");
        for (const auto& algorithm : algorithmsOf(kChess)) {
            const SearchResult result =
                Searcher(kChess, kCache).search(match, toDepth(algorithm.value, 3));
            QCOMPARE(bestMoveName(match, result), "Ra8#");
            QCOMPARE(winDistance(result.score), 1);
        }
    }

    void aScoreIsNotReusedAcrossMoveClocks() {
        for (const auto& algorithm : algorithmsOf(kChess)) {
            Searcher searcher(kChess, kCache);
            for (const int clock : {0, 98, 97}) {
                const Match match =
                    matchOf(kChess, "k7/8/2K5/8/8/8/8/7R w - - " + std::to_string(clock) + " 80");
                QCOMPARE(searcher.search(match, toDepth(algorithm.value, 4)).score,
                         clock == 98 ? kDraw : kWin - 3);
            }
        }
    }

    void castlingRightsArePartOfTheKey() {
        for (const auto& algorithm : algorithmsOf(kChess)) {
            Searcher searcher(kChess, kCache);
            const Match may = matchOf(kChess, "4R3/8/8/8/8/5k1P/7P/4K2R w K - 0 1");
            QCOMPARE(bestMoveName(may, searcher.search(may, toDepth(algorithm.value, 3))), "O-O#");
            const Match mayNot = matchOf(kChess, "4R3/8/8/8/8/5k1P/7P/4K2R w - - 0 1");
            const SearchResult result = searcher.search(mayNot, toDepth(algorithm.value, 3));
            QVERIFY(mayNot.rules().moveCode(result.best) != "e1g1");
            QVERIFY(winDistance(result.score) != 1);
        }
    }

    void aLosingSideTakesTheThirdRepetition() {
        const Match match =
            matchOf(kChess, "7k/8/8/8/8/8/R7/K7 w - -", "Rb2 Kg8 Ra2 Kh8 Rb2 Kg8 Ra2");
        for (const auto& algorithm : algorithmsOf(kChess)) {
            const SearchResult result =
                Searcher(kChess, kCache).search(match, toDepth(algorithm.value, 3));
            QCOMPARE(bestMoveName(match, result), "Kh8");
            QCOMPARE(result.score, kDraw);
        }
    }

    void theRootIsSearchedWhateverTheTableClaims() {
        Searcher searcher(kChess, kChaining);
        const Match match = matchOf(kChess);
        const ExactKey key = match.now().key;
        const Move illegal = match.rules().parseMove(matchOf(kChess, "", "e4 e5").now().key, "Qh5");
        searcher.table().insert(
            {match.rules().zobrist(key), key},
            {{.score = 9999, .best = illegal, .depth = 2, .bound = Bound::Exact}}, {});
        const SearchResult result = searcher.search(match, toDepth(Algorithm::AlphaBeta, 2));
        const SearchResult clean =
            Searcher(kChess, kChaining).search(match, toDepth(Algorithm::AlphaBeta, 2));
        QCOMPARE(result.best, clean.best);
        QCOMPARE(result.score, clean.score);
        QCOMPARE(result.nodes, clean.nodes);
    }

    void quiescenceSeesTheRecapture() {
        const Match match = matchOf(kChess, "4k3/8/2p5/3p4/8/8/8/3QK3 w - -");
        QCOMPARE(
            bestMoveName(
                match, Searcher(kChess, kNoTable).search(match, toDepth(Algorithm::AlphaBeta, 1))),
            "Qxd5");
        QVERIFY(
            bestMoveName(match,
                         Searcher(kChess, kNoTable).search(match, toDepth(Algorithm::Engine, 1))) !=
            "Qxd5");
    }

    void theBestLineOfAMateEndsInMate() {
        Match match = matchOf(kChess, kMateInSix);
        for (const Move move :
             Searcher(kChess, kChaining).search(match, toDepth(Algorithm::AlphaBeta, 11)).line) {
            match.play(move);
        }
        QCOMPARE(match.now().outcome, Outcome::Checkmate);
    }

    void aFinishedGameHasNoMove() {
        const SearchResult result =
            Searcher(kChess, kCache)
                .search(matchOf(kChess, "", "f3 e5 g4 Qh4"), toDepth(Algorithm::Engine, 3));
        QCOMPARE(result.best, Move::None);
        QCOMPARE(result.outcome, Outcome::Checkmate);
        QCOMPARE(winDistance(result.score), 0);
    }

    void theSmallestLimitStillGivesALegalMove() {
        Match match = matchOf(kChess);
        const SearchResult result =
            Searcher(kChess, kCache)
                .search(match, {.algorithm = Algorithm::Engine, .limits = {.nodes = 1}});
        QCOMPARE(result.nodes, 1U);
        QCOMPARE(result.depth, 0);
        QCOMPARE(errorOf<InputError>([&] { match.play(result.best); }), QString());
    }

    void aTimeLimitEndsAnEndlessSearch() {
        const SearchResult result =
            Searcher(kChess, kCache)
                .search(matchOf(kChess), {.algorithm = Algorithm::Minimax,
                                          .limits = {.time = std::chrono::milliseconds(30)}});
        QVERIFY(result.seconds >= 0.03 && result.depth < kMaxDepth);
    }

    void theClockNeverAbortsAResize() {
        Searcher searcher(kChess, {.buckets = 5000});
        const Match match = matchOf(kChess);
        for (ZobristKey key = 0; key < 5000; ++key) {
            searcher.table().insert({key, {{key}}}, {}, {});
        }
        const Limits noTime{.time = std::chrono::milliseconds(0)};
        QCOMPARE(searcher.search(match, {.limits = noTime}).counts.resizes, 1U);
    }

    void aStopIsNoticedAfterLittleWorkInLongChains() {
        Searcher searcher(
            kChess, {.hash = HashKind::Sum, .buckets = 7, .growth = {.maxLoad = std::nullopt}});
        const Match match = matchOf(kChess);
        QVERIFY(searcher.search(match, toDepth(Algorithm::Minimax, 3)).size.longestChain > 4000);
        std::stop_source stop;
        stop.request_stop();
        QVERIFY(searcher.search(match, toDepth(Algorithm::Minimax, 9), stop.get_token()).nodes <=
                2);
    }

    /// Any change to these counts is a change to the search. It is fine if it is meant.
    void nodeCountsAreTheSameOnEveryPlatform() {
        QCOMPARE(Searcher(kTicTacToe, kChaining).search(matchOf(kTicTacToe), {}).nodes, 5476U);
    }
};

HASHWOOD_SUITE(SearchTest)

} // namespace hashwood::test

#include "search_test.moc"
