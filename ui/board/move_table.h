#pragma once

#include "core/game/match.h"

#include <QTableWidget>

namespace hashwood {

/// The moves played so far, two to a row.
class MoveTable : public QTableWidget {
    Q_OBJECT

public:
    MoveTable();

    void showMatch(const Match& match);

signals:
    /// The user has activated a move. `ply` counts from 0.
    void plyActivated(std::size_t ply);

private:
    QStringList shown_;
};

} // namespace hashwood
