#pragma once

#include "app/cli/report.h"
#include "app/options/shared_flags.h"
#include "core/words/word_recorder.h"

namespace hashwood {

struct Invocation {
    SettingFlags options{"--"};
    Format format = Format::Text;
    bool divide = false;
    bool audits = false;
    bool writesCsv = false;
    bool writesPgn = false;
    std::string experiment;
    std::string file;
    /// Of the commands that take several.
    std::vector<std::string> files;
    std::vector<std::string> skippedChecks;
    /// Of moves; or the number of a node.
    std::string line;
    std::optional<std::string> trace;
    std::optional<std::string> study;
    std::optional<std::string> book;
    std::string classList;
    std::string answers;
    bool dumps = false;

    /// One key, or without a verb the name of a file of operations.
    struct Operation {
        std::optional<Verb> verb;
        std::string text;
    };
    /// In the order given.
    std::vector<Operation> operations;
    std::stop_token stop;
};

/// Those of its file, if it has one.
KeyList readKeysOf(const Invocation& invocation, const TableSettings& settings);
Settings readSearchSettings(const Invocation& invocation, const Settings& defaults);

// Each throws SettingError before it has answered anything.

ExitStatus runSearch(const Invocation& invocation);
ExitStatus runSuite(const Invocation& invocation);
ExitStatus runBench(const Invocation& invocation);
ExitStatus runPerft(const Invocation& invocation);
ExitStatus runCount(const Invocation& invocation);
ExitStatus runWords(const Invocation& invocation);
ExitStatus runHash(const Invocation& invocation);
ExitStatus runTree(const Invocation& invocation);
ExitStatus runSheets(const Invocation& invocation);
ExitStatus runGrade(const Invocation& invocation);
ExitStatus runGames(const Invocation& invocation);
ExitStatus runBook(const Invocation& invocation);
ExitStatus runCheck(const Invocation& invocation);
ExitStatus runPasses(const Invocation& invocation);
ExitStatus runNode(const Invocation& invocation);
ExitStatus runWhy(const Invocation& invocation);
ExitStatus runStats(const Invocation& invocation);
ExitStatus runDiff(const Invocation& invocation);
ExitStatus runExperiment(const Invocation& invocation);

} // namespace hashwood
