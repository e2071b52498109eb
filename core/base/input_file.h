#pragma once

#include <cstdint>
#include <fstream>
#include <string>

namespace hashwood {

/// Opens a file for reading. Throws InputError, with the cause.
std::ifstream openInput(const std::string& path);

/// Throws InputError if a file has more than `gigabytes`. That of a pipe is not known.
void requireFileWithin(const std::string& path, unsigned gigabytes);
void requireSizeWithin(std::uint64_t bytes, unsigned gigabytes);

/// All of a file. Throws InputError.
std::string readWhole(const std::string& path, unsigned gigabytes);

} // namespace hashwood
