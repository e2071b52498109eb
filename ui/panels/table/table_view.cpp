#include "ui/panels/table/table_view.h"

#include "ui/panels/table/table_painter.h"
#include "ui/present/wording/wording.h"

#include "core/analysis/spread.h"
#include "core/table/table_info.h"
#include "ui/present/theme/drawing.h"
#include "ui/present/theme/widgets.h"
#include "ui/present/wording/names.h"
#include <QScrollBar>
#include <QWheelEvent>

namespace hashwood {
namespace {

void setExtent(QScrollBar& bar, std::uint32_t total, std::uint32_t page) {
    bar.setRange(0, static_cast<int>(total - std::min(total, page)));
    bar.setPageStep(static_cast<int>(page));
}

void bringIntoView(QScrollBar& bar, std::uint32_t index) {
    const auto wanted = static_cast<int>(index);
    if (wanted < bar.value() || wanted >= bar.value() + bar.pageStep()) {
        bar.setValue(wanted - bar.pageStep() / 2);
    }
}

} // namespace

TableView::TableView(Playback& playback) : playback_(playback) {
    setAccessibleName(tr("Hash table"));
    setFrameShape(QFrame::NoFrame);

    // Always there, so that the room for the picture never changes. An idle bar is not drawn.
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    viewport()->setMouseTracking(true);
    connect(&playback, &Playback::changed, this, &TableView::follow);
    connect(&playback, &Playback::recordingChanged, this, [this] {
        falseHits_ = {};
        resize_.reset();
        array_.reset();
        levels_.reset();
        isScrolledByUser_ = false;
    });
    connect(&playback, &Playback::pointedChanged, viewport(), qOverload<>(&QWidget::update));
    connect(horizontalScrollBar(), &QScrollBar::actionTriggered, this,
            [this] { isScrolledByUser_ = true; });
    if (playback.peer() != nullptr) {
        connect(playback.peer(), &Playback::changed, this, &TableView::follow);
    }
    const auto askForRoom = [this] {
        setMinimumHeight(playback_.recording().tableSettings().kind == TableKind::None
                             ? scaled(30)
                             : scaled(70));
    };
    connect(&playback, &Playback::recordingChanged, this, askForRoom);
    whenTextScales(this, askForRoom);
    connect(&playback, &Playback::animated, viewport(), qOverload<>(&QWidget::update));
    arrange();
}

void TableView::follow() {
    arrange();
    if (levels_) {
        return;
    }
    if (const std::optional<TableGeometry::Spot> spot = focus()) {
        reveal(*spot);
    } else if (!isScrolledByUser_ && !playback_.isPlaying() && !geometry_.strip().isEmpty()) {
        reveal({longestBucketOf(playback_.shownTable()), 0});
    }
}

void TableView::setZoom(std::optional<TableZoom> zoom) {
    const Bucket middle = geometry_.firstBucket() + geometry_.capacity() / 2;
    zoom_ = zoom;
    isScrolledByUser_ = isScrolledByUser_ && !geometry_.strip().isEmpty();
    follow();
    if (isScrolledByUser_ && !focus()) {
        reveal({middle, 0});
    }
    emit zoomChosen(zoom);
}

void TableView::setColouring(SlotColouring colouring) {
    colouring_ = colouring;
    applyScroll();
}

void TableView::showMovedKeys(int keys) {
    if (resize_) {
        resize_->setStep(keys);
        applyScroll();
    }
}

std::optional<QPoint> TableView::eventPlace() const {
    const std::optional<TableActivity> activity = currentActivity(playback_);
    const Bucket bucket = activity && !activity->trail.empty()
                              ? activity->trail.front().first
                              : activity.value_or(TableActivity()).bucket;
    if (!activity || !geometry_.shows(bucket)) {
        return std::nullopt;
    }
    const QRectF label = geometry_.bucketRect(bucket);
    return (QPointF(label.center().x(), label.top()) * textScale()).toPoint();
}

Picture::Undo TableView::spreadOut(Picture::Room room) {
    constexpr int kMostRounds = 4;
    const QSize before = size();
    const std::optional<TableZoom> chosen = zoom_;
    const int first = horizontalScrollBar()->value();
    resize(before.expandedTo(QSize(900, 360) * textScale()));
    // A close-up grows until it has the whole table. If that is too large, the picture draws back.
    const auto isWhole = [this] {
        return geometry_.strip().isEmpty() && verticalScrollBar()->maximum() == 0;
    };
    const QSize least = size();
    for (int round = 0; room == Picture::Room::Grows && round < kMostRounds && !isWhole();
         ++round) {
        resize(size() * 1.3);
    }
    if (!isWhole()) {
        resize(least);
        zoom_ = TableGeometry::zoomForWhole(frame());
        follow();
    }
    return [=, this] {
        zoom_ = chosen;
        resize(before);
        follow();
        horizontalScrollBar()->setValue(first);
    };
}

std::optional<TableGeometry::Spot> TableView::focus() const {
    if (const Spotlight& spotlight = playback_.spotlight(); spotlight.bucket) {
        return TableGeometry::Spot{
            *spotlight.bucket,
            playback_.shownTable().placeOf(*spotlight.bucket, spotlight.entry).value_or(0)};
    }
    if (const std::optional<TableActivity> activity = currentActivity(playback_);
        activity && playback_.isCloseUp()) {
        return TableGeometry::Spot{activity->bucket, activity->trail.empty()
                                                         ? activity->place
                                                         : activity->trail.back().second};
    }
    // Between two operations: the bucket that the current node is about to use, or has just used.
    const NodeId node = playback_.isCloseUp() ? playback_.currentNode() : kNoNode;
    if (const Bucket buckets = playback_.shownTable().size().buckets;
        node != kNoNode && buckets > 0 && playback_.tableOnShow() == TableId::Main) {
        if (const std::optional<Bucket> bucket = playback_.recording().bucketOf(
                playback_.recording().keyAt(playback_.moment() - 1), playback_.table().size())) {
            return TableGeometry::Spot{*bucket, 0};
        }
    }
    return std::nullopt;
}

std::optional<Bucket> TableView::nextUsedBucket(std::int64_t bucket, int direction) const {
    const TableState& table = playback_.shownTable();
    for (; bucket >= 0 && bucket < table.size().buckets && table.size().entries > 0;
         bucket += direction) {
        if (table.lengthOf(static_cast<Bucket>(bucket)) > 0) {
            return static_cast<Bucket>(bucket);
        }
    }
    return std::nullopt;
}

TableFrame TableView::frame() const {
    const Pulse* const pulse = mapOnShow(playback_);
    const TableSize size = pulse != nullptr ? pulse->size : playback_.shownTable().size();
    const TableInfo& kind = tableInfo(playback_.shownSettings().kind);
    return {.room = QRectF(pictureArea(viewport())).adjusted(4, 4, -4, -1),
            .shape = pulse != nullptr ? playback_.shownSettings().shape()
                                      : playback_.shownTable().shape(),
            .buckets = size.buckets,
            .slotsPerBucket = size.slotsPerBucket,
            .longest = longestOnShow(playback_),
            .keys = KeyPainter(playback_.recording()).keySizes(),
            .split = pulse != nullptr ? 0 : size.split,
            .group = kind.group,
            .hasNotes = kind.extra == TableInfo::Extra::Distances ||
                        kind.extra == TableInfo::Extra::ControlBytes};
}

TableZoom TableView::automaticZoom(const TableFrame& frame) const {
    const bool isInUse = playback_.tableOnShow() == TableId::Main || currentActivity(playback_);
    const TableZoom whole = TableGeometry::zoomForWhole(frame);

    if (playback_.spotlight().bucket || (playback_.isCloseUp() && isInUse)) {
        return TableZoom::Entries;
    }
    // At rest, short chains say more with their keys. Two tables are compared by their shapes.
    const bool readsBetter = whole == TableZoom::Cells && frame.shape == TableShape::Chains &&
                             !playback_.isPlaying() && playback_.peer() == nullptr &&
                             frame.longest <= 8 &&
                             TableGeometry(frame, TableZoom::Entries).depth() >= frame.longest;
    return readsBetter ? TableZoom::Entries : whole;
}

void TableView::arrange() {
    TableFrame room = frame();
    if (tableInfo(playback_.shownSettings().kind).extra == TableInfo::Extra::Levels) {
        (levels_ ? *levels_ : levels_.emplace()).follow(playback_);
        room.buckets = 0;
    }
    if (room.buckets == 0) {
        geometry_ = {};
    } else {
        geometry_ = {room, mapOnShow(playback_) != nullptr ? TableZoom::Map
                                                           : zoom_.value_or(automaticZoom(room))};
    }
    array_ = zoom_.value_or(TableZoom::Entries) == TableZoom::Entries
                 ? EntryArrayPicture::within(room, playback_)
                 : std::nullopt;
    geometry_ = array_ ? array_->index() : geometry_;
    if (!ResizePicture::isPossible(playback_)) {
        resize_.reset();
    } else if (!resize_ || resize_->moment() != playback_.moment()) {
        resize_.emplace(playback_);
    }
    setExtent(*horizontalScrollBar(), resize_ ? 0 : room.buckets, geometry_.capacity());
    const bool hasDepth = geometry_.style() == TableGeometry::Style::Boxes &&
                          room.shape != TableShape::Probing && !resize_;
    setExtent(*verticalScrollBar(), hasDepth ? playback_.shownTable().size().longestChain : 0,
              geometry_.depth());
    if (!zoom_ && !playback_.isCloseUp() && playback_.isPlaying()) {
        verticalScrollBar()->setValue(0);
    }
    applyScroll();
}

void TableView::reveal(const TableGeometry::Spot& spot) {
    bringIntoView(*horizontalScrollBar(), spot.bucket);
    // The view begins with a whole group, and so may stand a little before the bar.
    if (!geometry_.shows(spot.bucket)) {
        horizontalScrollBar()->setValue(static_cast<int>(spot.bucket));
    }
    if (spot.place.value_or(0) < geometry_.depth()) {
        verticalScrollBar()->setValue(0);
    }
    bringIntoView(*verticalScrollBar(), spot.place.value_or(0));
}

void TableView::scrollContentsBy(int /*dx*/, int /*dy*/) {
    applyScroll();
}

void TableView::applyScroll() {
    geometry_.scrollTo(static_cast<Bucket>(horizontalScrollBar()->value()),
                       static_cast<std::uint32_t>(verticalScrollBar()->value()));
    viewport()->update();
    emit geometryChanged();
}

void TableView::resizeEvent(QResizeEvent* /*event*/) {
    follow();
}

void TableView::paintEvent(QPaintEvent* /*event*/) {
    PicturePainter painter(viewport());
    if (levels_) {
        levels_->paint(painter, frame().room, playback_);
        return;
    }
    if (geometry_.buckets() == 0) {
        if (playback_.shownSettings().kind == TableKind::None) {
            painter.setPen(theme().muted);
            painter.drawText(
                pictureArea(viewport()), Qt::AlignCenter,
                playback_.recording().traits().knowsGrowth
                    ? tr("There is no table, so a position that is met again is searched again.")
                    : tr("The table shows for a trace whose probes and stores give their "
                         "“bucket”."));
        }
        return;
    }
    if (resize_) {
        resize_->paint(painter, frame());
        return;
    }
    if (geometry_.style() == TableGeometry::Style::Grid) {
        falseHits_.update(playback_.replay(), geometry_.bucketsPerCell());
    }
    TablePainter(painter, playback_, geometry_, array_ ? &*array_ : nullptr)
        .paint(colouring(), falseHits_);
    if (array_) {
        array_->paint(painter, playback_);
    }
}

bool TableView::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::Leave) {
        playback_.point({});
    }
    return showsToolTip(event, this, [this](QPointF point) { return toolTipAt(point); }) ||
           QAbstractScrollArea::viewportEvent(event);
}

EntryId TableView::entryAt(QPointF point) const {
    const auto spot = geometry_.spotAt(point);
    if (!spot && array_ && !resize_) {
        return array_->entryAt(point);
    }
    if (!spot || !spot->place || resize_ || mapOnShow(playback_) != nullptr ||
        *spot->place >= playback_.shownTable().lengthOf(spot->bucket)) {
        return EntryId::None;
    }
    return playback_.shownTable().entriesIn(spot->bucket, *spot->place + 1).back();
}

QString TableView::toolTipAt(QPointF point) const {
    if (geometry_.bucketInStripAt(point)) {
        return tr("The whole table. The frame is the part that is shown below: drag it.");
    }
    const auto spot = geometry_.spotAt(point);
    if (!spot || resize_ || mapOnShow(playback_) != nullptr) {
        return {};
    }
    const QString bucket = tr("Bucket %1: %2")
                               .arg(bucketText(playback_, spot->bucket),
                                    entriesText(playback_.shownTable().lengthOf(spot->bucket)));
    const EntryId entry = playback_.tableOnShow() == TableId::Main ? entryAt(point) : EntryId::None;
    return entry == EntryId::None ? bucket
                                  : tr("%1\nThis one is for %2.")
                                        .arg(bucket, Names(playback_.recording()).keyOf(entry));
}

void TableView::zoomAt(int steps, Bucket bucket, double share) {
    setZoom(static_cast<TableZoom>(std::clamp(static_cast<int>(geometry_.zoom()) - steps, 0,
                                              static_cast<int>(TableZoom::Map))));
    isScrolledByUser_ = true;
    horizontalScrollBar()->setValue(static_cast<int>(bucket - share * geometry_.columns()));
}

void TableView::wheelEvent(QWheelEvent* event) {
    if (!event->modifiers().testFlag(Qt::ControlModifier)) {
        // With no chain to scroll along, the wheel moves along the buckets.
        QScrollBar* const bar = verticalScrollBar()->maximum() > 0 && event->angleDelta().x() == 0
                                    ? verticalScrollBar()
                                    : horizontalScrollBar();
        QCoreApplication::sendEvent(bar, event);
        event->accept();
        return;
    }
    wheelTurn_ += event->angleDelta().y();
    if (const int steps = wheelTurn_ / QWheelEvent::DefaultDeltasPerStep; steps != 0) {
        wheelTurn_ = 0;
        const auto spot = geometry_.spotAt(inPicture(event->position()));
        zoomAt(steps, spot ? spot->bucket : geometry_.firstBucket(),
               event->position().x() / viewport()->width());
    }
}

void TableView::mousePressEvent(QMouseEvent* event) {
    const QPointF point = inPicture(event->position());
    if (event->button() != Qt::LeftButton || resize_ ||
        geometry_.buckets() != playback_.shownTable().size().buckets) {
        return;
    }
    const auto spot = geometry_.spotAt(point);
    const bool hasBars = geometry_.style() == TableGeometry::Style::Bars;
    if (geometry_.bucketInStripAt(point)) {
        mouseMoveEvent(event);
    } else if (const EntryId entry = hasBars ? EntryId::None : entryAt(point);
               entry != EntryId::None) {
        playback_.select(entry);
    } else if (spot &&
               (!spot->place || geometry_.style() != TableGeometry::Style::Boxes ||
                playback_.shownTable().shape() == TableShape::Probing || playback_.hidesFuture())) {
        playback_.select(SelectedBucket{spot->bucket});
    } else {
        playback_.select({});
    }
}

void TableView::mouseMoveEvent(QMouseEvent* event) {
    const QPointF point = inPicture(event->position());
    if (const auto bucket = geometry_.bucketInStripAt(point);
        bucket && event->buttons().testFlag(Qt::LeftButton)) {
        isScrolledByUser_ = true;
        horizontalScrollBar()->setValue(static_cast<int>(*bucket) -
                                        static_cast<int>(geometry_.capacity() / 2));
    }
    const EntryId entry = entryAt(point);
    playback_.point(entry == EntryId::None ? Selection() : entry);
}

void TableView::keyPressEvent(QKeyEvent* event) {
    switch (event->key()) {
    case Qt::Key_Left: moveSelection(-1, 0); break;
    case Qt::Key_Right: moveSelection(1, 0); break;
    case Qt::Key_Up: moveSelection(0, -1); break;
    case Qt::Key_Down: moveSelection(0, 1); break;
    case Qt::Key_Plus:
    case Qt::Key_Equal: zoomAt(1, focus().value_or(TableGeometry::Spot()).bucket); break;
    case Qt::Key_Minus: zoomAt(-1, focus().value_or(TableGeometry::Spot()).bucket); break;
    case Qt::Key_Escape: playback_.select({}); break;
    default: QAbstractScrollArea::keyPressEvent(event);
    }
}

void TableView::moveSelection(int buckets, int places) {
    const std::optional<TableGeometry::Spot> from = focus();
    const std::int64_t start =
        from ? std::int64_t{from->bucket} + buckets : geometry_.firstBucket();
    if (const std::optional<Bucket> bucket = nextUsedBucket(start, from && buckets < 0 ? -1 : 1)) {
        const std::vector<EntryId> entries = playback_.shownTable().entriesIn(*bucket);
        const bool isOnBucket = std::holds_alternative<SelectedBucket>(playback_.selection());
        const std::int64_t place =
            from && buckets == 0
                ? (isOnBucket ? -1 : std::int64_t{from->place.value_or(0)}) + places
                : 0;
        if (place < 0) {
            playback_.select(SelectedBucket{*bucket});
            return;
        }
        playback_.select(entries[static_cast<std::size_t>(
            std::clamp<std::int64_t>(place, 0, std::ssize(entries) - 1))]);
    }
}

} // namespace hashwood
