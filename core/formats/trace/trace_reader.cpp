#include "core/formats/trace/trace_reader.h"

#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/formats/trace/trace_importer.h"
#include "core/formats/trace/trace_scanner.h"
#include <fmt/format.h>

namespace hashwood {

TraceReader::TraceReader() : scanner_(std::make_unique<TraceScanner>()) {}
TraceReader::~TraceReader() = default;

void TraceReader::read(std::istream& input, const Pacer& pacer) {
    scanner_->attach(input, [&pacer](std::uint64_t bytes) {
        if (bytes > std::uint64_t{kLargestTraceGigabytes} << 30U) {
            throw InputError(
                fmt::format("it is larger than the limit of {} GB", kLargestTraceGigabytes));
        }
        pace(pacer, 0, bytes);
    });
    try {
        while (const TraceLine* const line = scanner_->next()) {
            take(*line);
        }
    } catch (const InputError& error) {
        throw scanner_->placed(fmt::format("{}{}", error.what(),
                                           importer_ && importer_->threadSigns().areMixed(true)
                                               ? ". The lines of two threads seem to be mixed"
                                               : ""));
    }
}

void TraceReader::take(const TraceLine& line) {
    if (scanner_->kind() == LineKind::Header) {
        beginSearch(line);
        return;
    }
    if (!line.thread && scanner_->hasOtherThreads() && scanner_->kind() == LineKind::Leave) {
        importer_->threadSigns().noteProof(scanner_->lineNumber());
    }
    importer_->take(scanner_->kind(), line, scanner_->lineNumber());
    if (endedNodes_ + importer_->nodes() > kMostTraceNodes) {
        throw InputError(
            fmt::format("there are more nodes than the limit of {}", withCommas(kMostTraceNodes)));
    }
}

void TraceReader::beginSearch(const TraceLine& header) {
    auto next = std::make_unique<TraceImporter>(TraceHeader::of(header), scanner_->lineNumber());
    if (importer_ && importer_->nodes() > 0) {
        if (++searches_ == kMostTraceSearches) {
            throw InputError(fmt::format("there are more searches than the limit of {}",
                                         withCommas(kMostTraceSearches)));
        }
        endedNodes_ += importer_->nodes();
        next->follow(*importer_);
        ended_.push_back(finish());
        scanner_->beginSearch();
    }
    importer_ = std::move(next);
}

void TraceReader::addWarnings(ImportedTrace& trace) const {
    const Warnings warnings = scanner_->warnings(importer_->openNodes());
    trace.warnings.insert(trace.warnings.begin(), warnings.begin(), warnings.end());
}

TracedSearch TraceReader::soFar() const {
    TracedSearch search = importer_->soFar();
    addWarnings(search.trace);
    return search;
}

TracedSearch TraceReader::finish() {
    if (!importer_) {
        throw InputError(
            R"(it is not a trace, which begins with a line such as {"hashwood_trace": 1, "scores": "mover"})");
    }
    TracedSearch search = importer_->finish();
    addWarnings(search.trace);
    importer_.reset();
    return search;
}

std::vector<TracedSearch> readTrace(std::istream& input, const Pacer& pacer) {
    TraceReader reader;
    reader.read(input, pacer);
    std::vector<TracedSearch> searches = reader.takeEnded();
    searches.push_back(reader.finish());
    return searches;
}

} // namespace hashwood
