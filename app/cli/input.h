#pragma once

#include "app/cli/commands.h"
#include "core/base/pacer.h"

// How the commands read their files, and tell what was wrong with them.

namespace hashwood {

/// Calls `read`, and names the file in its errors.
void namingFile(const std::string& path, const std::function<void()>& read);
/// Gives `read` a pacer that ends it at Ctrl-C.
void readPaced(const Invocation& invocation, const std::function<void(const Pacer&)>& read);

/// Calls `read` with the content of a file, or of standard input for "-", and names the file in its
/// errors.
void readInput(const std::string& path, const std::function<void(std::istream&)>& read);
/// For a reader that takes long, and has a limit of size.
void readLongInput(const Invocation& invocation, const std::string& path, unsigned gigabytes,
                   const std::function<void(std::istream&, const Pacer&)>& read);

/// Prints any warnings. Throws SettingError.
TableSettings readWordTable(const SettingFlags& options);

} // namespace hashwood
