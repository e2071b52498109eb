#include "core/formats/study/tree_events.h"

#include "core/catalogue/catalogue.h"

namespace hashwood {

bool writeTreeEvent(ByteWriter& bytes, const Event& event) {
    if (const auto* const enter = std::get_if<Enter>(&event)) {
        bytes.put(EventTag::Entering, enter->move, enter->kind, enter->errand, enter->advice);
        bytes.putSigned(enter->depth);
        bytes.putSigned(enter->window.alpha);
        bytes.putSigned(enter->window.beta);
    } else if (const auto* const leave = std::get_if<Leave>(&event)) {
        bytes.put(EventTag::Leaving, leave->best, leave->bound, leave->source);
        bytes.putSigned(leave->score);
    } else if (const auto* const cutoff = std::get_if<Cutoff>(&event)) {
        bytes.put(EventTag::Cutting, cutoff->skipped, cutoff->advice);
    } else if (const auto* const skip = std::get_if<Skip>(&event)) {
        bytes.put(EventTag::Skipping, skip->moves, skip->reason);
    } else {
        return false;
    }
    return true;
}

EventTag TreeEventReader::takeTag(EventTag last) {
    const EventTag tag = bytes_.take(last);
    requireSound(tag == EventTag::Entering || !open_.empty(), "an event is outside every node");
    return tag;
}

Event TreeEventReader::take(EventTag tag) {
    switch (tag) {
    case EventTag::Entering: return takeEnter();
    case EventTag::Leaving: return takeLeave();
    case EventTag::Cutting:
        return Cutoff{bytes_.take<std::uint16_t>(), bytes_.take(Advice::LosingCapture)};
    default: return Skip{bytes_.take<std::uint16_t>(), bytes_.take(Skip::Reason::LosesAtOnce)};
    }
}

bool TreeEventReader::isLegal(Move move) {
    Frame& frame = open_.back();
    if (frame.moves.empty()) {
        frame.moves = rules_.legalMoves(frame.position);
    }
    return std::ranges::find(frame.moves, move) != frame.moves.end();
}

Enter TreeEventReader::takeEnter() {
    Enter enter;
    enter.move = takeMove();
    enter.kind = bytes_.take(NodeKind::Extended);
    enter.errand = bytes_.take(Errand::NextTest);
    enter.advice = bytes_.take(Advice::LosingCapture);
    enter.depth = bytes_.takeSigned(2 * kMaxPly);
    enter.window = Window{bytes_.takeSigned(kInfinity), bytes_.takeSigned(kInfinity)};
    ExactKey position = search_.match.now().key;
    if (open_.empty()) {
        constexpr std::size_t kMostRoots = 100'000;
        requireSound(enter.move == Move::None && enter.advice == Advice::None &&
                         ++roots_ <= kMostRoots,
                     "a pass is unsound");
    } else if (enter.errand == Errand::NullMove) {
        requireSound(enter.move == Move::None && rules_.allowsPass(open_.back().position),
                     "a null move is not legal");
        position = rules_.afterPass(open_.back().position);
    } else {
        requireSound(isLegal(enter.move), "a move of the search is not legal");
        position = rules_.after(open_.back().position, enter.move);
    }
    requireSound(open_.size() <= kMaxPly, "the tree is too deep");
    open_.push_back({position, filedAs(position, search_.settings)});
    enter.fingerprint = fingerprintOf(rules_.zobrist(open_.back().filed));
    enter.side = rules_.sideToMove(position);
    return enter;
}

Leave TreeEventReader::takeLeave() {
    Leave leave;
    leave.best = takeMove();
    leave.bound = bytes_.take(Bound::Exact);
    leave.source = bytes_.take(Source::Recognizer);
    leave.score = bytes_.takeSigned(kInfinity);
    requireSound(leave.best == Move::None || isLegal(leave.best), "a best move is not legal");
    open_.pop_back();
    return leave;
}

} // namespace hashwood
