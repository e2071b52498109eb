#include "core/sources/file_blocks.h"

#include "core/base/input_file.h"
#include "core/hash/hashes.h"

namespace hashwood {

FileBlocks::FileBlocks(const std::string& path, std::uint64_t first, std::uint64_t size,
                       Witness witness)
    : std::istream(this), file_(openInput(path)), next_(first), size_(size),
      witness_(std::move(witness)) {}

std::streambuf::int_type FileBlocks::underflow() {
    using Traits = std::streambuf::traits_type;
    if (next_ >= size_) {
        return Traits::eof();
    }
    const std::uint64_t skipped = next_ % kBlock;
    const std::uint64_t start = next_ - skipped;
    block_.resize(std::min(kBlock, size_ - start));
    file_.seekg(static_cast<std::streamoff>(start));
    block_.resize(static_cast<std::size_t>(file_.read(block_.data(), std::ssize(block_)).gcount()));
    witness_(start / kBlock, Hash{HashKind::Xxh3}(block_, 1));
    // A file that has shrunk ends here.
    next_ = block_.size() < kBlock ? size_ : start + kBlock;
    if (block_.size() <= skipped) {
        return Traits::eof();
    }
    setg(block_.data(), block_.data() + skipped, block_.data() + block_.size());
    return Traits::to_int_type(*gptr());
}

} // namespace hashwood
