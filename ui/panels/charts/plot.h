#pragma once

#include <QPolygonF>
#include <QString>
#include <QWidget>

namespace hashwood {

/// A chart as plain data. Both axes start at zero.
struct Plot {
    enum class Style : std::uint8_t { Bars, Spikes, Dots, Line, Dashed };

    struct Series {
        /// Without one it is left out of the legend.
        QString name;
        Style style;
        QColor colour;
        QPolygonF points = {};
    };

    std::vector<Series> series = {};
    QString xName = {};
    double xMost = 1;
    double yMost = 1;
    /// For values that differ a thousandfold: the height is the logarithm of 1 + y.
    bool isLogarithmic = false;
};

/// A number on an axis.
QString tickText(double value);

/// Draws a Plot, which it asks for afresh each time.
class PlotView : public QWidget {
public:
    explicit PlotView(std::function<Plot()> source);

    Plot plot() const { return source_(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::function<Plot()> source_;
};

} // namespace hashwood
