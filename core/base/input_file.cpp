#include "core/base/input_file.h"

#include "core/base/errors.h"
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

} // namespace hashwood
