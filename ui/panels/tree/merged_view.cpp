#include "ui/panels/tree/merged_view.h"

#include "core/analysis/folding.h"
#include "ui/panels/tree/tree_model.h"
#include "ui/present/boards/key_painter.h"
#include "ui/present/theme/drawing.h"
#include "ui/present/wording/names.h"
#include "ui/present/wording/wording.h"

namespace hashwood {

// The merged view's camera and input. Its drawing is in merged_drawing.cpp.

MergedView::MergedView(Playback& playback) : TreeCanvas(playback) {
    setAccessibleName(tr("Search tree, with equal positions merged"));
}

void MergedView::reset() {
    plan_ = {};
    graph_ = {};
}

TileSizes MergedView::tileSizes() const {
    return KeyPainter(playback().recording()).tileSizes();
}

double MergedView::pitchAt(double tile) const {
    return tile + 22 * std::min(1.0, tile / tileSizes().smallest);
}

void MergedView::refresh() {
    const Replay& replay = playback().replay();
    const NodeId root = rootOnShow(playback());
    if (root == kNoNode) {
        return;
    }
    const NodeId focus = focusOf(playback());
    const double readable = std::round((2 * tileSizes().smallest + tileSizes().comfortable) / 3);
    const Plan plan{
        .root = root,
        .selected = playback().spotlight().node,
        .sizeClass = replay.node(root).leave == kNever && !replay.isCutShort()
                         ? static_cast<int>(std::bit_width(replay.endOf(root) - root))
                         : 0,
        .breadth = std::clamp(
            static_cast<int>((pictureArea(this).height() - 8) / pitchAt(readable)), 2, 8)};
    if (std::exchange(plan_, plan) != plan ||
        (focus != kNoNode && graph_.vertexOf(focus) == MergedGraph::kNone)) {
        graph_ = MergedGraph(playback().recording(),
                             focus == kNoNode ? tellingCentre(playback().recording(), root) : focus,
                             plan.breadth);
    }
    if (isFollowing()) {
        frame(readable);
        if (const std::size_t vertex = graph_.vertexOf(focus); vertex != MergedGraph::kNone) {
            const double beyond =
                graph_.vertices()[vertex].ply + 1 < graph_.plies() ? cell().width() : 0;
            origin_.rx() -=
                std::max(0.0, rectOf(vertex).right() + beyond + 24 - pictureArea(this).width());
        }
    }
}

void MergedView::frame(double smallestTile) {
    constexpr double kMargin = 20;
    constexpr double kLeastGap = 46;
    const double room = pictureArea(this).width() - 2 * kMargin;
    const int gaps = std::max(graph_.plies() - 1, 1);
    const auto leastPly = [&] {
        return tile_ + kLeastGap * std::min(1.0, tile_ / tileSizes().smallest);
    };
    tile_ = std::round(1.5 * tileSizes().comfortable);
    while (tile_ > smallestTile &&
           (gaps * leastPly() + tile_ > room ||
            graph_.breadth() * pitchAt(tile_) + 8 > pictureArea(this).height())) {
        --tile_;
    }
    plyShare_ = std::clamp((room - tile_) / gaps, leastPly(), leastPly() + 120) / tile_;
    origin_ = {
        std::max(kMargin + tile_ / 2, (pictureArea(this).width() - gaps * cell().width()) / 2),
        pictureArea(this).height() / 2.0 - 4};
}

void MergedView::fit() {
    setFollowing(false);
    frame(4);
}

void MergedView::setCamera(const Camera& camera) {
    tile_ = std::clamp(camera[0], 4.0, 160.0);
    plyShare_ = std::clamp(camera[1], 1.0, 50.0);
    panBy(QPointF(camera[2], camera[3]) - origin_);
}

QRectF MergedView::rectOf(std::size_t vertex) const {
    const double size = showsBoards() ? std::floor(tile_) : std::clamp(tile_ * 0.6, 4.0, 12.0);
    const MergedGraph::Vertex& shown = graph_.vertices()[vertex];
    return {std::round(origin_.x() + shown.ply * cell().width() - size / 2),
            std::round(origin_.y() + shown.place * cell().height() - size / 2), size, size};
}

void MergedView::zoomAt(double factor, QPointF anchor) {
    const QPointF inGraph((anchor.x() - origin_.x()) / cell().width(),
                          (anchor.y() - origin_.y()) / cell().height());
    tile_ = std::clamp(tile_ * factor, 8.0, 160.0);
    panBy(anchor - QPointF(inGraph.x() * cell().width(), inGraph.y() * cell().height()) - origin_);
}

void MergedView::panBy(QPointF shift) {
    const double reach = std::max(graph_.breadth() - 1, 0) * cell().height() / 2;
    origin_ = {std::clamp(origin_.x() + shift.x(),
                          std::min(0.0, -(graph_.plies() - 1) * cell().width()),
                          pictureArea(this).width() - 40.0),
               std::clamp(origin_.y() + shift.y(), -reach, pictureArea(this).height() + reach)};
}

std::span<const NodeId> MergedView::entered(const std::vector<NodeId>& nodes) const {
    return {nodes.begin(), std::ranges::lower_bound(nodes, playback().tally().nodes)};
}

std::size_t MergedView::vertexAt(QPointF point) const {
    for (std::size_t vertex = 0; vertex < graph_.vertices().size(); ++vertex) {
        if (rectOf(vertex).adjusted(-4, -4, 4, 14).contains(point) &&
            !entered(graph_.vertices()[vertex].nodes).empty()) {
            return vertex;
        }
    }
    return MergedGraph::kNone;
}

NodeId MergedView::nodeAt(QPointF point) const {
    const std::size_t vertex = vertexAt(point);
    return vertex == MergedGraph::kNone ? kNoNode : graph_.vertices()[vertex].nodes.front();
}

std::optional<QRectF> MergedView::boxOf(NodeId node) const {
    const std::size_t vertex = graph_.vertexOf(node);
    return vertex == MergedGraph::kNone ? std::nullopt : std::optional(rectOf(vertex));
}

bool MergedView::isDrawn(std::size_t vertex) const {
    return !entered(graph_.vertices()[vertex].nodes).empty() &&
           (!isFollowing() || QRectF(pictureArea(this)).contains(rectOf(vertex)));
}

bool MergedView::isOnBestLine(NodeId node) const {
    const Replay& replay = playback().replay();
    return replay.node(plan_.root).leave < playback().moment() &&
           replay.contains(node, endOfBestLine(replay, plan_.root));
}

NodeId MergedView::valuedVisitOf(std::size_t vertex) const {
    const Replay& replay = playback().replay();
    const std::span<const NodeId> visits = entered(graph_.vertices()[vertex].nodes);
    // As in the tree, a move that was searched again has the value of the last time.
    NodeId valued = visits.front();
    for (const NodeId node : visits.first(std::min<std::size_t>(visits.size(), 64))) {
        if (isOnBestLine(node)) {
            return node;
        }
        valued = replay.node(node).parent == replay.node(valued).parent ? node : valued;
    }
    return valued;
}

QSizeF MergedView::wholeSize() const {
    const double tile = tileSizes().comfortable;
    return {graph_.plies() * (tile + 70), (graph_.breadth() + 1) * pitchAt(tile)};
}

LegendItems MergedView::legend() const {
    LegendItems items = commonLegend();
    items.push_back(boxItem(theme().text, Qt::NoPen, tr("×2: reached twice"),
                            tr("Equal positions are one board here. Only those around one of them "
                               "are drawn: click another to go there.")));
    if (playback().replay().hasGaps()) {
        items.push_back({tr("only the nodes at hand"),
                         tr("Of a long search, only the outline and the part that is shown node by "
                            "node are merged. Click a board to bring its part.")});
    }
    return items;
}

void MergedView::clickAt(QPointF point) {
    const std::size_t vertex = vertexAt(point);
    if (vertex == MergedGraph::kNone) {
        playback().select({});
        return;
    }
    const std::span<const NodeId> visits = entered(graph_.vertices()[vertex].nodes);
    const auto selected = std::ranges::find(visits, playback().spotlight().node);
    playback().select(selected == visits.end() || std::next(selected) == visits.end()
                          ? visits.front()
                          : *std::next(selected));
}

QString MergedView::toolTipAt(QPointF point) const {
    constexpr std::size_t kMostListed = 8;
    const std::size_t vertex = vertexAt(point);
    if (vertex == MergedGraph::kNone) {
        return {};
    }
    const std::span<const NodeId> visits = entered(graph_.vertices()[vertex].nodes);
    QStringList lines;
    for (const NodeId node : visits.first(std::min(visits.size(), kMostListed))) {
        lines << Names(playback().recording()).lineTo(node);
    }
    if (visits.size() > kMostListed) {
        lines << tr("and %1 more").arg(countText(visits.size() - kMostListed));
    }
    lines << (visits.size() > 1 ? tr("Click to centre on it, and again for its next visit.")
                                : tr("Click to centre on it."));
    return lines.join('\n').trimmed();
}

} // namespace hashwood
