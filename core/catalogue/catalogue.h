#pragma once

#include "core/base/choice.h"
#include "core/catalogue/settings.h"
#include "core/game/rules.h"

#include <span>

// The one list of all that a user can choose. Menus, --help, validation and tests read it.

namespace hashwood {

class Engine;
enum class ProbeClass : std::uint8_t;

template <> std::span<const Choice<GameId>> choices();
template <> std::span<const Choice<Algorithm>> choices();
template <> std::span<const Choice<Repetition>> choices();
template <> std::span<const Choice<TableKind>> choices();
template <> std::span<const Choice<HashKind>> choices();
template <> std::span<const Choice<Replacement>> choices();
template <> std::span<const Choice<GrowthStep>> choices();
template <> std::span<const Choice<GrowthMoment>> choices();
template <> std::span<const Choice<ChainEnd>> choices();
template <> std::span<const Choice<ProbeClass>> choices();
template <> std::span<const Choice<Technique>> choices();

struct Strength {
    std::string_view label;
    Limits limits;
    Score blur = 0;

    bool isOf(const SearchSettings& search) const {
        return search.limits == limits && search.blur == blur;
    }
    void applyTo(SearchSettings& search) const {
        search.limits = limits;
        search.blur = blur;
    }
};

struct CounterName {
    /// Fixed, like a Choice's. Empty for a second counter that the technique does not have.
    std::string_view name;
    std::string_view label;
};

std::array<CounterName, 2> countersOf(Technique technique);

/// What a game's Symmetric boards are called.
struct SymmetryWords {
    std::string_view label = "Mirrored boards share an entry";
    std::string_view description =
        "A board and its mirror images and rotations have the same value";
    std::string_view image = "A mirror image or rotation of this board";
    /// For a game that has none.
    std::string_view whyNot = {};
};

struct GameInfo {
    /// Fixed, like a Choice's.
    std::string_view name;
    std::string_view label;
    std::string_view description;
    const Rules& rules;
    const Engine& engine;
    /// Indexed by Side.
    std::array<std::string_view, 2> sideNames;
    /// Estimates are shown divided by this: 100 for centipawns.
    int scoreUnit;
    /// Whether a search without a limit comes to an end.
    bool isSolvable;
    /// Why its positions are too many for a perfect hash. Empty if they are not.
    std::string_view whyNoPerfectHash;
    /// Whether the engine prunes it, and has a pawn table and castling rights for it.
    bool isTactical = false;
    bool hasRecognizers = false;
    bool knowsSafeMoves = false;
    /// Whether Polyglot books are for it.
    bool hasBook = false;
    /// Whether `pass` is one of its moves, and so no null move.
    bool hasPass = false;
    /// It is there for one idea, and the pickers keep it under More.
    bool isExtra = false;
    /// It has so many moves that no search reaches the end, and a third ply of minimax takes long.
    bool isWide = false;
    // These follow the concepts of the same names.
    bool isOnePlayer = false;
    bool barsRepeats = false;
    bool isScored = false;
    bool ordersMoves = false;
    bool explainsValues = false;
    /// The text of its keys is a number in base 3.
    bool isBaseThree = false;
    SymmetryWords symmetry = {};
    std::size_t cacheMegabytes = 16;
    /// For Outcome::Win, Outcome::Passes and Outcome::Goal.
    std::string_view winText = {};
    /// How it is played, for a game that not everybody knows.
    std::string_view howToPlay = {};
    /// From the weakest up.
    std::span<const Strength> strengths;
    Settings learn;
    Settings fullStrength;
    /// For a game whose experiments search random positions (an extra game's do not): the plies to
    /// one in each phase, how many there are at most, and the depths for a selective, a full-width
    /// and a minimax search.
    std::array<std::size_t, 3> samplePlies = {};
    std::size_t mostSamples = 36;
    std::array<Depth, 3> sampleDepths = {};

    std::string_view sideName(Side side) const { return sideNames[static_cast<std::size_t>(side)]; }
    const Settings& preset(Preset which) const {
        return which == Preset::Learn ? learn : fullStrength;
    }
};

const GameInfo& gameInfo(GameId game);
/// By its label, in any letter case. Throws SettingError.
const Strength& parseStrength(GameId game, std::string_view text);

inline bool deepens(const Settings& settings) {
    return settings.search.deepens(gameInfo(settings.game).isSolvable);
}

/// Whether a single pass would never end: the game is too large, and no depth is given.
bool needsDeepening(const Settings& settings);

/// The position that stands for this one in the table.
ExactKey filedAs(const ExactKey& position, const Settings& settings);

/// The settings that only some tables have.
enum class TableOption : std::uint8_t {
    Any,
    Hash,
    Size,
    Growth,
    GrowthStep,
    ChainEnd,
    Replacement,
    KeyBits
};

/// What a table holds: a game's positions, or without a game, words.
using KeySource = std::optional<GameId>;

// Why an option has no effect, or a choice cannot be had. Empty if there is no such reason.
std::string_view whyNot(TableOption option, TableKind kind);
std::string_view whyNot(TableKind kind, KeySource keys);
std::string_view whyNot(HashKind hash, KeySource keys);
std::string_view whyNot(Algorithm algorithm, GameId game);
std::string_view whyNoSymmetry(GameId game);
std::string_view whyNoOpenFlag(const Settings& settings);
std::string_view whyAlwaysDeepening(const Settings& settings);
/// For SearchSettings::isUnordered.
std::string_view whyNoUnordering(const Settings& settings);
std::string_view whyNot(Technique technique, const Settings& settings);
/// It applies, and is switched on.
bool isAtWork(Technique technique, const Settings& settings);
// For SearchSettings::ignoresHistory and ignoresCastling.
std::string_view whyNoHistoryHazard(const Settings& settings);
std::string_view whyNoCastlingHazard(const Settings& settings);

/// Throws SettingError if the algorithm does not fit the game, or the open flag the table.
void requireFit(const Settings& settings);

/// With what the kind of table decides for itself, and a usual formula where one is lacking. Throws
/// SettingError if table or hash do not fit.
TableSettings fitted(TableSettings table, KeySource keys);

TableSettings cacheOf(std::size_t bytes, Replacement policy = Replacement::Aged);
inline TableSettings usualCache(std::size_t megabytes) {
    return cacheOf(megabytes * kMegabyte);
}
/// Full strength, in a game that takes longer to solve.
Settings engineForASecond(GameId game, std::size_t megabytes = 16);
/// The size that a table has when it is named without one.
Bucket defaultBuckets(const TableSettings& table, KeySource keys);

inline const TableSettings kDefaultWordTable{
    .kind = TableKind::Chaining, .hash = HashKind::Fnv1a, .holdsWords = true};

} // namespace hashwood
