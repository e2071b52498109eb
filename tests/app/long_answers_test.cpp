#include "tests/app/cli_run.h"
#include "tests/support/small_engine.h"
#include <QJsonArray>

namespace hashwood::test {
namespace {

/// With sections of 50 nodes, and pages of 400.
CliRun inPages(const QString& arguments, const QByteArray& limit = "1500") {
    qputenv("HASHWOOD_WHOLE_TRACE", limit);
    const CliRun run = cli(arguments);
    qunsetenv("HASHWOOD_WHOLE_TRACE");
    return run;
}

} // namespace

class LongAnswersTest : public QObject {
    Q_OBJECT

    QString saved(const QString& name, const QByteArray& bytes) const {
        writeFile(folder_.filePath(name), bytes);
        return folder_.filePath(name);
    }

    QTemporaryDir folder_;
    QByteArray json_;
    QString binary_;

private slots:
    void initTestCase() {
        json_ = smallEnginesTrace("go depth 5");
        binary_ = saved("binary", smallEnginesTrace("go depth 5", {}, "trace.hwt"));
    }

    void theAnswersAreThoseOfTheWhole_data() {
        QTest::addColumn<QString>("command");
        QTest::newRow("passes") << "passes %1";
        QTest::newRow("passes as JSON") << "passes %1 --json";
        QTest::newRow("node") << "node %1 2345";
    }

    void theAnswersAreThoseOfTheWhole() {
        QFETCH(const QString, command);
        const CliRun paged = inPages(command.arg(binary_));
        QCOMPARE(paged.errors, QString());
        QCOMPARE(paged.output, cli(command.arg(binary_)).output);
    }

    void whyFollowsALineIntoTheGaps() {
        const QString command = "why --json " + binary_ + " \"h4 e5 g3\"";
        const CliRun paged = inPages(command);
        const CliRun whole = cli(command);
        for (int pass = 0; pass < 4; ++pass) {
            QCOMPARE(paged.json(pass), whole.json(pass));
        }
        QCOMPARE(paged.json(4)["ended_by"], "table");
        QCOMPARE(paged.json(4)["node"], whole.json(4)["node"]);
        VERIFY_CONTAINS(paged.errors, "in pass 5 is from before that page");
    }

    void statsCountAllAndSayWhatTheyDoNot() {
        const CliRun paged = inPages("stats --json " + binary_);
        const QJsonObject whole = cli("stats --json " + binary_).json();
        for (const char* const field : {"nodes", "cutoffs", "branching", "quiescence_share"}) {
            QCOMPARE(paged.json()[field], whole[field]);
        }
        VERIFY_CONTAINS(paged.errors, "cover only its first 400 nodes");
    }

    void checkGoesThroughEveryPage() {
        const CliRun sound = inPages("check " + binary_);
        QCOMPARE(sound.status, 0);
        VERIFY_CONTAINS(sound.errors, "no key or entry is followed from one page to the next");

        const qsizetype move = json_.lastIndexOf(R"(,"depth":0)") - 5;
        const QString command =
            "check --json " + saved("illegal", QByteArray(json_).replace(move, 4, "a1a1"));
        constexpr int kIllegalSearch = 10;
        const CliRun paged = inPages(command);
        QCOMPARE(paged.status, 1);
        QCOMPARE(paged.json(kIllegalSearch)["findings"].toArray().size(), 1);
        QCOMPARE(paged.json(kIllegalSearch), cli(command).json(kIllegalSearch));
    }

    void diffFindsADifferenceInAnyPage() {
        QCOMPARE(inPages("diff " + binary_ + ' ' + saved("same", json_)).status, 0);
        // The node after a page's last is the one that neither of two pages has to itself.
        for (const int node : {2, 400, 401, 1234, 1601}) {
            qsizetype start = 0;
            for (int seen = 0; seen < node; ++seen) {
                start = json_.indexOf(R"({"event":"enter")", start + 1);
            }
            const QByteArray deeper =
                QByteArray(json_).insert(json_.indexOf("\"depth\":", start) + 8, '9');
            const QByteArray returning = json_.first(start) + "{\"event\":\"leave\",\"score\":7}\n";
            for (const QByteArray& other : {deeper, returning, json_.first(start)}) {
                const QString command = "diff --json " + binary_ + ' ' + saved("other", other);
                const QJsonObject paged = inPages(command).json();
                const QJsonObject whole = cli(command).json();
                QCOMPARE(paged["same"], false);
                QCOMPARE(paged["why"], whole["why"]);
                QCOMPARE(paged["a"]["line"], whole["a"]["line"]);
            }
        }
    }

    void aLimitThatIsNoNumberIsRefused() {
        VERIFY_CONTAINS(inPages("passes " + binary_, "many").errors,
                        "HASHWOOD_WHOLE_TRACE has to be a number");
    }
};

HASHWOOD_SUITE(LongAnswersTest)

} // namespace hashwood::test

#include "long_answers_test.moc"
