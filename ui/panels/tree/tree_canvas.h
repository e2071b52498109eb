#pragma once

#include "ui/present/boards/key_painter.h"
#include "ui/present/theme/drawing.h"
#include "ui/present/theme/picture.h"
#include "ui/session/playback.h"
#include <QWidget>

namespace hashwood {

/// What the views of a tree share: the mouse and keys, and a camera that follows the search until
/// the user takes it. A view that is hidden does no work.
class TreeCanvas : public QWidget {
    Q_OBJECT

public:
    /// While it follows, the view chooses its own zoom and keeps the search in sight.
    bool isFollowing() const { return isFollowing_; }
    void setFollowing(bool following);
    void zoomBy(double factor);
    virtual void fit() = 0;

    /// The zoom and the place, in each view's own terms. Studies hold them, so those are fixed.
    using Camera = std::array<double, 4>;
    virtual Camera camera() const = 0;
    /// Any values will do: they are brought within reach. It must not be following.
    virtual void setCamera(const Camera& camera) = 0;

    /// Where a node is drawn, in the picture's units. None if it has no place of its own.
    virtual std::optional<QRectF> boxOf(NodeId node) const = 0;
    virtual LegendItems legend() const = 0;
    /// A plain picture leaves out windows and techniques.
    void setPlain(bool plain) {
        if (std::exchange(isPlain_, plain) != plain) {
            update();
        }
    }
    Picture::Undo spreadOut(Picture::Room room);

signals:
    void followingChanged(bool following);

protected:
    explicit TreeCanvas(Playback& playback);

    Playback& playback() const { return playback_; }
    bool isPlain() const { return isPlain_; }
    KeyPainter keys() const { return KeyPainter(playback_.recording(), playback_.isFlipped()); }
    /// The marks that all views have.
    LegendItems commonLegend() const;
    void addFalseHitTo(LegendItems& items) const;
    /// The room in which all that is unfolded can be read.
    virtual QSizeF wholeSize() const { return {}; }
    /// kNoNode if there is none.
    virtual NodeId nodeAt(QPointF point) const = 0;
    /// Whether the arrow keys take the tree to grow to the right.
    virtual bool runsSideways() const { return false; }

    /// Another recording is on show.
    virtual void reset() = 0;
    /// It is of the same search, with other detail.
    virtual void renumber(const Renumbering& /*numbers*/) { reset(); }
    virtual void refresh() = 0;
    virtual void paintTree(QPainter& painter) = 0;
    virtual void zoomAt(double factor, QPointF anchor) = 0;
    virtual void panBy(QPointF shift) = 0;
    /// What stays still when a button or key zooms.
    virtual QPointF zoomAnchor() const { return QRectF(pictureArea(this)).center(); }
    virtual void clickAt(QPointF point) = 0;
    virtual QString toolTipAt(QPointF point) const = 0;

    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void refreshIfShown();
    void moveSelection(int key);

    Playback& playback_;
    bool isFollowing_ = true;
    bool isPlain_ = false;
    std::optional<QPointF> pressedAt_;
    bool isPanning_ = false;
};

} // namespace hashwood
