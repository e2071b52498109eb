#include "ui/panels/tree/tree_canvas.h"

#include "ui/panels/tree/tree_model.h"
#include "ui/present/theme/widgets.h"
#include "ui/present/wording/names.h"
#include "ui/present/wording/score_wording.h"
#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <cmath>

namespace hashwood {

TreeCanvas::TreeCanvas(Playback& playback) : playback_(playback) {
    setFocusPolicy(Qt::StrongFocus);
    whenTextScales(this, [this] { setMinimumSize(200, scaled(100)); });
    setMouseTracking(true);
    connect(&playback, &Playback::pointedChanged, this, qOverload<>(&QWidget::update));
    connect(&playback, &Playback::recordingChanged, this, [this] {
        if (playback_.renumbering() != nullptr) {
            renumber(*playback_.renumbering());
            return;
        }
        reset();
        setFollowing(true);
    });
    connect(&playback, &Playback::changed, this, &TreeCanvas::refreshIfShown);
}

void TreeCanvas::refreshIfShown() {
    if (isVisible()) {
        refresh();
        update();
    }
}

void TreeCanvas::setFollowing(bool following) {
    if (std::exchange(isFollowing_, following) != following) {
        emit followingChanged(following);
    }
    following ? refreshIfShown() : update();
}

Picture::Undo TreeCanvas::spreadOut(Picture::Room room) {
    constexpr QSize kLargest(8000, 6000);
    const QSize before = size();
    const std::optional<Camera> held = isFollowing_ ? std::nullopt : std::optional(camera());
    playback_.point({});
    // A view that follows the search plans its own overview for the room.
    resize(before.expandedTo(QSize(1000, 560) * textScale()));
    refresh();
    if (room == Picture::Room::Grows) {
        resize(size().expandedTo((wholeSize() * textScale()).toSize()).boundedTo(kLargest));
        refresh();
        fit();
    }
    return [this, before, held] {
        resize(before);
        setFollowing(!held);
        refresh();
        if (held) {
            setCamera(*held);
        }
    };
}

void TreeCanvas::addFalseHitTo(LegendItems& items) const {
    if (playback_.replay().hasAny(ProbeClass::FalseHit)) {
        items.push_back(markerItem(Meaning::FalseHit, tr("false hit"),
                                   tr("Another position's entry was taken for this one")));
    }
}

LegendItems TreeCanvas::commonLegend() const {
    LegendItems items{
        lineItem(QPen(theme().text, 2.2), tr("best line"), tr("The moves that the engine expects")),
        lineItem(QPen(theme().of(Meaning::Path), 2.2), tr("being tried"),
                 tr("The way from the present position to where the search is"))};
    if (playback_.recording().tableSettings().kind != TableKind::None ||
        playback_.replay().marks(Mark::Hit).size() > 0) {
        items.push_back(
            markerItem(Meaning::Hit, tr("hit: seen before"),
                       tr("A transposition: other moves had led to the same position, and the "
                          "table remembered it. A dashed arrow leads to the first time.")));
    }
    addFalseHitTo(items);
    if (ScoreWording(playback_.recording()).isRaw()) {
        items.push_back({tr("raw: + is good for the side to move"),
                         tr("The number beside a move is what its node returns, for the side that "
                            "answers it.")});
    } else if (playback_.recording().traits().isOnePlayer) {
        items.push_back({tr("g: moves made; h, ≥: at least so many to go"),
                         tr("A line ends as soon as g + h is over the threshold of its pass. h is "
                            "read off the board, and ≥ is what a search below it has shown.")});
    } else {
        items.push_back(
            {tr("+ is good for %1").arg(Names(playback_.recording()).sideName(Side::First)),
             tr("The number beside a move is its value. \"%1 in 2\" is a forced win in two moves.")
                 .arg(Names(playback_.recording()).sideName(Side::First).front())});
    }
    if (playback_.recording().traits().hasWindows && isPlain_) {
        items.push_back(
            {tr("worse, enough: exact value not needed"),
             tr("The engine leaves a move as soon as it knows that it is no better than one that "
                "it has, or good enough to make the other side avoid this position")});
    } else if (playback_.recording().traits().hasWindows) {
        items.push_back({tr("≤ at most, ≥ at least"),
                         tr("The search left the move as soon as it knew that much")});
    }
    return items;
}

void TreeCanvas::zoomBy(double factor) {
    setFollowing(false);
    zoomAt(factor, zoomAnchor());
}

bool TreeCanvas::event(QEvent* event) {
    if (showsToolTip(event, this, [this](QPointF point) { return toolTipAt(point); })) {
        return true;
    }
    if (event->type() == QEvent::Show || event->type() == QEvent::Resize) {
        refresh();
    } else if (event->type() == QEvent::Leave) {
        playback_.point({});
    }
    return QWidget::event(event);
}

void TreeCanvas::paintEvent(QPaintEvent* /*event*/) {
    PicturePainter painter(this);
    if (playback_.tally().nodes > 0) {
        paintTree(painter);
        if (const NodeId pointed = playback_.pointedLight().node;
            pointed != kNoNode && boxOf(pointed)) {
            paintBox(painter, boxOf(pointed)->adjusted(-3, -3, 3, 3), 8, Qt::NoBrush,
                     QPen(theme().text, 1.4, Qt::DotLine));
        }
        return;
    }
    painter.setPen(theme().muted);
    const QString invitation = Names(playback_.recording()).invitation();
    QRect area = pictureArea(this);
    if (invitation.isEmpty() && playback_.replay().nodeCount() > 0) {
        const int side = std::min({160, area.width() - 20, area.height() - 40});
        const QRect board(area.center().x() - side / 2, area.center().y() - side / 2 - 14, side,
                          side);
        painter.save();
        keys().paintKey(painter, board, playback_.recording().positionOf(0));
        painter.restore();
        area = QRect(0, board.bottom(), area.width(), 30);
    }
    painter.drawText(area, Qt::AlignCenter,
                     invitation.isEmpty() ? tr("The search has not begun at this moment.")
                                          : invitation);
}

void TreeCanvas::wheelEvent(QWheelEvent* event) {
    const QPoint turn = event->angleDelta();
    setFollowing(false);
    if (std::abs(turn.x()) > std::abs(turn.y())) {
        panBy({turn.x() / 2.0, 0});
    } else {
        zoomAt(std::pow(1.2, turn.y() / 120.0), inPicture(event->position()));
    }
}

void TreeCanvas::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::RightButton) {
        pressedAt_ = inPicture(event->position());
        isPanning_ = false;
    }
}

void TreeCanvas::mouseMoveEvent(QMouseEvent* event) {
    if (!pressedAt_) {
        const NodeId node =
            playback_.tally().nodes > 0 ? nodeAt(inPicture(event->position())) : kNoNode;
        playback_.point(node < playback_.tally().nodes ? node : Selection());
        return;
    }
    const QPointF drag = inPicture(event->position()) - *pressedAt_;
    isPanning_ = isPanning_ || drag.manhattanLength() >= QApplication::startDragDistance();
    if (isPanning_) {
        setFollowing(false);
        setCursor(Qt::ClosedHandCursor);
        pressedAt_ = inPicture(event->position());
        panBy(drag);
    }
}

void TreeCanvas::mouseReleaseEvent(QMouseEvent* event) {
    unsetCursor();
    if (std::exchange(pressedAt_, std::nullopt) && !isPanning_) {
        clickAt(inPicture(event->position()));
    }
}

void TreeCanvas::keyPressEvent(QKeyEvent* event) {
    switch (event->key()) {
    case Qt::Key_Left:
    case Qt::Key_Right:
    case Qt::Key_Up:
    case Qt::Key_Down: moveSelection(event->key()); break;
    case Qt::Key_Plus:
    case Qt::Key_Equal: zoomBy(1.25); break;
    case Qt::Key_Minus: zoomBy(0.8); break;
    case Qt::Key_0: fit(); break;
    case Qt::Key_Escape: playback_.ask(std::nullopt); break;
    default: QWidget::keyPressEvent(event);
    }
}

void TreeCanvas::moveSelection(int key) {
    // The keys are numbered Left, Up, Right, Down.
    key = runsSideways() ? Qt::Key_Left + ((key - Qt::Key_Left) ^ 1) : key;
    const Replay& replay = playback_.replay();
    const NodeId from = focusOf(playback_);
    NodeId to = rootOnShow(playback_);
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
