#include "app/cli/positions.h"

#include "app/cli/report.h"
#include "core/base/errors.h"
#include "core/base/line_reader.h"
#include "core/base/text.h"

#include <fmt/format.h>

#include <iostream>

namespace hashwood {
namespace {

constexpr std::size_t kLongestLine = 4096;

/// `read` makes the match. `where` opens every message about it.
ExitStatus answerOne(const std::string& where, const std::function<Match(Warnings&)>& read,
                     const std::function<void(const Match&)>& answer) {
    try {
        Warnings warnings;
        const Match match = read(warnings);
        for (const std::string& warning : warnings) {
            complain(fmt::format("{}warning: {}", where, warning));
        }
        answer(match);
        return kDone;
    } catch (const InputError& error) {
        complain(where + error.what());
        return kBadInput;
    }
}

} // namespace

ExitStatus forEachPosition(const SharedOptions& options, const Rules& rules,
                           const std::stop_token& stop,
                           const std::function<void(const Match&)>& answer) {
    if (!options.readsPositions()) {
        return answerOne(
            "", [&](Warnings& warnings) { return options.match(rules, warnings); }, answer);
    }
    ExitStatus status = kDone;
    LineReader reader(std::cin, kLongestLine);
    while (!stop.stop_requested()) {
        const std::optional<TextLine> line = reader.next();
        if (!line) {
            break;
        }
        if (!line->isTooLong && trimmed(line->text).empty()) {
            continue;
        }
        const auto read = [&](Warnings& warnings) {
            if (line->isTooLong) {
                throw InputError(fmt::format("it is longer than {} bytes", kLongestLine));
            }
            return options.matchFrom(rules, line->text, warnings);
        };
        status = std::max(status, answerOne(fmt::format("line {}: ", line->number), read, answer));
    }
    return status;
}

} // namespace hashwood
