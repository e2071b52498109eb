#include "core/lesson/scene.h"

#include "core/lesson/vocabulary.h"
#include "core/table/make_table.h"
#include "core/words/key_fitting.h"
#include "core/words/key_reader.h"
#include "core/words/key_samples.h"
#include <bit>
#include <fmt/format.h>
#include <ranges>

namespace hashwood {
namespace {
constexpr std::size_t kMostBatches = 200;

template <auto Member> bool sameSearch(const Settings& one, const Settings& other) {
    return one.search.*Member == other.search.*Member;
}

template <auto Member> bool sameLimit(const Settings& one, const Settings& other) {
    return one.search.limits.*Member == other.search.limits.*Member;
}

template <auto Member> bool sameTable(const Settings& one, const Settings& other) {
    return one.table.*Member == other.table.*Member;
}

template <auto Member> bool sameGrowth(const Settings& one, const Settings& other) {
    return one.table.growth.*Member == other.table.growth.*Member;
}

bool sameHashFormula(const Settings& one, const Settings& other) {
    return one.table.hash == other.table.hash &&
           one.table.hashFormula.meansSameAs(other.table.hashFormula);
}

bool sameProbeFormula(const Settings& one, const Settings& other) {
    return one.table.kind == other.table.kind &&
           one.table.probeFormula.meansSameAs(other.table.probeFormula);
}

/// Throws SettingError if the table cannot take one of the keys.
std::shared_ptr<const Batch> fitFor(const TableSettings& table,
                                    std::shared_ptr<const Batch> batch) {
    if (table.hashFunction().respellsIntegers()) {
        batch = std::make_shared<const Batch>(asIntegers(*batch));
    }
    for (std::size_t index = 0; index < batch->keys.size() && !takesAllKeys(table); ++index) {
        if (const std::string reason = whyNot(table, batch->keys[index]); !reason.empty()) {
            throw SettingError(reason);
        }
    }
    return batch;
}

KeyList sampleIn(std::string_view text) {
    const std::vector<std::string_view> words = splitWords(text);
    const std::optional<std::size_t> most =
        words.size() == 2 ? parseNumber<std::size_t>(words[1]) : kMostKeys;
    if (words.empty() || words.size() > 2 || !most) {
        throw SettingError("a sample is a name and perhaps a count, such as: english 200");
    }
    return sampleKeys(parseName<KeySample>(kKeySampleNames, words[0]), *most);
}

} // namespace

struct SceneBuilder::Setting {
    std::string_view name;
    /// The kinds of scene that have it.
    int kinds;
    /// Null for what is part of the subject, and no control can change.
    bool (*isSame)(const Settings&, const Settings&) = nullptr;
    int version = 1;
};

std::span<const SceneBuilder::Setting> SceneBuilder::settings() {
    constexpr int kTables = kKeys | kExercise;
    static constexpr auto kAll = std::to_array<Setting>({
        {"game", kSearch,
         [](const Settings& one, const Settings& other) { return one.game == other.game; }},
        {"position", kSearch},
        {"moves", kSearch},
        {"primer", kSearch},
        {"keys", kKeys},
        {"sample", kKeys},
        {"insert", kKeys},
        {"find", kKeys},
        {"remove", kKeys},
        {"leaves", kTree},
        {"seed", kTree},
        {"branching", kTree},
        {"root", kTree},
        {"algorithm", kSearch | kTree, sameSearch<&SearchSettings::algorithm>},
        {"depth", kSearch | kTree, sameLimit<&Limits::depth>},
        {"nodes", kSearch, sameLimit<&Limits::nodes>},
        {"deepening", kSearch,
         [](const Settings& one, const Settings& other) { return deepens(one) == deepens(other); }},
        {"without", kSearch, sameSearch<&SearchSettings::without>},
        {"store-plies", kSearch, sameSearch<&SearchSettings::storePlies>},
        {"symmetry", kSearch, sameSearch<&SearchSettings::symmetry>},
        {"unsafe-history", kSearch, sameSearch<&SearchSettings::ignoresHistory>},
        {"unsafe-castling", kSearch, sameSearch<&SearchSettings::ignoresCastling>},
        {"table", kSearch | kTables, sameTable<&TableSettings::kind>},
        {"hash", kSearch | kTables, sameTable<&TableSettings::hash>},
        {"mix", kSearch | kTables, sameTable<&TableSettings::mixesHash>},
        {"buckets", kSearch | kTables, sameTable<&TableSettings::buckets>},
        {"max-load", kSearch | kTables, sameGrowth<&Growth::maxLoad>},
        {"min-load", kKeys, sameGrowth<&Growth::minLoad>},
        {"growth", kSearch | kTables, sameGrowth<&Growth::step>},
        {"replace", kSearch, sameTable<&TableSettings::replacement>},
        {"key-bits", kSearch, sameTable<&TableSettings::keyBits>},
        {"hash-formula", kSearch | kTables, sameHashFormula, 2},
        {"probe-formula", kTables, sameProbeFormula, 2},
        {"chain-insert", kTables, sameTable<&TableSettings::chainEnd>, 2},
        {"grow-when", kSearch | kTables, sameGrowth<&Growth::when>, 2},
        {"levels", kTree, nullptr, 2},
        {"cut", kTree, nullptr, 2},
        {"order", kTree, nullptr, 2},
        {"place", kExercise, nullptr, 2},
        {"place-seed", kExercise, nullptr, 2},
        {"count", kExercise, nullptr, 2},
        {"board", kSearch, nullptr, 2},
        {"book", kSearch, nullptr, 2},
        {"repetition", kSearch, sameSearch<&SearchSettings::repetition>, 2},
        {"unordered", kSearch, sameSearch<&SearchSettings::isUnordered>, 2},
    });
    return kAll;
}

const SceneBuilder::Setting* SceneBuilder::find(std::string_view name) {
    const auto found = std::ranges::find(settings(), name, &Setting::name);
    return found == settings().end() ? nullptr : &*found;
}

int SceneBuilder::versionOf(std::string_view name) {
    return find(name) == nullptr ? 0 : find(name)->version;
}

bool SceneBuilder::beginsScene(std::string_view name) {
    return name == "game" || name == "keys" || name == "sample" || name == "leaves" ||
           name == "seed" || name == "place" || name == "place-seed";
}

bool Scene::agreesWith(const Settings& other) const {
    return std::ranges::all_of(named, [&](const std::string& name) {
        const auto isSame = SceneBuilder::find(name)->isSame;
        return isSame == nullptr || isSame(settings, other);
    });
}

void SceneBuilder::set(const std::string& name, std::string_view value) {
    const Setting* const setting = find(name);
    if (setting == nullptr) {
        throw SettingError(inQuotes(name) + " is not a setting");
    }
    if (beginsScene(name)) {
        *this = {};
        kind_ = static_cast<Kind>(setting->kinds);
    }
    if (kind_ != kNone && (setting->kinds & kind_) == 0) {
        constexpr std::array kSubjects{"a game", "keys", "a textbook tree", "a table exercise"};
        throw SettingError(
            fmt::format("{} does not apply to {}", inQuotes(name),
                        kSubjects.at(static_cast<std::size_t>(std::countr_zero(unsigned{kind_})))));
    }

    if (const std::optional<Verb> verb = findName<Verb>(kVerbNames, name); verb || name == "keys") {
        if (batches_.size() == kMostBatches) {
            throw SettingError(fmt::format("a scene has at most {} lines of keys", kMostBatches));
        }
        Warnings none;
        batches_.push_back(std::make_shared<const Batch>(
            Batch{.verb = verb.value_or(Verb::Insert), .keys = splitKeys(value, {}, none)}));
    } else if (name == "sample") {
        batches_.push_back(std::make_shared<const Batch>(Batch{.keys = sampleIn(value)}));
    } else {
        // The first of each pair leaves no place for the second.
        for (const auto& [one, other] :
             {std::pair("position", "moves"), std::pair("position", "board"),
              std::pair("board", "position"), std::pair("board", "moves"),
              std::pair("hash", "hash-formula"), std::pair("hash-formula", "hash"),
              std::pair("table", "probe-formula"), std::pair("probe-formula", "table")}) {
            unset(name == one ? other : name);
        }
        flags_.set(name, value);
        named_.insert(name);
    }
}

void SceneBuilder::unset(const std::string& name) {
    flags_.unset(name);
    named_.erase(name);
}

Scene SceneBuilder::build() const {
    if (kind_ == kNone) {
        throw SettingError("there is nothing to show yet: give game, keys, sample, leaves, seed, "
                           "place or place-seed");
    }
    switch (kind_) {
    case kSearch: return buildSearch();
    case kTree: return buildTree();
    case kExercise: return buildExercise();
    default: return buildKeys();
    }
}

Scene SceneBuilder::buildExercise() const {
    SettingFlags flags = flags_;
    const auto otherwise = [&](const std::string& name, std::string_view value) {
        flags.set(name, flags_.given(name).value_or(std::string(value)));
    };
    otherwise("table", "linear");
    otherwise("max-load", "off");
    otherwise("buckets", "11");
    Warnings ignored;
    const TableSettings table =
        flags.table({.hash = HashKind::Decimal, .holdsWords = true}, std::nullopt, ignored);
    validate(table, Watching::No);
    const std::optional<std::uint64_t> seed =
        flags.number("place-seed", 0, TextbookTree::kLargestSeed);
    TableExercise exercise =
        seed ? TableExercise::seeded(static_cast<std::uint32_t>(*seed),
                                     flags.number("count", 1, TableExercise::kMostKeys).value_or(8))
             : TableExercise::typed(*flags.given("place"), table);
    exercise.batch = fitFor(table, exercise.batch);
    return {{.search = {}, .table = table}, exercise, named_};
}

Scene SceneBuilder::buildKeys() const {
    Warnings ignored;
    TableSettings table = flags_.table(kDefaultWordTable, std::nullopt, ignored);
    for (const auto& batch : batches_ | std::views::reverse) {
        table = batch->verb == Verb::Insert ? sizedFor(table, batch->keys) : table;
    }
    validate(table, Watching::No);
    Batches batches = batches_;
    for (auto& batch : batches) {
        batch = fitFor(table, batch);
    }
    return {{.search = {}, .table = table}, batches, named_};
}

Scene SceneBuilder::buildSearch() const {
    Warnings ignored;
    const GameInfo& game = gameInfo(flags_.game(GameId::TicTacToe));
    const Settings settings = flags_.withTable(flags_.withSearch(game.learn), ignored);
    validate(settings.table, Watching::Yes);
    Warnings warnings;
    ScenePosition subject{.match = flags_.match(game.rules, warnings),
                          .hasBook = flags_.isOn("book")};
    if (subject.hasBook && !game.hasBook) {
        throw SettingError("book: the opening book is for chess");
    }
    if (const std::optional<std::string> primer = flags_.given("primer")) {
        subject.primer.emplace(game.rules, *primer, warnings);
    }
    return {settings, subject, named_, warnings};
}

Scene SceneBuilder::buildTree() const {
    const auto root = parseName<Side>(kRootNames, flags_.given("root").value_or("max"));
    const auto branching =
        static_cast<int>(flags_.number("branching", 2, TextbookTree::kWidestBranching).value_or(2));
    const auto depth =
        static_cast<int>(flags_.number("depth", 1, TextbookTree::kDeepest).value_or(3));
    const std::optional<std::uint64_t> seed = flags_.number("seed", 0, TextbookTree::kLargestSeed);
    const auto algorithm = parseChoice<Algorithm>(flags_.given("algorithm").value_or("alphabeta"));
    if (algorithm > Algorithm::AlphaBeta) {
        throw SettingError("a textbook tree is searched by minimax or alphabeta");
    }
    const auto levels = parseName<Levels>(kLevelsNames, flags_.given("levels").value_or("minimax"));
    TextbookTree tree = seed
                            ? TextbookTree::seeded(static_cast<std::uint32_t>(*seed), branching,
                                                   depth, root, levels)
                            : TextbookTree::parse(*flags_.given("leaves"), branching, root, levels);
    const std::string cut = flags_.given("cut").value_or(">=");
    tree.rules = {cut == "≥" || parseName<bool>(kCutNames, cut),
                  parseName<bool>(kOrderNames, flags_.given("order").value_or("left-to-right"))};
    return {{.search = {.algorithm = algorithm}, .table = {}}, tree, named_};
}

} // namespace hashwood
