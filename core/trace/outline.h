#pragma once

#include "core/base/pacer.h"
#include "core/trace/replay.h"
#include <list>
#include <mutex>

namespace hashwood {

/// Some consecutive sections in full. By themselves its chunks are a recording with a prelude.
struct Page {
    /// The nodes of the search before it, and up to its end.
    std::uint64_t first = 0;
    std::uint64_t end = 0;
    std::vector<Chunk> chunks = {};

    std::size_t bytes() const;
};

using SharedPage = std::shared_ptr<const Page>;

/// All sections of a search, and the pages that have been seen. Any thread may use it.
class Outline {
public:
    void add(SharedSection section);
    std::vector<SharedSection> sections() const;
    /// Appends the sections that follow the end of a replay.
    void extend(Replay& replay) const;
    /// The whole search so far, with a page in place of its sections. Null is none.
    Replay wovenWith(const Page* page, const Pacer& pacer = {}) const;

    /// Then drops those that were seen longest ago, until the others take at most `room` bytes.
    void keep(SharedPage page, std::size_t room);
    /// The one that has the node after the first `nodes`, which then counts as seen. Or null.
    SharedPage pageAfter(std::uint64_t nodes);
    /// The last seen comes first.
    std::vector<SharedPage> pages() const;

private:
    mutable std::mutex mutex_;
    std::vector<SharedSection> sections_;
    std::list<SharedPage> pages_;
};

/// The first of the sections that ends after more than `nodes`.
inline auto sectionAfter(const std::vector<SharedSection>& sections, std::uint64_t nodes) {
    return std::ranges::upper_bound(sections, nodes, {},
                                    [](const SharedSection& each) { return each->end.nodes; });
}

} // namespace hashwood
