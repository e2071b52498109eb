#pragma once

#include "core/words/key_list.h"

namespace hashwood {

enum class KeySample : std::uint8_t { English, TwoLetter, Integers, Boards };

/// The first keys of a built-in set.
KeyList sampleKeys(KeySample sample, std::size_t most = kMostKeys);

} // namespace hashwood
