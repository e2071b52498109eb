#include "core/table/levels.h"
#include "core/table/sets.h"
#include "tests/support/searching.h"
#include "tests/support/suite.h"

namespace hashwood::test {
namespace {

const TableSettings kSets = fitted({.kind = TableKind::Sets}, GameId::TicTacToe);

} // namespace

class OwnTablesTest : public QObject {
    Q_OBJECT

private slots:
    void setsGiveEveryUnfinishedBoardItsValue() {
        std::map<std::string, Score> values;
        solveTicTacToe(matchOf(GameId::TicTacToe), values);
        QCOMPARE(values.size(), 4520U);
        for (const SearchSettings& settings :
             {SearchSettings{.algorithm = Algorithm::Minimax},
              SearchSettings{.algorithm = Algorithm::AlphaBeta},
              SearchSettings{.algorithm = Algorithm::AlphaBeta, .symmetry = true},
              SearchSettings{.algorithm = Algorithm::Engine}}) {
            Searcher kept(GameId::TicTacToe, kSets);
            for (const auto& [board, value] : values) {
                QVERIFY2(kept.search(matchOf(GameId::TicTacToe, board), settings).score == value,
                         board.c_str());
            }
        }
    }

    void whatASetSaysHoldsForEveryBoardInIt() {
        const Rules& rules = gameInfo(GameId::TicTacToe).rules;
        std::map<std::string, Score> values;
        solveTicTacToe(matchOf(GameId::TicTacToe), values);
        for (const Algorithm algorithm : {Algorithm::Minimax, Algorithm::AlphaBeta}) {
            Searcher searcher(GameId::TicTacToe, kSets);
            searcher.search(matchOf(GameId::TicTacToe), {.algorithm = algorithm});
            std::size_t answered = 0;
            for (const auto& [board, value] : values) {
                if (const auto found = searcher.table().find({0, rules.read(board)}).value) {
                    const Entry& entry = found->value;
                    QVERIFY2((entry.bound == Bound::Lower || value <= entry.score) &&
                                 (entry.bound == Bound::Upper || value >= entry.score),
                             board.c_str());
                    ++answered;
                }
            }
            QVERIFY(answered > 2 * searcher.table().size().entries);
        }
    }

    void setsAndSymmetryEachNeedFewerEntries() {
        const auto entriesOf = [](const TableSettings& table, bool symmetry) {
            return Searcher(GameId::TicTacToe, table)
                .search(matchOf(GameId::TicTacToe),
                        {.algorithm = Algorithm::Minimax, .symmetry = symmetry})
                .size.entries;
        };
        QCOMPARE(entriesOf(kChaining, false), 5478U);
        QCOMPARE(entriesOf(kChaining, true), 765U);
        QCOMPARE(entriesOf(kSets, false), 2184U);
        QCOMPARE(entriesOf(kSets, true), 376U);
    }

    void levelsMakeOnlyThePagesThatAreTouched() {
        LevelIndex index;
        const auto unheard = [](std::size_t /*level*/) {};
        index.reach("x..o....x", unheard) = 7;
        QCOMPARE(index.pages(), 3U);
        index.reach("x..o...o.", unheard) = 8;
        QCOMPARE(index.pages(), 3U);
        index.reach("x..oo...x", unheard) = 9;
        QCOMPARE(index.pages(), 4U);
        std::vector<std::size_t> way;
        QCOMPARE(index.walk("x..o....x",
                            [&](LevelIndex::Link, std::size_t slot) { way.push_back(slot); }),
                 7U);
        QCOMPARE(way, (std::vector<std::size_t>{9, 18, 1}));
        QCOMPARE(index.walk("o..o....x", [](LevelIndex::Link, std::size_t) {}), LevelIndex::kEmpty);
        QCOMPARE(index.walk("x..o..", [](LevelIndex::Link, std::size_t) {}), LevelIndex::kEmpty);
    }

    void levelsHoldWhatChainingHolds() {
        Searcher levels(GameId::Pente, fitted({.kind = TableKind::Levels}, GameId::Pente));
        Searcher chains(GameId::Pente, kChaining);
        for (const char* const board : {"xoo./..../.o../.x.. x 3 4", "...../..x../..o../..... x"}) {
            const Match match = matchOf(GameId::Pente, board);
            const SearchResult one = levels.search(match, {.limits = {.depth = 4}});
            const SearchResult other = chains.search(match, {.limits = {.depth = 4}});
            QCOMPARE(one.nodes, other.nodes);
            QCOMPARE(one.size.entries, other.size.entries);
            QVERIFY(one.tableBytes > other.tableBytes);
        }
        VERIFY_CONTAINS(
            errorOf<SettingError>([] { fitted({.kind = TableKind::Levels}, GameId::Chess); }),
            "three states");
    }
};

HASHWOOD_SUITE(OwnTablesTest)

} // namespace hashwood::test

#include "own_tables_test.moc"
