#pragma once

#include "core/platform/memory.h"

#include <algorithm>
#include <type_traits>

namespace hashwood {

/// A fixed array of all-zero items that starts on a cache line, or on a huge page if it fills one.
/// Making a large one takes no time, and so cannot delay a stop.
template <class T> class ZeroedArray {
    static_assert(std::is_trivially_copyable_v<T>);

public:
    ZeroedArray() = default;
    explicit ZeroedArray(std::size_t size) : size_(size) {
        constexpr std::size_t kCacheLine = 64;
        const std::size_t alignment = size * sizeof(T) >= kHugePage ? kHugePage : kCacheLine;
        std::size_t room = size * sizeof(T) + alignment;
        allocation_ = allocateZeroed(room);
        void* start = allocation_.get();
        items_ = static_cast<T*>(std::align(alignment, size * sizeof(T), start, room));
    }

    ZeroedArray(const ZeroedArray& other) : ZeroedArray(other.size_) {
        std::copy_n(other.items_, size_, items_);
    }
    ZeroedArray(ZeroedArray&&) noexcept = default;
    ZeroedArray& operator=(ZeroedArray&&) noexcept = default;

    std::size_t size() const { return size_; }
    bool empty() const { return size_ == 0; }
    T& operator[](std::size_t index) { return items_[index]; }
    const T& operator[](std::size_t index) const { return items_[index]; }

private:
    Allocation allocation_;
    T* items_ = nullptr;
    std::size_t size_ = 0;
};

} // namespace hashwood
