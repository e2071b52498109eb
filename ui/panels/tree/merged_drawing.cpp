#include "ui/panels/tree/merged_view.h"
#include "ui/panels/tree/tree_model.h"
#include "ui/present/theme/drawing.h"
#include "ui/present/wording/names.h"
#include "ui/present/wording/score_wording.h"
#include "ui/present/wording/wording.h"
#include <QPainter>

namespace hashwood {

void MergedView::paintTree(QPainter& painter) {
    painter.setRenderHint(QPainter::Antialiasing);
    paintEdges(painter);
    for (std::size_t vertex = 0; vertex < graph_.vertices().size(); ++vertex) {
        if (isDrawn(vertex) &&
            rectOf(vertex).adjusted(-40, -20, 40, 20).intersects(pictureArea(this))) {
            paintVertex(painter, vertex);
        }
    }
    paintMoves(painter);
}

QPainterPath MergedView::curveOf(const MergedGraph::Edge& edge) const {
    const QRectF parent = rectOf(edge.from);
    const QRectF child = rectOf(edge.to);
    const QPointF from(parent.right(), parent.center().y());
    // Edges that meet in one board arrive side by side.
    const QPointF to(child.left(), child.center().y() +
                                       std::clamp((from.y() - child.center().y()) / 8,
                                                  -child.height() * 0.35, child.height() * 0.35));
    const QPointF bend(std::max(std::abs(to.x() - from.x()), 30.0) * 0.4, 0);
    QPainterPath curve(from);
    curve.cubicTo(from + bend, to - bend, to);
    return curve;
}

std::optional<Meaning> MergedView::meaningOf(const MergedGraph::Edge& edge) const {
    const Replay& replay = playback().replay();
    const NodeId current = nodeBeingTried(playback());
    std::optional<Meaning> meaning;
    for (const NodeId node : entered(edge.nodes)) {
        const std::optional<Meaning> hit = hitAt(playback(), node);
        if (replay.contains(node, current) && (node != current || !hit)) {
            return Meaning::Path;
        }
        meaning = hit == Meaning::FalseHit || !meaning ? hit : meaning;
    }
    return meaning;
}

void MergedView::paintEdges(QPainter& painter) const {
    for (const MergedGraph::Edge& edge : graph_.edges()) {
        if (!entered(edge.nodes).empty() && isDrawn(edge.from) && isDrawn(edge.to) &&
            (rectOf(edge.from) | rectOf(edge.to)).intersects(pictureArea(this))) {
            const std::optional<Meaning> meaning = meaningOf(edge);
            const NodeId valued = valuedVisitOf(edge.to);
            const bool isBest =
                isOnBestLine(valued) && std::ranges::binary_search(edge.nodes, valued);
            const QPen plain = isBest ? QPen(theme().text, 2.4) : QPen(theme().line, 1);
            painter.strokePath(curveOf(edge),
                               meaning && !isBest
                                   ? QPen(theme().of(*meaning),
                                          meaning == Meaning::Path ? 2.2 : 1.6,
                                          meaning == Meaning::Path ? Qt::SolidLine : Qt::DashLine)
                                   : plain);
        }
    }
}

// A merged position has no one last move, so moves are written on the edges, its own first.
void MergedView::paintMoves(QPainter& painter) const {
    if (!showsBoards()) {
        return;
    }
    std::vector<QRectF> taken;

    for (const bool isFirstRound : {true, false}) {
        for (const MergedGraph::Edge& edge : graph_.edges()) {
            if ((entered(graph_.vertices()[edge.to].nodes).size() > 1) != isFirstRound ||
                entered(edge.nodes).empty() || !isDrawn(edge.from) || !isDrawn(edge.to) ||
                !rectOf(edge.to).intersects(pictureArea(this))) {
                continue;
            }
            const QString move = Names(playback().recording()).moveTo(edge.nodes.front());
            const QPainterPath curve = curveOf(edge);
            for (const double share : {0.72, 0.55, 0.38}) {
                QRectF box(0, 0, 6.0 * static_cast<double>(move.size()) + 10, 12);
                box.moveCenter(curve.pointAtPercent(share));
                if (std::ranges::none_of(
                        taken, [&](const QRectF& other) { return other.intersects(box); })) {
                    const std::optional<Meaning> meaning = meaningOf(edge);
                    paintPill(painter, box, move, meaning ? theme().tint(*meaning) : theme().card,
                              theme().text);
                    taken.push_back(box);
                    break;
                }
            }
        }
    }
}

void MergedView::paintVertex(QPainter& painter, std::size_t index) const {
    const std::span<const NodeId> visits = entered(graph_.vertices()[index].nodes);

    const Recording& recording = playback().recording();
    const Theme& colours = theme();
    const QRectF box = rectOf(index);
    const NodeId current = nodeBeingTried(playback());
    const bool isOnPath = std::ranges::any_of(
        visits, [&](NodeId node) { return recording.replay.contains(node, current); });
    if (graph_.vertexOf(playback().spotlight().node) == index) {
        painter.setBrush(Qt::NoBrush);
        painter.setPen(QPen(colours.text, 1.6));
        painter.drawRoundedRect(box.adjusted(-3.5, -3.5, 3.5, 3.5), 6, 6);
    }
    if (!showsBoards()) {
        painter.setPen(Qt::NoPen);
        const QColor plain = visits.size() > 1 ? colours.text : colours.entry;
        painter.setBrush(isOnPath ? colours.of(Meaning::Path) : plain);
        painter.drawEllipse(box);
        return;
    }

    painter.fillRect(box, graph_.vertexOf(current) == index ? colours.tint(Meaning::Path)
                                                            : colours.card);
    if (visits.size() == 1) {
        keys().paintNode(painter, box, visits.front());
    } else {
        keys().paintKey(painter, box, recording.positionOf(visits.front()));
    }
    painter.setBrush(Qt::NoBrush);
    painter.setPen(isOnPath ? QPen(colours.of(Meaning::Path), 2.2) : QPen(colours.line));
    painter.drawRoundedRect(box.adjusted(-0.5, -0.5, 0.5, 0.5), 3, 3);

    const NodeId valued = valuedVisitOf(index);
    const ScoreWording scores(recording, ScoreWording::Length::Brief);
    if (const QString value = isPlain() ? scores.plainlyOf(valued, playback().moment())
                                        : scores.knownOf(valued, playback().moment());
        !value.isEmpty()) {
        const bool isBest = isOnBestLine(valued);
        paintPill(painter, {box.center().x() - 35, box.bottom() + 2, 70, 13}, value,
                  isBest ? colours.text : colours.chip, isBest ? colours.card : colours.text);
    }
    if (visits.size() > 1) {
        paintPill(painter, {box.right() - 11, box.top() - 7, 38, 13},
                  "×" + briefCount(visits.size()), colours.text, colours.card);
    }
}

} // namespace hashwood
