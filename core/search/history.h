#pragma once

#include "core/base/zeroed_array.h"
#include "core/game/game.h"
#include "core/table/memo_table.h"
#include <algorithm>
#include <memory>

namespace hashwood {

/// A quiet move, in the two ways by which it is recognised in other positions.
struct MoveTrait {
    /// Its side and squares.
    std::size_t place = 0;
    /// Its Tactical::kindOfMove.
    std::size_t kind = 0;
};

/// The history heuristic: how often a quiet move has caused a cut-off, anywhere and as the answer
/// to each of the two moves before it.
class MoveHistory {
public:
    static constexpr int kLimit = 8192;
    /// Stands for the kind of a pass, or of a move before the root.
    static constexpr std::size_t kNoKind = kMoveKinds;
    using Context = std::array<std::size_t, 2>;

    static std::size_t placeOf(Side side, Move move) {
        return static_cast<std::size_t>(side) * kWays + static_cast<std::size_t>(move) % kWays;
    }

    /// Within three times kLimit.
    int meritOf(const MoveTrait& move, const Context& context) const {
        return anywhere_[move.place] + answers_[context[0] * kMoveKinds + move.kind] +
               answers_[context[1] * kMoveKinds + move.kind];
    }

    void reward(const MoveTrait& move, const Context& context, int bonus) {
        // Old merit fades as new comes in, which keeps it within the limit.
        const auto add = [bonus](std::int16_t& merit) {
            merit = static_cast<std::int16_t>(merit + bonus - merit * std::abs(bonus) / kLimit);
        };
        add(anywhere_[move.place]);
        for (const std::size_t earlier : context) {
            if (earlier != kNoKind) {
                add(answers_[earlier * kMoveKinds + move.kind]);
            }
        }
    }

    void carry(Snapshot& snapshot) {
        snapshot.carry(anywhere_);
        snapshot.carryArray(&answers_[0], answers_.size());
    }

private:
    static constexpr std::size_t kWays = 4096;

    std::array<std::int16_t, 2 * kWays> anywhere_{};
    ZeroedArray<std::int16_t> answers_{(kMoveKinds + 1) * kMoveKinds};
};

/// What one thread learns as it searches, besides the table.
struct Experience {
    MoveHistory history;
    MemoTable pawns;
};

} // namespace hashwood
