#pragma once

#include "core/game/match.h"
#include "core/search/filing.h"
#include "core/table/table.h"

// Repetition without a path: a node raises the open flag of its entry before its first reversible
// move, and lowers it when it ends. A probe that finds it raised has gone round a cycle. The flag
// counts, since the rules want a position three times. If the entry is evicted, the repetition goes
// unseen.

namespace hashwood {

/// A position whose flag stands at this is drawn when it comes again.
inline constexpr std::uint8_t kOpenForDraw = 2;

/// `isEnough`: one return will do for a draw.
constexpr std::uint8_t raised(std::uint8_t open, bool isEnough) {
    return isEnough || open > 0 ? kOpenForDraw : std::uint8_t{1};
}

/// What an open node knows of its own flag.
struct NodeFlag {
    PositionKey key;
    /// For an entry that has to be made for the flag alone.
    std::uint8_t depth = 0;
    /// As the node's probe found it.
    std::uint8_t before = 0;
    bool isRaised = false;
};

/// Holds the flags of the game's earlier positions up, for as long as it lives.
template <Game G> class GameFlags {
public:
    /// A table from a checkpoint has them already.
    GameFlags(const Match& match, const SearchSettings& settings, TranspositionTable& table,
              bool areRaised)
        : table_(table) {
        if constexpr (Repeatable<G>) {
            for (std::size_t ply = match.plies() - reachOf(match, settings); ply < match.plies();
                 ++ply) {
                keys_.push_back(Filing(G::unpack(match.before(ply).key), settings).key());
            }
        }
        for (const PositionKey& key : areRaised ? std::vector<PositionKey>() : keys_) {
            Tagged<Entry> entry = table.find(key).value.value_or(Tagged<Entry>());
            entry.value.open = raised(entry.value.open, false);
            table.insert(key, entry, {});
        }
    }

    GameFlags(const GameFlags&) = delete;
    GameFlags& operator=(const GameFlags&) = delete;

    ~GameFlags() {
        for (const PositionKey& key : keys_) {
            if (std::optional<Tagged<Entry>> entry = table_.find(key).value) {
                entry->value.open = 0;
                table_.insert(key, *entry, {});
            }
        }
    }

private:
    /// The last plies of the game, whose positions can still come back.
    static std::size_t reachOf(const Match& match, const SearchSettings& settings) {
        if (settings.repetition != Repetition::ByOpenFlag) {
            return 0;
        }
        Warnings ignored;
        return std::min(
            static_cast<std::size_t>(G::parse(match.now().text, ignored).reversiblePlies()),
            match.plies());
    }

    TranspositionTable& table_;
    std::vector<PositionKey> keys_;
};

} // namespace hashwood
