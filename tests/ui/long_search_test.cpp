#include "tests/support/play_window.h"
#include "tests/support/suite.h"
#include "ui/panels/debugger/probe_chip.h"
#include "ui/panels/inspector/notes_view.h"
#include "ui/panels/timeline/scrubber.h"
#include "ui/panels/tree/icicle_view.h"
#include "ui/panels/tree/tree_model.h"
#include "ui/present/wording/wording.h"
#include "ui/session/comparison.h"
#include "ui/shell/files/dot_export.h"
#include "ui/shell/files/film.h"
#include "ui/shell/files/pictures.h"
#include <ranges>

namespace hashwood::test {
namespace {

constexpr std::uint64_t kLongSearchNodes = 40'000;

Settings longChess(TableKind kind = TableKind::Cache) {
    Settings settings = gameInfo(GameId::Chess).learn;
    settings.table.kind = kind;
    settings.table.buckets = kind == TableKind::Cache ? 1024 : settings.table.buckets;
    settings.search.limits = {.nodes = kLongSearchNodes};
    return settings;
}

/// A window whose budget holds a twentieth of its search.
struct LongWindow : PlayWindow {
    explicit LongWindow(const Settings& settings = longChess())
        : PlayWindow(settings, {}, kMegabyte) {}

    const Replay& replay() const { return playback.replay(); }
    bool settles() const {
        return eventually([this] { return !playback.awaitedDetail(); });
    }
    /// The last of the outline's nodes that has at least so many in its gap.
    NodeId lastWithGap(std::uint64_t nodes) const {
        NodeId node = replay().nodeCount() - 1;
        while (!replay().hasGapBelow(node) || replay().workOf(node) <= nodes) {
            --node;
        }
        return node;
    }
};

} // namespace

class LongSearchTest : public QObject {
    Q_OBJECT

private slots:
    void theCountersAreOfTheWholeSearch() {
        LongWindow play;
        QVERIFY(play.replyTo("e4") && play.replay().hasGaps());
        QCOMPARE(play.user.text("nodes"), countText(kLongSearchNodes));
        std::uint64_t probes = 0;
        for (const ProbeChip* const chip : play.window.play().findChildren<ProbeChip*>()) {
            probes += chip->isVisible() ? chip->count() : 0;
        }
        QCOMPARE(probes, searchOf(play.playback).result->counts.probes);
        QCOMPARE(play.replay().entering(play.replay().rootOf(play.playback.nodeOnShow())).depth,
                 searchOf(play.playback).result->depth);
        VERIFY_CONTAINS(play.user.text("sentence"), "was stopped");
    }

    void aClickOnTheTimelineBringsThatPart() {
        PlayWindow whole(longChess());
        QVERIFY(whole.replyTo("e4"));
        LongWindow play;
        QVERIFY(play.replyTo("e4"));
        auto& scrubber = play.user.find<Scrubber>();
        QTest::mouseClick(&scrubber, Qt::LeftButton, {}, {scrubber.width() * 3 / 4, 20});
        QVERIFY(play.user.find<QWidget>("detail-progress").isVisible());
        QVERIFY(play.settles());
        QVERIFY(!play.user.find<QWidget>("detail-progress").isVisible());

        const auto node =
            static_cast<NodeId>(play.replay().searchedWith(play.playback.currentNode()));
        QVERIFY(node > 29'000 && node < 31'000);
        whole.playback.seek(whole.playback.replay().node(node).enter + 1);
        // Stepping crosses several pages.
        for (int step = 0; step < 3000; ++step) {
            play.playback.step(1);
            QVERIFY(!play.playback.awaitedDetail() || play.settles());
        }
        whole.playback.step(3000);
        QCOMPARE(play.playback.tally().counts, whole.playback.tally().counts);
        QCOMPARE(play.user.text("nodes"), whole.user.text("nodes"));
    }

    void unfoldingAGapBringsItsNodes() {
        LongWindow play;
        QVERIFY(play.replyTo("e4"));
        const NodeId folded = play.lastWithGap(5);
        const std::uint64_t number = play.replay().searchedWith(folded);
        play.playback.select(folded);
        QTest::keyClick(&play.tree, Qt::Key_Return);
        QVERIFY(play.settles());
        const NodeId node = play.playback.spotlight().node;
        QCOMPARE(play.replay().searchedWith(node), number);
        QVERIFY(play.playback.isAtEnd() && play.tree.boxOf(play.replay().childrenOf(node).at(0)));
    }

    void aHitLeadsToTheNodeThatStoredItInAnotherPage() {
        LongWindow play;
        QVERIFY(play.replyTo("e4"));
        play.playback.seekNode(35'000);
        QVERIFY(play.settles());
        NodeId hit = play.replay().page().firstNode;
        while (play.replay().node(hit).hit != HitKind::Transposition ||
               !play.replay().originOf(play.playback.recording().entryHitBy(hit))) {
            QVERIFY(++hit < play.replay().page().endNode);
        }
        const ExactKey position = play.playback.recording().positionOf(hit);
        const std::vector<Move> moves = play.replay().movesTo(hit);
        play.playback.restore(play.replay().node(hit).probe + 1, hit);
        QVERIFY(play.playback.spotlight().entry != EntryId::None);
        VERIFY_CONTAINS(play.user.find<NotesView>().toPlainText(), "(node ");
        play.user.press("go-to-storer");
        QVERIFY(play.settles());
        const NodeId storer = play.playback.spotlight().node;
        QVERIFY(play.playback.recording().positionOf(storer) == position);
        QVERIFY(play.replay().movesTo(storer) != moves);
    }

    void theNextResizeIsFoundInAGap() {
        PlayWindow whole(longChess(TableKind::Chaining));
        QVERIFY(whole.replyTo("e4"));
        LongWindow play(longChess(TableKind::Chaining));
        QVERIFY(play.replyTo("e4"));
        const MarkList& resizes = whole.playback.replay().marks(Mark::Resize);
        play.user.press("to-start");
        for (std::size_t index = 0; index < resizes.size(); ++index) {
            play.user.press("next-resize");
            QVERIFY(play.settles() && play.playback.current<Resize>() != nullptr);
            QVERIFY(Event(*play.playback.current<Resize>()) ==
                    whole.playback.replay().event(resizes[index]));
        }
        QVERIFY(play.replay().beginsLate());
    }

    void cancellingLeavesTheOutline() {
        LongWindow play;
        QVERIFY(play.replyTo("e4"));
        play.playback.seekNode(30'000);
        Driver(play.window.play()).find<QAction>("cancel-detail").trigger();
        QTest::qWait(100);
        QVERIFY(!play.playback.awaitedDetail() && !play.replay().beginsLate());
        VERIFY_CONTAINS(play.user.text("sentence"), "the search is at work on");
    }

    void aFilmKeepsToThePartThatItBeganWith() {
        LongWindow play;
        QVERIFY(play.replyTo("e4"));
        const EventIndex late = play.replay().length() - 500;
        const Film film{picturesIn(play.window.play()).front(), late, late + 4,
                        play.playback.holdPage()};
        QCOMPARE(filmFile(play.window.play(), film, FilmFormat::Pdf).count("/Type /Page\n"), 5);
        play.playback.seek(late);
        QVERIFY(!play.playback.awaitedDetail());
    }

    void anExportedGapSaysHowManyNodesItHas() {
        LongWindow play;
        QVERIFY(play.replyTo("e4"));
        const NodeId folded = play.lastWithGap(5);
        VERIFY_CONTAINS(toQt(dotOf(play.playback.recording(), play.replay().node(folded).parent,
                                   play.replay().length())),
                        countText(play.replay().workOf(folded) - 1) + " below");
    }

    void everyViewCopesWithTheOutline() {
        LongWindow play;
        QVERIFY(play.replyTo("e4"));
        play.playback.seekNode(20'000);
        QVERIFY(play.settles());
        Random random(3);
        play.playback.setScrubbing(true);
        for (const char* const view : {"Moves", "Merged", "Icicle", "Tree"}) {
            play.user.pressLabelled(view);
            const PageSpan page = play.replay().page();
            std::vector<EventIndex> moments{0, page.first, page.first + 1, page.end, page.end + 1};
            std::generate_n(std::back_inserter(moments), 25, [&] {
                return static_cast<EventIndex>(random.below(play.replay().length()));
            });
            for (const EventIndex moment : moments) {
                play.playback.seek(moment);
                QVERIFY(!play.window.grab().isNull() && play.user.text("sentence").endsWith('.'));
            }
        }
    }

    void bothSidesOfAComparisonComeToTheSameNode() {
        const Match match = matchOf(GameId::Chess, "", "e4");
        const SearchSession budgetKeeper(match, longChess(), 2 * kMegabyte);
        Comparison comparison(budgetKeeper);
        Settings other = longChess();
        other.search.without.set(Technique::Killers);
        comparison.setUp({longChess(), other}, match);
        QVERIFY(eventually([&] { return !comparison.isBusy(); }));
        const auto isAt = [&](std::size_t side, std::uint64_t nodes) {
            const Playback& cursor = comparison.cursor(side);
            return cursor.currentNode() != kNoNode &&
                   cursor.replay().searchedWith(cursor.currentNode()) == nodes &&
                   !cursor.replay().isOutlineAt(cursor.moment());
        };
        comparison.clock().seekNode(33'333);
        QVERIFY(eventually([&] { return isAt(0, 33'333) && isAt(1, 33'333); }));
        comparison.goTo(*comparison.partings().trees.moments);
        QVERIFY(comparison.cursor(0).tally().nodes < 2000 &&
                !comparison.cursor(0).replay().beginsLate());
    }

    void clickingTheLastColumnOfMovesLeadsDownToALeaf() {
        LongWindow play;
        QVERIFY(play.replyTo("e4"));
        play.user.pressLabelled("Moves");
        auto& moves = play.user.find<TreeCanvas>();
        NodeId node = kNoNode;
        for (int ply = 1; node == kNoNode || play.replay().workOf(node) > 1; ++ply) {
            const std::vector<NodeId> replies =
                play.replay().childrenOf(node == kNoNode ? rootOnShow(play.playback) : node);
            const auto shown = std::ranges::find_if(
                replies, [&](NodeId reply) { return moves.boxOf(reply).has_value(); });
            QVERIFY(shown != replies.end());
            QTest::mouseClick(&moves, Qt::LeftButton, {}, moves.boxOf(*shown)->center().toPoint());
            QVERIFY(play.settles());
            node = std::get<NodeId>(play.playback.selection());
            QCOMPARE(play.replay().node(node).ply, ply);
        }
    }

    void aDeepBarThatFillsTheIcicleHasRoomForItsLabel() {
        LongWindow play;
        QVERIFY(play.replyTo("e4"));
        play.user.pressLabelled("Icicle");
        play.playback.seekNode(kLongSearchNodes - 500);
        QVERIFY(play.settles());
        auto& icicle = play.user.find<IcicleView>();
        const auto page =
            std::views::iota(play.replay().page().firstNode, play.playback.tally().nodes);
        const NodeId deepest =
            std::ranges::max(page, {}, [&](NodeId node) { return play.replay().node(node).ply; });
        const double before = icicle.rectOf(deepest).height();
        play.playback.select(deepest);
        for (int step = 0; step < 30; ++step) {
            icicle.zoomBy(1.25);
        }
        QVERIFY(icicle.rectOf(deepest).height() > std::max(before, 16.0));
    }

    void theIcicleGivesEachPassItsTrueWidth() {
        LongWindow play;
        QVERIFY(play.replyTo("e4"));
        play.user.pressLabelled("Icicle");
        const auto& icicle = play.user.find<IcicleView>();
        const NodeId last = play.replay().roots().back();
        QVERIFY(std::abs(icicle.rectOf(last).left() / icicle.rectOf(last).right() -
                         static_cast<double>(play.replay().searchedWith(last)) / kLongSearchNodes) <
                0.01);
    }
};

HASHWOOD_SUITE(LongSearchTest)

} // namespace hashwood::test

#include "long_search_test.moc"
