#pragma once

#include <cstddef>
#include <utility>
#include <vector>

namespace hashwood {

/// A sequence that grows a block at a time. Unlike std::vector it never copies what it holds, so
/// one append cannot stall a thread; unlike std::deque its blocks are large.
template <class T> class BlockVector {
public:
    std::size_t size() const { return size_; }
    bool empty() const { return size_ == 0; }

    T& operator[](std::size_t index) { return blocks_[index / kBlockSize][index % kBlockSize]; }
    const T& operator[](std::size_t index) const {
        return blocks_[index / kBlockSize][index % kBlockSize];
    }
    T& back() { return (*this)[size_ - 1]; }
    const T& back() const { return (*this)[size_ - 1]; }

    void append(T value) {
        if (size_ == blocks_.size() * kBlockSize) {
            blocks_.emplace_back().reserve(kBlockSize);
        }
        blocks_[size_ / kBlockSize].push_back(std::move(value));
        ++size_;
    }

    void removeLast() {
        --size_;
        blocks_[size_ / kBlockSize].pop_back();
    }

    /// The number of leading items that satisfy `isBefore`; they must all come first.
    template <class Predicate> std::size_t partitionPoint(Predicate isBefore) const {
        std::size_t low = 0;
        std::size_t high = size_;
        while (low < high) {
            const std::size_t middle = low + (high - low) / 2;
            if (isBefore((*this)[middle])) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

private:
    static constexpr std::size_t kBlockSize = 16384;

    std::vector<std::vector<T>> blocks_;
    std::size_t size_ = 0;
};

} // namespace hashwood
