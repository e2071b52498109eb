#include "core/game/chess/attacks.h"
#include "core/game/chess/position.h"

#include <algorithm>

// Material and piece-square values in centipawns. The tables are built from a few rules of thumb,
// once for the middlegame and once for the endgame, and blended by the material left.

namespace hashwood::chess {
namespace {

constexpr std::array<int, 7> kMaterial{0, 100, 315, 330, 500, 930, 0};
constexpr std::array<int, 7> kPhaseWeight{0, 0, 1, 1, 2, 4, 0};
constexpr int kOpeningPhase = 24;
constexpr int kTempo = 10;

struct Phased {
    int middle = 0;
    int end = 0;
};

/// 0 on the edge, 3 in the middle.
constexpr int inwardness(unsigned fileOrRank) {
    return static_cast<int>(std::min(fileOrRank, 7 - fileOrRank));
}

/// The worth of standing on a square, for White.
constexpr Phased placement(Piece piece, Square square) {
    const int file = inwardness(fileOf(square));
    const int rank = static_cast<int>(rankOf(square));
    const int centre = file + inwardness(rankOf(square));
    const int undeveloped = rank == 0 ? 1 : 0;
    switch (piece) {
    case Piece::Pawn: {
        const int steps = rank - 1;
        constexpr std::array<int, 4> kWorthOfAStep{0, -1, 4, 13};
        const int space = kWorthOfAStep[static_cast<std::size_t>(file)] * std::min(steps, 2);
        return {space - (file == 3 ? 8 : 0) + (steps > 3 ? 20 * (steps - 3) : 0),
                4 * steps * steps};
    }
    case Piece::Knight: return {9 * centre - 32 + 2 * std::min(rank, 5), 8 * centre - 28};
    case Piece::Bishop: return {4 * centre - 8 - 14 * undeveloped, 4 * centre - 12};
    case Piece::Rook: return {3 * file - 4 + (rank == 6 ? 18 : 0), rank == 6 ? 12 : 0};
    case Piece::Queen: return {centre - 3 - (rank > 1 ? 6 : 0), 5 * centre - 15};
    case Piece::King: {
        constexpr std::array<int, 4> kShelter{20, 32, 6, -8};
        return {kShelter[static_cast<std::size_t>(file)] - 24 * std::min(rank, 4),
                11 * centre - 36};
    }
    case Piece::None: break;
    }
    return {};
}

constexpr auto kWorth = [] {
    std::array<BySquare<Phased>, 7> worth{};
    for (std::size_t piece = 0; piece < worth.size(); ++piece) {
        for (Square square = 0; square < kSquares; ++square) {
            const Phased place = placement(static_cast<Piece>(piece), square);
            worth[piece][square] = {kMaterial[piece] + place.middle, kMaterial[piece] + place.end};
        }
    }
    return worth;
}();

/// A bare king is only mated with the other king's help, so the stronger side walks up to it.
int huntingBonus(const Position& position, Side hunter) {
    const Side prey = opponent(hunter);
    if (hasSeveral(position.pieces(prey)) || !hasSeveral(position.pieces(hunter))) {
        return 0;
    }
    const auto gap = [](unsigned one, unsigned other) {
        return static_cast<int>(std::max(one, other) - std::min(one, other));
    };
    const Square ours = position.king(hunter);
    const Square theirs = position.king(prey);
    return 12 * (14 - gap(fileOf(ours), fileOf(theirs)) - gap(rankOf(ours), rankOf(theirs))) -
           15 * (inwardness(fileOf(theirs)) + inwardness(rankOf(theirs))) + 90;
}

} // namespace

Score Position::evaluate() const {
    Phased lead;
    int phase = 0;
    for (const Side side : {kWhite, kBlack}) {
        const int sign = side == sideToMove_ ? 1 : -1;
        for (Bitboard remaining = pieces(side); remaining != 0;) {
            const Square square = takeFirst(remaining);
            const std::size_t piece = indexOf(pieceAt(square));
            const Phased& worth = kWorth[piece][seenBy(side, square)];
            lead.middle += sign * worth.middle;
            lead.end += sign * worth.end;
            phase += kPhaseWeight[piece];
        }
        lead.end += sign * huntingBonus(*this, side);
    }
    phase = std::min(phase, kOpeningPhase);
    return (lead.middle * phase + lead.end * (kOpeningPhase - phase)) / kOpeningPhase + kTempo;
}

int Position::promise(Move move) const {
    const std::size_t mover = indexOf(pieceAt(originOf(move)));
    const int gain = kMaterial[indexOf(capturedBy(move))] + kMaterial[indexOf(promotionOf(move))];
    if (gain > 0) {
        // Before every quiet move: the biggest victim first, taken by the smallest attacker.
        return 1000 + 10 * gain - static_cast<int>(mover);
    }
    return kWorth[mover][seenBy(sideToMove_, targetOf(move))].middle -
           kWorth[mover][seenBy(sideToMove_, originOf(move))].middle;
}

} // namespace hashwood::chess
