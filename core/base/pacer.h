#pragma once

#include <cstdint>
#include <functional>

namespace hashwood {

/// Thrown to end long work that the user has cancelled.
struct Cancelled {};

/// Hears now and then how much of some long work is done. It may throw Cancelled.
using Pacer = std::function<void(std::uint64_t done)>;

/// Tells a pacer, if there is one, at every so many steps.
inline void pace(const Pacer& pacer, std::uint64_t step, std::uint64_t done) {
    if (step % 1024 == 0 && pacer) {
        pacer(done);
    }
}

} // namespace hashwood
