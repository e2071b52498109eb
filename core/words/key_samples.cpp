#include "core/words/key_samples.h"

#include "core/catalogue/catalogue.h"
#include "core/game/match.h"
#include "core/words/english.h"
#include <deque>
#include <set>

namespace hashwood {
namespace {

KeyList twoLetterWords(std::size_t most) {
    KeyList keys;
    const std::string_view letters = kTwoLetterWords.alphabet;
    while (keys.size() < std::min<std::size_t>(most, kTwoLetterWords.size)) {
        keys.add(std::string{letters[keys.size() / letters.size()],
                             letters[keys.size() % letters.size()]});
    }
    return keys;
}

KeyList integers(std::size_t most) {
    KeyList keys;
    while (keys.size() < std::min<std::size_t>(most, 1000)) {
        keys.add(std::to_string(keys.size()));
    }
    return keys;
}

KeyList ticTacToeBoards(std::size_t most) {
    const Rules& rules = gameInfo(GameId::TicTacToe).rules;
    KeyList keys;
    std::set<std::string> seen;
    for (std::deque<ExactKey> waiting{Match(rules).now().key};
         !waiting.empty() && keys.size() < most; waiting.pop_front()) {
        if (const KeyText board = rules.speller()(waiting.front());
            seen.emplace(board.view()).second) {
            keys.add(board.view());
            for (const Move move : rules.legalMoves(waiting.front())) {
                waiting.push_back(rules.after(waiting.front(), move));
            }
        }
    }
    return keys;
}

} // namespace

KeyList sampleKeys(KeySample sample, std::size_t most) {
    constexpr std::array kMakers{englishWords, twoLetterWords, integers, ticTacToeBoards};
    return kMakers.at(static_cast<std::size_t>(sample))(most);
}

} // namespace hashwood
