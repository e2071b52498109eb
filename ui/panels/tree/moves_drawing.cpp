#include "core/analysis/folding.h"
#include "ui/panels/tree/moves_view.h"
#include "ui/present/theme/drawing.h"
#include "ui/present/wording/names.h"
#include "ui/present/wording/score_wording.h"
#include "ui/present/wording/wording.h"

#include <QCoreApplication>
#include <QPainterPath>

namespace hashwood {

class MovesView::Painter {
    Q_DECLARE_TR_FUNCTIONS(MovesView)

public:
    Painter(QPainter& painter, const MovesView& view)
        : painter_(painter), view_(view), playback_(view.playback()),
          recording_(playback_.recording()), replay_(recording_.replay),
          chips_(view.outline_.chips()), scale_(view.scale()), current_(nodeBeingTried(playback_)),
          link_(hitLinkOf(playback_)), arc_(arcOfLink()) {
        if (const NodeId root = replay_.rootOf(chips_.front().node);
            replay_.node(root).leave < playback_.moment()) {
            bestEnd_ = endOfBestLine(replay_, root);
        }
        for (const Chip& chip : chips_) {
            mostWork_ = std::max(mostWork_, chip.hasNote ? chip.work : 0);
        }
    }

    void paint() {
        painter_.setRenderHint(QPainter::Antialiasing);
        // Heavy edges go over light ones.
        for (const bool isHeavy : {false, true}) {
            for (const Chip& chip : std::span(chips_).subspan(1)) {
                if (const QPen pen = penOf(chip); (pen.widthF() > 1.5) == isHeavy) {
                    paintEdge(chip, pen);
                }
            }
        }
        paintArc();
        paintBox(painter_, view_.rectOf(chips_.front()), 6 * scale_, theme().text);
        for (const Chip& chip : std::span(chips_).subspan(1)) {
            if (view_.rectOf(chip).intersects(pictureArea(&view_))) {
                chip.node == kNoNode ? paintRest(chip) : paintChip(chip);
            }
        }
        paintPulse();
        paintHeading();
    }

private:
    QFont font(double pixels, QFont::Weight weight = QFont::Normal) const {
        return pictureFont(qRound(pixels * scale_), weight);
    }

    bool holds(const Chip& chip, NodeId node) const {
        return chip.node != kNoNode ? replay_.contains(chip.node, node)
                                    : std::ranges::any_of(chip.rest, [&](const Branch& each) {
                                          return replay_.contains(each.node, node);
                                      });
    }

    QPen penOf(const Chip& chip) const {
        if (holds(chip, current_)) {
            return {theme().of(Meaning::Path), 2.2};
        }
        return holds(chip, bestEnd_) ? QPen(theme().text, 2.2) : QPen(theme().line, 1.1);
    }

    void paintEdge(const Chip& chip, const QPen& pen) {
        const QRectF parent = view_.rectOf(chips_[chip.parent]);
        const QRectF box = view_.rectOf(chip);
        const QPointF from(parent.right(), parent.center().y());
        const QPointF to(box.left(), box.center().y());
        const double bend = std::min((to.x() - from.x()) / 2, (to.y() - from.y()) / 2);
        const double x = (from.x() + to.x()) / 2;
        QPainterPath edge(from);
        edge.quadTo({x, from.y()}, {x, from.y() + bend});
        edge.lineTo(x, to.y() - bend);
        edge.quadTo({x, to.y()}, to);
        painter_.strokePath(edge, pen);
    }

    void paintRest(const Chip& chip) {
        QRectF box = view_.rectOf(chip);
        box.adjust(0, (box.height() - 20 * scale_) / 2, 0, -(box.height() - 20 * scale_) / 2);
        paintBox(painter_, box, box.height() / 2,
                 holds(chip, current_) ? theme().tint(Meaning::Path) : theme().chip);
        paintFitted(painter_, box, tr("%1 more").arg(countText(chip.rest.size())), font(11.5),
                    theme().muted);
    }

    /// The piece that has moved. Gives the width that it takes.
    double paintPiece(const QRectF& row, NodeId node) {
        const Enter& enter = replay_.entering(node);
        if (!recording_.traits().game || !recording_.traits().algorithm ||
            enter.errand == Errand::NullMove || enter.move == Move::None) {
            return 0;
        }
        const BoardPainter& board = boardPainter(*recording_.traits().game);
        const ExactKey after = recording_.positionOf(node);
        const std::optional<BoardCell> landing = board.landingOf(enter.move, after);
        // With one player, the move's name says as much.
        if (!landing || recording_.traits().isOnePlayer) {
            return 0;
        }
        const double size = std::round(18 * scale_);
        const QRectF box(row.left(), row.center().y() - size / 2, size, size);
        if (board.hasEnds() && theme().appearance == Appearance::Dark) {
            // Dark pieces need a board's light behind them.
            paintBox(painter_, box, size / 2, theme().muted);
        }
        board.paintOccupant(painter_, box, board.occupantOf(after, *landing));
        return size + 2;
    }

    void paintChip(const Chip& chip) {
        const QRectF box = view_.rectOf(chip);
        const double radius = 11.5 * scale_;
        const std::optional<Meaning> hit = hitAt(playback_, chip.node);
        QPen outline = penOf(chip);
        if (hit || chip.node == link_.storer) {
            outline = QPen(theme().of(hit.value_or(link_.meaning)), 2);
        }
        const QColor ground = chip.node == current_ ? theme().tint(Meaning::Path) : theme().card;
        paintBox(painter_, box, radius, hit ? theme().tint(*hit) : ground, outline);
        if (hit) {
            paintMarker(painter_, *hit, box.topLeft() + QPointF(3, 3), 10 * scale_);
        }
        if (chip.node == playback_.spotlight().node) {
            paintBox(painter_, box.adjusted(-2.5, -2.5, 2.5, 2.5), radius + 2, Qt::NoBrush,
                     QPen(theme().text, 1.4));
        }
        const double board = view_.boardSize();
        if (board > 0) {
            view_.keys().paintNode(painter_,
                                   {std::round(box.center().x() - board / 2 + 3), box.top() + 5.5,
                                    board - 6, board - 6},
                                   chip.node);
        }
        QRectF row = box.adjusted(5 * scale_, board, -8 * scale_, 0);
        row.setLeft(row.left() + paintPiece(row, chip.node));
        // A narrow chip leaves its value to its tooltip.
        const ScoreWording scores(recording_, ScoreWording::Length::Brief);
        QString value = view_.isPlain() ? scores.plainlyOf(chip.node, playback_.moment())
                                        : scores.knownOf(chip.node, playback_.moment());
        value = row.width() < 68 * scale_ ? QString() : value;
        painter_.setFont(font(10.5));
        const double valueWidth = std::min(widthOf(painter_, value), row.width() * 0.56);
        paintFitted(painter_, {row.right() - valueWidth, row.top(), valueWidth, row.height()},
                    value, font(10.5), theme().muted);
        const QString name = Names(recording_).moveTo(chip.node);
        painter_.setFont(font(12.5, QFont::DemiBold));
        painter_.setPen(theme().text);
        row.setWidth(std::min(widthOf(painter_, name), row.width() - valueWidth - 3));
        paintFitted(painter_, row, name);
        paintNote(chip, box);
    }

    QString endingOf(NodeId node) const {
        const auto* const leave =
            replay_.happened<Leave>(replay_.node(node).leave, playback_.moment());
        if (leave == nullptr) {
            return {};
        }
        const bool isOnePlayer = recording_.traits().isOnePlayer;
        if (isOnePlayer && leave->bound == Bound::Upper && leave->source != Source::Table) {
            return leave->source == Source::Moves ? tr("no way within the threshold")
                                                  : tr("over the threshold");
        }
        const QString followedBy = isOnePlayer ? tr("then %1") : tr("answered by %1");
        if (const NodeId reply = replay_.bestChildOf(node); reply != kNoNode) {
            return followedBy.arg(Names(recording_).moveTo(reply));
        }
        if (replay_.hasGapBelow(node) && leave->source == Source::Moves &&
            leave->best != Move::None) {
            return followedBy.arg(
                Names(recording_).nameOf(recording_.positionOf(node), leave->best));
        }
        if (leave->source == Source::Table) {
            return tr("known from the table");
        }
        const QString end = isOnePlayer ? tr("the goal") : tr("the game ends");
        return leave->source == Source::GameOver ? end : QString();
    }

    void paintNote(const Chip& chip, const QRectF& box) {
        const std::uint64_t work = chip.work;
        QRectF room(box.right() + 8, box.center().y() - 9, 0, 18);
        room.setRight(pictureArea(&view_).right());
        if (const QRectF arc = arc_.boundingRect(); arc.intersects(room)) {
            // It stays on whichever side of the arrow has room for it.
            arc.left() - room.left() > 60 * scale_ ? room.setRight(arc.left())
                                                   : room.setLeft(arc.right() + 8);
        }
        painter_.setFont(font(11.5));
        painter_.setPen(theme().muted);
        if (chip.isOpen || chip.node == link_.hit || chip.node == link_.storer) {
            return;
        }
        if (!chip.hasNote) {
            paintIfFitting(painter_, room, work > 1 ? "…" : "");
            return;
        }
        QStringList parts{endingOf(chip.node)};
        if (work > 1) {
            const double length =
                std::max(1.5, view_.columnWidth_ * 0.5 * static_cast<double>(work) /
                                  static_cast<double>(mostWork_));
            paintBox(painter_, {room.left(), room.center().y() - 4 * scale_, length, 8 * scale_}, 2,
                     theme().entry);
            room.setLeft(room.left() + length + 6);
            parts.prepend(positionsText(work));
        }
        parts.removeAll(QString());
        painter_.setPen(theme().muted);
        while (!parts.isEmpty() && !paintIfFitting(painter_, room, parts.join(", "))) {
            parts.removeLast();
        }
    }

    /// From the hit to just short of the storer. Empty unless both are drawn.
    QPainterPath arcOfLink() const {
        const std::optional<QRectF> hit = view_.boxOf(link_.hit);
        const std::optional<QRectF> storer = view_.boxOf(link_.storer);
        if (!hit || !storer) {
            return {};
        }
        const QPointF from(hit->right(), hit->center().y());
        const QPointF to(storer->right() + 8, storer->center().y());
        const double x = std::max(hit->right(), storer->right()) + 30;
        QPainterPath arc(from);
        arc.cubicTo({x, from.y()}, {x, to.y()}, to);
        return arc;
    }

    /// Behind the chips, since the way back to an ancestor runs along their row.
    void paintArc() {
        const QColor colour = theme().of(link_.meaning);
        if (!arc_.isEmpty()) {
            painter_.strokePath(arc_, QPen(colour, 2, Qt::DashLine));
            paintArrowHead(painter_, arc_.currentPosition(), arc_.currentPosition() - QPointF(7, 0),
                           9, colour);
        }
    }

    void paintPulse() {
        const std::optional<QRectF> hit = view_.boxOf(link_.hit);
        if (hit && replay_.node(link_.hit).probe == playback_.moment() - 1 &&
            playback_.phase() < 1) {
            const double spread = 3 + 12 * eased(playback_.phase());
            paintBox(painter_, hit->adjusted(-spread, -spread, spread, spread), 11 + spread,
                     Qt::NoBrush,
                     QPen(withOpacity(theme().of(link_.meaning), 1 - playback_.phase()), 4));
        }
    }

    void paintHeading() {
        const NodeId top = chips_.front().node;
        const Names names(recording_);
        painter_.fillRect(QRectF(0, 0, pictureArea(&view_).width(), kHeading - 2), theme().card);
        painter_.setFont(pictureFont(11));
        painter_.setPen(theme().muted);
        const QString start = replay_.node(top).parent == kNoNode
                                  ? tr("start")
                                  : tr("after %1").arg(names.movesTo(top, 4));
        paintIfFitting(painter_, {2, 0, view_.span(), kHeading - 2}, start);
        const double taken = widthOf(painter_, start) + 8;
        int columns = 0;
        for (const Chip& chip : chips_) {
            columns = std::max(columns, chip.column);
        }
        Side side = replay_.entering(top).side;
        for (int column = 1; column <= columns; ++column, side = opponent(side)) {
            const QRectF box = view_.rectOf({.column = column});
            if (const QString name = recording_.traits().isOnePlayer
                                         ? tr("g = %1").arg(replay_.node(top).ply + column)
                                         : names.sideName(side);
                box.center().x() - widthOf(painter_, name) / 2 > taken) {
                paintFitted(painter_, {box.left(), 0, box.width(), kHeading - 2}, name);
            }
        }
    }

    QPainter& painter_;
    const MovesView& view_;
    const Playback& playback_;
    const Recording& recording_;
    const Replay& replay_;
    const std::vector<Chip>& chips_;
    double scale_;

    NodeId current_;
    HitLink link_;
    QPainterPath arc_;
    NodeId bestEnd_ = kNoNode;
    std::uint64_t mostWork_ = 1;
};

void MovesView::paintTree(QPainter& painter) {
    if (!outline_.chips().empty()) {
        Painter(painter, *this).paint();
    }
}

} // namespace hashwood
