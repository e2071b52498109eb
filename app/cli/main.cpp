#include "app/cli/commands.h"
#include "app/cli/ctrl_c.h"
#include "core/base/errors.h"

#include "core/experiment/experiment.h"
#include "core/formats/trace/trace_findings.h"
#include <CLI/CLI.hpp>

namespace hashwood {
namespace {

void addOperationFlags(CLI::App& words, Invocation& invocation) {
    const auto add = [&](const char* flag, std::optional<Verb> verb, const char* help) {
        words
            .add_option_function<std::string>(
                flag,
                [&invocation, verb](const std::string& text) {
                    invocation.operations.push_back({verb, text});
                },
                help)
            ->type_name(verb ? "WORD" : "FILE")
            ->trigger_on_parse();
    };
    add("--insert", Verb::Insert, "Then insert this word; may repeat");
    add("--find", Verb::Find, "Then look this word up; may repeat");
    add("--remove", Verb::Remove, "Then remove this word; may repeat");
    add("--ops", std::nullopt,
        "Then do the lines of this file: insert, find or remove, and a word");
    words.add_flag("--dump", invocation.dumps, "Give the keys of every bucket at the end");
}

void addExerciseFlags(CLI::App& command, Invocation& invocation) {
    command.add_option("FILE", invocation.file, "An exercise file")->required();
    command
        .add_option("--class", invocation.classList, "One name a line, or a CSV with a column Name")
        ->type_name("FILE")
        ->required();
}

ExitStatus runCommandLine(int argc, const char* const* argv) {
    CLI::App app("Searches games and measures hash tables.", "hashwood-cli");
    Invocation invocation;
    ExitStatus (*chosen)(const Invocation&) = nullptr;
    const auto addCommand = [&](const char* name, const char* help, decltype(chosen) run,
                                FlagSet options) {
        CLI::App* const command =
            app.add_subcommand(name, help)->callback([&chosen, run] { chosen = run; });
        addSharedFlags(*command, options, invocation.options);
        command->add_flag_callback(
            "--json", [&] { invocation.format = Format::Json; }, "Write one JSON object a line");
        return command;
    };
    const auto addNumber = [&](CLI::App* command, const std::string& flag, const char* help) {
        command
            ->add_option_function<std::string>(
                "--" + flag,
                [&invocation, flag](const std::string& text) {
                    invocation.options.set(flag, text);
                },
                help)
            ->type_name("N");
    };
    CLI::App* const search = addCommand("search", "Find the best move", runSearch, FlagSet::Search);
    search
        ->add_option("--trace", invocation.trace, "Write every event of the search, as JSON Lines")
        ->type_name("FILE");
    search
        ->add_option("--save", invocation.study,
                     "Write the search as a study, which the window opens")
        ->type_name("FILE");
    search->add_flag("--audit", invocation.audits,
                     "Class every probe, and prove false hits from the exact positions");
    search
        ->add_option("--book", invocation.book,
                     "A Polyglot opening book: list its moves, and search only the heaviest")
        ->type_name("FILE");
    addNumber(search, "lines", "Give the N best moves, each with its own value");
    addCommand("suite", "Try the test positions of an EPD file", runSuite, FlagSet::Suite)
        ->add_option("FILE", invocation.file, "- is standard input")
        ->required();
    addCommand("bench", "Search fixed chess positions, for the speed and the node count", runBench,
               FlagSet::Suite);
    addCommand("perft", "Count the move sequences of --depth plies", runPerft, FlagSet::Perft)
        ->add_flag("--divide", invocation.divide, "Give the count for each first move");
    addCommand("count", "Count move sequences and distinct positions, ply by ply", runCount,
               FlagSet::Count);
    CLI::App* const words =
        addCommand("words", "Put the words of a file into a table", runWords, FlagSet::Words);
    words->add_option("FILE", invocation.file, "One key a line; - is standard input");
    addOperationFlags(*words, invocation);
    CLI::App* const hash =
        addCommand("hash", "Score a hash against an ideal one, on every built-in set of keys",
                   runHash, FlagSet::Hash);
    hash->add_option("FILE", invocation.file, "Keys of your own, one a line; - is standard input");
    for (CLI::App* const command : {words, hash}) {
        addNumber(command, "column",
                  "Take the keys from this column of a CSV, TSV or frequency list");
    }
    addCommand("tree", "Solve a textbook tree", runTree, FlagSet::Tree)
        ->add_option("LEAVES", invocation.file, "Such as '(3 12 8) (2 4 6) (14 5 2)'");
    addExerciseFlags(*addCommand("sheets", "Give each student's questions, with their answers",
                                 runSheets, FlagSet::None),
                     invocation);
    CLI::App* const grade =
        addCommand("grade", "Mark the answers to an exercise", runGrade, FlagSet::None);
    addExerciseFlags(*grade, invocation);
    grade->add_option("--answers", invocation.answers, "A CSV with a row for each student")
        ->type_name("FILE")
        ->required();
    grade->add_flag("--csv", invocation.writesCsv, "Write the marks as CSV");
    CLI::App* const games =
        addCommand("games", "List the games of a PGN file, or the positions of a FEN or EPD file",
                   runGames, FlagSet::None);
    games->add_option("FILE", invocation.file, "- is standard input")->required();
    games->add_flag("--pgn", invocation.writesPgn,
                    "Write the games as PGN, with comments, NAGs and variations");
    CLI::App* const book =
        addCommand("book", "Make a Polyglot opening book from the games of a PGN file", runBook,
                   FlagSet::None);
    book->add_option("FILE", invocation.file, "- is standard input")->required();
    book->add_option("--out", invocation.book, "The book to write")->type_name("FILE")->required();
    addNumber(book, "plies", "Take so many moves of each game, and not 24");
    constexpr const char* kSearchFile = "A trace, or a study of a search; - is standard input";
    CLI::App* const check =
        addCommand("check", "Look for mistakes in an engine's trace", runCheck, FlagSet::None);
    check->add_option("FILE", invocation.files, kSearchFile)->required();
    check
        ->add_option("--skip", invocation.skippedChecks,
                     describeChoices<TraceCheck>("Leave out this check; may repeat"))
        ->type_name("NAME")
        ->delimiter(',')
        ->allow_extra_args(false);
    addCommand("passes", "List the passes of a search, each with its root moves", runPasses,
               FlagSet::None)
        ->add_option("FILE", invocation.file, kSearchFile)
        ->required();
    CLI::App* const why = addCommand(
        "why", "Tell how far each pass followed a line, and what ended it", runWhy, FlagSet::None);
    why->add_option("FILE", invocation.file, kSearchFile)->required();
    why->add_option("MOVES", invocation.line, "From the root, such as 'Rxb2 Rxb2 c3'")->required();
    CLI::App* const node = addCommand(
        "node", "Tell the moves, value and size of one node of a search", runNode, FlagSet::None);
    node->add_option("FILE", invocation.file, kSearchFile)->required();
    node->add_option("N", invocation.line, "Its number, from 1, in the order of entering")
        ->required();
    addCommand("stats", "Measure the ordering and pruning of a search", runStats, FlagSet::None)
        ->add_option("FILE", invocation.file, kSearchFile)
        ->required();
    addCommand("diff", "Find where two searches first part; the status is 1 if they do", runDiff,
               FlagSet::None)
        ->add_option("FILE", invocation.files, kSearchFile)
        ->required()
        ->expected(2);
    CLI::App* const experiment =
        addCommand("experiment", "Sweep a setting, and set the result beside the published one",
                   runExperiment, FlagSet::Experiment);
    experiment
        ->add_option("NAME", invocation.experiment, describeChoices<ExperimentId>("The experiment"))
        ->required();
    experiment
        ->add_option("--epd", invocation.file,
                     "Chess positions in place of the built-in ones; - is standard input")
        ->type_name("FILE");
    experiment->add_flag("--csv", invocation.writesCsv,
                         "Write the rows as CSV, and the findings to standard error");

    app.require_subcommand(0, 1);

    if (const std::optional<ExitStatus> status = parseArguments(app, argc, argv)) {
        return *status;
    }
    if (chosen == nullptr) {
        throw SettingError(
            "name a command: search, suite, bench, perft, count, words, hash, tree, "
            "sheets, grade, games, book, check, passes, node, why, stats, diff or experiment. "
            "Run with --help for more.");
    }
    if (invocation.writesCsv && invocation.format == Format::Json) {
        throw SettingError("--csv cannot go with --json");
    }
    const CtrlC ctrlC;
    invocation.stop = ctrlC.token();
    return chosen(invocation);
}

} // namespace
} // namespace hashwood

int main(int argc, char** argv) {
    return hashwood::runReporting("hashwood-cli",
                                  [&] { return hashwood::runCommandLine(argc, argv); });
}
