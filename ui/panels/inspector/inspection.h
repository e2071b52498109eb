#pragma once

#include "core/catalogue/settings.h"
#include "core/model/cursor.h"
#include "ui/present/theme/theme.h"

namespace hashwood {

/// All that the inspector says about one node or entry.
struct Inspection {
    struct Fact {
        QString name;
        QString value;
        /// Its digits have to line up.
        bool isSum = false;
    };
    /// A line that leads to an event.
    struct Link {
        QString text;
        EventIndex event = kNever;
    };
    /// Another board that has a part in the story.
    struct OtherBoard {
        ExactKey position;
        Meaning accent;
        QString caption;
    };

    QString title;
    std::optional<ExactKey> position = std::nullopt;
    /// It draws the boards.
    const Recording* recording = nullptr;
    bool isFlipped = false;
    Move lastMove = Move::None;
    std::optional<Meaning> accent = std::nullopt;
    /// Short ones, to stand beside the board.
    std::vector<Fact> facts = {};
    /// Longer ones, to go below it.
    std::vector<Fact> notes = {};
    /// The node that stored the entry in question, if it is not the one inspected.
    NodeId storer = kNoNode;
    /// In its place, if it is outside the page: its number in the search, from 1.
    std::uint64_t storerNumber = 0;
    QString storerLabel = {};
    std::optional<OtherBoard> other = std::nullopt;
    std::vector<Link> links = {};
};

/// Of the selection, or else of the node or operation at the cursor.
Inspection inspect(const Cursor& cursor);

} // namespace hashwood
