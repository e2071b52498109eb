#include "core/catalogue.h"

#include "core/game/chess/position.h"
#include "core/game/rules_of.h"
#include "core/game/tictactoe/position.h"
#include "core/search/engine.h"
#include "core/table/make_table.h"

namespace hashwood {
namespace {

using namespace std::chrono_literals;

GameInfo ticTacToeInfo() {
    static const RulesOf<tictactoe::Position> rules;
    static constexpr auto kStrengths = std::to_array<Strength>({
        {"Beginner", {.depth = 1}},
        {"Casual", {.depth = 2}},
        {"Club", {.depth = 4}},
        {"Full", {}},
    });
    const Settings learn{.game = GameId::TicTacToe,
                         .search = {.algorithm = Algorithm::AlphaBeta},
                         .table = {.buckets = 7}};
    Settings full = learn;
    full.keepTable = true;
    return {.rules = rules,
            .engine = ticTacToeEngine(),
            .sideNames = {"X", "O"},
            .scoreUnit = 1,
            .isSolvable = true,
            .strengths = kStrengths,
            .learn = learn,
            .fullStrength = full};
}

GameInfo chessInfo() {
    static const RulesOf<chess::Position> rules;
    static constexpr auto kStrengths = std::to_array<Strength>({
        {"Beginner", {.depth = 1}},
        {"Casual", {.depth = 2}},
        {"Club", {.depth = 4}},
        {"Strong", {.depth = 5}},
        {"Full", {.time = 1s}},
    });
    return {.rules = rules,
            .engine = chessEngine(),
            .sideNames = {"White", "Black"},
            .scoreUnit = 100,
            .isSolvable = false,
            .strengths = kStrengths,
            .learn = {.game = GameId::Chess,
                      .search = {.algorithm = Algorithm::Engine, .limits = {.depth = 4}},
                      .table = {}},
            .fullStrength = {
                .game = GameId::Chess,
                .search = {.algorithm = Algorithm::Engine, .limits = {.time = 1s}},
                .table = {.kind = TableKind::Cache, .buckets = defaultBuckets(TableKind::Cache)},
                .keepTable = true}};
}

} // namespace

const GameInfo& gameInfo(GameId game) {
    static const std::array games{ticTacToeInfo(), chessInfo()};
    return games.at(static_cast<std::size_t>(game));
}

template <> std::span<const Choice<GameId>> choices() {
    static constexpr auto kAll = std::to_array<Choice<GameId>>({
        {GameId::TicTacToe, "tictactoe", "Tic-tac-toe", "Small enough to solve, and to see whole"},
        {GameId::Chess, "chess", "Chess", "Too large to solve: the search stops at a horizon"},
    });
    return kAll;
}

template <> std::span<const Choice<Algorithm>> choices() {
    static constexpr auto kAll = std::to_array<Choice<Algorithm>>({
        {Algorithm::Minimax, "minimax", "Minimax", "Searches every move of every position"},
        {Algorithm::AlphaBeta, "alphabeta", "Alpha-beta",
         "Finds minimax's value, but skips moves that cannot change it"},
        {Algorithm::Engine, "engine", "Engine",
         "Alpha-beta that deepens, trusts deeper entries and plays out captures"},
    });
    return kAll;
}

template <> std::span<const Choice<TableKind>> choices() {
    static constexpr auto kAll = std::to_array<Choice<TableKind>>({
        {TableKind::None, "none", "None",
         "Remembers nothing: a position met again is searched again"},
        {TableKind::Chaining, "chaining", "Chaining",
         "A linked list in each bucket; keeps whole keys, grows, and never forgets"},
        {TableKind::Cache, "cache", "Cache",
         "One entry in each slot; never grows, so a newcomer may push another out"},
    });
    return kAll;
}

template <> std::span<const Choice<HashKind>> choices() {
    static constexpr auto kAll = std::to_array<Choice<HashKind>>({
        {HashKind::Zobrist, "zobrist", "Zobrist",
         "XORs a random number for each piece and square; a move updates it in a few steps"},
        {HashKind::Xxh3, "xxh3", "XXH3", "A fast modern hash that spreads any bytes evenly"},
        {HashKind::Fnv1a, "fnv1a", "FNV-1a", "For each byte: XOR it in, then multiply by a prime"},
        {HashKind::Poly128, "poly128", "Base 128",
         "Reads the bytes as digits; good for most sizes, very bad for a power of two"},
        {HashKind::Sum, "sum", "Sum",
         "Adds the bytes; bad, since boards with the same pieces all collide"},
        {HashKind::Prefix, "prefix", "Prefix",
         "Reads only the first three cells; bad, since it ignores the rest"},
    });
    return kAll;
}

template <> std::span<const Choice<Replacement>> choices() {
    static constexpr auto kAll = std::to_array<Choice<Replacement>>({
        {Replacement::New, "new", "Newest", "The newcomer always takes the slot"},
        {Replacement::Deep, "deep", "Deepest",
         "The entry with the greater depth stays; a tie goes to the newcomer"},
    });
    return kAll;
}

template <> std::span<const Choice<GrowthStep>> choices() {
    static constexpr auto kAll = std::to_array<Choice<GrowthStep>>({
        {GrowthStep::Prime, "prime", "Next prime", "Grows to the first prime above twice the size"},
        {GrowthStep::Double, "double", "Double", "Grows to exactly twice the size"},
    });
    return kAll;
}

bool needsDeepening(const Settings& settings) {
    return !settings.search.limits.depth && !gameInfo(settings.game).isSolvable;
}

std::string_view whyNot(TableOption option, TableKind kind) {
    if (kind == TableKind::None) {
        return "there is no table";
    }
    if (option == TableOption::Growth && !isDictionary(kind)) {
        return "a cache has a fixed size";
    }
    if (option == TableOption::Replacement && isDictionary(kind)) {
        return "only a cache replaces entries";
    }
    return {};
}

Bucket defaultBuckets(TableKind kind) {
    return kind == TableKind::Cache ? static_cast<Bucket>(16 * kMegabyte / bytesPerBucket(kind))
                                    : kDefaultDictionaryBuckets;
}

} // namespace hashwood
