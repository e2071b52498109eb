#include "tests/support/searching.h"

#include "core/table/table_info.h"
#include "core/words/key_reader.h"

namespace hashwood::test {

Match matchOf(GameId game, std::string_view position, std::string_view moves) {
    const Rules& rules = gameInfo(game).rules;
    Warnings ignored;
    Match match = position.empty() ? Match(rules) : Match(rules, position, ignored);
    match.playText(moves);
    return match;
}

Match playRandomly(Match match, int plies, Random& random) {
    for (int ply = 0; ply < plies; ++ply) {
        const std::vector<Move> moves = match.legalMoves();
        match.play(moves[random.below(moves.size())]);
        if (match.isOver()) {
            return match.upTo(match.plies() - 1);
        }
    }
    return match;
}

std::vector<Choice<Algorithm>> algorithmsOf(GameId game) {
    std::vector<Choice<Algorithm>> fitting;
    std::ranges::copy_if(choices<Algorithm>(), std::back_inserter(fitting),
                         [game](const auto& each) { return whyNot(each.value, game).empty(); });
    return fitting;
}

std::vector<TableSettings> everyTable(KeySource keys) {
    std::vector<TableSettings> tables;
    for (const auto& hash : choices<HashKind>()) {
        for (const auto& kind : choices<TableKind>()) {
            const bool fits = whyNot(kind.value, keys).empty() && whyNot(hash.value, keys).empty();
            // Every pair is tried on words. A search is dearer, and what a hash does to a table is
            // the same there.
            const bool isSpared = keys && kind.value != TableKind::Chaining &&
                                  hash.value != HashKind::Zobrist && hash.value != HashKind::Sum &&
                                  hash.value != HashKind::Perfect &&
                                  hash.value != HashKind::Poly128;
            if (fits && !isSpared && isDictionary(kind.value) &&
                tableInfo(kind.value).ownHash.value_or(hash.value) == hash.value &&
                (kind.value != TableKind::Direct || hash.value == HashKind::Perfect)) {
                tables.push_back(fitted({.kind = kind.value,
                                         .hash = hash.value,
                                         .buckets = 7,
                                         .growth = {.maxLoad = defaultMaxLoad(kind.value)}},
                                        keys));
            }
        }
    }
    if (keys) {
        for (const auto& kind : choices<TableKind>()) {
            if (tableInfo(kind.value).ownRule && whyNot(kind.value, keys).empty()) {
                tables.push_back(fitted({.kind = kind.value}, keys));
            }
        }
        tables.push_back(kNoTable);
        tables.push_back({.hash = HashKind::Poly128, .mixesHash = true, .buckets = 64});
        for (const auto& policy : choices<Replacement>()) {
            for (const HashKind hash : {HashKind::Zobrist, HashKind::Sum}) {
                tables.push_back({.kind = TableKind::Cache,
                                  .hash = hash,
                                  .buckets = 61,
                                  .replacement = policy.value});
            }
        }
    }
    return tables;
}

std::string describe(const TableSettings& settings) {
    return std::string(choiceOf(settings.kind).name)
        .append(" ")
        .append(choiceOf(settings.hash).name)
        .append(" ")
        .append(choiceOf(settings.replacement).name);
}

Score solveTicTacToe(const Match& match, std::map<std::string, Score>& values) {
    if (const auto known = values.find(match.now().text); known != values.end()) {
        return known->second;
    }
    if (match.isOver()) {
        return isLoss(match.now().outcome) ? -kWin : kDraw;
    }
    Score best = -kInfinity;
    for (const Move move : match.rules().legalMoves(match.now().key)) {
        Match next = match;
        next.play(move);
        const Score value = -solveTicTacToe(next, values);
        best = std::max(best, value - int{value > 0} + int{value < 0});
    }
    return values[match.now().text] = best;
}

KeyList typedKeys(std::string_view text) {
    Warnings none;
    return splitKeys(text, {}, none);
}

Searcher::Searcher(GameId game, const TableSettings& table, Watching watching)
    : game_(gameInfo(game)), table_(makeTable<Entry>(table, game_.rules.speller(), watching)) {}

SearchResult Searcher::search(const Match& match, const SearchSettings& settings,
                              std::stop_token stop) {
    return game_.engine.search(match, settings, *table_, std::move(stop), nullptr);
}

SearchResult Searcher::record(const Match& match, const SearchSettings& settings, Replay& replay,
                              std::size_t budget) {
    const RecordingPlan recording{.sink = [&](Chunk chunk) { replay.append(std::move(chunk)); },
                                  .budget = budget};
    return game_.engine.search(match, settings, *table_, {}, &recording);
}

} // namespace hashwood::test
