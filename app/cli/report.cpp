#include "app/cli/report.h"

#include "core/base/text.h"

#include <fmt/format.h>

#include <fmt/ranges.h>

namespace hashwood {

std::string row(std::string_view label, std::string_view value) {
    return fmt::format("{:<15}{}\n", label, value);
}

Json tableJson(const TableSize& size, const TableCounts& counts) {
    return {{"buckets", size.buckets},
            {"entries", size.entries},
            {"used_buckets", size.usedBuckets},
            {"load_factor", size.loadFactor()},
            {"longest_chain", size.longestChain},
            {"resizes", counts.resizes},
            {"probes", counts.probes},
            {"hits", counts.hits},
            {"cutoffs", counts.cutoffs},
            {"stores", counts.stores},
            {"evictions", counts.evictions}};
}

std::string tableText(const TableSize& size, const TableCounts& counts) {
    if (size.buckets == 0) {
        return {};
    }
    return row("Buckets", withCommas(size.buckets)) + row("Entries", withCommas(size.entries)) +
           row("Used buckets", withCommas(size.usedBuckets)) +
           row("Load factor", fmt::format("{:.3f}", size.loadFactor())) +
           row("Longest chain", withCommas(size.longestChain)) +
           row("Resizes", withCommas(counts.resizes)) + row("Probes", withCommas(counts.probes)) +
           row("Hits", withCommas(counts.hits)) + row("Cut-offs", withCommas(counts.cutoffs)) +
           row("Stores", withCommas(counts.stores)) +
           row("Evictions", withCommas(counts.evictions));
}

namespace {

Json auditedTableJson(const SearchResult& result) {
    Json table = tableJson(result.size, result.counts);
    table["bytes"] = result.tableBytes;
    if (result.audit) {
        table["false_hits"] = result.audit->of(ProbeClass::FalseHit);
        for (const Choice<ProbeClass>& kind : choices<ProbeClass>()) {
            table["probe_classes"][std::string(kind.name)] = result.audit->of(kind.value);
        }
    }
    return table;
}

std::string auditText(const std::optional<AuditCounts>& audit) {
    if (!audit) {
        return {};
    }
    std::string text = "Probes by class\n";
    for (const Choice<ProbeClass>& kind : choices<ProbeClass>()) {
        text += row(fmt::format("  {}", kind.label), withCommas(audit->of(kind.value)));
    }
    return text;
}

Json techniquesJson(const Settings& settings, const TechniqueCounts& counts) {
    Json all = Json::object();
    for (const Choice<Technique>& technique : choices<Technique>()) {
        const std::array<CounterName, 2> names = countersOf(technique.value);
        for (std::size_t counter = 0;
             counter < 2 && isAtWork(technique.value, settings) && !names[counter].name.empty();
             ++counter) {
            all[std::string(technique.name)][std::string(names[counter].name)] =
                counts.of(technique.value, counter);
        }
    }
    return all;
}

std::string techniquesText(const Settings& settings, const TechniqueCounts& counts) {
    std::string text;
    for (const Choice<Technique>& technique : choices<Technique>()) {
        if (isAtWork(technique.value, settings)) {
            const auto [first, second] = countersOf(technique.value);
            text += fmt::format("  {:<22}{} {}", technique.label,
                                withCommas(counts.of(technique.value, 0)), first.label);
            text += second.name.empty()
                        ? "\n"
                        : fmt::format(", {} {}\n", withCommas(counts.of(technique.value, 1)),
                                      second.label);
        }
    }
    return text.empty() ? text : "Techniques\n" + text;
}

std::string scoreText(Score score) {
    const std::optional<int> plies = winDistance(score);
    if (!plies) {
        return score == kDraw ? "0" : fmt::format("{:+} for the side to move", score);
    }
    if (*plies == 0) {
        return "the side to move has lost";
    }
    const int distance = std::abs(*plies);
    return fmt::format("the side to move {} in {} ({} {})", *plies > 0 ? "wins" : "loses",
                       (distance + 1) / 2, distance, distance == 1 ? "ply" : "plies");
}

std::vector<std::string> namesOf(const Match& match, std::span<const Move> line) {
    std::vector<std::string> names;
    ExactKey position = match.now().key;
    for (const Move move : line) {
        names.push_back(match.rules().moveName(position, move));
        position = match.rules().after(position, move);
    }
    return names;
}

Json lineJson(const Rules& rules, const ScoredLine& scored) {
    Json codes = Json::array();
    for (const Move move : scored.line) {
        codes.push_back(rules.moveCode(move));
    }
    const std::optional<int> winIn = winDistance(scored.score);
    return {{"move", codes.empty() ? Json() : codes.front()},
            {"score", scored.score},
            {"win_in", optionalJson(winIn)},
            {"pv", codes}};
}

std::string linesText(const Match& match, std::span<const ScoredLine> lines) {
    std::string text;
    for (std::size_t rank = 0; rank < lines.size(); ++rank) {
        text += row(fmt::format("Line {}", rank + 1),
                    fmt::format("{} ({})", fmt::join(namesOf(match, lines[rank].line), " "),
                                scoreText(lines[rank].score)));
    }
    return text;
}

std::string valueText(const GameInfo& game, const SearchResult& result) {
    if (game.isOnePlayer) {
        const std::optional<int> cost = winDistance(result.score);
        return row("Cost",
                   cost ? std::to_string(*cost) : fmt::format("at least {}", -result.score));
    }
    return row("Score", (result.isLowerBound ? "at least: " : "") + scoreText(result.score) +
                            (result.isProved ? " (proved)" : ""));
}

std::string bookText(const Match& match, const Book::Lookup& book) {
    std::vector<std::string> moves;
    moves.reserve(book.moves.size());
    for (const Book::Suggestion& each : book.moves) {
        moves.push_back(fmt::format("{} ({})", match.rules().moveName(match.now().key, each.move),
                                    each.weight));
    }
    return row("Book key", fmt::format("{:016x}", book.key)) +
           row("Book moves", moves.empty() ? "none" : fmt::format("{}", fmt::join(moves, ", ")));
}

std::uint64_t nodesOf(const SearchAnswer& search) {
    return search.result.reportedNodes(gameInfo(search.settings.game).isOnePlayer);
}

std::string searchText(const SearchAnswer& search, std::span<const ScoredLine> lines) {
    const auto& [match, settings, result, listsLines, book] = search;
    const std::vector<std::string> names = namesOf(match, result.line);
    std::string text = row("Position", match.now().text) + (book ? bookText(match, *book) : "");
    text += names.empty() ? row("Game over", outcomeName(result.outcome))
                          : row("Best move", names.front()) +
                                row("Best line", fmt::format("{}", fmt::join(names, " ")));
    return text + valueText(gameInfo(settings.game), result) + linesText(match, lines) +
           row("Depth", std::to_string(result.depth)) + row("Nodes", withCommas(nodesOf(search))) +
           row("Seconds", fmt::format("{:.3f}", result.seconds)) +
           tableText(result.size, result.counts) + auditText(result.audit) +
           techniquesText(settings, result.techniques);
}

/// What only some games and flags have.
void addExtras(Json& answer, const SearchAnswer& search) {
    const GameInfo& game = gameInfo(search.settings.game);
    if (game.isOnePlayer) {
        answer["cost"] = answer.at("win_in");
    }
    if (game.isScored) {
        answer["proved"] = search.result.isProved;
    }
    if (search.book) {
        answer["book_key"] = fmt::format("{:016x}", search.book->key);
        answer["book"] = Json::array();
        for (const Book::Suggestion& each : search.book->moves) {
            answer["book"].push_back(
                {{"move", game.rules.moveCode(each.move)}, {"weight", each.weight}});
        }
    }
}

} // namespace

void reportSearch(Format format, const SearchAnswer& search) {
    const auto& [match, settings, result, listsLines, book] = search;
    const std::vector<ScoredLine> lines =
        listsLines && !result.line.empty() ? result.lines() : std::vector<ScoredLine>();
    if (format == Format::Text) {
        send(searchText(search, lines));
        return;
    }
    const Json best = lineJson(match.rules(), {result.score, result.line});
    Json answer{
        {"best_move", best.at("move")},
        {"score", result.score},
        {"win_in", best.at("win_in")},
        {"outcome", result.outcome == Outcome::None ? Json() : Json(outcomeName(result.outcome))},
        {"pv", best.at("pv")},
        {"depth", result.depth},
        {"nodes", nodesOf(search)},
        {"seconds", result.seconds},
        {"table", auditedTableJson(result)},
        {"techniques", techniquesJson(settings, result.techniques)}};
    addExtras(answer, search);
    if (listsLines) {
        answer["lines"] = Json::array();
        for (const ScoredLine& line : lines) {
            answer["lines"].push_back(lineJson(match.rules(), line));
        }
    }
    sendJson(answer);
}

void reportSuiteRecord(Format format, const EpdRecord& record, const SearchResult& result) {
    const Rules& rules = record.match.rules();
    const Move best = result.best;
    const bool isSolved = record.isSolvedBy(best, result.score);
    if (format == Format::Json) {
        sendJson(Json{{"id", record.id.empty() ? Json() : Json(record.id)},
                      {"best_move", best == Move::None ? Json() : Json(rules.moveCode(best))},
                      {"solved", isSolved}});
    } else {
        send(fmt::format("{:<8}{:<9}{}", isSolved ? "solved" : "missed",
                         best == Move::None ? "-" : rules.moveName(record.match.now().key, best),
                         record.id.empty() ? record.match.now().text : inQuotes(record.id)));
    }
}

void reportSuite(Format format, std::uint64_t solved, std::uint64_t total) {
    format == Format::Json
        ? sendJson({{"solved_count", solved}, {"total", total}})
        : send(fmt::format("Solved {} of {}", withCommas(solved), withCommas(total)));
}

void reportBench(Format format, const Settings& settings, const SearchResult& sum) {
    Json answer{{"nodes", sum.nodes},
                {"seconds", sum.seconds},
                {"techniques", techniquesJson(settings, sum.techniques)}};
    if (sum.stopped) {
        answer["stopped"] = true;
    }
    format == Format::Json
        ? sendJson(answer)
        : send(row(sum.stopped ? "Nodes so far" : "Nodes", withCommas(sum.nodes)) +
               row("Seconds", fmt::format("{:.3f}", sum.seconds)) +
               row("Nodes a second", withCommas(static_cast<std::uint64_t>(
                                         static_cast<double>(sum.nodes) / sum.seconds))) +
               techniquesText(settings, sum.techniques));
}

void reportPerft(Format format, const Rules& rules, const PerftResult& result,
                 const TableSize& size, bool divide) {
    Json branches = Json::object();
    std::string branchRows;
    for (const auto& [move, paths] : result.branches) {
        branches[rules.moveCode(move)] = paths;
        branchRows += row(rules.moveCode(move), withCommas(paths));
    }
    if (format == Format::Text) {
        send((divide ? branchRows : "") +
             row(result.stopped ? "Nodes so far" : "Nodes", withCommas(result.paths)) +
             row("Seconds", fmt::format("{:.3f}", result.seconds)) +
             tableText(size, result.counts));
        return;
    }
    Json answer{{"nodes", result.paths}, {"seconds", result.seconds}};
    if (divide) {
        answer["divide"] = branches;
    }
    if (size.buckets > 0) {
        answer["table"] = tableJson(size, result.counts);
    }
    if (result.stopped) {
        answer["stopped"] = true;
    }
    sendJson(answer);
}

void reportCount(Format format, const CountResult& result) {
    if (format == Format::Json) {
        Json answer{{"paths", result.paths}, {"positions", result.positions}};
        if (result.boards) {
            answer["boards"] = *result.boards;
        }
        sendJson(answer);
        return;
    }
    std::string text = fmt::format("{:>3} {:>26} {:>12}\n", "Ply", "Paths", "Positions");
    for (std::size_t ply = 0; ply < result.paths.size(); ++ply) {
        text += fmt::format("{:>3} {:>26} {:>12}\n", ply, withCommas(result.paths[ply]),
                            withCommas(result.positions[ply]));
    }
    send(text + (result.boards ? row("Boards in all", withCommas(*result.boards)) : ""));
}

} // namespace hashwood
