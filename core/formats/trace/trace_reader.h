#pragma once

#include "core/base/pacer.h"
#include "core/formats/trace/imported_trace.h"
#include <istream>

namespace hashwood {

class TraceImporter;
class TraceScanner;

/// Reads a trace file of either form, in as many pieces as it comes in, and checks it.
class TraceReader {
public:
    TraceReader();
    ~TraceReader();

    /// Takes more: of JSON, whole lines. The pacer hears of bytes. Throws InputError, with the
    /// line.
    void read(std::istream& input, const Pacer& pacer = {});
    /// Hands over the searches that a later header has ended.
    std::vector<TracedSearch> takeEnded() { return std::exchange(ended_, {}); }
    bool hasBegun() const { return importer_ != nullptr; }
    /// A copy of the last search, as far as it has come. It must have begun.
    TracedSearch soFar() const;
    /// The last search. Throws InputError if there is none.
    TracedSearch finish();

private:
    void take(const TraceLine& line);
    void beginSearch(const TraceLine& header);
    void addWarnings(ImportedTrace& trace) const;

    std::unique_ptr<TraceScanner> scanner_;
    std::unique_ptr<TraceImporter> importer_;
    std::vector<TracedSearch> ended_;
    std::size_t searches_ = 0;
    std::uint64_t endedNodes_ = 0;
};

/// All the searches of a trace, of which there is at least one. Throws InputError, with the line.
/// A last line that is cut short only gets a warning.
std::vector<TracedSearch> readTrace(std::istream& input, const Pacer& pacer = {});

} // namespace hashwood
