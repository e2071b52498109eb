#pragma once

#include "core/base/move.h"
#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <utility>

namespace hashwood {

/// Moves to be taken in the order of their ranks. Of equals, the lower move comes first.
///
/// Most are never taken, so they are not sorted: each one is found by a pass over them all. No loop
/// branches on a move, since the processor could not predict that.
template <std::size_t Capacity> class RankedMoves {
public:
    // User-provided, so that the unused places stay unwritten.
    RankedMoves() {} // NOLINT(modernize-use-equals-default)

    // First the moves are collected.

    void add(Move move) { items_[size_++] = itemOf(move); }

    void fill(std::span<const Move> moves, auto isWanted) {
        std::size_t kept = 0;
        for (const Move move : moves) {
            items_[kept] = itemOf(move);
            kept += isWanted(move) ? 1U : 0U;
        }
        size_ = kept;
    }

    bool remove(Move unwanted) {
        return keepOnly([unwanted](Move move) { return move != unwanted; }) > 0;
    }

    /// Of those that have not been taken. Gives the number of the others.
    std::size_t keepOnly(auto isWanted) {
        std::size_t kept = 0;
        for (std::size_t index = 0; index < size_; ++index) {
            const Item item = items_[index];
            items_[kept] = item;
            const bool isLeft = item <= best_;
            kept += isWanted(moveOf(item)) && isLeft ? 1U : 0U;
        }
        const std::size_t dropped = size_ - taken_ - kept;
        size_ = kept;
        taken_ = 0;
        if (best_ != kUnranked) {
            findFirst();
        }
        return dropped;
    }

    // Then they are ranked, and taken one by one.

    /// A rank has to fit into 16 bits.
    void rankBy(auto rankOf) {
        for (std::size_t index = 0; index < size_; ++index) {
            items_[index] += static_cast<Item>(rankOf(moveOf(items_[index]))) << 16;
        }
        findFirst();
    }

    bool empty() const { return taken_ == size_; }
    Move best() const { return moveOf(best_); }

    std::pair<Move, int> takeBest() {
        const Item taken = std::exchange(best_, greatestBelow(best_));
        ++taken_;
        return {moveOf(taken), static_cast<int>(taken >> 16) - 0x8000};
    }

private:
    /// The rank above the move, so that one comparison serves.
    using Item = std::uint32_t;

    static constexpr Item kUnranked = ~Item{0};
    /// Passes cover whole blocks of so many items, which compilers turn into vector instructions.
    static constexpr std::size_t kBlock = 4;

    /// With a rank of 0, which lies in the middle of the range.
    static Item itemOf(Move move) { return 0x8000ffff ^ static_cast<Item>(move); }
    static Move moveOf(Item item) { return static_cast<Move>(~item & 0xffff); }

    void findFirst() {
        std::fill_n(&items_[size_], kBlock, 0);
        best_ = greatestBelow(kUnranked);
    }

    Item greatestBelow(Item limit) const {
        // The subtraction wraps round, and so lifts the items below the limit above the others.
        Item greatest = 0;
        for (std::size_t index = 0; index < (size_ / kBlock + 1) * kBlock; ++index) {
            greatest = std::max(greatest, items_[index] - limit);
        }
        return greatest + limit;
    }

    std::array<Item, Capacity + kBlock> items_;
    std::size_t size_ = 0;
    std::size_t taken_ = 0;
    Item best_ = kUnranked;
};

} // namespace hashwood
