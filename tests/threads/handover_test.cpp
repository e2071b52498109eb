#include "core/base/input_file.h"
#include "core/sources/file_source.h"
#include "core/sources/textbook_source.h"
#include "core/words/key_samples.h"
#include "tests/support/searching.h"
#include "tests/support/suite.h"
#include "ui/session/comparison.h"
#include "ui/session/lab_session.h"
#include "ui/session/search_session.h"
#include "ui/session/trace_session.h"
#include "ui/shell/files/file_work.h"
#include <QTemporaryDir>

#include <QSignalSpy>

namespace hashwood::test {
namespace {

bool waitFor(const std::function<bool()>& condition) {
    return QTest::qWaitFor(condition, 120'000);
}

} // namespace

class HandoverTest : public QObject {
    Q_OBJECT

private slots:
    // These are the ways in which work passes between the threads. They matter under
    // ThreadSanitizer.
    void searchesAreStartedStoppedAndDroppedWhileTheCursorReads() {
        Settings settings = gameInfo(GameId::Chess).learn;
        settings.search.limits = {};
        const Match match = matchOf(GameId::Chess, "", "e4");
        SearchSession searches(match, settings, 4 * kMegabyte);
        Random random(5);
        for (int round = 0; round < 24; ++round) {
            const auto use = static_cast<SearchSession::TableUse>(random.below(3));
            searches.search({match, settings, SearchPurpose::Move}, use,
                            Playback::Opening::AtTheEnd);
            if (round % 4 == 0) {
                continue;
            }
            QVERIFY(waitFor([&] {
                return searches.recording().replay.length() > 0 ||
                       searches.recording().replay.hasGaps();
            }));
            searches.playback().seek(
                static_cast<EventIndex>(random.below(searches.recording().replay.length() + 1)));
            if (round % 4 == 1) {
                searches.forgetTable();
                continue;
            }
            searches.stop();
            QVERIFY(waitFor([&] { return searches.subject().result.has_value(); }));
            searches.playback().seekNode(searches.subject().result->nodes / 2);
            QVERIFY(
                waitFor([&] { return round % 4 == 2 || !searches.playback().awaitedDetail(); }));
        }
    }

    void detailIsBroughtWhileTheSearchGoesOn() {
        Settings settings = gameInfo(GameId::Chess).learn;
        settings.search.limits = {};
        settings.table = {.kind = TableKind::Cache, .buckets = 256};
        const Match match = matchOf(GameId::Chess, "", "e4");
        SearchSession searches(match, settings, kMegabyte);
        searches.search({match, settings, SearchPurpose::Analysis},
                        SearchSession::TableUse::Emptied, Playback::Opening::AtTheEnd);
        Playback& cursor = searches.playback();
        for (const std::uint64_t nodes : {20'000U, 9000U, 30'000U}) {
            QVERIFY(waitFor([&] { return cursor.replay().searchedNodes() > nodes; }));
            cursor.seekNode(nodes);
            QVERIFY(waitFor([&] { return !cursor.awaitedDetail(); }));
            QCOMPARE(cursor.replay().searchedWith(cursor.currentNode()), nodes);
        }
        searches.stop();
        QVERIFY(waitFor([&] { return !searches.recording().isGrowing; }));
        QCOMPARE(cursor.replay().searchedNodes(), searches.subject().result->nodes);
    }

    void keysAreLoadedCancelledAndRebuiltWhileTheCursorReads() {
        LabSession lab;
        const auto load = [&lab] {
            lab.load([](const Interrupt&, Warnings&) {
                return sampleKeys(KeySample::Boards, kMostKeys);
            });
        };
        const auto entries = [&lab] { return lab.recording().replay.tallyAt(kNever).entries; };
        for (const TableKind kind : {TableKind::Linear, TableKind::Double, TableKind::Chaining}) {
            load();
            QVERIFY(waitFor([&] { return lab.recording().replay.length() > 0; }));
            lab.playback().seek(lab.recording().replay.length() / 2);
            lab.cancel();
            TableSettings table = lab.settings();
            table.kind = kind;
            lab.setSettings(fitted(table, std::nullopt));
        }
        load();
        lab.perform({.verb = Verb::Insert, .keys = typedKeys("ash elm")});
        QVERIFY(waitFor([&] { return !lab.isBusy(); }));
        QCOMPARE(entries(), sampleKeys(KeySample::Boards, kMostKeys).size() + 2);
    }

    void aComparisonKeepsOneSideOnShowWhileItSearchesTheOther() {
        const Match match = matchOf(GameId::TicTacToe, "", "b2");
        const SearchSession budget(match, gameInfo(GameId::TicTacToe).learn,
                                   kDefaultRecordingBudget);
        Comparison comparison(budget);
        comparison.setPosition(GameId::TicTacToe, match);
        QVERIFY(waitFor([&] { return !comparison.isBusy(); }));
        for (const Bucket buckets : {7U, 11U, 13U}) {
            Settings settings = comparison.settings(1);
            settings.table.buckets = buckets;
            comparison.setSettings(1, settings);
            comparison.cursor(0).seek(buckets);
        }
        QVERIFY(waitFor([&] { return !comparison.isBusy(); }));
        QCOMPARE(comparison.partings().trees.kind, Parting::Kind::Returned);
        QCOMPARE(comparison.recordingOn(1)->tableSettings().buckets, 13U);
    }

    void aTraceIsReadOnOneThreadAndShownOnTheOther() {
        TraceSession session;
        FileWork files(nullptr);
        const std::string path = projectFile("tests/fixtures/v1/trace.jsonl").toStdString();
        int shown = 0;
        for (int round = 0; round < 3; ++round) {
            files.start({.activity = {}, .failure = {}, .task = [&](const Pacer& pacer) {
                             return [&, trace = recordTrace("trace", readWhole(path, 1), pacer)] {
                                 session.showTrace({trace});
                                 ++shown;
                             };
                         }});
        }
        QVERIFY(waitFor([&] { return shown == 3; }));
        QVERIFY(session.playback().tally().nodes > 1);
    }

    void aGrowingTraceIsReadOnOneThreadAndShownOnTheOther() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("trace");
        const QByteArray whole = bytesOf(projectFile("resources/traces/missed-mate.jsonl"));
        const std::string first = whole.left(2000).toStdString();
        writeFile(path, whole.left(2000));
        TraceSession session;
        session.showTrace({recordTrace("trace", first, {}),
                           {path.toStdString(), stampOf(path.toStdString()), TextMark(first)}});
        for (const qsizetype size : {whole.size() / 2, whole.size()}) {
            const NodeId before = session.playback().tally().nodes;
            writeFile(path, whole.left(size));
            QVERIFY(waitFor([&] { return session.playback().tally().nodes > before; }));
        }
    }

    void aTextbookTreeIsTheSameOnEitherThread() {
        const TextbookSubject subject(TextbookTree::seeded(7, 3, 4, Side::First),
                                      Algorithm::AlphaBeta);
        Session session(std::make_shared<Recording>(subject), {});
        session.record(textbookSource(subject));
        QVERIFY(waitFor([&] { return !session.isBusy(); }));
        QCOMPARE(std::get<TextbookSubject>(session.recording().subject).nodes,
                 std::get<TextbookSubject>(recordTextbook(subject.tree, subject.algorithm)->subject)
                     .nodes);
    }

    void aFailureOnEitherThreadEndsTheSourceAndIsTold() {
        Session session(std::make_shared<Recording>(TraceSubject()), "No memory.");
        QSignalSpy notices(&session, &Session::notice);
        const std::array<RecordingSource, 3> sources{
            [](const Feed&, const std::stop_token&) { throw InputError("it is empty"); },
            [](const Feed&, const std::stop_token&) { throw std::bad_alloc(); },
            [](const Feed& feed, const std::stop_token& stop) {
                while (!stop.stop_requested()) {
                    feed([](Recording&) { throw std::bad_alloc(); });
                }
            }};
        for (const RecordingSource& source : sources) {
            session.record(source);
            QVERIFY(waitFor([&] { return !session.isBusy(); }));
        }
        QCOMPARE(notices, (QList<QVariantList>{{"It is empty."}, {"No memory."}, {"No memory."}}));
    }

    void aFastJobWaitsForTheWindow() {
        std::atomic<int> sent = 0;
        int heard = 0;
        int mostWaiting = 0;
        JobRunner jobs;
        jobs.start([&](const std::stop_token& /*stop*/, const JobRunner::Deliver& deliver) {
            for (; sent < 5000; ++sent) {
                deliver([&] { mostWaiting = std::max(mostWaiting, sent - ++heard); });
            }
        });
        QVERIFY(waitFor([&] { return heard == 5000; }));
        QVERIFY(mostWaiting <= static_cast<int>(JobRunner::kLongestQueue));
    }

    void threadsShareACacheWithoutALock() {
        const Match match = matchOf(GameId::Chess, "", "e4 e5");
        for (const auto& policy : choices<Replacement>()) {
            Searcher searcher(
                GameId::Chess,
                {.kind = TableKind::Cache, .buckets = 64, .replacement = policy.value});
            const SearchResult result = searcher.search(
                match, {.algorithm = Algorithm::Engine, .limits = {.nodes = 30'000}, .threads = 3});
            QCOMPARE(result.nodes, 30'000U);
            Match played = match;
            for (const Move move : result.line) {
                played.play(move);
            }
            QVERIFY(played.plies() > match.plies() && result.size.loadFactor() <= 1);
        }
    }

    void resultsOfASupersededJobAreDropped() {
        JobRunner jobs;
        std::vector<int> heard;
        for (int job = 0; job < 50; ++job) {
            jobs.start(
                [&heard, job](const std::stop_token& /*stop*/, const JobRunner::Deliver& deliver) {
                    for (int part = 0; part < 3; ++part) {
                        deliver([&heard, job, part] { heard.push_back(10 * job + part); });
                    }
                });
        }
        QVERIFY(waitFor([&] { return heard.size() == 3; }));
        QCOMPARE(heard, (std::vector{490, 491, 492}));
    }
};

HASHWOOD_SUITE(HandoverTest)

} // namespace hashwood::test

#include "handover_test.moc"
