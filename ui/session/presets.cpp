#include "ui/session/presets.h"

#include "core/catalogue/catalogue.h"
#include "core/table/table_info.h"
#include "ui/present/wording/wording.h"
#include <QObject>

namespace hashwood {
namespace {

Showpiece piece(const Tour& tour, const Settings& settings, std::string_view position,
                std::string_view moves = {}) {
    Warnings none;
    const Rules& rules = gameInfo(settings.game).rules;
    Match match = position.empty() ? Match(rules) : Match(rules, position, none);
    match.playText(moves);
    return {tour, settings, match};
}

} // namespace

std::vector<ComparePreset> comparePresets(GameId game) {
    const Settings& learn = gameInfo(game).learn;
    const auto tables = [&](const TableSettings& first, const TableSettings& second) {
        return std::array{Settings{game, learn.search, first},
                          Settings{game, learn.search, second}};
    };
    const auto fixed = [](HashKind hash, Bucket buckets) {
        return TableSettings{.hash = hash, .buckets = buckets, .growth = {.maxLoad = std::nullopt}};
    };
    const auto cache = [](Bucket buckets, int keyBits = kAllKeyBits) {
        return TableSettings{.kind = TableKind::Cache, .buckets = buckets, .keyBits = keyBits};
    };
    const auto bare = [&](Algorithm algorithm) {
        const Limits usual = gameInfo(game).isSolvable ? learn.search.limits : Limits{.depth = 3};
        const Limits limits = gameInfo(game).isWide ? Limits{.depth = 2} : usual;
        return Settings{
            game, {.algorithm = algorithm, .limits = limits}, {.kind = TableKind::None}};
    };
    TableSettings summing = learn.table;
    summing.hash = HashKind::Sum;
    return {{QObject::tr("Table off and on"), tables({.kind = TableKind::None}, learn.table)},
            {QObject::tr("Minimax and alpha-beta"),
             {bare(Algorithm::Minimax), bare(Algorithm::AlphaBeta)},
             !gameInfo(game).isOnePlayer},
            {QObject::tr("Good and bad hash"), tables(learn.table, summing)},
            // Not 127, which would turn this hash into a sum.
            {QObject::tr("Prime and power of two"),
             tables(fixed(HashKind::Poly128, 131), fixed(HashKind::Poly128, 128))},
            {QObject::tr("Small and large cache"), tables(cache(8), cache(4096))},
            {QObject::tr("64 and 4 key bits"), tables(cache(32), cache(32, 4))}};
}

std::vector<Showpiece> extraShowpieces() {
    Settings flagged = gameInfo(GameId::Chess).learn;
    flagged.search = {.algorithm = Algorithm::AlphaBeta,
                      .limits = {.depth = 4},
                      .repetition = Repetition::ByOpenFlag};
    Settings sets = gameInfo(GameId::TicTacToe).learn;
    sets.table = fitted({.kind = TableKind::Sets}, sets.game);
    return {piece({QObject::tr("Repetition by an open flag"),
                   QObject::tr("White is lost but for a perpetual check. In the table, a blue flag "
                               "marks each position on the way to the present one. A probe that "
                               "finds a flag has gone round in a circle."),
                   {Highlight::OpenHit}},
                  flagged, "6k1/6p1/8/7Q/8/8/rq6/6K1 w - - 0 1", "Qe8+ Kh7 Qh5+ Kg8"),
            piece({QObject::tr("Entries for sets of boards"),
                   QObject::tr(
                       "Each entry keeps only the squares that its value rests on, and shows a ? "
                       "for the others. So one entry answers boards that were never searched."),
                   {Highlight::SavingHit}},
                  sets, {})};
}

std::vector<Showpiece> showpieces() {
    Settings ending = gameInfo(GameId::Chess).learn;
    ending.search = {.algorithm = Algorithm::AlphaBeta, .limits = {.depth = 10}};
    Settings crowded = gameInfo(GameId::ConnectFour).learn;
    crowded.search.limits.depth = 7;
    crowded.table.hash = HashKind::Sum;
    return {
        piece({QObject::tr("Solve tic-tac-toe"),
               QObject::tr("The engine plays every game that matters to its end. Many orders of "
                           "moves lead to the same board, so watch the amber hits: each is a board "
                           "that it need not search again."),
               {kHighlights.begin(), kHighlights.end()}},
              gameInfo(GameId::TicTacToe).learn, {}),
        piece({QObject::tr("A chess ending"),
               QObject::tr(
                   "Only the kings can move, and they can reach each square in countless ways. The "
                   "table remembers each position, so watch how much of the search it saves."),
               {Highlight::SavingHit}},
              ending, "8/k7/3p4/p2P1p2/P2P1P2/8/8/K7 w - - 0 1"),
        piece({QObject::tr("A bad hash"),
               QObject::tr("This hash only adds up the discs, so all boards with as many discs get "
                           "the same bucket. Watch a few chains grow very long. Then choose Hash: "
                           "Zobrist, and compare."),
               {}},
              crowded, {})};
}

QString settingsText(const Settings& settings) {
    const TableSettings& table = settings.table;
    QStringList parts{translated(choiceOf(settings.search.algorithm).label)};
    if (const std::optional<Depth> depth = settings.search.limits.depth) {
        parts << QObject::tr("depth %1").arg(*depth);
    }
    if (table.kind == TableKind::None) {
        parts << QObject::tr("no table");
    } else if (tableInfo(table.kind).ownRule) {
        parts << translated(choiceOf(table.kind).label);
    } else {
        parts << (table.kind == TableKind::Typed ? toQt(table.probeFormula.text())
                                                 : translated(choiceOf(table.kind).label))
              << (table.hash == HashKind::Typed ? toQt(table.hashFormula.text())
                                                : translated(choiceOf(table.hash).label))
              << (isDictionary(table.kind) && table.growth.maxLoad ? QObject::tr("%1 at first")
                                                                   : QString("%1"))
                     .arg(counted(table.buckets, QObject::tr("bucket"), QObject::tr("buckets")));
    }
    if (table.kind == TableKind::Cache) {
        parts << translated(choiceOf(table.replacement).label)
              << QObject::tr("%1 key bits").arg(table.keyBits);
    } else if (isDictionary(table.kind) && !table.growth.maxLoad) {
        parts << QObject::tr("fixed");
    }
    if (settings.search.symmetry) {
        parts << QObject::tr("symmetry");
    }
    if (settings.search.isUnordered) {
        parts << QObject::tr("unordered");
    }
    if (settings.search.repetition == Repetition::ByOpenFlag) {
        parts << QObject::tr("open flag");
    }
    for (const Choice<Technique>& technique : choices<Technique>()) {
        if (settings.search.without.has(technique.value) &&
            whyNot(technique.value, settings).empty()) {
            parts << QObject::tr("without %1").arg(translated(technique.label).toLower());
        }
    }
    return parts.join(" · ");
}

QString settingsText(const Recording& recording) {
    if (const auto* const search = std::get_if<SearchSubject>(&recording.subject)) {
        return translated(search->game().label) + " · " + settingsText(search->settings);
    }
    return recording.traits().hasTree ? QString() : settingsText(recording.tableSettings());
}

QString settingsText(const TableSettings& table) {
    return settingsText(Settings{.search = {}, .table = table}).section(" · ", 1);
}

std::vector<KeyPreset> keyPresets(const TableSettings& own) {
    const auto table = [](TableKind kind, HashKind hash, Bucket buckets,
                          std::optional<double> maxLoad) {
        return TableSettings{.kind = kind,
                             .hash = hash,
                             .buckets = buckets,
                             .growth = {.maxLoad = maxLoad},
                             .holdsWords = true};
    };
    TableSettings better =
        tableInfo(own.kind).ownHash || own.kind == TableKind::Direct ? kDefaultWordTable : own;
    better.hash = HashKind::Xxh3;
    return {{QObject::tr("Your hash and a good one"), {own, better}},
            {QObject::tr("Prime and power of two"),
             {table(TableKind::Chaining, HashKind::Poly128, 131, std::nullopt),
              table(TableKind::Chaining, HashKind::Poly128, 128, std::nullopt)}},
            {QObject::tr("Linear and Robin Hood"),
             {table(TableKind::Linear, HashKind::Xxh3, 7, 0.9),
              table(TableKind::RobinHood, HashKind::Xxh3, 7, 0.9)}},
            {QObject::tr("At once and incremental"),
             {table(TableKind::Chaining, HashKind::Xxh3, 7, 1),
              table(TableKind::Incremental, HashKind::Xxh3, 7, 1)}}};
}

} // namespace hashwood
