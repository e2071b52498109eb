#pragma once

#include "core/formats/study/bytes.h"
#include "core/formats/study/study.h"

// The events of a search's tree, which its recording and its outline have in common. Positions
// follow from the moves, and are left out. Moves and enumerations are written as their numbers,
// which therefore stay as they are for good.

namespace hashwood {

/// The first number of each event.
enum class EventTag : std::uint8_t {
    Entering,
    Leaving,
    Cutting,
    Skipping,
    Probing,
    Storing,
    Resizing,
    Shifting
};

/// False, with nothing written, if it is an event of a table.
bool writeTreeEvent(ByteWriter& bytes, const Event& event);

/// Holds each event against the rules. Throws InputError.
class TreeEventReader {
public:
    TreeEventReader(ByteReader& bytes, const SavedSearch& search)
        : bytes_(bytes), search_(search), rules_(search.match.rules()) {}

    EventTag takeTag(EventTag last);
    /// The tag must be one of the first four.
    Event take(EventTag tag);
    Move takeMove() { return static_cast<Move>(bytes_.take<std::uint16_t>()); }

    /// Of the open node.
    const ExactKey& filedPosition() const { return open_.back().filed; }

private:
    struct Frame {
        ExactKey position;
        ExactKey filed;
        /// Listed when they are first needed.
        std::vector<Move> moves = {};
    };

    bool isLegal(Move move);
    Enter takeEnter();
    Leave takeLeave();

    ByteReader& bytes_;
    const SavedSearch& search_;
    const Rules& rules_;
    std::vector<Frame> open_;
    std::size_t roots_ = 0;
};

} // namespace hashwood
