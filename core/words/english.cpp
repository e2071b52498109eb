#include "core/words/english.h"

#include "core/base/text.h"

namespace hashwood {

KeyList englishWords(std::size_t most) {
    constexpr std::string_view kText = {
#include "english_words.inc"
    };
    KeyList keys;
    for (const std::string_view word : splitWords(kText)) {
        if (keys.size() < most) {
            keys.add(word);
        }
    }
    return keys;
}

} // namespace hashwood
