#include "ui/panels/timeline/scrubber.h"

#include "ui/present/theme/drawing.h"

#include <QMouseEvent>
#include <QPainter>

namespace hashwood {
namespace {

constexpr double kKnobRadius = 7;
constexpr double kMarkPitch = 7;
/// The dotted stretch that stands for a part of the search outside its recording.
constexpr double kUnrecordedWidth = 70;
/// The keys move through a long search in so many steps.
constexpr int kStepsOfLongSearch = 1000;

std::uint64_t nodesAt(const Replay& replay, double share) {
    return static_cast<std::uint64_t>(share * static_cast<double>(replay.searchedNodes()));
}

} // namespace

Scrubber::Scrubber(Playback& playback) : playback_(playback) {
    setOrientation(Qt::Horizontal);
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleName(tr("Timeline"));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    connect(this, &QAbstractSlider::valueChanged, this,
            [this](int value) { seekTo(static_cast<double>(value) / std::max(maximum(), 1)); });
    connect(&playback, &Playback::recordingChanged, this, [this] { drawn_.reset(); });
    connect(&playback, &Playback::changed, this, &Scrubber::refresh);
}

void Scrubber::refresh() {
    const QSignalBlocker blocker(this);
    const bool isLong = playback_.replay().hasGaps();
    setToolTip(isLong ? tr("The whole search. The dash below marks the part that is shown node by "
                           "node. Click anywhere else to see that part so.")
                      : QString());
    setRange(0, isLong ? kStepsOfLongSearch : static_cast<int>(playback_.replay().length()));
    setPageStep(std::max(1, maximum() / 20));
    setValue(qRound(shareOf(playback_.moment()) * maximum()));
    update();
}

QRectF Scrubber::track() const {
    const double before = playback_.replay().prelude().nodes > 0 ? kUnrecordedWidth : 0;
    const double after = playback_.replay().isCutShort() ? kUnrecordedWidth : 0;
    return {kKnobRadius + 2 + before, height() - 13.0,
            width() - 2 * kKnobRadius - 4 - before - after, 5};
}

double Scrubber::shareOf(EventIndex moment) const {
    const Replay& replay = playback_.replay();
    return replay.hasGaps()
               ? static_cast<double>(replay.searchedWith(replay.enteredBefore(moment))) /
                     static_cast<double>(std::max<std::uint64_t>(replay.searchedNodes(), 1))
               : static_cast<double>(moment) / std::max<EventIndex>(replay.length(), 1);
}

double Scrubber::shareAt(double x) const {
    return std::clamp((x - track().left()) / track().width(), 0.0, 1.0);
}

double Scrubber::xOf(EventIndex moment) const {
    return track().left() + track().width() * shareOf(moment);
}

EventIndex Scrubber::momentAt(double share) const {
    const Replay& replay = playback_.replay();
    return replay.hasGaps() && share < 1 && replay.nodeCount() > 0
               ? replay.node(replay.nodeAfter(nodesAt(replay, share))).enter
               : static_cast<EventIndex>(std::llround(share * replay.length()));
}

void Scrubber::seekTo(double share) {
    playback_.replay().hasGaps() && share > 0
        ? playback_.seekNode(nodesAt(playback_.replay(), share))
        : playback_.seek(momentAt(share));
}

void Scrubber::paintPage(QPainter& painter) const {
    const PageSpan& page = playback_.replay().page();
    if (playback_.replay().hasGaps() && page.end > 0) {
        painter.setBrush(theme().text);
        painter.drawRoundedRect(QRectF(QPointF(xOf(page.first) - 2, track().bottom() + 4),
                                       QPointF(xOf(page.end) + 2, track().bottom() + 7)),
                                1, 1);
    }
}

void Scrubber::paintMarks(QPainter& painter) const {
    const Replay& replay = playback_.replay();
    const double y = track().top() - 8;
    // The outline leads to a resize from anywhere in its section.
    const auto afterMark = [&](Counted kind, EventIndex event) {
        return kind == Counted(Mark::Resize) && replay.isOutlineAt(event + 1)
                   ? std::ranges::upper_bound(replay.seams(), event, {}, &Seam::moment)->moment
                   : event + 1;
    };
    const auto paintAll = [&](Counted kind, Meaning meaning, double size) {
        // At most one mark in each stretch, so that a million hits cost no more than a hundred.
        for (EventIndex event = replay.nextFrom(kind, 0); event != kNever;
             event =
                 replay.nextFrom(kind, std::max(afterMark(kind, event),
                                                momentAt(shareAt(xOf(event + 1) + kMarkPitch))))) {
            paintMarker(painter, meaning, {xOf(event + 1), y}, size);
        }
    };
    paintAll(Mark::Transposition, Meaning::Hit, 4.5);
    paintAll(Mark::Resize, Meaning::Resize, 9);
    paintAll(ProbeClass::FalseHit, Meaning::FalseHit, 7);
}

void Scrubber::paintUnrecorded(QPainter& painter, double left) const {
    painter.setPen(QPen(theme().line, 2, Qt::DotLine));
    painter.drawLine(
        QLineF(left, track().center().y(), left + kUnrecordedWidth, track().center().y()));
    painter.setPen(theme().muted);
    painter.setFont(pictureFont(10));
    paintFitted(painter, {left, 1, kUnrecordedWidth, 12}, tr("not recorded"));
    painter.setPen(Qt::NoPen);
}

void Scrubber::paintEvent(QPaintEvent* /*event*/) {
    const Theme& colours = theme();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colours.border);
    QRectF played = track();
    painter.drawRoundedRect(played, 2.5, 2.5);
    if (playback_.replay().length() == 0) {
        return;
    }
    if (playback_.replay().prelude().nodes > 0) {
        paintUnrecorded(painter, 0);
    }
    if (playback_.replay().isCutShort()) {
        paintUnrecorded(painter, width() - kUnrecordedWidth);
    }
    paintPage(painter);
    played.setRight(xOf(playback_.moment()));
    painter.setBrush(colours.of(Meaning::Path));
    painter.drawRoundedRect(played, 2.5, 2.5);
    if (const Drawn wanted{playback_.replay().length(), track(), colours.appearance};
        std::exchange(drawn_, wanted) != wanted) {
        marks_ = QPixmap(size() * devicePixelRatioF());
        marks_.setDevicePixelRatio(devicePixelRatioF());
        marks_.fill(Qt::transparent);
        QPainter marker(&marks_);
        paintMarks(marker);
    }
    painter.setClipRect(0, 0, playback_.hidesFuture() ? qRound(played.right()) - 4 : width(),
                        height());
    painter.drawPixmap(0, 0, marks_);
    painter.setClipping(false);
    painter.setPen(QPen(colours.of(Meaning::Path), 2.5));
    painter.setBrush(hasFocus() ? colours.tint(Meaning::Path) : colours.card);
    painter.drawEllipse(QPointF(played.right(), played.center().y()), kKnobRadius, kKnobRadius);
}

void Scrubber::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        playback_.setScrubbing(true);
        mouseMoveEvent(event);
    }
}

void Scrubber::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons().testFlag(Qt::LeftButton)) {
        seekTo(shareAt(event->position().x()));
    }
}

void Scrubber::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        playback_.setScrubbing(false);
    }
}

} // namespace hashwood
