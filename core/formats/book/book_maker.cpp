#include "core/formats/book/book_maker.h"

#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/formats/book/polyglot.h"
#include "core/formats/pgn/pgn_reader.h"
#include "core/platform/path_of.h"
#include <fmt/format.h>
#include <map>
#include <utility>

namespace hashwood {
namespace {

/// By key and move.
using BookWeights = std::map<std::pair<std::uint64_t, std::uint16_t>, std::uint64_t>;

unsigned weightIn(const GameRecord& game, Side mover) {
    if (game.result == "1-0" || game.result == "0-1") {
        return (game.result == "1-0") == (mover == Side::First) ? 2 : 0;
    }
    return 1;
}

void addGame(const GameRecord& game, std::size_t plies, BookWeights& weights) {
    struct Stop {
        GameNode node;
        chess::Position position;
        std::size_t ply;
        bool isMainLine;
    };
    const GameTree tree = game.tree();
    Warnings ignored;
    std::vector<Stop> stops{{kGameStart,
                             game.start.empty() ? chess::Position::start()
                                                : chess::Position::parse(game.start, ignored),
                             0, true}};
    while (!stops.empty()) {
        const auto [node, position, ply, isMainLine] = stops.back();
        stops.pop_back();
        const std::uint64_t key =
            polyglotKeyOf(position, node == kGameStart ? Move::None : tree.moveTo(node));
        for (GameNode next = tree.firstAfter(node); next != kNoGameNode && ply < plies;
             next = tree.nextAlternative(next)) {
            if (const Move move = tree.moveTo(next); move != Move::None) {
                const bool wasPlayed = isMainLine && next == tree.firstAfter(node);
                weights[{key, polyglotCodeOf(move)}] +=
                    wasPlayed ? weightIn(game, position.sideToMove()) : 1;
                stops.push_back({next, position.after(move), ply + 1, wasPlayed});
            }
        }
    }
}

/// The weights of one position keep their proportions, within 16 bits.
void addEntries(BookWeights::const_iterator first, BookWeights::const_iterator end,
                std::vector<Book::Entry>& entries) {
    constexpr std::uint64_t kHeaviest = 0xffff;
    const std::uint64_t most = std::max(
        kHeaviest,
        std::ranges::max_element(first, end, {}, &BookWeights::value_type::second)->second);
    const std::ptrdiff_t before = std::ssize(entries);
    for (; first != end; ++first) {
        const auto weight =
            static_cast<std::uint16_t>((first->second * kHeaviest + most - 1) / most);
        entries.push_back({first->first.first, first->first.second, weight});
    }
    std::ranges::stable_sort(entries.begin() + before, entries.end(), std::greater(),
                             &Book::Entry::weight);
}

} // namespace

MadeBook makeBook(std::istream& games, std::size_t plies, const Pacer& pacer) {
    MadeBook made{Book(std::span<const Book::Entry>())};
    BookWeights weights;
    const auto take = [&](const GameRecord& game) {
        if (!game.error.empty()) {
            made.firstError = made.skipped++ == 0
                                  ? fmt::format("game {}, {}", game.number, game.error)
                                  : made.firstError;
            return;
        }
        ++made.games;
        addGame(game, plies, weights);
        if (weights.size() > kMostMadeEntries) {
            throw InputError(fmt::format("its book would have more than {} entries, which is the "
                                         "limit; take fewer plies of each game",
                                         withCommas(kMostMadeEntries)));
        }
    };
    readGames(games, take, pacer);
    // Some programs cannot read an entry of weight 0.
    std::erase_if(weights, [](const auto& each) { return each.second == 0; });
    if (weights.empty()) {
        throw InputError("it has no move for a book" +
                         (made.skipped > 0 ? "; " + made.firstError : ""));
    }
    std::vector<Book::Entry> entries;
    for (auto first = weights.cbegin(); first != weights.cend(); ++made.positions) {
        const auto end = weights.upper_bound({first->first.first, 0xffff});
        addEntries(std::exchange(first, end), end, entries);
    }
    made.book = Book(entries);
    return made;
}

void requireBookApart(const std::string& games, const std::string& book) {
    if (std::error_code isNew; std::filesystem::equivalent(pathOf(games), pathOf(book), isNew)) {
        throw SettingError("the book would replace the games that it is made from");
    }
}

} // namespace hashwood
