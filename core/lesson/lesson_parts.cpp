#include "core/lesson/lesson_parts.h"
#include "core/table/table_info.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace hashwood {
namespace {

void requireThat(bool holds, const char* otherwise) {
    if (!holds) {
        throw SettingError(otherwise);
    }
}

/// The first word, and the rest.
std::pair<std::string, std::string_view> splitFirst(std::string_view text) {
    text = trimmed(text);
    const std::size_t end = splitWords(text).empty() ? 0 : splitWords(text).front().size();
    return {lowerCase(text.substr(0, end)), trimmed(text.substr(end))};
}

/// The name in the braces that `text` begins with. Empty for braces around anything else.
std::string_view bracedName(std::string_view text) {
    const std::size_t end = text.find_first_not_of("abcdefghijklmnopqrstuvwxyz-.", 1);
    return text.starts_with('{') && end != std::string_view::npos && text[end] == '}'
               ? text.substr(1, end - 1)
               : std::string_view();
}

Task parseChange(std::string_view text, const Scene& scene, SceneBuilder& scenes) {
    const auto [name, value] = splitFirst(text);
    requireThat(!SceneBuilder::beginsScene(name),
                "the learner can change a setting, but not the subject");
    if (name == "table") {
        // As with the control, a kind of table takes its own default along.
        if (const TableSettings& table = scene.settings.table;
            table.growth.maxLoad == defaultMaxLoad(table.kind)) {
            scenes.unset("max-load");
        }
        // And a kind that brings its own size starts at that.
        if (const TableInfo& kind = tableInfo(parseChoice<TableKind>(value));
            kind.ownHash || kind.ownRule) {
            scenes.unset("buckets");
        }
    }
    scenes.set(name, value);
    Scene changed = scenes.build();
    requireThat(!changed.agreesWith(scene.settings),
                "that is no change that the learner can make: the step begins with it, or no "
                "control has it");
    return task::Change{name, std::move(changed)};
}

Task parseAnswer(std::string_view text) {
    const auto [topic, rest] = splitFirst(text);
    const int count = rest.empty() ? 1 : parseNumber<int>(rest).value_or(0);
    requireThat(count >= 1 && count <= 100, "the number of right answers has to be from 1 to 100");
    return task::Answer{parseName<Topic>(kTopicNames, topic), count};
}

} // namespace

Paragraph parseParagraph(std::string_view text, int version) {
    constexpr std::string_view kEarlier = "before.";
    std::vector<Phrase> phrases(1);
    while (!text.empty()) {
        const bool isBold = phrases.back().isBold;
        if (const std::size_t end = text.find('`', 1);
            version > 1 && text.starts_with('`') && end != std::string_view::npos) {
            phrases.push_back({.text = std::string(text.substr(1, end - 1)), .isCode = true});
            phrases.push_back({.isBold = isBold});
            text.remove_prefix(end + 1);
        } else if (text.starts_with("{{")) {
            phrases.back().text += '{';
            text.remove_prefix(2);
        } else if (const std::string_view name = bracedName(text); !name.empty()) {
            const bool isEarlier = name.starts_with(kEarlier);
            phrases.push_back({.figure = parseName<RunFigure>(
                                   kRunFigureNames, name.substr(isEarlier ? kEarlier.size() : 0)),
                               .isEarlier = isEarlier});
            phrases.push_back({.isBold = isBold});
            text.remove_prefix(name.size() + 2);
        } else if (text.starts_with("**") &&
                   (isBold || text.find("**", 2) != std::string_view::npos)) {
            phrases.push_back({.isBold = !isBold});
            text.remove_prefix(2);
        } else {
            phrases.back().text += text.front();
            text.remove_prefix(1);
        }
    }
    return {phrases};
}

Spot parseSpot(std::string_view text, const Scene& scene) {
    const auto* const search = std::get_if<ScenePosition>(&scene.subject);
    if (search == nullptr || findName<Landmark>(kLandmarkNames, text)) {
        return parseName<Landmark>(kLandmarkNames, text);
    }
    try {
        Match played = search->match;
        played.playText(text);
        return filedAs(played.now().key, scene.settings);
    } catch (const InputError& error) {
        throw InputError(fmt::format("{} is neither an event ({}) nor moves from the root: {}",
                                     inQuotes(text), fmt::join(kLandmarkNames, ", "),
                                     error.what()));
    }
}

TreeLook parseLook(std::string_view text, const Scene& scene) {
    const auto look = parseName<TreeLook>(kTreeLookNames, text);
    requireThat(!std::holds_alternative<Batches>(scene.subject) &&
                    !std::holds_alternative<TableExercise>(scene.subject),
                "keys have no tree to view");
    requireThat(std::holds_alternative<ScenePosition>(scene.subject) || look == TreeLook::Tree ||
                    look == TreeLook::Code,
                "a textbook tree has only the views tree and code");
    requireThat(look != TreeLook::Code || scene.settings.search.algorithm <= Algorithm::AlphaBeta,
                "there is code only for minimax and alphabeta");
    return look;
}

Task parseTask(std::string_view text, const Scene& scene, SceneBuilder& scenes) {
    enum class Word : std::uint8_t {
        Reach,
        Set,
        Insert,
        Find,
        Remove,
        Select,
        View,
        Answer,
        Solve
    };
    constexpr auto kWords = std::to_array<std::string_view>(
        {"reach", "set", "insert", "find", "remove", "select", "view", "answer", "solve"});
    const auto [word, rest] = splitFirst(text);
    switch (parseName<Word>(kWords, word)) {
    case Word::Reach: return task::Reach{parseSpot(rest, scene)};
    case Word::Set: return parseChange(rest, scene, scenes);
    case Word::Select: {
        const auto what = parseName<Selectable>(kSelectableNames, rest);
        requireThat(!std::holds_alternative<TextbookTree>(scene.subject),
                    "a textbook tree has nothing to select");
        requireThat(what != Selectable::Node ||
                        std::holds_alternative<ScenePosition>(scene.subject),
                    "keys have no nodes");
        requireThat(what == Selectable::Node || scene.settings.table.kind != TableKind::None,
                    "there is no table to select from");
        return task::Select{what};
    }
    case Word::View: return task::Look{parseLook(rest, scene)};
    case Word::Answer: return parseAnswer(rest);
    case Word::Solve:
        requireThat(std::holds_alternative<TextbookTree>(scene.subject) ||
                        std::holds_alternative<TableExercise>(scene.subject),
                    "only a textbook tree or a table exercise can be solved");
        return task::Solve{};
    default:
        scenes.set(word, rest);
        const auto batch = std::get<Batches>(scenes.build().subject).back();
        requireThat(!batch->keys.empty(), "it needs a key");
        return task::Operate{batch, std::get<Batches>(scene.subject).back()};
    }
}

} // namespace hashwood
