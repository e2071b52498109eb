#pragma once

#include "ui/panels/tree/tree_geometry.h"
#include "ui/panels/tree/tree_model.h"
#include "ui/present/theme/theme.h"
#include "ui/present/wording/score_wording.h"
#include "ui/session/playback.h"

namespace hashwood {

/// Draws one frame of the tree.
class TreePainter {
    Q_DECLARE_TR_FUNCTIONS(TreePainter)

public:
    struct Manner {
        bool isPlain = false;
        /// What the view's edge would slice is left out. The edges to it still show that it is
        /// there.
        bool hidesSliced = false;
    };

    TreePainter(QPainter& painter, const Playback& playback, const TreeLayout& layout,
                const TreeGeometry& geometry, Manner manner);

    void paint(const QRectF& viewport);

private:
    /// What stands out about a node at this moment.
    struct Look {
        std::optional<Meaning> accent;
        bool isFilled = false;
        bool isQuiet = false;
    };

    bool isOnPath(NodeId node) const;
    /// The row above it is then drawn as folded.
    bool isSlicedBelow(int row) const;
    bool isHidden(const QRectF& box) const {
        return manner_.hidesSliced && !clip_.adjusted(-2, 0, 2, 0).contains(box);
    }
    Look lookOf(NodeId node) const;
    int movesEntered(const TreeItem& item) const;
    /// Of the transpositions, all but its own if that is known.
    std::uint64_t hitsBelow(NodeId node) const;

    void paintEdge(const TreeItem& item);
    void paintItem(const TreeItem& item, bool isFolded);
    void paintBoard(const TreeItem& item, NodeId node, const Look& look);
    void paintDot(const TreeItem& item, const Look& look);
    void paintCaption(const TreeItem& item, NodeId node, const Look& look);
    void paintTag(const TreeItem& item, NodeId node);
    void paintStack(const TreeItem& item, int moves);
    void paintFold(const TreeItem& item, std::uint64_t nodes, std::uint64_t hits, bool holdsPath);
    void paintCut(std::size_t index);
    void paintLink();
    void paintGutter(const QRectF& viewport);

    QPainter& painter_;
    const Playback& playback_;
    const Recording& recording_;
    const Replay& replay_;
    const TreeLayout& layout_;
    const TreeGeometry& geometry_;
    Manner manner_;
    const Theme& colours_ = theme();
    EventIndex moment_;
    QRectF clip_;
    /// Where the search is. None once it has ended.
    NodeId current_;
    HitLink link_;
    NodeId bestLineEnd_ = kNoNode;
    ScoreWording scores_;
    QFont smallFont_ = pictureFont(10);
    QFont strongFont_ = pictureFont(10, QFont::DemiBold);
};

} // namespace hashwood
