#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <stdexcept>
#include <stop_token>

namespace hashwood {

class Recording;

/// Why a part of a search cannot be had in full. For the user, in lower case.
struct NoDetail : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Brings the detail of a search that is too long to be held whole.
class Pager {
public:
    /// Hears what share of the work is done, from 0 to 1.
    using Meter = std::function<void(double)>;

    virtual ~Pager() = default;

    /// The whole search in outline, with a page that has the node after its first `nodes`. It may
    /// take long, and run on any thread, but only once at a time. Throws NoDetail, and Cancelled
    /// once it is asked to stop. The caller gives the recording its pager.
    virtual std::shared_ptr<Recording>
    withDetailAfter(std::uint64_t nodes, const std::stop_token& stop, const Meter& meter) = 0;
    /// Adds to such a recording what the one on show has gained meanwhile, on that one's thread.
    virtual void catchUp(Recording& /*fresh*/, const Recording& /*shown*/) const {}
};

} // namespace hashwood
