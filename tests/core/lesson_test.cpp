#include "core/base/memory_stream.h"
#include "core/base/random.h"
#include "core/lesson/lesson.h"
#include "tests/support/suite.h"
#include <QStringEncoder>
#include <sstream>

namespace hashwood::test {
namespace {

Lesson lessonOf(std::string_view text) {
    MemoryStream stream(text);
    return readLesson(stream);
}

std::string plainTextOf(const Paragraph& paragraph) {
    std::string text;
    for (const Phrase& phrase : paragraph.phrases) {
        text += phrase.figure ? "#" : phrase.text;
    }
    return text;
}

Score minimaxOf(const TextbookTree& tree, std::size_t vertex) {
    const TextbookTree::Vertex& node = tree.vertices()[vertex];
    std::vector<Score> values{node.value};
    values.resize(node.isLeaf() ? 1 : 0);
    for (const std::size_t child : node.children) {
        values.push_back(minimaxOf(tree, child));
    }
    return tree.sideAt(vertex) == Side::First ? std::ranges::max(values) : std::ranges::min(values);
}

/// Without running alpha-beta: a vertex is looked at if the true values of its ancestors' elder
/// siblings leave room between them.
bool isLookedAt(const TextbookTree& tree, std::size_t vertex) {
    Window window;
    for (; vertex != 0; vertex = tree.vertices()[vertex].parent) {
        const std::size_t parent = tree.vertices()[vertex].parent;
        for (const std::size_t elder : tree.vertices()[parent].children) {
            if (elder < vertex && tree.sideAt(parent) == Side::First) {
                window.alpha = std::max(window.alpha, minimaxOf(tree, elder));
            } else if (elder < vertex) {
                window.beta = std::min(window.beta, minimaxOf(tree, elder));
            }
        }
    }
    return window.alpha < window.beta;
}

Replay searched(const TextbookTree& tree, Algorithm algorithm) {
    Replay replay;
    tree.search(algorithm, [&](Chunk chunk) { replay.append(std::move(chunk)); });
    return replay;
}

} // namespace

class LessonTest : public QObject {
    Q_OBJECT

private slots:
    void aNodeWithAllItsLeavesSeenHasItsExactValue() {
        const Replay replay = searched(TextbookTree::parse("3 12 8 2 4 6 14 5 2", 3, Side::First),
                                       Algorithm::AlphaBeta);
        std::vector<std::pair<Score, Bound>> ofMin;
        for (const NodeId node : replay.childrenOf(0)) {
            const auto* const leave = replay.happened<Leave>(replay.node(node).leave);
            ofMin.emplace_back(-leave->score, flipped(leave->bound));
        }
        QVERIFY(ofMin == (std::vector<std::pair<Score, Bound>>{
                             {3, Bound::Exact}, {2, Bound::Upper}, {2, Bound::Exact}}));
    }

    void aTextbookSearchLooksAtExactlyWhatCanMatter() {
        Random random(7);
        for (std::uint32_t seed = 0; seed < 200; ++seed) {
            const TextbookTree tree = TextbookTree::seeded(
                seed, 2 + static_cast<int>(random.below(3)), 1 + static_cast<int>(random.below(4)),
                static_cast<Side>(seed % 2));
            const Replay replay = searched(tree, Algorithm::AlphaBeta);
            std::vector<std::size_t> entered;
            entered.reserve(replay.nodeCount());
            for (NodeId node = 0; node < replay.nodeCount(); ++node) {
                entered.push_back(static_cast<std::size_t>(replay.entering(node).move));
            }
            for (std::size_t vertex = 0; vertex < tree.vertices().size(); ++vertex) {
                QCOMPARE(std::ranges::binary_search(entered, vertex), isLookedAt(tree, vertex));
            }
            QCOMPARE(replay.happened<Leave>(replay.node(0).leave)->score,
                     minimaxOf(tree, 0) * (seed % 2 == 0 ? 1 : -1));
            for (NodeId node = 0; node < replay.nodeCount(); ++node) {
                const auto* const leave = replay.happened<Leave>(replay.node(node).leave);
                const Score value = minimaxOf(tree, entered[node]) *
                                    (tree.sideAt(entered[node]) == Side::First ? 1 : -1);
                QVERIFY(leave->bound == Bound::Lower || value <= leave->score);
                QVERIFY(leave->bound == Bound::Upper || value >= leave->score);
            }
            QCOMPARE(searched(tree, Algorithm::Minimax).nodeCount(), tree.vertices().size());
            QCOMPARE(TextbookTree::parse(tree.text(),
                                         static_cast<int>(tree.vertices()[0].children.size()),
                                         tree.sideAt(0))
                         .vertices(),
                     tree.vertices());
        }
    }

    void aSeedGivesTheSameTreeInEveryRelease() {
        QCOMPARE(TextbookTree::seeded(5, 3, 2, Side::First).text(), "(19 5 4) (10 2 17) (10 16 1)");
    }

    void leavesAreReadAsTheyAreTyped() {
        for (const char* const text :
             {"3 -12 8 2", "3, −12, +8, 2", "[[3,-12],[8,2]]", "(3 -12)(8 2)"}) {
            QCOMPARE(TextbookTree::parse(text, 2, Side::First).text(), "(3 -12) (8 2)");
        }
        QCOMPARE(TextbookTree::parse("1 (2 (3 4)) 5", 2, Side::First).depth(), 3);
    }

    void badLeavesAreRefused_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("cause");
        QTest::newRow("empty") << "" << "at least two";
        QTest::newRow("word") << "3 x" << "'x' is not a number";
        QTest::newRow("large") << "3 1000" << "-999 to 999";
        QTest::newRow("count") << "1 2 3" << "would have 4";
        QTest::newRow("open") << "(1 2" << "not closed";
        QTest::newRow("closed") << "1 2)" << "not opened";
        QTest::newRow("hollow") << "1 () 2" << "empty";
        QTest::newRow("deep") << QString(100'000, '(') + "1 2" << "deeper than the limit";
        QTest::newRow("many") << QString("1 ").repeated(512) << "limit is 256";
    }

    void badLeavesAreRefused() {
        QFETCH(QString, text);
        QFETCH(QString, cause);
        VERIFY_CONTAINS(
            errorOf<InputError>([&] { TextbookTree::parse(text.toStdString(), 2, Side::First); }),
            cause);
    }

    void theFirstVersionOfTheFormatOpens() {
        const Lesson lesson =
            lessonOf(bytesOf(projectFile("tests/fixtures/v1/own.lesson")).toStdString());
        QCOMPARE(lesson.title, "A <b>lesson</b> of one’s own");
        QCOMPARE(lesson.steps.size(), 5U);
        const LessonStep& first = lesson.steps[0];
        QCOMPARE(std::get<ScenePosition>(first.scene.subject).match.plies(), 2U);
        QCOMPARE(first.scene.settings.table.kind, TableKind::None);
        QCOMPARE(first.look, TreeLook::Code);
        QCOMPARE(plainTextOf(first.opening.at(0)),
                 "Note: this takes # nodes, and {1, 2} is a <i>set</i>.");
        QCOMPARE(plainTextOf(first.instruction), "Choose Chaining under Table.");
        // A step begins with the task of the one before it done.
        QCOMPARE(lesson.steps[1].scene.settings.table.kind, TableKind::Chaining);
        QCOMPARE(std::get<Batches>(lesson.steps[3].scene.subject).back()->keys[0], "émeu");
        QCOMPARE(std::get<TextbookTree>(lesson.steps[4].scene.subject).sideAt(0), Side::Second);
    }

    void textIsNotTakenForMore() {
        const Lesson lesson = lessonOf("hashwood lesson 1\n# T\n## S\nkeys: a\nInsert: {{a} now.");
        QCOMPARE(plainTextOf(lesson.steps[0].opening.at(0)), "Insert: {a} now.");
    }

    void aNewPositionDropsTheOldMoves() {
        const Lesson lesson = lessonOf("hashwood lesson 1\n# T\n## S\ngame: chess\nmoves: e4\n"
                                       "## S\nposition: 7k/8/8/8/8/8/8/R6K w - - 0 1\n"
                                       "## S\nmoves: Rb2\nposition: 7k/8/8/8/8/8/8/1R5K w - - 0 1");
        QCOMPARE(std::get<ScenePosition>(lesson.steps[1].scene.subject).match.plies(), 0U);
        QCOMPARE(std::get<ScenePosition>(lesson.steps[2].scene.subject).match.plies(), 1U);
    }

    // Teachers' files leave these out.
    void theDefaultsOfASceneAreFixed() {
        const auto defaultsOf = [](const std::string& game) {
            const Settings settings =
                lessonOf("hashwood lesson 1\n# T\n## S\ngame: " + game).steps[0].scene.settings;
            std::ostringstream text;
            text << choiceOf(settings.search.algorithm).name << ' '
                 << settings.search.limits.depth.value_or(0) << ' '
                 << choiceOf(settings.table.kind).name << ' ' << choiceOf(settings.table.hash).name
                 << ' ' << settings.table.buckets;
            return text.str();
        };
        QCOMPARE(defaultsOf("tictactoe") + ", " + defaultsOf("chess") + ", " +
                     defaultsOf("connect4"),
                 "alphabeta 0 chaining zobrist 7, engine 4 chaining zobrist 31, "
                 "alphabeta 6 chaining zobrist 31");
    }

    void aLessonReadsTheSameHoweverItWasSaved() {
        const QString text =
            QString::fromUtf8(bytesOf(projectFile("tests/fixtures/v1/own.lesson")));
        const auto outline = [](const QByteArray& bytes) {
            std::string all;
            for (const LessonStep& step : lessonOf(bytes.toStdString()).steps) {
                all += step.title + plainTextOf(step.instruction) +
                       std::to_string(step.scene.named.size()) + plainTextOf(step.opening.at(0));
            }
            return all;
        };
        const std::string expected = outline(text.toUtf8());
        QCOMPARE(outline("\xef\xbb\xbf\r\n" + QString(text).replace("\n", "  \r\n").toUtf8()),
                 expected);
        QCOMPARE(outline(QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)
                             .encode(text)),
                 expected);
        QCOMPARE(outline(QString(text)
                             .replace("\ngame:", "\n\nGame :")
                             .replace("wait: set", "Wait: SET")
                             .toUtf8()),
                 expected);
    }

    void aMistakeIsNamedWithItsLine_data() {
        QTest::addColumn<QString>("step");
        QTest::addColumn<QString>("cause");
        QTest::newRow("no scene") << "Hello" << "line 3: there is nothing to show";
        QTest::newRow("setting") << "game: chess\ntabel: none"
                                 << "line 5: 'tabel' is not a setting";
        QTest::newRow("value") << "game: chess\ndepth: deep"
                               << "line 5: depth: 'deep' is not a whole number";
        QTest::newRow("foreign") << "keys: a\nkey-bits: 4"
                                 << "line 5: 'key-bits' does not apply to keys";
        QTest::newRow("unfit key") << "keys: cat\nhash: identity" << "'cat'";
        QTest::newRow("two subjects") << "keys: a\ngame: chess" << "only one of";
        QTest::newRow("figure") << "game: chess\n\nIt has {knots}."
                                << "line 6: 'knots' is not one of nodes";
        QTest::newRow("move") << "game: chess\nat: e5" << "line 5: 'e5' is neither an event";
        QTest::newRow("late") << "game: chess\nText.\n\ndepth: 2"
                              << "line 7: the settings of a step go before";
        QTest::newRow("mute") << "game: chess\nwait: reach end" << "begins with >";
        QTest::newRow("idle") << "game: chess\n> Do it." << "needs a wait";
        QTest::newRow("no change")
            << "game: chess\nwait: set table chaining\n> Do it." << "no change";
        QTest::newRow("verb") << "game: chess\nwait: insert a\n> Do it."
                              << "does not apply to a game";
        QTest::newRow("done") << "game: chess\nwait: reach end\n> Do it."
                              << "begins with what it waits for";
        QTest::newRow("twice") << "game: chess\nat: start\nat: end"
                               << "line 6: a step has only one at";
        QTest::newRow("no table") << "game: chess\ntable: none\nwait: select entry\n> Do it."
                                  << "no table";
        QTest::newRow("long") << QString("game: chess\n") + QString("## a\n").repeated(200)
                              << "limit of 200";
        QTest::newRow("large") << QString("game: chess\n") + QString("word\n").repeated(300'000)
                               << "1 MB";
    }

    void aMistakeIsNamedWithItsLine() {
        QFETCH(QString, step);
        QFETCH(QString, cause);
        VERIFY_CONTAINS(errorOf<InputError>([&] {
                            lessonOf("hashwood lesson 1\n# T\n## S\n" + step.toStdString());
                        }),
                        cause);
    }

    void anotherVersionIsRefused() {
        VERIFY_CONTAINS(errorOf<InputError>([] { lessonOf("hashwood lesson 3\n# T"); }),
                        "newer Hashwood");
        VERIFY_CONTAINS(errorOf<InputError>([] { lessonOf("# T"); }),
                        "begins with the line: hashwood lesson 2");
    }
};

HASHWOOD_SUITE(LessonTest)

} // namespace hashwood::test

#include "lesson_test.moc"
