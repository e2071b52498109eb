#include "ui/panels/table/table_overview.h"

#include "ui/panels/table/table_activity.h"
#include "ui/present/theme/drawing.h"
#include "ui/present/wording/names.h"
#include "ui/present/wording/wording.h"

namespace hashwood {
namespace {

std::uint32_t longestOf(const Playback& playback) {
    return playback.shownTable().shape() == TableShape::Chains
               ? playback.shownTable().size().longestChain
               : 1;
}

/// From 0 to 1: the longest chain among some buckets, or how full their slots are.
double heightOfRange(const TableState& table, Bucket first, Bucket end, std::uint32_t longest) {
    // A wider range is too slow to search, and then shows its mean.
    constexpr Bucket kWidestSearched = 256;
    if (table.shape() != TableShape::Chains || end - first > kWidestSearched) {
        // Whole groups have their sums ready.
        if (end - first >= Census::kGroupSize) {
            first -= first % Census::kGroupSize;
            end -= end % Census::kGroupSize;
        }
        const double mean = static_cast<double>(table.countBetween(first, end)) / (end - first);
        return mean / std::max(longest, table.size().slotsPerBucket);
    }
    std::uint32_t most = 0;
    for (Bucket bucket = first; bucket < end; ++bucket) {
        most = std::max(most, table.lengthOf(bucket));
    }
    return static_cast<double>(most) / longest;
}

QString nameOfChain(const Playback& playback, Bucket bucket) {
    constexpr std::uint32_t kMostNamed = 3;
    const TableState& table = playback.shownTable();
    QString name = QObject::tr("%1 in bucket %2")
                       .arg(countText(table.lengthOf(bucket)), bucketText(playback, bucket));
    if (playback.recording().traits().hasTree) {
        return name;
    }
    QStringList keys;
    for (const EntryId entry : table.entriesIn(bucket, kMostNamed)) {
        keys << Names(playback.recording()).keyOf(entry);
    }
    return name + ": " + keys.join(", ") + (table.lengthOf(bucket) > kMostNamed ? ", …" : "");
}

void paintLongest(QPainter& painter, const Playback& playback, const TableGeometry& geometry,
                  Bucket bucket) {
    const std::uint32_t length = playback.shownTable().lengthOf(bucket);
    const QRectF end = geometry.entryRect(bucket, length - 1);
    painter.setFont(pictureFont(11, QFont::DemiBold));
    QString name = nameOfChain(playback, bucket);
    name = widthOf(painter, name) + 10 > geometry.area().width() ? name.section(':', 0, 0) : name;
    QRectF box(0, end.bottom() + 2, widthOf(painter, name) + 10, 14);
    box.moveLeft(std::max(geometry.area().left(), std::min(end.center().x() - box.width() / 2,
                                                           geometry.area().right() - box.width())));
    paintBox(painter, box, 7, theme().text);
    painter.setPen(theme().card);
    paintFitted(painter, box, name);
}

/// Outside the detail, only the number of entries in each stretch is known.
void paintStretches(QPainter& painter, const TableGeometry& geometry, const Pulse& pulse) {
    for (std::uint64_t first = 0; first < geometry.buckets(); first += geometry.bucketsPerCell()) {
        const double load = static_cast<double>((*pulse.occupancy)[first / pulse.bucketsPerRange]) /
                            pulse.bucketsPerRange / pulse.size.slotsPerBucket;
        painter.fillRect(
            geometry.bucketRect(static_cast<Bucket>(first)).adjusted(0, 0, -1, -1).toRect(),
            blend(theme().card, theme().entry, load));
    }
}

} // namespace

std::uint32_t longestOnShow(const Playback& playback) {
    return std::max(
        {1U, longestOf(playback), playback.peer() != nullptr ? longestOf(*playback.peer()) : 0});
}

void paintStrip(QPainter& painter, const Playback& playback, const TableGeometry& geometry) {
    const QRectF& strip = geometry.strip();
    const TableState& table = playback.shownTable();
    const std::uint32_t longest = table.shape() == TableShape::Chains ? longestOnShow(playback) : 1;
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.fillRect(strip, theme().chip);
    const std::uint64_t columns =
        std::min(geometry.buckets(), static_cast<Bucket>(strip.width() / 2));
    const double width = strip.width() / static_cast<double>(columns);
    for (std::uint64_t column = 0; column < columns; ++column) {
        const double share = heightOfRange(
            table, static_cast<Bucket>(column * geometry.buckets() / columns),
            static_cast<Bucket>((column + 1) * geometry.buckets() / columns), longest);
        if (share > 0) {
            const int left = qRound(strip.left() + static_cast<double>(column) * width);
            const int right = qRound(strip.left() + static_cast<double>(column + 1) * width);
            painter.fillRect(left, qRound(strip.top()), right - left - (width >= 4 ? 1 : 0),
                             std::max(1, qRound(share * strip.height())), theme().entry);
        }
    }
    const auto xOf = [&](Bucket bucket) {
        return strip.left() + strip.width() * bucket / geometry.buckets();
    };
    const QRectF window(QPointF(xOf(geometry.firstBucket()) - 1, strip.top() - 1),
                        QPointF(xOf(geometry.endBucket()) + 1, strip.bottom()));
    const double right = geometry
                             .bucketRect(geometry.firstBucket() +
                                         std::min(geometry.columns(), geometry.capacity()) - 1)
                             .right();
    paintBox(painter, window, 0, Qt::NoBrush, QPen(theme().text));
    painter.setPen(Qt::NoPen);
    painter.setBrush(withOpacity(theme().line, 0.35));
    painter.drawPolygon(QPolygonF({window.bottomLeft(),
                                   window.bottomRight(),
                                   {right, geometry.area().top()},
                                   geometry.area().topLeft()}));
    painter.setRenderHint(QPainter::Antialiasing);
}

void paintAxis(QPainter& painter, const TableGeometry& geometry, const TableSize& size) {
    painter.setFont(pictureFont(10));
    const double width = widthOf(painter, QString::number(geometry.buckets())) + 6;
    Bucket stride = 1;
    for (int step = 0; stride * geometry.pitch() < (stride == 1 ? width : 2 * width); ++step) {
        stride = step % 3 == 1 ? stride / 2 * 5 : stride * 2;
    }
    const QRectF row =
        geometry.bucketRect(geometry.firstBucket()) | geometry.bucketRect(geometry.endBucket() - 1);
    painter.fillRect(row.adjusted(0, 0, 0, -1), theme().chip);
    painter.setPen(theme().muted);
    for (Bucket bucket = geometry.firstBucket(); bucket < geometry.endBucket(); ++bucket) {
        if (size.numberOf(bucket) % stride != 0) {
            continue;
        }
        const double left =
            std::max(geometry.bucketRect(bucket).center().x() - width / 2, row.left());
        const bool crowdsSecond = bucket < size.split && size.split - bucket < stride;
        if (left + width <= row.right() + 3 && !crowdsSecond) {
            paintFitted(painter, {left, row.top(), width, row.height() - 1},
                        QString::number(size.numberOf(bucket)));
        }
    }
}

void paintBars(QPainter& painter, const Playback& playback, const TableGeometry& geometry) {
    const TableState& table = playback.shownTable();
    painter.setRenderHint(QPainter::Antialiasing, false);
    paintAxis(painter, geometry, table.size());
    std::optional<Bucket> longest;
    for (Bucket bucket = geometry.firstBucket(); bucket < geometry.endBucket(); ++bucket) {
        const std::uint32_t length = table.lengthOf(bucket);
        const QRectF first = geometry.entryRect(bucket, 0);
        const bool isLongest = !longest && length > 1 && length == table.size().longestChain;
        longest = isLongest ? bucket : longest;
        const QColor colour = isLongest ? theme().text : theme().entry;
        if (first.height() < 5 && length > 0) {
            painter.fillRect(QRectF(first.topLeft(),
                                    QSizeF(first.width(), std::max(1.0, length * first.height()))),
                             colour);
            continue;
        }
        for (std::uint32_t place = 0; place < length; ++place) {
            painter.fillRect(geometry.entryRect(bucket, place).adjusted(0, 0, 0, -1), colour);
        }
    }
    if (const QRectF first = geometry.entryRect(geometry.firstBucket(), 0);
        table.size().entries > 0) {
        const double y = first.top() + table.size().loadFactor() * first.height();
        painter.setPen(QPen(theme().muted, 1, Qt::DashLine));
        painter.drawLine(
            QLineF(first.left(), y, geometry.bucketRect(geometry.endBucket() - 1).right(), y));
    }
    painter.setRenderHint(QPainter::Antialiasing);
    if (longest) {
        paintLongest(painter, playback, geometry, *longest);
    }
}

void paintGauge(QPainter& painter, const QRectF& box, double load, std::optional<double> growsAt) {
    painter.setRenderHint(QPainter::Antialiasing);
    const double full = std::max(growsAt.value_or(1), load);
    paintBox(painter, box, box.height() / 2, theme().chip, QPen(theme().border));
    if (load > 0) {
        paintBox(painter,
                 {box.topLeft(), QSizeF(std::max(2.0, box.width() * load / full), box.height())},
                 box.height() / 2, theme().entry);
    }
    if (growsAt) {
        paintMarker(painter, Meaning::Resize,
                    {box.left() + box.width() * *growsAt / full - 2, box.center().y()},
                    box.height() + 3);
    }
}

void paintGrid(QPainter& painter, const Playback& playback, const TableGeometry& geometry,
               SlotColouring colouring, const FalseHitMap& falseHits) {
    const TableState& table = playback.shownTable();
    const Pulse* const pulse = mapOnShow(playback);
    if (const QRectF& gauge = geometry.gauge(); !gauge.isEmpty()) {
        const double load = (pulse != nullptr ? pulse->size : table.size()).loadFactor();
        painter.setFont(pictureFont(12, QFont::DemiBold));
        painter.setPen(theme().text);
        paintIfFitting(
            painter, gauge,
            table.shape() == TableShape::Chains
                ? QObject::tr("Load %1").arg(load, 0, 'f', 2)
                : QObject::tr("%1% full").arg(100 * load, 0, 'f', load > 0 && load < 0.1 ? 1 : 0));
        paintGauge(painter, gauge.adjusted(72, 3, -1, -3), load, std::nullopt);
    }
    painter.setRenderHint(QPainter::Antialiasing, false);
    if (pulse != nullptr) {
        paintStretches(painter, geometry, *pulse);
        return;
    }
    const QColor empty = blend(theme().card, theme().chip, 0.55);
    for (std::uint64_t each = geometry.firstBucket(); each < geometry.endBucket();
         each += geometry.bucketsPerCell()) {
        const auto bucket = static_cast<Bucket>(each);
        const std::vector<EntryId> entries = table.entriesIn(bucket, geometry.depth());
        for (std::uint32_t place = 0; place < geometry.depth(); ++place) {
            const QRect box = geometry.entryRect(bucket, place).adjusted(0, 0, -1, -1).toRect();
            painter.fillRect(box, place < entries.size()
                                      ? slotColour(colouring, playback, entries[place])
                                      : empty);
            if (table.hasTombstone(bucket)) {
                painter.fillRect(box, QBrush(theme().muted, Qt::BDiagPattern));
            }
        }
    }
    for (Bucket cell = 0; cell < falseHits.cells() && playback.tableOnShow() == TableId::Main;
         ++cell) {
        if (const Bucket bucket = cell * geometry.bucketsPerCell();
            falseHits.firstIn(cell) < playback.moment() && geometry.shows(bucket)) {
            painter.fillRect(QRect(geometry.bucketRect(bucket).topLeft().toPoint(), QSize(4, 4)),
                             theme().of(Meaning::FalseHit));
        }
    }
}

} // namespace hashwood
