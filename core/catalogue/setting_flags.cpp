#include "core/catalogue/setting_flags.h"

#include "core/game/board/notation.h"
#include "core/table/table_info.h"
#include "core/table/table_text.h"
#include <fmt/format.h>

namespace hashwood {
namespace {

constexpr std::uint64_t kLongestMoveTime = std::uint64_t{365} * 24 * 60 * 60 * 1000;

bool parseSwitch(std::string_view text) {
    const std::string word = lowerCase(trimmed(text));
    if (word != "on" && word != "off") {
        throw SettingError(inQuotes(text) + " is not one of on, off");
    }
    return word == "on";
}

} // namespace

std::optional<std::string> SettingFlags::given(const std::string& flag) const {
    const auto found = values_.find(flag);
    return found == values_.end() ? std::nullopt : std::optional(found->second);
}

template <class Use> void SettingFlags::with(const std::string& flag, Use use) const {
    try {
        if (const std::optional<std::string> text = given(flag)) {
            use(*text);
        }
    } catch (const SettingError& error) {
        throw SettingError(prefix_ + flag + ": " + error.what());
    }
}

std::optional<std::uint64_t> SettingFlags::number(const std::string& flag, std::uint64_t least,
                                                  std::uint64_t most) const {
    std::optional<std::uint64_t> value;
    with(flag, [&](std::string_view text) {
        value = parseNumber<std::uint64_t>(trimmed(text));
        if (!value || *value < least || *value > most) {
            throw SettingError(fmt::format("{} is not a whole number from {} to {}", inQuotes(text),
                                           least, withCommas(most)));
        }
    });
    return value;
}

GameId SettingFlags::game(GameId otherwise) const {
    with("game", [&](std::string_view text) { otherwise = parseChoice<GameId>(text); });
    return otherwise;
}

Settings SettingFlags::withSearch(Settings defaults) const {
    SearchSettings& search = defaults.search;
    with("algorithm", [&](std::string_view text) {
        search.algorithm = parseChoice<Algorithm>(text);
        requireFit(defaults);
    });
    with("repetition",
         [&](std::string_view text) { search.repetition = parseChoice<Repetition>(text); });
    search.isUnordered = isOn("unordered");
    with("deepening", [&](std::string_view text) { search.deepening = parseSwitch(text); });

    with("strength",
         [&](std::string_view text) { parseStrength(defaults.game, text).applyTo(search); });
    with("without", [&](std::string names) {
        std::ranges::replace(names, ',', ' ');
        for (const std::string_view name : splitWords(names)) {
            search.without.set(parseChoice<Technique>(name));
        }
    });
    search.threads = static_cast<int>(number("threads", 1, kMostThreads).value_or(1));
    search.ignoresHistory = isOn("unsafe-history");
    search.ignoresCastling = isOn("unsafe-castling");

    Limits limits;
    if (const auto depth = number("depth", 1, kMaxDepth)) {
        limits.depth = static_cast<Depth>(*depth);
    }
    limits.nodes = number("nodes", 1, std::numeric_limits<std::int64_t>::max());
    if (const auto time = number("movetime", 1, kLongestMoveTime)) {
        limits.time = std::chrono::milliseconds(*time);
    }
    if (limits != Limits{}) {
        search.limits = limits;
    }
    if (const auto plies = number("store-plies", 0, kMaxPly)) {
        search.storePlies = static_cast<int>(*plies);
    }
    search.symmetry = isOn("symmetry");
    if (const std::string_view reason = whyNoSymmetry(defaults.game);
        search.symmetry && !reason.empty()) {
        throw SettingError(fmt::format("{}symmetry: {}", prefix_, reason));
    }
    if (!deepens(defaults) && needsDeepening(defaults)) {
        throw SettingError(fmt::format(
            "{0}deepening off needs {0}depth, since this game cannot be searched to its end",
            prefix_));
    }
    return defaults;
}

Settings SettingFlags::withTable(Settings settings, Warnings& warnings) const {
    settings.table = table(settings.table, settings.game, warnings);
    settings.keepTable = isOn("keep-table");
    with("repetition", [&](std::string_view /*text*/) { requireFit(settings); });
    return settings;
}

void SettingFlags::readTable(TableSettings& table, KeySource keys) const {
    with("table", [&](std::string_view text) { table.kind = parseChoice<TableKind>(text); });
    with("probe-formula", [&](std::string_view text) {
        table.probeFormula = Formula(text, FormulaUse::Probing);
        const TableInfo& named = tableInfo(table.kind);
        if (given("table") &&
            (named.shape != TableShape::Probing || named.shifts || named.doubles)) {
            throw SettingError(
                fmt::format("it makes a probing table of its own, and so cannot go with {}table {}",
                            prefix_, named.name));
        }
        table.kind = TableKind::Typed;
    });
    if (given("table") || given("probe-formula")) {
        table.growth.maxLoad = defaultMaxLoad(table.kind);
    }
    with("replace",
         [&](std::string_view text) { table.replacement = parseChoice<Replacement>(text); });
    // A cache's default is a size, and what that holds depends on its policy.
    if (given("table") || table.kind == TableKind::Cache) {
        table.buckets = defaultBuckets(table, keys);
    }
    with("hash", [&](std::string_view text) { table.hash = parseChoice<HashKind>(text); });
    with("hash-formula", [&](std::string_view text) {
        table.hashFormula = Formula(text, FormulaUse::Hashing);
        if (given("hash") && table.hash != HashKind::Typed) {
            throw SettingError(
                fmt::format("it is a hash of its own, and so cannot go with {}hash {}", prefix_,
                            hashInfo(table.hash).name));
        }
        table.hash = HashKind::Typed;
    });
    table.mixesHash = isOn("mix");
    with("chain-insert",
         [&](std::string_view text) { table.chainEnd = parseChoice<ChainEnd>(text); });
    with("grow-when",
         [&](std::string_view text) { table.growth.when = parseChoice<GrowthMoment>(text); });
    with("buckets", [&](std::string_view text) { table.buckets = parseBuckets(text); });
    with("size", [&](std::string_view text) { table.buckets = parseSize(text, table); });
    with("max-load", [&](std::string_view text) { table.growth.maxLoad = parseLoad(text); });
    with("min-load", [&](std::string_view text) { table.growth.minLoad = parseLoad(text); });
    with("growth",
         [&](std::string_view text) { table.growth.step = parseChoice<GrowthStep>(text); });
    table.keyBits = static_cast<int>(number("key-bits", 0, kAllKeyBits).value_or(kAllKeyBits));
}

TableSettings SettingFlags::table(TableSettings table, KeySource keys, Warnings& warnings) const {
    readTable(table, keys);
    const bool isImplied = table.kind == TableKind::Direct
                               ? table.hash == HashKind::Perfect
                               : table.hash == tableInfo(table.kind).ownHash;
    const std::map<std::string, TableOption> tableFlags{
        {"hash", isImplied ? TableOption::Any : TableOption::Hash},
        {"mix", TableOption::Hash},
        {"buckets", TableOption::Size},
        {"size", TableOption::Size},
        {"max-load", TableOption::Growth},
        {"min-load", TableOption::Growth},
        {"growth", TableOption::GrowthStep},
        {"grow-when", TableOption::Growth},
        {"hash-formula", TableOption::Hash},
        {"chain-insert", TableOption::ChainEnd},
        {"replace", TableOption::Replacement},
        {"key-bits", TableOption::KeyBits},
        {"store-plies", TableOption::Any},
        {"symmetry", TableOption::Any}};
    for (const auto& [flag, option] : tableFlags) {
        if (const std::string_view reason = whyNot(option, table.kind);
            given(flag) && !reason.empty()) {
            warnings.push_back(fmt::format("{}{} has no effect: {}", prefix_, flag, reason));
        }
    }
    if (table.growth.minLoad && !table.growth.maxLoad) {
        warnings.push_back(fmt::format(
            "{0}min-load has no effect: with {0}max-load off the size is fixed", prefix_));
    }
    const TableSettings whole = fitted(table, keys);
    if (given("buckets") && whole.buckets != table.buckets &&
        whyNot(TableOption::Size, table.kind).empty()) {
        warnings.push_back(fmt::format("{}buckets: this table cannot have {}, and takes {}",
                                       prefix_, withCommas(table.buckets),
                                       withCommas(whole.buckets)));
    }
    return whole;
}

void SettingFlags::warnOfIdleSwitches(const Settings& settings, Warnings& warnings) const {
    for (const Choice<Technique>& technique : choices<Technique>()) {
        if (const std::string_view reason = whyNot(technique.value, settings);
            settings.search.without.has(technique.value) && !reason.empty()) {
            warnings.push_back(
                fmt::format("{}without {} has no effect: {}", prefix_, technique.name, reason));
        }
    }
    for (const auto& [flag, reason] : {std::pair("deepening", whyAlwaysDeepening(settings)),
                                       std::pair("unsafe-history", whyNoHistoryHazard(settings)),
                                       std::pair("unsafe-castling", whyNoCastlingHazard(settings)),
                                       std::pair("unordered", whyNoUnordering(settings))}) {
        if (given(flag) && !reason.empty()) {
            warnings.push_back(fmt::format("{}{} has no effect: {}", prefix_, flag, reason));
        }
    }
}

Match SettingFlags::match(const Rules& rules, Warnings& warnings) const {
    return matchFrom(rules, position(rules), warnings);
}

std::optional<BoardSize> SettingFlags::boardSize(const Rules& rules) const {
    std::optional<BoardSize> size;
    with("board", [&](std::string_view text) { size = board::parseSize(text, rules.sides()); });
    return size;
}

std::string SettingFlags::position(const Rules& rules) const {
    const std::optional<BoardSize> size = boardSize(rules);
    return given("position").value_or(size ? rules.startTextOn(*size) : rules.startText());
}

Match SettingFlags::matchFrom(const Rules& rules, std::string_view position,
                              Warnings& warnings) const {
    Match match(rules, position, warnings);
    const BoardSize size = rules.sizeOf(match.now().key);
    if (const BoardSize named = boardSize(rules).value_or(size); named != size) {
        throw InputError(fmt::format("the position is of {}, but {}board says {}",
                                     board::sizeText(size), prefix_, board::sizeText(named)));
    }
    match.playText(given("moves").value_or(""));
    return match;
}

bool SettingFlags::isOn(const std::string& flag) const {
    bool on = false;
    with(flag, [&](std::string_view text) { on = parseSwitch(text); });
    return on;
}

Settings scriptDefaults(GameId game) {
    Settings settings = gameInfo(game).fullStrength;
    // Only the window has a player waiting.
    if (gameInfo(game).isSolvable && !gameInfo(game).isWide) {
        settings.search.limits = {};
    }
    return settings;
}

} // namespace hashwood
