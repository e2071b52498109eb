#pragma once

#include "ui/board/board_painter.h"

namespace hashwood {

class ConnectFourPainter final : public BoardPainter {
public:
    ConnectFourPainter() : BoardPainter(GameId::ConnectFour) {}

    QSize extent() const override;
    TileSizes tileSizes() const override {
        return {.smallest = 28, .comfortable = 56, .caption = 60, .namesMove = false};
    }
    Gesture gestureOf(Move move) const override;
    bool hasGravity() const override { return true; }
    BoardCell landingOf(Move move, const ExactKey& after) const override;
    void paintGround(QPainter& painter, const BoardGrid& grid, const ExactKey& position,
                     Move last) const override;
    void paintOccupant(QPainter& painter, const QRectF& box, char occupant) const override;
    std::vector<std::pair<char, QString>> occupants() const override;
};

} // namespace hashwood
