#pragma once

#include <functional>
#include <ostream>
#include <string>

namespace hashwood {

/// Writes a file whole or not at all: it takes the place of an old one only once it is on the disk.
/// A device or pipe is written as it is. Throws OutputError with the cause, or what `write` throws.
void writeAtomically(const std::string& path, const std::function<void(std::ostream&)>& write);

} // namespace hashwood
