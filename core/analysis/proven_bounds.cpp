#include "core/analysis/proven_bounds.h"

#include <algorithm>

namespace hashwood {

Window provenBounds(const Replay& replay, NodeId root, EventIndex moment) {
    const NodeId earlier = replay.earlierSearchOf(root);
    Window bounds = earlier == kNoNode ? Window() : provenBounds(replay, earlier, moment);
    if (const Leave* const leave = replay.resultOf(root, moment)) {
        bounds.alpha =
            leave->bound == Bound::Upper ? std::min(bounds.alpha, leave->score) : leave->score;
        bounds.beta =
            leave->bound == Bound::Lower ? std::max(bounds.beta, leave->score) : leave->score;
    }
    return bounds;
}

} // namespace hashwood
