#include "core/formats/study/study_json.h"

#include "core/catalogue/catalogue.h"
#include "core/formats/study/bytes.h"
#include "core/table/make_table.h"
#include <nlohmann/json.hpp>

namespace hashwood {
namespace {

using Json = nlohmann::json;

constexpr std::array<std::string_view, 3> kPlayersNames{"user-first", "user-second", "engines"};
constexpr std::array<std::string_view, 5> kPurposeNames{"none", "move", "hint", "again",
                                                        "analysis"};

// A struct's fields are listed once, in describe(), for a FieldWriter and a FieldReader alike.

struct FieldWriter {
    Json json = Json::object();

    template <class Value> static Json of(const Value& value) {
        if constexpr (std::is_arithmetic_v<Value>) {
            return value;
        } else if constexpr (std::is_enum_v<Value>) {
            return choiceOf(value).name;
        } else if constexpr (std::is_same_v<Value, std::chrono::milliseconds>) {
            return value.count();
        } else {
            FieldWriter inner;
            Value copy = value;
            describe(inner, copy);
            return inner.json;
        }
    }

    template <class Value> static Json of(const std::optional<Value>& value) {
        return value ? of(*value) : Json();
    }

    void operator()(std::string_view name, const auto& value, double /*least*/ = 0,
                    double /*most*/ = 0) {
        json[std::string(name)] = of(value);
    }
};

struct FieldReader {
    const Json& json;

    template <class Value>
    static void read(const Json& from, Value& value, double least = 0, double most = 1e18) {
        if constexpr (std::is_same_v<Value, bool>) {
            value = from.get<bool>();
        } else if constexpr (std::is_arithmetic_v<Value>) {
            requireSound(
                from.get<double>() >= least &&
                    from.get<double>() <=
                        std::min(most, static_cast<double>(std::numeric_limits<Value>::max())),
                "a setting or count is out of its range");
            value = from.get<Value>();
        } else if constexpr (std::is_enum_v<Value>) {
            value = parseChoice<Value>(from.get<std::string>());
        } else if constexpr (std::is_same_v<Value, std::chrono::milliseconds>) {
            std::int64_t count = 0;
            read(from, count, least, most);
            value = Value(count);
        } else {
            FieldReader inner{from};
            describe(inner, value);
        }
    }

    template <class Value>
    static void read(const Json& from, std::optional<Value>& value, double least = 0,
                     double most = 1e18) {
        if (from.is_null()) {
            value.reset();
        } else {
            read(from, value.emplace(), least, most);
        }
    }

    /// A field that is left out keeps its default, so that a later release can add some.
    void operator()(std::string_view name, auto& value, double least = 0,
                    double most = 1e18) const {
        if (const auto found = json.find(std::string(name)); found != json.end()) {
            read(*found, value, least, most);
        }
    }
};

void describe(auto& field, TableSettings& table) {
    field("table", table.kind);
    field("hash", table.hash);
    field("mix", table.mixesHash);
    field("buckets", table.buckets, 1, kMaxBuckets);
    field("max_load", table.growth.maxLoad, 0.01, 1e300);
    field("min_load", table.growth.minLoad, 0.01, 1e300);
    field("growth", table.growth.step);
    field("replace", table.replacement);
    field("key_bits", table.keyBits, 0, kAllKeyBits);
}

void describe(auto& field, Settings& settings) {
    SearchSettings& search = settings.search;
    field("game", settings.game);
    field("algorithm", search.algorithm);
    field("deepening", search.deepening);
    field("depth", search.limits.depth, 1, kMaxDepth);
    field("nodes", search.limits.nodes, 1, 1e19);
    field("movetime", search.limits.time, 1, 1e12);
    field("store_plies", search.storePlies, 0, kMaxPly);
    field("symmetry", search.symmetry);
    field("blur", search.blur, 0, 5000);
    field("unsafe_history", search.ignoresHistory);
    field("unsafe_castling", search.ignoresCastling);
    field("keep_table", settings.keepTable);
    for (const Choice<Technique>& technique : choices<Technique>()) {
        bool isOn = !search.without.has(technique.value);
        field(technique.name, isOn);
        search.without.set(technique.value, !isOn);
    }
    describe(field, settings.table);
}

void describe(auto& field, TableCounts& counts) {
    field("probes", counts.probes);
    field("hits", counts.hits);
    field("cutoffs", counts.cutoffs);
    field("stores", counts.stores);
    field("evictions", counts.evictions);
    field("resizes", counts.resizes);
    field("overflows", counts.overflows);
}

void describe(auto& field, TableSize& size) {
    field("buckets", size.buckets, 0, kMaxBuckets);
    field("entries", size.entries);
    field("used_buckets", size.usedBuckets);
    field("longest_chain", size.longestChain);
    field("slots", size.slotsPerBucket, 1, 4);
}

void describe(auto& field, TechniqueCounts& counts) {
    for (const Choice<Technique>& technique : choices<Technique>()) {
        for (const std::size_t counter : {0U, 1U}) {
            field(std::string(technique.name) + (counter == 0 ? "" : "+"),
                  counts.at(technique.value, counter));
        }
    }
}

void describe(auto& field, SearchResult& result) {
    field("score", result.score, -kInfinity, kInfinity);
    field("depth", result.depth, 0, kMaxDepth);
    field("stopped", result.stopped);
    field("unfinished_pass", result.isFromUnfinishedPass);
    field("nodes", result.nodes, 1);
    field("seconds", result.seconds);
    field("table_bytes", result.tableBytes);
    field("counts", result.counts);
    field("techniques", result.techniques);
    field("size", result.size);
}

void describe(auto& field, Prelude& prelude) {
    field("nodes", prelude.nodes);
    field("counts", prelude.counts);
    field("techniques", prelude.techniques);
    field("open_nodes", prelude.openNodes, 0, kMaxPly + 1);
}

void describe(auto& field, Pulse& pulse) {
    field("nodes", pulse.nodes);
    field("counts", pulse.counts);
    field("techniques", pulse.techniques);
    field("size", pulse.size);
    field("buckets_per_range", pulse.bucketsPerRange, 1);
}

template <class Value> Value valueIn(const Json& json) {
    Value value{};
    FieldReader::read(json, value);
    return value;
}

template <class Value> Value named(std::span<const std::string_view> names, const Json& json) {
    const auto found = std::ranges::find(names, json.get<std::string>());
    requireSound(found != names.end(), "a name is unknown");
    return static_cast<Value>(found - names.begin());
}

Json movesJson(const Rules& rules, std::span<const Move> moves) {
    Json codes = Json::array();
    for (const Move move : moves) {
        codes.push_back(move == Move::None ? "--" : rules.moveCode(move));
    }
    return codes;
}

std::vector<Move> movesIn(const Json& codes, const Rules& rules, ExactKey position) {
    std::vector<Move> moves;
    for (const std::string& code : codes.get<std::vector<std::string>>()) {
        const bool passes = code == "--" && rules.allowsPass(position);
        moves.push_back(passes ? Move::None : rules.parseMove(position, code));
        position = passes ? rules.afterPass(position) : rules.after(position, moves.back());
    }
    return moves;
}

Json gameJson(const Settings& settings, const Match& match) {
    return {{"settings", FieldWriter::of(settings)},
            {"position", match.startText()},
            {"moves", movesJson(match.rules(), match.moves())}};
}

std::pair<Settings, Match> gameIn(const Json& json) {
    // A technique that a study does not name did not exist when it was saved.
    Settings settings;
    for (const Choice<Technique>& technique : choices<Technique>()) {
        settings.search.without.set(technique.value);
    }
    FieldReader::read(json.at("settings"), settings);
    settings.table = fitted(settings.table, settings.game);
    validate(settings.table, Watching::Yes);
    Warnings none;
    Match match(gameInfo(settings.game).rules, json.at("position").get<std::string>(), none);
    match.playAll(movesIn(json.at("moves"), match.rules(), match.now().key));
    return {settings, match};
}

Json seatJson(const Seat& seat) {
    Json json = gameJson(seat.settings, seat.whole());
    json["ply"] = seat.match.plies();
    json["players"] = kPlayersNames[static_cast<std::size_t>(seat.players)];
    json["tags"] = Json::array();
    for (const auto& [name, value] : seat.tags) {
        json["tags"].push_back(Json::array({name, value}));
    }
    return json;
}

Seat seatIn(const Json& json) {
    const auto [settings, whole] = gameIn(json);
    Seat seat{settings, whole.upTo(valueIn<std::size_t>(json.at("ply"))),
              named<Players>(kPlayersNames, json.at("players"))};
    seat.line = seat.match == whole ? std::nullopt : std::optional(whole);
    for (const Json& tag : json.at("tags")) {
        seat.tags.push_back({tag.at(0).get<std::string>(), tag.at(1).get<std::string>()});
    }
    return seat;
}

Json searchJson(const SavedSearch& search) {
    Json json = gameJson(search.settings, search.match);
    json["purpose"] = kPurposeNames[static_cast<std::size_t>(search.purpose)];
    json["result"] = FieldWriter::of(search.result);
    json["pv"] = movesJson(search.match.rules(), search.result.line);
    json["before"] = FieldWriter::of(search.before);
    json["prelude"] = FieldWriter::of(search.replay->prelude());
    json["pulses"] = Json::array();
    for (const Pulse& pulse : search.replay->pulses()) {
        json["pulses"].push_back(FieldWriter::of(pulse));
        json["pulses"].back()["occupancy"] = pulse.occupancy;
    }
    return json;
}

SavedSearch searchIn(const Json& json) {
    const auto [settings, match] = gameIn(json);
    SavedSearch search{match, settings, named<SearchPurpose>(kPurposeNames, json.at("purpose")),
                       valueIn<SearchResult>(json.at("result")),
                       valueIn<std::optional<SearchResult>>(json.at("before"))};
    SearchResult& result = search.result;
    result.line = movesIn(json.at("pv"), match.rules(), match.now().key);
    result.best = result.line.empty() ? Move::None : result.line.front();
    result.outcome = result.line.empty() ? match.now().outcome : Outcome::None;
    requireSound(result.best != Move::None || result.outcome != Outcome::None,
                 "a search has no move");
    Chunk first;
    first.prelude = valueIn<Prelude>(json.at("prelude"));
    search.replay->append(std::move(first));
    return search;
}

Pulse pulseIn(const Json& json) {
    auto pulse = valueIn<Pulse>(json);
    for (const Json& entries : json.at("occupancy")) {
        pulse.occupancy.push_back(valueIn<std::uint32_t>(entries));
    }
    requireSound(pulse.occupancy.empty() ||
                     (pulse.size.buckets > 0 &&
                      (pulse.size.buckets - 1) / pulse.bucketsPerRange < pulse.occupancy.size()),
                 "a map does not cover its table");
    return pulse;
}

StudyOutline outlineIn(const Json& json) {
    StudyOutline outline{.study = {.workspace = json.at("workspace").get<std::string>(),
                                   .moment = valueIn<EventIndex>(json.at("moment"))},
                         .pulses = {}};
    Study& study = outline.study;
    for (const auto& item : json.at("view").items()) {
        study.view[item.key()] = valueIn<std::int64_t>(item.value());
    }
    for (const Json& seat : json.at("games")) {
        study.seats.push_back(seatIn(seat));
    }
    constexpr std::size_t kMostRecordings = 2;
    requireSound(json.at("searches").size() + json.at("traces").size() <= kMostRecordings,
                 "it has too many recordings");
    for (const Json& search : json.at("searches")) {
        study.searches.push_back(searchIn(search));
        std::ranges::transform(search.at("pulses"),
                               std::back_inserter(outline.pulses.emplace_back()), pulseIn);
    }
    for (const Json& name : json.at("traces")) {
        study.traces.push_back({name.get<std::string>(), nullptr});
    }
    if (const Json& keys = json.at("keys"); !keys.is_null()) {
        auto table = valueIn<TableSettings>(keys.at("settings"));
        table.holdsWords = true;
        // A direct table's size goes by its keys.
        const Bucket buckets = table.buckets;
        table = fitted(table, std::nullopt);
        table.buckets = buckets == kTicTacToeBoards.size ? buckets : table.buckets;
        validate(table, Watching::No);
        study.keys = {.table = table,
                      .unrehashedAfter =
                          valueIn<std::optional<std::size_t>>(keys.at("unrehashed_after"))};
    }
    return outline;
}

} // namespace

std::string outlineOf(const Study& study) {
    Json json{{"workspace", study.workspace},
              {"moment", study.moment},
              {"view", study.view},
              {"games", Json::array()},
              {"searches", Json::array()},
              {"traces", Json::array()},
              {"keys", nullptr}};
    std::ranges::transform(study.seats, std::back_inserter(json["games"]), seatJson);
    std::ranges::transform(study.searches, std::back_inserter(json["searches"]), searchJson);
    std::ranges::transform(study.traces, std::back_inserter(json["traces"]), &SavedTrace::name);
    if (study.keys) {
        json["keys"] = {{"settings", FieldWriter::of(study.keys->table)},
                        {"unrehashed_after", FieldWriter::of(study.keys->unrehashedAfter)}};
    }
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

StudyOutline readOutline(std::string_view text) {
    try {
        return outlineIn(Json::parse(text));
    } catch (const Json::exception&) {
        throw InputError("it is damaged: its outline is not as the format has it");
    } catch (const SettingError& error) {
        throw InputError(std::string("its settings cannot be had: ") + error.what());
    }
}

} // namespace hashwood
