#pragma once

#include "core/base/random.h"
#include "core/catalogue/catalogue.h"
#include "core/search/engine.h"
#include "core/table/make_table.h"
#include "core/trace/replay.h"
#include "core/words/key_list.h"
#include <map>

namespace hashwood::test {

/// An empty `position` is the start.
Match matchOf(GameId game, std::string_view position = {}, std::string_view moves = {});

/// Up to `plies` random moves on from `match`, stopping short of the end of the game.
Match playRandomly(Match match, int plies, Random& random);

std::vector<Choice<Algorithm>> algorithmsOf(GameId game);

/// Every dictionary with every hash that fits (for a game, all but chaining with four of them), and
/// every policy with a good and a bad hash. They are small enough to collide, evict and grow.
std::vector<TableSettings> everyTable(KeySource keys);
std::string describe(const TableSettings& settings);

/// A tic-tac-toe board's value, worked out with none of the search's code. `values` gets those of
/// all unfinished boards that can follow.
Score solveTicTacToe(const Match& match, std::map<std::string, Score>& values);

/// As the Hash lab reads a line of words.
KeyList typedKeys(std::string_view text);

/// Searches with one table, which lasts as long as this does.
class Searcher {
public:
    Searcher(GameId game, const TableSettings& table, Watching watching = Watching::No);

    SearchResult search(const Match& match, const SearchSettings& settings,
                        std::stop_token stop = {});
    SearchResult record(const Match& match, const SearchSettings& settings, Replay& replay,
                        std::size_t budget = kDefaultRecordingBudget);
    TranspositionTable& table() { return *table_; }

private:
    const GameInfo& game_;
    std::unique_ptr<TranspositionTable> table_;
};

inline const TableSettings kNoTable{.kind = TableKind::None};
inline const TableSettings kChaining{.kind = TableKind::Chaining};
inline const TableSettings kCache{.kind = TableKind::Cache, .buckets = 1 << 16};

} // namespace hashwood::test
