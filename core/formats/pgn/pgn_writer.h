#pragma once

#include "core/formats/pgn/game_record.h"

namespace hashwood {

/// A chess game in PGN's export form. The match decides its position tags, and its result if the
/// board does.
std::string pgnOf(const Match& match, const PgnTags& tags);

} // namespace hashwood
