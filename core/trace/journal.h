#pragma once

#include "core/base/snapshot.h"
#include <utility>
#include <vector>

namespace hashwood {

/// What the open nodes of a search have read, and what their finished children have returned. A
/// recursion cannot be copied, but with this it can be entered again: the same code reads the same
/// values and so takes the same way down, passing over every subtree that has ended.
class Journal {
public:
    bool isRetracing() const { return read_ < toRead_; }
    std::size_t size() const { return size_; }
    void truncate(std::size_t size) { size_ = size; }

    /// Writes the value down; or while retracing, gives the one that was written in its place.
    template <class Value> Value pass(Value value) {
        static_assert(std::is_trivially_copyable_v<Value> && sizeof(Value) <= kLargestValue);
        if (isRetracing()) [[unlikely]] {
            std::memcpy(static_cast<void*>(&value), &bytes_.at(read_), sizeof(Value));
            size_ = read_ += sizeof(Value);
            return value;
        }
        if (size_ + kLargestValue > bytes_.size()) [[unlikely]] {
            bytes_.resize(2 * size_ + kLargestValue);
        }
        std::memcpy(&bytes_[std::exchange(size_, size_ + sizeof(Value))], &value, sizeof(Value));
        return value;
    }

    /// Once restored, it retraces what it holds.
    void carry(Snapshot& snapshot) {
        snapshot.carry(size_);
        snapshot.carryList(bytes_);
        if (snapshot.restores()) {
            toRead_ = std::exchange(size_, 0);
        }
    }

private:
    static constexpr std::size_t kLargestValue = 64;

    std::vector<std::byte> bytes_;
    std::size_t size_ = 0;
    std::size_t read_ = 0;
    std::size_t toRead_ = 0;
};

} // namespace hashwood
