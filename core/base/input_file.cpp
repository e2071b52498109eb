#include "core/base/input_file.h"

#include "core/base/errors.h"
#include <algorithm>
#include <filesystem>
#include <fmt/format.h>

namespace hashwood {

std::ifstream openInput(const std::string& path) {
    std::error_code ignored;
    if (std::filesystem::is_directory(path, ignored)) {
        throw InputError(fmt::format("cannot read '{}': it is a folder", path));
    }
    std::ifstream file(path, std::ios::binary);
    if (!file) {
        throw InputError(
            fmt::format("cannot read '{}': {}", path, std::generic_category().message(errno)));
    }
    return file;
}

void requireSizeWithin(std::uint64_t bytes, unsigned gigabytes) {
    if (bytes > std::uint64_t{gigabytes} << 30U) {
        throw InputError(fmt::format("it is larger than the limit of {} GB", gigabytes));
    }
}

void requireFileWithin(const std::string& path, unsigned gigabytes) {
    std::error_code unknown;
    const std::uintmax_t size = std::filesystem::file_size(path, unknown);
    requireSizeWithin(unknown ? 0 : size, gigabytes);
}

std::string readWhole(const std::string& path, unsigned gigabytes) {
    requireFileWithin(path, gigabytes);
    std::ifstream file = openInput(path);
    std::string bytes;
    bytes.reserve(static_cast<std::size_t>(std::max<std::streamsize>(file.rdbuf()->in_avail(), 0)));
    for (std::string block(1 << 16, '\0'); file;) {
        file.read(block.data(), std::ssize(block));
        bytes.append(block, 0, static_cast<std::size_t>(file.gcount()));
        requireSizeWithin(bytes.size(), gigabytes);
    }
    return bytes;
}

} // namespace hashwood
