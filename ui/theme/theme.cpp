#include "ui/theme/theme.h"

#include "ui/theme/flat_style.h"

#include <QApplication>
#include <QCache>
#include <QFontDatabase>
#include <QPaintEngine>
#include <QPainter>
#include <QStaticText>
#include <QToolTip>

namespace hashwood {
namespace {

Theme themeFor(Appearance appearance) {
    if (appearance == Appearance::Dark) {
        return {.appearance = appearance,
                .window = 0x14171c,
                .card = 0x1e232b,
                .border = 0x343b47,
                .text = 0xe8ebf0,
                .muted = 0x9ba5b4,
                .line = 0x5f6a7b,
                .chip = 0x2c333e,
                .entry = 0x8497b5,
                .meanings = {0x62a0ff, 0xf5ad33, 0x37c9a1, 0xb78af5, 0xec82b8, 0xff6a5e}};
    }
    return {.appearance = appearance,
            .window = 0xf2f3f6,
            .card = 0xffffff,
            .border = 0xdce0e7,
            .text = 0x1b2230,
            .muted = 0x616c7e,
            .line = 0xa9b2c1,
            .chip = 0xeceef3,
            .entry = 0x7489ab,
            .meanings = {0x2361c8, 0xcf8100, 0x0e8a6b, 0x8549cf, 0xb8407f, 0xd1352b}};
}

Theme& currentTheme() {
    static Theme current = themeFor(Appearance::Light);
    return current;
}

struct ShapedText {
    QStaticText text;
    double width;
    /// From its top to the middle of its capitals.
    double middle;
};

/// Choosing and placing glyphs costs more than drawing them, and most labels come again.
const ShapedText& shapedText(const QString& text, const QFont& font) {
    // Its fonts must go before the application does, so it is emptied then.
    static QCache<std::pair<QString, QFont>, ShapedText> cache(4000);
    if (const ShapedText* const known = cache.object({text, font})) {
        return *known;
    }
    if (cache.isEmpty()) {
        qAddPostRoutine([] { cache.clear(); });
    }
    const QFontMetricsF metrics(font);
    auto* const shaped = new ShapedText{QStaticText(text), metrics.horizontalAdvance(text),
                                        metrics.ascent() - metrics.capHeight() / 2};
    shaped->text.setTextFormat(Qt::PlainText);
    cache.insert({text, font}, shaped);
    return *cache.object({text, font});
}

QPalette paletteOf(const Theme& colours) {
    QPalette palette(colours.card, colours.window);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, colours.text);
        palette.setColor(QPalette::Disabled, role, blend(colours.muted, colours.card, 0.35));
    }
    palette.setColor(QPalette::Base, colours.card);
    palette.setColor(QPalette::ToolTipBase, colours.card);
    palette.setColor(QPalette::AlternateBase, colours.chip);
    palette.setColor(QPalette::PlaceholderText, colours.muted);
    palette.setColor(QPalette::Highlight, colours.of(Meaning::Path));
    palette.setColor(QPalette::HighlightedText, colours.card);
    palette.setColor(QPalette::Link, colours.of(Meaning::Path));
    palette.setColor(QPalette::LinkVisited, colours.of(Meaning::Resize));
    palette.setColor(QPalette::BrightText, colours.of(Meaning::FalseHit));
    return palette;
}

} // namespace

QColor Theme::tint(Meaning meaning) const {
    return blend(card, of(meaning), appearance == Appearance::Dark ? 0.26 : 0.15);
}

const Theme& theme() {
    return currentTheme();
}

void installTheme() {
    const bool systemIsDark = QApplication::palette().color(QPalette::Window).lightness() < 128;
    QApplication::setStyle(new FlatStyle);
    if (QFontDatabase::hasFamily("Inter")) {
        QFont font = QApplication::font();
        font.setFamilies({"Inter"});
        font.setPointSizeF(std::max(font.pointSizeF(), 9.5));
        QApplication::setFont(font);
    }
    setAppearance(systemIsDark ? Appearance::Dark : Appearance::Light);
}

void setAppearance(Appearance appearance) {
    currentTheme() = themeFor(appearance);
    QApplication::setPalette(paletteOf(theme()));
    QToolTip::setPalette(paletteOf(theme()));
}

QColor blend(const QColor& from, const QColor& to, double share) {
    const auto mix = [&](int one, int other) {
        return qRound(one + (other - one) * std::clamp(share, 0.0, 1.0));
    };
    return {mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue())};
}

QColor withOpacity(QColor colour, double opacity) {
    colour.setAlphaF(static_cast<float>(std::clamp(opacity, 0.0, 1.0)));
    return colour;
}

QFont pictureFont(int pixels, QFont::Weight weight) {
    QFont font = QApplication::font();
    font.setPixelSize(std::max(pixels, 1));
    font.setWeight(weight);
    return font;
}

QFont codeFont() {
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setPointSizeF(QApplication::font().pointSizeF() * 0.87);
    return font;
}

bool isVector(const QPainter& painter) {
    return painter.paintEngine()->type() == QPaintEngine::SVG;
}

void paintMarker(QPainter& painter, Meaning meaning, QPointF centre, double size) {
    const QColor colour = theme().of(meaning);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(centre);
    painter.scale(size / 2, size / 2);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    switch (meaning) {
    case Meaning::Path: painter.drawEllipse(QPointF(), 0.9, 0.9); break;
    case Meaning::Hit:
        painter.drawPolygon(QPolygonF({{0, -1.1}, {1.1, 0}, {0, 1.1}, {-1.1, 0}}));
        break;
    case Meaning::Store: painter.drawPolygon(QPolygonF({{-1, -0.8}, {1, -0.8}, {0, 1}})); break;
    case Meaning::Resize: painter.drawRect(QRectF(-0.35, -1.1, 0.7, 2.2)); break;
    case Meaning::FalseHit: painter.drawPolygon(QPolygonF({{-1, 0.8}, {1, 0.8}, {0, -1}})); break;
    case Meaning::Eviction:
        painter.setPen(QPen(colour, 0.5, Qt::SolidLine, Qt::RoundCap));
        painter.drawLines(QList<QLineF>{{-0.7, -0.7, 0.7, 0.7}, {-0.7, 0.7, 0.7, -0.7}});
        break;
    }
    painter.restore();
}

void paintFitted(QPainter& painter, const QRectF& box, const QString& text) {
    const ShapedText& shaped = shapedText(text, painter.font());
    const double top = box.center().y() - shaped.middle;
    if (shaped.width <= box.width()) {
        painter.drawStaticText(QPointF(box.center().x() - shaped.width / 2, top), shaped.text);
        return;
    }
    painter.save();
    painter.translate(box.left(), top + QFontMetricsF(painter.font()).ascent());
    painter.scale(box.width() / shaped.width, 1);
    painter.drawText(QPointF(), text);
    painter.restore();
}

void paintPill(QPainter& painter, const QRectF& room, const QString& text, const QColor& ground,
               const QColor& ink) {
    painter.setFont(pictureFont(10, QFont::DemiBold));
    const double spare =
        std::max(0.0, room.width() - shapedText(text, painter.font()).width - 10) / 2;
    const QRectF pill = room.adjusted(spare, 0, -spare, 0);
    painter.setPen(Qt::NoPen);
    painter.setBrush(ground);
    painter.drawRoundedRect(pill, pill.height() / 2, pill.height() / 2);
    painter.setPen(ink);
    // A little squeezing reads better than a cut, but not much.
    const double widest = 1.5 * (pill.width() - 4);
    paintFitted(
        painter, pill.adjusted(2, 0, -2, 0),
        shapedText(text, painter.font()).width <= widest
            ? text
            : painter.fontMetrics().elidedText(text, Qt::ElideMiddle, qRound(widest * 0.8)));
}

double eased(double phase) {
    const double clamped = std::clamp(phase, 0.0, 1.0);
    return clamped * clamped * (3 - 2 * clamped);
}

} // namespace hashwood
