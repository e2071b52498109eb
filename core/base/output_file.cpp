#include "core/base/output_file.h"

#include "core/base/errors.h"
#include <cerrno>
#include <fcntl.h>
#include <filesystem>
#include <fmt/format.h>
#include <fstream>
#include <unistd.h>

namespace hashwood {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void refuseOutput(const std::string& path) {
    throw OutputError(
        fmt::format("cannot write '{}': {}", path, std::generic_category().message(errno)));
}

void writeTo(const fs::path& file, const std::string& path,
             const std::function<void(std::ostream&)>& write) {
    std::ofstream stream;
    stream.exceptions(std::ios::failbit | std::ios::badbit);
    try {
        stream.open(file, std::ios::binary);
        write(stream);
        stream.close();
    } catch (const std::ios::failure&) {
        refuseOutput(path);
    }
}

/// A new file beside the target, which is removed unless it has been renamed.
struct Draft {
    explicit Draft(const fs::path& target) {
        for (int attempt = 0; descriptor < 0 && (attempt == 0 || errno == EEXIST); ++attempt) {
            name = target.parent_path() / fmt::format(".hashwood-{}-{}.tmp", getpid(), attempt);
            descriptor = open(name.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        }
    }
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;
    ~Draft() {
        if (descriptor >= 0) {
            close(descriptor);
        }
        if (descriptor >= 0 && !isRenamed) {
            unlink(name.c_str());
        }
    }

    fs::path name;
    int descriptor = -1;
    bool isRenamed = false;
};

} // namespace

void writeAtomically(const std::string& path, const std::function<void(std::ostream&)>& write) {
    std::error_code ignored;
    const fs::file_status old = fs::status(path, ignored);
    if (fs::exists(old) && !fs::is_regular_file(old)) {
        writeTo(path, path, write);
        return;
    }
    // A rename would go through even where the old file is write-protected.
    if (fs::exists(old) && access(path.c_str(), W_OK) != 0) {
        refuseOutput(path);
    }
    const fs::path target = fs::exists(old) ? fs::canonical(path, ignored) : fs::path(path);
    Draft draft(target);
    if (draft.descriptor < 0) {
        refuseOutput(path);
    }
    writeTo(draft.name, path, write);
    if (fs::exists(old)) {
        fs::permissions(draft.name, old.permissions(), ignored);
    }
    if (fsync(draft.descriptor) != 0 || rename(draft.name.c_str(), target.c_str()) != 0) {
        refuseOutput(path);
    }
    draft.isRenamed = true;
}

} // namespace hashwood
