#include "core/analysis/reasons.h"

#include "core/trace/reason_names.h"

namespace hashwood {

std::string_view reasonToSearch(const Recording& recording, NodeId node) {
    const Errand errand = recording.replay.entering(node).errand;
    const ImportedTrace* const trace = recording.importedTrace();
    if (trace == nullptr) {
        return reasonName(errand);
    }
    const std::string_view note = trace->text(trace->nodes[node].note);
    return note.empty() && errand == Errand::NullMove ? reasonName(errand) : note;
}

std::string_view reasonToReturn(const Recording& recording, NodeId node) {
    if (const ImportedTrace* const trace = recording.importedTrace()) {
        return trace->text(trace->nodes[node].reason);
    }
    const Leave* const leave = recording.replay.resultOf(node);
    return leave == nullptr ? "" : reasonName(leave->source);
}

std::vector<Skipped> skippedIn(const Recording& recording, NodeId node, EventIndex moment) {
    std::vector<Skipped> skipped;
    if (const ImportedTrace* const trace = recording.importedTrace()) {
        for (const Remark& remark : trace->remarks.upTo(trace->nodes[node].remarks)) {
            if (remark.kind == Remark::Kind::Skip && remark.moment <= moment) {
                skipped.push_back(
                    {remark.move, remark.count, trace->text(remark.text), remark.line});
            }
        }
        return skipped;
    }
    const SkippedMoves counts = recording.replay.skipsOf(node, moment);
    for (std::size_t reason = 0; reason < counts.size(); ++reason) {
        if (counts[reason] > 0) {
            skipped.push_back(
                {.count = counts[reason], .reason = reasonName(static_cast<Skip::Reason>(reason))});
        }
    }
    return skipped;
}

std::string_view reasonToSkip(const Recording& recording, NodeId node, std::string_view move) {
    for (const Skipped& each : skippedIn(recording, node)) {
        if (each.move != Move::None &&
            recording.nameOf(recording.positionOf(node), each.move) == move) {
            return each.reason;
        }
    }
    return {};
}

std::uint32_t fileLineOf(const Recording& recording, NodeId node) {
    const ImportedTrace* const trace = recording.importedTrace();
    return trace == nullptr ? 0 : trace->nodes[node].line;
}

bool staysPut(const Recording& recording, NodeId node) {
    const ImportedTrace* const trace = recording.importedTrace();
    return trace != nullptr && trace->nodes[node].staysPut;
}

std::vector<Move> playableOf(const Recording& recording, std::span<const Move> line) {
    const ImportedTrace* const trace = recording.importedTrace();
    std::vector<Move> moves;
    for (const Move move : line) {
        if (trace == nullptr || !TraceNames::isLabel(move)) {
            moves.push_back(move);
        } else if (trace->names.codeOf(move) != TraceNames::kNoMove) {
            break;
        }
    }
    return moves;
}

std::optional<BoundedScore> valueForRoot(const Replay& replay, NodeId node) {
    const Leave* const leave = replay.resultOf(node);
    if (leave == nullptr) {
        return std::nullopt;
    }
    return replay.entering(node).side == replay.entering(replay.rootOf(node)).side
               ? BoundedScore{leave->score, leave->bound}
               : BoundedScore{-leave->score, flipped(leave->bound)};
}

} // namespace hashwood
