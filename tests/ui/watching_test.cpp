#include "tests/support/play_window.h"
#include "tests/support/suite.h"
#include "ui/panels/inspector/inspection.h"
#include "ui/panels/timeline/scrubber.h"
#include "ui/present/theme/drawing.h"
#include "ui/present/wording/narrator.h"

#include <QComboBox>

#include <set>

namespace hashwood::test {
namespace {

bool showsBoardOf(const PlayWindow& play, NodeId node) {
    const TreeLayout& layout = play.tree.treeLayout();
    const std::size_t item = layout.itemHolding(play.playback.replay(), node);
    return item != TreeItem::kNone && layout.items()[item].face == node &&
           play.tree.rect().contains(play.centreOfNode(node));
}

bool comesToRest(const PlayWindow& play) {
    return eventually([&] { return play.playback.phase() >= 1; });
}

} // namespace

class WatchingTest : public QObject {
    Q_OBJECT

private slots:
    void theReplyToE4ShowsAChainAResizeAndATransposition() {
        PlayWindow play(GameId::Chess);
        bool sawChain = false;
        QString resize;
        QString hit;
        connect(&play.playback, &Playback::changed, &play.window, [&] {
            const TableGeometry& table = play.table.tableGeometry();
            sawChain = sawChain || (table.zoom() != TableZoom::Map && table.depth() > 1 &&
                                    play.playback.table().size().longestChain > 1);
            if (play.playback.isCloseUp() && play.playback.current<Resize>() != nullptr) {
                resize = play.user.text("sentence");
            } else if (play.playback.isCloseUp() && hitLinkOf(play.playback).storer != kNoNode) {
                hit = play.user.text("sentence");
            }
        });
        play.drag("e2", "e4");
        QVERIFY(eventually([&] { return play.moveNames().size() == 2; }));
        QVERIFY(sawChain);
        QCOMPARE(resize, "32 entries in 31 buckets is a load above 1, so the table grows to 67 "
                         "buckets and every entry is hashed again.");
        VERIFY_CONTAINS(hit, "already searched through another move order");
        QVERIFY(showsBoardOf(play, play.playback.replay().bestChildOf(rootOnShow(play.playback))));
    }

    void aHitLightsBothNodesAndItsEntry() {
        PlayWindow play(GameId::TicTacToe);
        QVERIFY(play.replyTo("b2"));
        play.user.press("to-start");
        QCOMPARE(pixelsOf(play.tree, Meaning::Hit) + pixelsOf(play.table, Meaning::Hit), 0);
        play.user.press("next-hit");
        QVERIFY(comesToRest(play));
        const HitLink link = hitLinkOf(play.playback);
        QVERIFY(showsBoardOf(play, link.hit) && showsBoardOf(play, link.storer));
        QVERIFY(play.playback.recording().positionOf(link.hit) ==
                play.playback.recording().positionOf(link.storer));
        QVERIFY(play.table.tableGeometry().shows(play.playback.current<Probe>()->walk.bucket));
        QVERIFY(pixelsOf(play.tree, Meaning::Hit) > 100 &&
                pixelsOf(play.table, Meaning::Hit) > 100);
        QCOMPARE(play.user.text("inspector-title"), "Transposition hit");
        play.user.press("go-to-storer");
        QCOMPARE(play.playback.spotlight().node, link.storer);
    }

    void aResizeMovesEntriesAndSaysWhy() {
        PlayWindow play(GameId::TicTacToe);
        QVERIFY(play.replyTo("b2"));
        play.user.press("next-resize");
        QVERIFY(pixelsOf(play.table, Meaning::Resize) > 100);
        QCOMPARE(play.user.text("resize-note"),
                 "Grew from 7 to 17 because 8 entries > 1 × 7 buckets");
        QCOMPARE(play.user.text("load"), "0.47");
        play.user.press("step-back");
        QCOMPARE(play.user.text("table-summary"), "8 entries in 7 buckets");
        QCOMPARE(play.user.text("load"), "1.14");
    }

    void anEvictionShows() {
        PlayWindow play(GameId::TicTacToe);
        play.user.choose("table", "Cache");
        QVERIFY(play.replyTo("b2"));
        play.playback.seek(play.playback.replay().marks(Mark::Eviction)[0]);
        play.user.press("step-forward");
        QVERIFY(comesToRest(play));
        QVERIFY(pixelsOf(play.table, Meaning::Eviction) > 100);
        VERIFY_CONTAINS(play.user.text("sentence"), "evicts another board");
        QCOMPARE(play.user.text("crowding"), "1");
    }

    void everyTableAndPolicyCanBeWatched() {
        PlayWindow play(GameId::TicTacToe, "xo.......");
        QVERIFY(play.replyTo("b2"));
        const auto watchesAll = [&] {
            const bool hasEnded = play.skipToResult();
            for (EventIndex moment = 1; moment < play.playback.replay().length(); moment += 23) {
                play.playback.seek(moment);
                play.table.repaint();
            }
            return hasEnded && play.user.text("table-summary").contains("entries");
        };
        for (const auto& kind : choices<TableKind>().subspan(1)) {
            if (!whyNot(kind.value, GameId::TicTacToe).empty()) {
                continue;
            }
            play.user.choose("table", toQt(kind.label));
            QCOMPARE(play.session.settings().table.kind, kind.value);
            QVERIFY(watchesAll());
        }
        play.user.choose("table", toQt(choiceOf(TableKind::Cache).label));
        for (const auto& policy : choices<Replacement>()) {
            play.user.choose("replace", toQt(policy.label));
            QVERIFY(watchesAll());
            QCOMPARE(play.playback.table().size().slotsPerBucket, slotsPerBucket(policy.value));
        }
    }

    void aMirroredHitSaysSoAndFindsItsEntry() {
        Settings settings = gameInfo(GameId::TicTacToe).learn;
        settings.search.symmetry = true;
        PlayWindow play(settings);
        QVERIFY(play.replyTo("b2"));
        const NodeId mirrored = play.playback.replay().childrenOf(0)[2];
        play.playback.seek(play.playback.replay().node(mirrored).probe + 1);
        VERIFY_CONTAINS(play.user.text("sentence"), "mirror image or rotation");
        play.playback.select(mirrored);
        QCOMPARE(play.playback.spotlight().entry, play.playback.current<Probe>()->entry);
    }

    void hashAndSizeChangeDuringASearch() {
        PlayWindow play(GameId::TicTacToe);
        play.click("b2");
        QVERIFY(eventually([&] { return play.playback.moment() > 5; }));
        QVERIFY(play.session.isMovePending());
        play.user.choose("hash", "Base 128");
        play.user.type("size", "128");
        play.user.press("fixed-size");
        QVERIFY(play.skipToResult());

        const TableSettings table{
            .hash = HashKind::Poly128, .buckets = 128, .growth = {.maxLoad = std::nullopt}};
        const SearchResult expected =
            Searcher(GameId::TicTacToe, table).search(matchOf(GameId::TicTacToe, "", "b2"), {});
        QCOMPARE(play.user.text("table-summary"),
                 QString("%1 entries in 128 buckets").arg(expected.size.entries));
        QCOMPARE(play.user.text("crowding"), countText(expected.size.longestChain));
        // Only the last cell counts, and it has three states.
        QCOMPARE(play.user.text("empty"), "125");
        QCOMPARE(play.moveNames().size(), 2U);

        play.user.type("size", "109");
        QVERIFY(eventually([&] {
            return play.user.text("crowding-before") ==
                   "was " + countText(expected.size.longestChain);
        }));
        QVERIFY(play.skipToResult());
        QVERIFY(play.playback.table().size().usedBuckets > 90);
        QCOMPARE(play.moveNames().size(), 2U);
    }

    void hashAndSizeChangeWhileChessThinks() {
        PlayWindow play(endlessChess());
        play.user.press("live");
        play.drag("d2", "d4");
        QVERIFY(eventually([&] { return play.playback.tally().nodes > 1000; }));
        play.user.choose("hash", "Sum");
        play.user.press("fixed-size");
        play.user.type("size", "7");
        QVERIFY(eventually([&] { return play.playback.tally().nodes > 1000; }));
        VERIFY_CONTAINS(play.user.text("table-summary"), "entries in 7 buckets");
        QVERIFY(play.playback.table().size().longestChain > 100);
        QCOMPARE(play.moveNames().size(), 1U);
    }

    void aSearchWithANodeLimitIsRunAgainToTheSameDepth() {
        Settings settings = endlessChess();
        settings.search.limits.nodes = 5000;
        PlayWindow play(settings);
        QVERIFY(play.replyTo("e4"));
        const Depth depth = searchOf(play.playback).result->depth;
        for (const auto& [box, item] :
             {std::pair("table", "None"), std::pair("algorithm", "Alpha-beta")}) {
            play.user.choose(box, item);
            QVERIFY(play.skipToResult());
            QCOMPARE(searchOf(play.playback).result->depth, depth);
        }
        QVERIFY(searchOf(play.playback).result->nodes > 5000);
        VERIFY_CONTAINS(play.user.find<QComboBox>("hash").toolTip(), "there is no table");
    }

    void aKeptTableAnswersAtOnceUntilItIsCleared() {
        PlayWindow play(GameId::TicTacToe);
        play.user.press("keep-table");
        QVERIFY(play.replyTo("b2") && play.replyTo("b3"));
        const std::uint64_t withTable = searchOf(play.playback).result->nodes;
        play.user.press("to-start");
        play.user.press("next-hit");
        VERIFY_CONTAINS(play.user.text("sentence"), "An earlier search stored this board");

        play.user.press("undo-button");
        play.user.press("clear-table");
        QCOMPARE(play.user.text("table-summary"), "0 entries in 7 buckets");
        QVERIFY(play.replyTo("b3"));
        QVERIFY(searchOf(play.playback).result->nodes > 3 * withTable);
    }

    void liveViewsKeepMovingPastTheRecording() {
        Settings settings = endlessChess();
        settings.table = kCache;
        PlayWindow play(settings, "", 5'000'000);
        play.user.press("live");
        play.drag("e2", "e4");
        QVERIFY(
            eventually([&] { return play.user.text("sentence").contains("The search goes on"); }));
        const QString nodes = play.user.text("nodes");
        const QString load = play.user.text("load");
        const QImage map = play.table.grab().toImage();
        QVERIFY(eventually([&] {
            return play.user.text("nodes") != nodes && play.user.text("load") != load &&
                   play.table.grab().toImage() != map;
        }));
        QVERIFY(play.session.isSearching());
        play.user.press("step-back");
        QVERIFY(!play.playback.isLive());
    }

    void nodesStandStillWhileScrubbing() {
        PlayWindow play(GameId::TicTacToe);
        QVERIFY(play.replyTo("b2"));
        auto& scrubber = play.user.find<Scrubber>();
        const auto at = [&](EventIndex moment) {
            return QPoint(qRound(scrubber.xOf(moment)), scrubber.height() / 2);
        };
        const EventIndex length = play.playback.replay().length();
        const QPoint firstChild = play.centreOfNode(1);
        QTest::mousePress(&scrubber, Qt::LeftButton, {}, at(length - 50));
        for (EventIndex moment = length / 10; moment < length; moment += length / 10) {
            QTest::mouseMove(&scrubber, at(moment));
            QVERIFY(std::abs(scrubber.xOf(play.playback.moment()) - at(moment).x()) < 1);
            QCOMPARE(play.centreOfNode(1), firstChild);
            QCOMPARE(play.user.text("nodes"),
                     countText(play.playback.replay().tallyAt(play.playback.moment()).nodes));
        }
        QTest::mouseRelease(&scrubber, Qt::LeftButton);
    }

    void aNodeAndItsEntryLightEachOther() {
        PlayWindow play(GameId::TicTacToe);
        QVERIFY(play.replyTo("b2"));
        QTest::mouseClick(&play.tree, Qt::LeftButton, {}, play.centreOfNode(1));
        const Spotlight lit = play.playback.spotlight();
        QCOMPARE(play.user.text("inspector-title"), "Node 2");
        QCOMPARE(play.playback.replay().entry(lit.entry).storedBy, 1U);

        const std::vector<EntryId> chain = play.playback.table().entriesIn(*lit.bucket);
        const auto place =
            static_cast<std::uint32_t>(std::ranges::find(chain, lit.entry) - chain.begin());
        QTest::mouseClick(
            play.table.viewport(), Qt::LeftButton, {},
            play.table.tableGeometry().entryRect(*lit.bucket, place).center().toPoint());
        QCOMPARE(play.user.text("inspector-title"), "Table entry");
        QCOMPARE(play.playback.spotlight().node, 1U);
    }

    void theTreeFoldsPansZoomsAndFits() {
        PlayWindow play(GameId::TicTacToe);
        QVERIFY(play.replyTo("b2"));
        const QPoint child = play.centreOfNode(1);
        const int columns = play.tree.treeLayout().columns();
        const auto doubleClick = [&] {
            QTest::mouseClick(&play.tree, Qt::LeftButton, {}, child);
            QTest::mouseDClick(&play.tree, Qt::LeftButton, {}, child);
        };
        doubleClick();
        QVERIFY(play.tree.treeLayout().columns() < columns);
        QCOMPARE(play.centreOfNode(1), child);
        doubleClick();
        QVERIFY(play.tree.treeLayout().columns() > columns);

        QTest::mousePress(&play.tree, Qt::LeftButton, {}, {100, 10});
        QTest::mouseMove(&play.tree, {140, 30});
        QTest::mouseRelease(&play.tree, Qt::LeftButton, {}, {140, 30});
        QCOMPARE(play.centreOfNode(1), child + QPoint(40, 20));
        for (int step = 0; step < 4; ++step) {
            play.user.press("tree-zoom-out");
        }
        QVERIFY(!play.tree.treeGeometry().showsBoards());
        play.user.press("tree-fit");
        for (const TreeItem& item : play.tree.treeLayout().items()) {
            QVERIFY(play.tree.rect().contains(play.tree.treeGeometry().nodeRect(item).toRect()));
        }
        play.user.press("tree-follow");
        QVERIFY(play.tree.treeGeometry().showsBoards());
    }

    void aLongBestLineEndsWithinTheView() {
        PlayWindow play(GameId::Chess);
        QVERIFY(play.replyTo("e4"));
        QVERIFY(eventually([&] { return !play.tree.isGliding(); }));
        for (const TreeItem& item : play.tree.treeLayout().items()) {
            QVERIFY(play.tree.treeGeometry().captionRect(item).bottom() <=
                    pictureArea(&play.tree).bottom());
        }
    }

    void aPassOfDeepeningCanBePicked() {
        PlayWindow play(GameId::Chess);
        QVERIFY(play.replyTo("e4"));
        play.user.choose("iteration", "Depth 2 pass");
        QCOMPARE(rootOnShow(play.playback), play.playback.replay().roots()[1]);
        QCOMPARE(play.playback.tally().nodes, play.playback.replay().roots()[2]);
    }

    void everyEventHasASentenceAndAnInspection() {
        for (const TableSettings& table :
             {kChaining, TableSettings{.kind = TableKind::Cache, .buckets = 53}}) {
            Settings settings = gameInfo(GameId::Chess).learn;
            settings.table = table;
            settings.search.limits = {.nodes = 500};
            PlayWindow play(settings, "6k1/5ppp/8/3p4/4P3/8/r4PPP/1R4K1 b - - 0 1");
            QVERIFY(play.replyTo("h6"));
            std::set<QString> openings;
            for (EventIndex moment = 1; moment <= play.playback.replay().length(); ++moment) {
                play.playback.seek(moment);
                const QString sentence = play.user.text("sentence");
                QVERIFY2(sentence.endsWith('.') && !sentence.contains('%'), qPrintable(sentence));
                QVERIFY(inspect(play.playback).position.has_value());
                openings.insert(sentence.left(12));
            }
            QVERIFY(openings.size() > 10);
        }
    }

    void scoresAreFromTheFirstSide() {
        const Recording recording(
            SearchSubject(matchOf(GameId::Chess), gameInfo(GameId::Chess).learn));
        QCOMPARE(ScoreWording(recording).of(30, Bound::Lower, Side::Second), "≤ −0.30");
        QCOMPARE(ScoreWording(recording).of(kWin - 5, Bound::Exact, Side::Second),
                 "Black wins in 3");
        QCOMPARE(ScoreWording(recording).of(lossIn(2), Bound::Exact, Side::Second),
                 "White wins in 1");
    }
};

HASHWOOD_SUITE(WatchingTest)

} // namespace hashwood::test

#include "watching_test.moc"
