#include "core/trace/outline.h"

namespace hashwood {
namespace {

/// The outline has already entered the nodes that are open at the page's start.
void appendPage(Replay& replay, const Page& page, const Pacer& pacer) {
    std::ptrdiff_t repeated = 0;
    for (Chunk chunk : page.chunks) {
        pace(pacer, 0, replay.length());
        if (const std::optional<Prelude> prelude = std::exchange(chunk.prelude, std::nullopt)) {
            repeated = prelude->openNodes;
        }
        const std::ptrdiff_t dropped = std::min(repeated, std::ssize(chunk.events));
        chunk.events.erase(chunk.events.begin(), chunk.events.begin() + dropped);
        repeated -= dropped;
        replay.append(std::move(chunk));
    }
}

} // namespace

std::size_t Page::bytes() const {
    std::size_t bytes = 0;
    for (const Chunk& chunk : chunks) {
        bytes += chunk.events.capacity() * sizeof(Event) +
                 chunk.entries.capacity() * sizeof(EntryRecord) +
                 chunk.origins.capacity() * sizeof(Origin);
        for (const TableLayout& each : chunk.layouts) {
            bytes += each.layout->bytes();
        }
    }
    return bytes;
}

void Outline::add(SharedSection section) {
    const std::scoped_lock lock(mutex_);
    sections_.push_back(std::move(section));
}

std::vector<SharedSection> Outline::sections() const {
    const std::scoped_lock lock(mutex_);
    return sections_;
}

void Outline::extend(Replay& replay) const {
    const std::scoped_lock lock(mutex_);
    const bool hasBegun = replay.length() > 0 || replay.hasGaps();
    for (auto next = hasBegun ? sectionAfter(sections_, replay.searchedNodes()) : sections_.begin();
         next != sections_.end(); ++next) {
        replay.append(*next);
    }
}

Replay Outline::wovenWith(const Page* page, const Pacer& pacer) const {
    Replay replay;
    for (const SharedSection& section : sections()) {
        const std::uint64_t end = section->end.nodes;
        if (page == nullptr || end <= page->first || end > page->end) {
            pace(pacer, 0, replay.length());
            replay.append(section);
        } else if (end == page->end) {
            appendPage(replay, *page, pacer);
            replay.setCountsByDepth(section);
        }
    }
    return replay;
}

void Outline::keep(SharedPage page, std::size_t room) {
    const std::scoped_lock lock(mutex_);
    std::size_t bytes = 0;
    std::erase_if(pages_, [&](const SharedPage& each) { return (bytes += each->bytes()) > room; });
    pages_.push_front(std::move(page));
}

SharedPage Outline::pageAfter(std::uint64_t nodes) {
    const std::scoped_lock lock(mutex_);
    const auto found = std::ranges::find_if(
        pages_, [&](const SharedPage& each) { return each->first <= nodes && nodes < each->end; });
    if (found == pages_.end()) {
        return nullptr;
    }
    pages_.splice(pages_.begin(), pages_, found);
    return pages_.front();
}

std::vector<SharedPage> Outline::pages() const {
    const std::scoped_lock lock(mutex_);
    return {pages_.begin(), pages_.end()};
}

} // namespace hashwood
