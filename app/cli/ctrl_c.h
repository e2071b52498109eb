#pragma once

#include <stop_token>
#include <thread>

namespace hashwood {

/// While one exists, the first Ctrl-C asks for a stop. The second ends the program as usual.
class CtrlC {
public:
    CtrlC();

    std::stop_token token() const { return stop_.get_token(); }

private:
    std::stop_source stop_;
    std::jthread watcher_;
};

} // namespace hashwood
