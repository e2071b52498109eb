#include "ui/panels/tree/moves_view.h"

#include "ui/present/theme/drawing.h"
#include "ui/present/wording/names.h"
#include "ui/present/wording/score_wording.h"
#include "ui/present/wording/technique_wording.h"
#include "ui/present/wording/wording.h"

namespace hashwood {
// The camera and the input. The drawing is in moves_drawing.cpp.
namespace {

constexpr double kLeastZoom = 0.3;
constexpr double kMostZoom = 3;
constexpr double kZoomForBoards = 1.5;

} // namespace

MovesView::MovesView(Playback& playback) : TreeCanvas(playback) {
    setAccessibleName(tr("Search tree, as lines of moves"));
    connect(&playback, &Playback::animated, this, qOverload<>(&QWidget::update));
}

void MovesView::reset() {
    outline_ = {};
    spread_.clear();
}

void MovesView::renumber(const Renumbering& numbers) {
    outline_ = {};
    spread_ = numbers.of(spread_);
}

double MovesView::scale() const {
    const QRect area = pictureArea(this);
    return std::clamp(std::min(area.height() / 420.0, area.width() / 900.0), 1.0, 1.5) *
           std::min(zoom_, 1.25);
}

double MovesView::boardSize() const {
    const TileSizes sizes = keys().tileSizes();
    return zoom_ < kZoomForBoards
               ? 0
               : std::round(std::max(sizes.legible, sizes.comfortable) * zoom_ / kZoomForBoards);
}

double MovesView::span() const {
    return pictureArea(this).width() - left() - 26;
}

int MovesView::rowsThatFit() const {
    return std::max(1, static_cast<int>((pictureArea(this).height() - kHeading) / rowHeight()));
}

NodeId MovesView::topFor(NodeId root, NodeId focus, NodeId storer) {
    const Replay& replay = playback().replay();
    if (focus == kNoNode) {
        return root;
    }
    const std::vector<NodeId> path = replay.pathTo(focus);
    const int ply = replay.node(focus).ply;
    // Chips get narrower so that both ways to a hit are seen, from the root or from where they
    // part.
    if (replay.contains(root, storer) && !showsBoards()) {
        const int deepest = std::max<int>(ply, replay.node(storer).ply);
        for (const NodeId top : path) {
            if (const int columns = deepest - replay.node(top).ply;
                replay.contains(top, storer) && columns * 72 * scale() <= span()) {
                columns_ = std::max(columns_, columns);
                return top;
            }
        }
    }
    const bool showsReplies =
        focus == playback().spotlight().node && replay.workOf(focus, playback().tally().nodes) > 1;
    return path[static_cast<std::size_t>(std::max(0, ply + (showsReplies ? 1 : 0) - columns_))];
}

void MovesView::layOut() {
    const NodeId root = rootOnShow(playback());
    const NodeId focus =
        playback().replay().contains(root, focusOf(playback())) ? focusOf(playback()) : kNoNode;
    const double narrowest = std::max(140 * scale(), boardSize() + 40 * scale());
    columns_ = std::max(2, static_cast<int>(span() / narrowest));
    const NodeId storer = hitLinkOf(playback()).storer;
    const NodeId top = topFor(root, focus, storer);
    columnWidth_ = std::min(span() / columns_, narrowest * 1.25);
    outline_ = MoveOutline(playback().replay(), {.top = top,
                                                 .end = playback().tally().nodes,
                                                 .columns = columns_,
                                                 .rows = rowsThatFit(),
                                                 .threads = {focus, storer},
                                                 .spread = spread_,
                                                 .centre = playback().spotlight().node});
}

void MovesView::refresh() {
    if (rootOnShow(playback()) == kNoNode) {
        outline_ = {};
        return;
    }
    if (isFollowing()) {
        zoom_ = 1;
        shift_ = 0;
        spread_.clear();
    }
    layOut();
    while (isFollowing() && outline_.rows() > rowsThatFit() && zoom_ > kLeastZoom) {
        zoom_ *= 0.9;
        layOut();
    }
    panBy({});
}

void MovesView::fit() {
    setFollowing(false);
    zoom_ = std::min(zoom_, 1.0);
    for (refresh(); outline_.rows() > rowsThatFit() && zoom_ > kLeastZoom; refresh()) {
        zoom_ *= 0.95;
    }
}

void MovesView::setCamera(const Camera& camera) {
    zoom_ = std::clamp(camera[0], kLeastZoom, kMostZoom);
    shift_ = camera[1];
    refresh();
}

void MovesView::zoomAt(double factor, QPointF /*anchor*/) {
    const double rows = shift_ / rowHeight();
    zoom_ = std::clamp(zoom_ * factor, kLeastZoom, kMostZoom);
    shift_ = rows * rowHeight();
    refresh();
}

void MovesView::panBy(QPointF shift) {
    shift_ = std::clamp(
        shift_ + shift.y(),
        std::min(0.0, pictureArea(this).height() - kHeading - outline_.rows() * rowHeight()), 0.0);
    update();
}

QRectF MovesView::rectOf(const Chip& chip) const {
    const double top = std::round(kHeading + shift_ + chip.row * rowHeight()) + 2.5;
    if (chip.column == 0) {
        const double dot = 12 * scale();
        return {left() / 2 - dot / 2 + 2, top + (chipHeight() - dot) / 2, dot, dot};
    }
    const double gap = std::min(24 * scale(), columnWidth_ / 6);
    return {std::round(left() + (chip.column - 1) * columnWidth_ + gap) + 0.5, top,
            std::round(columnWidth_ - gap), chipHeight()};
}

std::optional<QRectF> MovesView::boxOf(NodeId node) const {
    const Chip* const chip = outline_.chipOf(node);
    return chip == nullptr ? std::nullopt : std::optional(rectOf(*chip));
}

const Chip* MovesView::chipAt(QPointF point) const {
    const auto found = std::ranges::find_if(outline_.chips(), [&](const Chip& chip) {
        // A move in the last column has its "…" beside it.
        return rectOf(chip).adjusted(-2, -2, chip.column == columns_ ? 26 : 2, 2).contains(point);
    });
    return found == outline_.chips().end() ? nullptr : &*found;
}

NodeId MovesView::nodeAt(QPointF point) const {
    const Chip* const chip = chipAt(point);
    return chip == nullptr ? kNoNode : chip->node;
}

void MovesView::clickAt(QPointF point) {
    const Chip* const chip = chipAt(point);
    if (chip == nullptr || chip->node != kNoNode) {
        playback().select(chip == nullptr ? Selection() : chip->node);
        return;
    }
    spread_.insert(outline_.chips()[chip->parent].node);
    setFollowing(false);
    refresh();
}

QString MovesView::toolTipAt(QPointF point) const {
    const Chip* const chip = chipAt(point);
    if (chip == nullptr) {
        return {};
    }
    if (chip->node == kNoNode) {
        return tr(
            "More moves that were searched here. Click to list them all, and drag to scroll.");
    }
    const Recording& recording = playback().recording();
    QStringList lines{Names(recording).movesTo(chip->node),
                      ScoreWording(recording).knownOf(chip->node, playback().moment()),
                      isPlain() && !isAside(recording.replay.entering(chip->node).errand)
                          ? QString()
                          : TechniqueWording(recording, chip->node).reason(),
                      tr("Click to see the replies that were tried.")};
    lines.removeAll(QString());
    return lines.join('\n');
}

LegendItems MovesView::legend() const {
    LegendItems items = commonLegend();
    items.push_back(boxItem(theme().entry, Qt::NoPen, tr("work"),
                            tr("The positions that the engine looked at to judge a move")));
    return items;
}

} // namespace hashwood
