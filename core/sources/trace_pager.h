#pragma once

#include "core/formats/trace/trace_weaver.h"
#include "core/sources/file_source.h"

namespace hashwood {

/// When a trace is too long to be held whole, and how it is cut up then.
struct TracePaging {
    /// Of a file that is still read whole.
    std::uint64_t mostNodes = 1'500'000;
    std::size_t sectionsOfPage = 4;

    /// With `mostNodes` from HASHWOOD_WHOLE_TRACE, if that is set. Throws SettingError.
    static TracePaging usual();
    std::uint64_t nodesOfSection() const {
        return std::clamp<std::uint64_t>(mostNodes / 30, 1, 50'000);
    }
};

/// Whether it is a trace in a plain file, which can be sought, and has too many nodes. That is
/// judged by its size and its beginning.
bool isLongTrace(const std::string& path, const TracePaging& paging);

/// Makes any part of one search of a long trace, from its index and its file.
class TracePager final : public Pager {
public:
    struct File;

    TracePager(std::shared_ptr<const File> file, IndexedSearch search, std::size_t sectionsOfPage);

    /// One for each search of the file, after a pass over it. It ends early after `mostNodes`. The
    /// pacer hears of bytes. Throws InputError.
    static std::vector<std::shared_ptr<TracePager>>
    index(const std::string& path, const TracePaging& paging, const Pacer& pacer,
          std::uint64_t mostNodes = ~std::uint64_t{0});

    const IndexedSearch& search() const { return search_; }
    std::size_t pageCount() const;
    /// The one that has the node after the first `nodes`, and the one that has a line.
    std::size_t pageAfter(std::uint64_t nodes) const;
    std::size_t pageWithLine(std::uint32_t line) const;
    const IndexedSection& startOf(std::size_t page) const;

    /// It does not need the file. Throws InputError.
    std::shared_ptr<Recording> outline(const Pacer& pacer) const;
    /// Through a weaver of its search, the checks add up from page to page. The pacer hears of the
    /// file's bytes. Throws InputError, also if the file has changed.
    std::shared_ptr<Recording> page(std::size_t number, const Pacer& pacer,
                                    TraceWeaver* weaver = nullptr) const;

    /// It has a warning that says how far its checks go.
    std::shared_ptr<Recording> withDetailAfter(std::uint64_t nodes, const std::stop_token& stop,
                                               const Meter& meter) override;

private:
    SectionRange sectionsOf(std::size_t page) const;
    std::shared_ptr<Recording> recordingOf(TracedSearch woven) const;

    std::shared_ptr<const File> file_;
    IndexedSearch search_;
    std::size_t sectionsOfPage_;
};

/// The first nodes of a long trace, which are soon read. Throws InputError.
TraceSearches beginningOfLongTrace(const std::string& path, const TracePaging& paging,
                                   const Pacer& pacer);
/// Each search in outline, with its pager. The first has its first page too. The pacer hears of
/// bytes. Throws InputError.
TraceSearches recordLongTrace(const std::string& path, const TracePaging& paging,
                              const Pacer& pacer);

} // namespace hashwood
