#include "ui/panels/tree/tree_painter.h"

#include "ui/present/boards/key_painter.h"
#include "ui/present/theme/drawing.h"
#include "ui/present/wording/technique_wording.h"
#include <QPainter>
#include <QPainterPath>
#include <numeric>

namespace hashwood {
namespace {

/// A label is left out where it would have less room than this.
constexpr double kNarrowestLabel = 22;

} // namespace

TreePainter::TreePainter(QPainter& painter, const Playback& playback, const TreeLayout& layout,
                         const TreeGeometry& geometry, Manner manner)
    : painter_(painter), playback_(playback), recording_(playback.recording()),
      replay_(recording_.replay), layout_(layout), geometry_(geometry), manner_(manner),
      moment_(playback.moment()), current_(nodeBeingTried(playback)), link_(hitLinkOf(playback)),
      scores_(recording_, ScoreWording::Length::Brief) {
    if (const NodeId root = layout.items().front().first; replay_.node(root).leave < moment_) {
        bestLineEnd_ = endOfBestLine(replay_, root);
    }
}

void TreePainter::paint(const QRectF& viewport) {
    painter_.setRenderHint(QPainter::Antialiasing);
    clip_ = viewport.adjusted(TreeGeometry::kGutter, 0, 0, 0);
    painter_.setClipRect(clip_);
    const std::vector<TreeItem>& items = layout_.items();
    std::vector<std::pair<std::size_t, bool>> inView;
    for (std::size_t index = 0; index < items.size();) {
        const TreeItem& item = items[index];
        const double top = geometry_.topOf(item.row);
        if (item.first >= playback_.tally().nodes ||
            top > viewport.bottom() + geometry_.rowHeight()) {
            index = item.end;
            continue;
        }
        const bool isBelowTop = top + 2 * geometry_.rowHeight() > viewport.top();
        if (item.parent != TreeItem::kNone && isBelowTop) {
            paintEdge(item);
        }
        if (geometry_.xOf(item.right + 1) < viewport.left() ||
            geometry_.xOf(item.left - 1) > viewport.right()) {
            index = item.end;
            continue;
        }
        const bool isOpen = layout_.hasChildren(index) &&
                            geometry_.hasRoomForChildren(layout_, index) &&
                            !isSlicedBelow(item.row + 1);
        if (isBelowTop &&
            !isHidden(geometry_.nodeRect(item).adjusted(0, 0, 0, geometry_.captionHeight()))) {
            inView.emplace_back(index, isOpen);
        }
        index = isOpen ? index + 1 : item.end;
    }
    for (const auto& [index, isOpen] : inView) {
        paintItem(items[index], !isOpen);
        if (items[index].face != kNoNode && (isOpen || replay_.workOf(items[index].face) == 1)) {
            paintCut(index);
        }
    }
    paintLink();
    painter_.setClipping(false);
    if (isVector(painter_)) {
        // SVG is not clipped.
        painter_.fillRect(QRectF(0, 0, TreeGeometry::kGutter, viewport.height()), colours_.card);
    }
    paintGutter(viewport);
}

bool TreePainter::isSlicedBelow(int row) const {
    return manner_.hidesSliced &&
           geometry_.topOf(row) + geometry_.nodeSize() + geometry_.captionHeight() > clip_.bottom();
}

bool TreePainter::isOnPath(NodeId node) const {
    return node != kNoNode && replay_.contains(node, current_);
}

TreePainter::Look TreePainter::lookOf(NodeId node) const {
    const Node& indexed = replay_.node(node);
    // A true hit whose value could not be used is searched like any node, and then belongs to the
    // path.
    if (const std::optional<Meaning> hit = hitAt(playback_, node);
        hit && (hit == Meaning::FalseHit || node == current_ || !isOnPath(node))) {
        return {.accent = hit, .isFilled = true};
    }
    if (node == link_.storer) {
        return {.accent = link_.meaning};
    }
    if (node == current_ && indexed.store == moment_ - 1) {
        return {.accent = Meaning::Store, .isFilled = true};
    }
    if (isOnPath(node)) {
        return {.accent = Meaning::Path, .isFilled = node == current_};
    }
    return {.accent = std::nullopt, .isQuiet = replay_.entering(node).kind == NodeKind::Quiescence};
}

int TreePainter::movesEntered(const TreeItem& item) const {
    int moves = 0;
    for (NodeId node = item.first; node <= item.last && node < playback_.tally().nodes;
         node = replay_.endOf(node)) {
        ++moves;
    }
    return moves;
}

std::uint64_t TreePainter::hitsBelow(NodeId node) const {
    return replay_.countAmong(Mark::Transposition, replay_.hasGapBelow(node) ? node : node + 1,
                              replay_.endOf(node), moment_);
}

void TreePainter::paintEdge(const TreeItem& item) {
    const TreeItem& parent = layout_.items()[item.parent];
    const QRectF above = geometry_.nodeRect(parent);
    const QPointF from(above.center().x(), above.bottom() + geometry_.captionHeight());
    const QPointF to(geometry_.nodeRect(item).center().x(), geometry_.nodeRect(item).top());

    if (std::max(from.x(), to.x()) < clip_.left() || std::min(from.x(), to.x()) > clip_.right()) {
        return;
    }
    const bool isBest = item.face != kNoNode && replay_.contains(item.face, bestLineEnd_);
    QPen pen(isBest ? colours_.text : colours_.line, isBest ? 1.8 : 1);
    if (current_ >= item.first && current_ < replay_.endOf(item.last)) {
        pen = QPen(colours_.of(Meaning::Path), 2.2);
    }
    QPainterPath edge({from.x(), above.bottom()});
    edge.lineTo(from);
    // A long curve is slow to draw, and flat in its middle anyway.
    const double bend = std::clamp((to.x() - from.x()) / 2, -40.0, 40.0);
    const double middle = (from.y() + to.y()) / 2;
    edge.quadTo({from.x(), middle}, {from.x() + bend, middle});
    edge.lineTo(std::clamp(to.x() - bend, clip_.left() - 60, clip_.right() + 60), middle);
    if (to.x() > clip_.left() - 60 && to.x() < clip_.right() + 60) {
        edge.quadTo({to.x(), middle}, to);
    }
    painter_.strokePath(edge, pen);
}

void TreePainter::paintItem(const TreeItem& item, bool isFolded) {
    const int moves = movesEntered(item);
    const NodeId entered = playback_.tally().nodes;
    const NodeId node = moves == 1 ? item.first : item.face;
    if (moves > 1) {
        paintStack(item, moves);
    }
    if (node >= entered) {
        const NodeId end = std::min(replay_.endOf(item.last), entered);
        const std::uint64_t below = replay_.searchedWith(end) - replay_.searchedWith(item.first) -
                                    static_cast<NodeId>(moves);
        paintFold(item, below, replay_.countAmong(Mark::Transposition, item.first, end, moment_),
                  current_ >= item.first && current_ < replay_.endOf(item.last));
        return;
    }
    const Look look = lookOf(node);
    geometry_.showsBoards() ? paintBoard(item, node, look) : paintDot(item, look);
    paintCaption(item, node, look);
    paintTag(item, node);

    const Spotlight& spotlight = playback_.spotlight();
    const QRectF box = geometry_.nodeRect(item);
    painter_.setBrush(Qt::NoBrush);
    if (node == spotlight.node ||
        std::ranges::find(spotlight.hitters, node) != spotlight.hitters.end()) {
        painter_.setPen(
            QPen(colours_.text, 1.6, node == spotlight.node ? Qt::SolidLine : Qt::DotLine));
        painter_.drawRoundedRect(box.adjusted(-3.5, -3.5, 3.5, 3.5), 6, 6);
    }
    if (node == link_.hit && replay_.node(node).probe == moment_ - 1 && playback_.phase() < 1) {
        const double spread = 3 + 16 * eased(playback_.phase());
        painter_.setPen(QPen(withOpacity(colours_.of(link_.meaning), 1 - playback_.phase()), 5));
        painter_.drawRoundedRect(box.adjusted(-spread, -spread, spread, spread), spread, spread);
    }
    if (const std::uint64_t below = replay_.workOf(node, entered) - 1; isFolded && below > 0) {
        paintFold(item, below, hitsBelow(node), isOnPath(node) && node != current_);
    }
}

void TreePainter::paintBoard(const TreeItem& item, NodeId node, const Look& look) {
    const QRectF box = geometry_.nodeRect(item);
    painter_.fillRect(box,
                      look.accent && look.isFilled ? colours_.tint(*look.accent) : colours_.card);
    KeyPainter(recording_, playback_.isFlipped()).paintNode(painter_, box, node);
    painter_.setBrush(Qt::NoBrush);
    painter_.setPen(look.accent
                        ? QPen(colours_.of(*look.accent), 2.2)
                        : QPen(colours_.line, 1, look.isQuiet ? Qt::DashLine : Qt::SolidLine));
    const double outset = look.accent ? 1 : 0.5;
    painter_.drawRoundedRect(box.adjusted(-outset, -outset, outset, outset), 3, 3);
    if (look.isFilled && look.accent && look.accent != Meaning::Path) {
        paintMarker(painter_, *look.accent, box.topLeft(), 10);
    }
}

void TreePainter::paintDot(const TreeItem& item, const Look& look) {
    const QRectF box = geometry_.nodeRect(item);
    if (look.accent) {
        paintMarker(painter_, *look.accent, box.center(), box.width() + 1);
        return;
    }
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(colours_.entry);
    painter_.drawEllipse(box);
}

void TreePainter::paintCaption(const TreeItem& item, NodeId node, const Look& look) {
    const QRectF room = geometry_.captionRect(item);
    if (room.width() < kNarrowestLabel || geometry_.captionHeight() == 0) {
        return;
    }
    QStringList parts;
    if (node != layout_.items().front().first &&
        (geometry_.sizes.namesMove || !geometry_.showsBoards())) {
        parts << Names(recording_).moveTo(node);
    }
    if (room.width() >= geometry_.sizes.caption * 0.9 || parts.isEmpty()) {
        parts << (manner_.isPlain ? scores_.plainlyOf(node, moment_)
                                  : scores_.knownOf(node, moment_));
    }
    parts.removeAll(QString());
    if (parts.isEmpty()) {
        return;
    }
    const bool isLoud = look.accent && look.isFilled && look.accent != Meaning::Path;
    paintPill(painter_, room, parts.join(' '), isLoud ? colours_.of(*look.accent) : colours_.chip,
              isLoud ? colours_.card : colours_.text);
}

void TreePainter::paintTag(const TreeItem& item, NodeId node) {
    if (!geometry_.showsBoards() || item.row == 0 || manner_.isPlain) {
        return;
    }
    if (const QString tag = TechniqueWording(recording_, node).tag(moment_); !tag.isEmpty()) {
        const QRectF box = geometry_.nodeRect(item);
        const double width = std::min(44.0, geometry_.columnWidth() * 0.8);
        paintPill(painter_, {box.right() + 4 - width, box.top() - 8, width, 11}, tag,
                  colours_.muted, colours_.card);
    }
}

void TreePainter::paintStack(const TreeItem& item, int moves) {
    const QRectF box = geometry_.nodeRect(item);
    const bool isFaceless = item.face >= playback_.tally().nodes;
    const double step = geometry_.showsBoards() ? 2.5 : 1;
    painter_.setPen(colours_.line);
    painter_.setBrush(colours_.chip);
    for (const double offset : {2 * step, step, 0.0}) {
        painter_.drawRoundedRect(box.translated(offset, -offset).adjusted(-0.5, -0.5, 0.5, 0.5), 3,
                                 3);
    }
    painter_.setPen(colours_.muted);
    if (!isFaceless) {
        if (geometry_.showsBoards()) {
            painter_.setFont(smallFont_);
            paintFitted(painter_, {box.center().x() - 23, box.top() - 15, 20, 10},
                        QString("+%1").arg(moves - 1));
        }
        return;
    }
    if (geometry_.showsBoards()) {
        painter_.setFont(
            pictureFont(std::clamp(qRound(box.height() * 0.36), 10, 20), QFont::DemiBold));
        paintFitted(painter_, box, QString::number(moves));
    }
    if (const QRectF room = geometry_.captionRect(item); room.width() >= kNarrowestLabel) {
        painter_.setFont(smallFont_);
        paintFitted(painter_, room,
                    geometry_.showsBoards() ? tr("moves") : QString("×%1").arg(moves));
    }
}

void TreePainter::paintFold(const TreeItem& item, std::uint64_t nodes, std::uint64_t hits,
                            bool holdsPath) {
    QRectF box = geometry_.foldRect(item);
    if (isHidden(box.adjusted(0, 0, 0, hits > 0 ? 14 : 0))) {
        return;
    }
    const bool isLabelled = box.width() >= kNarrowestLabel;
    if (nodes > 0) {
        painter_.setPen(holdsPath ? QPen(colours_.of(Meaning::Path), 1.6) : QPen(colours_.line));
        painter_.setBrush(holdsPath ? colours_.tint(Meaning::Path) : colours_.chip);
        const double inset = isLabelled && nodes < 100 ? box.width() * 0.18 : 0;
        painter_.drawPolygon(QPolygonF({{box.center().x(), box.top()},
                                        {box.right() - inset, box.bottom()},
                                        {box.left() + inset, box.bottom()}}));
        if (isLabelled) {
            paintFitted(painter_, box.adjusted(box.width() * 0.2, 9, -box.width() * 0.2, 0),
                        briefCount(nodes), smallFont_, colours_.muted);
        }
        box.translate(0, box.height() + 2);
    }
    if (hits == 0) {
        return;
    }
    box.setHeight(12);
    const QString text = isLabelled ? briefCount(hits) : QString();
    const double width = QFontMetricsF(strongFont_).horizontalAdvance(text);
    paintMarker(painter_, Meaning::Hit, box.center() - QPointF(isLabelled ? width / 2 + 1 : 0, 0),
                isLabelled ? 7 : 4);
    paintFitted(painter_, box.translated(5, 0), text, strongFont_, colours_.of(Meaning::Hit));
}

void TreePainter::paintCut(std::size_t index) {
    const TreeItem& item = layout_.items()[index];
    const auto* const cutoff = replay_.happened<Cutoff>(replay_.node(item.face).cutoff, moment_);
    const SkippedMoves skips = replay_.skipsOf(item.face, moment_);
    const unsigned skipped = std::accumulate(skips.begin(), skips.end(), 0U);
    const auto* const leave = replay_.happened<Leave>(replay_.node(item.face).leave, moment_);
    QString text;
    if (cutoff != nullptr) {
        text = cutoff->skipped > 0 ? tr("%1 cut").arg(cutoff->skipped) : tr("cut");
    } else if (skipped > 0) {
        text = tr("%1 skip").arg(skipped);
    } else if (leave != nullptr &&
               (leave->source == Source::Futility || leave->source == Source::NullMove)) {
        text = leave->source == Source::Futility ? tr("futile") : tr("all cut");
    }
    if (text.isEmpty() || geometry_.columnWidth() < 2 * kNarrowestLabel) {
        return;
    }
    // The cut moves hang to the right of the last move that was searched.
    double x = item.x;
    for (std::size_t child = index + 1; child < item.end; child = layout_.items()[child].end) {
        x = layout_.items()[child].x;
    }
    const bool isNow = replay_.node(item.face).cutoff == moment_ - 1;
    const double bottom = geometry_.nodeRect(item).bottom() + TreeGeometry::kCaptionHeight;
    const QPointF end(geometry_.xOf(x) + 9, bottom + 6);
    painter_.setPen(QPen(isNow ? colours_.text : colours_.muted, 1, Qt::DotLine));
    painter_.drawLine(QPointF(std::max(geometry_.xOf(item.x), end.x() - 30), bottom), end);
    painter_.setFont(isNow ? strongFont_ : smallFont_);
    paintFitted(painter_, {end.x() + 1, bottom, std::min(32.0, geometry_.columnWidth() - 18), 11},
                text);
}

void TreePainter::paintLink() {
    const std::size_t hit =
        link_.hit == kNoNode ? TreeItem::kNone : layout_.itemHolding(replay_, link_.hit);
    if (hit == TreeItem::kNone) {
        return;
    }
    const QColor colour = colours_.of(link_.meaning);
    const QRectF hitCaption = geometry_.captionRect(layout_.items()[hit]);
    const QPointF from(hitCaption.center().x(), hitCaption.bottom());
    const std::size_t storer =
        link_.storer == kNoNode ? TreeItem::kNone : layout_.itemHolding(replay_, link_.storer);
    if (storer == TreeItem::kNone) {
        const QString older = replay_.page().first > 0 ? tr("stored before this part")
                                                       : tr("older than the recording");
        const QString text =
            link_.storer == kNoNode
                ? older
                : tr("stored in the %1 pass")
                      .arg(Names(recording_).passOf(replay_.rootOf(link_.storer)).toLower());
        paintPill(painter_,
                  {std::max(clip_.left(), std::min(from.x() - 90, clip_.right() - 180)),
                   std::min(from.y() + 44, clip_.bottom() - 17), 180, 16},
                  text, colours_.tint(link_.meaning), colours_.text);
        return;
    }
    // It swings below both nodes, and points at the storer from under whatever hangs on that.
    const TreeItem& target = layout_.items()[storer];
    const QRectF fold = geometry_.foldRect(target);
    QPointF to(fold.center().x(), fold.top());
    if (layout_.hasChildren(storer)) {
        to.rx() += geometry_.nodeSize() / 2 - 2;
    } else if (target.face != kNoNode && replay_.workOf(target.face) > 1) {
        const bool hasHits = hitsBelow(target.face) > 0;
        to.setY(fold.bottom() + (hasHits ? 15 : 3));
    }
    const double low = std::max(from.y(), to.y()) + 34;
    QPainterPath arc(from);
    arc.cubicTo({from.x(), low}, {to.x(), low}, to + QPointF(0, 8));
    painter_.strokePath(arc, QPen(colour, 2, Qt::DashLine));
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(colour);
    painter_.drawPolygon(QPolygonF({to, to + QPointF(5, 10), to + QPointF(-5, 10)}));
}

void TreePainter::paintGutter(const QRectF& viewport) {
    const NodeId root = layout_.items().front().first;
    const bool isSelected = std::holds_alternative<NodeId>(playback_.selection());
    std::vector<NodeId> path = replay_.pathTo(isSelected ? playback_.spotlight().node : current_);
    if (!recording_.traits().hasWindows || manner_.isPlain || geometry_.rowHeight() < 36 ||
        (!path.empty() && path.front() != root)) {
        path.clear();
    }
    Side side = replay_.entering(root).side;
    for (int row = 0; row < layout_.rows(); ++row, side = opponent(side)) {
        const QPointF baseline(viewport.left(), geometry_.topOf(row) + 9);
        if (baseline.y() < viewport.top() + 8 || baseline.y() > viewport.bottom() - 24 ||
            geometry_.rowHeight() < 13 || isSlicedBelow(row)) {
            continue;
        }
        painter_.setFont(pictureFont(11));
        painter_.setPen(colours_.muted);
        const QString role = side == Side::First ? tr("%1 max") : tr("%1 min");
        const QString turn = (manner_.isPlain || scores_.isRaw() ? tr("%1's turn") : role)
                                 .arg(Names(recording_).sideName(side));
        painter_.drawText(baseline, recording_.traits().isOnePlayer
                                        ? tr("g = %1").arg(replay_.node(root).ply + row)
                                        : turn);
        if (const auto ply = static_cast<std::size_t>(row); ply < path.size()) {
            const auto [alpha, beta] = scores_.ofWindow(path[ply], moment_);
            painter_.setFont(smallFont_);
            painter_.setPen(isSelected ? colours_.text : colours_.of(Meaning::Path));
            painter_.drawText(baseline + QPointF(0, 12), "α " + alpha);
            painter_.drawText(baseline + QPointF(0, 23), "β " + beta);
        }
    }
}

} // namespace hashwood
