#pragma once

#include "app/cli/report.h"
#include "app/options/shared_options.h"

namespace hashwood {

struct Invocation {
    SharedOptions options;
    Format format = Format::Text;
    bool divide = false;
    std::stop_token stop;
};

// Each throws SettingError before it has answered anything.

ExitStatus runSearch(const Invocation& invocation);
ExitStatus runPerft(const Invocation& invocation);
ExitStatus runCount(const Invocation& invocation);

} // namespace hashwood
