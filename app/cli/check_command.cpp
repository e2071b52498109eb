#include "app/cli/search_files.h"
#include "core/formats/trace/trace_exporter.h"
#include "core/sources/file_source.h"
#include <fmt/format.h>
#include <map>
#include <set>
#include <sstream>

namespace hashwood {
namespace {

/// The checks read traces, so a search of our own is first written as one.
std::shared_ptr<const Recording> asTrace(const std::shared_ptr<const Recording>& recording) {
    const auto* const search = std::get_if<SearchSubject>(&recording->subject);
    if (search == nullptr) {
        return recording;
    }
    std::ostringstream text;
    exportReplay(recording->replay, search->match, search->settings, text);
    return recordTrace("", text.view(), {}).front();
}

/// Where a finding is in its search.
struct FindingPlace {
    std::uint64_t event;
    std::string text;
    Json codes;
};

struct CheckedSearch {
    CheckReports reports;
    bool isTangled = false;
    /// By line.
    std::map<std::uint32_t, FindingPlace> places = {};

    /// The recording's page comes after so many events of the whole search.
    void place(const Finding& finding, const Recording& recording, std::uint64_t eventsBefore) {
        const Replay& replay = recording.replay;
        const std::vector<NodeId> path = movePathTo(recording, replay.nodeOf(finding.spot.event));
        places.insert({finding.spot.line,
                       {eventsBefore + finding.spot.event - replay.page().first,
                        pathText(recording, path), movesJson(recording, path)}});
    }
};

CheckedSearch checkWhole(const Recording& recording) {
    CheckedSearch checked{recording.importedTrace()->checks, recording.importedTrace()->isTangled};
    for (const CheckReport& report : checked.reports) {
        for (const Finding& finding : report.findings) {
            checked.place(finding, recording, 0);
        }
    }
    return checked;
}

CheckedSearch checkPages(const FiledSearch& search, const Invocation& invocation) {
    const TracePager& pages = *search.pages;
    CheckedSearch checked;
    TraceWeaver weaver(pages.search());
    // Those of the outline have been printed.
    Warnings told = search.recording->importedTrace()->warnings;
    for (std::size_t page = 0; page < pages.pageCount() && !checked.isTangled; ++page) {
        const std::shared_ptr<const Recording> woven = search.page(page, invocation, &weaver);
        const ImportedTrace& trace = *woven->importedTrace();
        checked = {trace.checks, trace.isTangled};
        // Each page may word one fault with an example of its own, so one page's news is enough.
        if (trace.warnings.size() > told.size() || trace.isTangled) {
            for (const std::string& warning : trace.warnings) {
                if (std::ranges::find(told, warning) == told.end()) {
                    search.warn(warning, invocation);
                }
            }
            told = trace.warnings;
        }
    }
    // What is only odd becomes a finding at the end, so the pages that have one are made again.
    std::map<std::size_t, std::vector<Finding>> byPage;
    for (const CheckReport& report : checked.reports) {
        for (const Finding& finding : report.findings) {
            byPage[pages.pageWithLine(finding.spot.line)].push_back(finding);
        }
    }
    for (const auto& [page, findings] : byPage) {
        const std::shared_ptr<const Recording> woven = search.page(page, invocation);
        for (const Finding& finding : findings) {
            checked.place(finding, *woven, pages.startOf(page).eventsBefore);
        }
    }
    if (pages.pageCount() > 1) {
        search.warn(fmt::format("the trace is long, so its {} nodes are checked in {} pages, and "
                                "no key or entry is followed from one page to the next",
                                withCommas(pages.search().nodes()), withCommas(pages.pageCount())),
                    invocation);
    }
    return checked;
}

void printCheck(const CheckedSearch& checked, const Choice<TraceCheck>& check,
                const CheckReport& report) {
    constexpr std::size_t kMostPrinted = 5;
    send(fmt::format("{} ({}): {}", check.label, check.name, verdictText(report)));
    for (const Finding& finding :
         std::span(report.findings).first(std::min(report.findings.size(), kMostPrinted))) {
        send(fmt::format("  line {}: {}, {}", finding.spot.line,
                         checked.places.at(finding.spot.line).text, printable(finding.message)));
    }
}

Json checkJson(const CheckedSearch& checked, const Choice<TraceCheck>& check,
               const CheckReport& report) {
    Json findings = Json::array();
    for (const Finding& finding : report.findings) {
        const FindingPlace& place = checked.places.at(finding.spot.line);
        findings.push_back({{"line", finding.spot.line},
                            {"event", place.event + 1},
                            {"path", place.codes},
                            {"message", finding.message}});
    }
    Json json{{"check", check.name},
              {"done", report.isDone()},
              {"needs", report.isDone() && report.passedOver == 0 ? Json() : Json(report.needs)},
              {"examined", report.examined},
              {"found", report.found},
              {"tolerated", report.tolerated},
              {"findings", findings}};
    if (report.expected) {
        json["rate"] = report.rateOf(static_cast<double>(report.found + report.tolerated));
        json["expected_rate"] = report.rateOf(*report.expected);
    }
    return json;
}

/// True if it passes.
bool checkSearch(const Invocation& invocation, const std::string& path, const FiledSearch& search,
                 const std::set<TraceCheck>& skipped) {
    search.announce(invocation.format);
    search.warnOfOutline(invocation);
    const CheckedSearch checked =
        search.pages ? checkPages(search, invocation) : checkWhole(*asTrace(search.recording));
    bool passes = !checked.isTangled;
    for (const Choice<TraceCheck>& check : choices<TraceCheck>()) {
        if (skipped.contains(check.value)) {
            continue;
        }
        const CheckReport& report = checked.reports[static_cast<std::size_t>(check.value)];
        passes = passes && report.found == 0;
        if (invocation.format == Format::Text) {
            printCheck(checked, check, report);
        } else {
            Json json = checkJson(checked, check, report);
            json["file"] = path;
            json["search"] = search.number;
            sendJson(json);
        }
    }
    return passes;
}

} // namespace

ExitStatus runCheck(const Invocation& invocation) {
    std::set<TraceCheck> skipped;
    for (const std::string& name : invocation.skippedChecks) {
        skipped.insert(parseChoice<TraceCheck>(name));
    }
    ExitStatus status = kDone;
    for (const std::string& path : invocation.files) {
        if (invocation.format == Format::Text && invocation.files.size() > 1) {
            send(printable(path));
        }
        try {
            for (const FiledSearch& search : readSearches(invocation, path)) {
                status = checkSearch(invocation, path, search, skipped) ? status : kBadInput;
            }
        } catch (const InputError& error) {
            // One bad file does not keep the others from being checked.
            complain(error.what());
            status = kBadInput;
        }
    }
    return status;
}

} // namespace hashwood
