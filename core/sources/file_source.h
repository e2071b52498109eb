#pragma once

#include "core/formats/trace/trace_reader.h"
#include "core/model/recording.h"
#include "core/platform/file_facts.h"

namespace hashwood {

/// The searches of a trace file, in order.
using TraceSearches = std::vector<std::shared_ptr<Recording>>;

std::shared_ptr<Recording> recordingOf(TracedSearch search, const SavedTrace& file);

/// A trace file's recordings come whole, since their checks and scores need all of their lines. It
/// takes long, and may run on any thread. There is at least one. Throws InputError.
TraceSearches recordTrace(const std::string& name, std::string_view text, const Pacer& pacer);

/// The last, unless that is only a header and there is another.
std::size_t lastBegun(const TraceSearches& searches);
/// The first that has a finding, or else that one.
std::size_t firstToShow(const TraceSearches& searches);

/// Stands for a text, to tell later whether another goes on from it.
class TextMark {
public:
    explicit TextMark(std::string_view text = {});

    std::size_t size() const { return size_; }
    bool begins(std::string_view text) const;

private:
    std::size_t size_;
    std::uint64_t hash_;
};

/// The file that a trace was read from, as it was then.
struct TraceOrigin {
    std::string path = {};
    std::optional<FileStamp> stamp = std::nullopt;
    TextMark mark = TextMark();
    /// It is a long one, of which only the beginning has been read.
    bool awaitsIndex = false;
};

struct OpenedTrace {
    TraceSearches searches;
    TraceOrigin origin = {};
};

/// Reads a trace file again and again while it is being written, each line only once.
class TraceFollower {
public:
    explicit TraceFollower(std::string name) : name_(std::move(name)) {}

    /// Takes all that the file now holds, and begins again if that has been replaced. Gives nothing
    /// until it has a header. Searches that have ended are the same recordings each time. Throws
    /// InputError.
    TraceSearches take(std::string_view text, const Pacer& pacer);

private:
    void forget();

    std::string name_;
    std::unique_ptr<TraceReader> reader_ = std::make_unique<TraceReader>();
    TraceSearches ended_;
    /// What has been read, and the same as compressed frames.
    TextMark taken_;
    std::string frames_;
};

} // namespace hashwood
