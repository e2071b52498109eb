#pragma once

#include <cstddef>
#include <memory>
#include <type_traits>

namespace hashwood {

/// Zeroed memory that starts on a cache line. The system zeroes its pages on first use, so getting
/// a huge block takes no time and cannot delay a stop.
class ZeroedBlock {
public:
    ZeroedBlock() = default;
    /// Throws std::bad_alloc.
    explicit ZeroedBlock(std::size_t bytes);

    void* start() const { return start_; }

private:
    struct Free {
        void operator()(void* allocation) const;
    };

    std::unique_ptr<void, Free> allocation_;
    void* start_ = nullptr;
};

/// A fixed array of all-zero items.
template <class T> class ZeroedArray {
    static_assert(std::is_trivially_copyable_v<T>);

public:
    ZeroedArray() = default;
    explicit ZeroedArray(std::size_t size) : block_(size * sizeof(T)), size_(size) {}

    std::size_t size() const { return size_; }
    bool empty() const { return size_ == 0; }
    T& operator[](std::size_t index) { return static_cast<T*>(block_.start())[index]; }
    const T& operator[](std::size_t index) const {
        return static_cast<const T*>(block_.start())[index];
    }

private:
    ZeroedBlock block_;
    std::size_t size_ = 0;
};

} // namespace hashwood
