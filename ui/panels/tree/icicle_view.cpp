#include "ui/panels/tree/icicle_view.h"

#include "ui/panels/tree/tree_model.h"
#include "ui/present/theme/drawing.h"
#include "ui/present/wording/names.h"
#include "ui/present/wording/score_wording.h"
#include "ui/present/wording/wording.h"
#include <QMouseEvent>
#include <QPainter>

namespace hashwood {

namespace {

void paintPartOf(QPainter& painter, const QPixmap& picture, const QRectF& part, double ratio) {
    if (part.isEmpty()) {
        return;
    }
    const QRectF source(part.topLeft() * ratio, part.size() * ratio);
    // An SVG file would hold the whole picture for each part.
    isVector(painter)
        ? painter.drawPixmap(part, picture.copy(source.toRect()), QRectF({}, source.size()))
        : painter.drawPixmap(part, picture, source);
}

} // namespace

IcicleView::IcicleView(Playback& playback) : TreeCanvas(playback) {
    setAccessibleName(tr("Search tree, as an icicle"));
}

void IcicleView::setColouring(IcicleColouring colouring) {
    colouring_ = colouring;
    update();
}

void IcicleView::refresh() {
    geometry_.size = pictureArea(this).size();
    geometry_.rows = rowsNeeded();
    showRange(geometry_.first, isFollowing() ? fullSpan() : geometry_.span);
}

double IcicleView::fullSpan() const {
    const Playback* const peer = playback().peer();
    const auto spanOf = [](const Replay& replay) { return placeOf(replay, replay.nodeCount()); };
    return std::max(
        {1.0, spanOf(playback().replay()), peer != nullptr ? spanOf(peer->replay()) : 0});
}

int IcicleView::rowsNeeded() const {
    return playback().replay().deepestPly() + 1 + (playback().replay().hasGaps() ? kRowsOfGap : 0);
}

void IcicleView::wantDetailInView(double x) {
    constexpr double kFewNodes = 1e6;
    if (geometry_.span <= kFewNodes) {
        playback().wantDetailAfter(
            static_cast<std::uint64_t>(std::clamp(geometry_.placeAt(x), 0.0, fullSpan() - 1)));
    }
}

LegendItems IcicleView::legend() const {
    const bool byHits = colouring_ == IcicleColouring::Hits;
    const Names names(playback().recording());
    const QString how = byHits
                            ? tr("The share of the positions below a bar that the table remembered")
                            : tr("The value of a bar's position");
    const bool isOnePlayer = playback().recording().traits().isOnePlayer;
    const QString worst =
        isOnePlayer ? tr("no way found") : tr("good for %1").arg(names.sideName(Side::Second));
    const QString best =
        isOnePlayer ? tr("the way") : tr("good for %1").arg(names.sideName(Side::First));
    LegendItems items{
        {tr("A bar is a move, as wide as its work"), tr("Below each bar are the replies to it")},
        boxItem(icicleColour(colouring_, 0), Qt::NoPen, byHits ? tr("no hits") : worst, how),
        boxItem(icicleColour(colouring_, 1), Qt::NoPen, byHits ? tr("many hits") : best, how),
        boxItem(theme().tint(Meaning::Path), QPen(theme().of(Meaning::Path)), tr("being tried"),
                tr("The way to where the search is")),
        boxItem(theme().chip, Qt::NoPen, tr("still to come"), tr("Click to go there"))};
    if (playback().replay().hasGaps()) {
        items.push_back({tr("fades: more below"),
                         tr("What is below is known only in figures so far. Click it, or zoom in, "
                            "to bring its nodes."),
                         [](QPainter& painter, const QRectF& box) {
                             const double height = box.height() / kRowsOfGap;
                             for (int row = 0; row < kRowsOfGap; ++row) {
                                 painter.fillRect(QRectF(box.left(), box.top() + row * height,
                                                         box.width(), height),
                                                  fadedBy(theme().muted, row));
                             }
                         }});
    }
    addFalseHitTo(items);
    return items;
}

void IcicleView::showRange(double first, double span) {
    const double all = fullSpan();
    geometry_.span = std::clamp(span, std::min(all, 6.0), all);
    geometry_.first = std::clamp(first, 0.0, all - geometry_.span);
    const Replay& replay = playback().replay();
    geometry_.filling = geometry_.findFilling(replay);
    geometry_.foldedRows = geometry_.filling == kNoNode ? 0 : replay.node(geometry_.filling).ply;
    rowEdges_ = geometry_.rowEdges();
}

void IcicleView::zoomAt(double factor, QPointF anchor) {
    // There are millions to cross, so each step goes twice as far as in the other views.
    const double node = geometry_.placeAt(anchor.x());
    showRange(geometry_.first, geometry_.span / (factor * factor));
    showRange(node - anchor.x() / pictureArea(this).width() * geometry_.span, geometry_.span);
    wantDetailInView(anchor.x());
}

void IcicleView::panBy(QPointF shift) {
    showRange(geometry_.placeAt(-shift.x()), geometry_.span);
    wantDetailInView(pictureArea(this).center().x());
}

QPointF IcicleView::zoomAnchor() const {
    const NodeId focus = focusOf(playback());
    return focus != kNoNode && rectOf(focus).intersects(pictureArea(this))
               ? rectOf(focus).center()
               : TreeCanvas::zoomAnchor();
}

QRectF IcicleView::rectOf(NodeId node) const {
    const std::size_t row = playback().replay().node(node).ply;
    if (const auto folded = static_cast<std::size_t>(geometry_.foldedRows);
        row < folded && playback().replay().contains(node, geometry_.filling)) {
        return {0, 1, static_cast<double>(geometry_.size.width()), rowEdges_[folded] - 2};
    }
    const double left = std::clamp(geometry_.xOf(playback().replay(), node), -10.0,
                                   pictureArea(this).width() + 10.0);
    const double right =
        std::clamp(geometry_.xOf(playback().replay(), playback().replay().endOf(node)), -10.0,
                   pictureArea(this).width() + 10.0);
    const double widening = std::max(0.0, 3 - (right - left)) / 2;
    return {QPointF(left - widening, rowEdges_[row]),
            QPointF(right + widening, rowEdges_[row + 1] - 1)};
}

NodeId IcicleView::nodeAt(QPointF point) const {
    const Replay& replay = playback().replay();
    const IcicleSample sample = geometry_.sampleAt(replay, static_cast<int>(point.x()));
    const auto row =
        std::max<std::ptrdiff_t>(std::ranges::upper_bound(rowEdges_, point.y()) - rowEdges_.begin(),
                                 geometry_.foldedRows) -
        1;
    if (point.x() < 0 || point.y() < 0 || sample.node == kNoNode || row < 0) {
        return kNoNode;
    }
    std::vector<NodeId> path = replay.pathTo(sample.node);
    path.insert(path.end(), sample.isInGap ? kRowsOfGap : 0, sample.node);
    return row < std::ssize(path) ? path[static_cast<std::size_t>(row)] : kNoNode;
}

void IcicleView::clickAt(QPointF point) {
    const NodeId node = nodeAt(point);
    if (node != kNoNode && node >= playback().tally().nodes) {
        playback().seek(playback().replay().node(node).enter + 1);
    }
    playback().select(node == kNoNode ? Selection() : node);
}

void IcicleView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (const NodeId node = nodeAt(inPicture(event->position())); node != kNoNode) {
        setFollowing(false);
        showRange(placeOf(playback().replay(), node),
                  static_cast<double>(playback().replay().workOf(node)));
        wantDetailInView(pictureArea(this).center().x());
    }
}

QString IcicleView::toolTipAt(QPointF point) const {
    const NodeId id = nodeAt(point);
    if (id == kNoNode) {
        return {};
    }
    if (id >= playback().tally().nodes) {
        return tr("The cursor has not come to this yet. Click to go there.");
    }
    const Recording& recording = playback().recording();
    const std::uint64_t hits = recording.replay.countAmong(
        Mark::Transposition, id, recording.replay.endOf(id), playback().moment());
    return tr("%1   %2\n%3, %4\nClick to inspect. Double-click to fill the view with it.")
        .arg(Names(recording).lineTo(id), ScoreWording(recording).knownOf(id, playback().moment()),
             counted(recording.replay.workOf(id, playback().tally().nodes) - 1, tr("node below"),
                     tr("nodes below")),
             counted(hits, tr("transposition hit"), tr("transposition hits")))
        .trimmed();
}

void IcicleView::paintTree(QPainter& painter) {
    const Replay& replay = playback().replay();
    if (geometry_.rows < rowsNeeded() || geometry_.filling != geometry_.findFilling(replay)) {
        refresh();
    }
    const double ratio = isVector(painter) ? 3 : pixelRatioOf(painter);
    if (const Drawn wanted{geometry_, colouring_, theme().appearance, replay.length(), ratio};
        std::exchange(drawn_, wanted) != wanted) {
        picture_ = IciclePicture(playback().recording(), geometry_, colouring_, ratio);
    }
    const int reached = qRound(std::clamp<double>(geometry_.xOf(replay, playback().tally().nodes),
                                                  0, pictureArea(this).width()));
    for (const auto& [part, picture] :
         {std::pair(QRectF(0, 0, reached, pictureArea(this).height()), &picture_.coloured()),
          std::pair(
              QRectF(reached, 0, pictureArea(this).width() - reached, pictureArea(this).height()),
              &picture_.pale())}) {
        paintPartOf(painter, *picture, part, ratio);
    }

    // The nodes of the path have no value yet, so they are covered.
    const NodeId current = nodeBeingTried(playback());
    painter.setFont(pictureFont(10, QFont::DemiBold));
    for (const NodeId node : replay.pathTo(current)) {
        if (replay.node(node).ply < geometry_.foldedRows) {
            continue;
        }
        const QRectF box = rectOf(node).toRect();
        painter.setPen(theme().of(Meaning::Path));
        painter.setBrush(node == current ? theme().of(Meaning::Path) : theme().tint(Meaning::Path));
        painter.drawRect(box.adjusted(0, 0, -1, -1));
        if (box.width() > 34 && box.height() >= 10) {
            painter.setPen(node == current ? theme().card : theme().text);
            paintFitted(painter, box,
                        replay.node(node).ply == 0 ? Names(playback().recording()).passOf(node)
                                                   : Names(playback().recording()).moveTo(node));
        }
    }

    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(Qt::NoBrush);
    const auto outline = [&](NodeId node, const QPen& pen) {
        if (node != kNoNode) {
            painter.setPen(pen);
            painter.drawRoundedRect(rectOf(node).adjusted(-1, -1, 1, 1), 2, 2);
        }
    };
    const HitLink link = hitLinkOf(playback());
    outline(link.storer, QPen(theme().of(link.meaning), 2));
    for (const NodeId hitter : playback().spotlight().hitters) {
        outline(hitter, QPen(theme().text, 1.6, Qt::DotLine));
    }
    outline(playback().spotlight().node, QPen(theme().text, 1.8));
}

} // namespace hashwood
