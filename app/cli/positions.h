#pragma once

#include "app/options/shared_options.h"

#include <functional>
#include <stop_token>

namespace hashwood {

/// Calls `answer` for the position that the flags give, or for each line of standard input. A line
/// that throws InputError is named and skipped.
ExitStatus forEachPosition(const SharedOptions& options, const Rules& rules,
                           const std::stop_token& stop,
                           const std::function<void(const Match&)>& answer);

} // namespace hashwood
