#include "app/cli/commands.h"

#include "app/cli/input.h"
#include "app/cli/positions.h"
#include "core/base/output_file.h"
#include "core/catalogue/bench_positions.h"
#include "core/catalogue/catalogue.h"
#include "core/formats/book/book.h"
#include "core/formats/trace/trace_exporter.h"
#include "core/sources/search_source.h"
#include "core/table/make_table.h"
#include <fmt/format.h>

namespace hashwood {
namespace {

Settings commandLineDefaults(const SettingFlags& options) {
    return scriptDefaults(options.game(GameId::Chess));
}

Settings withTableFlags(const SettingFlags& options, const Settings& defaults) {
    Warnings warnings;
    const Settings settings = options.withTable(defaults, warnings);
    validate(settings.table, Watching::No);
    warnOf(warnings);
    return settings;
}

std::optional<Book> bookOf(const Invocation& invocation, GameId game) {
    if (!invocation.book) {
        return std::nullopt;
    }
    if (!gameInfo(game).hasBook) {
        throw SettingError("--book: a Polyglot book is for chess");
    }
    std::optional<Book> book;
    namingFile(*invocation.book, [&] { book = readBook(*invocation.book); });
    return book;
}

/// In book, the root has only the heaviest moves.
Control controlFor(std::size_t lines, const std::optional<Book::Lookup>& inBook) {
    Control control{.lines = lines};
    for (const Book::Suggestion& each : inBook.value_or(Book::Lookup()).moves) {
        if (each.weight > 0 && control.rootMoves.size() < lines) {
            control.rootMoves.push_back(each.move);
        }
    }
    return control;
}

bool isWatched(const Invocation& invocation) {
    return invocation.audits || invocation.trace || invocation.study;
}

std::string_view whyOneThread(const Invocation& invocation, const Settings& settings) {
    if (isWatched(invocation)) {
        return "an audited, traced or saved search has one thread";
    }
    if (gameInfo(settings.game).isOnePlayer) {
        return "IDA* has one thread";
    }
    if (settings.search.repetition == Repetition::ByOpenFlag) {
        return "one thread would take another's open flag for a repetition";
    }
    const TableKind kind = settings.table.kind;
    return kind == TableKind::Cache || kind == TableKind::None
               ? ""
               : "only a cache can be shared between threads";
}

SearchResult searchAndTrace(const Invocation& invocation, const Match& match,
                            const Settings& settings, TranspositionTable& table,
                            const Control& control) {
    if (!invocation.trace) {
        const RecordingPlan audit = RecordingPlan::auditOnly();
        return gameInfo(settings.game)
            .engine.search(match, settings.search, table, invocation.stop,
                           invocation.audits ? &audit : nullptr, control);
    }
    ExportedSearch exported;
    writeAtomically(*invocation.trace, [&](std::ostream& file) {
        exported = searchAndExport(
            match, settings, table, file,
            {.stop = invocation.stop, .audits = invocation.audits, .control = control});
    });
    if (exported.cutAfter) {
        warnOf({fmt::format("the trace ends after {} nodes, which is as many as one can hold",
                            withCommas(*exported.cutAfter))});
    }
    return exported.result;
}

/// Writes the search as a study: whole if it is short, and else with its outline.
SearchResult searchAndSave(const Invocation& invocation, const Match& match,
                           const Settings& settings) {
    const SearchSubject search(match, settings, SearchPurpose::Move);
    SearchResult result;
    // The file is opened first, so that a long search is not lost to a wrong path.
    writeAtomically(*invocation.study, [&](std::ostream& file) {
        const PagingLimits limits{.interval = std::chrono::years(1)};
        const auto recording = recordNow(
            search, searchSource(search, makeSharedTable(), std::nullopt, limits), invocation.stop);
        SavedSearch saved = *savedSearchOf(recording);
        saved.purpose = SearchPurpose::Analysis;
        result = saved.result;
        file << writeStudy({.workspace = "play",
                            .seats = {Seat{settings, match, userToMoveIn(match)}},
                            .searches = {saved},
                            .moment = recording->replay.length()});
    });
    return result;
}

Depth requiredDepth(const SettingFlags& options) {
    const std::optional<std::uint64_t> depth = options.number("depth", 0, kMaxDepth);
    if (!depth) {
        throw SettingError("--depth is required");
    }
    return static_cast<Depth>(*depth);
}

/// Hands out one table for all positions, or an empty one for each.
template <class Value> class TableSource {
public:
    explicit TableSource(const Settings& settings, Watching watching = Watching::No)
        : settings_(settings), watching_(watching) {
        validate(settings.table, watching);
    }

    Table<Value>& next() {
        if (!table_ || !settings_.keepTable) {
            table_.reset();
            table_ = makeTable<Value>(settings_.table, gameInfo(settings_.game).rules.speller(),
                                      watching_);
        }
        return *table_;
    }

    void warnIfFull(const TableCounts& counts) const {
        if (counts.overflows > 0) {
            complain(fmt::format(
                "warning: the table was full and could not grow, so {} results were not stored",
                withCommas(counts.overflows)));
        }
    }

private:
    Settings settings_;
    Watching watching_;
    std::unique_ptr<Table<Value>> table_;
};

} // namespace

Settings readSearchSettings(const Invocation& invocation, const Settings& defaults) {
    const SettingFlags& options = invocation.options;
    const Settings settings = withTableFlags(options, options.withSearch(defaults));
    if (const std::string_view reason = whyOneThread(invocation, settings);
        settings.search.threads > 1 && !reason.empty()) {
        throw SettingError(fmt::format("--threads: {}", reason));
    }
    Warnings warnings;
    options.warnOfIdleSwitches(settings, warnings);
    warnOf(warnings);
    return settings;
}

ExitStatus runSearch(const Invocation& invocation) {
    const Settings settings =
        readSearchSettings(invocation, commandLineDefaults(invocation.options));
    const GameInfo& game = gameInfo(settings.game);
    if (invocation.trace && readsPositions(invocation.options)) {
        throw SettingError("--trace: a trace holds one search, so it cannot go with --position -");
    }
    const std::optional<std::uint64_t> lines = invocation.options.number("lines", 1, kMostLines);
    if (invocation.study && (readsPositions(invocation.options) || lines || invocation.trace ||
                             invocation.audits || invocation.book)) {
        throw SettingError("--save: a study holds one plain search, so it cannot go with "
                           "--position -, --lines, --trace, --audit or --book");
    }
    if (lines > 1U && game.isOnePlayer) {
        throw SettingError("--lines: IDA* ends at the first shortest way");
    }
    const std::optional<Book> book = bookOf(invocation, settings.game);
    TableSource<Entry> tables(settings, isWatched(invocation) ? Watching::Yes : Watching::No);
    return forEachPosition(
        invocation.options, game.rules, invocation.stop, [&](const Match& match) {
            const auto inBook = book ? std::optional(book->lookUp(match)) : std::nullopt;
            const SearchResult result =
                invocation.study ? searchAndSave(invocation, match, settings)
                                 : searchAndTrace(invocation, match, settings, tables.next(),
                                                  controlFor(lines.value_or(1), inBook));
            if (result.audit && result.audit->forgotten > 0) {
                complain(fmt::format("warning: the audit had no room to remember {} evictions, so "
                                     "some evicted positions count as never stored",
                                     withCommas(result.audit->forgotten)));
            }
            tables.warnIfFull(result.counts);
            reportSearch(invocation.format, {match, settings, result, lines.has_value(), inBook});
        });
}

ExitStatus runSuite(const Invocation& invocation) {
    const GameInfo& game = gameInfo(GameId::Chess);
    const Settings settings = readSearchSettings(invocation, game.fullStrength);
    TableSource<Entry> tables(settings);
    std::uint64_t solved = 0;
    std::uint64_t total = 0;
    const auto answer = [&](std::string_view line, const Warn& warn) {
        Warnings warnings;
        const EpdRecord record = parseEpd(game.rules, line, warnings);
        warn(warnings);
        if (!record.isTest()) {
            throw InputError("it has no 'bm', 'am' or 'dm' to say what solves it");
        }
        const SearchResult result = game.engine.search(record.match, settings.search, tables.next(),
                                                       invocation.stop, nullptr, {.playsOn = true});
        ++total;
        solved += record.isSolvedBy(result.best, result.score) ? 1U : 0U;
        reportSuiteRecord(invocation.format, record, result);
    };
    ExitStatus status = kDone;
    readInput(invocation.file, [&](std::istream& input) {
        status = forEachLine(input, game.rules, invocation.stop, answer);
    });
    reportSuite(invocation.format, solved, total);
    return status;
}

ExitStatus runBench(const Invocation& invocation) {
    const GameInfo& game = gameInfo(GameId::Chess);
    Settings defaults = game.fullStrength;
    defaults.search.limits = {.depth = kBenchDepth};
    const Settings settings = readSearchSettings(invocation, defaults);
    TableSource<Entry> tables(settings);
    SearchResult sum;
    for (const Match& match : benchPositions()) {
        TranspositionTable& table = tables.next();
        table.claimMemory();
        const SearchResult result =
            game.engine.search(match, settings.search, table, invocation.stop, nullptr);
        sum.nodes += result.nodes;
        sum.seconds += result.seconds;
        sum.techniques += result.techniques;
    }
    sum.stopped = invocation.stop.stop_requested();
    reportBench(invocation.format, settings, sum);
    return kDone;
}

ExitStatus runPerft(const Invocation& invocation) {
    const Depth depth = requiredDepth(invocation.options);
    Settings defaults = commandLineDefaults(invocation.options);
    defaults.table.kind = TableKind::None;
    const Settings settings = withTableFlags(invocation.options, defaults);
    const GameInfo& game = gameInfo(settings.game);
    if (game.barsRepeats && settings.table.kind != TableKind::None) {
        warnOf({"--table has no effect: in this game the moves depend on the way to a position"});
    }
    TableSource<PathCount> tables(settings);
    return forEachPosition(
        invocation.options, game.rules, invocation.stop, [&](const Match& match) {
            Table<PathCount>& table = tables.next();
            const PerftResult result = game.engine.perft(match, depth, table, invocation.stop);
            tables.warnIfFull(result.counts);
            reportPerft(invocation.format, game.rules, result, table.size(), invocation.divide);
        });
}

ExitStatus runCount(const Invocation& invocation) {
    const Depth depth = requiredDepth(invocation.options);
    const GameInfo& game = gameInfo(invocation.options.game(GameId::Chess));
    return forEachPosition(
        invocation.options, game.rules, invocation.stop, [&](const Match& match) {
            const CountResult result =
                game.engine.count(match, depth, kMostCountedPositions, invocation.stop);
            reportCount(invocation.format, result);
            const std::size_t ply = result.paths.size();
            switch (result.end) {
            case CountResult::End::TooManyPositions:
                throw InputError(
                    fmt::format("ply {} has more than {} positions, which is the limit", ply,
                                withCommas(kMostCountedPositions)));
            case CountResult::End::TooManyPaths:
                throw InputError(fmt::format("ply {} has more paths than fit in 64 bits", ply));
            case CountResult::End::Stopped: complain(fmt::format("stopped in ply {}", ply)); break;
            case CountResult::End::Done: break;
            }
        });
}

} // namespace hashwood
