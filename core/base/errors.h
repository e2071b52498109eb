#pragma once

#include <stdexcept>

namespace hashwood {

/// A position, move or file that cannot be read. The message names the cause, for the user.
class InputError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// A file that cannot be written. The message names the cause, for the user.
class OutputError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// A setting that makes no sense or cannot be had. The message names the cause, for the user.
class SettingError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

} // namespace hashwood
