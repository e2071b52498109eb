#include "tests/support/searching.h"
#include "tests/support/suite.h"
#include <deque>

namespace hashwood::test {
namespace {

const SearchSettings kIdaStar{.algorithm = Algorithm::IdaStar};

/// By breadth-first search, which knows nothing of h.
int fewestMoves(const Match& match) {
    const Rules& rules = match.rules();
    std::deque<std::pair<ExactKey, int>> waiting{{match.now().key, 0}};
    std::set<std::string> seen;
    for (; !rules.legalMoves(waiting.front().first).empty(); waiting.pop_front()) {
        const auto [key, moves] = waiting.front();
        for (const Move move : rules.legalMoves(key)) {
            if (seen.insert(rules.text(rules.after(key, move))).second) {
                waiting.emplace_back(rules.after(key, move), moves + 1);
            }
        }
    }
    return waiting.front().second;
}

bool isShortestWay(Match match, const SearchResult& result, int cost) {
    match.playAll(result.line);
    return match.now().outcome == Outcome::Goal && std::ssize(result.line) == cost &&
           result.score == winIn(cost);
}

std::optional<Match> randomGrid(int side, Random& random) {
    std::string cells;
    while (std::ssize(cells) < std::ptrdiff_t{side} * side) {
        cells += random.below(10) < 3 ? '#' : '.';
    }
    cells[random.below(cells.size() / 2)] = 's';
    cells[cells.size() - 1 - random.below(cells.size() / 2)] = 'g';
    try {
        return matchOf(GameId::Grid, cells);
    } catch (const InputError&) {
        return std::nullopt;
    }
}

} // namespace

class PathfindingTest : public QObject {
    Q_OBJECT

private slots:
    void korfsTwelfthHasHisLengthAndHisNodes() {
        const Match match = matchOf(GameId::Puzzle15, "14 1 9 6 4 8 12 5 7 2 3 0 10 11 13 15");
        const SearchResult plain = Searcher(GameId::Puzzle15, kNoTable).search(match, kIdaStar);
        QVERIFY(isShortestWay(match, plain, 45));
        QCOMPARE(plain.reportedNodes(true), 546'344U);
        const SearchResult helped = Searcher(GameId::Puzzle15, kCache).search(match, kIdaStar);
        QVERIFY(isShortestWay(match, helped, 45));
        QVERIFY(helped.nodes < plain.nodes * 3 / 4);
    }

    void korfsOtherSmallOnesHaveThemToo() {
        const QString path = referenceFile("puzzle15/korf-1-50.txt");
        if (path.isEmpty()) {
            QSKIP("HASHWOOD_DATA does not lead to the reference data");
        }
        int solved = 0;
        for (const QString& line :
             QString::fromUtf8(bytesOf(path)).split('\n', Qt::SkipEmptyParts)) {
            if (const QStringList fields = line.simplified().split(' ');
                fields[2].toULongLong() < 2'000'000) {
                const Match match =
                    matchOf(GameId::Puzzle15, fields.mid(3).join(' ').toStdString());
                const SearchResult result =
                    Searcher(GameId::Puzzle15, kNoTable).search(match, kIdaStar);
                QVERIFY(isShortestWay(match, result, fields[1].toInt()));
                QCOMPARE(result.reportedNodes(true), fields[2].toULongLong());
                ++solved;
            }
        }
        QCOMPARE(solved, 6);
    }

    void noTableChangesTheCostOfAPuzzle() {
        for (const TableSettings& table : everyTable(GameId::Puzzle15)) {
            Random random(9);
            Searcher kept(GameId::Puzzle15, table);
            for (int round = 0; round < 4; ++round) {
                const Match match =
                    playRandomly(matchOf(GameId::Puzzle15, "4 1 2 3 8 6 10 7 12 5 14 11 13 0 9 15"),
                                 5 + round, random);
                const auto cost =
                    std::ssize(Searcher(GameId::Puzzle15, kNoTable).search(match, kIdaStar).line);
                QVERIFY2(isShortestWay(match, kept.search(match, kIdaStar), static_cast<int>(cost)),
                         describe(table).c_str());
            }
        }
    }

    void gridsAgreeWithBreadthFirstSearch() {
        Random random(1);
        const std::vector<TableSettings> tables = everyTable(GameId::Grid);
        int detours = 0;
        for (int round = 0; round < 400; ++round) {
            const std::optional<Match> start = randomGrid(4 + round % 3, random);
            Searcher kept(GameId::Grid, tables[random.below(tables.size())]);
            // The table's bounds have to hold from other starts too.
            for (int step = 0; start && step < 4; ++step) {
                const Match match = playRandomly(*start, 3 * step, random);
                const int cost = fewestMoves(match);
                QVERIFY2(isShortestWay(match, kept.search(match, kIdaStar), cost),
                         match.now().text.c_str());
                detours += cost > match.rules().distanceOf(match.now().key) ? 1 : 0;
            }
        }
        QVERIFY(detours > 100);
    }

    void onAGridATableSearchesEachCellAFewTimesAPass() {
        for (int side = 4; side <= 8; ++side) {
            const Match match =
                matchOf(GameId::Grid, gameInfo(GameId::Grid).rules.startTextOn({side, side}));
            const SearchResult result = Searcher(GameId::Grid, kChaining).search(match, kIdaStar);
            QVERIFY(result.nodes < 3 * result.rootSearches * static_cast<unsigned>(side * side));
        }
        QVERIFY(Searcher(GameId::Grid, kNoTable).search(matchOf(GameId::Grid), kIdaStar).nodes >
                1'000'000);
    }

    void aStoppedSearchClaimsOnlyWhatItHasProved() {
        const Match match = matchOf(GameId::Puzzle15);
        for (const Limits& limits :
             {Limits{.nodes = 1}, Limits{.nodes = 3000}, Limits{.depth = 1}}) {
            const SearchResult result =
                Searcher(GameId::Puzzle15, kNoTable)
                    .search(match, {.algorithm = Algorithm::IdaStar, .limits = limits});
            QVERIFY(!isDecisive(result.score) && -result.score <= 24 &&
                    -result.score >= match.rules().distanceOf(match.now().key));
            QVERIFY(match.rules().isLegal(match.now().key, result.best));
        }
    }

    void anUnsolvableStartIsNamedAtOnce() {
        VERIFY_CONTAINS(errorOf<InputError>([] {
                            matchOf(GameId::Puzzle15, "0 2 1 3 4 5 6 7 8 9 10 11 12 13 14 15");
                        }),
                        "unsolvable");
        VERIFY_CONTAINS(errorOf<InputError>([] {
                            matchOf(GameId::Puzzle15, "0 1 1 3 4 5 6 7 8 9 10 11 12 13 14 15");
                        }),
                        "2 is missing");
        VERIFY_CONTAINS(errorOf<InputError>([] { matchOf(GameId::Puzzle15, "0 1 2"); }),
                        "this has 3");
        VERIFY_CONTAINS(errorOf<InputError>([] { matchOf(GameId::Grid, "s#./.#./.#g"); }),
                        "unsolvable");
        VERIFY_CONTAINS(errorOf<InputError>([] { matchOf(GameId::Grid, "s../.../..."); }),
                        "this has 1 and 0");
    }
};

HASHWOOD_SUITE(PathfindingTest)

} // namespace hashwood::test

#include "pathfinding_test.moc"
