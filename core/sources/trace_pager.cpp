#include "core/sources/trace_pager.h"

#include "core/base/input_file.h"
#include "core/base/text.h"
#include "core/platform/path_of.h"
#include "core/sources/file_blocks.h"
#include "core/sources/file_source.h"
#include <cstdlib>
#include <fmt/format.h>

namespace hashwood {

struct TracePager::File {
    std::string path;
    FileStamp stamp;
    std::vector<std::uint64_t> blockHashes = {};
};

namespace {

/// It is no InputError, so that no reader takes it for a fault of some line.
struct FileHasChanged {};

void addWarning(Recording& recording, std::string warning) {
    Warnings& warnings = std::get<TraceSubject>(recording.subject).trace.warnings;
    warnings.insert(warnings.begin(), std::move(warning));
}

void sayWhatIsChecked(Recording& recording) {
    const Replay& replay = recording.replay;
    if (replay.page().end == 0 && replay.hasGaps()) {
        addWarning(recording,
                   "the trace is long, and this search is checked only when it is shown");
    } else if (replay.hasGaps()) {
        addWarning(
            recording,
            fmt::format(
                "the trace is long, so the table and the checks cover only nodes {} to {} of "
                "{}; hashwood-cli check covers all",
                withCommas(replay.searchedWith(replay.page().firstNode) + 1),
                withCommas(replay.searchedWith(replay.page().endNode)),
                withCommas(replay.searchedNodes())));
    }
}

} // namespace

TracePaging TracePaging::usual() {
    const char* const text = std::getenv("HASHWOOD_WHOLE_TRACE");
    if (text == nullptr || *text == '\0') {
        return {};
    }
    const std::optional<std::uint64_t> nodes = parseNumber<std::uint64_t>(text);
    if (!nodes || *nodes > kMostTraceNodes) {
        throw SettingError(
            fmt::format("HASHWOOD_WHOLE_TRACE has to be a number of nodes up to {}, not {}",
                        kMostTraceNodes, inQuotes(text)));
    }
    return {.mostNodes = *nodes};
}

bool isLongTrace(const std::string& path, const TracePaging& paging) {
    constexpr std::uint64_t kSampledNodes = 20'000;
    const std::optional<FileStamp> stamp = stampOf(path);
    if (!stamp || stamp->first <= paging.mostNodes) {
        return false;
    }
    std::uint64_t nodes = 0;
    TraceScanner scanner;
    try {
        Input file(path);
        std::string start(kStudyMagic.size(), '\0');
        file.read(start.data(), std::ssize(start));
        if (file.isCompressed() || start == kStudyMagic) {
            return false;
        }
        if (stamp->first > std::uint64_t{kLargestTraceGigabytes} << 30U) {
            return true;
        }
        std::ifstream plain = openInput(path);
        scanner.attach(plain, {});
        while (nodes < kSampledNodes && scanner.next() != nullptr) {
            nodes += scanner.kind() == LineKind::Enter ? 1U : 0U;
        }
    } catch (const InputError&) {
        // Reading it whole meets the same fault as soon, and names the place.
        return false;
    }
    return nodes * stamp->first > paging.mostNodes * scanner.bytesRead();
}

TracePager::TracePager(std::shared_ptr<const File> file, IndexedSearch search,
                       std::size_t sectionsOfPage)
    : file_(std::move(file)), search_(std::move(search)), sectionsOfPage_(sectionsOfPage) {}

std::vector<std::shared_ptr<TracePager>> TracePager::index(const std::string& path,
                                                           const TracePaging& paging,
                                                           const Pacer& pacer,
                                                           std::uint64_t mostNodes) {
    const auto file = std::make_shared<File>(File{path, stampOf(path).value_or(FileStamp())});
    FileBlocks input(path, 0, file->stamp.first, [&](std::size_t /*block*/, std::uint64_t hash) {
        file->blockHashes.push_back(hash);
    });
    std::vector<std::shared_ptr<TracePager>> pagers;
    for (IndexedSearch& search : indexTrace(input, paging.nodesOfSection(), pacer, mostNodes)) {
        pagers.push_back(
            std::make_shared<TracePager>(file, std::move(search), paging.sectionsOfPage));
    }
    return pagers;
}

std::size_t TracePager::pageCount() const {
    return (search_.sections.size() - 1) / sectionsOfPage_ + 1;
}

std::size_t TracePager::pageAfter(std::uint64_t nodes) const {
    const std::span later = std::span(search_.sections).subspan(1);
    const auto next = std::ranges::upper_bound(later, nodes, {}, &IndexedSection::nodesBefore);
    return static_cast<std::size_t>(next - later.begin()) / sectionsOfPage_;
}

std::size_t TracePager::pageWithLine(std::uint32_t line) const {
    const std::span later = std::span(search_.sections).subspan(1);
    const auto next = std::ranges::upper_bound(
        later, line, {}, [](const IndexedSection& each) { return each.start.line; });
    return static_cast<std::size_t>(next - later.begin()) / sectionsOfPage_;
}

const IndexedSection& TracePager::startOf(std::size_t page) const {
    return search_.sections.at(sectionsOf(page).first);
}

SectionRange TracePager::sectionsOf(std::size_t page) const {
    return {page * sectionsOfPage_,
            std::min((page + 1) * sectionsOfPage_, search_.sections.size())};
}

std::shared_ptr<Recording> TracePager::recordingOf(TracedSearch woven) const {
    return hashwood::recordingOf(std::move(woven),
                                 {pathOf(file_->path).filename().string(), nullptr});
}

std::shared_ptr<Recording> TracePager::outline(const Pacer& pacer) const {
    return recordingOf(TraceWeaver(search_).weave({}, nullptr, pacer));
}

std::shared_ptr<Recording> TracePager::page(std::size_t number, const Pacer& pacer,
                                            TraceWeaver* weaver) const {
    try {
        // A file that has only grown still has what was indexed, and the hashes tell if it has.
        const std::optional<FileStamp> now = stampOf(file_->path);
        if (!now || (now != file_->stamp && now->first <= file_->stamp.first)) {
            throw FileHasChanged();
        }
        FileBlocks input(file_->path, startOf(number).start.offset, file_->stamp.first,
                         [this](std::size_t block, std::uint64_t hash) {
                             // Only an index that has ended early lacks a block, and never uses it.
                             if (block < file_->blockHashes.size() &&
                                 hash != file_->blockHashes[block]) {
                                 throw FileHasChanged();
                             }
                         });
        TraceWeaver own(search_);
        return recordingOf(
            (weaver != nullptr ? *weaver : own).weave(sectionsOf(number), &input, pacer));
    } catch (const FileHasChanged&) {
        throw InputError("the file has changed or gone since it was indexed");
    }
}

std::shared_ptr<Recording>
TracePager::withDetailAfter(std::uint64_t nodes, const std::stop_token& stop, const Meter& meter) {
    const std::size_t number = pageAfter(nodes);
    const std::uint64_t first = startOf(number).start.offset;
    const std::uint64_t end =
        number + 1 < pageCount() ? startOf(number + 1).start.offset : file_->stamp.first;
    try {
        std::shared_ptr<Recording> recording = page(number, [&](std::uint64_t bytes) {
            if (stop.stop_requested()) {
                throw Cancelled();
            }
            if (bytes > first && bytes <= end && meter) {
                meter(static_cast<double>(bytes - first) / static_cast<double>(end - first));
            }
        });
        sayWhatIsChecked(*recording);
        return recording;
    } catch (const InputError& error) {
        throw NoDetail(error.what());
    }
}

TraceSearches beginningOfLongTrace(const std::string& path, const TracePaging& paging,
                                   const Pacer& pacer) {
    const std::uint64_t nodes =
        paging.nodesOfSection() * std::min<std::size_t>(paging.sectionsOfPage, 2);
    TraceSearches searches;
    for (const std::shared_ptr<TracePager>& pager : TracePager::index(path, paging, pacer, nodes)) {
        searches.push_back(pager->page(0, pacer));
    }
    addWarning(*searches.back(),
               fmt::format("the trace is long, and only its first {} nodes are read so far",
                           withCommas(nodes)));
    return searches;
}

TraceSearches recordLongTrace(const std::string& path, const TracePaging& paging,
                              const Pacer& pacer) {
    const std::vector<std::shared_ptr<TracePager>> pagers = TracePager::index(path, paging, pacer);
    const std::uint64_t size = stampOf(path).value_or(FileStamp()).first;
    const Pacer atTheEnd = [&](std::uint64_t /*bytes*/) { pace(pacer, 0, size); };
    TraceSearches searches;
    for (const std::shared_ptr<TracePager>& pager : pagers) {
        searches.push_back(searches.empty() ? pager->page(0, atTheEnd) : pager->outline(atTheEnd));
        searches.back()->pager = pager;
        sayWhatIsChecked(*searches.back());
    }
    return searches;
}

} // namespace hashwood
