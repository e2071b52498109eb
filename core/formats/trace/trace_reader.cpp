#include "core/formats/trace/trace_reader.h"

#include "core/base/errors.h"
#include "core/formats/trace/trace_importer.h"
#include "core/formats/trace/trace_limits.h"
#include "core/formats/trace/trace_scanner.h"
#include <fmt/format.h>

namespace hashwood {

TraceReader::TraceReader() : scanner_(std::make_unique<TraceScanner>()) {}
TraceReader::~TraceReader() = default;

void TraceReader::read(std::istream& input, const Pacer& pacer) {
    scanner_->attach(input, [&pacer](std::uint64_t bytes) {
        requireWholeWithin(bytes);
        pace(pacer, 0, bytes);
    });
    try {
        while (const TraceLine* const line = scanner_->next()) {
            take(*line);
        }
    } catch (const InputError& error) {
        scanner_->refuse(fmt::format("{}{}", error.what(),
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
    if (scanner_->provesMixedThreads(line)) {
        importer_->threadSigns().noteProof(scanner_->lineNumber());
    }
    importer_->take(scanner_->kind(), line, scanner_->lineNumber());
    requireWholeWithin(0, endedNodes_ + importer_->nodes());
}

void TraceReader::beginSearch(const TraceLine& header) {
    auto next = std::make_unique<TraceImporter>(TraceHeader::of(header), scanner_->lineNumber());
    if (importer_ && importer_->nodes() > 0) {
        requireRoomForSearch(++searches_);
        endedNodes_ += importer_->nodes();
        next->follow(importer_->openNodes());
        ended_.push_back(finish());
        scanner_->beginSearch();
    }
    importer_ = std::move(next);
}

void TraceReader::addWarnings(ImportedTrace& trace) const {
    Warnings warnings = scanner_->warnings();
    warnOfOpenNodes(importer_->openNodes(), warnings);
    trace.warnings.insert(trace.warnings.begin(), warnings.begin(), warnings.end());
}

TracedSearch TraceReader::soFar() const {
    TracedSearch search = importer_->soFar();
    addWarnings(search.trace);
    return search;
}

TracedSearch TraceReader::finish() {
    requireSearch(hasBegun());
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
