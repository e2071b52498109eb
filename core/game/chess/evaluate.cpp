#include "core/game/chess/features.h"
#include "core/game/chess/placement.h"

namespace hashwood::chess {
namespace {

struct WeightSum {
    static constexpr auto kPacked = [] {
        std::array<std::int32_t, kWeightCount> both{};
        std::ranges::transform(kWeights, both.begin(), packed);
        return both;
    }();

    std::int32_t total = 0;

    void add(std::size_t weight, int count) { total += kPacked[weight] * count; }
};

/// In pawns.
int officersOf(const Position& position, Side side) {
    return 3 * std::popcount(position.pieces(side, Piece::Knight) |
                             position.pieces(side, Piece::Bishop)) +
           5 * std::popcount(position.pieces(side, Piece::Rook)) +
           9 * std::popcount(position.pieces(side, Piece::Queen));
}

/// A bare king is only mated on the edge, with the other king's help. Self-play ends before that,
/// so these figures are not tuned.
int huntingBonus(const Position& position, Side hunter) {
    const Side prey = opponent(hunter);
    if (hasSeveral(position.pieces(prey)) || officersOf(position, hunter) < 5) {
        return 0;
    }
    const Square king = position.king(prey);
    int fromRefuge = static_cast<int>(std::min(fileOf(king), 7 - fileOf(king)) +
                                      std::min(rankOf(king), 7 - rankOf(king)));
    if (const Bitboard bishops = position.pieces(Piece::Bishop);
        officersOf(position, hunter) == 6 && std::popcount(bishops) == 1) {
        // Bishop and knight mate only in a corner of the bishop's colour.
        const int file =
            static_cast<int>((bishops & kDarkSquares) != 0 ? fileOf(king) : 7 - fileOf(king));
        fromRefuge = 2 * (7 - std::abs(7 - file - static_cast<int>(rankOf(king))));
    }
    return 500 - 20 * fromRefuge - 20 * stepsBetween(king, position.king(hunter));
}

} // namespace

int phaseOf(const Position& position) {
    return std::min(kOpeningPhase,
                    std::popcount(position.pieces(Piece::Knight) | position.pieces(Piece::Bishop)) +
                        2 * std::popcount(position.pieces(Piece::Rook)) +
                        4 * std::popcount(position.pieces(Piece::Queen)));
}

int scaleOf(const Position& position, Side leader) {
    const int pawns = std::popcount(position.pieces(leader, Piece::Pawn));
    const Bitboard bishops = position.pieces(Piece::Bishop);
    if (pawns == 0) {
        const int ours = officersOf(position, leader);
        const int theirs = officersOf(position, opponent(leader));
        if (ours <= 3 || (ours == 6 && (bishops & position.pieces(leader)) == 0)) {
            return 0;
        }
        return ours - theirs <= 3 ? 10 : kFullScale;
    }
    const bool areOpposite = std::popcount(bishops & kDarkSquares) == 1 &&
                             std::popcount(bishops & ~kDarkSquares) == 1 &&
                             std::popcount(bishops & position.pieces(leader)) == 1;
    if (areOpposite) {
        return phaseOf(position) == 2 ? 18 + 4 * pawns : std::min(kFullScale, 38 + 4 * pawns);
    }
    return std::min(kFullScale, 44 + 5 * pawns);
}

PawnStructure Position::pawnStructure() const {
    WeightSum sum;
    const Bitboard passed = notePawns<kWhite>(*this, sum) | notePawns<kBlack>(*this, sum);
    return {passed, sum.total};
}

[[gnu::flatten]] Score Position::evaluate(const PawnStructure& pawns) const {
    WeightSum sum{placement_ + pawns.worth};
    Features(*this, sum).noteAll(pawns.marks);
    const Weight lead = unpacked(sum.total);
    const Side leader = lead.end > 0 || (lead.end == 0 && sideToMove_ == kWhite) ? kWhite : kBlack;
    const int scale = scaleOf(*this, leader);
    const int phase = phaseOf(*this);
    const int hunting = huntingBonus(*this, leader) * (leader == kWhite ? 1 : -1);
    const int blended = (lead.middle * phase * (scale == 0 ? 0 : kFullScale) +
                         (lead.end + hunting) * (kOpeningPhase - phase) * scale) /
                        (kOpeningPhase * kFullScale);
    return sideToMove_ == kWhite ? blended : -blended;
}

} // namespace hashwood::chess
