#pragma once

#include "ui/board/board_painter.h"

namespace hashwood {

class ChessPainter final : public BoardPainter {
public:
    ChessPainter() : BoardPainter(GameId::Chess) {}

    int cellsPerSide() const override { return 8; }
    bool hasEnds() const override { return true; }
    TileSizes tileSizes() const override {
        return {.smallest = 32, .comfortable = 64, .caption = 70, .namesMove = true};
    }
    Gesture gestureOf(Move move) const override;
    QChar choiceLetter(Move move) const override;
    void paintGround(QPainter& painter, const BoardGrid& grid, const ExactKey& position,
                     Move last) const override;
    void paintOccupant(QPainter& painter, const QRectF& box, char occupant) const override;
};

} // namespace hashwood
