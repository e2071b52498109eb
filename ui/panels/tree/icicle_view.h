#pragma once

#include "ui/panels/tree/icicle_picture.h"
#include "ui/panels/tree/tree_canvas.h"
#include "ui/present/theme/theme.h"

namespace hashwood {

/// The whole search at once: each node is a bar below its parent, as wide as its work.
class IcicleView : public TreeCanvas {
    Q_OBJECT

public:
    explicit IcicleView(Playback& playback);

    IcicleColouring colouring() const { return colouring_; }
    void setColouring(IcicleColouring colouring);
    /// At least three pixels wide, so that it can be outlined.
    QRectF rectOf(NodeId node) const;
    std::optional<QRectF> boxOf(NodeId node) const override { return rectOf(node); }
    LegendItems legend() const override;
    void fit() override { setFollowing(true); }
    Camera camera() const override { return {geometry_.first, geometry_.span}; }
    void setCamera(const Camera& camera) override { showRange(camera[0], camera[1]); }

protected:
    void reset() override { drawn_.reset(); }
    void refresh() override;
    NodeId nodeAt(QPointF point) const override;
    void paintTree(QPainter& painter) override;
    void zoomAt(double factor, QPointF anchor) override;
    void panBy(QPointF shift) override;
    QPointF zoomAnchor() const override;
    void clickAt(QPointF point) override;
    QString toolTipAt(QPointF point) const override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    /// All that the picture depends on.
    struct Drawn {
        IcicleGeometry geometry;
        IcicleColouring colouring;
        Appearance appearance;
        EventIndex events;
        double pixelRatio;

        bool operator==(const Drawn&) const = default;
    };

    void showRange(double first, double span);
    /// Once so few nodes are in view that a page would fill much of it.
    void wantDetailInView(double x);
    int rowsNeeded() const;
    /// The nodes across the whole width: those of the larger search, if two stand side by side.
    double fullSpan() const;

    IcicleGeometry geometry_;
    std::vector<double> rowEdges_;
    IcicleColouring colouring_ = IcicleColouring::Hits;
    std::optional<Drawn> drawn_;
    IciclePicture picture_;
};

} // namespace hashwood
