#include "ui/playback/wording.h"
#include "ui/tree/tree_view.h"

#include <QApplication>
#include <QMenu>
#include <QToolTip>
#include <QWheelEvent>

namespace hashwood {

TreeView::Target TreeView::targetAt(QPointF point) const {
    const std::vector<TreeItem>& items = layout_.items();
    const NodeId entered = playback_.tally().nodes;
    for (std::size_t index = 0; index < items.size() && point.x() >= TreeGeometry::kGutter;) {
        const TreeItem& item = items[index];
        if (item.first >= entered || point.x() < geometry_.xOf(item.left) - 4 ||
            point.x() > geometry_.xOf(item.right) + 4) {
            index = item.end;
            continue;
        }
        const bool isAlone = playback_.replay().endOf(item.first) >= entered;
        const NodeId face = item.face < entered ? item.face : kNoNode;
        const NodeId node = isAlone ? item.first : face;
        if (geometry_.nodeRect(item)
                .adjusted(-3, -3, 3, TreeGeometry::kCaptionHeight)
                .contains(point)) {
            return {.item = index, .node = node};
        }
        const bool isOpen =
            layout_.hasChildren(index) && geometry_.hasRoomForChildren(layout_, index);
        const bool hasFold =
            !isOpen && (node == kNoNode || playback_.replay().endOf(node) > node + 1);
        if (hasFold && geometry_.foldRect(item).adjusted(0, 0, 0, 12).contains(point)) {
            return {.item = index, .node = node, .isFold = true};
        }
        index = isOpen ? index + 1 : item.end;
    }
    return {};
}

bool TreeView::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QWidget::event(event);
    }
    const auto& help = dynamic_cast<const QHelpEvent&>(*event);
    const Target target = targetAt(help.pos());
    QString text;
    if (target.isFold && target.node != kNoNode) {
        text = tr("The nodes folded away here, and ◆ the transposition hits among them. Click to "
                  "unfold.");
    } else if (target.node != kNoNode) {
        text = tr("%1\nClick to inspect. Double-click to fold or unfold.")
                   .arg(searchOf(playback_).lineTo(target.node))
                   .trimmed();
    } else if (target.item != TreeItem::kNone) {
        text = tr("More moves that were searched. Click to spread them out.");
    }
    QToolTip::showText(help.globalPos(), text, this);
    return true;
}

void TreeView::refold(NodeId node, const std::function<void()>& change) {
    const std::size_t before = layout_.itemHolding(playback_.replay(), node);
    if (before == TreeItem::kNone) {
        return;
    }
    const double column = layout_.items()[before].x;
    setFollowing(false);
    change();
    refresh();
    // A running search may have gone on to another pass.
    if (const std::size_t after = layout_.itemHolding(playback_.replay(), node);
        after != TreeItem::kNone) {
        const TreeItem& item = layout_.items()[after];
        const double hidden = geometry_.topOf(item.row + 2) + TreeGeometry::kTail - room().bottom();
        geometry_.origin += {(column - item.x) * geometry_.columnWidth(), -std::max(0.0, hidden)};
    }
}

void TreeView::toggleFold(NodeId node) {
    refold(node, [&] {
        layout_.hasChildren(layout_.itemHolding(playback_.replay(), node)) ? model_.fold(node)
                                                                           : model_.unfold(node);
    });
}

void TreeView::wheelEvent(QWheelEvent* event) {
    const QPoint turn = event->angleDelta();
    if (std::abs(turn.x()) > std::abs(turn.y())) {
        setFollowing(false);
        geometry_.origin.rx() += turn.x() / 2.0;
        keepInReach();
    } else {
        zoomAt(std::pow(1.2, turn.y() / 120.0), event->position());
    }
}

void TreeView::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::RightButton) {
        pressedAt_ = event->position();
        isPanning_ = false;
    }
}

void TreeView::mouseMoveEvent(QMouseEvent* event) {
    if (!pressedAt_) {
        return;
    }
    const QPointF drag = event->position() - *pressedAt_;
    isPanning_ = isPanning_ || drag.manhattanLength() >= QApplication::startDragDistance();
    if (isPanning_) {
        setFollowing(false);
        setCursor(Qt::ClosedHandCursor);
        geometry_.origin += drag;
        pressedAt_ = event->position();
        keepInReach();
    }
}

void TreeView::mouseReleaseEvent(QMouseEvent* event) {
    unsetCursor();
    if (!std::exchange(pressedAt_, std::nullopt) || isPanning_) {
        return;
    }
    const Target target = targetAt(event->position());
    if (target.item == TreeItem::kNone) {
        playback_.select({});
    } else if (target.node == kNoNode) {
        const TreeItem stack = layout_.items()[target.item];
        refold(stack.first, [&] { model_.spread(stack); });
    } else if (!target.isFold) {
        playback_.select(target.node);
    } else if (layout_.hasChildren(target.item)) {
        zoomAt(3, event->position());
    } else {
        toggleFold(target.node);
    }
}

void TreeView::mouseDoubleClickEvent(QMouseEvent* event) {
    // The first click has selected the node, and the view may be gliding to it.
    const Selection selection = playback_.selection();
    if (const auto* const node = std::get_if<NodeId>(&selection);
        node != nullptr && event->button() == Qt::LeftButton &&
        targetAt(event->position()).node == *node) {
        toggleFold(*node);
    }
}

void TreeView::contextMenuEvent(QContextMenuEvent* event) {
    NodeId node =
        event->reason() == QContextMenuEvent::Mouse ? targetAt(event->pos()).node : model_.focus();
    node = node == kNoNode ? model_.root() : node;
    if (node == kNoNode) {
        return;
    }
    auto* const menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    connect(&playback_, &Playback::runChanged, menu, &QMenu::close);
    menu->addAction(tr("Unfold"), this,
                    [this, node] { refold(node, [&] { model_.unfold(node); }); });
    menu->addAction(tr("Unfold everything below"), this, [this, node] {
        refold(node, [&] { model_.unfoldAll(node); });
        fit();
    });
    menu->addAction(tr("Fold"), this, [this, node] { refold(node, [&] { model_.fold(node); }); });
    menu->popup(event->globalPos());
}

void TreeView::keyPressEvent(QKeyEvent* event) {
    switch (event->key()) {
    case Qt::Key_Left:
    case Qt::Key_Right:
    case Qt::Key_Up:
    case Qt::Key_Down: moveSelection(event->key()); break;
    case Qt::Key_Return:
    case Qt::Key_Enter:
    case Qt::Key_Space: toggleFold(model_.focus()); break;
    case Qt::Key_Plus:
    case Qt::Key_Equal: zoomBy(1.25); break;
    case Qt::Key_Minus: zoomBy(0.8); break;
    case Qt::Key_0: fit(); break;
    case Qt::Key_Escape: playback_.select({}); break;
    default: QWidget::keyPressEvent(event);
    }
}

void TreeView::moveSelection(int key) {
    const Replay& replay = playback_.replay();
    const NodeId from = model_.focus();
    NodeId to = model_.root();
    if (from != kNoNode) {
        const NodeId parent = replay.node(from).parent;
        const std::vector<NodeId> siblings =
            parent == kNoNode ? std::vector{from} : replay.childrenOf(parent);
        const auto place = std::ranges::find(siblings, from);
        switch (key) {
        case Qt::Key_Up: to = parent; break;
        case Qt::Key_Down: to = replay.contains(from, from + 1) ? from + 1 : kNoNode; break;
        case Qt::Key_Left: to = place == siblings.begin() ? kNoNode : *std::prev(place); break;
        default: to = std::next(place) == siblings.end() ? kNoNode : *std::next(place);
        }
    }
    if (to < playback_.tally().nodes) {
        playback_.select(to);
        setFollowing(true);
    }
}

} // namespace hashwood
