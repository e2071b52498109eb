#pragma once

#include "ui/board/board_painter.h"

namespace hashwood {

class TicTacToePainter final : public BoardPainter {
public:
    TicTacToePainter() : BoardPainter(GameId::TicTacToe) {}

    QSize extent() const override { return {3, 3}; }
    std::vector<std::pair<char, QString>> occupants() const override {
        return {{'x', "X"}, {'o', "O"}};
    }
    TileSizes tileSizes() const override {
        return {.smallest = 21, .comfortable = 39, .caption = 48, .namesMove = false};
    }
    Gesture gestureOf(Move move) const override;
    void paintGround(QPainter& painter, const BoardGrid& grid, const ExactKey& position,
                     Move last) const override;
    void paintOccupant(QPainter& painter, const QRectF& box, char occupant) const override;
};

} // namespace hashwood
