#include "core/formats/trace/trace_exporter.h"

#include "core/base/errors.h"
#include "core/catalogue/catalogue.h"
#include "core/formats/trace/trace_line.h"
#include "core/table/table_info.h"
#include "core/trace/reason_names.h"
#include <array>
#include <fmt/compile.h>
#include <fmt/format.h>
#include <utility>

namespace hashwood {
namespace {

// Indexed by Bound.
constexpr std::array<std::string_view, 4> kBoundNames{"", "upper", "lower", "exact"};

void addNumber(std::string& text, std::string_view field, std::int64_t number) {
    const fmt::format_int digits(number);
    text.append(",\"").append(field).append("\":").append(digits.data(), digits.size());
}

/// No text of ours needs escaping.
void addText(std::string& text, std::string_view field, std::string_view value) {
    text.append(",\"").append(field).append("\":\"").append(value).append("\"");
}

void addReason(std::string& text, std::string_view field, std::string_view reason) {
    if (!reason.empty()) {
        addText(text, field, reason);
    }
}

} // namespace

TraceExporter::TraceExporter(std::ostream& output, const Match& match, const Settings& settings,
                             bool isWarm)
    : output_(output), rules_(match.rules()), root_(match.now().key), settings_(settings) {
    if (tableInfo(settings.table.kind).holdsSets()) {
        throw SettingError("a trace has one key for each position, and cannot tell of entries for "
                           "sets of them; a study can");
    }
    // The flags of the game's earlier positions are in the table when the search begins.
    isWarm = isWarm || (settings.search.repetition == Repetition::ByOpenFlag && match.plies() > 0);
    text_ = fmt::format(R"({{"hashwood_trace":{},"scores":"mover","engine":"Hashwood {}")",
                        kTraceVersion, choiceOf(settings.search.algorithm).name);
    addText(text_, "game", choiceOf(settings.game).name);
    addText(text_, "position", match.now().text);
    addNumber(text_, "mate", kWin);
    addNumber(text_, "unit", gameInfo(settings.game).scoreUnit);
    text_ += settings.search.symmetry ? R"(,"symmetry":true)" : "";
    text_ += isWarm ? R"(,"warm":true)" : "";
    if (settings.table.kind != TableKind::None && namesBuckets()) {
        addNumber(text_, "buckets", settings.table.buckets);
    }
    if (settings.table.shape() > TableShape::Chains && namesBuckets()) {
        addNumber(text_, "slots", settings.table.bucketSlots());
    }
    text_ += "}\n";
}

void TraceExporter::take(const Chunk& chunk) {
    for (const TableLayout& layout : chunk.layouts) {
        if (layout.table == TableId::Main && std::exchange(hasStartingLayout_, true)) {
            layouts_.push_back(layout.layout);
        }
    }
    for (const EntryRecord& record : chunk.entries) {
        awaited_.push_back(record.data);
        if (isDictionary(settings_.table.kind)) {
            keys_.push_back(rules_.zobrist(record.key));
        }
    }
    for (const Event& event : chunk.events) {
        if (tableOf(event) == TableId::Main) {
            std::visit([this](const auto& each) { this->write(each); }, event);
        }
    }
    if (!(output_ << text_)) {
        throw OutputError("the trace could not be written");
    }
    text_.clear();
}

void TraceExporter::write(const Enter& enter) {
    ++nodes_;
    text_ += R"({"event":"enter")";
    ExactKey position = root_;
    if (!open_.empty()) {
        const bool passes = enter.errand == Errand::NullMove;
        addText(text_, "move", passes ? "pass" : rules_.moveCode(enter.move));
        position = passes ? rules_.afterPass(open_.back().position)
                          : rules_.after(open_.back().position, enter.move);
    }
    const ExactKey filed = filedAs(position, settings_);
    open_.push_back({position, filed, rules_.zobrist(filed)});
    addNumber(text_, "depth", enter.depth);
    if (settings_.search.algorithm != Algorithm::Minimax) {
        addNumber(text_, "alpha", enter.window.alpha);
        addNumber(text_, "beta", enter.window.beta);
    }
    text_ += isRepeat(enter.errand) ? R"(,"again":true)" : "";
    if (enter.errand != Errand::NullMove) {
        text_ += isAside(enter.errand) ? R"(,"aside":true)" : "";
        addReason(text_, "note", reasonName(enter.errand));
    }
    text_ += "}\n";
}

void TraceExporter::write(const Leave& leave) {
    text_ += R"({"event":"leave")";
    if (leave.source != Source::Stopped) {
        addNumber(text_, "score", leave.score);
        addText(text_, "bound", kBoundNames[static_cast<std::size_t>(leave.bound)]);
    }
    if (leave.source == Source::Moves && leave.bound == Bound::Exact) {
        addText(text_, "move", rules_.moveCode(leave.best));
    }
    addReason(text_, "reason", reasonName(leave.source));
    text_ += "}\n";
    open_.pop_back();
}

void TraceExporter::write(const Skip& skip) {
    text_ += R"({"event":"prune")";
    addNumber(text_, "count", skip.moves);
    addText(text_, "reason", reasonName(skip.reason));
    text_ += "}\n";
}

void TraceExporter::write(const Cutoff& cutoff) {
    text_ += R"({"event":"cutoff")";
    addNumber(text_, "skipped", cutoff.skipped);
    text_ += "}\n";
}

void TraceExporter::beginLine(std::string_view event, ZobristKey key, Bucket bucket) {
    text_.append(R"({"event":")").append(event).append("\"");
    // The key is all that the table tells positions apart by.
    if (const int bits = settings_.table.keyBits;
        settings_.table.kind == TableKind::Cache && bits < kAllKeyBits) {
        addText(text_, "key",
                fmt::format("{:x}@{}", bits == 0 ? 0 : key >> (kAllKeyBits - bits), bucket));
    } else {
        addText(text_, "key", fmt::format(FMT_COMPILE("{:016x}"), key));
    }
    if (namesBuckets()) {
        addNumber(text_, "bucket", bucket);
    }
}

bool TraceExporter::namesBuckets() const {
    // The format has no way to say that an entry has moved.
    return !tableInfo(settings_.table.kind).shifts;
}

void TraceExporter::write(const Probe& probe) {
    beginLine("probe", open_.back().key, probe.walk.bucket);
    if (probe.verdict == Verdict::Miss) {
        text_ += ",\"hit\":false}\n";
    } else {
        text_.append(R"(,"hit":true,"used":)")
            .append(probe.verdict == Verdict::Used ? "true" : "false")
            .append("}\n");
    }
}

void TraceExporter::write(const Store& store) {
    for (; firstAwaited_ < static_cast<std::size_t>(store.entry); ++firstAwaited_) {
        awaited_.pop_front();
    }
    const Entry entry = awaited_.front();
    if (!wasWritten(store.outcome)) {
        return;
    }
    beginLine("store", open_.back().key, store.bucket);
    if (settings_.table.bucketSlots() > 1) {
        addNumber(text_, "slot", store.place);
    }
    addNumber(text_, "depth", entry.depth);
    if (entry.bound != Bound::None) {
        addNumber(text_, "score", entry.score);
        addText(text_, "bound", kBoundNames[static_cast<std::size_t>(entry.bound)]);
    }
    // With symmetry, the move may be that of another image of this board.
    if (entry.best != Move::None &&
        (!settings_.search.symmetry || open_.back().filed == open_.back().position)) {
        addText(text_, "move", rules_.moveCode(entry.best));
    }
    text_.append(entry.solved ? R"(,"solved":true)" : "")
        .append(store.demotes ? R"(,"demotes":true)" : "")
        .append("}\n");
}

void TraceExporter::write(const Resize& resize) {
    if (!namesBuckets()) {
        layouts_.pop_front();
        return;
    }
    text_ += R"({"event":"resize")";
    addNumber(text_, "buckets", resize.to);
    text_ += "}\n";
    for (Bucket bucket = 0; bucket < resize.to; ++bucket) {
        for (const EntryId entry : layouts_.front()->entriesIn(bucket)) {
            beginLine("entry", keys_[static_cast<std::size_t>(entry)], bucket);
            text_ += "}\n";
        }
    }
    layouts_.pop_front();
}

void exportReplay(const Replay& replay, const Match& match, const Settings& settings,
                  std::ostream& output) {
    Chunk chunk;
    for (const auto& epoch : replay.table().epochs) {
        chunk.layouts.push_back({.layout = epoch.layout});
    }
    for (std::size_t entry = 0; entry < replay.entryCount(); ++entry) {
        chunk.entries.push_back(
            static_cast<const EntryRecord&>(replay.entry(static_cast<EntryId>(entry))));
    }
    for (const NodeId node : replay.openAt(replay.page().first)) {
        chunk.events.emplace_back(replay.entering(node));
    }
    for (EventIndex event = replay.page().first; event < replay.page().end; ++event) {
        chunk.events.push_back(replay.event(event));
    }
    TraceExporter(output, match, settings, replay.tallyAt(replay.page().first).entries > 0)
        .take(chunk);
}

ExportedSearch searchAndExport(const Match& match, const Settings& settings,
                               TranspositionTable& table, std::ostream& output,
                               const ExportPlan& plan) {
    TraceExporter exporter(output, match, settings);
    bool isWhole = true;
    const auto sink = [&](const Chunk& chunk) {
        exporter.take(chunk);
        isWhole = isWhole && !chunk.pulse;
    };
    const RecordingPlan recording{.sink = sink, .budget = plan.budget, .auditsAll = plan.audits};
    const SearchResult result =
        gameInfo(settings.game)
            .engine.search(match, settings.search, table, plan.stop, &recording, plan.control);
    return {result, isWhole ? std::nullopt : std::optional(exporter.nodes())};
}

} // namespace hashwood
