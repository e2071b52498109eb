#include "app/cli/search_files.h"

#include "core/analysis/reasons.h"
#include "core/base/input_file.h"
#include "core/base/memory_stream.h"
#include "core/formats/compression.h"
#include "core/formats/trace/trace_reader.h"
#include "core/sources/search_pager.h"
#include <cmath>
#include <fmt/format.h>

namespace hashwood {
namespace {

void addTrace(std::istream& input, const Pacer& pacer, std::vector<FiledSearch>& searches) {
    for (TracedSearch& search : readTrace(input, pacer)) {
        TraceSubject subject;
        subject.trace = std::move(search.trace);
        searches.push_back(
            {std::make_shared<Recording>(std::move(subject), std::move(search.replay))});
    }
}

void addStudy(std::string_view bytes, const Pacer& pacer, std::vector<FiledSearch>& searches) {
    const Study study = readStudy(bytes, pacer);
    for (const SavedSearch& saved : study.searches) {
        if (saved.replay->nodeCount() > 0) {
            searches.push_back({recordingOf(saved, {})});
        }
    }
    for (const SavedTrace& trace : study.traces) {
        const std::string text = decompressed(*trace.frame, kLargestTraceGigabytes);
        MemoryStream stream(text);
        addTrace(stream, pacer, searches);
    }
    if (searches.empty()) {
        throw InputError("it is a study without a search");
    }
}

} // namespace

void FiledSearch::announce(Format format) const {
    if (format == Format::Text && count > 1) {
        send(fmt::format("Search {} of {}", number, count));
    }
}

std::vector<FiledSearch> readSearches(const Invocation& invocation, const std::string& path) {
    std::vector<FiledSearch> searches;
    readLongInput(invocation, path, kLargestTraceGigabytes,
                  [&](std::istream& input, const Pacer& pacer) {
                      // A trace is read as it comes. Only what may be a study has to be held whole.
                      if (input.peek() != kStudyMagic.front()) {
                          addTrace(input, pacer, searches);
                          return;
                      }
                      const std::string bytes = readRest(input, kLargestTraceGigabytes);
                      MemoryStream stream(bytes);
                      bytes.starts_with(kStudyMagic) ? addStudy(bytes, pacer, searches)
                                                     : addTrace(stream, pacer, searches);
                  });
    for (std::size_t index = 0; index < searches.size(); ++index) {
        FiledSearch& search = searches[index];
        search.number = index + 1;
        search.count = searches.size();
        const ImportedTrace* const trace = search.recording->importedTrace();
        const std::string place =
            (invocation.files.size() > 1 ? printable(path) + ": " : "") +
            (search.count > 1 ? fmt::format("search {}: ", search.number) : "");
        for (const std::string& warning : trace == nullptr ? Warnings() : trace->warnings) {
            warnOf({place + warning});
        }
        if (search.recording->replay.nodeCount() == 0) {
            warnOf({place + "the search has no node"});
        }
        if ((search.recording->isPartial() && !search.recording->replay.hasGaps()) ||
            (trace != nullptr && trace->header.isPartial)) {
            warnOf({place + "only a part of the search is recorded"});
        }
    }
    return searches;
}

Json scoreJson(const Recording& recording, Score score) {
    const double raw = recording.rawOf(score);
    return raw == std::floor(raw) && std::abs(raw) < 1e15 ? Json(static_cast<std::int64_t>(raw))
                                                          : Json(raw);
}

std::string boundedText(const Recording& recording, Score score, Bound bound) {
    constexpr std::array kSigns{"", "<= ", ">= ", ""};
    return fmt::format("{}{}", kSigns[static_cast<std::size_t>(bound)], recording.rawOf(score) + 0);
}

std::string_view boundName(Bound bound) {
    constexpr std::array kNames{"exact", "upper", "lower", "exact"};
    return kNames[static_cast<std::size_t>(bound)];
}

std::string windowText(const Recording& recording, NodeId node) {
    const Window window = recording.replay.entering(node).window;
    return fmt::format("({}, {})", recording.rawOf(window.alpha) + 0,
                       recording.rawOf(window.beta) + 0);
}

Json fileLineJson(const Recording& recording, NodeId node) {
    return node == kNoNode || fileLineOf(recording, node) == 0 ? Json()
                                                               : Json(fileLineOf(recording, node));
}

Json movesJson(const Recording& recording, std::span<const NodeId> nodes) {
    Json codes = Json::array();
    for (const NodeId node : nodes) {
        codes.push_back(recording.codeTo(node));
    }
    return codes;
}

std::string movesText(const Recording& recording, std::span<const NodeId> nodes) {
    std::string text;
    for (const NodeId node : nodes) {
        text.append(text.empty() ? "" : " ").append(printable(recording.moveTo(node)));
    }
    return text;
}

std::vector<NodeId> movePathTo(const Recording& recording, NodeId node) {
    std::vector<NodeId> path = recording.replay.pathTo(node);
    std::erase_if(path, [&](NodeId each) {
        return recording.replay.node(each).parent == kNoNode || staysPut(recording, each);
    });
    return path;
}

std::string pathText(const Recording& recording, std::span<const NodeId> path) {
    return path.empty() ? "at the root" : "after " + movesText(recording, path);
}

std::string placeText(const Recording& recording, NodeId node) {
    const std::uint32_t line = fileLineOf(recording, node);
    return fmt::format("{} ({} {})", pathText(recording, movePathTo(recording, node)),
                       line == 0 ? "node" : "line",
                       line == 0 ? recording.replay.searchedWith(node) + 1 : line);
}

} // namespace hashwood
