#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace hashwood::chess {

/// What the evaluation looks at. Each term has one or more weights.
enum class Term : std::uint8_t {
    Material,     ///< By piece, from the pawn.
    Placement,    ///< By piece, rank, and file counted from the nearer edge.
    IsolatedPawn, ///< On a closed or a half-open file.
    BackwardPawn, ///< Likewise.
    DoubledPawn,
    PawnAbreast,     ///< By rank, from the second.
    SupportedPawn,   ///< By rank.
    PassedPawn,      ///< By rank.
    CandidatePawn,   ///< By rank: only pawns that it can trade with stop it.
    PassedOwnKing,   ///< By rank from the fourth, for each step from its own king.
    PassedEnemyKing, ///< Likewise, from the other king.
    PassedBlocked,   ///< By rank from the fourth.
    PassedFree,      ///< Likewise: its next square is safe.
    PassedUnstoppable,
    PassedBeforeRook,
    KnightMobility, ///< By safe squares.
    BishopMobility,
    RookMobility,
    QueenMobility,
    BishopPair,
    BishopPawns, ///< For each own pawn on its colour.
    Outpost,     ///< Knight, bishop.
    MinorBehindPawn,
    MinorFromKing, ///< For each step.
    RookFile,      ///< Half-open, open.
    Shelter, ///< Beside the king or on its file; by ranks to the nearest own pawn: 1, 2, more,
             ///< none.
    Storm,   ///< By ranks to the nearest enemy pawn on those files.
    KingZoneAttack,  ///< For each square, by piece from the knight; without and with a queen.
    KingAttackers,   ///< By their number; without and with a queen.
    KingWeakSquares, ///< By their number, with a queen.
    SafeCheck,       ///< By piece from the knight; without and with a queen.
    PawnThreat,      ///< By victim, from the knight.
    MinorThreat,     ///< By victim, from the pawn.
    RookThreat,      ///< Likewise.
    KingThreat,
    PushThreat,
    Hanging,
    Pinned,
    Tempo,
};

struct TermInfo {
    std::string_view name;
    std::size_t weights;
    /// Its weights lie along a scale, so the tuner keeps neighbours alike.
    bool isScale = false;
};

/// Indexed by Term.
inline constexpr auto kTerms = std::to_array<TermInfo>({
    {"Material", 5},
    {"Placement", 192},
    {"IsolatedPawn", 2},
    {"BackwardPawn", 2},
    {"DoubledPawn", 1},
    {"PawnAbreast", 6, true},
    {"SupportedPawn", 6, true},
    {"PassedPawn", 6, true},
    {"CandidatePawn", 6, true},
    {"PassedOwnKing", 4, true},
    {"PassedEnemyKing", 4, true},
    {"PassedBlocked", 4, true},
    {"PassedFree", 4, true},
    {"PassedUnstoppable", 1},
    {"PassedBeforeRook", 1},
    {"KnightMobility", 9, true},
    {"BishopMobility", 14, true},
    {"RookMobility", 15, true},
    {"QueenMobility", 28, true},
    {"BishopPair", 1},
    {"BishopPawns", 1},
    {"Outpost", 2},
    {"MinorBehindPawn", 1},
    {"MinorFromKing", 2},
    {"RookFile", 2},
    {"Shelter", 8},
    {"Storm", 4},
    {"KingZoneAttack", 8},
    {"KingAttackers", 10},
    {"KingWeakSquares", 5, true},
    {"SafeCheck", 8},
    {"PawnThreat", 4},
    {"MinorThreat", 5},
    {"RookThreat", 5},
    {"KingThreat", 1},
    {"PushThreat", 1},
    {"Hanging", 1},
    {"Pinned", 1},
    {"Tempo", 1},
});

constexpr std::size_t firstWeightOf(Term term) {
    std::size_t first = 0;
    for (std::size_t earlier = 0; earlier < static_cast<std::size_t>(term); ++earlier) {
        first += kTerms[earlier].weights;
    }
    return first;
}

inline constexpr std::size_t kWeightCount = firstWeightOf(Term::Tempo) + 1;

/// In centipawns, for a full board and for one with only kings and pawns.
struct Weight {
    int middle = 0;
    int end = 0;
};

/// Both in one number, so that one addition serves for two.
constexpr std::int32_t packed(Weight weight) {
    return weight.end * 0x10000 + weight.middle;
}

constexpr Weight unpacked(std::int32_t both) {
    return {static_cast<std::int16_t>(both), (both + 0x8000) >> 16};
}

} // namespace hashwood::chess
