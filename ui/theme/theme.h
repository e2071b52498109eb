#pragma once

#include <QColor>
#include <QFont>

class QPainter;

namespace hashwood {

/// What a colour stands for. It means the same in every view, and has a shape of its own.
enum class Meaning : std::uint8_t { Path, Hit, Store, Resize, Eviction, FalseHit };

enum class Appearance : std::uint8_t { Light, Dark };

struct Theme {
    Appearance appearance;
    QColor window;
    QColor card;
    QColor border;
    QColor text;
    QColor muted;
    /// Edges, links and outlines.
    QColor line;
    /// The ground of pills and empty buckets.
    QColor chip;
    /// A stored entry too small to show its board.
    QColor entry;
    std::array<QColor, 6> meanings;

    QColor of(Meaning meaning) const { return meanings[static_cast<std::size_t>(meaning)]; }
    /// A pale ground in a meaning's colour.
    QColor tint(Meaning meaning) const;
};

const Theme& theme();

/// Sets the application's style, font and palette. The appearance follows the system's palette.
void installTheme();
void setAppearance(Appearance appearance);

QColor blend(const QColor& from, const QColor& to, double share);
QColor withOpacity(QColor colour, double opacity);

/// The application's font at an exact size, for pictures whose geometry depends on it.
QFont pictureFont(int pixels, QFont::Weight weight = QFont::Normal);

/// For code and sums, whose characters have to line up.
QFont codeFont();

/// Whether it draws for an SVG file, which wants shapes in place of cached pixels.
bool isVector(const QPainter& painter);

/// Draws a meaning's shape in its colour, `size` pixels across.
void paintMarker(QPainter& painter, Meaning meaning, QPointF centre, double size);

/// Draws one centred line of text, squeezed if it is wider than `box`.
void paintFitted(QPainter& painter, const QRectF& box, const QString& text);

/// Draws a short text on a rounded ground that is no wider than it needs.
void paintPill(QPainter& painter, const QRectF& room, const QString& text, const QColor& ground,
               const QColor& ink);

/// Slow at both ends, from 0 to 1.
double eased(double phase);

} // namespace hashwood
