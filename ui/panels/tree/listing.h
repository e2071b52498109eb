#pragma once

#include "core/search/search_settings.h"
#include "ui/session/playback.h"

namespace hashwood {

/// Pseudocode at the cursor.
struct Listing {
    enum class Role : std::uint8_t { Plain, Current, ReturnedFrom };
    struct Line {
        int indent = 0;
        QString code;
        /// What its variables hold.
        QString values = {};
        Role role = Role::Plain;
    };

    /// Whose call this is.
    QString heading = {};
    std::vector<Line> lines = {};
    /// A line without indentation has a second row for its arguments.
    bool hasArguments = true;
};

/// The other algorithms are too long to be followed line by line.
bool hasListing(std::optional<Algorithm> algorithm);
/// Minimax or alpha-beta as a textbook has it, at the cursor. It is written for the side to move,
/// in the values that the tree shows: X or White takes the greatest, the other side the least.
Listing listingAt(const Playback& playback);

} // namespace hashwood
