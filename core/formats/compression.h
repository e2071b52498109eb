#pragma once

#include <string>
#include <string_view>

namespace hashwood {

/// One Zstandard frame, with a checksum.
std::string compressed(std::string_view bytes);

/// Throws InputError if the frame is damaged, or holds more than `gigabytes`.
std::string decompressed(std::string_view frame, unsigned gigabytes);

} // namespace hashwood
