#pragma once

#include <cstdint>
#include <fstream>
#include <memory>
#include <string>

namespace hashwood {

/// A file or stream as its content, if it is compressed with gzip, Zstandard, bzip2 or xz.
/// Opening and reading throw InputError, with the cause.
class Input : public std::istream {
public:
    explicit Input(const std::string& path);
    /// The source must outlive it.
    explicit Input(std::istream& source);
    ~Input() override;

    bool isCompressed() const;

private:
    class Content;

    void attach(std::istream& source);

    std::ifstream file_;
    std::unique_ptr<Content> content_;
};

/// Opens a file for reading its very bytes. Throws InputError, with the cause.
std::ifstream openInput(const std::string& path);

/// Throws InputError if a file has more than `gigabytes`. A pipe's size is not known. Here and
/// below, `advice` is added to that message.
void requireFileWithin(const std::string& path, unsigned gigabytes, std::string_view advice = {});
void requireSizeWithin(std::uint64_t bytes, unsigned gigabytes, std::string_view advice = {});

/// All that a stream has left, in room for `expected` bytes. Throws InputError.
std::string readRest(std::istream& input, unsigned gigabytes, std::size_t expected = 0,
                     std::string_view advice = {});
/// All of a file's content. Throws InputError.
std::string readWhole(const std::string& path, unsigned gigabytes, std::string_view advice = {});

} // namespace hashwood
