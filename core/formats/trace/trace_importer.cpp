#include "core/formats/trace/trace_importer.h"

#include "core/base/errors.h"
#include "core/base/text.h"
#include <algorithm>
#include <fmt/format.h>

namespace hashwood {
namespace {

std::optional<Bound> boundIn(const TraceLine& line) {
    if (!line.bound) {
        return std::nullopt;
    }
    const std::string name = lowerCase(*line.bound);
    if (name == "exact") {
        return Bound::Exact;
    }
    if (name != "lower" && name != "upper") {
        throw InputError(R"("bound" has to be "exact", "lower" or "upper")");
    }
    return name == "lower" ? Bound::Lower : Bound::Upper;
}

std::optional<int> depthIn(const TraceLine& line) {
    constexpr double kDeepest = 30'000;
    return line.depth
               ? std::optional(static_cast<int>(std::clamp(*line.depth, -kDeepest, kDeepest)))
               : std::nullopt;
}

/// What a line says of an entry, and for the rest what was `known`.
WrittenEntry entryIn(const TraceLine& line, const WrittenEntry& known = {}) {
    return {.score = line.score ? line.score : known.score,
            .bound = line.bound ? boundIn(line) : known.bound,
            .depth = line.depth ? depthIn(line) : known.depth,
            .isSolved = line.solved.value_or(known.isSolved)};
}

Verdict verdictOn(const OpenNode& node) {
    const WrittenEntry& entry = node.hit->entry;
    if (node.isHitUsed.value_or(false)) {
        return Verdict::Used;
    }
    if (entry.depth && node.depth && *entry.depth < *node.depth && !entry.isSolved) {
        return Verdict::TooShallow;
    }
    const bool isWeak = entry.score && entry.bound && entry.bound != Bound::Exact &&
                        node.boundOf(*entry.score) != entry.bound;
    return isWeak ? Verdict::Undecided : Verdict::Unwanted;
}

Errand errandIn(const TraceLine& line, bool isPass) {
    if (isPass) {
        return Errand::NullMove;
    }
    if (line.aside.value_or(false)) {
        return Errand::Internal;
    }
    return line.again.value_or(false) ? Errand::Again : Errand::Plain;
}

} // namespace

TraceImporter::TraceImporter(ImportedTrace& trace)
    : trace_(trace), table_(trace.header), checker_(trace.header, trace.names) {
    trace.names = TraceNames(trace.header);
    if (const Rules* const rules = trace.names.rules()) {
        root_ = rules->read(trace.header.position.value_or(rules->startText()));
    }
}

bool TraceImporter::take(const TraceLine& line, std::uint32_t number) {
    line_ = number;
    if (!line.event) {
        throw InputError(line.version ? "a second trace begins here; a file holds one"
                                      : R"(it has no "event")");
    }
    const std::string name = lowerCase(*line.event);
    const std::string_view event = name;
    if (event == "enter") {
        enter(line);
    } else if (event == "leave") {
        leave(line);
    } else if (event == "probe") {
        probe(line);
    } else if (event == "store") {
        store(line);
    } else if (event == "cutoff") {
        current(line).hasCutoff = true;
        chunk_.events.emplace_back(Cutoff{
            static_cast<std::uint16_t>(within(line.skipped, "skipped", 0, 65'535).value_or(0))});
    } else if (event == "resize") {
        chunk_.events.emplace_back(table_.resize(line));
    } else if (event == "entry") {
        list(line);
    } else {
        return false;
    }
    isListing_ = event == "resize" || event == "entry";
    return true;
}

OpenNode& TraceImporter::current(const TraceLine& line) {
    if (open_.empty()) {
        throw InputError(
            fmt::format("this {} comes while no node is open; each enter needs exactly one leave",
                        *line.event));
    }
    return open_.back();
}

bool TraceImporter::turnsFor(Side side) const {
    using Viewpoint = TraceHeader::Viewpoint;
    return trace_.header.viewpoint != Viewpoint::Mover &&
           side != (trace_.header.viewpoint == Viewpoint::Root ? rootSide_ : Side::First);
}

bool TraceImporter::place(OpenNode& node, const TraceLine& line) {
    TraceNames& names = trace_.names;
    if (open_.empty()) {
        if (++roots_ > kMostTraceRoots) {
            throw InputError(fmt::format("there are more roots than the limit of {}",
                                         withCommas(kMostTraceRoots)));
        }
        const Side side = sideIn(line).value_or(rootSide_);
        if (line.position || (!root_ && trace_.header.position)) {
            root_ =
                names.addPosition(line.position ? *line.position : *trace_.header.position, side);
        }
        node.position =
            root_.value_or(TraceNames::labelled(TraceNames::Naming::NodeNumber, node.id, side));
        node.side = rootSide_ = names.sideOf(node.position);
        return false;
    }
    OpenNode& parent = open_.back();
    const TraceNames::Step step = names.follow(parent.position, line, node.id, ++parent.children);
    node.position = step.position;
    node.move = step.move;
    node.side = names.sideOf(step.position);
    node.ply = parent.ply + (step.position == parent.position ? 0 : 1);
    return step.isPass;
}

void TraceImporter::enter(const TraceLine& line) {
    if (open_.size() == kDeepestTrace) {
        throw InputError(fmt::format(
            "more than {} nodes are open, which is the limit; each enter needs its leave",
            withCommas(kDeepestTrace)));
    }
    if (trace_.nodes.size() == kMostTraceNodes) {
        throw InputError(
            fmt::format("there are more nodes than the limit of {}", withCommas(kMostTraceNodes)));
    }
    OpenNode node;
    node.id = static_cast<NodeId>(trace_.nodes.size());
    node.enter = spot().event;
    const Errand errand = errandIn(line, place(node, line));
    node.isAside = isAside(errand);
    node.turns = turnsFor(node.side);
    node.isSideGiven = line.side.has_value();
    node.depth = depthIn(line);
    node.hasWindow = line.alpha || line.beta;
    node.alpha = line.alpha.value_or(node.alpha);
    node.beta = line.beta.value_or(node.beta);
    if (node.turns) {
        node.alpha = -std::exchange(node.beta, -node.alpha);
    }
    scores_.insert(scores_.end(), {node.alpha, node.beta});
    trace_.hasWindows = trace_.hasWindows || node.hasWindow;
    trace_.nodes.push_back(
        {.position = node.position,
         .line = line_,
         .note = line.note ? trace_.notes.add(*line.note) : ImportedTrace::NodeFacts::kNone,
         .hasDepth = node.depth.has_value()});
    chunk_.events.emplace_back(Enter{.fingerprint = trace_.names.fingerprintOf(node.position),
                                     .move = node.move,
                                     .depth = static_cast<std::int16_t>(node.depth.value_or(0)),
                                     .side = node.side,
                                     .errand = errand});
    open_.push_back(node);
}

void TraceImporter::leave(const TraceLine& line) {
    OpenNode& node = current(line);
    const WrittenEntry value = entryIn(line).turned(node.turns);
    checker_.noteLeave(node, value.score);
    Leave leave{.best = line.move ? trace_.names.addMove(node.position, *line.move) : node.bestMove,
                .bound = Bound::Exact,
                .source = Source::Estimate};
    Bound proven = Bound::Exact;
    if (!value.score) {
        leave.source = Source::Stopped;
    } else if (node.hit && node.isHitUsed.value_or(node.children == 0)) {
        std::get<Probe>(chunk_.events[node.hit->spot.event]).verdict = Verdict::Used;
        leave.source = Source::Table;
        proven = leave.bound = node.hit->entry.bound.value_or(Bound::Exact);
    } else if (node.children > 0) {
        leave.source = Source::Moves;
        leave.bound = node.boundOf(*value.score);
        proven = node.provenBound(*value.score);
    }
    leave.bound = value.bound.value_or(leave.bound);
    scores_.push_back(value.score.value_or(0));
    chunk_.events.emplace_back(leave);

    if (OpenNode* const parent = open_.size() > 1 ? &open_[open_.size() - 2] : nullptr;
        parent != nullptr && value.score && !node.isAside) {
        parent->areChildrenExact = parent->areChildrenExact && proven == Bound::Exact;
        if (const double score = node.side == parent->side ? *value.score : -*value.score;
            score > parent->bestScore) {
            parent->bestScore = score;
            parent->bestMove = node.move;
        }
    }
    open_.pop_back();
}

Labels::Id TraceImporter::keyIn(const TraceLine& line) {
    if (!line.key) {
        throw InputError(fmt::format(R"(this {} has no "key")", *line.event));
    }
    return trace_.names.addKey(*line.key);
}

Labels::Id TraceImporter::useKey(OpenNode& node, const TraceLine& line) {
    ImportedTrace::NodeFacts& facts = trace_.nodes[node.id];
    if (facts.key != ImportedTrace::NodeFacts::kNone &&
        line.key == trace_.names.keyText(facts.key)) {
        return facts.key;
    }
    facts.key = keyIn(line);
    // With nothing better to go by, positions are equal if their keys are.
    if (!TraceNames::isIdentified(node.position)) {
        facts.position = node.position =
            TraceNames::labelled(TraceNames::Naming::TableKey, facts.key, node.side);
        std::get<Enter>(chunk_.events[node.enter]).fingerprint =
            trace_.names.fingerprintOf(node.position);
    }
    checker_.noteKey(node, facts.key, spot());
    return facts.key;
}

Move TraceImporter::moveIn(const OpenNode& node, const TraceLine& line) {
    // The last is UCI's word for no move.
    const Move move = !line.move || line.move->empty() || line.move == "0000"
                          ? Move::None
                          : trace_.names.addMove(node.position, *line.move);
    checker_.noteStoredMove(node, move, spot());
    return move;
}

EntryId TraceImporter::addEntry(const ExactKey& position, const WrittenEntry& entry, Move move) {
    entries_.push_back(entry);
    chunk_.entries.push_back(
        {.key = position,
         .data = {.best = move,
                  .depth = static_cast<std::uint8_t>(std::clamp(entry.depth.value_or(0), 0, 255)),
                  .solved = entry.isSolved}});
    return static_cast<EntryId>(entries_.size() - 1);
}

void TraceImporter::probe(const TraceLine& line) {
    OpenNode& node = current(line);
    const Labels::Id key = useKey(node, line);
    if (!line.hit && !line.used) {
        throw InputError(R"(this probe has no "hit")");
    }
    Probe probe = table_.probe(line, key);
    if (probe.verdict != Verdict::Miss) {
        const Move move = moveIn(node, line);
        if (probe.entry == EntryId::None) {
            if (!trace_.header.isWarm && std::exchange(isColdSoFar_, false)) {
                trace_.warnings.push_back(fmt::format(
                    R"(line {}: a probe hits an entry that the trace has not stored; if the table was not empty, say "warm": true)",
                    line_));
            }
            probe.entry = addEntry(node.position, entryIn(line), move);
            table_.adopt(key, probe.entry);
        }
        const auto index = static_cast<std::size_t>(probe.entry);
        ExactKey& owner = chunk_.entries[index].key;
        owner = TraceNames::isIdentified(owner) ? owner : node.position;
        probe.isFalseHit = TraceNames::isIdentified(node.position) &&
                           trace_.names.filed(owner) != trace_.names.filed(node.position);
        node.hit = {spot(), probe.entry, entryIn(line, entries_[index]).turned(node.turns)};
        node.isHitUsed = line.used;
        probe.verdict = verdictOn(node);
    } else {
        node.hit.reset();
    }
    chunk_.events.emplace_back(probe);
}

void TraceImporter::store(const TraceLine& line) {
    OpenNode& node = current(line);
    const Labels::Id key = useKey(node, line);
    const EntryId entry = addEntry(node.position, entryIn(line), moveIn(node, line));
    node.store = {spot(), entry, entries_.back().turned(node.turns)};
    chunk_.events.emplace_back(table_.store(line, key, entry));
}

void TraceImporter::list(const TraceLine& line) {
    if (!isListing_) {
        throw InputError(
            "an entry can be listed only before the first node, or just after a resize");
    }
    const Labels::Id key = keyIn(line);
    EntryId entry = chunk_.events.empty() ? EntryId::None : table_.lastOf(key);
    if (entry == EntryId::None) {
        const Side side = sideIn(line).value_or(Side::First);
        const ExactKey position =
            line.position ? trace_.names.addPosition(*line.position, side)
                          : TraceNames::labelled(TraceNames::Naming::TableKey, key, side);
        entry = addEntry(position, entryIn(line),
                         line.move ? trace_.names.addMove(position, *line.move) : Move::None);
    }
    table_.list(line, key, entry);
}

void TraceImporter::codeScores() {
    const std::size_t ofEvents = scores_.size();
    for (const WrittenEntry& entry : entries_) {
        scores_.push_back(entry.score.value_or(0));
    }
    trace_.scores = TraceScores(trace_.header, scores_);
    scores_.resize(ofEvents);
    auto next = scores_.begin();
    const auto nextCode = [&] { return trace_.scores.codeOf(*next++); };
    for (Event& event : chunk_.events) {
        if (auto* const enter = std::get_if<Enter>(&event)) {
            enter->window = Window{nextCode(), nextCode()};
        } else if (auto* const leave = std::get_if<Leave>(&event)) {
            leave->score = nextCode();
        }
    }
    for (std::size_t index = 0; index < entries_.size(); ++index) {
        EntryRecord& record = chunk_.entries[index];
        const WrittenEntry entry =
            entries_[index].turned(trace_.header.viewpoint != TraceHeader::Viewpoint::Mover &&
                                   turnsFor(trace_.names.sideOf(record.key)));
        record.data.score =
            static_cast<std::int16_t>(trace_.scores.codeOf(entry.score.value_or(0)));
        record.data.bound = entry.score ? entry.bound.value_or(Bound::Exact) : Bound::None;
    }
}

void TraceImporter::finish(Replay& replay) {
    codeScores();
    trace_.checks = checker_.reports();
    trace_.table = table_.settings();
    trace_.listings = table_.listings();
    for (const Listed& listed : trace_.listings) {
        auto layout = std::make_shared<Layout>(
            trace_.table.shape(),
            TableSize{.buckets = listed.buckets,
                      .slotsPerBucket = trace_.header.slotsPerBucket.value_or(1)});
        for (const auto& [bucket, place, entry] : listed.placements) {
            layout->add(bucket, place, entry);
        }
        chunk_.layouts.push_back({.layout = std::move(layout)});
    }
    replay.append(std::move(chunk_));
}

} // namespace hashwood
