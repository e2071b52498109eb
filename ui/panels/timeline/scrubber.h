#pragma once

#include "ui/session/playback.h"

#include "ui/present/theme/theme.h"
#include <QAbstractSlider>
#include <QPixmap>

namespace hashwood {

/// The timeline's track: the cursor, with the hits and resizes marked above it.
class Scrubber : public QAbstractSlider {
    Q_OBJECT

public:
    explicit Scrubber(Playback& playback);

    QSize sizeHint() const override { return {300, 30}; }
    double xOf(EventIndex moment) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    void refresh();
    QRectF track() const;
    /// From 0 to 1. A long search is laid out by its nodes, and any other by its events.
    double shareOf(EventIndex moment) const;
    double shareAt(double x) const;
    EventIndex momentAt(double share) const;
    void seekTo(double share);
    void paintPage(QPainter& painter) const;
    void paintMarks(QPainter& painter) const;
    void paintUnrecorded(QPainter& painter, double left) const;

    /// All that the picture of the marks depends on.
    using Drawn = std::tuple<EventIndex, QRectF, Appearance>;

    Playback& playback_;
    std::optional<Drawn> drawn_;
    QPixmap marks_;
};

} // namespace hashwood
