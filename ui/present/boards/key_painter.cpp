#include "ui/present/boards/key_painter.h"

#include "core/base/overloaded.h"
#include "core/base/text.h"
#include "ui/present/theme/drawing.h"
#include "ui/present/wording/names.h"
#include "ui/present/wording/score_wording.h"
#include "ui/present/wording/wording.h"
#include <QPainter>
#include <QRegularExpression>
#include <cmath>

namespace hashwood {
namespace {

/// A label in rows: those that it has, or else as many as make it square.
void paintLabel(QPainter& painter, const QRectF& box, QString text) {
    constexpr qsizetype kMostRows = 8;
    constexpr qsizetype kWidest = 5;
    static const QRegularExpression rowEnd(R"(\n|/|\],\[)");
    QStringList rows = text.split(rowEnd).mid(0, kMostRows);
    if (rows.size() > 1) {
        rows.replaceInStrings(QRegularExpression(R"([\[\]"])"), {});
    } else if (text.size() > kWidest + 3) {
        text = text.size() > 3 * kWidest ? text.left(3 * kWidest - 1) + "…" : text;
        const qsizetype width = text.size() == 9 ? 3 : kWidest;
        rows.clear();
        for (qsizetype first = 0; first < text.size(); first += width) {
            rows << text.mid(first, width);
        }
    }
    const double height = (box.height() - 2) / static_cast<double>(rows.size());
    const qsizetype widest = std::ranges::max(rows, {}, &QString::size).size();
    painter.save();
    QFont font = pictureFont(qRound(std::min(height * 0.95, box.height() * 0.36)));
    // Rows are a board's, whose columns have to line up.
    if (rows.size() > 1) {
        font.setFamilies({codeFont().family()});
    }
    painter.setFont(font);
    painter.setPen(theme().text);
    for (qsizetype row = 0; row < rows.size(); ++row) {
        paintFitted(painter,
                    {box.left() + 2, box.top() + 1 + static_cast<double>(row) * height,
                     box.width() - 4, height},
                    rows[row].left(4 * kWidest).leftJustified(std::min(widest, 4 * kWidest)));
    }
    painter.restore();
}

void paintTraced(QPainter& painter, const QRectF& box, const TraceSubject& subject,
                 const ExactKey& position, Move last, bool isFlipped) {
    if (TraceNames::isBoard(position)) {
        boardPainter(*subject.trace.header.game)
            .paintTile(painter, box, position, TraceNames::isLabel(last) ? Move::None : last,
                       isFlipped);
        return;
    }
    const bool isNamed = TraceNames::isIdentified(position) || last == Move::None;
    paintLabel(painter, box,
               isNamed ? toQt(subject.trace.names.textOf(position).substr(0, 400))
                       : toQt(subject.nameOf(position, last)));
}

void paintWord(QPainter& painter, const QRectF& box, std::string_view word) {
    constexpr std::size_t kMostBytesDrawn = 100;
    const QString text = toQt(withoutDirectionMarks(word.substr(0, kMostBytesDrawn))).simplified();
    painter.save();
    painter.setFont(pictureFont(qRound(box.height() * 0.56)));
    painter.setPen(theme().text);
    // A little squeezing reads better than a cut.
    paintFitted(painter, box.adjusted(2, 0, -2, 0),
                painter.fontMetrics().elidedText(text, Qt::ElideRight, qRound(box.width() * 1.15)));
    painter.restore();
}

} // namespace

TileSizes KeyPainter::tileSizes() const {
    const std::optional<GameId> game = recording_.traits().game;
    return game ? boardPainter(*game).tileSizes()
                : TileSizes{.smallest = 24, .comfortable = 42, .caption = 56, .namesMove = true};
}

KeySizes KeyPainter::keySizes() const {
    if (const auto* const keys = std::get_if<KeySubject>(&recording_.subject)) {
        const std::size_t characters =
            keys->parts().empty() ? 5 : std::clamp<std::size_t>(keys->longestKey(), 2, 10);
        return {.smallest = 17,
                .comfortable = 23,
                .aspect = 0.7 + 0.27 * static_cast<double>(characters),
                .largest = 56};
    }
    if (namesEntries()) {
        return {.smallest = 17, .comfortable = 21, .aspect = 2, .largest = 34};
    }
    const TileSizes sizes = tileSizes();
    return {.smallest = std::round(sizes.smallest * 0.8),
            .comfortable = sizes.comfortable,
            .largest = 2 * sizes.comfortable};
}

void KeyPainter::paintKey(QPainter& painter, const QRectF& box, const ExactKey& key,
                          Move last) const {
    std::visit(
        Overloaded{
            [&](const SearchSubject& search) {
                boardPainter(search.settings.game).paintTile(painter, box, key, last, isFlipped_);
            },
            [&](const TraceSubject& subject) {
                paintTraced(painter, box, subject, key, last, isFlipped_);
            },
            [&](const KeySubject& keys) { paintWord(painter, box, keys.operationOf(key).key); },
            [&](const TextbookSubject& textbook) {
                const TextbookTree::Vertex& vertex = textbook.tree.vertices()[key.words[0]];
                paintFitted(
                    painter, box,
                    vertex.isLeaf()
                        ? ScoreWording(recording_).of(vertex.value, Bound::Exact, Side::First)
                        : toQt(vertex.name));
            }},
        recording_.subject);
}

void KeyPainter::paintEntry(QPainter& painter, const QRectF& box, EntryId entry) const {
    const StoredEntry& stored = recording_.replay.entry(entry);
    if (!namesEntries()) {
        paintKey(painter, box, stored.key);
        return;
    }
    QString name = stored.table == TableId::Main ? QObject::tr("older") : QObject::tr("pawns");
    if (stored.storedBy == kNoNode && stored.data.open > 0 && recording_.replay.page().first == 0) {
        name = QObject::tr("played");
    } else if (stored.storedBy != kNoNode && stored.table == TableId::Main) {
        name = Names(recording_).moveTo(stored.storedBy);
        // A bare number would pass for a bucket's.
        name = name.size() == 1 && name.front().isDigit() ? QObject::tr("col %1").arg(name) : name;
    }
    paintFitted(painter, box.adjusted(2, 0, -2, 0), name.isEmpty() ? QObject::tr("start") : name,
                pictureFont(qRound(box.height() * 0.55), QFont::Medium), theme().text);
}

} // namespace hashwood
