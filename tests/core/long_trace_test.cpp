#include "core/analysis/search_figures.h"
#include "core/base/input_file.h"
#include "core/formats/compression.h"
#include "core/sources/trace_pager.h"
#include "tests/support/read_trace.h"
#include "tests/support/small_engine.h"
#include <QStringEncoder>

namespace hashwood::test {
namespace {

/// Sections of 50 nodes, and pages of 200.
const TracePaging kTinyPages{.mostNodes = 1500};

struct TraceOnDisk {
    explicit TraceOnDisk(const QByteArray& content) : bytes(content) { write(content); }

    std::string path() const { return folder.filePath("trace").toStdString(); }
    void write(const QByteArray& content) const { writeFile(folder.filePath("trace"), content); }
    TraceSearches whole() const { return recordTrace("", bytes.toStdString(), {}); }
    std::vector<std::shared_ptr<TracePager>> pagers(const TracePaging& paging = kTinyPages) const {
        return TracePager::index(path(), paging, {});
    }

    QByteArray bytes;
    QTemporaryDir folder;
};

QByteArray twoSearches(const QString& file = "trace.hwt") {
    return smallEnginesTrace("position fen " + kSmotheredMate +
                                 "\ngo nodes 2500\nposition startpos\ngo depth 4",
                             {}, file);
}

/// What an outline has to know of a node as well as a whole recording does.
QString factsOf(const Recording& recording, NodeId node) {
    const Replay& replay = recording.replay;
    const ImportedTrace& trace = *recording.importedTrace();
    const auto* const leave = replay.happened<Leave>(replay.node(node).leave);
    const ExactKey position = recording.positionOf(node);
    return QString("line %1, ply %2, %3 to %4, %5 nodes, %6 from %7, %8")
        .arg(trace.nodes[node].line)
        .arg(replay.node(node).ply)
        .arg(QString::fromStdString(recording.codeTo(node)),
             QString::fromStdString(trace.names.textOf(position)))
        .arg(replay.workOf(node))
        .arg(leave != nullptr ? recording.rawOf(leave->score) : 0)
        .arg(leave != nullptr ? static_cast<int>(leave->source) : -1)
        .arg(QString::fromStdString(std::string(trace.text(trace.nodes[node].reason))));
}

void compareWithWhole(const Recording& woven, const Recording& whole) {
    QCOMPARE(woven.replay.searchedNodes(), whole.replay.nodeCount());
    QCOMPARE(woven.replay.roots().size(), whole.replay.roots().size());
    for (NodeId node = 0; node < woven.replay.nodeCount(); ++node) {
        QCOMPARE(factsOf(woven, node),
                 factsOf(whole, static_cast<NodeId>(woven.replay.searchedWith(node))));
    }
}

/// The checks of all pages together.
CheckReports checksOf(const TracePager& pager) {
    TraceWeaver weaver(pager.search());
    CheckReports reports;
    for (std::size_t page = 0; page < pager.pageCount(); ++page) {
        reports = pager.page(page, {}, &weaver)->importedTrace()->checks;
    }
    return reports;
}

/// No page may find what the whole does not.
void compareEveryPage(const TraceOnDisk& file, const TracePaging& paging) {
    const TraceSearches whole = file.whole();
    const auto pagers = file.pagers(paging);
    QCOMPARE(pagers.size(), whole.size());
    for (std::size_t search = 0; search < whole.size(); ++search) {
        const TracePager& pager = *pagers[search];
        const ImportedTrace& truth = *whole[search]->importedTrace();
        compareWithWhole(*pager.outline({}), *whole[search]);
        for (std::size_t page = 0; page < pager.pageCount(); ++page) {
            const std::shared_ptr<Recording> woven = pager.page(page, {});
            compareWithWhole(*woven, *whole[search]);
            QVERIFY(woven->importedTrace()->warnings.size() <= truth.warnings.size());
        }
        const CheckReports checks = checksOf(pager);
        for (std::size_t check = 0; check < kTraceChecks; ++check) {
            QVERIFY(checks[check].found + checks[check].tolerated <=
                    truth.checks[check].found + truth.checks[check].tolerated);
        }
    }
}

} // namespace

class LongTraceTest : public QObject {
    Q_OBJECT

private slots:
    void everyPageAgreesWithTheWhole_data() {
        QTest::addColumn<QByteArray>("bytes");
        const QByteArray json = twoSearches("trace.jsonl");
        const QByteArray binary = twoSearches();
        const QString windows = QString::fromUtf8(json).replace("\n", "\r\n");
        QTest::newRow("binary") << binary;
        QTest::newRow("JSON") << json;
        QTest::newRow("cut short") << binary.first(binary.size() / 3);
        QTest::newRow("among other output")
            << "id name Small\n" + QByteArray(json).replace(R"({"event":"cutoff"})",
                                                            "\ninfo\n{\"event\":\"cutoff\"}");
        QTest::newRow("UTF-16 from Windows")
            << "\xff\xfe" + QByteArray(QStringEncoder(QStringEncoder::Utf16LE).encode(windows));
        QTest::newRow("of an unknown game") << QByteArray(json).replace("\"chess\"", "\"other\"");
    }

    void everyPageAgreesWithTheWhole() {
        QFETCH(const QByteArray, bytes);
        compareEveryPage(TraceOnDisk(bytes), kTinyPages);
    }

    void aSeamMayFallAtAnyNode_data() {
        QTest::addColumn<QString>("path");
        for (const QFileInfo& file :
             QDir(projectFile("tests/fixtures/traces")).entryInfoList({"*.jsonl"})) {
            QTest::newRow(qPrintable(file.baseName())) << file.filePath();
        }
    }

    void aSeamMayFallAtAnyNode() {
        QFETCH(const QString, path);
        for (const std::uint64_t nodes : {30U, 60U, 90U}) {
            compareEveryPage(TraceOnDisk(bytesOf(path)), {.mostNodes = nodes, .sectionsOfPage = 1});
        }
    }

    void realEnginesGetNoFalseFindings_data() {
        QTest::addColumn<QString>("name");
        for (const char* const name : {"weiss-wac2", "sunfish", "othello-with-cutoffs"}) {
            QTest::newRow(name) << name;
        }
    }

    void realEnginesGetNoFalseFindings() {
        QFETCH(const QString, name);
        const QString path = referenceFile("traces/real-" + name + ".jsonl.gz");
        if (path.isEmpty()) {
            QSKIP("HASHWOOD_DATA does not lead to the traces of public engines");
        }
        compareEveryPage(TraceOnDisk(QByteArray::fromStdString(readWhole(path.toStdString(), 1))),
                         {.mostNodes = 6000});
    }

    void theGapsHaveTheTotalsOfWhatTheyLeaveOut_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("binary") << twoSearches();
        const QByteArray json = twoSearches("trace.jsonl");
        QVERIFY(json.contains(R"("move":"pass")"));
        QTest::newRow("null moves as in UCI")
            << QByteArray(json).replace(R"("move":"pass")", R"("move":"0000")");
    }

    void theGapsHaveTheTotalsOfWhatTheyLeaveOut() {
        QFETCH(const QByteArray, bytes);
        const TraceOnDisk file(bytes);
        const std::shared_ptr<Recording> whole = file.whole().front();
        const std::shared_ptr<Recording> outline = file.pagers().front()->outline({});
        QVERIFY(3 * outline->replay.nodeCount() < 2 * whole->replay.nodeCount());
        for (const Counted kind : std::initializer_list<Counted>{
                 Mark::Hit, Mark::Transposition, ProbeClass::Used, ProbeClass::TooShallow}) {
            QVERIFY(whole->replay.countBefore(kind, kNever) > 0);
            QCOMPARE(outline->replay.countBefore(kind, kNever),
                     whole->replay.countBefore(kind, kNever));
        }
        QCOMPARE(outline->replay.tallyAt(kNever).counts.stores,
                 whole->replay.tallyAt(kNever).counts.stores);
        const OrderFigures truth = figuresOf(*whole).all;
        const OrderFigures counted = figuresOf(*outline).all;
        QCOMPARE(counted.nodes.nodes, truth.nodes.nodes);
        QCOMPARE(counted.firstMoveCutoffs, truth.firstMoveCutoffs);
        QCOMPARE(counted.sumOfPlaces, truth.sumOfPlaces);
        QCOMPARE(counted.researches.count, truth.researches.count);
    }

    void aFindingKeepsItsLineAndIsCountedOnce() {
        QByteArray json = smallEnginesTrace("go depth 4");
        const qsizetype place = json.lastIndexOf(R"("move":)", json.lastIndexOf(R"(,"depth":0)"));
        const TraceOnDisk file(json.replace(place + 8, 4, "a1a1"));
        const CheckReport report =
            checksOf(*file.pagers().front())[static_cast<std::size_t>(TraceCheck::IllegalSearch)];
        QCOMPARE(report.found, 1U);
        QCOMPARE(report.findings.front().spot.line, json.first(place).count('\n') + 1);
    }

    void thePagerBringsAnyNodeAndSaysWhatIsChecked() {
        const TraceOnDisk file(twoSearches());
        const TraceSearches searches = recordLongTrace(file.path(), kTinyPages, {});
        QCOMPARE(searches.front()->replay.page().endNode, 200U);
        const std::shared_ptr<Recording> woven =
            searches.front()->pager->withDetailAfter(1999, {}, {});
        const NodeId node = woven->replay.nodeAfter(1999);
        QVERIFY(woven->replay.searchedWith(node) == 1999 && !woven->replay.isOutlined(node));
        VERIFY_CONTAINS(QString::fromStdString(woven->importedTrace()->warnings.at(0)),
                        "cover only nodes 1,801 to 2,000 of 2,500");
        const TraceSearches first = beginningOfLongTrace(file.path(), kTinyPages, {});
        QCOMPARE(first.back()->replay.nodeCount(), 100U);
        QCOMPARE(first.back()->importedTrace()->warnings.size(), 1U);
    }

    void aFileThatHasChangedGivesNoDetail() {
        const TraceOnDisk file(twoSearches());
        const std::shared_ptr<TracePager> pager = file.pagers().front();
        const auto refusal = [&] {
            return errorOf<NoDetail>([&] { pager->withDetailAfter(900, {}, {}); });
        };
        file.write(file.bytes + file.bytes);
        QCOMPARE(refusal(), QString());
        for (const QByteArray& other :
             {QByteArray(file.bytes).replace("futility", "futilitY") + file.bytes,
              file.bytes.chopped(1)}) {
            file.write(other);
            QCOMPARE(refusal(), "the file has changed or gone since it was indexed");
        }
        std::filesystem::remove(file.path());
        VERIFY_CONTAINS(refusal(), "gone");
    }

    void onlyAPlainFileOfManyNodesIsLong() {
        const TraceOnDisk file(twoSearches());
        QVERIFY(isLongTrace(file.path(), kTinyPages));
        QVERIFY(!isLongTrace(file.path(), {.mostNodes = 20'000}));
        file.write(QByteArray::fromStdString(compressed(file.bytes.toStdString())));
        QVERIFY(!isLongTrace(file.path(), kTinyPages));
    }

    void indexingNamesAFaultAndCanBeCancelled() {
        const QByteArray json = smallEnginesTrace("go depth 4");
        const TraceOnDisk file(json + R"({"event":"enter","depth":"deep"})" + '\n');
        QCOMPARE(errorOf<InputError>([&] { file.pagers(); }),
                 QString(R"(line %1: "depth" has to be a number)").arg(json.count('\n') + 1));
        QVERIFY_THROWS_EXCEPTION(
            Cancelled, TracePager::index(file.path(), kTinyPages,
                                         [](std::uint64_t /*bytes*/) { throw Cancelled(); }));
    }
};

HASHWOOD_SUITE(LongTraceTest)

} // namespace hashwood::test

#include "long_trace_test.moc"
