#include "core/table/table_info.h"
#include "core/trace/table_state.h"
#include "core/words/key_reader.h"
#include "core/words/word_recorder.h"
#include "tests/support/property.h"
#include "tests/support/searching.h"
#include "tests/support/suite.h"
#include <QCryptographicHash>

#include <map>
#include <sstream>

namespace hashwood::test {
namespace {

using Operations = std::vector<std::pair<std::uint8_t, std::uint8_t>>;
using Words = std::vector<std::string>;

/// Forty keys that the hash can take.
Words keysFor(HashKind hash) {
    Words keys;
    for (int number = 0; number < 40; ++number) {
        keys.push_back(hash == HashKind::Identity
                           ? std::to_string(number * 6)
                           : std::string{static_cast<char>('a' + number % 7),
                                         static_cast<char>('a' + number / 7)});
    }
    return keys;
}

TableSettings varied(TableSettings table, std::uint8_t buckets, std::uint8_t growth) {
    if (table.kind != TableKind::Direct) {
        constexpr std::array<std::optional<double>, 4> kLoads{std::nullopt, 0.5, 0.9, 2};
        table.buckets = buckets % 20U + 1;
        table.growth = {kLoads[growth % 4U],
                        (growth & 4U) != 0 ? GrowthStep::Prime : GrowthStep::Double,
                        (growth & 8U) != 0 ? std::optional(0.25) : std::nullopt};
        table.mixesHash = (growth & 16U) != 0;
        table.growth.when = (growth & 32U) != 0 ? GrowthMoment::At : GrowthMoment::Above;
        table.chainEnd = (growth & 64U) != 0 ? ChainEnd::Head : ChainEnd::Tail;
    }
    return fitted(table, std::nullopt);
}

TableSize sizeByWalking(WordTable& table) {
    TableSize size = table.size();
    size.entries = size.usedBuckets = size.longestChain = 0;
    for (Bucket bucket = 0; bucket < size.buckets; ++bucket) {
        const std::uint64_t before = size.entries;
        table.forEachIn(
            bucket, [&](std::string_view key, WordTable::Value /*entry*/, Place /*place*/) {
                ++size.entries;
                size.longestChain = std::max(size.longestChain, table.find(key).walk.steps);
            });
        size.usedBuckets += size.entries > before ? 1 : 0;
    }
    return size;
}

void checkAgainstAMap(const TableSettings& settings, const Operations& operations) {
    const Words keys = keysFor(settings.hash);
    const auto owner = makeWordTable(settings);
    WordTable& table = *owner;
    std::map<std::string, std::uint32_t> expected;
    std::uint32_t serial = 0;
    for (const auto& [verb, index] : operations) {
        const std::string& key = keys[index % keys.size()];
        if (verb % 3 == 0) {
            RC_ASSERT(table.remove(key).value.has_value() == (expected.erase(key) > 0));
        } else if (const StoreOutcome outcome = table.insert(key, ++serial).outcome;
                   outcome == StoreOutcome::Full) {
            RC_ASSERT(!settings.growth.maxLoad && expected.size() == settings.buckets);
        } else if (outcome == StoreOutcome::Unplaced) {
            RC_ASSERT(settings.kind == TableKind::Cuckoo && !settings.growth.maxLoad);
        } else {
            expected[key] = serial;
        }
    }
    for (const std::string& key : keys) {
        const auto found = table.find(key).value;
        RC_ASSERT((found.value_or(0)) == (expected.contains(key) ? expected[key] : 0));
    }
    RC_ASSERT(table.size().entries == expected.size());
    RC_ASSERT(table.size() == sizeByWalking(table));
}

/// Records operations one by one beside a plain table, then rewinds through all of them.
void checkReplay(const TableSettings& settings, const Operations& operations) {
    using Picture = std::pair<TableSize, std::vector<std::uint64_t>>;
    const Words keys = keysFor(settings.hash);
    Replay replay;
    replay.append(
        {.layouts = {{.layout = std::make_shared<Layout>(settings.shape(), settings.size())}},
         .entries = {},
         .demoted = {},
         .events = {},
         .pulse = {}});
    const WordRecorder::Output output{[&](Chunk chunk) { replay.append(std::move(chunk)); },
                                      [](const std::vector<CostSample>&) {}};
    WordRecorder recorder(settings);
    const auto plain = makeWordTable(settings);
    std::vector<std::pair<EventIndex, Picture>> history;
    for (const auto& [verb, index] : operations) {
        const std::string& key = keys[index % keys.size()];
        Batch batch{.verb = verb % 3 == 0 ? Verb::Remove : Verb::Insert};
        batch.keys.add(key);
        recorder.perform(std::make_shared<Batch>(batch), output);
        verb % 3 == 0 ? void(plain->remove(key)) : void(plain->insert(key, std::ssize(history)));
        Picture picture{plain->size(), {}};
        for (Bucket bucket = 0; bucket < picture.first.buckets; ++bucket) {
            plain->forEachIn(bucket, [&](std::string_view, WordTable::Value entry, Place) {
                picture.second.insert(picture.second.end(),
                                      {bucket, static_cast<std::uint64_t>(entry)});
            });
        }
        history.emplace_back(replay.length(), picture);
    }
    TableState state(replay.table());
    for (; !history.empty(); history.pop_back()) {
        state.seek(history.back().first);
        Picture picture{state.size(), {}};
        for (Bucket bucket = 0; bucket < picture.first.buckets; ++bucket) {
            for (const EntryId entry : state.entriesIn(bucket)) {
                picture.second.insert(picture.second.end(),
                                      {bucket, replay.entry(entry).key.words[0]});
            }
        }
        RC_ASSERT(picture == history.back().second);
    }
}

Words wordsOf(const KeyList& keys) {
    Words words;
    for (std::size_t index = 0; index < keys.size(); ++index) {
        words.emplace_back(keys[index]);
    }
    return words;
}

Words wordsIn(const std::string& bytes) {
    std::istringstream input(bytes);
    Warnings none;
    return wordsOf(readKeys(input, {}, none));
}

} // namespace

class WordsTest : public QObject {
    Q_OBJECT

private slots:
    void everyTableAndHashAgreesWithAMap() {
        for (const TableSettings& table : everyTable(std::nullopt)) {
            const QString problem = counterexampleOf(
                [&](const Operations& operations, std::uint8_t buckets, std::uint8_t growth) {
                    checkAgainstAMap(varied(table, buckets, growth), operations);
                });
            QVERIFY2(problem.isEmpty(), describe(table).c_str() + problem.toUtf8());
        }
    }

    void aRecordingRewindsThroughRemovalsAndResizes() {
        for (const TableSettings& table : everyTable(std::nullopt)) {
            if (table.hash == HashKind::Perfect || tableInfo(table.kind).ownHash) {
                const QString problem = counterexampleOf(
                    [&](const Operations& operations, std::uint8_t buckets, std::uint8_t growth) {
                        checkReplay(varied(table, buckets, growth), operations);
                    });
                QVERIFY2(problem.isEmpty(), describe(table).c_str() + problem.toUtf8());
            }
        }
    }

    void comparisonsAgreeWithTheory() {
        constexpr Bucket kBuckets = 100'003;
        Words keys;
        for (Bucket number = 0; number < 2 * kBuckets; ++number) {
            keys.push_back(std::to_string(number));
        }
        for (const TableKind kind :
             {TableKind::Chaining, TableKind::Linear, TableKind::Quadratic, TableKind::Double}) {
            for (const double load : {0.5, 0.75}) {
                const auto owner = makeWordTable({.kind = kind,
                                                  .hash = HashKind::Xxh3,
                                                  .buckets = kBuckets,
                                                  .growth = {.maxLoad = std::nullopt}});
                WordTable& table = *owner;
                const auto stored = static_cast<std::size_t>(load * kBuckets);
                std::ranges::for_each(std::span(keys).first(stored),
                                      [&](const std::string& key) { table.insert(key, {}); });
                std::uint64_t hitSteps = 0;
                std::uint64_t missSteps = 0;
                for (std::size_t index = 0; index < keys.size(); ++index) {
                    (index < stored ? hitSteps : missSteps) += table.find(keys[index]).walk.steps;
                }
                QCOMPARE(table.costOfFindingAll(), hitSteps);
                const double hit = static_cast<double>(hitSteps) / static_cast<double>(stored) /
                                   tableInfo(kind).hitCost(load);
                const double miss = static_cast<double>(missSteps) /
                                    static_cast<double>(keys.size() - stored) /
                                    tableInfo(kind).missCost(load);
                qInfo("%s at %.2f, measured over theory: hits %.3f, misses %.3f",
                      std::string(choiceOf(kind).name).c_str(), load, hit, miss);
                QVERIFY(std::abs(hit - 1) < 0.05 && std::abs(miss - 1) < 0.05);
            }
        }
    }

    void debiansWordsSpreadAsPublished() {
        const char* const path = "/usr/share/dict/american-english";
        if (QCryptographicHash::hash(bytesOf(path), QCryptographicHash::Sha1).toHex() !=
            "9d54fe74b984e4ba6c2339449fb832e46642b45d") {
            QSKIP("The word list of wamerican 2020.12.07 is not installed");
        }
        Warnings warnings;
        const KeyList all = readKeyFile(path, {}, warnings);
        QCOMPARE(warnings, Warnings());
        Words words = wordsOf(all);
        std::erase_if(words, [](const std::string& word) {
            return word.find_first_not_of(kTwoLetterWords.alphabet) != std::string::npos;
        });
        QCOMPARE(words.size(), 63875U);
        const auto spread = [&](HashKind hash, Bucket buckets) {
            const auto owner = makeWordTable(
                {.hash = hash, .buckets = buckets, .growth = {.maxLoad = std::nullopt}});
            WordTable& table = *owner;
            std::ranges::for_each(words, [&](const std::string& word) { table.insert(word, {}); });
            return std::pair(table.size().usedBuckets, table.size().longestChain);
        };
        QCOMPARE(spread(HashKind::Poly128, 128), std::pair(26U, 20181U));
        QCOMPARE(spread(HashKind::Poly128, 127), std::pair(127U, 599U));
        QCOMPARE(spread(HashKind::Poly128, 65536), std::pair(970U, 6760U));
        QCOMPARE(spread(HashKind::Poly128, 65521), std::pair(40548U, 7U));
        QCOMPARE(spread(HashKind::Sum, 65521), std::pair(1487U, 253U));
        QCOMPARE(spread(HashKind::Prefix, 17576), std::pair(2426U, 964U));
    }

    void aFileIsOneKeyALineWithItsCaseKept() {
        QCOMPARE(wordsIn("\xef\xbb\xbf cat\r\n\r\nCot\t\r\nice cream\r\ncaf\xe9"),
                 (Words{"cat", "Cot", "ice cream", "café"}));
        QCOMPARE(wordsOf(typedKeys("a, b  c")), (Words{"a", "b", "c"}));
        QCOMPARE(wordsOf(typedKeys("a, b\nc")), (Words{"a, b", "c"}));
    }

    void limitsAreRefusedByName() {
        QCOMPARE(wordsIn(std::string(kLongestKey, 'a')).size(), 1U);
        VERIFY_CONTAINS(
            errorOf<InputError>([] { wordsIn("a\n" + std::string(kLongestKey + 1, 'a')); }),
            "line 2: a key is longer than the limit of 4,096 bytes");
        if (!kIsWindows) {
            VERIFY_CONTAINS(errorOf<InputError>([] {
                                Warnings none;
                                readKeyFile("/dev/zero", {}, none);
                            }),
                            "not a text file");
        }
        KeyList keys;
        while (keys.size() < kMostKeys) {
            keys.add("a");
        }
        VERIFY_CONTAINS(errorOf<InputError>([&] { keys.add("a"); }), "limit of 10,000,000");
    }
};

HASHWOOD_SUITE(WordsTest)

} // namespace hashwood::test

#include "words_test.moc"
