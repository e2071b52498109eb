#include "app/options/shared_options.h"

#include "core/table/table_text.h"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include <iostream>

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

// Values are kept as text and read later, so that their errors are in our own words.
CLI::Option* SharedOptions::addValue(CLI::App& app, const std::string& flag,
                                     const std::string& type, const std::string& help) {
    return app
        .add_option_function<std::string>(
            flag, [this, flag](const std::string& text) { values_[flag] = text; }, help)
        ->type_name(type)
        ->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
}

void SharedOptions::addSwitch(CLI::App& app, const std::string& flag, const std::string& help) {
    app.add_flag_callback(flag, [this, flag] { values_[flag] = "on"; }, help);
}

void SharedOptions::addTo(CLI::App& app, OptionSet set) {
    if (set == OptionSet::None) {
        return;
    }
    if (set == OptionSet::Experiment) {
        addValue(app, "--game", "NAME", describeChoices<GameId>("The game"));
        addValue(app, "--depth", "PLIES",
                 "How far to look ahead, in place of the experiment's own depths");
        return;
    }
    if (set != OptionSet::Words && set != OptionSet::Suite) {
        addValue(app, "--game", "NAME", describeChoices<GameId>("The game"));
        addValue(app, "--position", "TEXT",
                 "chess: a FEN. tictactoe: nine of x o . from the top left.\nconnect4: the columns "
                 "played, such as 4453\nFor hashwood-cli, - "
                 "answers each line of standard input");
        addValue(app, "--moves", "TEXT",
                 "Moves from there, separated by spaces: SAN or UCI; a1 to c3; 1 to 7");
    }
    if (set != OptionSet::Words) {
        addValue(app, "--depth", "PLIES", "How far to look ahead");
    }
    if (set == OptionSet::Search || set == OptionSet::Suite) {
        addValue(app, "--nodes", "COUNT", "Stop after this many nodes");
        addValue(app, "--movetime", "MS", "Stop after this many milliseconds");
        addValue(app, "--algorithm", "NAME", describeChoices<Algorithm>("The search"));
        addValue(app, "--deepening", "on|off", "Search to depth 1, 2, 3 and so on");
        addValue(app, "--store-plies", "PLIES", "Store only nodes at most this far from the root");
        addSwitch(app, "--symmetry", "Mirrored and rotated boards share an entry");
        addValue(app, "--strength", "NAME",
                 "A level of play, as in the window: beginner, casual, club, strong, full");
        addValue(app, "--without", "NAME,...",
                 describeChoices<Technique>("Techniques to switch off"));
        addValue(app, "--threads", "COUNT",
                 "Threads that share the cache. A recorded search has one");
        addSwitch(app, "--unsafe-history",
                  "UNSAFE: share values that depend on repetition or the move clock");
        addSwitch(app, "--unsafe-castling", "UNSAFE: leave castling rights out of the key");
    }
    if (set != OptionSet::Count) {
        addTableFlags(app, set != OptionSet::Words);
    }
}

void SharedOptions::addTableFlags(CLI::App& app, bool hasCache) {
    addValue(app, "--table", "NAME", describeChoices<TableKind>("The table"));
    addValue(app, "--hash", "NAME",
             describeChoices<HashKind>("The hash function that picks the bucket"));
    addSwitch(app, "--mix", "Mix the hash's bits before it is reduced to a bucket");
    CLI::Option* const buckets =
        addValue(app, "--buckets", "COUNT", "The exact number of buckets at the start");
    addValue(app, "--size", "SIZE", "The table's size at the start, such as 64KB or 16MB")
        ->excludes(buckets);
    addValue(app, "--max-load", "LOAD|off", "A dictionary grows when entries > LOAD x buckets");
    addValue(app, "--min-load", "LOAD|off", "A dictionary shrinks when entries < LOAD x buckets");
    addValue(app, "--growth", "NAME", describeChoices<GrowthStep>("How a dictionary grows"));
    if (hasCache) {
        addValue(app, "--replace", "NAME",
                 describeChoices<Replacement>("Which entry a cache keeps"));
        addValue(app, "--key-bits", "0-64",
                 "How many top bits of the Zobrist key a cache compares");
        addSwitch(app, "--keep-table", "Keep the table from one search to the next");
    }
}

std::optional<std::string> SharedOptions::given(const std::string& flag) const {
    const auto found = values_.find(flag);
    return found == values_.end() ? std::nullopt : std::optional(found->second);
}

template <class Use> void SharedOptions::with(const std::string& flag, Use use) const {
    try {
        if (const std::optional<std::string> text = given(flag)) {
            use(*text);
        }
    } catch (const SettingError& error) {
        throw SettingError(flag + ": " + error.what());
    }
}

std::optional<std::uint64_t> SharedOptions::number(const std::string& flag, std::uint64_t least,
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

GameId SharedOptions::game(GameId otherwise) const {
    with("--game", [&](std::string_view text) { otherwise = parseChoice<GameId>(text); });
    return otherwise;
}

Settings SharedOptions::withSearch(Settings defaults) const {
    SearchSettings& search = defaults.search;
    with("--algorithm",
         [&](std::string_view text) { search.algorithm = parseChoice<Algorithm>(text); });
    with("--deepening", [&](std::string_view text) { search.deepening = parseSwitch(text); });

    with("--strength",
         [&](std::string_view text) { parseStrength(defaults.game, text).applyTo(search); });
    with("--without", [&](std::string names) {
        std::ranges::replace(names, ',', ' ');
        for (const std::string_view name : splitWords(names)) {
            search.without.set(parseChoice<Technique>(name));
        }
    });
    search.threads = static_cast<int>(number("--threads", 1, kMostThreads).value_or(1));
    search.ignoresHistory = given("--unsafe-history").has_value();
    search.ignoresCastling = given("--unsafe-castling").has_value();

    Limits limits;
    if (const auto depth = number("--depth", 1, kMaxDepth)) {
        limits.depth = static_cast<Depth>(*depth);
    }
    limits.nodes = number("--nodes", 1, std::numeric_limits<std::int64_t>::max());
    if (const auto time = number("--movetime", 1, kLongestMoveTime)) {
        limits.time = std::chrono::milliseconds(*time);
    }
    if (limits != Limits{}) {
        search.limits = limits;
    }
    if (const auto plies = number("--store-plies", 0, kMaxPly)) {
        search.storePlies = static_cast<int>(*plies);
    }
    with("--symmetry", [&](std::string_view /*on*/) {
        if (const std::string_view reason = whyNoSymmetry(defaults.game); !reason.empty()) {
            throw SettingError(std::string(reason));
        }
        search.symmetry = true;
    });
    if (!deepens(defaults) && needsDeepening(defaults)) {
        throw SettingError(
            "--deepening off needs --depth, since this game cannot be searched to its end");
    }
    return defaults;
}

void SharedOptions::readTable(TableSettings& table, KeySource keys) const {
    with("--table", [&](std::string_view text) {
        table.kind = parseChoice<TableKind>(text);
        table.growth.maxLoad = defaultMaxLoad(table.kind);
    });
    with("--replace",
         [&](std::string_view text) { table.replacement = parseChoice<Replacement>(text); });
    // A cache's default is a size, and what that holds depends on its policy.
    if (given("--table") || table.kind == TableKind::Cache) {
        table.buckets = defaultBuckets(table, keys);
    }
    with("--hash", [&](std::string_view text) { table.hash = parseChoice<HashKind>(text); });
    table.mixesHash = given("--mix").has_value();
    with("--buckets", [&](std::string_view text) { table.buckets = parseBuckets(text); });
    with("--size", [&](std::string_view text) { table.buckets = parseSize(text, table); });
    with("--max-load", [&](std::string_view text) { table.growth.maxLoad = parseLoad(text); });
    with("--min-load", [&](std::string_view text) { table.growth.minLoad = parseLoad(text); });
    with("--growth",
         [&](std::string_view text) { table.growth.step = parseChoice<GrowthStep>(text); });
    table.keyBits = static_cast<int>(number("--key-bits", 0, kAllKeyBits).value_or(kAllKeyBits));
}

TableSettings SharedOptions::table(TableSettings table, KeySource keys, Warnings& warnings) const {
    readTable(table, keys);
    const bool isImplied = table.kind == TableKind::Direct && table.hash == HashKind::Perfect;
    const std::map<std::string, TableOption> tableFlags{
        {"--hash", isImplied ? TableOption::Any : TableOption::Hash},
        {"--mix", TableOption::Hash},
        {"--buckets", TableOption::Size},
        {"--size", TableOption::Size},
        {"--max-load", TableOption::Growth},
        {"--min-load", TableOption::Growth},
        {"--growth", TableOption::Growth},
        {"--replace", TableOption::Replacement},
        {"--key-bits", TableOption::KeyBits},
        {"--store-plies", TableOption::Any},
        {"--symmetry", TableOption::Any}};
    for (const auto& [flag, option] : tableFlags) {
        if (const std::string_view reason = whyNot(option, table.kind);
            given(flag) && !reason.empty()) {
            warnings.push_back(fmt::format("{} has no effect: {}", flag, reason));
        }
    }
    if (table.growth.minLoad && !table.growth.maxLoad) {
        warnings.emplace_back("--min-load has no effect: with --max-load off the size is fixed");
    }
    return fitted(table, keys);
}

void SharedOptions::warnOfIdleSwitches(const Settings& settings, Warnings& warnings) const {
    for (const Choice<Technique>& technique : choices<Technique>()) {
        if (const std::string_view reason = whyNot(technique.value, settings);
            settings.search.without.has(technique.value) && !reason.empty()) {
            warnings.push_back(
                fmt::format("--without {} has no effect: {}", technique.name, reason));
        }
    }
    for (const char* const flag : {"--unsafe-history", "--unsafe-castling"}) {
        if (const std::string_view reason = whyNoHazard(settings); given(flag) && !reason.empty()) {
            warnings.push_back(fmt::format("{} has no effect: {}", flag, reason));
        }
    }
}

Match SharedOptions::match(const Rules& rules, Warnings& warnings) const {
    return matchFrom(rules, given("--position").value_or(rules.startText()), warnings);
}

Match SharedOptions::matchFrom(const Rules& rules, std::string_view position,
                               Warnings& warnings) const {
    Match match(rules, position, warnings);
    match.playText(given("--moves").value_or(""));
    return match;
}

std::optional<ExitStatus> parseArguments(CLI::App& app, int argc, const char* const* argv) {
    app.set_version_flag("--version", "Hashwood " HASHWOOD_VERSION);
    try {
        app.parse(argc, argv);
    } catch (const CLI::Success& request) {
        app.exit(request);
        return kDone;
    } catch (const CLI::ParseError& error) {
        fmt::print(stderr, "{}: {}\nRun with --help for the flags.\n", app.get_name(),
                   error.what());
        return kBadUsage;
    }
    return std::nullopt;
}

int runReporting(std::string_view program, const std::function<int()>& run) noexcept {
    const auto report = [&](const char* message) {
        std::cerr << program << ": " << message << '\n';
    };
    try {
        return run();
    } catch (const SettingError& error) {
        report(error.what());
        return kBadUsage;
    } catch (const std::bad_alloc&) {
        report("out of memory");
    } catch (const std::exception& error) {
        report(error.what());
    }
    return kBadInput;
}

} // namespace hashwood
