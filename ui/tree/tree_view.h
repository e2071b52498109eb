#pragma once

#include "ui/tree/tree_geometry.h"
#include "ui/tree/tree_model.h"

#include <QWidget>

namespace hashwood {

/// The search tree at the cursor: its camera, and what the mouse and keys do to it.
class TreeView : public QWidget {
    Q_OBJECT

public:
    explicit TreeView(Playback& playback);

    NodeId root() const { return model_.root(); }
    const TreeLayout& treeLayout() const { return layout_; }
    const TreeGeometry& treeGeometry() const { return geometry_; }

    /// While it follows, the view chooses its own zoom and keeps the search in sight.
    bool isFollowing() const { return isFollowing_; }
    void setFollowing(bool following);
    bool isGliding() const { return glider_.isActive(); }
    void fit();
    void zoomBy(double factor);

signals:
    void followingChanged(bool following);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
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
    void refresh();
    /// The zoom at which the overview fills the view.
    TreeGeometry overviewGeometry() const;
    QPointF originToFollow() const;
    void glide();
    void zoomAt(double factor, QPointF anchor);
    void keepInReach();

    Target targetAt(QPointF point) const;
    /// Changes the folds, and keeps `node` where it is on the screen.
    void refold(NodeId node, const std::function<void()>& change);
    void toggleFold(NodeId node);
    void moveSelection(int key);

    Playback& playback_;
    TreeModel model_;
    TreeLayout layout_;
    TreeGeometry geometry_;
    bool isFollowing_ = true;
    /// How far each item still is from its place, in columns, by its first node.
    std::unordered_map<NodeId, double> lag_;
    QTimer glider_;
    std::optional<QPointF> pressedAt_;
    bool isPanning_ = false;
};

} // namespace hashwood
