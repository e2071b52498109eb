#pragma once

#include "core/analysis/move_outline.h"
#include "ui/panels/tree/tree_canvas.h"
#include "ui/panels/tree/tree_model.h"

namespace hashwood {

/// The search as lines of play from left to right, with each move on a chip.
class MovesView : public TreeCanvas {
    Q_OBJECT

public:
    explicit MovesView(Playback& playback);

    const MoveOutline& outline() const { return outline_; }
    QRectF rectOf(const Chip& chip) const;
    bool showsBoards() const { return boardSize() > 0; }

    void fit() override;
    Camera camera() const override { return {zoom_, shift_}; }
    void setCamera(const Camera& camera) override;
    std::optional<QRectF> boxOf(NodeId node) const override;
    LegendItems legend() const override;

protected:
    void reset() override;
    void renumber(const Renumbering& numbers) override;
    void refresh() override;
    void paintTree(QPainter& painter) override;
    void zoomAt(double factor, QPointF anchor) override;
    void panBy(QPointF shift) override;
    void clickAt(QPointF point) override;
    QString toolTipAt(QPointF point) const override;
    QSizeF wholeSize() const override { return {0, kHeading + outline_.rows() * rowHeight() + 8}; }
    NodeId nodeAt(QPointF point) const override;
    bool runsSideways() const override { return true; }

private:
    class Painter;

    static constexpr double kHeading = 20;

    /// Of the text and the chips.
    double scale() const;
    /// 0 while boards would be too small to read.
    double boardSize() const;
    double chipHeight() const { return std::round(23 * scale()) + boardSize(); }
    double rowHeight() const { return chipHeight() + std::round(5 * scale()); }
    double left() const { return 26 * scale(); }
    /// For all the columns. A margin is left for the arrow of a hit.
    double span() const;
    int rowsThatFit() const;
    /// The node at the left edge: the root, unless what has to be seen is too deep for that.
    /// It may add columns.
    NodeId topFor(NodeId root, NodeId focus, NodeId storer);
    void layOut();
    const Chip* chipAt(QPointF point) const;

    MoveOutline outline_;
    std::unordered_set<NodeId> spread_;
    double zoom_ = 1;
    double shift_ = 0;
    int columns_ = 1;
    double columnWidth_ = 1;
};

} // namespace hashwood
