#pragma once

#include "ui/panels/tree/tree_canvas.h"
#include "ui/panels/tree/tree_geometry.h"
#include "ui/panels/tree/tree_model.h"

namespace hashwood {

/// The search tree at the cursor: its camera, and what the mouse and keys do to it.
class TreeView : public TreeCanvas {
    Q_OBJECT

public:
    explicit TreeView(Playback& playback);

    const TreeLayout& treeLayout() const { return layout_; }
    const TreeGeometry& treeGeometry() const { return geometry_; }

    bool isGliding() const { return glider_.isActive(); }
    void fit() override;
    Camera camera() const override;
    void setCamera(const Camera& camera) override;
    std::optional<QRectF> boxOf(NodeId node) const override;
    LegendItems legend() const override;
    void unfoldAll(NodeId node);
    /// Forgets what the user has folded and unfolded.
    void foldAll();

protected:
    void reset() override;
    void renumber(const Renumbering& numbers) override;
    QSizeF wholeSize() const override;
    NodeId nodeAt(QPointF point) const override { return targetAt(point).node; }
    void refresh() override;
    void paintTree(QPainter& painter) override;
    void zoomAt(double factor, QPointF anchor) override;
    void panBy(QPointF shift) override;
    QPointF zoomAnchor() const override;
    void clickAt(QPointF point) override;
    QString toolTipAt(QPointF point) const override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Target {
        std::size_t item = TreeItem::kNone;
        /// The node whose board or triangle is there. None for a stack without a face.
        NodeId node = kNoNode;
        bool isFold = false;
    };

    QRectF room() const;

    /// The zoom at which the overview fills the view.
    TreeGeometry overviewGeometry() const;
    QPointF originToFollow() const;
    void glide();

    void keepInReach();

    Target targetAt(QPointF point) const;
    /// Changes the folds, and keeps `node` where it is on the screen.
    void refold(NodeId node, const std::function<void()>& change);
    void unfold(NodeId node);
    /// After a new layout, moves the camera so that a node stays where that column was.
    void keepInPlace(NodeId node, double column);
    void toggleFold(NodeId node);

    TreeModel model_;
    TreeLayout layout_;
    TreeGeometry geometry_;

    /// How far each item still is from its place, in columns, by its first node.
    std::unordered_map<NodeId, double> lag_;
    QTimer glider_;
};

} // namespace hashwood
