#include "core/analysis/branches.h"
#include "core/analysis/query.h"
#include "core/analysis/why_not.h"
#include "core/sources/file_source.h"
#include "tests/support/searching.h"
#include "tests/support/suite.h"

namespace hashwood::test {
namespace {

/// The root searches a, b and a again, and only the second a has the reply d.
std::shared_ptr<Recording> traceWithAResearch() {
    QString text = "{'hashwood_trace': 1, 'scores': 'mover'}\n{'event': 'enter'}\n";
    for (const QChar step : QString("ac..b.ac.d...")) {
        text += step == '.' ? "{'event': 'leave', 'score': 0}\n"
                            : QString("{'event': 'enter', 'move': '%1'}\n").arg(step);
    }
    return recordTrace("", text.replace("'", "\"").toStdString(), {}).front();
}

} // namespace

class TypedLineTest : public QObject {
    Q_OBJECT

private slots:
    void findFollowsEverySearchOfAMove() {
        const std::shared_ptr<Recording> trace = traceWithAResearch();
        for (const char* const line : {"a d", "a → d", "a→d", "a, d"}) {
            QVERIFY(parseQuery(*trace, line).path == trace->replay.movesTo(6));
        }
        VERIFY_CONTAINS(errorOf<InputError>([&] { parseQuery(*trace, "b d"); }), "no such moves");
    }

    void aMoveIsOneBranchHoweverOftenItIsSearched() {
        const std::vector<Branch> branches = branchesOf(traceWithAResearch()->replay, 0);
        QCOMPARE(branches.size(), 2U);
        QCOMPARE(branches[0].node, 4U);
        QCOMPARE(branches[0].work, 5U);
        QCOMPARE(branches[0].searches, 2U);
    }

    void aLineIsReadAsTheWindowWritesIt() {
        const SearchSubject search(matchOf(GameId::Chess, {}, "e4 e5 Nf3 Nf6 Bc4 Bc5"),
                                   gameInfo(GameId::Chess).learn, SearchPurpose::Analysis);
        Replay replay;
        Searcher(GameId::Chess, kChaining, Watching::Yes)
            .record(search.match, search.settings.search, replay);
        const Recording recording(search, std::move(replay));
        const char* const line = "O\u2011O → pass → d4";
        const std::vector<Move> moves = parseAskedLine(recording, line).moves;
        QCOMPARE(moves.size(), 3U);
        QVERIFY(moves[1] == Move::None);
        QVERIFY(parseQuery(recording, line).path == moves);
    }
};

HASHWOOD_SUITE(TypedLineTest)

} // namespace hashwood::test

#include "typed_line_test.moc"
