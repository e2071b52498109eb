#include "app/cli/commands.h"
#include "app/cli/input.h"
#include "app/cli/report.h"
#include "core/lesson/exercise_wording.h"
#include "core/lesson/scene.h"
#include "core/sheets/class_list.h"
#include "core/sheets/grading.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace hashwood {
namespace {

Scene treeSceneOf(const Invocation& invocation) {
    if (invocation.file.empty() == !invocation.options.given("seed")) {
        throw SettingError("give either the leaves, such as '(3 12) (8 2)', or --seed");
    }
    SceneBuilder scene;
    if (!invocation.file.empty()) {
        scene.set("leaves", invocation.file);
    }
    for (const char* const flag :
         {"seed", "branching", "depth", "root", "levels", "algorithm", "cut", "order"}) {
        if (const std::optional<std::string> value = invocation.options.given(flag)) {
            scene.set(flag, *value);
        }
    }
    return scene.build();
}

std::pair<Exercise, std::vector<std::string>> exerciseAndClassOf(const Invocation& invocation) {
    std::pair<Exercise, std::vector<std::string>> both;
    readInput(invocation.file, [&](std::istream& input) { both.first = readExercise(input); });
    readInput(invocation.classList,
              [&](std::istream& input) { both.second = readClassList(input); });
    return both;
}

std::string givenOf(const Problem& problem) {
    const auto* const tree = std::get_if<TreeProblem>(&problem.subject);
    return tree != nullptr ? tree->tree.text()
                           : std::get<TableProblem>(problem.subject).keys.text();
}

void reportMarks(Format format, const StudentMarks& student, int mostPoints) {
    Json questions = Json::array();
    std::string text = fmt::format("{}: {} of {}{}", printable(student.name), student.total(),
                                   mostPoints, student.hasAnswered ? "" : ", with no answers");
    for (const QuestionMark& mark : student.questions) {
        questions.push_back({{"points", mark.points},
                             {"first_mistake",
                              mark.firstMistake ? Json(mistakeText(*mark.firstMistake)) : Json()}});
        text += mark.firstMistake && student.hasAnswered
                    ? fmt::format("\n  Q{}: {}", questions.size(), mistakeText(*mark.firstMistake))
                    : "";
    }
    format == Format::Json ? sendJson({{"name", student.name},
                                       {"points", student.total()},
                                       {"answered", student.hasAnswered},
                                       {"questions", questions}})
                           : send(text);
}

} // namespace

ExitStatus runTree(const Invocation& invocation) {
    const Scene scene = treeSceneOf(invocation);
    const auto& tree = std::get<TextbookTree>(scene.subject);
    const Algorithm algorithm = scene.settings.search.algorithm;
    const TreeSolution solution(tree, algorithm);
    std::vector<int> cut;
    for (const std::size_t leaf : solution.cutLeaves()) {
        cut.push_back(std::stoi(tree.vertices()[leaf].name));
    }
    Json answer{{"leaves", tree.text()},
                {"value", solution.at(0).value.text()},
                {"cut", cut},
                {"nodes", Json::array()}};
    std::string text =
        row("Leaves", tree.text()) + row("Search", searchRuleOf(tree, algorithm)) +
        row("Value", solution.valueText(0)) +
        row("Leaves cut", cut.empty() ? "none" : fmt::format("{}", fmt::join(cut, " ")));
    for (std::size_t vertex = 0; vertex < tree.vertices().size(); ++vertex) {
        const TreeSolution::Solved& solved = solution.at(vertex);
        if (solved.isCut || tree.vertices()[vertex].isLeaf()) {
            continue;
        }
        Json node{{"name", tree.vertices()[vertex].name},
                  {"value", solved.value.text()},
                  {"exact", solved.bound == Bound::Exact}};
        std::string range;
        if (tree.isPrunedBy(algorithm)) {
            node.update({{"alpha", solved.atEnd.alpha.text()}, {"beta", solved.atEnd.beta.text()}});
            range = fmt::format(", with α = {} and β = {} at its end", solved.atEnd.alpha.shown(),
                                solved.atEnd.beta.shown());
        }
        answer["nodes"].push_back(node);
        text += row(std::string(2 * static_cast<std::size_t>(tree.vertices()[vertex].ply), ' ') +
                        tree.vertices()[vertex].name,
                    solution.valueText(vertex) + range);
    }
    invocation.format == Format::Json ? sendJson(answer) : send(text);
    return kDone;
}

ExitStatus runSheets(const Invocation& invocation) {
    const auto [exercise, students] = exerciseAndClassOf(invocation);
    for (const std::string& student : students) {
        Json questions = Json::array();
        std::string text = printable(student) + '\n';
        for (const Problem& problem : sheetFor(exercise, student)) {
            questions.push_back({{"title", problem.step.title},
                                 {"statement", problem.statement()},
                                 {"given", givenOf(problem)},
                                 {"answers", problem.answers()},
                                 {"working", problem.working()}});
            text += row(fmt::format("  Q{}", questions.size()), printable(givenOf(problem))) +
                    row("    Answer", fmt::format("{}", fmt::join(problem.answers(), "; cut: ")));
        }
        invocation.format == Format::Json ? sendJson({{"name", student}, {"questions", questions}})
                                          : send(text);
    }
    return kDone;
}

ExitStatus runGrade(const Invocation& invocation) {
    const auto both = exerciseAndClassOf(invocation);
    Grades grades;
    readInput(invocation.answers,
              [&](std::istream& input) { grades = grade(both.first, both.second, input); });
    warnOf(grades.warnings);
    if (invocation.writesCsv) {
        const std::string csv = grades.csv();
        send(csv.substr(0, csv.size() - 1));
        return kDone;
    }
    for (const StudentMarks& student : grades.students) {
        reportMarks(invocation.format, student, grades.mostPoints);
    }
    Json commonest = Json::array();
    std::string text = grades.commonest.empty() ? "\nNobody has made a mistake."
                                                : "\nThe commonest first mistakes";
    for (const CommonMistake& mistake : grades.commonest) {
        commonest.push_back({{"question", mistake.question + 1},
                             {"mistake", slipInfo(mistake.slip).label},
                             {"students", mistake.students}});
        text += fmt::format("\n  Q{}: {} {}", mistake.question + 1, mistake.students,
                            slipInfo(mistake.slip).label);
    }
    invocation.format == Format::Json
        ? sendJson({{"most_points", grades.mostPoints}, {"commonest", commonest}})
        : send(text);
    return kDone;
}

} // namespace hashwood
