#pragma once

#include <cstring>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>

namespace hashwood {

/// The raw bytes of some objects, which only the process that wrote them may read. A class lists
/// its members once, in carry(), and that serves both to save and to restore them.
class Snapshot {
public:
    static Snapshot into(std::string& bytes) { return {&bytes, {}}; }
    static Snapshot from(std::string_view bytes) { return {nullptr, bytes}; }

    bool restores() const { return written_ == nullptr; }

    template <class... Values> void carry(Values&... values) { (carryArray(&values, 1), ...); }

    template <class Value> void carryArray(Value* first, std::size_t count) {
        static_assert(std::is_trivially_copyable_v<Value>);
        const std::size_t size = count * sizeof(Value);
        if (size == 0) {
            return;
        }
        if (!restores()) {
            written_->append(reinterpret_cast<const char*>(first), size);
            return;
        }
        if (size > unread_.size()) {
            throw std::logic_error("a snapshot is read past its end");
        }
        std::memcpy(static_cast<void*>(first), unread_.data(), size);
        unread_.remove_prefix(size);
    }

    /// For an array that can be resized.
    void carryList(auto& list) {
        std::size_t size = list.size();
        carry(size);
        list.resize(size);
        carryArray(size == 0 ? nullptr : &list[0], size);
    }

private:
    Snapshot(std::string* written, std::string_view unread) : written_(written), unread_(unread) {}

    std::string* written_;
    std::string_view unread_;
};

} // namespace hashwood
