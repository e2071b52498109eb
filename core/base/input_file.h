#pragma once

#include <fstream>
#include <string>

namespace hashwood {

/// Opens a file for reading. Throws InputError, with the cause.
std::ifstream openInput(const std::string& path);

} // namespace hashwood
