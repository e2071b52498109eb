#pragma once

#include "hashwood/search.h"
#include <iosfwd>

namespace hashwood {

/// The same search as runSearch(), with every event written as a trace that the window opens.
/// Throws Error, also if the stream fails.
SearchReport traceSearch(const SearchRequest& request, std::ostream& output,
                         const std::stop_token& stop = {});

} // namespace hashwood
