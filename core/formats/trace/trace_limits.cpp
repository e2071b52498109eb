#include "core/formats/trace/trace_limits.h"

#include "core/base/errors.h"
#include "core/base/input_file.h"
#include "core/base/text.h"
#include "core/formats/trace/imported_trace.h"
#include <fmt/format.h>

namespace hashwood {

void requireSearch(bool hasOne) {
    if (!hasOne) {
        throw InputError(
            R"(it is not a trace, which begins with a line such as {"hashwood_trace": 1, "scores": "mover"})");
    }
}

void requireRoomForSearch(std::size_t searches) {
    if (searches == kMostTraceSearches) {
        throw InputError(fmt::format("there are more searches than the limit of {}",
                                     withCommas(kMostTraceSearches)));
    }
}

void requireRoomForNode(std::size_t openNodes) {
    if (openNodes == kDeepestTrace) {
        throw InputError(fmt::format(
            "more than {} nodes are open, which is the limit; each enter needs its leave",
            withCommas(kDeepestTrace)));
    }
}

void requireWholeWithin(std::uint64_t bytes, std::uint64_t nodes) {
    requireSizeWithin(bytes, kLargestTraceGigabytes, kTraceLimitAdvice);
    if (nodes > kMostTraceNodes) {
        throw InputError(fmt::format("there are more nodes than the limit of {}{}",
                                     withCommas(kMostTraceNodes), kTraceLimitAdvice));
    }
}

} // namespace hashwood
