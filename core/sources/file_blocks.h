#pragma once

#include <cstdint>
#include <fstream>
#include <functional>
#include <string>

namespace hashwood {

/// Reads a part of a file in blocks, and tells the hash of each before any of it is used. So a
/// later reading can know that it has the very bytes that an earlier one had.
class FileBlocks : private std::streambuf, public std::istream {
public:
    /// Hears a block's number in the file, and its hash. It may throw.
    using Witness = std::function<void(std::size_t, std::uint64_t)>;

    /// From the byte `first`, of a file that is taken to have `size`. Throws InputError.
    FileBlocks(const std::string& path, std::uint64_t first, std::uint64_t size, Witness witness);

private:
    static constexpr std::uint64_t kBlock = 1U << 18U;

    std::streambuf::int_type underflow() override;

    std::ifstream file_;
    std::uint64_t next_;
    std::uint64_t size_;
    Witness witness_;
    std::string block_;
};

} // namespace hashwood
