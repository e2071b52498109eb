#pragma once

#include <stdexcept>

namespace hashwood {

/// A setting, position or move that cannot be used, or a trace that cannot be written. The message
/// names the cause, for the user.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

} // namespace hashwood
