#include "ui/board/board_painter.h"

#include "core/catalogue.h"
#include "ui/board/chess_painter.h"
#include "ui/board/tictactoe_painter.h"
#include "ui/theme/theme.h"

#include <QPainter>
#include <QPixmapCache>

namespace hashwood {

QRectF BoardGrid::rectOf(BoardCell cell) const {
    const int place = isFlipped ? side * side - 1 - cell : cell;
    const int row = place / side;
    return {box.left() + place % side * cellSize(), box.top() + row * cellSize(), cellSize(),
            cellSize()};
}

std::optional<BoardCell> BoardGrid::cellAt(QPointF point) const {
    const auto column = static_cast<int>(std::floor((point.x() - box.left()) / cellSize()));
    const auto row = static_cast<int>(std::floor((point.y() - box.top()) / cellSize()));
    if (column < 0 || column >= side || row < 0 || row >= side) {
        return std::nullopt;
    }
    return isFlipped ? side * side - 1 - (row * side + column) : row * side + column;
}

void BoardPainter::paintTile(QPainter& painter, const QRectF& box, const ExactKey& position,
                             Move last) const {
    const double ratio = painter.device()->devicePixelRatioF();
    const int pixels = std::max(1, qRound(box.width() * ratio));
    const KeyText text = gameInfo(game_).rules.speller()(position);
    const QString name =
        QLatin1String(text.view().data(), static_cast<qsizetype>(text.view().size())) +
        QString::asprintf(" %d %d %d", static_cast<int>(last), pixels,
                          static_cast<int>(theme().appearance));
    QPixmap tile;
    if (!QPixmapCache::find(name, &tile)) {
        tile = QPixmap(pixels, pixels);
        tile.fill(Qt::transparent);
        QPainter tilePainter(&tile);
        tilePainter.setRenderHint(QPainter::Antialiasing);
        const BoardGrid grid{.box = tile.rect(), .side = cellsPerSide()};
        paintGround(tilePainter, grid, position, last);
        for (BoardCell cell = 0; cell < grid.side * grid.side; ++cell) {
            paintOccupant(tilePainter, grid.rectOf(cell),
                          text.view()[static_cast<std::size_t>(cell)]);
        }
        tilePainter.end();
        QPixmapCache::insert(name, tile);
    }
    painter.drawPixmap(QRectF(box.topLeft(), QSizeF(pixels, pixels) / ratio), tile, tile.rect());
}

const BoardPainter& boardPainter(GameId game) {
    static const TicTacToePainter ticTacToe;
    static const ChessPainter chess;
    static const std::array<const BoardPainter*, 2> painters{&ticTacToe, &chess};
    return *painters.at(static_cast<std::size_t>(game));
}

} // namespace hashwood
