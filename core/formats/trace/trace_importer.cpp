#include "core/formats/trace/trace_importer.h"

#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/formats/trace/trace_limits.h"
#include <algorithm>
#include <cmath>
#include <fmt/format.h>

namespace hashwood {
namespace {

Errand errandIn(const TraceLine& line, const OpenNode& node, bool isPass) {
    if (isPass) {
        return Errand::NullMove;
    }
    if (line.aside.value_or(node.staysPut && node.excluded != Move::None)) {
        return Errand::Internal;
    }
    return line.again.value_or(false) ? Errand::Again : Errand::Plain;
}

} // namespace

TraceImporter::TraceImporter(TraceHeader header, std::uint32_t firstLine)
    : table_(header), book_(header), tableChecks_(trace_.header, trace_.names, book_),
      searchChecks_(trace_.header, trace_.names, book_),
      isColdSoFar_(!header.isWarm && !header.isPartial) {
    trace_.header = std::move(header);
    trace_.firstLine = firstLine;
    trace_.names = TraceNames(trace_.header);
    if (const Rules* const rules = trace_.names.rules()) {
        root_ = trace_.header.position ? trace_.names.read(*trace_.header.position)
                                       : rules->read(rules->startText());
    }
}

void TraceImporter::follow(std::size_t openNodes) {
    isColdSoFar_ = false;
    abandoned_ = openNodes;
}

void TraceImporter::beginSection(const Section& totals) {
    draft_.parts.push_back({spot().event, totals});
    isInOutline_ = true;
    book_.setOpen(false);
}

void TraceImporter::beginPage() {
    beginsLate_ = !draft_.parts.empty();
    if (beginsLate_) {
        isColdSoFar_ = false;
        table_.beginLate(draft_.parts.back().section->end.size.buckets);
    }
    draft_.parts.push_back({spot().event});
    isInOutline_ = false;
    book_.setOpen(true);
}

void TraceImporter::addToChecksOf(const TraceImporter& earlier) {
    book_ = earlier.book_;
    tableChecks_.addTo(earlier.tableChecks_);
}

void TraceImporter::take(LineKind kind, const TraceLine& line, std::uint32_t number) {
    line_ = number;
    if (open_.empty() && needsOpenNode(kind)) {
        if (abandoned_ == 0) {
            throw InputError(fmt::format(
                "this {} comes while no node is open; each enter needs exactly one leave",
                *line.event));
        }
        threadSigns_.noteProof(line_);
    } else {
        handle(kind, line);
    }
    if (kind != LineKind::Note && kind != LineKind::Prune) {
        isListing_ = kind == LineKind::Resize || kind == LineKind::Entry;
    }
}

void TraceImporter::handle(LineKind kind, const TraceLine& line) {
    switch (kind) {
    case LineKind::Enter: enter(line); break;
    case LineKind::Leave: leave(line); break;
    case LineKind::Probe: probe(line); break;
    case LineKind::Store: store(line); break;
    case LineKind::Cutoff: cutoff(line); break;
    case LineKind::Prune: prune(line); break;
    case LineKind::Note: note(line); break;
    case LineKind::Entry: list(line); break;
    case LineKind::Resize: resize(line); break;
    case LineKind::Header: break;
    }
}

void TraceImporter::placeRoot(OpenNode& node, const TraceLine& line) {
    if (++roots_ > kMostTraceRoots) {
        throw InputError(
            fmt::format("there are more roots than the limit of {}", withCommas(kMostTraceRoots)));
    }
    TraceNames& names = trace_.names;
    const Side side = sideIn(line).value_or(draft_.rootSide);
    if (line.position || (!root_ && trace_.header.position)) {
        root_ = names.addPosition(line.position ? *line.position : *trace_.header.position, side);
    }
    node.position =
        root_.value_or(TraceNames::labelled(TraceNames::Naming::NodeNumber, node.id, side));
    node.side = draft_.rootSide = names.sideOf(node.position);
    if (line.iteration) {
        trace_.iterations[node.id] = *line.iteration;
    }
}

// No search gives a child its root's depth and two plies more than its parent. But quiescence may
// count down from a depth of its own, and is called at the horizon or with a zero window.
bool TraceImporter::beginsAgain(const TraceLine& line) const {
    const std::optional<int> depth = line.wholeDepth();
    const bool hasZeroWindow = line.alpha && line.beta && *line.beta - *line.alpha <= 1;
    return open_.size() > 1 && !line.move && depth && open_.back().depth && open_.front().depth &&
           *depth > *open_.back().depth + 1 && *depth >= *open_.front().depth &&
           open_.back().ply > 0 && *open_.back().depth > 0 && !line.samePosition &&
           !hasZeroWindow && !line.aside && !line.again &&
           (line.position ? root_ && trace_.names.textOf(*root_) == line.position
                          : trace_.names.rules() != nullptr);
}

void TraceImporter::unwind() {
    firstUnwinding_ = firstUnwinding_ == 0 ? line_ : firstUnwinding_;
    abandoned_ += open_.size();
    for (; !open_.empty(); open_.pop_back()) {
        draft_.scores.push_back(0);
        draft_.chunk.events.emplace_back(Leave{.bound = Bound::Exact, .source = Source::Stopped});
    }
}

void TraceImporter::uproot() {
    OpenNode node = std::move(open_.back());
    Enter enter = std::get<Enter>(draft_.chunk.events.back());
    ImportedTrace::NodeFacts facts = trace_.nodes.back();
    open_.pop_back();
    draft_.chunk.events.pop_back();
    draft_.scores.resize(draft_.scores.size() - 2);
    trace_.nodes.pop_back();
    unwind();
    if (node.turns) {
        node.alpha = -std::exchange(node.beta, -node.alpha);
    }
    node.move = enter.move = Move::None;
    node.ply = 0;
    node.staysPut = false;
    placeRoot(node, {});
    open(std::move(node), enter, facts);
}

void TraceImporter::open(OpenNode node, const Enter& enter, const ImportedTrace::NodeFacts& facts) {
    node.enter = spot().event;
    node.turns = draft_.turnsFor(trace_.header, node.side);
    if (node.turns) {
        node.alpha = -std::exchange(node.beta, -node.alpha);
    }
    draft_.scores.insert(draft_.scores.end(), {node.alpha, node.beta});
    trace_.nodes.emplace_back(facts).position = node.position;
    trace_.nodes.back().staysPut = node.staysPut;
    auto& event = std::get<Enter>(draft_.chunk.events.emplace_back(enter));
    event.fingerprint = trace_.names.fingerprintOf(node.position);
    event.side = node.side;
    open_.push_back(std::move(node));
}

void TraceImporter::enter(const TraceLine& line) {
    if (beginsAgain(line)) {
        unwind();
    }
    requireRoomForNode(open_.size());
    OpenNode node;
    node.id = static_cast<NodeId>(trace_.nodes.size());
    TraceNames::Step step;
    if (open_.empty()) {
        placeRoot(node, line);
    } else {
        OpenNode& parent = open_.back();
        step = trace_.names.follow(parent.position, line, node.id, ++parent.children);
        node.position = step.position;
        node.move = step.move;
        // Asking a board takes a tenth of the time that a line takes.
        node.side = step.isLegal == true && !line.position ? trace_.names.sideAfter(parent.side)
                                                           : trace_.names.sideOf(step.position);
        node.staysPut = step.position == parent.position;
        node.ply = parent.ply + (node.staysPut ? 0 : 1);
    }
    // An engine that numbers its moves writes 0 for none.
    node.excluded = line.excluded == "0" ? Move::None : moveIn(node.position, line.excluded);
    const Errand errand = errandIn(line, node, step.isPass);
    node.isAside = isAside(errand);
    node.isSideGiven = line.side.has_value();
    node.moveText = line.move ? std::hash<std::string_view>()(*line.move) : 0;
    node.mayBeRoot = !line.move && !line.position && !line.samePosition;
    node.depth = line.wholeDepth();
    node.hasWindow = line.alpha || line.beta;
    node.alpha = line.alpha.value_or(node.alpha);
    node.beta = line.beta.value_or(node.beta);
    trace_.hasWindows = trace_.hasWindows || node.hasWindow;
    const TraceSpot here = spot();
    const Enter event{.move = node.move,
                      .depth = static_cast<std::int16_t>(node.depth.value_or(0)),
                      .errand = errand};
    const ImportedTrace::NodeFacts facts{.position = {},
                                         .line = line_,
                                         .note = line.cause() ? trace_.notes.add(*line.cause())
                                                              : ImportedTrace::NodeFacts::kNone,
                                         .excluded = node.excluded,
                                         .hasDepth = node.depth.has_value()};
    open(std::move(node), event, facts);
    addRemarks(line);
    if (open_.size() > 1) {
        searchChecks_.noteEnter(open_[open_.size() - 2], open_.back(), step, here);
        threadSigns_.noteEnter(open_[open_.size() - 2], open_.back(), line_);
    }
}

Move TraceImporter::bestMoveOf(const OpenNode& node, const TraceLine& line,
                               std::optional<double> score) {
    if (const Move given = moveIn(node.position, line.move); given != Move::None) {
        return given;
    }
    const OpenNode::Reply* const best = node.bestReply();
    // A node that stands pat has chosen none of its children.
    return best == nullptr || (node.depth.value_or(1) <= 0 && score > best->score &&
                               score > node.alpha && !trace_.header.isWin(*score))
               ? Move::None
               : best->move;
}

void TraceImporter::leave(const TraceLine& line) {
    addRemarks(line);
    const OpenNode& node = open_.back();
    OpenNode* const parent = open_.size() > 1 ? &open_[open_.size() - 2] : nullptr;
    const WrittenEntry value = WrittenEntry().updatedBy(line).turned(node.turns);
    ImportedTrace::NodeFacts& facts = trace_.nodes[node.id];
    facts.reason = line.cause() ? trace_.notes.add(*line.cause()) : facts.reason;
    facts.hidesChildren = line.hidden > 0;
    tableChecks_.noteLeave(node, value.score);
    searchChecks_.noteLeave(parent, node, value.score);
    Leave leave{.best = bestMoveOf(node, line, value.score),
                .bound = Bound::Exact,
                .source = Source::Estimate};
    Bound proven = Bound::Exact;
    if (!value.score) {
        leave.source = Source::Stopped;
    } else if (node.hit && node.isHitUsed.value_or(node.children == 0 && !facts.hidesChildren &&
                                                   !line.cause())) {
        if (const EventIndex probe = node.hit->spot.event; probe != kNever) {
            std::get<Probe>(draft_.chunk.events[probe]).verdict = Verdict::Used;
        }
        leave.source = Source::Table;
        proven = node.hit->entry.bound.value_or(Bound::Exact);
        leave.bound = node.hit->isUnseen
                          ? node.hit->entry.bound.value_or(node.boundOf(*value.score))
                          : proven;
    } else if (node.children > 0 || facts.hidesChildren) {
        leave.source = Source::Moves;
        leave.bound = node.boundOf(*value.score);
        proven = node.provenBound(*value.score);
        if (!line.cause() && !facts.hidesChildren) {
            searchChecks_.noteValue(node, *value.score, leave.best, spot());
        }
    } else if (line.cause() && node.depth > 0) {
        // An early return is a guess at which side of the window the value lies on.
        leave.bound = node.boundOf(*value.score);
    }
    leave.bound = value.bound.value_or(leave.bound);
    draft_.scores.push_back(value.score.value_or(0));
    draft_.chunk.events.emplace_back(leave);

    if (parent != nullptr && value.score) {
        const bool changesSide = node.side != parent->side;
        parent->areChildrenExact =
            parent->areChildrenExact && (node.isAside || proven == Bound::Exact);
        parent->addReply(
            {.move = node.move,
             .score = changesSide ? -*value.score : *value.score,
             .isAtMost = node.boundOf(*value.score) == (changesSide ? Bound::Lower : Bound::Upper),
             .isAside = node.isAside,
             .staysPut = node.staysPut});
    }
    open_.pop_back();
}

void TraceImporter::cutoff(const TraceLine& line) {
    open_.back().hasCutoff = true;
    tableChecks_.noteCutoff();
    draft_.chunk.events.emplace_back(
        Cutoff{static_cast<std::uint16_t>(within(line.skipped, "skipped", 0, 65'535).value_or(0))});
    addRemarks(line);
}

void TraceImporter::prune(const TraceLine& line) {
    if (open_.empty()) {
        return;
    }
    OpenNode& node = open_.back();
    node.hasSkipped = true;
    trace_.remarks.add(trace_.nodes[node.id].remarks,
                       {.kind = Remark::Kind::Skip,
                        .move = moveIn(node.position, line.move),
                        .count = static_cast<std::uint32_t>(
                            std::clamp<std::int64_t>(line.count.value_or(1), 0, 65'535)),
                        .line = line_,
                        .moment = spot().event,
                        .text = trace_.notes.add(line.cause().value_or("pruned"))});
    addRemarks(line);
}

void TraceImporter::note(const TraceLine& line) {
    if (!open_.empty()) {
        if (const TraceLine::Text text = line.note ? line.note : line.reason) {
            addField("note", *text);
        }
        addRemarks(line);
    }
}

void TraceImporter::addField(std::string_view name, std::string_view text) {
    trace_.remarks.add(trace_.nodes[open_.back().id].remarks, {.line = line_,
                                                               .moment = spot().event,
                                                               .name = trace_.notes.add(name),
                                                               .text = trace_.notes.add(text)});
}

void TraceImporter::addRemarks(const TraceLine& line) {
    if (OpenNode& node = open_.back(); line.eval && std::abs(*line.eval) < 1e30) {
        node.eval = node.turns ? -*line.eval : *line.eval;
        trace_.nodes[node.id].eval = static_cast<float>(*node.eval);
    }
    for (const auto& [name, text] : line.freeFields) {
        addField(name, text);
    }
}

Move TraceImporter::moveIn(const ExactKey& position, TraceLine::Text text) {
    // The last is UCI's word for no move.
    return !text || text->empty() || text == "0000" ? Move::None
                                                    : trace_.names.addMove(position, *text);
}

TracedSearch TraceImporter::completed(ImportedTrace trace, TraceDraft draft) const {
    trace.checks = book_.reports();
    tableChecks_.amend(trace.checks);
    trace.isTangled = threadSigns_.areMixed(
        std::ranges::any_of(trace.checks, [](const CheckReport& each) { return each.found > 0; }));
    if (trace.isTangled) {
        trace.checks.fill({.needs = "the lines of one thread"});
        trace.warnings = {fmt::format(
            R"(the lines of two threads seem to be mixed, as in line {}, so the tree is not a real one; give each thread its own file, or each line its "thread")",
            threadSigns_.firstLine())};
    } else {
        if (firstUnwinding_ != 0) {
            trace.warnings.push_back(fmt::format(
                "line {}: a root begins while nodes are open, so these are taken as stopped; "
                "after an abort, leave them all",
                firstUnwinding_));
        }
        if (std::string warning = trace.names.warning(); !warning.empty()) {
            trace.warnings.push_back(std::move(warning));
        }
    }
    trace.table = table_.settings();
    trace.listings = table_.listings();
    Replay replay = draft.intoReplay(trace);
    if (trace.scores.isRounded()) {
        trace.warnings.push_back(
            fmt::format("it has more than {} different scores, so they are shown rounded",
                        withCommas(kMaxEstimate)));
    }
    return {std::move(trace), std::move(replay)};
}

} // namespace hashwood
