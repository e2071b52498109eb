#pragma once

#include "core/platform/memory.h"

#include <algorithm>
#include <cstring>
#include <span>
#include <type_traits>
#include <utility>

namespace hashwood {

/// An array that grows by realloc, which moves a large block by remapping its pages. So unlike
/// std::vector it does not copy gigabytes, and one append cannot stall a thread.
template <class T, Pages Size = Pages::Plain> class GrowingArray {
    static_assert(std::is_trivially_copyable_v<T>);

public:
    GrowingArray() = default;
    GrowingArray(const GrowingArray& other) : size_(other.size_), capacity_(other.size_) {
        if (size_ > 0) {
            reallocate(items_, size_ * sizeof(T), Size);
            std::memcpy(items_.get(), other.items_.get(), size_ * sizeof(T));
        }
    }
    GrowingArray(GrowingArray&& other) noexcept { *this = std::move(other); }
    GrowingArray& operator=(GrowingArray&& other) noexcept {
        items_ = std::move(other.items_);
        size_ = std::exchange(other.size_, 0);
        capacity_ = std::exchange(other.capacity_, 0);
        return *this;
    }

    std::size_t size() const { return size_; }
    bool empty() const { return size_ == 0; }

    T& operator[](std::size_t index) { return static_cast<T*>(items_.get())[index]; }
    const T& operator[](std::size_t index) const {
        return static_cast<const T*>(items_.get())[index];
    }
    T& back() { return (*this)[size_ - 1]; }
    const T& back() const { return (*this)[size_ - 1]; }
    /// Good until the next append.
    std::span<const T> items() const { return {static_cast<const T*>(items_.get()), size_}; }

    void append(T value) {
        resize(size_ + 1);
        std::construct_at(&back(), value);
    }

    /// New items have no values yet.
    void resize(std::size_t size) {
        if (size > capacity_) {
            reserve(std::max({std::size_t{64}, 2 * capacity_, size}));
        }
        size_ = size;
    }

    /// Remapping breaks huge pages up, so an array that is read all over should get its room early.
    void reserve(std::size_t capacity) {
        if (capacity > capacity_) {
            reallocate(items_, capacity * sizeof(T), Size);
            capacity_ = capacity;
        }
    }

    void removeLast() { --size_; }

    /// The number of leading items that satisfy `isBefore`; they must all come first.
    template <class Predicate> std::size_t partitionPoint(Predicate isBefore) const {
        const auto* const first = static_cast<const T*>(items_.get());
        return static_cast<std::size_t>(std::partition_point(first, first + size_, isBefore) -
                                        first);
    }

private:
    Allocation items_;
    std::size_t size_ = 0;
    std::size_t capacity_ = 0;
};

} // namespace hashwood
