#include "ui/panels/charts/plot.h"

#include "ui/present/theme/drawing.h"
#include "ui/present/wording/wording.h"

#include <QPainter>

namespace hashwood {

QString tickText(double value) {
    return value >= 10 ? briefCount(static_cast<std::uint64_t>(std::llround(value)))
                       : QString::number(value, 'g', 2);
}

namespace {

/// 1, 2 or 5 times a power of ten, for about three ticks.
double tickStep(double most) {
    const double power = std::pow(10, std::floor(std::log10(most / 3)));
    const double share = most / 3 / power;
    return power * (share < 1.5 ? 1 : 2) * (share < 3.5 ? 1 : 2.5);
}

class PlotPainter {
public:
    PlotPainter(QPainter& painter, const Plot& plot, const QRectF& area)
        : painter_(painter), plot_(plot), area_(area) {
        for (const Plot::Series& series : plot.series) {
            hasBars_ = hasBars_ || series.style == Plot::Style::Bars;
        }
    }

    void paintAxes() {
        painter_.setPen(theme().muted);
        const double yStep = tickStep(plot_.yMost);
        double lastY = area_.bottom() + 20;
        for (int tick = 0;; ++tick) {
            const double value =
                plot_.isLogarithmic && tick > 0 ? std::pow(10, tick - 1) : tick * yStep;
            if (value > plot_.yMost) {
                break;
            }
            if (const double y = std::round(map({0, value}).y()); lastY - y >= 12) {
                painter_.fillRect(QRectF(area_.left(), y, area_.width(), 1), theme().chip);
                paintFitted(painter_, {0, y - 6, area_.left() - 3, 12}, tickText(value));
                lastY = y;
            }
        }
        const double nameLeft =
            area_.right() - painter_.fontMetrics().horizontalAdvance(plot_.xName);
        painter_.drawText(QPointF(nameLeft, area_.bottom() + 23), plot_.xName);
        const double xStep =
            plot_.xMost > 3 ? std::max(1.0, tickStep(plot_.xMost)) : tickStep(plot_.xMost);
        for (int tick = 0; tick * xStep <= plot_.xMost; ++tick) {
            paintFitted(painter_, {map({tick * xStep, 0}).x() - 16, area_.bottom() + 2, 32, 11},
                        tickText(tick * xStep));
        }
    }

    void paintSeries(const Plot::Series& series) {
        QPolygonF points;
        for (const QPointF& point : series.points) {
            points << map(point);
        }
        if (series.style == Plot::Style::Line || series.style == Plot::Style::Dashed) {
            painter_.setPen(QPen(series.colour, 1.5,
                                 series.style == Plot::Style::Line ? Qt::SolidLine : Qt::DashLine));
            painter_.drawPolyline(points);
            return;
        }
        const double pitch = series.points.size() > 1 ? points[1].x() - points[0].x() : 20;
        const double width = series.style == Plot::Style::Bars ? std::max(1.0, pitch * 0.75) : 1.2;
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(series.colour);
        for (const QPointF& point : points) {
            if (series.style == Plot::Style::Dots) {
                painter_.drawEllipse(point, 2.4, 2.4);
            } else if (point.y() < area_.bottom()) {
                // However small a count is, it shows.
                painter_.drawRect(QRectF(
                    QPointF(point.x() - width / 2, std::min(point.y(), area_.bottom() - 1.5)),
                    QPointF(point.x() + width / 2, area_.bottom())));
            }
        }
    }

    void paintLegend() {
        double x = 0;
        for (const Plot::Series& series : plot_.series) {
            if (!series.name.isEmpty()) {
                const bool isLine =
                    series.style == Plot::Style::Line || series.style == Plot::Style::Dashed;
                painter_.fillRect(isLine ? QRectF(x, 5, 9, 2) : QRectF(x + 1, 2, 7, 7),
                                  series.colour);
                painter_.setPen(theme().muted);
                painter_.drawText(QPointF(x + 12, 10), series.name);
                x += painter_.fontMetrics().horizontalAdvance(series.name) + 20;
            }
        }
    }

private:
    QPointF map(QPointF point) const {
        // Bars stand on their value, so half of the first and last would be outside.
        const double margin = hasBars_ ? std::max(0.5, plot_.xMost / 80) : 0;
        const double share = plot_.isLogarithmic ? std::log1p(point.y()) / std::log1p(plot_.yMost)
                                                 : point.y() / plot_.yMost;
        return {area_.left() + (point.x() + margin) / (plot_.xMost + 2 * margin) * area_.width(),
                area_.bottom() - std::min(share, 2.0) * area_.height()};
    }

    QPainter& painter_;
    const Plot& plot_;
    QRectF area_;
    bool hasBars_ = false;
};

} // namespace

PlotView::PlotView(std::function<Plot()> source) : source_(std::move(source)) {
    whenTextScales(this, [this] { setMinimumSize(scaled(120), scaled(96)); });
}

void PlotView::paintEvent(QPaintEvent* /*event*/) {
    const Plot shown = plot();
    const QRectF area = QRectF(pictureArea(this)).adjusted(28, 20, -8, -26);
    PicturePainter painter(this);
    painter.setFont(pictureFont(10));
    PlotPainter plotter(painter, shown, area);
    plotter.paintAxes();
    plotter.paintLegend();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setClipRect(area.adjusted(-4, -4, 4, 3));
    for (const Plot::Series& series : shown.series) {
        plotter.paintSeries(series);
    }
}

} // namespace hashwood
