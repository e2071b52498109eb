#include "ui/panels/tree/tree_view.h"

#include "ui/present/theme/drawing.h"
#include "ui/present/wording/technique_wording.h"
#include <QMenu>

namespace hashwood {

TreeView::Target TreeView::targetAt(QPointF point) const {
    const std::vector<TreeItem>& items = layout_.items();
    const NodeId entered = playback().tally().nodes;
    for (std::size_t index = 0; index < items.size() && point.x() >= TreeGeometry::kGutter;) {
        const TreeItem& item = items[index];
        if (item.first >= entered || point.x() < geometry_.xOf(item.left) - 4 ||
            point.x() > geometry_.xOf(item.right) + 4) {
            index = item.end;
            continue;
        }
        const bool isAlone = playback().replay().endOf(item.first) >= entered;
        const NodeId face = item.face < entered ? item.face : kNoNode;
        const NodeId node = isAlone ? item.first : face;
        if (geometry_.nodeRect(item)
                .adjusted(-3, -3, 3, TreeGeometry::kCaptionHeight)
                .contains(point)) {
            return {.item = index, .node = node};
        }
        const bool isOpen =
            layout_.hasChildren(index) && geometry_.hasRoomForChildren(layout_, index);
        const bool hasFold = !isOpen && (node == kNoNode || playback().replay().workOf(node) > 1);
        if (hasFold && geometry_.foldRect(item).adjusted(0, 0, 0, 12).contains(point)) {
            return {.item = index, .node = node, .isFold = true};
        }
        index = isOpen ? index + 1 : item.end;
    }
    return {};
}

QString TreeView::toolTipAt(QPointF point) const {
    const Target target = targetAt(point);
    QString text;
    if (target.isFold && target.node != kNoNode) {
        text = tr("The nodes folded away here, and ◆ the transposition hits among them. Click to "
                  "unfold.");
    } else if (target.node != kNoNode) {
        text = tr("%1\nClick to inspect. Double-click to fold or unfold.")
                   .arg(Names(playback().recording()).lineTo(target.node))
                   .trimmed();
        if (const QString why = TechniqueWording(playback().recording(), target.node).reason();
            !why.isEmpty()) {
            text = why + '\n' + text;
        }
    } else if (target.item != TreeItem::kNone) {
        text = tr("More moves that were searched. Click to spread them out.");
    }
    return text;
}

void TreeView::refold(NodeId node, const std::function<void()>& change) {
    const std::size_t before = layout_.itemHolding(playback().replay(), node);
    if (before == TreeItem::kNone) {
        return;
    }
    const double column = layout_.items()[before].x;
    setFollowing(false);
    change();
    refresh();
    keepInPlace(node, column);
}

void TreeView::keepInPlace(NodeId node, double column) {
    // A running search may have gone on to another pass.
    if (const std::size_t after = layout_.itemHolding(playback().replay(), node);
        after != TreeItem::kNone) {
        const TreeItem& item = layout_.items()[after];
        const double hidden = geometry_.topOf(item.row + 2) + TreeGeometry::kTail - room().bottom();
        geometry_.origin += {(column - item.x) * geometry_.columnWidth(), -std::max(0.0, hidden)};
    }
}

void TreeView::unfold(NodeId node) {
    refold(node, [&] { model_.unfold(node); });
    playback().wantDetailOf(node);
}

void TreeView::unfoldAll(NodeId node) {
    playback().wantDetailOf(node);
    refold(node, [&] { model_.unfoldAll(node); });
    fit();
}

void TreeView::foldAll() {
    reset();
    setFollowing(true);
}

void TreeView::toggleFold(NodeId node) {
    const std::size_t item = layout_.itemHolding(playback().replay(), node);
    if (item != TreeItem::kNone) {
        layout_.hasChildren(item) ? refold(node, [&] { model_.fold(node); }) : unfold(node);
    }
}

void TreeView::clickAt(QPointF point) {
    const Target target = targetAt(point);
    if (target.item == TreeItem::kNone) {
        playback().select({});
    } else if (target.node == kNoNode) {
        const TreeItem stack = layout_.items()[target.item];
        refold(stack.first, [&] { model_.spread(stack); });
    } else if (!target.isFold) {
        playback().select(target.node);
    } else if (layout_.hasChildren(target.item)) {
        setFollowing(false);
        zoomAt(3, point);
    } else {
        toggleFold(target.node);
    }
}

void TreeView::mouseDoubleClickEvent(QMouseEvent* event) {
    // The first click has selected the node, and the view may be gliding to it.
    const Selection selection = playback().selection();
    if (const auto* const node = std::get_if<NodeId>(&selection);
        node != nullptr && event->button() == Qt::LeftButton &&
        targetAt(inPicture(event->position())).node == *node) {
        toggleFold(*node);
    }
}

void TreeView::contextMenuEvent(QContextMenuEvent* event) {
    NodeId node = event->reason() == QContextMenuEvent::Mouse
                      ? targetAt(inPicture(event->pos())).node
                      : focusOf(playback());
    node = node == kNoNode ? rootOnShow(playback()) : node;
    if (node == kNoNode) {
        return;
    }
    auto* const menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    connect(&playback(), &Playback::recordingChanged, menu, &QMenu::close);
    menu->addAction(tr("Unfold"), this, [this, node] { unfold(node); });
    menu->addAction(tr("Unfold everything below"), this, [this, node] { unfoldAll(node); });
    menu->addAction(tr("Fold"), this, [this, node] { refold(node, [&] { model_.fold(node); }); });
    menu->addAction(tr("Back to the overview"), this, &TreeView::foldAll);
    menu->popup(event->globalPos());
}

void TreeView::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter ||
        event->key() == Qt::Key_Space) {
        toggleFold(focusOf(playback()));
    } else {
        TreeCanvas::keyPressEvent(event);
    }
}

} // namespace hashwood
