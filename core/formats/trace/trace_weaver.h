#pragma once

#include "core/formats/trace/imported_trace.h"
#include "core/formats/trace/trace_index.h"

namespace hashwood {

class TraceImporter;

/// The sections from `first` up to but not including `end`.
struct SectionRange {
    std::size_t first = 0;
    std::size_t end = 0;
};

/// Imports a search of a long trace in outline, with one page in full.
class TraceWeaver {
public:
    /// The search must outlive it.
    explicit TraceWeaver(const IndexedSearch& search);
    ~TraceWeaver();

    /// `file` is at the page's start, and null if the page is empty. The checks look only at the
    /// page, and add to those of the pages that this weaver has made before. The pacer hears of the
    /// file's bytes. Throws InputError, with the line.
    TracedSearch weave(SectionRange page, std::istream* file, const Pacer& pacer);

private:
    void takeOutline(SectionRange sections, const Pacer& pacer);
    void takePage(SectionRange page, std::istream& file, const Pacer& pacer);

    const IndexedSearch& search_;
    std::unique_ptr<TraceImporter> importer_;
};

} // namespace hashwood
