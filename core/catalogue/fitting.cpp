#include "core/catalogue/catalogue.h"
#include "core/table/make_table.h"
#include "core/table/table_info.h"

// Which choices go together, and why the others do not.

namespace hashwood {
namespace {

/// Unless the reason is empty.
void refuse(auto choice, std::string_view reason) {
    if (!reason.empty()) {
        throw SettingError(
            inQuotes(choiceOf(choice).name).append(" cannot be used here: ").append(reason));
    }
}

} // namespace

ExactKey filedAs(const ExactKey& position, const Settings& settings) {
    const Rules& rules = gameInfo(settings.game).rules;
    if (settings.search.ignoresCastling && gameInfo(settings.game).isTactical) {
        return rules.withoutCastling(position);
    }
    return settings.search.symmetry ? rules.canonical(position) : position;
}

bool needsDeepening(const Settings& settings) {
    return !settings.search.limits.depth && !gameInfo(settings.game).isSolvable;
}

std::string_view whyNot(TableOption option, TableKind kind) {
    if (kind == TableKind::None) {
        return "there is no table";
    }
    if (option != TableOption::Any && tableInfo(kind).ownRule) {
        return tableInfo(kind).ownRule->whyNoOptions;
    }
    if (option == TableOption::Replacement && isDictionary(kind)) {
        return "only a cache replaces entries";
    }
    if (option == TableOption::KeyBits && isDictionary(kind)) {
        return "only a cache compares less than the whole key";
    }
    if (option != TableOption::Any && kind == TableKind::Direct) {
        return "a direct table has one slot for each possible key";
    }
    if (option == TableOption::ChainEnd) {
        return kind == TableKind::Chaining ? "" : "only the chaining table has that choice";
    }
    const bool isOfGrowth = option == TableOption::Growth || option == TableOption::GrowthStep;
    if (tableInfo(kind).ownHash && (isOfGrowth || option == TableOption::Hash)) {
        return "this table brings its own hash and growth";
    }
    if (option == TableOption::GrowthStep && tableInfo(kind).doubles) {
        return "this table's size is always a power of two";
    }
    return isOfGrowth && kind == TableKind::Cache ? "a cache has a fixed size" : "";
}

std::string_view whyNot(TableKind kind, KeySource keys) {
    if (!keys) {
        if (tableInfo(kind).ownRule) {
            return "this table is for the boards of a game";
        }
        return isDictionary(kind) ? "" : "words need a table that keeps whole keys";
    }
    if (!tableInfo(kind).holdsPositions()) {
        return "this table is for the keys of the Hash lab";
    }
    if (tableInfo(kind).needs == TableInfo::Needs::BaseThree && !gameInfo(*keys).isBaseThree) {
        return "it needs a board whose cells each have three states";
    }
    if (tableInfo(kind).holdsSets() && !gameInfo(*keys).explainsValues) {
        return "only in tic-tac-toe can the search tell which squares a value rests on";
    }
    return kind == TableKind::Direct ? gameInfo(*keys).whyNoPerfectHash : "";
}

std::string_view whyNot(HashKind hash, KeySource keys) {
    const HashInfo::Keys takes = hashInfo(hash).keys;
    if (!keys) {
        return takes == HashInfo::Keys::Positions ? "only a game's positions have Zobrist keys"
                                                  : "";
    }
    if (takes == HashInfo::Keys::Integers) {
        return "only an integer can be its own hash";
    }
    return takes == HashInfo::Keys::Few ? gameInfo(*keys).whyNoPerfectHash : "";
}

std::string_view whyNoSymmetry(GameId game) {
    return gameInfo(game).symmetry.whyNot;
}

std::string_view whyNot(Algorithm algorithm, GameId game) {
    if (gameInfo(game).isOnePlayer) {
        return algorithm == Algorithm::IdaStar
                   ? ""
                   : "it needs an opponent, and this game has one player";
    }
    return algorithm == Algorithm::IdaStar ? "it is for games with one player" : "";
}

std::string_view whyNoOpenFlag(const Settings& settings) {
    if (!gameInfo(settings.game).isTactical) {
        return "this game has no draw by repetition";
    }
    if (settings.table.kind == TableKind::Cache && !alwaysReplaces(settings.table.replacement)) {
        return "an open flag needs a table that always replaces, and this policy may turn an entry "
               "away";
    }
    if (tableInfo(settings.table.kind).shape == TableShape::Probing &&
        !settings.table.growth.maxLoad) {
        return "an open flag needs a table that always has room, and this one may not grow";
    }
    return settings.table.kind == TableKind::None ? "an open flag needs a table" : "";
}

std::string_view whyAlwaysDeepening(const Settings& settings) {
    return settings.search.algorithm == Algorithm::IdaStar ? "IDA* always raises its threshold"
                                                           : "";
}

std::string_view whyNoUnordering(const Settings& settings) {
    const GameInfo& game = gameInfo(settings.game);
    if (game.isTactical && settings.search.algorithm == Algorithm::Engine) {
        return "the engine orders its moves by its techniques";
    }
    return game.ordersMoves ? "" : "this game's moves are always tried as they are listed";
}

void requireFit(const Settings& settings) {
    refuse(settings.search.algorithm, whyNot(settings.search.algorithm, settings.game));
    if (settings.search.repetition == Repetition::ByOpenFlag) {
        refuse(settings.search.repetition, whyNoOpenFlag(settings));
    }
}

std::string_view whyNot(Technique technique, const Settings& settings) {
    if (technique <= Technique::TableValues) {
        return whyNot(TableOption::Any, settings.table.kind);
    }
    if (settings.search.algorithm != Algorithm::Engine) {
        return "only the engine algorithm has it";
    }
    const GameInfo& game = gameInfo(settings.game);
    const bool fits = technique == Technique::Refutations ||
                      (technique == Technique::Recognizers && game.hasRecognizers) ||
                      (technique == Technique::SafeMoves ? game.knowsSafeMoves : game.isTactical);
    return fits ? "" : "the engine does not use it in this game";
}

bool isAtWork(Technique technique, const Settings& settings) {
    return settings.search.uses(technique) && whyNot(technique, settings).empty();
}

std::string_view whyNoHistoryHazard(const Settings& settings) {
    const GameInfo& game = gameInfo(settings.game);
    return game.isTactical || game.barsRepeats
               ? whyNot(TableOption::Any, settings.table.kind)
               : "in this game no value depends on the way to a position";
}

std::string_view whyNoCastlingHazard(const Settings& settings) {
    return gameInfo(settings.game).isTactical ? whyNot(TableOption::Any, settings.table.kind)
                                              : "this game has no castling";
}

TableSettings fitted(TableSettings table, KeySource keys) {
    const auto require = [&](auto choice) { refuse(choice, whyNot(choice, keys)); };
    require(table.kind);
    if (table.kind == TableKind::Direct) {
        table.hash = HashKind::Perfect;
        table.mixesHash = false;
        table.buckets = keys ? kTicTacToeBoards.size : kTwoLetterWords.size;
        table.growth = {.maxLoad = std::nullopt};
    }
    const TableInfo& info = tableInfo(table.kind);
    if (info.ownRule) {
        table = {.kind = table.kind,
                 .buckets = info.firstBuckets,
                 .growth = {.maxLoad = std::nullopt},
                 .byteLimit = table.byteLimit};
    }
    if (info.ownHash) {
        table.hash = *info.ownHash;
        table.mixesHash = false;
        table.growth = {.maxLoad = info.maxLoad};
    }
    table.growth.step = info.doubles ? GrowthStep::Double : table.growth.step;
    table.buckets = table.size().buckets;
    require(table.hash);

    if (table.hash == HashKind::Typed && table.hashFormula.empty()) {
        table.hashFormula = Formula("h = 31*h + c", FormulaUse::Hashing);
    }
    if (table.kind == TableKind::Typed && table.probeFormula.empty()) {
        table.probeFormula = Formula("h + i", FormulaUse::Probing);
    }
    if (keys && table.hashFunction().takesIntegers()) {
        throw SettingError(
            "a position is text, so its formula reads characters, as h = 31*h + c does, and no k");
    }
    return table;
}

TableSettings cacheOf(std::size_t bytes, Replacement policy) {
    TableSettings table{.kind = TableKind::Cache, .replacement = policy};
    table.buckets = static_cast<Bucket>(bytes / bytesPerBucket(table));
    return table;
}

Settings engineForASecond(GameId game, std::size_t megabytes) {
    return {.game = game,
            .search = {.algorithm = Algorithm::Engine, .limits = {.time = std::chrono::seconds(1)}},
            .table = usualCache(megabytes),
            .keepTable = true};
}

Bucket defaultBuckets(const TableSettings& table, KeySource keys) {
    return table.kind == TableKind::Cache && keys
               ? static_cast<Bucket>(gameInfo(*keys).cacheMegabytes * kMegabyte /
                                     bytesPerBucket(table))
               : tableInfo(table.kind).firstBuckets;
}

} // namespace hashwood
