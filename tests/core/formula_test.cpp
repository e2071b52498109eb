#include "core/analysis/hash_quality.h"
#include "core/formula/formula.h"
#include "tests/support/searching.h"
#include "tests/support/suite.h"

namespace hashwood::test {
namespace {

qint64 hashedByFormula(const QString& formula, const std::string& key,
                       std::string* working = nullptr) {
    return static_cast<qint64>(
        Formula(formula.toStdString(), FormulaUse::Hashing).hash({key, key.size(), 11}, working));
}

Hash typedHash(std::string_view formula) {
    return {HashKind::Typed, false, Formula(formula, FormulaUse::Hashing)};
}

const SetScore& scoreOn(const HashQuality& quality, std::string_view set) {
    return *std::ranges::find(quality.sets, set, &SetScore::name);
}

} // namespace

class FormulaTest : public QObject {
    Q_OBJECT

private slots:
    void aFormulaIsFollowedLiterally_data() {
        QTest::addColumn<QString>("formula");
        QTest::addColumn<QString>("key");
        QTest::addColumn<qint64>("hash");
        const auto row = [](const char* formula, const char* key, qint64 hash) {
            QTest::newRow(formula) << formula << key << hash;
        };
        row("(2k+5) mod 11", "10", 3);
        row("h(x) = 2x + 5 (mod 11)", "10", 3);
        row("k mod 7", "-3", 4);
        row("k mod 2m", "47", 3);
        row("⌊k/10⌋ mod m", "129", 1);
        row("k^2 div 10 % 100", "123", 12);
        row("k ^ (k >> 4)", "255", 240);
        row("h = 31*h + c", "Aa", 2112);
        row("h = 31*h + c; 32 bits signed", "polygenelubricants", -2'147'483'648);
        row("h = 5381; h = (h << 5) + h + c; 32 bits", "hello", 261'238'937);
        row("h = 2166136261; h = (h xor c) * 16777619; 32 bits", "a", 0xe40c292c);
        row("h = h + r", "Cab", 6);
        row("s[0] + s[n-1] + n", "abc", 97 + 99 + 3);
        row("h = h + c * 31^i", "ab", 97 + 98 * 31);
        row("p = 31; h = h + c*p^i", "abc", 98274);
        row("h = (31h + c) mod (2^32-1); 32 bits signed", "Aa", 2112);
        row("h = h + c; then h = h * 2", "ab", 390);
    }

    void aFormulaIsFollowedLiterally() {
        QFETCH(const QString, formula);
        QFETCH(const QString, key);
        QTEST(hashedByFormula(formula, key.toStdString()), "hash");
    }

    void aStepAfterTheCharactersMakesAnotherFormula() {
        const Formula once("h = h + c; then h = h xor (h >> 4)", FormulaUse::Hashing);
        QVERIFY(once.meansSameAs(Formula("h=h+c; then h=h xor (h>>4)", FormulaUse::Hashing)));
        QVERIFY(!once.meansSameAs(Formula("h = h + c; h = h xor (h >> 4)", FormulaUse::Hashing)));
    }

    void theHomeMayNameItsKey() {
        for (const char* const text : {"(h(x) + i^2) mod m", "h(k, i) = h′(k) + i²"}) {
            QCOMPARE(Formula(text, FormulaUse::Probing).slot({14, 3, 2, 11}), 7U);
        }
    }

    void theArithmeticIsShownWithItsNumbers() {
        std::string working;
        hashedByFormula("(2k+5) mod 11", "10", &working);
        QCOMPARE(working, "(2 × 10 + 5) mod 11 = 25 mod 11 = 3");
    }

    void aMistakeHasItsColumn_data() {
        QTest::addColumn<QString>("formula");
        QTest::addColumn<QString>("error");
        QTest::newRow("open") << "(2k+5 mod 11" << "column 13: ";
        QTest::newRow("closed") << "2k+5) mod 11" << "column 5: this bracket was not opened";
        QTest::newRow("characters, not bytes") << "⌊k²⌋ + + 1" << "column 8: ";
        QTest::newRow("unknown") << "k + q" << "column 5: ";
        QTest::newRow("zero") << "k mod (3 - 3)" << "it divides by zero";
        QTest::newRow("comma") << "k mod 1,009" << "column 8: ";
        QTest::newRow("mixed") << "k + c" << "but not both";
        QTest::newRow("width") << "h = h + c; 65 bits" << "from 1 to 64";
        QTest::newRow("long") << "k" + QString("+1").repeated(300) << "at most 500";
        QTest::newRow("deep") << QString(499, '(') << "column ";
    }

    void aMistakeHasItsColumn() {
        QFETCH(const QString, formula);
        QFETCH(const QString, error);
        VERIFY_CONTAINS(errorOf<FormulaError>([&] { hashedByFormula(formula, "1"); }), error);
    }

    void arithmeticThatFailsIsAnError() {
        for (const char* const formula : {"10 mod (k - 4)", "k^k^k^k", "1 << (k * 100)", "s[9]"}) {
            QVERIFY2(!errorOf<ArithmeticError>([&] { hashedByFormula(formula, "4"); }).isEmpty(),
                     formula);
        }
    }

    void aFormulaForTextHashesPositions() {
        TableSettings table{.hash = HashKind::Typed};
        table.hashFormula = Formula("h = 31*h + c", FormulaUse::Hashing);
        Searcher searcher(GameId::TicTacToe, table, Watching::Yes);
        Replay replay;
        searcher.record(matchOf(GameId::TicTacToe), {.algorithm = Algorithm::Minimax}, replay);
        QCOMPARE(replay.tallyAt(replay.length()).entries, 5478U);
    }

    void aGoodHashScoresBetterThanABadOne() {
        const HashQuality good = qualityOf({HashKind::Xxh3}, 31, {});
        const HashQuality sum = qualityOf(typedHash("h = h + c"), 31, {});
        QVERIFY(good.avalanche.bias() < 0.02 && sum.avalanche.bias() > 0.3);
        QCOMPARE(scoreOn(good, "english").twins, 0U);
        QVERIFY(scoreOn(sum, "english").twins > scoreOn(sum, "english").keys / 2);
        const std::vector<std::string>& collisions = scoreOn(sum, "english").collisions;
        QCOMPARE(hashedByFormula("h = h + c", collisions.at(0)),
                 hashedByFormula("h = h + c", collisions.at(1)));

        const SetScore flood = scoreOn(qualityOf({HashKind::Java}, 16, {}), "flood");
        QCOMPARE(flood.twins, flood.keys - 1);
        QVERIFY(!scoreOn(qualityOf(typedHash("k mod m"), 16, {}), "english").whyNot.empty());
    }
};

HASHWOOD_SUITE(FormulaTest)

} // namespace hashwood::test

#include "formula_test.moc"
