#include "core/formats/trace/trace_index.h"

#include "core/base/text.h"
#include "core/formats/trace/gap_counter.h"
#include "core/formats/trace/trace_limits.h"
#include <fmt/format.h>

namespace hashwood {
namespace {

/// Keeps the lines that the next seam would bring into the outline: when a node ends in the section
/// in which it began, those of its children go.
class LineKeeper {
public:
    std::size_t openNodes() const { return open_.size(); }
    const OutlineLines& kept() const { return kept_; }

    void take(const TraceScanner& scanner) {
        if (scanner.kind() == LineKind::Enter) {
            if (!open_.empty() && open_.back().end == 0) {
                open_.back().first = kept_.lines.size();
            }
            open_.emplace_back();
        }
        kept_.lines.push_back(
            {static_cast<std::uint32_t>(kept_.bytes.size()), scanner.lineNumber(), scanner.kind()});
        scanner.appendAlone(kept_.bytes);
        if (scanner.kind() == LineKind::Leave && !open_.empty()) {
            leave();
        }
    }

    OutlineLines endSection() {
        openAtSeam_ = open_.size();
        // The last line needs an end.
        OutlineLines section{kept_.lines, kept_.bytes + '\0'};
        kept_.lines.clear();
        kept_.bytes.clear();
        return section;
    }

private:
    /// The lines from a node's first child to the end of its latest. `end` is 0 while it has none.
    struct Children {
        std::size_t first = 0;
        std::size_t end = 0;
    };

    void leave() {
        if (open_.size() > openAtSeam_ && open_.back().end != 0) {
            drop(open_.back());
        }
        open_.pop_back();
        openAtSeam_ = std::min(openAtSeam_, open_.size());
        if (!open_.empty()) {
            open_.back().end = kept_.lines.size();
        }
    }

    void drop(Children children) {
        const auto first = kept_.lines.begin() + static_cast<std::ptrdiff_t>(children.first);
        const auto end = kept_.lines.begin() + static_cast<std::ptrdiff_t>(children.end);
        const std::uint32_t bytes = end->start - first->start;
        kept_.bytes.erase(first->start, bytes);
        end->followsGap = true;
        std::for_each(end, kept_.lines.end(), [bytes](auto& line) { line.start -= bytes; });
        kept_.lines.erase(first, end);
    }

    OutlineLines kept_;
    std::vector<Children> open_;
    /// So many of the open nodes began in an earlier section.
    std::size_t openAtSeam_ = 0;
};

/// So that the outline classes most hits as a whole import would, in 64 MB.
constexpr std::size_t kKeysPerNodeOfSection = 40;
constexpr std::size_t kLeastKeys = 65'536;

class Indexer {
public:
    explicit Indexer(std::uint64_t nodesOfSection) : nodesOfSection_(nodesOfSection) {}

    std::vector<IndexedSearch> read(std::istream& input, const Pacer& pacer,
                                    std::uint64_t mostNodes) {
        scanner_.attach(input, pacer);
        const TraceLine* line = nullptr;
        try {
            while ((line = scanner_.next()) != nullptr &&
                   (scanner_.kind() != LineKind::Enter || mostNodes-- > 0)) {
                scanner_.kind() == LineKind::Header ? beginSearch(*line) : take(*line);
            }
        } catch (const InputError& error) {
            scanner_.refuse(error.what());
        }
        requireSearch(!searches_.empty());
        endSearch(scanner_.lineNumber() + (line == nullptr ? 1 : 0));
        searches_.back().sections.back().totals.endsSearch = line == nullptr;
        return std::move(searches_);
    }

private:
    void beginSearch(const TraceLine& line) {
        IndexedSearch next{TraceHeader::of(line)};
        if (counter_ && counter_->nodes() > 0) {
            requireRoomForSearch(searches_.size());
            next.openBefore = keeper_.openNodes();
            endSearch(scanner_.lineNumber());
            scanner_.beginSearch();
        } else if (counter_) {
            searches_.pop_back();
        }
        next.sections.push_back({scanner_.place()});
        counter_.emplace(next.header, kKeysPerNodeOfSection * nodesOfSection_ + kLeastKeys);
        keeper_ = {};
        events_ = 0;
        searches_.push_back(std::move(next));
    }

    void take(const TraceLine& line) {
        const LineKind kind = scanner_.kind();
        IndexedSearch& search = searches_.back();
        if (kind == LineKind::Enter) {
            requireRoomForNode(keeper_.openNodes());
            if (counter_->nodes() == search.sections.back().nodesBefore + nodesOfSection_) {
                endSection();
                search.sections.push_back({scanner_.place(), counter_->nodes(), events_});
            }
        }
        if (search.tangledLine == 0 && scanner_.provesMixedThreads(line)) {
            search.tangledLine = scanner_.lineNumber();
        }
        // Any other is left for the importer to refuse.
        if (keeper_.openNodes() > 0 || !needsOpenNode(kind)) {
            counter_->take(kind, line);
        }
        events_ += kind <= LineKind::Cutoff || kind == LineKind::Resize ? 1 : 0;
        if (kind != LineKind::Entry && kind != LineKind::Resize) {
            keeper_.take(scanner_);
            requireRoomInOutline();
        }
    }

    void requireRoomInOutline() const {
        constexpr std::size_t kMostLines = 8'000'000;
        constexpr std::size_t kMostBytes = std::size_t{1} << 29U;
        if (lines_ + keeper_.kept().lines.size() > kMostLines ||
            bytes_ + keeper_.kept().bytes.size() > kMostBytes) {
            throw InputError(fmt::format("even its outline has more than {} lines or {} MB; log "
                                         "less, with the logger's filters",
                                         withCommas(kMostLines), kMostBytes >> 20U));
        }
    }

    void endSection() {
        IndexedSection& section = searches_.back().sections.back();
        section.outline = keeper_.endSection();
        section.totals = counter_->endSection();
        lines_ += section.outline.lines.size();
        bytes_ += section.outline.bytes.size();
    }

    void endSearch(std::uint32_t endLine) {
        endSection();
        IndexedSearch& search = searches_.back();
        search.sections.back().totals.endsSearch = true;
        search.endLine = endLine;
        search.warnings = scanner_.warnings();
    }

    std::uint64_t nodesOfSection_;
    TraceScanner scanner_;
    std::vector<IndexedSearch> searches_;
    /// Of the last search.
    std::optional<GapCounter> counter_;
    LineKeeper keeper_;
    std::uint64_t events_ = 0;
    /// In the outlines of all sections that have ended.
    std::size_t lines_ = 0;
    std::size_t bytes_ = 0;
};

} // namespace

std::vector<IndexedSearch> indexTrace(std::istream& input, std::uint64_t nodesOfSection,
                                      const Pacer& pacer, std::uint64_t mostNodes) {
    return Indexer(nodesOfSection).read(input, pacer, mostNodes);
}

} // namespace hashwood
