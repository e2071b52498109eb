#pragma once

#include "core/game/match.h"
#include "ui/runs/tree_run.h"

namespace hashwood {

/// Reads a position, or moves from the match's present position or from its start. Throws
/// InputError.
Query queryIn(const Match& match, QString text);

} // namespace hashwood
