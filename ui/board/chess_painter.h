#pragma once

#include "ui/board/board_painter.h"

namespace hashwood {

class ChessPainter final : public BoardPainter {
public:
    ChessPainter() : BoardPainter(GameId::Chess) {}

    QSize extent() const override { return {8, 8}; }
    bool hasEnds() const override { return true; }
    TileSizes tileSizes() const override {
        return {.smallest = 32, .comfortable = 64, .caption = 70, .namesMove = true};
    }
    Gesture gestureOf(Move move) const override;
    QChar choiceLetter(Move move) const override;
    void paintGround(QPainter& painter, const BoardGrid& grid, const ExactKey& position,
                     Move last) const override;
    void paintOccupant(QPainter& painter, const QRectF& box, char occupant) const override;
    std::vector<std::pair<char, QString>> occupants() const override;
    std::vector<std::pair<QString, bool>> traitsOf(const ExactKey& position) const override;
    std::string textOf(std::string_view cells, const std::vector<bool>& traits) const override;
};

} // namespace hashwood
