#pragma once

#include "core/base/move.h"
#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>

namespace hashwood {

/// Moves to be taken in the order of their ranks. Of equals, the lower move comes first.
/// No loop here branches on a move, since the processor could not predict that.
template <std::size_t Capacity> class RankedMoves {
public:
    // User-provided, so that the unused places stay unwritten.
    RankedMoves() {} // NOLINT(modernize-use-equals-default)

    bool empty() const { return size_ == 0; }
    void add(Move move, int rank) { items_[size_++] = itemOf(move, rank); }

    /// With no rank yet.
    void addIf(bool isWanted, Move move) {
        items_[size_] = itemOf(move, 0);
        size_ += isWanted ? 1U : 0U;
    }

    /// A rank has to fit into 16 bits.
    void rankBy(auto rankOf) {
        for (std::size_t index = 0; index < size_; ++index) {
            items_[index] = itemOf(moveOf(items_[index]), rankOf(moveOf(items_[index])));
        }
    }

    std::pair<Move, int> takeBest() {
        // The greater of each comparison goes on, and the lesser stays.
        Item best = items_[--size_];
        for (std::size_t index = 0; index < size_; ++index) {
            const Item greater = std::max(best, items_[index]);
            items_[index] ^= best ^ greater;
            best = greater;
        }
        return {moveOf(best), best >> 16};
    }

    bool remove(Move unwanted) {
        return keepOnly([unwanted](Move move) { return move != unwanted; }) > 0;
    }

    /// Gives the number of the others.
    std::size_t keepOnly(auto isWanted) {
        std::size_t kept = 0;
        for (std::size_t index = 0; index < size_; ++index) {
            items_[kept] = items_[index];
            kept += isWanted(moveOf(items_[index])) ? 1U : 0U;
        }
        return std::exchange(size_, kept) - kept;
    }

private:
    /// The rank above the move, so that one comparison serves.
    using Item = std::int32_t;

    static Item itemOf(Move move, int rank) {
        return rank * 0x10000 + 0xffff - static_cast<Item>(move);
    }
    static Move moveOf(Item item) { return static_cast<Move>(~item & 0xffff); }

    std::array<Item, Capacity> items_;
    std::size_t size_ = 0;
};

} // namespace hashwood
