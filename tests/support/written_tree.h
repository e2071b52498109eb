#pragma once

#include "core/trace/replay.h"

#include <string_view>

namespace hashwood::test {

/// A trace with no game and no table, from indented text. Each line is a node: a one-letter move
/// and its score. A child is indented by one more space than its parent, and a node's best move is
/// its first child of the opposite score.
Replay replayOfTree(std::string_view text);

} // namespace hashwood::test
