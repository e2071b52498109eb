#include "core/sheets/grading.h"

#include "core/base/text.h"
#include "core/sheets/class_list.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <fmt/ranges.h>
#include <map>
#include <numeric>

namespace hashwood {
namespace {

/// For each part of a question, its mistake if it has one.
using Verdicts = std::vector<std::optional<Mistake>>;

std::vector<std::string> itemsIn(std::string_view cell) {
    std::string plain = lowerCase(withPlainDashes(cell));
    std::ranges::replace_if(plain, [](char each) { return each == ',' || each == ';'; }, ' ');
    const std::vector<std::string_view> words = splitWords(plain);
    return {words.begin(), words.end()};
}

Mistake unreadable(std::string_view text) {
    return {text.empty() ? Slip::Blank : Slip::Unreadable, text.empty() ? "" : inQuotes(text)};
}

Verdicts judge(const TableProblem& problem, std::span<const std::string> cells) {
    const std::vector<std::string> items = itemsIn(cells.front());
    Verdicts verdicts;
    for (const Placement& placement : problem.solution.placements) {
        const std::string item = verdicts.size() < items.size() ? items[verdicts.size()] : "";
        const std::optional<Bucket> slot = parseNumber<Bucket>(item);
        verdicts.push_back(slot || item == "x" || item == "-" ? placement.judge(slot)
                                                              : unreadable(item));
    }
    if (items.size() > verdicts.size() && !verdicts.back()) {
        verdicts.back() = {Slip::Unreadable,
                           fmt::format("{} slots for {} keys", items.size(), verdicts.size())};
    }
    return verdicts;
}

/// "3 5-7", or "none".
std::optional<std::set<std::size_t>> leavesIn(std::string_view cell, const TextbookTree& tree) {
    const std::vector<std::size_t> all = tree.leavesBelow(0);
    const std::vector<std::string> items = itemsIn(cell);
    std::set<std::size_t> leaves;
    if (items.size() == 1 && (items[0] == "none" || items[0] == "-" || items[0] == "0")) {
        return leaves;
    }
    for (const std::string& item : items) {
        const std::size_t dash = item.find('-');
        const std::size_t first = parseNumber<std::size_t>(item.substr(0, dash)).value_or(0);
        const std::size_t last = dash == std::string::npos
                                     ? first
                                     : parseNumber<std::size_t>(item.substr(dash + 1)).value_or(0);
        if (first == 0 || last < first || last > all.size()) {
            return std::nullopt;
        }
        leaves.insert(&all[first - 1], &all[last - 1] + 1);
    }
    return items.empty() ? std::nullopt : std::optional(leaves);
}

Verdicts judge(const TreeProblem& problem, std::span<const std::string> cells) {
    // Half of the world's spreadsheets write 2,5.
    std::string number = cells.front();
    std::ranges::replace(number, ',', '.');
    // And all of them write a third with more digits than a worth may have.
    constexpr std::size_t kMostDecimals = 8;
    if (const std::size_t point = number.find_last_not_of("0123456789");
        point != std::string::npos && number[point] == '.') {
        number.resize(std::min(number.size(), point + 1 + kMostDecimals));
    }
    const std::optional<Worth> value = Worth::parse(number);
    Verdicts verdicts{value ? judgeRootValue(problem.tree, *value) : unreadable(cells.front())};
    if (cells.size() > 1) {
        const std::optional<std::set<std::size_t>> leaves = leavesIn(cells[1], problem.tree);
        verdicts.push_back(leaves ? judgeCuts(problem.tree, problem.algorithm, *leaves)
                                  : unreadable(cells[1]));
    }
    return verdicts;
}

std::vector<QuestionMark> marksOf(const std::vector<Problem>& sheet,
                                  std::span<const std::string> cells) {
    std::vector<QuestionMark> marks;
    for (const Problem& problem : sheet) {
        const std::size_t count = problem.answers().size();
        const Verdicts verdicts = std::visit(
            [&](const auto& each) { return judge(each, cells.first(count)); }, problem.subject);
        const auto first =
            std::ranges::find_if(verdicts, [](const auto& mistake) { return mistake.has_value(); });
        const auto right = static_cast<double>(std::ranges::count_if(verdicts, std::logical_not()));
        marks.push_back(
            {std::round(10 * problem.step.points * right / static_cast<double>(verdicts.size())) /
                 10,
             first == verdicts.end() ? std::nullopt : *first});
        cells = cells.subspan(count);
    }
    return marks;
}

/// Where each of an exercise's columns is. Without a heading they follow the name.
std::vector<std::size_t> placesOf(const std::vector<std::string>& columns, const CsvRow* heading) {
    std::vector<std::size_t> places(columns.size());
    std::iota(places.begin(), places.end(), 1);
    for (std::size_t index = 0; heading != nullptr && index < columns.size(); ++index) {
        const auto found = std::ranges::find(heading->cells, nameKeyOf(columns[index]), nameKeyOf);
        if (found == heading->cells.end()) {
            throw InputError(fmt::format("line {} has no column {}; this exercise needs Name, {}",
                                         heading->line, inQuotes(columns[index]),
                                         fmt::join(columns, ", ")));
        }
        places[index] = static_cast<std::size_t>(found - heading->cells.begin());
    }
    return places;
}

std::vector<CommonMistake> commonestAmong(const std::vector<StudentMarks>& students) {
    std::map<std::pair<std::size_t, Slip>, std::size_t> counts;
    for (const StudentMarks& student : students) {
        for (std::size_t question = 0; student.hasAnswered && question < student.questions.size();
             ++question) {
            if (const std::optional<Mistake>& mistake = student.questions[question].firstMistake) {
                ++counts[{question, mistake->slip}];
            }
        }
    }
    std::vector<CommonMistake> commonest;
    commonest.reserve(counts.size());
    for (const auto& [which, count] : counts) {
        commonest.push_back({which.first, which.second, count});
    }
    std::ranges::sort(commonest, {}, [](const CommonMistake& each) {
        return std::tuple(kMostStudents - each.students, each.question, each.slip);
    });
    return commonest;
}

} // namespace

double StudentMarks::total() const {
    return std::accumulate(questions.begin(), questions.end(), 0.0,
                           [](double sum, const QuestionMark& each) {
                               return std::round(10 * (sum + each.points)) / 10;
                           });
}

std::string mistakeText(const Mistake& mistake) {
    const std::string_view label = slipInfo(mistake.slip).label;
    return mistake.correction.empty() ? std::string(label)
                                      : fmt::format("{}: {}", label, mistake.correction);
}

Grades grade(const Exercise& exercise, const std::vector<std::string>& students,
             std::istream& answers) {
    const auto [heading, named, rows] = readNamedRows(answers);
    if (!heading && rows.empty()) {
        throw InputError("it is empty");
    }
    const std::vector<std::size_t> places =
        placesOf(exercise.columns(), heading ? &*heading : nullptr);
    std::map<std::string, const CsvRow*> rowsByName;
    for (const std::string& student : students) {
        rowsByName[nameKeyOf(student)] = nullptr;
    }
    Grades grades;
    for (const CsvRow& row : rows) {
        const std::string name = nameIn(row, named.empty() ? std::vector<std::size_t>{0} : named);
        const auto found = rowsByName.find(nameKeyOf(name));
        if (found == rowsByName.end()) {
            grades.warnings.push_back(
                fmt::format("line {}: {} is not in the class list, and is not graded", row.line,
                            inQuotes(name)));
        } else if (const CsvRow* const earlier = std::exchange(found->second, &row)) {
            throw InputError(
                fmt::format("lines {} and {} both have answers of {}; keep the one that counts",
                            earlier->line, row.line, inQuotes(name)));
        }
    }
    for (const std::string& student : students) {
        const CsvRow* const row = rowsByName.at(nameKeyOf(student));
        std::vector<std::string> cells;
        cells.reserve(places.size());
        for (const std::size_t place : places) {
            cells.push_back(row != nullptr && place < row->cells.size() ? row->cells[place] : "");
        }
        grades.students.push_back({student, !std::ranges::all_of(cells, std::ranges::empty),
                                   marksOf(sheetFor(exercise, student), cells)});
    }
    for (const LessonStep& step : exercise.text.steps) {
        grades.mostPoints += step.points;
    }
    grades.commonest = commonestAmong(grades.students);
    return grades;
}

std::string Grades::csv() const {
    std::vector<CsvCell> cells{std::string("Name"), fmt::format("Total of {}", mostPoints)};
    for (std::size_t question = 1; question <= students.front().questions.size(); ++question) {
        cells.insert(cells.end(), {fmt::format("Q{} points", question),
                                   fmt::format("Q{} first mistake", question)});
    }
    std::string text = "\ufeff" + csvLine(cells);
    for (const StudentMarks& student : students) {
        cells = {student.name, student.total()};
        for (const QuestionMark& mark : student.questions) {
            cells.insert(cells.end(),
                         {mark.points, mark.firstMistake ? CsvCell(mistakeText(*mark.firstMistake))
                                                         : CsvCell()});
        }
        text += csvLine(cells);
    }
    return text;
}

} // namespace hashwood
