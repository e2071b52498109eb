#include "core/formats/compression.h"
#include "core/sources/file_source.h"
#include "docs/examples/hashwood_trace.h"
#include "tests/support/read_trace.h"
#include "tests/support/small_engine.h"

namespace hashwood::test {
namespace {

const QByteArray kBinaryStart("\x1aHWT\r\n\x01\x0b{\"hashwood_trace\":1,\"scores\":\"mover\"}\n");

/// What each node says beside its events.
QStringList nodeWordsIn(const ImportedTrace& trace) {
    QStringList words;
    for (const ImportedTrace::NodeFacts& node : trace.nodes) {
        std::string text = std::to_string(node.line) + ' ' + std::to_string(node.eval) + ' ' +
                           trace.names.textOf(node.position) + ' ';
        text.append(trace.text(node.note)).append(" ").append(trace.text(node.reason));
        for (const Remark& remark : trace.remarks.upTo(node.remarks)) {
            text.append(" ").append(trace.text(remark.name)).append("=");
            text.append(trace.text(remark.text)).append(trace.names.codeOf(remark.move));
        }
        words << QString::fromStdString(text);
    }
    return words;
}

void compareSearches(const TraceSearches& ones, const TraceSearches& others) {
    QCOMPARE(ones.size(), others.size());
    for (std::size_t index = 0; index < ones.size(); ++index) {
        const Recording& one = *ones[index];
        const Recording& other = *others[index];
        QCOMPARE(one.replay.length(), other.replay.length());
        for (EventIndex event = 0; event < one.replay.length(); ++event) {
            QVERIFY(one.replay.event(event) == other.replay.event(event));
        }
        QCOMPARE(nodeWordsIn(*one.importedTrace()), nodeWordsIn(*other.importedTrace()));
        QCOMPARE(one.importedTrace()->warnings, other.importedTrace()->warnings);
    }
}

TraceSearches searchesIn(const QByteArray& bytes) {
    return recordTrace("", bytes.toStdString(), {});
}

/// A search with every kind of value, and more names than the logger can keep.
QByteArray loggedOddities(const QString& name) {
    const QTemporaryDir folder;
    const auto logger = std::make_unique<HwTrace>();
    HwTrace* const t = logger.get();
    hw_open(t, qPrintable(folder.filePath(name)));
    if (t->file != nullptr) {
        hw_begin(t, R"("engine":"Odd")", "a \"root\"");
    }
    if (t->file == nullptr) {
        return {};
    }
    hw_enter(t, 2, -5, 5);
    hw_int(t, "least", std::numeric_limits<std::int64_t>::min());
    hw_uint(t, "most", std::numeric_limits<std::uint64_t>::max());
    hw_flag(t, "yes", 1);
    hw_flag(t, "count", 0);
    hw_text(t, "long", std::string(300, 'x').c_str());
    hw_event(t, "note");
    hw_text(t, "words", "a\tb \\ \xc3\xa9");
    hw_event(t, "note");
    hw_text(t, "latin", "caf\xe9");
    hw_event(t, "ponder");
    hw_probe(t, ~std::uint64_t{1}, 3, 0, 0);
    for (int number = 0; number < 600; ++number) {
        hw_text(t, ("name" + std::to_string(number % 400)).c_str(),
                std::to_string(number % 300).c_str());
    }
    hw_move(t, "left");
    hw_prepare(t, "singular", 1, "right");
    hw_enter(t, 1, -1, 0);
    hw_leave(t, -70'000);
    hw_store(t, ~std::uint64_t{1}, 3, 2, 1, "lower", "left");
    hw_leave(t, 1);
    hw_close(t);
    return bytesOf(folder.filePath(name));
}

} // namespace

class BinaryTraceTest : public QObject {
    Q_OBJECT

private slots:
    void aSearchReadsTheSameInBothForms() {
        const QByteArray commands =
            "position fen " + kSmotheredMate + "\ngo nodes 9000\nposition startpos\ngo depth 5";
        const QByteArray json = smallEnginesTrace(commands);
        const QByteArray binary = smallEnginesTrace(commands, {}, "trace.hwt");
        const TraceSearches searches = searchesIn(binary);
        QCOMPARE(searches.size(), 2U);
        compareSearches(searches, searchesIn(json));
        QVERIFY(json.startsWith('{') && 4 * binary.size() < json.size());
    }

    void everyKindOfFieldReadsTheSameInBothForms() {
        const TraceSearches binary = searchesIn(loggedOddities("trace.hwt"));
        compareSearches(binary, searchesIn(loggedOddities("trace.jsonl")));
        const QString root = nodeWordsIn(*binary.front()->importedTrace()).front();
        VERIFY_CONTAINS(root, "least=-9223372036854775808 most=18446744073709551615 yes=true");
        VERIFY_CONTAINS(root, QString::fromUtf8("words=a b \\ é latin=café"));
        VERIFY_CONTAINS(root, "name199=299");
    }

    void theManualsExampleIsATrace() {
        const ReadTrace read(kBinaryStart +
                             QByteArray::fromHex("01 01e1 000502 6534 02861d 02661ee105 00"));
        QCOMPARE(read.warnings(), QString());
        QCOMPARE(read.trace.names.codeOf(read.replay.entering(1).move), "e4");
        QCOMPARE(read.replay.happened<Leave>(read.replay.node(1).leave)->score, -30);
        QCOMPARE(read.replay.bestChildOf(0), 1U);
    }

    void aFractionIsAnIeeeDouble() {
        const ReadTrace read(kBinaryStart + QByteArray::fromHex("01 02c6 000000000000f8bf 00"));
        QCOMPARE(read.trace.scores.writtenOf(read.replay.happened<Leave>(1)->score), -1.5);
    }

    void version1StaysReadable() {
        const ReadTrace read(bytesOf(projectFile("tests/fixtures/binary-v1/missed-mate.hwt")));
        QCOMPARE(read.warnings(), QString());
        QCOMPARE(read.trace.header.engine, "Small");
        QCOMPARE(read.replay.roots().size(), 3U);
        QCOMPARE(read.replay.nodeCount(), 339U);
        QCOMPARE(read.faults(), QStringList());
    }

    void aFileThatIsCutAnywhereOpensUpToTheCut() {
        const QByteArray whole = smallEnginesTrace("go depth 1", {}, "trace.hwt");
        NodeId nodes = 0;
        for (qsizetype size = whole.indexOf("}\n") + 3; size < whole.size(); ++size) {
            const ReadTrace read(whole.first(size));
            VERIFY_CONTAINS(read.warnings(), "the trace is cut short in line");
            QVERIFY(read.replay.nodeCount() >= std::exchange(nodes, read.replay.nodeCount()));
        }
        QCOMPARE(ReadTrace(whole + QByteArray(100'000, '\0')).warnings(), QString());
        QCOMPARE(nodes, 21U);
    }

    void aFileThatGrowsIsTheSameTrace() {
        const std::string whole =
            smallEnginesTrace("go depth 3\ngo depth 2", {}, "trace.hwt").toStdString();
        TraceFollower follower("");
        for (std::size_t size = 0; size < whole.size(); size += 1 + size % 97) {
            follower.take(whole.substr(0, size), {});
        }
        const TraceSearches searches = follower.take(whole, {});
        compareSearches(searches, recordTrace("", whole, {}));
        QVERIFY(decompressed(*std::get<TraceSubject>(searches.back()->subject).file.frame, 1) ==
                whole);
    }

    void damageIsRefusedWithItsPlace_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* name, const QByteArray& hex, const QString& cause) {
            QTest::newRow(name) << kBinaryStart + QByteArray::fromHex("0100" + hex + "00")
                                << "line 3, at byte 48: " + cause;
        };
        row("first byte", "0c", "it is damaged: no line begins with the byte 0x0c");
        row("name", "013f", "it is damaged: no field has the number 31");
        row("slot", "01e109", "it is damaged: no text is kept in slot 9");
        row("kept text", "01e1000140", "it is damaged: a kept text has 64 bytes");
        row("number", "0162ffffffffffffffffff02", "it is damaged: a number has more than 64");
        row("type", "0142", R"("depth" has to be a number)");
        row("not a number", "02c6000000000000f87f", R"("score" has to be a number)");
        row("no event", "0a", R"(it has no "event")");
        row("JSON", "0b7b0a", "it is not a JSON object");
        row("length", "01e10000ffff7f" + QByteArray(200'000, '6'), "it is longer than the limit");
        row("version", "1a4857540d0a02", "it is a binary trace of version 2");
        row("line ends", "1a4857540a01", "it is damaged: its line ends have been changed");
    }

    void damageIsRefusedWithItsPlace() {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, message);
        VERIFY_CONTAINS(errorOf<InputError>([&] { searchesIn(bytes); }), message);
    }
};

HASHWOOD_SUITE(BinaryTraceTest)

} // namespace hashwood::test

#include "binary_trace_test.moc"
