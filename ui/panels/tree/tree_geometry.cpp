#include "ui/panels/tree/tree_geometry.h"

namespace hashwood {

double TreeGeometry::columnWidth() const {
    return showsBoards() ? std::max(sizes.caption + 3, tile * 1.1 + 8)
                         : (sizes.caption + 3) * tile / sizes.smallest;
}

double TreeGeometry::rowHeight() const {
    return showsBoards() ? tile + kCaptionHeight + std::max(16.0, tile * 0.25)
                         : std::clamp(roomPerRow > 0 ? roomPerRow : 44, 3.0, 80.0);
}

double TreeGeometry::nodeSize() const {
    return showsBoards() ? std::floor(tile) : std::clamp(columnWidth() * 0.7, 4.0, 10.0);
}

QSizeF TreeGeometry::extentOf(const TreeLayout& layout) const {
    return {layout.columns() * columnWidth(), layout.rows() * rowHeight() + kTail};
}

QRectF TreeGeometry::nodeRect(const TreeItem& item) const {
    return {std::round(xOf(item.x) - nodeSize() / 2), std::round(topOf(item.row)), nodeSize(),
            nodeSize()};
}

QRectF TreeGeometry::captionRect(const TreeItem& item) const {
    const double columns = 2 * std::max(0.5, std::min(item.x - item.left, item.right - item.x));
    const double width = std::min(columns * columnWidth() - 3, 120.0);
    const QRectF node = nodeRect(item);
    return {node.center().x() - width / 2, node.bottom() + 1, width, kCaptionHeight - 1};
}

QRectF TreeGeometry::foldRect(const TreeItem& item) const {
    const QRectF caption = captionRect(item);
    const double width = std::min(caption.width() + 2, 44.0);
    return {caption.center().x() - width / 2, caption.bottom() + 2, width, kTail - 4};
}

bool TreeGeometry::hasRoomForChildren(const TreeLayout& layout, std::size_t item) const {
    constexpr double kNarrowest = 6;
    if (columnWidth() >= kNarrowest) {
        return true;
    }
    const std::vector<TreeItem>& items = layout.items();
    int children = 0;
    for (std::size_t child = item + 1; child < items[item].end; child = items[child].end) {
        ++children;
    }
    return item == 0 ||
           (items[item].right - items[item].left) * columnWidth() >= 1.5 * kNarrowest * children;
}

double TreeGeometry::tileToFit(int columns, double rows, QSizeF room, double largest) const {
    TreeGeometry trial = *this;
    trial.tile = largest;
    // Rows of dots take the room that there is, so only columns can ask for a smaller zoom.
    const auto isTooTall = [&] {
        return trial.showsBoards() && rows * trial.rowHeight() + kTail > room.height();
    };
    while (trial.tile > 1e-4 && (columns * trial.columnWidth() > room.width() || isTooTall())) {
        trial.tile = trial.tile > sizes.smallest ? trial.tile - 1 : trial.tile * 0.97;
    }
    return trial.tile;
}

void TreeGeometry::zoomTo(double newTile, QPointF anchor) {
    const QPointF inLayout((anchor.x() - origin.x()) / columnWidth(),
                           (anchor.y() - origin.y()) / rowHeight());
    tile = newTile;
    origin = anchor - QPointF(inLayout.x() * columnWidth(), inLayout.y() * rowHeight());
}

} // namespace hashwood
