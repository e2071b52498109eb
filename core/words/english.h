#pragma once

#include "core/words/key_list.h"

namespace hashwood {

/// The first words of resources/words/english.txt, which is built into the library.
KeyList englishWords(std::size_t most = kMostKeys);

} // namespace hashwood
