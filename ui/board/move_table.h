#pragma once

#include "core/game/match.h"

#include <QTableWidget>

namespace hashwood {

/// The moves played so far, two to a row.
class MoveTable : public QTableWidget {
    Q_OBJECT

public:
    MoveTable();

    /// Marks the move after which the board stands, unless that is the last.
    void showMatch(const Match& match, std::size_t plies);

signals:
    /// The user has activated a move. `ply` counts from 0.
    void plyActivated(std::size_t ply);
    void plyClicked(std::size_t ply);

private:
    void list(const Match& match);

    std::optional<Match> shown_;
    /// By ply.
    std::vector<QTableWidgetItem*> items_;
};

} // namespace hashwood
