#include "core/formats/study/study_json.h"

#include "core/formats/study/game_json.h"
#include "core/formats/study/recording.h"

namespace hashwood {
namespace {

constexpr std::array<std::string_view, 5> kPurposeNames{"none", "move", "hint", "again",
                                                        "analysis"};

Json searchJson(const SavedSearch& search) {
    Json json = gameJson(search.settings, search.match);
    json["purpose"] = kPurposeNames[static_cast<std::size_t>(search.purpose)];
    json["result"] = FieldWriter::of(search.result);
    json["pv"] = movesJson(search.match.rules(), search.result.line);
    json["before"] = FieldWriter::of(search.before);
    json["prelude"] = FieldWriter::of(search.replay->prelude());
    if (search.outline) {
        json["long"] = true;
    }
    json["pulses"] = Json::array();
    for (const Pulse& pulse : search.replay->pulses()) {
        json["pulses"].push_back(FieldWriter::of(pulse));
        json["pulses"].back()["occupancy"] =
            pulse.occupancy ? *pulse.occupancy : std::vector<std::uint32_t>();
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
    search.outline = json.value("long", false) ? std::make_shared<Outline>() : nullptr;
    return search;
}

Pulse pulseIn(const Json& json) {
    auto pulse = valueIn<Pulse>(json);
    std::vector<std::uint32_t> occupancy;
    for (const Json& entries : json.at("occupancy")) {
        occupancy.push_back(valueIn<std::uint32_t>(entries));
    }
    if (!occupancy.empty()) {
        pulse.occupancy = std::make_shared<const std::vector<std::uint32_t>>(std::move(occupancy));
    }
    requireSoundMap(pulse);
    return pulse;
}

StudyHead headIn(const Json& json) {
    StudyHead head{.study = {.workspace = json.at("workspace").get<std::string>(),
                             .moment = valueIn<EventIndex>(json.at("moment"))},
                   .pulses = {}};
    Study& study = head.study;
    for (const auto& item : json.at("view").items()) {
        FieldReader::read(item.value(), study.view[item.key()], -1e18);
    }
    for (const Json& seat : json.at("games")) {
        study.seats.push_back(seatIn(seat));
    }
    for (const Json& seat : json.value("replaced_games", Json::array())) {
        study.replacedSeats.push_back(seatIn(seat));
    }
    for (const Json& tree : json.value("trees", Json::array())) {
        study.trees.push_back(TextbookTree::parse(
            tree.at("leaves").get<std::string>(), 2, named<Side>(kRootNames, tree.at("root")),
            named<Levels>(kLevelsNames, tree.value("levels", "minimax"))));
        study.trees.back().rules = {named<bool>(kCutNames, tree.value("cut", ">=")),
                                    named<bool>(kOrderNames, tree.value("order", "left-to-right"))};
    }
    constexpr std::size_t kMostRecordings = 2;
    requireSound(json.at("searches").size() + json.at("traces").size() <= kMostRecordings,
                 "it has too many recordings");
    for (const Json& search : json.at("searches")) {
        study.searches.push_back(searchIn(search));
        std::ranges::transform(search.at("pulses"), std::back_inserter(head.pulses.emplace_back()),
                               pulseIn);
    }
    for (const Json& name : json.at("traces")) {
        study.traces.push_back({name.get<std::string>(), nullptr});
    }
    if (const Json& keys = json.at("keys"); !keys.is_null()) {
        study.keys = {.table = wordTableIn(keys.at("settings")),
                      .unrehashedAfter =
                          valueIn<std::optional<std::size_t>>(keys.at("unrehashed_after"))};
        if (keys.contains("other_settings")) {
            study.otherTable = wordTableIn(keys.at("other_settings"));
        }
    }
    return head;
}

} // namespace

std::string headOf(const Study& study) {
    Json json{{"workspace", study.workspace},
              {"moment", study.moment},
              {"view", study.view},
              {"games", Json::array()},
              {"searches", Json::array()},
              {"traces", Json::array()},
              {"keys", nullptr}};
    std::ranges::transform(study.seats, std::back_inserter(json["games"]), seatJson);
    if (!study.replacedSeats.empty()) {
        std::ranges::transform(study.replacedSeats, std::back_inserter(json["replaced_games"]),
                               seatJson);
    }
    std::ranges::transform(study.searches, std::back_inserter(json["searches"]), searchJson);
    std::ranges::transform(study.traces, std::back_inserter(json["traces"]), &SavedTrace::name);
    for (const TextbookTree& tree : study.trees) {
        // With the root's own brackets, no branching is needed to give the shape.
        json["trees"].push_back({{"leaves", '(' + tree.text() + ')'},
                                 {"root", kRootNames[static_cast<std::size_t>(tree.firstSide())]},
                                 {"levels", kLevelsNames[static_cast<std::size_t>(tree.levels())]},
                                 {"cut", kCutNames[tree.rules.cutsOnTies ? 1 : 0]},
                                 {"order", kOrderNames[tree.rules.isRightToLeft ? 1 : 0]}});
    }
    if (study.keys) {
        json["keys"] = {{"settings", FieldWriter::of(study.keys->table)},
                        {"unrehashed_after", FieldWriter::of(study.keys->unrehashedAfter)}};
        if (study.otherTable) {
            json["keys"]["other_settings"] = FieldWriter::of(*study.otherTable);
        }
    }
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

StudyHead readHead(std::string_view text) {
    try {
        return headIn(Json::parse(text));
    } catch (const Json::exception&) {
        throw InputError("it is damaged: its head is not as the format has it");
    } catch (const SettingError& error) {
        throw InputError(std::string("its settings cannot be had: ") + error.what());
    }
}

} // namespace hashwood
