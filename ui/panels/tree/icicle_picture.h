#pragma once

#include "core/model/recording.h"
#include <QPixmap>

namespace hashwood {

enum class IcicleColouring : std::uint8_t { Hits, Values };

/// In preorder a subtree is a range of numbers, so a node's number in its search is its place in
/// an icicle, and no layout is needed.
inline double placeOf(const Replay& replay, NodeId node) {
    return static_cast<double>(replay.searchedWith(node) - replay.searchedWith(0));
}

/// What one column of pixels shows: this node and its ancestors.
struct IcicleSample {
    NodeId node = kNoNode;
    /// The column falls on some node below it, which is known only in figures.
    bool isInGap = false;
};

struct IcicleGeometry {
    QSize size;
    /// The place at the left edge, and the number of nodes across.
    double first = 0;
    double span = 1;
    int rows = 1;
    /// The deepest bar that fills the view, if those above it would crowd out the rest. Their rows
    /// then share the room of one.
    NodeId filling = kNoNode;
    int foldedRows = 0;

    double xOf(const Replay& replay, NodeId node) const {
        return (placeOf(replay, node) - first) / span * size.width();
    }
    double placeAt(double x) const { return first + x / size.width() * span; }
    /// The node at a point, or the one whose gap is there. Past the last, the replay's end.
    NodeId nodeAt(const Replay& replay, double x) const;
    IcicleSample sampleAt(const Replay& replay, int column) const;
    NodeId findFilling(const Replay& replay) const;
    /// The top of each row and the bottom of the last. Short of room, the deep rows give way.
    std::vector<double> rowEdges() const;

    bool operator==(const IcicleGeometry&) const = default;
};

/// All of a recording as an icicle, whatever the cursor. It is drawn from one sample for each
/// column of pixels, so its cost does not depend on the number of nodes.
class IciclePicture {
public:
    IciclePicture() = default;
    IciclePicture(const Recording& recording, const IcicleGeometry& geometry,
                  IcicleColouring colouring, double pixelRatio);

    const QPixmap& coloured() const { return coloured_; }
    /// Only its outline, for what is still to come.
    const QPixmap& pale() const { return pale_; }

private:
    QPixmap coloured_;
    QPixmap pale_;
};

/// Below a node with a gap, its bar fades out over so many rows.
inline constexpr int kRowsOfGap = 3;
QColor fadedBy(const QColor& colour, int rows);

/// From 0 to 1: no hits to nearly all, or a loss for X or White to a win.
QColor icicleColour(IcicleColouring colouring, double share);

} // namespace hashwood
