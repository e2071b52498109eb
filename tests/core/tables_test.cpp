#include "core/table/chaining.h"
#include "tests/support/property.h"
#include "tests/support/searching.h"
#include "tests/support/suite.h"

#include <map>

namespace hashwood::test {
namespace {

struct Modulo {
    Bucket operator()(unsigned key, Bucket buckets) const { return key % buckets; }
};
using Numbers = Chaining<unsigned, int, Modulo>;

std::vector<unsigned> chainOf(Numbers& table, Bucket bucket) {
    std::vector<unsigned> keys;
    table.forEachIn(bucket, [&](unsigned key, int /*value*/) { keys.push_back(key); });
    return keys;
}

TableSize measure(Numbers& table) {
    TableSize size{.buckets = table.buckets()};
    for (Bucket bucket = 0; bucket < table.buckets(); ++bucket) {
        const auto length = static_cast<std::uint32_t>(chainOf(table, bucket).size());
        size.entries += length;
        size.usedBuckets += length > 0 ? 1 : 0;
        size.longestChain = std::max(size.longestChain, length);
    }
    return size;
}

std::vector<Bucket> sizesWhileGrowing(Growth growth, unsigned keys) {
    Numbers table(7, growth, {});
    std::vector<Bucket> sizes;
    for (unsigned key = 0; key < keys; ++key) {
        if (table.insert(key, 0).resized) {
            sizes.push_back(table.buckets());
        }
    }
    return sizes;
}

std::unique_ptr<TranspositionTable> oneSlot(Replacement replacement) {
    return makeTable<Entry>({.kind = TableKind::Cache, .buckets = 1, .replacement = replacement},
                            nullptr, Watching::Yes);
}

StoreOutcome put(TranspositionTable& table, ZobristKey key, std::uint8_t depth) {
    return table.insert({key, {{key}}}, {Entry{.depth = depth}}, {}).outcome;
}

} // namespace

class TablesTest : public QObject {
    Q_OBJECT

private slots:
    void chainingAgreesWithAMap() {
        const auto agrees = [](const std::vector<std::pair<bool, std::uint8_t>>& operations,
                               std::uint8_t start, bool grows) {
            Numbers table(start % 8U + 1, {.maxLoad = grows ? std::optional(0.75) : std::nullopt},
                          {});
            std::map<unsigned, int> expected;
            int serial = 0;
            for (const auto& [inserts, raw] : operations) {
                const unsigned key = raw % 24U;
                const auto before =
                    expected.contains(key) ? std::optional(expected[key]) : std::nullopt;
                RC_ASSERT(table.find(key).value == before);
                if (inserts) {
                    expected[key] = ++serial;
                    RC_ASSERT(table.insert(key, serial).occupant == before);
                } else {
                    expected.erase(key);
                    RC_ASSERT(table.remove(key).value == before);
                }
                RC_ASSERT(table.size() == measure(table));
                RC_ASSERT(table.entries() == expected.size());
            }
        };
        QCOMPARE(counterexampleOf(agrees), QString());
    }

    void aProbeComparesAlongItsChain() {
        Numbers table(7, {}, {});
        for (const unsigned key : {3U, 10U, 17U}) {
            table.insert(key, 0);
        }
        QCOMPARE(chainOf(table, 3), (std::vector{3U, 10U, 17U}));
        QCOMPARE(table.find(10).walk, (Walk{3, 2}));
        QCOMPARE(table.find(24).walk, (Walk{3, 3}));
        QCOMPARE(table.find(4).walk, (Walk{4, 0}));
    }

    void growsOnlyPastItsThreshold() {
        QCOMPARE(sizesWhileGrowing({}, 7), std::vector<Bucket>{});
        QCOMPARE(sizesWhileGrowing({}, 80), (std::vector<Bucket>{17, 37, 79, 163}));
        QCOMPARE(sizesWhileGrowing({.maxLoad = 2, .step = GrowthStep::Double}, 29),
                 (std::vector<Bucket>{14, 28}));
        QCOMPARE(sizesWhileGrowing({.maxLoad = std::nullopt}, 80), std::vector<Bucket>{});
    }

    void anInterruptedResizeLosesNothing() {
        Numbers table(10000, {}, {});
        for (unsigned key = 0; key <= 10000; ++key) {
            QVERIFY(!table.insert(key, 1, [] { return true; }).resized);
        }
        QCOMPARE(measure(table), (TableSize{10000, 10001, 10000, 2}));
        QVERIFY(table.insert(20000, 1).resized);
        QCOMPARE(measure(table).entries, 10002U);
    }

    void aDictionaryAtItsLimitSaysSoAndKeepsWhatItHas() {
        Numbers table(7, {}, {}, 7 * Numbers::kBytesPerBucket + 2 * Numbers::kBytesPerEntry);
        table.insert(1, 1);
        table.insert(2, 2);
        QCOMPARE(table.insert(3, 3).outcome, StoreOutcome::Full);
        QCOMPARE(table.insert(2, 4).outcome, StoreOutcome::Updated);
        QCOMPARE(table.find(1).value, 1);
    }

    void newAlwaysReplaces() {
        const auto table = oneSlot(Replacement::New);
        QCOMPARE(put(*table, 1, 5), StoreOutcome::Inserted);
        QCOMPARE(put(*table, 2, 1), StoreOutcome::Evicted);
        QCOMPARE(put(*table, 2, 0), StoreOutcome::Updated);
        QVERIFY(!table->find({1, {{1}}}).value);
    }

    void deepKeepsTheDeeperAndGivesATieToTheNewcomer() {
        const auto table = oneSlot(Replacement::Deep);
        put(*table, 1, 5);
        QCOMPARE(put(*table, 2, 4), StoreOutcome::Rejected);
        QVERIFY(table->find({1, {{1}}}).value);
        QCOMPARE(put(*table, 2, 5), StoreOutcome::Evicted);
    }

    void aWatchedCacheKnowsWhenItLies() {
        const auto table = oneSlot(Replacement::New);
        put(*table, 1, 5);
        QVERIFY(!table->find({1, {{1}}}).isFalseHit);
        QVERIFY(table->find({1, {{99}}}).isFalseHit);
    }

    void sizesAreReadOrRefused() {
        QCOMPARE(parseBuckets("65,521"), 65521U);
        QCOMPARE(parseSize("64KB", TableKind::Cache), 4096U);
        QCOMPARE(parseSize("1.5 mb", TableKind::Cache), 98304U);
        for (const char* const bad : {"0", "-7", "1,5", "7.0", "", "99999999999"}) {
            VERIFY_CONTAINS(errorOf<SettingError>([&] { parseBuckets(bad); }), "from 1 to");
        }
        VERIFY_CONTAINS(errorOf<SettingError>([] { parseSize("16", TableKind::Cache); }),
                        "a number and a unit");
        VERIFY_CONTAINS(errorOf<SettingError>([] { parseSize("1000GB", TableKind::Cache); }),
                        "to 16 GB");
        VERIFY_CONTAINS(errorOf<SettingError>([] { parseMaxLoad("nan"); }), "at least 0.01");
        VERIFY_CONTAINS(
            errorOf<SettingError>([] { validate({.buckets = kMaxBuckets}, Watching::No); }),
            "the limit is 512 MB");
    }
};

HASHWOOD_SUITE(TablesTest)

} // namespace hashwood::test

#include "tables_test.moc"
