#include "app/cli/search_files.h"

#include "app/cli/input.h"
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
        searches.push_back({recordingOf(std::move(search), {})});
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

void readPart(const Invocation& invocation, const std::string& path,
              const std::function<void(const Pacer&)>& read) {
    readPaced(invocation, [&](const Pacer& pacer) { namingFile(path, [&] { read(pacer); }); });
}

std::vector<FiledSearch> searchesInPages(const Invocation& invocation, const std::string& path) {
    TracePaging paging = TracePaging::usual();
    // Nobody waits for a picture here, and the checks see more in a longer page.
    paging.sectionsOfPage *= 2;
    std::vector<FiledSearch> searches;
    readPart(invocation, path, [&](const Pacer& pacer) {
        for (const std::shared_ptr<TracePager>& pages : TracePager::index(path, paging, pacer)) {
            const std::shared_ptr<Recording> outline = pages->outline(pacer);
            outline->pager = pages;
            searches.push_back({.recording = outline, .pages = pages});
        }
    });
    return searches;
}

std::vector<FiledSearch> wholeSearches(const Invocation& invocation, const std::string& path) {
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
    return searches;
}

/// Numbers them, and prints their warnings.
std::vector<FiledSearch> introduced(std::vector<FiledSearch> searches, const Invocation& invocation,
                                    const std::string& path) {
    for (std::size_t index = 0; index < searches.size(); ++index) {
        FiledSearch& search = searches[index];
        search.number = index + 1;
        search.count = searches.size();
        search.path = path;
        const ImportedTrace* const trace = search.recording->importedTrace();
        for (const std::string& warning : trace == nullptr ? Warnings() : trace->warnings) {
            search.warn(warning, invocation);
        }
        if (search.recording->replay.nodeCount() == 0) {
            search.warn("the search has no node", invocation);
        }
        if ((search.recording->isPartial() && !search.recording->replay.hasGaps()) ||
            (trace != nullptr && trace->header.isPartial)) {
            search.warn("only a part of the search is recorded", invocation);
        }
    }
    return searches;
}

} // namespace

void FiledSearch::announce(Format format) const {
    if (format == Format::Text && count > 1) {
        send(fmt::format("Search {} of {}", number, count));
    }
}

void FiledSearch::warn(const std::string& warning, const Invocation& invocation) const {
    warnOf({(invocation.files.size() > 1 ? printable(path) + ": " : "") +
            (count > 1 ? fmt::format("search {}: ", number) : "") + warning});
}

void FiledSearch::warnOfOutline(const Invocation& invocation) const {
    if (!pages && recording->replay.hasGaps()) {
        warn(fmt::format(
                 "the search is long, and the study holds most of its {} nodes only in outline",
                 withCommas(recording->replay.searchedNodes())),
             invocation);
    }
}

std::shared_ptr<const Recording> FiledSearch::page(std::size_t index, const Invocation& invocation,
                                                   TraceWeaver* weaver) const {
    std::shared_ptr<const Recording> woven;
    readPart(invocation, path,
             [&](const Pacer& pacer) { woven = pages->page(index, pacer, weaver); });
    return woven;
}

std::shared_ptr<const Recording> FiledSearch::withDetailOf(std::shared_ptr<const Recording> known,
                                                           NodeId node,
                                                           const Invocation& invocation) const {
    return pages && known->replay.isOutlined(node)
               ? page(pages->pageAfter(known->replay.searchedWith(node)), invocation)
               : std::move(known);
}

std::shared_ptr<const Recording> FiledSearch::forFigures(const Invocation& invocation) const {
    if (!pages) {
        warnOfOutline(invocation);
        return recording;
    }
    std::shared_ptr<const Recording> first = page(0, invocation);
    if (const Replay& replay = first->replay; replay.hasGaps()) {
        warn(fmt::format("the trace is long, so {} only its first {} nodes of {}",
                         replay.countsByDepth().empty()
                             ? "without depths the figures cover"
                             : "the counts cover it all, but the reasons, the costliest cases and "
                               "the nodes of re-searches cover",
                         withCommas(replay.page().endNode), withCommas(replay.searchedNodes())),
             invocation);
    }
    return first;
}

bool isLongFile(const std::string& path, const TracePaging& paging) {
    return path != "-" && isLongTrace(path, paging);
}

std::vector<FiledSearch> readSearches(const Invocation& invocation, const std::string& path,
                                      const TracePaging& paging) {
    return introduced(
        (isLongFile(path, paging) ? searchesInPages : wholeSearches)(invocation, path), invocation,
        path);
}

Json scoreJson(const Recording& recording, Score score) {
    const double raw = recording.rawOf(score);
    return raw == std::floor(raw) && std::abs(raw) < 1e15 ? Json(static_cast<std::int64_t>(raw))
                                                          : Json(raw);
}

std::string boundedText(const Recording& recording, Score score, Bound bound) {
    constexpr std::array kSigns{"", "<= ", ">= ", ""};
    if (recording.traits().isOnePlayer && score > kMaxEstimate) {
        return fmt::format("cost {}{}", kSigns[static_cast<std::size_t>(flipped(bound))],
                           *winDistance(score));
    }
    return fmt::format("{}{}", kSigns[static_cast<std::size_t>(bound)], recording.rawOf(score) + 0);
}

std::string_view boundName(Bound bound) {
    constexpr std::array kNames{"exact", "upper", "lower", "exact"};
    return kNames[static_cast<std::size_t>(bound)];
}

std::string windowText(const Recording& recording, NodeId node) {
    const Window window = recording.replay.entering(node).window;
    if (recording.traits().isOnePlayer && window.alpha > kMaxEstimate) {
        return fmt::format("threshold {}", *winDistance(window.alpha) - 1);
    }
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
