#pragma once

#include "ui/present/theme/picture.h"
#include "ui/workspaces/workspace.h"

#include <QDialog>

namespace hashwood {

/// A picture at each of a range of moments.
struct Film {
    /// A longer range shows evenly spaced moments.
    static constexpr EventIndex kMostFrames = 120;

    Picture picture;
    EventIndex first = 0;
    EventIndex last = 0;
    /// Another part of a long search would give those two another meaning.
    std::shared_ptr<void> pageHold = nullptr;

    std::vector<EventIndex> moments() const;
};

enum class FilmFormat : std::uint8_t { Gif, Pdf };

/// Asks for a picture and a range, beginning at the cursor.
QDialog* makeFilmDialog(Workspace& workspace, const std::function<void(const Film&)>& then);

/// It moves the cursor and puts it back, and shows its progress. Empty if the user has cancelled.
/// Throws OutputError.
QByteArray filmFile(Workspace& workspace, const Film& film, FilmFormat format);

} // namespace hashwood
