#pragma once

#include "core/game/chess/position.h"
#include "core/game/chess/terms.h"

namespace hashwood::chess {

// Finds the evaluation's terms on a board. A `Sum` takes add(weight, count), with Black's counts
// negative: in a search it adds up the weights, and in the tuner it lists them.

/// All squares ahead of these, as a side sees it.
constexpr Bitboard spanAhead(Side side, Bitboard squares) {
    squares = advance(side, squares);
    for (const unsigned shift : {8U, 16U, 32U}) {
        squares |= side == kWhite ? squares << shift : squares >> shift;
    }
    return squares;
}

/// The whole of each file that has one of these squares.
constexpr Bitboard filesOf(Bitboard squares) {
    for (const int shift : {8, 16, 32}) {
        squares |= std::rotl(squares, shift);
    }
    return squares;
}

template <Side Us, Term Which, class Sum> void note(Sum& sum, std::size_t index, int count = 1) {
    constexpr std::size_t kFirst = firstWeightOf(Which);
    sum.add(kFirst + index, Us == kWhite ? count : -count);
}

/// Gives the side's passed pawns.
template <Side Us, class Sum> Bitboard notePawns(const Position& position, Sum& sum) {
    constexpr Side kThem = opponent(Us);
    const Bitboard ours = position.pieces(Us, Piece::Pawn);
    const Bitboard theirs = position.pieces(kThem, Piece::Pawn);
    Bitboard passed = 0;
    for (Bitboard remaining = ours; remaining != 0;) {
        const Square square = takeFirst(remaining);
        const Bitboard pawn = bit(square);
        const std::size_t rank = rankOf(seenBy(Us, square)) - 1;
        const Bitboard way = spanAhead(Us, pawn);
        const Bitboard neighbours = ours & beside(kFileA << fileOf(square));
        const Bitboard stoppers = theirs & (way | beside(way));
        const std::size_t isExposed = (way & theirs) == 0 ? 1 : 0;
        const int abreast = std::popcount(ours & beside(pawn));
        const int supporters = std::popcount(ours & pawnAttacks(kThem, pawn));
        note<Us, Term::PawnAbreast>(sum, rank, std::min(abreast, 1));
        note<Us, Term::SupportedPawn>(sum, rank, supporters);
        if (neighbours == 0) {
            note<Us, Term::IsolatedPawn>(sum, isExposed);
        } else if ((neighbours & ~beside(way)) == 0 &&
                   (pawnAttacks(Us, advance(Us, pawn)) & theirs) != 0) {
            note<Us, Term::BackwardPawn>(sum, isExposed);
        }
        if ((way & ours) != 0) {
            note<Us, Term::DoubledPawn>(sum, 0);
        } else if (stoppers == 0) {
            note<Us, Term::PassedPawn>(sum, rank);
            passed |= pawn;
        } else if (isExposed == 1 && abreast + supporters >= std::popcount(stoppers)) {
            note<Us, Term::CandidatePawn>(sum, rank);
        }
    }
    return passed;
}

/// All but material, placement and what the pawns alone decide.
template <class Sum> class Features {
public:
    Features(const Position& position, Sum& sum)
        : position_(position), sum_(sum), occupied_(position.occupied()),
          reach_{firstReach<kWhite>(), firstReach<kBlack>()} {}

    void noteAll(Bitboard passed) {
        notePieces<kWhite>();
        notePieces<kBlack>();
        noteRest<kWhite>(passed);
        noteRest<kBlack>(passed);
        note<kWhite, Term::Tempo>(sum_, 0, position_.sideToMove() == kWhite ? 1 : -1);
    }

private:
    struct Reach {
        /// By Piece.
        std::array<Bitboard, 7> by{};
        Bitboard any = 0;
        Bitboard twice = 0;
        /// The squares around its own king.
        Bitboard zone = 0;
        /// Its pieces that attack the other king's zone.
        std::size_t besiegers = 0;
        /// 1 if it has a queen, without which an attack on the king is a small matter.
        std::size_t queens = 0;

        void add(Piece piece, Bitboard squares) {
            by[indexOf(piece)] |= squares;
            twice |= any & squares;
            any |= squares;
        }
    };

    template <Side Us> Reach& reach() { return reach_[indexOf(Us)]; }

    /// That of the pawns and the king.
    template <Side Us> Reach firstReach() const {
        const Bitboard advanced = advance(Us, position_.pieces(Us, Piece::Pawn));
        const Bitboard around = kAttacks.king[position_.king(Us)];
        Reach first;
        first.add(Piece::Pawn, (advanced & ~kFileA) >> 1);
        first.add(Piece::Pawn, (advanced & ~kFileH) << 1);
        first.add(Piece::King, around);
        first.zone = around | (has(kBackRanks, position_.king(Us)) ? advance(Us, around) : 0);
        first.queens = position_.pieces(Us, Piece::Queen) != 0 ? 1 : 0;
        return first;
    }

    template <Side Us, Piece Kind, Term Mobility> void noteKind(Bitboard safe) {
        // A slider looks through its own kind, which would make way or back it up.
        const Bitboard diagonalBlockers = occupied_ ^ position_.pieces(Us, Piece::Queen);
        const Bitboard straightBlockers = diagonalBlockers ^ position_.pieces(Us, Piece::Rook);
        for (Bitboard remaining = position_.pieces(Us, Kind); remaining != 0;) {
            const Square square = takeFirst(remaining);
            Bitboard squares = kAttacks.knight[square];
            if constexpr (Kind == Piece::Bishop) {
                squares = bishopAttacks(square, diagonalBlockers);
            } else if constexpr (Kind == Piece::Rook) {
                squares = rookAttacks(square, straightBlockers);
            } else if constexpr (Kind == Piece::Queen) {
                squares = bishopAttacks(square, occupied_) | rookAttacks(square, occupied_);
            }
            if constexpr (Kind <= Piece::Bishop) {
                note<Us, Term::MinorFromKing>(sum_, indexOf(Kind) - 2,
                                              stepsBetween(position_.king(Us), square));
            }
            reach<Us>().add(Kind, squares);
            note<Us, Mobility>(sum_, static_cast<std::size_t>(std::popcount(squares & safe)));
            const int attacked = std::popcount(squares & reach<opponent(Us)>().zone);
            note<Us, Term::KingZoneAttack>(sum_, 4 * reach<Us>().queens + indexOf(Kind) - 2,
                                           attacked);
            reach<Us>().besiegers += attacked > 0 ? 1 : 0;
        }
    }

    template <Side Us> void notePieces() {
        constexpr Side kThem = opponent(Us);
        const Bitboard pawns = position_.pieces(Us, Piece::Pawn);
        const Bitboard theirPawnAttacks = reach<kThem>().by[indexOf(Piece::Pawn)];
        const Bitboard stuck = pawns & (advance(kThem, occupied_) | rankMask(Us == kWhite ? 1 : 6));
        const Bitboard safe = ~(theirPawnAttacks | stuck | position_.pieces(Us, Piece::King));
        noteKind<Us, Piece::Knight, Term::KnightMobility>(safe);
        noteKind<Us, Piece::Bishop, Term::BishopMobility>(safe);
        noteKind<Us, Piece::Rook, Term::RookMobility>(safe);
        noteKind<Us, Piece::Queen, Term::QueenMobility>(safe);

        const Bitboard knights = position_.pieces(Us, Piece::Knight);
        const Bitboard bishops = position_.pieces(Us, Piece::Bishop);
        const Bitboard outposts = (rankMask(3) | rankMask(4) | rankMask(Us == kWhite ? 5 : 2)) &
                                  reach<Us>().by[indexOf(Piece::Pawn)] &
                                  ~(theirPawnAttacks | spanAhead(kThem, theirPawnAttacks));
        note<Us, Term::Outpost>(sum_, 0, std::popcount(knights & outposts));
        note<Us, Term::Outpost>(sum_, 1, std::popcount(bishops & outposts));
        for (const Bitboard colour : {kDarkSquares, ~kDarkSquares}) {
            note<Us, Term::BishopPawns>(
                sum_, 0, std::popcount(bishops & colour) * std::popcount(pawns & colour));
        }
        const Bitboard freeRooks = position_.pieces(Us, Piece::Rook) & ~filesOf(pawns);
        const Bitboard theirFiles = filesOf(position_.pieces(kThem, Piece::Pawn));
        note<Us, Term::RookFile>(sum_, 0, std::popcount(freeRooks & theirFiles));
        note<Us, Term::RookFile>(sum_, 1, std::popcount(freeRooks & ~theirFiles));
        note<Us, Term::BishopPair>(sum_, 0, hasSeveral(bishops) ? 1 : 0);
        note<Us, Term::MinorBehindPawn>(
            sum_, 0, std::popcount(advance(Us, knights | bishops) & position_.pieces(Piece::Pawn)));
        note<Us, Term::Pinned>(
            sum_, 0, std::popcount(position_.shieldsOf(Us) & position_.pieces(Us) & ~pawns));
    }

    template <Side Us> void noteRest(Bitboard passed) {
        noteShelter<Us>();
        noteAttackOnKing<Us>();
        noteThreats<Us>();
        constexpr Bitboard kFirstThreeRanks = Us == kWhite ? 0xffffffULL : 0xffffffULL << 40;
        for (Bitboard remaining = passed & position_.pieces(Us) & ~kFirstThreeRanks;
             remaining != 0;) {
            notePassedPawn<Us>(takeFirst(remaining));
        }
    }

    template <Side Us> void noteShelter() {
        // Mirrored for Black, so that ahead is up for both.
        const auto upright = [](Bitboard squares) {
            return Us == kWhite ? squares : bytesReversed(squares);
        };
        const Square king = seenBy(Us, position_.king(Us));
        const unsigned firstFile = std::clamp(fileOf(king), 1U, 6U) - 1;
        const Square corner = squareAt(firstFile, rankOf(king));
        const Bitboard ours = upright(position_.pieces(Us, Piece::Pawn)) >> corner;
        const Bitboard theirs = upright(position_.pieces(opponent(Us), Piece::Pawn)) >> corner;
        for (unsigned file = 0; file < 3; ++file) {
            // By the ranks to the nearest pawn, of which 7 stands for none.
            static constexpr std::array<std::uint8_t, 8> kShelterAt{0, 0, 1, 2, 2, 2, 2, 3};
            static constexpr std::array<std::uint8_t, 8> kStormAt{0, 0, 1, 2, 3, 3, 3, 3};
            const auto ranksTo = [&](Bitboard pawns) {
                return firstSquare((pawns | rankMask(7)) & (kFileA << file)) / 8;
            };
            note<Us, Term::Shelter>(sum_, (firstFile + file == fileOf(king) ? 4U : 0U) +
                                              kShelterAt[ranksTo(ours)]);
            note<Us, Term::Storm>(sum_, kStormAt[ranksTo(theirs)], ranksTo(theirs) <= 4 ? 1 : 0);
        }
    }

    template <Side Us> void noteAttackOnKing() {
        const Reach& ours = reach<Us>();
        const Reach& theirs = reach<opponent(Us)>();
        const Square king = position_.king(opponent(Us));
        const Bitboard weak =
            ours.any & ~theirs.twice &
            (~theirs.any | theirs.by[indexOf(Piece::King)] | theirs.by[indexOf(Piece::Queen)]);
        const Bitboard safe = ~position_.pieces(Us) & (~theirs.any | (weak & ours.twice));
        const Bitboard diagonal = bishopAttacks(king, occupied_);
        const Bitboard straight = rookAttacks(king, occupied_);
        const auto noteCheck = [&](Piece piece, Bitboard squares) {
            note<Us, Term::SafeCheck>(sum_, 4 * ours.queens + indexOf(piece) - 2,
                                      (squares & safe & ours.by[indexOf(piece)]) != 0 ? 1 : 0);
        };
        noteCheck(Piece::Knight, kAttacks.knight[king]);
        noteCheck(Piece::Bishop, diagonal);
        noteCheck(Piece::Rook, straight);
        noteCheck(Piece::Queen, diagonal | straight);
        note<Us, Term::KingAttackers>(sum_,
                                      5 * ours.queens + std::min<std::size_t>(ours.besiegers, 4));
        note<Us, Term::KingWeakSquares>(
            sum_, static_cast<std::size_t>(std::min(std::popcount(weak & theirs.zone), 4)),
            static_cast<int>(ours.queens));
    }

    template <Side Us, Term Threat> void noteVictims(Bitboard victims, Piece least) {
        while (victims != 0) {
            note<Us, Threat>(sum_, indexOf(position_.pieceAt(takeFirst(victims))) - indexOf(least));
        }
    }

    template <Side Us> void noteThreats() {
        const Reach& ours = reach<Us>();
        const Reach& theirs = reach<opponent(Us)>();
        const Bitboard men = position_.pieces(opponent(Us)) & ~position_.pieces(Piece::King);
        const Bitboard officers = men & ~position_.pieces(Piece::Pawn);
        const Bitboard guarded = theirs.by[indexOf(Piece::Pawn)];
        const Bitboard loose = men & ~guarded & (~theirs.twice | ours.twice);
        noteVictims<Us, Term::PawnThreat>(officers & ours.by[indexOf(Piece::Pawn)], Piece::Knight);
        noteVictims<Us, Term::MinorThreat>((officers | loose) & (ours.by[indexOf(Piece::Knight)] |
                                                                 ours.by[indexOf(Piece::Bishop)]),
                                           Piece::Pawn);
        noteVictims<Us, Term::RookThreat>((loose | (men & position_.pieces(Piece::Queen))) &
                                              ours.by[indexOf(Piece::Rook)],
                                          Piece::Pawn);
        note<Us, Term::KingThreat>(sum_, 0, (loose & ours.by[indexOf(Piece::King)]) != 0 ? 1 : 0);
        note<Us, Term::Hanging>(sum_, 0, std::popcount(men & ours.any & ~theirs.any));
        Bitboard pushes = advance(Us, position_.pieces(Us, Piece::Pawn)) & ~occupied_;
        pushes |= advance(Us, pushes & rankMask(Us == kWhite ? 2 : 5)) & ~occupied_;
        note<Us, Term::PushThreat>(
            sum_, 0,
            std::popcount(pawnAttacks(Us, pushes & ~guarded & (ours.any | ~theirs.any)) &
                          officers));
    }

    template <Side Us> void notePassedPawn(Square square) {
        constexpr Side kThem = opponent(Us);
        const unsigned rank = rankOf(seenBy(Us, square));
        const Square next = ahead(Us, square);
        note<Us, Term::PassedOwnKing>(sum_, rank - 3,
                                      std::min(stepsBetween(next, position_.king(Us)), 5));
        note<Us, Term::PassedEnemyKing>(sum_, rank - 3,
                                        std::min(stepsBetween(next, position_.king(kThem)), 5));
        note<Us, Term::PassedBlocked>(sum_, rank - 3, has(position_.pieces(kThem), next) ? 1 : 0);
        note<Us, Term::PassedFree>(sum_, rank - 3,
                                   has(occupied_ | reach<kThem>().any, next) ? 0 : 1);
        note<Us, Term::PassedBeforeRook>(
            sum_, 0,
            (spanAhead(kThem, bit(square)) & position_.pieces(Us, Piece::Rook)) != 0 ? 1 : 0);
        if ((position_.pieces(kThem) & ~position_.pieces(Piece::Pawn)) ==
            position_.pieces(kThem, Piece::King)) {
            // The rule of the square.
            const int chase =
                stepsBetween(position_.king(kThem), seenBy(Us, squareAt(fileOf(square), 7))) -
                (position_.sideToMove() == kThem ? 1 : 0);
            note<Us, Term::PassedUnstoppable>(sum_, 0, chase > static_cast<int>(7 - rank) ? 1 : 0);
        }
    }

    const Position& position_;
    Sum& sum_;
    Bitboard occupied_;
    std::array<Reach, 2> reach_;
};

inline constexpr int kOpeningPhase = 24;
inline constexpr int kFullScale = 64;

/// From 0 with only kings and pawns to kOpeningPhase with all pieces.
int phaseOf(const Position& position);
/// How much of kFullScale the leader's endgame advantage is worth: some endings are hard to win.
int scaleOf(const Position& position, Side leader);

} // namespace hashwood::chess
