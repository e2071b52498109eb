#include "ui/present/boards/board_painter.h"

#include "core/game/chess/position.h"
#include "ui/present/theme/drawing.h"
#include "ui/present/theme/icons.h"
#include "ui/present/wording/wording.h"

#include "core/base/text.h"
#include <QCoreApplication>
#include <QPainter>
#include <QPixmapCache>
#include <QPointer>
#include <QSvgRenderer>
#include <map>
#include <unordered_map>

namespace hashwood {
namespace {

// The same in both themes, so that the pieces always stand out equally well.
constexpr QRgb kLightSquare = 0xefe9dc;
constexpr QRgb kDarkSquare = 0xa9b49f;
// On a small board both are darker, since a white piece has no room for a clear outline.
constexpr QRgb kSmallLightSquare = 0xb9c2b0;
constexpr QRgb kSmallDarkSquare = 0xa3af9b;
constexpr double kSmallSquare = 11;
constexpr QRgb kLastMove = 0x3f86f0;
constexpr QRgb kCheck = 0xe0352b;

BoardCell cellOfSquare(chess::Square square) {
    return static_cast<BoardCell>(chess::seenBy(chess::kBlack, square));
}

/// The files draw White's pieces. Black's are the same shapes in other colours.
QByteArray pieceSvg(char letter, bool isSmall) {
    const QChar character = QLatin1Char(letter);
    QByteArray svg = resourceBytes(QString("pieces/%1.svg")
                                       .arg(toQt(chess::kPieceNames.at(chess::kPieceLetters.find(
                                           character.toLower().toLatin1())))));
    if (character.isLower()) {
        svg.replace("#fffdf7", "#3d4552")
            .replace("#e3dccb", "#2b313b")
            .replace("#3a414c", "#c5ccd8")
            .replace("#232830", "#12151a");
    } else if (isSmall) {
        svg.replace("#232830", "#ffffff")
            .replace("#e3dccb", "#ffffff")
            .replace("#3a414c", "#ffffff");
    }
    return isSmall ? svg.replace("0 0 100 100", "6 4 88 88") : svg;
}

/// Reading the file takes longer than drawing it, and a piece is needed in many sizes.
QSvgRenderer& drawingOf(char letter, bool isSmall) {
    static std::map<std::pair<char, bool>, QPointer<QSvgRenderer>> drawings;
    QPointer<QSvgRenderer>& drawing = drawings[{letter, isSmall}];
    if (drawing.isNull()) {
        drawing = new QSvgRenderer(pieceSvg(letter, isSmall), QCoreApplication::instance());
    }
    return *drawing;
}

/// Whole device pixels, so that squares meet without seams and pieces are not resampled.
QRectF snapped(const QPainter& painter, const QRectF& box) {
    if (isVector(painter)) {
        return box;
    }
    const double ratio = pixelRatioOf(painter);
    const auto snap = [&](QPointF point) { return QPointF((point * ratio).toPoint()) / ratio; };
    return {snap(box.topLeft()), snap(box.bottomRight())};
}

class ChessPainter final : public BoardPainter {
public:
    ChessPainter() : BoardPainter(GameId::Chess) {}

    QSize extentOf(const ExactKey& /*position*/) const override { return {8, 8}; }
    bool hasEnds() const override { return true; }
    TileSizes tileSizes() const override {
        return {
            .smallest = 32, .comfortable = 64, .caption = 70, .namesMove = true, .legible = 104};
    }
    Gesture gestureOf(Move move, const ExactKey& position) const override;
    QChar choiceLetter(Move move) const override;
    void paintGround(QPainter& painter, const BoardGrid& grid, const ExactKey& position,
                     Move last) const override;
    void paintOccupant(QPainter& painter, const QRectF& box, char occupant) const override;
    std::vector<std::pair<char, QString>> occupants() const override;
    std::vector<std::pair<QString, bool>> traitsOf(const ExactKey& position) const override;
    std::string textOf(std::string_view cells, QSize extent,
                       const std::vector<bool>& traits) const override;
};

Gesture ChessPainter::gestureOf(Move move, const ExactKey& /*position*/) const {
    return {.from = cellOfSquare(chess::originOf(move)), .to = cellOfSquare(chess::targetOf(move))};
}

QChar ChessPainter::choiceLetter(Move move) const {
    return QLatin1Char(chess::kPieceLetters[chess::indexOf(chess::promotionOf(move))]);
}

void ChessPainter::paintGround(QPainter& painter, const BoardGrid& grid, const ExactKey& position,
                               Move last) const {
    const auto fill = [&](BoardCell cell, const QBrush& brush) {
        painter.fillRect(snapped(painter, grid.rectOf(cell)), brush);
    };
    const bool isSmall = grid.cellSize() < kSmallSquare;
    const QColor dark = isSmall ? kSmallDarkSquare : kDarkSquare;
    const QColor light = isSmall ? kSmallLightSquare : kLightSquare;
    painter.fillRect(snapped(painter, grid.box), light);
    for (chess::Bitboard squares = chess::kDarkSquares; squares != 0;) {
        painter.fillRect(snapped(painter, grid.rectOf(cellOfSquare(chess::takeFirst(squares)))),
                         dark);
    }
    if (last != Move::None) {
        // On a small board the move has to shout to be seen.
        const QColor colour = withOpacity(kLastMove, isSmall ? 0.8 : 0.36);
        fill(cellOfSquare(chess::originOf(last)), colour);
        fill(cellOfSquare(chess::targetOf(last)), colour);
    }
    if (const auto board = chess::Position::unpack(position); board.inCheck()) {
        const BoardCell king = cellOfSquare(board.king(board.sideToMove()));
        QRadialGradient glow(grid.rectOf(king).center(), grid.cellSize() * 0.68);
        glow.setColorAt(0.35, kCheck);
        glow.setColorAt(1, withOpacity(kCheck, 0));
        fill(king, glow);
    }
}

void ChessPainter::paintOccupant(QPainter& painter, const QRectF& box, char occupant) const {
    if (occupant == '.') {
        return;
    }
    if (isVector(painter)) {
        drawingOf(occupant, box.width() < kSmallSquare).render(&painter, box);
        return;
    }
    const double ratio = pixelRatioOf(painter);
    const int pixels = std::max(1, qRound(box.width() * ratio));
    // A frame may draw thousands, so the key is a number.
    static std::unordered_map<int, QPixmapCache::Key> keys;
    QPixmapCache::Key& key = keys[pixels * 128 + occupant];
    QPixmap piece;
    if (!QPixmapCache::find(key, &piece)) {
        piece = renderSvg(drawingOf(occupant, pixels < kSmallSquare), pixels);
        key = QPixmapCache::insert(piece);
    }
    painter.drawPixmap(QRectF(snapped(painter, box).topLeft(), QSizeF(pixels, pixels) / ratio),
                       piece, piece.rect());
}

std::vector<std::pair<char, QString>> ChessPainter::occupants() const {
    std::vector<std::pair<char, QString>> pieces;
    for (const Side side : {chess::kWhite, chess::kBlack}) {
        for (std::size_t piece = chess::kPieceNames.size() - 1; piece > 0; --piece) {
            const char letter = chess::kPieceLetters[piece];
            pieces.emplace_back(side == chess::kWhite ? upperCase(letter) : letter,
                                translated(chess::colourName(side)) + ' ' +
                                    translated(chess::kPieceNames[piece]));
        }
    }
    return pieces;
}

std::vector<std::pair<QString, bool>> ChessPainter::traitsOf(const ExactKey& position) const {
    const auto board = chess::Position::unpack(position);
    std::vector<std::pair<QString, bool>> traits{
        {QObject::tr("Black to move"), board.sideToMove() == chess::kBlack}};
    for (const chess::Castling& castling : chess::kCastlings) {
        traits.emplace_back(QObject::tr("%1 may castle %2")
                                .arg(translated(chess::colourName(castling.side)),
                                     castling.kingTo > castling.kingFrom ? "O-O" : "O-O-O"),
                            (board.castling() & castling.right) != 0);
    }
    return traits;
}

std::string ChessPainter::textOf(std::string_view cells, QSize /*extent*/,
                                 const std::vector<bool>& traits) const {
    std::string rights;
    for (std::size_t index = 0; index < chess::kCastlings.size(); ++index) {
        // A right goes with its king or rook.
        const chess::Castling& castling = chess::kCastlings[index];
        const auto stands = [&](chess::Square square, char letter) {
            return cells[static_cast<std::size_t>(cellOfSquare(square))] ==
                   (castling.side == chess::kWhite ? upperCase(letter) : letter);
        };
        rights.append(traits[index + 1] && stands(castling.kingFrom, 'k') &&
                              stands(castling.rookFrom, 'r')
                          ? 1
                          : 0,
                      castling.letter);
    }
    return chess::boardText(cells) + (traits[0] ? " b " : " w ") + (rights.empty() ? "-" : rights) +
           " - 0 1";
}

} // namespace

const BoardPainter& painterOfChess() {
    static const ChessPainter painter;
    return painter;
}

} // namespace hashwood
