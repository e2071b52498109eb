#include "core/base/errors.h"
#include "core/catalogue/bench_positions.h"
#include "core/catalogue/hazards.h"
#include "core/game/chess/position.h"
#include "tests/support/searching.h"
#include "tests/support/suite.h"
#include <map>

namespace hashwood::test {
namespace {

SearchSettings engineTo(Depth depth, std::initializer_list<Technique> without = {}) {
    SearchSettings settings{.algorithm = Algorithm::Engine, .limits = {.depth = depth}};
    for (const Technique technique : without) {
        settings.without.set(technique);
    }
    return settings;
}

SearchResult searchChess(const Match& match, const SearchSettings& settings,
                         const TableSettings& table = kCache) {
    return Searcher(GameId::Chess, table).search(match, settings);
}

chess::Position chessPosition(const Match& match) {
    return chess::Position::unpack(match.now().key);
}

QString refusalOfLine(Match match, const SearchResult& result) {
    return errorOf<InputError>([&] {
        for (const Move move : result.line) {
            match.play(move);
        }
    });
}

/// Colours and ranks swapped.
std::string mirroredFen(const std::string& fen) {
    QStringList fields = QString::fromStdString(fen).split(' ');
    QStringList ranks = fields[0].split('/');
    std::ranges::reverse(ranks);
    QString board = ranks.join('/');
    for (QChar& letter : board) {
        letter = letter.isUpper() ? letter.toLower() : letter.toUpper();
    }
    return (board + (fields[1] == "w" ? " b" : " w")).toStdString();
}

} // namespace

class EngineTest : public QObject {
    Q_OBJECT

private slots:
    void theFullWidthAlgorithmsAgreeWithAndWithoutATable() {
        Random random(11);
        for (int round = 0; round < 400; ++round) {
            const GameId game = round % 4 == 0 ? GameId::TicTacToe : GameId::Chess;
            const Match match = playRandomly(
                matchOf(game), static_cast<int>(random.below(game == GameId::Chess ? 120 : 7)),
                random);
            const Limits limits{.depth = game == GameId::Chess ? 2 + int{round % 10 == 1} : 5};
            const Score value =
                Searcher(game, kNoTable)
                    .search(match, {.algorithm = Algorithm::Minimax, .limits = limits})
                    .score;
            for (const Algorithm algorithm :
                 {Algorithm::AlphaBeta, Algorithm::Pvs, Algorithm::Mtdf, Algorithm::NegaScout}) {
                for (const TableSettings& table : {kNoTable, kChaining}) {
                    QCOMPARE(Searcher(game, table)
                                 .search(match, {.algorithm = algorithm, .limits = limits})
                                 .score,
                             value);
                }
            }
        }
    }

    void noSwitchOrWeakTableGivesAnIllegalLine() {
        Random random(12);
        const std::vector<TableSettings> tables = everyTable(GameId::Chess);
        for (int round = 0; round < 250; ++round) {
            TableSettings table = tables[random.below(tables.size())];
            table.keyBits = static_cast<int>(random.below(9));
            SearchSettings settings{.algorithm = static_cast<Algorithm>(
                                        2 + std::min<std::uint64_t>(random.below(8), 3)),
                                    .limits = {.nodes = 1 + random.below(2500)},
                                    .ignoresHistory = round % 3 == 0,
                                    .ignoresCastling = round % 5 == 0};
            for (const auto& technique : choices<Technique>()) {
                settings.without.set(technique.value, random.below(3) == 0);
            }
            Searcher kept(GameId::Chess, table);
            Match match =
                playRandomly(matchOf(GameId::Chess), static_cast<int>(random.below(250)), random);
            for (int ply = 0; ply < 2 && !match.isOver(); ++ply) {
                const SearchResult result = kept.search(match, settings);
                QCOMPARE(refusalOfLine(match, result), QString());
                match.play(result.best);
            }
        }
    }

    void eachTechniqueCountsOnlyWhileItIsOn() {
        const std::array matches{benchPositions().at(2), benchPositions().at(9),
                                 matchOf(GameId::Chess, "8/8/3k4/3p4/8/3K1P2/8/8 w")};
        const auto countsOf = [&](const SearchSettings& settings) {
            TechniqueCounts counts;
            for (const Match& match : matches) {
                counts += searchChess(match, settings, {.kind = TableKind::Cache, .buckets = 64})
                              .techniques;
            }
            return counts;
        };
        const TechniqueCounts all = countsOf(engineTo(9));
        for (const auto& technique : choices<Technique>()) {
            QCOMPARE(all.of(technique.value, 0) > 0,
                     isAtWork(technique.value, gameInfo(GameId::Chess).fullStrength));
            const TechniqueCounts without = countsOf(engineTo(7, {technique.value}));
            QCOMPARE(without.of(technique.value, 0) + without.of(technique.value, 1), 0U);
        }
    }

    void theEngineKeepsItsOwnOrderWhenUnordered() {
        const auto nodesIf = [](bool isUnordered) {
            SearchSettings settings = gameInfo(GameId::Chess).learn.search;
            settings.isUnordered = isUnordered;
            return Searcher(GameId::Chess, kCache)
                .search(matchOf(GameId::Chess, {}, "e4 d5 Nc3 Nf6 Qf3 Bg4"), settings)
                .nodes;
        };
        QCOMPARE(nodesIf(true), nodesIf(false));
    }

    void quiescenceEndsAmongManyQueens() {
        for (const char* const fen :
             {"rnbqkbnr/qqqqqqqq/8/8/8/8/QQQQQQQQ/RNBQKBNR w KQkq - 0 1",
              "q2k2q1/2nqn2b/1n1P1n1b/2rnr2Q/1NQ1QN1Q/3Q3B/2RQR2B/Q2K2Q1 w"}) {
            for (SearchSettings settings :
                 {engineTo(1), engineTo(1, {Technique::Futility, Technique::Exchange})}) {
                settings.limits.nodes = 100'000;
                QCOMPARE(searchChess(matchOf(GameId::Chess, fen), settings).depth, 1);
            }
        }
    }

    void eachOfSeveralLinesHasItsOwnValue() {
        Random random(14);
        for (int round = 0; round < 60; ++round) {
            const GameId game = choices<GameId>()[random.below(3)].value;
            const Match match =
                playRandomly(matchOf(game), 2 + static_cast<int>(random.below(5)), random);
            const auto search = [&](Algorithm algorithm, const TableSettings& table,
                                    const Control& control) {
                return gameInfo(game).engine.search(
                    match, {.algorithm = algorithm, .limits = {.depth = 3}},
                    Searcher(game, table).table(), {}, nullptr, control);
            };
            std::vector<Score> values;
            std::map<Move, Score> byMove;
            for (const Move move : match.rules().legalMoves(match.now().key)) {
                values.push_back(
                    byMove[move] =
                        search(Algorithm::AlphaBeta, kNoTable, {.rootMoves = {move}}).score);
            }
            std::ranges::sort(values, std::greater());
            const std::vector<ScoredLine> lines =
                search(static_cast<Algorithm>(random.below(5)), kChaining, {.lines = 4}).lines();
            QCOMPARE(lines.size(), std::min<std::size_t>(4, values.size()));
            for (std::size_t rank = 0; rank < lines.size(); ++rank) {
                QCOMPARE(lines[rank].score, values[rank]);
                QCOMPARE(byMove.extract(lines[rank].line.front()).mapped(), values[rank]);
            }
        }
    }

    void runningOutOfMemoryAnywhereInARecordingIsAnException() {
        // A chunk is sent when it is full, which happens at every kind of event in turn.
        for (int fatal = 1; fatal <= 12; ++fatal) {
            int sent = 0;
            const RecordingPlan recording{.sink = [&](const Chunk& /*chunk*/) {
                if (++sent >= fatal) {
                    throw std::bad_alloc();
                }
            }};
            Searcher searcher(GameId::TicTacToe, kNoTable, Watching::Yes);
            QVERIFY_THROWS_EXCEPTION(std::bad_alloc,
                                     gameInfo(GameId::TicTacToe)
                                         .engine.search(matchOf(GameId::TicTacToe),
                                                        {.algorithm = Algorithm::Minimax},
                                                        searcher.table(), {}, &recording));
        }
    }

    void mtdfStartsFromTheValueOfTwoPliesAgo() {
        const SearchResult result = searchChess(
            benchPositions().front(), {.algorithm = Algorithm::Mtdf, .limits = {.depth = 5}});
        QVERIFY2(result.rootSearches <= 75, std::to_string(result.rootSearches).c_str());
    }

    void thePawnTableChangesNothingButTheWork() {
        const Match match = benchPositions().front();
        const SearchResult with = searchChess(match, engineTo(8));
        const SearchResult without = searchChess(match, engineTo(8, {Technique::Memo}));
        QCOMPARE(with.nodes, without.nodes);
        QCOMPARE(with.score, without.score);
    }

    void refutationsOrderMovesWithoutATable() {
        std::int64_t saved = 0;
        for (const Match& match : benchPositions()) {
            saved += static_cast<std::int64_t>(
                searchChess(match, engineTo(6, {Technique::Refutations}), kNoTable).nodes -
                searchChess(match, engineTo(6), kNoTable).nodes);
        }
        QVERIFY(saved > 0);
    }

    void nobodyPassesWithOnlyPawns() {
        const SearchResult result =
            searchChess(matchOf(GameId::Chess, "8/k7/3p4/p2P1p2/P2P1P2/8/8/K7 w"), engineTo(12));
        QCOMPARE(result.techniques.of(Technique::NullMove, 0), 0U);
    }

    void kingAndPawnHasThePublishedWins() {
        using namespace chess;
        std::array<int, 2> wins{};
        for (Square index = 0; index < 48 * 64 * 64 * 2; ++index) {
            const Square pawn = 8 + index / 8192;
            const Square king = index / 128 % 64;
            const Square defender = index / 2 % 64;
            Setup setup{.black = bit(defender), .sideToMove = static_cast<Side>(index % 2)};
            setup.board[pawn] = Piece::Pawn;
            setup.board[king] = setup.board[defender] = Piece::King;
            if (std::popcount(bit(pawn) | bit(king) | bit(defender)) == 3) {
                wins[index % 2] += Position(setup).recognize().least == kDraw ? 0 : 1;
            }
        }
        QCOMPARE(wins, (std::array{124'960, 97'604}));
    }

    void aRecognizedResultGoesThroughTheTable() {
        Replay replay;
        const SearchResult result =
            Searcher(GameId::Chess, kChaining, Watching::Yes)
                .record(matchOf(GameId::Chess, "k7/8/8/8/8/8/P7/K7 w"), engineTo(20), replay);
        QCOMPARE(result.score, kDraw);
        QCOMPARE(replay.happened<Leave>(replay.node(1).leave)->source, Source::Recognizer);
        QVERIFY(replay.node(1).store != kNever);
    }

    void theBasicEndingsAreWon() {
        for (const char* const fen :
             {"8/8/8/4k3/8/8/8/R3K3 w", "4k3/8/8/8/8/8/4P3/4K3 w", "8/8/8/4k3/8/8/8/2B1KB2 w"}) {
            Searcher searcher(GameId::Chess, kCache);
            Match match = matchOf(GameId::Chess, fen);
            while (!match.isOver()) {
                match.play(searcher
                               .search(match, {.algorithm = Algorithm::Engine,
                                               .limits = {.nodes = 15'000}})
                               .best);
            }
            QCOMPARE(match.now().outcome, Outcome::Checkmate);
        }
    }

    void anUnsafeSwitchGoesWrongInItsExample() {
        const auto winIn = [](const HazardExample& example, bool SearchSettings::* hazard,
                              bool isOn) {
            Settings settings = example.settings();
            settings.search.*hazard = isOn;
            Searcher searcher(GameId::Chess, settings.table);
            if (!example.primer.empty()) {
                searcher.search(HazardExample::matchOf(example.primer), settings.search);
            }
            return winDistance(
                searcher.search(HazardExample::matchOf(example.position), settings.search).score);
        };
        QCOMPARE(winIn(kHistoryHazard, &SearchSettings::ignoresHistory, false), 5);
        QCOMPARE(winIn(kHistoryHazard, &SearchSettings::ignoresHistory, true), std::nullopt);
        QCOMPARE(winIn(kCastlingHazard, &SearchSettings::ignoresCastling, false), std::nullopt);
        QCOMPARE(winIn(kCastlingHazard, &SearchSettings::ignoresCastling, true), 3);
    }

    void shortcutsAgreeWithPlayingTheMoves() {
        Random random(13);
        for (int round = 0; round < 400; ++round) {
            const Match match =
                playRandomly(matchOf(GameId::Chess), static_cast<int>(random.below(150)), random);
            const chess::Position position = chessPosition(match);
            QCOMPARE(position.countMoves(), position.legalMoves().size());
            QCOMPARE(
                position.evaluate(),
                chessPosition(matchOf(GameId::Chess, mirroredFen(match.now().text))).evaluate());
            for (const Move move : position.legalMoves()) {
                if (position.gainOf(move) == 0 && chess::kindOf(move) != chess::MoveKind::Castle) {
                    QCOMPARE(position.checkTest()(move), position.after(move).inCheck());
                }
            }
            for (const Move move : position.capturesAndChecks()) {
                QVERIFY(position.legalMoves().contains(move) &&
                        (position.gainOf(move) > 0 || position.after(move).inCheck()));
            }
        }
    }

    void movesListedInStagesAreTheLegalMoves() {
        Random random(15);
        for (int round = 0; round < 150; ++round) {
            const chess::Position position = chessPosition(
                playRandomly(matchOf(GameId::Chess), static_cast<int>(random.below(200)), random));
            const auto legal = position.legalMoves();
            const auto gaining = position.gainingMoves();
            const auto quiet = position.quietMoves();
            QCOMPARE(gaining.size() + quiet.size(), legal.size());
            for (const Move move : legal) {
                QVERIFY((position.gainOf(move) > 0 ? gaining : quiet).contains(move));
            }
            QVERIFY(!position.hasSpareMoves() ||
                    (quiet.size() >= 2 && position.outcome(legal) == Outcome::None));
            // A false hit in the table may advise any move at all.
            for (unsigned bits = 0; bits < 0x8000; ++bits) {
                const auto move = static_cast<Move>(bits);
                QVERIFY(position.isLegal(move) == legal.contains(move));
            }
        }
    }

    void aSliderAttacksWhatNothingHides() {
        using namespace chess;
        for (Square from = 0; from < kSquares; ++from) {
            for (const auto& [attacks, reach] : {std::pair(&bishopAttacks, kAttacks.bishop[from]),
                                                 std::pair(&rookAttacks, kAttacks.rook[from])}) {
                Bitboard occupied = 0;
                do {
                    Bitboard seen = 0;
                    for (Bitboard targets = reach; targets != 0;) {
                        const Square to = takeFirst(targets);
                        seen |= (kAttacks.between[from][to] & occupied) == 0 ? bit(to) : 0;
                    }
                    QVERIFY(attacks(from, occupied) == seen);
                    occupied = (occupied - reach) & reach;
                } while (occupied != 0);
            }
        }
    }

    void aSiegeNeedsTwoAttackersAndARookOrQueen() {
        const auto isBesieged = [](const char* fen) {
            return chessPosition(matchOf(GameId::Chess, fen)).isBesieged();
        };
        QVERIFY(isBesieged("6k1/5ppp/8/6N1/8/7R/8/K7 b"));
        QVERIFY(!isBesieged("6k1/5ppp/8/6N1/8/1R6/8/K7 b"));
        QVERIFY(!isBesieged("6k1/5ppp/8/6N1/8/3B4/8/K7 b"));
    }

    void anExchangeIsPlayedOut_data() {
        QTest::addColumn<QString>("fen");
        QTest::addColumn<QString>("move");
        QTest::addColumn<Score>("gain");
        QTest::newRow("free") << "4k3/8/8/3p4/8/8/8/3RK3 w" << "Rxd5" << 100;
        QTest::newRow("guarded") << "4k3/8/4p3/3p4/8/8/8/3RK3 w" << "Rxd5" << -400;
        QTest::newRow("backed up") << "3rk3/8/8/3p4/8/8/3R4/3RK3 w" << "Rxd5" << 100;
        QTest::newRow("king may not") << "8/8/4k3/3p4/8/8/3R4/3RK3 w" << "Rxd5" << 100;
        QTest::newRow("quiet") << "4k3/8/4p3/8/8/2N5/8/4K3 w" << "Nd5" << -320;
    }
    void anExchangeIsPlayedOut() {
        QFETCH(const QString, fen);
        QFETCH(const QString, move);
        QFETCH(const Score, gain);
        const chess::Position position = chessPosition(matchOf(GameId::Chess, fen.toStdString()));
        QVERIFY(position.exchangeReaches(position.parseMove(move.toStdString()), gain));
        QVERIFY(!position.exchangeReaches(position.parseMove(move.toStdString()), gain + 1));
    }
};

HASHWOOD_SUITE(EngineTest)

} // namespace hashwood::test

#include "engine_test.moc"
