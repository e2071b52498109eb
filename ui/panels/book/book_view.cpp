#include "ui/panels/book/book_view.h"

#include "ui/present/theme/drawing.h"
#include "ui/present/wording/wording.h"
#include <QPainterPath>

namespace hashwood {
namespace {

constexpr double kBookRow = 22;

QString keyDigits(std::uint64_t key) {
    return QString("%1").arg(key, 16, 16, QChar('0'));
}

QFont digitsFont() {
    QFont font = pictureFont(13);
    font.setFamilies({codeFont().family()});
    return font;
}

QString numberedLine(Match match, std::span<const Move> line) {
    match = match.upTo(0);
    match.playAll(line);
    QStringList moves;
    for (std::size_t ply = 0; ply < line.size(); ++ply) {
        const Situation& before = match.before(ply);
        moves << (before.sideToMove == Side::First ? QString("%1. ").arg(before.moveNumber)
                                                   : QString()) +
                     toQt(match.moveName(ply));
    }
    return moves.isEmpty() ? BookView::tr("The position on the board") : moves.join(' ');
}

} // namespace

BookView::BookView() {
    setAccessibleName(tr("Opening book"));
    whenTextScales(this, [this] { setMinimumSize(scaled(330), scaled(250)); });
}

void BookView::showLookup(const std::shared_ptr<const Book>& book, const Match& match) {
    constexpr std::size_t kMostOtherOrders = 2;
    if (book == book_ && match == match_) {
        return;
    }
    book_ = book;
    match_ = match;
    found_ = book->lookUp(match);
    orders_ = {numberedLine(match, match.moves())};
    for (const std::vector<Move>& order : book->otherOrdersOf(match, kMostOtherOrders)) {
        orders_ << numberedLine(match, order);
    }
    names_.clear();
    for (const Book::Suggestion& each : found_.moves) {
        names_ << toQt(match.rules().moveName(match.now().key, each.move));
    }
    setAccessibleDescription(QString("%1 %2: %3. %4 %5")
                                 .arg(ordersText(), orders_.join("; "), keyDigits(found_.key),
                                      fileText(), names_.join(", ")));
    update();
}

QString BookView::ordersText() const {
    return orders_.size() > 1 ? tr("Other orders of these moves give the same key.")
                              : tr("The key stands for the position, however it was reached.");
}

QString BookView::fileText() const {
    return tr("The book has %1, sorted by key. A binary search reads %2.")
        .arg(entriesText(book_->size()))
        .arg(found_.looks.size());
}

void BookView::paintEvent(QPaintEvent* /*event*/) {
    if (book_) {
        PicturePainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        paintEntries(painter, paintFile(painter, paintOrders(painter, 0)));
    }
}

double BookView::paintHeading(QPainter& painter, double top, const QString& text) const {
    painter.setFont(pictureFont(13, QFont::DemiBold));
    painter.setPen(theme().text);
    QRectF taken;
    painter.drawText(QRectF(4, top + 4, pictureArea(this).width() - 8, 3 * kBookRow),
                     Qt::TextWordWrap, text, &taken);
    return taken.bottom() + 6;
}

double BookView::paintOrders(QPainter& painter, double top) const {
    top = paintHeading(painter, top, ordersText());
    const double height = kBookRow * static_cast<double>(orders_.size());
    painter.setFont(digitsFont());
    const double keyWidth = widthOf(painter, keyDigits(found_.key)) + 16;
    painter.setFont(pictureFont(13));
    double widest = 0;
    for (const QString& order : orders_) {
        widest = std::max(widest, widthOf(painter, order));
    }
    widest = std::min(widest, pictureArea(this).width() - keyWidth - 60);
    const QRectF key(widest + 54, top + (height - kBookRow) / 2, keyWidth, kBookRow);
    for (qsizetype index = 0; index < orders_.size(); ++index) {
        const QRectF row(4, top + kBookRow * static_cast<double>(index), widest + 2, kBookRow);
        painter.setPen(index == 0 ? theme().text : theme().muted);
        painter.drawText(
            row, Qt::AlignVCenter,
            painter.fontMetrics().elidedText(orders_[index], Qt::ElideMiddle, qRound(row.width())));
        QPainterPath link({row.right() + 6, row.center().y()});
        link.cubicTo({row.right() + 26, row.center().y()}, {key.left() - 22, key.center().y()},
                     {key.left() - 4, key.center().y()});
        painter.strokePath(link, QPen(theme().of(Meaning::Hit), 1.6));
    }
    paintArrowHead(painter, {key.left() - 9, key.center().y()}, {key.left() - 1, key.center().y()},
                   8, theme().of(Meaning::Hit));
    paintBox(painter, key, 6, theme().tint(Meaning::Hit), QPen(theme().of(Meaning::Hit)));
    paintFitted(painter, key, keyDigits(found_.key), digitsFont(), theme().text);
    return top + height + 10;
}

double BookView::paintFile(QPainter& painter, double top) const {
    constexpr double kHighestHop = 40;
    top = paintHeading(painter, top, fileText());
    const QRectF file(12, top + kHighestHop + 2, pictureArea(this).width() - 24, 14);
    const auto placeOf = [&](std::size_t entry) {
        return file.left() + file.width() * (static_cast<double>(entry) + 0.5) /
                                 static_cast<double>(book_->size());
    };
    paintBox(painter, file, 3, theme().chip, QPen(theme().line));
    for (std::size_t look = 0; look < found_.looks.size(); ++look) {
        const double x = placeOf(found_.looks[look]);
        const double last = look == 0 ? x : placeOf(found_.looks[look - 1]);
        painter.setPen(QPen(theme().of(Meaning::Path), 1.4));
        painter.drawLine(QLineF(x, file.top(), x, file.bottom()));
        QPainterPath hop({last, file.top()});
        hop.quadTo((last + x) / 2, file.top() - 2 * std::min(kHighestHop, std::abs(x - last) * 0.3),
                   x, file.top());
        painter.strokePath(hop, painter.pen());
        // The last ones lie too close for a number each.
        if (look == 0 || std::abs(x - last) > 36) {
            paintFitted(painter, {x - 10, file.bottom() + 1, 20, 14}, QString::number(look + 1),
                        pictureFont(11), theme().of(Meaning::Path));
        }
    }
    paintMarker(painter, Meaning::Hit, {placeOf(found_.first), file.center().y()}, 13);
    return file.bottom() + 22;
}

void BookView::paintEntries(QPainter& painter, double top) const {
    top = paintHeading(painter, top,
                       tr("Each move has an entry under that key. The engine picks one by weight, "
                          "without a search."));
    const QRectF area = pictureArea(this);
    const auto rows = static_cast<std::size_t>(std::max(1.0, (area.bottom() - top) / kBookRow));
    const std::size_t shown = found_.moves.size() <= rows ? found_.moves.size() : rows - 1;
    painter.setFont(digitsFont());
    const double keyWidth = area.width() > 520 ? widthOf(painter, keyDigits(0)) + 18 : 0;
    for (std::size_t index = 0; index < shown; ++index, top += kBookRow) {
        const Book::Suggestion& each = found_.moves[index];
        const auto write = [&](double left, const QString& text, const QFont& font,
                               const QColor& ink) {
            painter.setFont(font);
            painter.setPen(ink);
            painter.drawText(QRectF(left, top, area.width() - left, kBookRow), Qt::AlignVCenter,
                             text);
        };
        write(4, tr("entry %1").arg(countText(each.entry + 1)), pictureFont(12), theme().muted);
        write(104, keyWidth > 0 ? keyDigits(found_.key) : QString(), digitsFont(), theme().muted);
        write(104 + keyWidth, names_[static_cast<qsizetype>(index)],
              pictureFont(13, QFont::DemiBold), theme().text);
        const double left = 160 + keyWidth;
        const double length =
            (area.width() - left - 96) * each.weight / std::max(1U, found_.moves.front().weight);
        paintBox(painter, {left, top + 5, std::max(1.0, length), kBookRow - 10}, 2,
                 theme().of(Meaning::Hit));
        write(left + length + 6, tr("weight %1").arg(countText(each.weight)), pictureFont(12),
              theme().muted);
    }
    if (shown < found_.moves.size()) {
        painter.setFont(pictureFont(12));
        painter.setPen(theme().muted);
        paintIfFitting(painter, {4, top, area.width(), kBookRow},
                       tr("and %1 more").arg(found_.moves.size() - shown));
    }
}

} // namespace hashwood
