#include "core/sources/file_source.h"

#include "core/base/memory_stream.h"
#include "core/formats/compression.h"
#include "core/formats/trace/binary_lines.h"
#include <future>

namespace hashwood {

std::shared_ptr<Recording> recordingOf(TracedSearch search, const SavedTrace& file) {
    TraceSubject subject;
    subject.trace = std::move(search.trace);
    subject.file = file;
    return std::make_shared<Recording>(std::move(subject), std::move(search.replay));
}

TraceSearches recordTrace(const std::string& name, std::string_view text, const Pacer& pacer) {
    // A study holds the trace itself, and by then the file may have changed.
    std::future<std::string> frame = std::async(std::launch::async, compressed, text);
    MemoryStream stream(text);
    std::vector<TracedSearch> read = readTrace(stream, pacer);
    const SavedTrace file{name, std::make_shared<const std::string>(frame.get())};
    TraceSearches searches;
    for (TracedSearch& search : read) {
        searches.push_back(recordingOf(std::move(search), file));
    }
    return searches;
}

std::size_t lastBegun(const TraceSearches& searches) {
    return searches.size() -
           (searches.size() > 1 && searches.back()->replay.nodeCount() == 0 ? 2 : 1);
}

std::size_t firstToShow(const TraceSearches& searches) {
    const auto faulty = std::ranges::find_if(searches, [](const std::shared_ptr<Recording>& each) {
        return std::get<TraceSubject>(each->subject).nextFinding(0) != kNever;
    });
    return faulty == searches.end() ? lastBegun(searches)
                                    : static_cast<std::size_t>(faulty - searches.begin());
}

TextMark::TextMark(std::string_view text)
    : size_(text.size()), hash_(Hash{HashKind::Xxh3}(text, 1)) {}

bool TextMark::begins(std::string_view text) const {
    return size_ <= text.size() && TextMark(text.substr(0, size_)).hash_ == hash_;
}

void TraceFollower::forget() {
    *this = TraceFollower(name_);
}

TraceSearches TraceFollower::take(std::string_view text, const Pacer& pacer) {
    const bool isJson = !isBinaryTrace(text);
    // A line of JSON that was read without its end cannot be gone on with.
    if (taken_.size() > 0 &&
        (!taken_.begins(text) || (isJson && text[taken_.size() - 1] != '\n'))) {
        forget();
    }
    // The writer may be in the middle of a line.
    if (const std::size_t end = text.find_last_of("\r\n") + 1;
        isJson && text.substr(end).starts_with('{') && !text.ends_with('}')) {
        text = text.substr(0, end);
    }
    const std::string_view news = text.substr(taken_.size());
    try {
        MemoryStream stream(news);
        reader_->read(stream, pacer);
    } catch (...) {
        forget();
        throw;
    }
    frames_ += compressed(news);
    taken_ = TextMark(text);
    if (!reader_->hasBegun()) {
        return {};
    }
    // Only the last search has the file, or each would keep a copy of its own.
    for (TracedSearch& search : reader_->takeEnded()) {
        ended_.push_back(recordingOf(std::move(search), {name_, nullptr}));
    }
    TraceSearches searches = ended_;
    searches.push_back(
        recordingOf(reader_->soFar(), {name_, std::make_shared<const std::string>(frames_)}));
    return searches;
}

} // namespace hashwood
