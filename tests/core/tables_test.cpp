#include "core/table/chaining.h"
#include "core/table/probing.h"
#include "core/table/table_info.h"
#include "core/table/table_text.h"
#include "core/table/word_table.h"
#include "core/words/key_samples.h"
#include "tests/support/searching.h"
#include "tests/support/suite.h"

#include <ranges>
#include <set>

namespace hashwood::test {
namespace {

struct Itself {
    std::uint64_t operator()(unsigned key, Bucket /*buckets*/) const { return key; }
};
using Numbers = ChainedMap<unsigned, int, Itself>;

std::vector<unsigned> chainOf(Numbers& table, Bucket bucket) {
    std::vector<unsigned> keys;
    table.forEachIn(bucket,
                    [&](unsigned key, int /*value*/, Place /*place*/) { keys.push_back(key); });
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

template <class Sequence> using ProbedNumbers = ProbedMap<unsigned, int, Itself, Sequence>;
constexpr Growth kFixed{.maxLoad = std::nullopt};
const TableSettings kOneSlot{.kind = TableKind::Cache, .replacement = Replacement::New};

/// The slots that keys of one home slot, 3 of 11, come to in turn.
template <class Sequence> std::vector<Bucket> slotsTaken() {
    ProbedNumbers<Sequence> table(11, kFixed, {});
    std::vector<Bucket> taken;
    for (const unsigned key : {3U, 14U, 25U, 36U}) {
        taken.push_back(table.insert(key, 0).walk.bucket);
    }
    return taken;
}

} // namespace

class TablesTest : public QObject {
    Q_OBJECT

private slots:
    void probesStepAsInTheTextbook() {
        QCOMPARE(slotsTaken<LinearSequence>(), (std::vector<Bucket>{3, 4, 5, 6}));
        QCOMPARE(slotsTaken<QuadraticSequence>(), (std::vector<Bucket>{3, 4, 7, 1}));
        // The strides are 1 + key mod 10.
        QCOMPARE(slotsTaken<DoubleSequence>(), (std::vector<Bucket>{3, 8, 9, 10}));
    }

    void aProbeReachesEverySlotAndEnds() {
        for (const TableKind kind :
             {TableKind::Linear, TableKind::Quadratic, TableKind::Double, TableKind::RobinHood}) {
            for (Bucket buckets = 1; buckets <= 64; ++buckets) {
                for (std::uint64_t hash = 0; hash < 70; ++hash) {
                    const std::vector<Bucket> route =
                        tableInfo(kind).route({[=](Bucket) { return hash; }}, {buckets}, 1000);
                    const std::set<Bucket> seen(route.begin(), route.end());
                    QVERIFY(route.size() < 1000);
                    QVERIFY(seen.size() == buckets && *seen.rbegin() == buckets - 1);
                }
            }
        }
    }

    void stepsThatAreMadeAgainAreThoseThatATableReports() {
        const KeyList keys = sampleKeys(KeySample::TwoLetter, 60);
        for (TableSettings settings : everyTable(std::nullopt)) {
            settings.growth.maxLoad = settings.growth.maxLoad ? std::optional(1.0) : std::nullopt;
            const auto table = makeWordTable(settings);
            for (std::size_t index = 0; index < keys.size(); ++index) {
                std::vector<Bucket> looks;
                const Walk walk =
                    table->find(keys[index], [&](Bucket bucket, Place) { looks.push_back(bucket); })
                        .walk;
                QCOMPARE(looks.size(), walk.steps);
                const Hash hash = settings.hashFunction();
                const TableInfo& info = tableInfo(settings.kind);
                std::vector<Bucket> route =
                    info.route(hashesOf(hash, keys[index]), table->size(), walk.steps);
                // A route names a group by its first slot.
                std::ranges::for_each(looks, [&](Bucket& look) { look -= look % info.group; });
                // A chain is one bucket, however many of its entries are looked at.
                route.resize(walk.steps, route.front());
                QCOMPARE(route, looks);
                table->insert(keys[index], 0);
            }
        }
    }

    void aTombstoneIsPassedAndThenReused() {
        ProbedNumbers<LinearSequence> table(11, kFixed, {});
        table.insert(3, 0);
        table.insert(14, 7);
        table.remove(3);
        QCOMPARE(table.find(14).value, 7);
        QCOMPARE(table.insert(14, 8).outcome, StoreOutcome::Updated);
        QCOMPARE(table.insert(25, 0).walk, (Walk{3, 3}));
    }

    void tombstonesDoNotPileUp() {
        ProbedNumbers<LinearSequence> table(101, {.maxLoad = 0.5}, {});
        for (unsigned key = 0; key < 1000; ++key) {
            table.insert(key, 0);
            table.remove(key);
        }
        QCOMPARE(table.buckets(), 101U);
        QVERIFY(table.find(5000).walk.steps < 60);
    }

    void shrinkingNeverThrashes() {
        for (const GrowthStep step : {GrowthStep::Prime, GrowthStep::Double}) {
            Numbers table(7, {.maxLoad = 1, .step = step, .minLoad = 0.5}, {});
            for (unsigned size = 0; size < 300; ++size) {
                int resizes = 0;
                for (int round = 0; round < 4; ++round) {
                    resizes +=
                        int{table.insert(1000, 0).resized} + int{table.insert(1001, 0).resized};
                    resizes += int{table.remove(1000).resized} + int{table.remove(1001).resized};
                }
                QVERIFY(size < 16 || resizes <= 1);
                table.insert(size, 0);
            }
            for (unsigned key = 0; key < 290; ++key) {
                table.remove(key);
            }
            QVERIFY(table.buckets() < 32);
        }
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

    void aThresholdIsNotMovedByRounding() {
        // 0.7 × 90 comes out just below 63, and 0.07 × 100 just above 7.
        QVERIFY(!Growth{.maxLoad = 0.7}.isOverloaded(63, 90));
        QVERIFY(Growth{.maxLoad = 0.7}.isOverloaded(64, 90));
        QCOMPARE(Growth{.minLoad = 0.07}.shrunk(7, 100), 100U);
        QVERIFY(Growth{.minLoad = 0.07}.shrunk(6, 100) < 100U);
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
        Numbers table(7, {}, {}, Numbers::kFootprint.of(2, 7));
        table.insert(1, 1);
        table.insert(2, 2);
        QCOMPARE(table.insert(3, 3).outcome, StoreOutcome::Full);
        QCOMPARE(table.insert(2, 4).outcome, StoreOutcome::Updated);
        QCOMPARE(table.find(1).value, 1);
    }

    void aDictionaryThatHasMetItsLimitShrinksAndGrowsAgain() {
        for (const TableKind kind : {TableKind::Chaining, TableKind::Linear}) {
            const KeyList keys = sampleKeys(KeySample::Integers);
            const auto table = makeWordTable({.kind = kind,
                                              .hash = HashKind::Xxh3,
                                              .buckets = 7,
                                              .growth = {.maxLoad = 0.05, .minLoad = 0.01},
                                              .byteLimit = 16'000});
            const auto bucketsWith = [&](std::size_t count) {
                for (std::size_t index = 0; index < keys.size(); ++index) {
                    index < count ? void(table->insert(keys[index], {}))
                                  : void(table->remove(keys[index]));
                }
                return table->size().buckets;
            };
            const Bucket most = bucketsWith(keys.size());
            QVERIFY(table->size().entries < keys.size());
            const Bucket least = bucketsWith(1);
            QVERIFY(least < most / 2);
            QVERIFY(bucketsWith(keys.size()) > 2 * least);
        }
    }

    void sizesAreReadOrRefused() {
        QCOMPARE(parseLoad("75%"), 0.75);
        QCOMPARE(parseLoad("150 %"), 1.5);
        QCOMPARE(parseBuckets("65,521"), 65521U);
        QCOMPARE(parseSize("64KB", kOneSlot), 4096U);
        QCOMPARE(parseSize("1.5 mb", kOneSlot), 98304U);
        for (const char* const bad : {"0", "-7", "1,5", "7.0", "", "99999999999"}) {
            VERIFY_CONTAINS(errorOf<SettingError>([&] { parseBuckets(bad); }), "from 1 to");
        }
        VERIFY_CONTAINS(errorOf<SettingError>([] { parseSize("16", kOneSlot); }),
                        "a number and a unit");
        VERIFY_CONTAINS(errorOf<SettingError>([] { parseSize("1000GB", kOneSlot); }), "to 16 GB");
        VERIFY_CONTAINS(errorOf<SettingError>([] { parseLoad("nan"); }), "at least 0.01");
        VERIFY_CONTAINS(
            errorOf<SettingError>([] { validate({.buckets = kMaxBuckets}, Watching::No); }),
            "the limit is 512 MB");
    }
};

HASHWOOD_SUITE(TablesTest)

} // namespace hashwood::test

#include "tables_test.moc"
