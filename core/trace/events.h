#pragma once

#include "core/base/move.h"
#include "core/base/score.h"
#include "core/platform/bit_fields.h"
#include "core/table/table.h"

#include <variant>

// A trace is a list of these events. Moves are opaque, and scores are for the node's side to move,
// with win distances counted from the root. A trace may have no tree, or no table.

namespace hashwood {

/// An event's place in its trace. A moment is the number of events that have happened.
using EventIndex = std::uint32_t;
inline constexpr EventIndex kNever = std::numeric_limits<EventIndex>::max();

/// Nodes are numbered in the order in which they are entered.
using NodeId = std::uint32_t;
inline constexpr NodeId kNoNode = std::numeric_limits<NodeId>::max();

/// A few bits of the key that a position is filed under. Equal positions have equal ones; others
/// seldom do.
using Fingerprint = std::uint32_t;
constexpr Fingerprint fingerprintOf(ZobristKey key) {
    return static_cast<Fingerprint>(key);
}

/// A search may keep a MemoTable beside its transposition table.
enum class TableId : std::uint8_t { Main, Memo };

enum class NodeKind : std::uint8_t {
    Full,
    Quiescence,
    Extended, ///< In check, and searched a ply deeper for it.
};

/// Why a node is searched, and with such a depth and window.
enum class Errand : std::uint8_t {
    Plain,
    Scout,        ///< With a zero window, only to show that its move is no better than the best.
    Reduced,      ///< A scout that is also less deep, because its move comes late.
    FullDepth,    ///< Again, since the reduced search did not show that.
    FullWindow,   ///< Again, since the scout did not.
    NullMove,     ///< Its parent has passed.
    Verification, ///< To see that a real move does as well as passing did.
    Internal,     ///< Less deeply, to choose the first move for a parent that has no advice.
    Aspiration,   ///< A root, with a narrow window around the last pass's value.
    Widened,      ///< A root again, since its value was outside the window.
    FirstTest,    ///< A root, for the first of the zero windows that close in on its value.
    NextTest,     ///< For a further one.
    Again,        ///< Again, for a reason that another engine has kept to itself.
};

/// Its value is not among those that its parent chooses from.
constexpr bool isAside(Errand errand) {
    return errand >= Errand::NullMove && errand <= Errand::Internal;
}
constexpr bool isResearch(Errand errand) {
    return errand == Errand::FullDepth || errand == Errand::FullWindow || errand == Errand::Again;
}
/// It searches a position once more: a re-search, or a further pass of one depth.
constexpr bool isRepeat(Errand errand) {
    return isResearch(errand) || errand == Errand::Widened || errand == Errand::NextTest;
}

/// What gave a move its place in the order.
enum class Advice : std::uint8_t {
    None,
    Table,
    Refutation,
    Internal,
    Killer,
    History,
    LosingCapture
};

/// A Window in half the room.
struct PackedWindow {
    Score alpha : 16;
    Score beta : 16;

    PackedWindow(Window window = {})
        : alpha(static_cast<std::int16_t>(window.alpha)),
          beta(static_cast<std::int16_t>(window.beta)) {}
    operator Window() const { return {alpha, beta}; }
    bool operator==(const PackedWindow&) const = default;
};

/// A node begins, as a child of the open one. With none open it is the root of a pass.
struct Enter {
    PackedWindow window = {};
    Fingerprint fingerprint = 0;
    Move move = Move::None;
    std::int16_t depth = 0;
    Side side = Side::First;
    NodeKind kind = NodeKind::Full;
    Errand errand = Errand::Plain;
    Advice advice = Advice::None;

    bool operator==(const Enter&) const = default;
};

/// Where a node's value came from.
enum class Source : std::uint8_t {
    Moves,      ///< The best of its children.
    Table,      ///< An entry.
    GameOver,   ///< The rules.
    History,    ///< A draw by repetition or by the move clock.
    Estimate,   ///< The evaluation.
    Stopped,    ///< Nowhere: the search was stopped inside it.
    NullMove,   ///< Even passing reached beta.
    Futility,   ///< The evaluation is so far above beta that no move is tried.
    Recognizer, ///< Knowledge of the ending.
};

struct Leave {
    Score score = 0;
    Move best = Move::None;
    Bound bound = Bound::None;
    Source source = Source::Moves;

    bool operator==(const Leave&) const = default;
};

/// The open node has reached beta, and leaves its other moves unsearched.
struct Cutoff {
    std::uint16_t skipped = 0;
    /// Of the move that did it.
    Advice advice = Advice::None;

    bool operator==(const Cutoff&) const = default;
};

/// The open node has passed over moves that it expects nothing of.
struct Skip {
    enum class Reason : std::uint8_t { Futile, LosingExchange, LosesAtOnce };

    std::uint16_t moves = 0;
    Reason reason = Reason::Futile;

    bool operator==(const Skip&) const = default;
};

/// What the search made of a probe.
enum class Verdict : std::uint8_t {
    Miss,
    Used,       ///< The entry's value ended the node.
    TooShallow, ///< It was searched less deeply than this node needs.
    TooDeep,    ///< Its deeper value would change what a search of fixed depth finds.
    Undecided,  ///< Its bound does not decide this window.
    History,    ///< Repetition or the move clock could make the value differ, here or there.
    Root,       ///< The root is always searched.
    Unwanted,   ///< The table is set to give no values.
    Open,       ///< Its open flag shows a repetition.
};

struct Probe {
    Walk walk;
    /// The entry found. For a miss: the one that this position had until it was pushed out, if that
    /// was recorded.
    EntryId entry = EntryId::None;
    Verdict verdict = Verdict::Miss;
    bool isFalseHit = false;
    /// A miss of a position that has been pushed out.
    bool wasEvicted = false;
    TableId table = TableId::Main;

    EntryId found() const { return verdict == Verdict::Miss ? EntryId::None : entry; }
    EntryId lost() const { return verdict == Verdict::Miss ? entry : EntryId::None; }
    bool operator==(const Probe&) const = default;
};

/// No table within the limits has a longer chain or probe sequence.
inline constexpr Place kPlaces = 1U << 27U;

struct HASHWOOD_TIGHT_BITS Store {
    Bucket bucket = 0;
    /// Each store makes a new entry, even one that the table turns away.
    EntryId entry = EntryId::None;
    /// Beside an insertion, the entry that it pushes on. A Shift or a Resize then places that.
    EntryId occupant = EntryId::None;
    Place place : 27 = 0;
    StoreOutcome outcome : 3 = StoreOutcome::Inserted;
    /// The entry in the first place moves to the second. It is the next of Chunk::demoted.
    bool demotes : 1 = false;
    TableId table : 1 = TableId::Main;

    bool operator==(const Store&) const = default;
};

template <class Value>
Store storeEvent(const Insertion<Value>& report, EntryId entry, EntryId occupant) {
    Store store;
    store.bucket = report.walk.bucket;
    store.entry = entry;
    store.occupant = occupant;
    store.place = report.place % kPlaces;
    store.outcome = report.outcome;
    store.demotes = report.demoted.has_value();
    return store;
}

/// An entry leaves its chain or slot.
struct Remove {
    Bucket bucket = 0;
    Place place = 0;
    EntryId entry = EntryId::None;
    TableId table = TableId::Main;
    bool leavesTombstone = false;

    bool operator==(const Remove&) const = default;
};

/// An entry of the main table moves, because of an operation on another key.
struct HASHWOOD_TIGHT_BITS Shift {
    EntryId entry = EntryId::None;
    /// From a chain, it leaves the front.
    Bucket from = 0;
    Bucket to = 0;
    Place place : 27 = 0;
    /// The event before has pushed it out of `from` already.
    bool isCarried : 1 = false;
    /// It pushes out the entry in `to`.
    bool displaces : 1 = false;

    bool operator==(const Shift&) const = default;
};

inline Shift shiftEvent(const auto& shifted, EntryId entry) {
    return {entry,
            shifted.from,
            shifted.to,
            shifted.place % kPlaces,
            shifted.isCarried,
            shifted.displaces};
}

/// A part of an operation on a key, written out for those who want to follow it slowly. All but
/// Stuck come before its Probe.
struct Detail {
    enum class Part : std::uint8_t {
        Read,    ///< The hash has taken in the key's first `count` bytes.
        Reduce,  ///< The hash becomes a bucket.
        Compare, ///< The probe passes over its `count`th entry or slot.
        Stuck,   ///< A resize has been given up, since some key found no slot.
    };

    Part part = Part::Read;
    std::uint32_t count = 0;
    Bucket bucket = 0;

    bool operator==(const Detail&) const = default;
};

/// The table goes on with its next Layout. At the same size, it has been cleared of tombstones.
struct Resize {
    enum class Cause : std::uint8_t {
        Usual,
        Cycle,   ///< Kicks have gone round in a circle.
        Settled, ///< An old array is given up. This ends a resize, and does not count as one.
    };

    Bucket from = 0;
    Bucket to = 0;
    TableId table = TableId::Main;
    Cause cause = Cause::Usual;

    bool counts() const { return table == TableId::Main && cause != Cause::Settled; }

    bool operator==(const Resize&) const = default;
};

template <class Value> Resize::Cause causeIn(const Aftermath<Value>& aftermath) {
    if (aftermath.settled) {
        return Resize::Cause::Settled;
    }
    return aftermath.cycled ? Resize::Cause::Cycle : Resize::Cause::Usual;
}

using Event = std::variant<Enter, Leave, Cutoff, Probe, Store, Remove, Resize, Detail, Skip, Shift>;

static_assert(sizeof(Event) <= 20, "a recording holds millions of these");

/// Main, unless the event names another.
inline TableId tableOf(const Event& event) {
    return std::visit(
        [](const auto& each) {
            if constexpr (requires { each.table; }) {
                return each.table;
            } else {
                return TableId::Main;
            }
        },
        event);
}

} // namespace hashwood
