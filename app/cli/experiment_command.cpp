#include "app/cli/commands.h"
#include "app/cli/input.h"
#include "app/cli/output.h"
#include "core/base/overloaded.h"
#include "core/experiment/experiment.h"
#include <fmt/format.h>

namespace hashwood {
namespace {

Samples samplesFor(const Invocation& invocation, const Experiment& experiment, ExitStatus& status) {
    const GameId game =
        experiment.takesPositions ? invocation.options.game(GameId::Chess) : GameId::Chess;
    if (invocation.file.empty()) {
        return builtInSamples(game, experiment.sampleSize);
    }
    if (game != GameId::Chess) {
        throw SettingError("--epd: its positions are of chess");
    }
    Samples samples{game};
    Warnings warnings;
    readInput(invocation.file,
              [&](std::istream& input) { samples = readSamples(input, warnings); });
    for (const std::string& warning : warnings) {
        complain(warning);
        status = kBadInput;
    }
    return samples;
}

Json rowJson(const ResultRow& row) {
    Json json = Json::object();
    for (const Field& field : row.fields) {
        json[field.column.name] =
            std::visit(Overloaded{[](std::monostate) { return Json(); },
                                  [](const auto& value) { return Json(value); }},
                       field.value);
    }
    return json;
}

std::string rowText(const ResultRow& row, bool isHeader) {
    std::string line;
    for (const auto& [column, value] : row.fields) {
        const std::size_t width = std::max<std::size_t>(
            column.name.size(), std::holds_alternative<std::string>(value) ? 17 : 10);
        line += fmt::format("{}{:>{}}", line.empty() ? "" : "  ",
                            isHeader ? column.name : cellText(column.unit, value), width);
    }
    return line;
}

void reportRow(const Invocation& invocation, const ResultRow& row, bool isFirst) {
    if (invocation.writesCsv) {
        std::string lines = (isFirst ? csvHeaderOf(row) : "") + csvLineOf(row);
        lines.pop_back();
        send(lines);
    } else if (invocation.format == Format::Json) {
        sendJson(rowJson(row));
    } else {
        send((isFirst ? rowText(row, true) + "\n" : "") + rowText(row, false));
    }
}

void reportFindings(const Invocation& invocation, std::span<const Conclusion> conclusions) {
    if (invocation.format == Format::Text) {
        fmt::print(invocation.writesCsv ? stderr : stdout, "\n{}", findingsText(conclusions));
        return;
    }
    Json findings = Json::array();
    for (const auto& [published, judgement] : conclusions) {
        findings.push_back({{"published", published.empty() ? Json() : Json(published)},
                            {"measured", judgement.measured},
                            {"agrees", optionalJson(judgement.agrees)}});
    }
    sendJson({{"findings", findings}});
}

} // namespace

ExitStatus runExperiment(const Invocation& invocation) {
    const Experiment& experiment = experimentOf(parseChoice<ExperimentId>(invocation.experiment));
    const std::optional<Depth> depth = invocation.options.number("depth", 1, kMaxDepth);
    if (!experiment.takesPositions && (depth || !invocation.file.empty())) {
        complain(
            "warning: this experiment takes no positions, so --depth and --epd have no effect");
    }
    ExitStatus status = kDone;
    bool isFirst = true;
    Sweep sweep(
        samplesFor(invocation, experiment, status), depth, invocation.stop,
        {[&](const ResultRow& row) { reportRow(invocation, row, std::exchange(isFirst, false)); }});
    try {
        experiment.run(sweep);
        reportFindings(invocation, conclusionsOf(experiment, sweep.results()));
    } catch (const Cancelled&) {
        complain("stopped before the end, so there is no finding");
    }
    return status;
}

} // namespace hashwood
