#include "ui/panels/charts/load_chart.h"

#include "ui/panels/charts/load_series.h"
#include "ui/present/theme/drawing.h"
#include "ui/present/wording/wording.h"

#include "core/table/table_info.h"
#include "ui/panels/charts/plot.h"
#include "ui/present/theme/picture.h"
#include "ui/present/theme/widgets.h"
#include <QPainter>

namespace hashwood {

LoadChart::LoadChart(const Playback& playback) : playback_(playback) {
    setAccessibleName(tr("Chart of the load factor"));
    setToolTip(tr("Entries over buckets, as the search goes on. Each dashed line is a resize."));
    whenTextScales(this, [this] { setMinimumHeight(scaled(44)); });
    offerAsChart(this, tr("Load factor"));
    connect(&playback, &Playback::changed, this, qOverload<>(&QWidget::update));
}

void LoadChart::paintEvent(QPaintEvent* /*event*/) {
    const Theme& colours = theme();
    const TableSettings& settings = playback_.recording().tableSettings();
    if (!playback_.replay().countsAllEntriesAt(playback_.moment()) ||
        !tableInfo(settings.kind).hasLoad()) {
        PicturePainter painter(this);
        painter.setFont(pictureFont(11));
        painter.setPen(colours.muted);
        painter.drawText(pictureArea(this), Qt::AlignVCenter | Qt::TextWordWrap,
                         tableInfo(settings.kind).hasLoad()
                             ? tr("No curve: the entries of a long trace are known only within the "
                                  "part on show.")
                             : tr("No curve: this table has no fixed number of slots."));
        return;
    }
    const QRectF plot = QRectF(pictureArea(this)).adjusted(26, 12, -4, -14);
    const LoadSeries series = loadSeries(playback_.replay(), playback_.moment(), 160);

    const double reference = isDictionary(settings.kind) ? settings.growth.maxLoad.value_or(1) : 1;
    const QRectF extent = series.points.boundingRect();
    const double highest = std::max(reference, extent.bottom());
    const double nodes = std::max(extent.right(), 20.0);
    const QTransform toScreen(plot.width() / nodes, 0, 0, -plot.height() / highest, plot.left(),
                              plot.bottom());

    PicturePainter painter(this);
    painter.setFont(pictureFont(10));
    // The threshold gets its line, unless the load has left it far below.
    const double marked = highest > 3 * reference ? highest : reference;
    for (const double load : {0.0, marked}) {
        const double y = std::round(toScreen.map(QPointF(0, load)).y());
        painter.fillRect(QRectF(plot.left(), y, plot.width(), 1), colours.border);
        painter.setPen(colours.muted);
        paintFitted(painter, {0, y - 6, plot.left() - 3, 12}, tickText(load));
    }
    if (extent.right() > 0) {
        painter.drawText(
            QRectF(plot.left(), plot.bottom() + 1, plot.width(), 13), Qt::AlignRight,
            (playback_.replay().nodeCount() > 0 ? tr("%1 positions") : tr("%1 operations"))
                .arg(briefCount(static_cast<std::uint64_t>(nodes))));
    }

    // From the right, so that when labels crowd, the latest resizes keep theirs.
    double freeUpTo = pictureArea(this).width();
    for (auto resize = series.resizes.rbegin(); resize != series.resizes.rend(); ++resize) {
        const double x = std::round(toScreen.map(QPointF(resize->nodes, 0)).x());
        painter.setPen(QPen(colours.of(Meaning::Resize), 1, Qt::DashLine));
        painter.drawLine(QLineF(x, plot.top(), x, plot.bottom()));
        const QString label =
            QString("%1→%2").arg(briefCount(resize->from), briefCount(resize->to));
        const double labelWidth = painter.fontMetrics().horizontalAdvance(label);
        const double left = std::min(x - labelWidth / 2, pictureArea(this).width() - labelWidth);
        const auto earlier = std::next(resize);
        const bool coversAnother =
            earlier != series.resizes.rend() && toScreen.map(QPointF(earlier->nodes, 0)).x() > left;
        if (left >= 0 && left + labelWidth <= freeUpTo && !coversAnother) {
            painter.drawText(QPointF(left, plot.top() - 3), label);
            freeUpTo = left - 6;
        }
    }

    if (!series.points.isEmpty()) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(colours.of(Meaning::Path), 1.6));
        // Qt draws single lines faster than a polyline, which it has to outline.
        const QPolygonF curve = toScreen.map(series.points);
        for (qsizetype end = 1; end < curve.size(); ++end) {
            painter.drawLine(curve[end - 1], curve[end]);
        }
        paintMarker(painter, Meaning::Path, curve.back(), 6);
    }
}

} // namespace hashwood
