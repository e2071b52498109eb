#pragma once

#include "core/base/move.h"
#include <map>
#include <span>
#include <vector>

namespace hashwood {

/// The refutation table: for each root move, the line that answered it in the last pass. It is what
/// programs ordered moves by before there was memory for a transposition table.
class Refutations {
public:
    /// The root's best move so far.
    Move favourite = Move::None;

    /// It begins with the answer.
    std::span<const Move> lineAfter(Move rootMove) const {
        const auto found = lines_.find(rootMove);
        return found == lines_.end() ? std::span<const Move>() : found->second;
    }

    /// A line that the table has cut down to nothing leaves the old one in place.
    void remember(Move rootMove, std::span<const Move> line) {
        if (!line.empty()) {
            lines_[rootMove].assign(line.begin(), line.end());
        }
    }

private:
    std::map<Move, std::vector<Move>> lines_;
};

} // namespace hashwood
