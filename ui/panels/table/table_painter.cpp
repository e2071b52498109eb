#include "ui/panels/table/table_painter.h"

#include "core/table/table_info.h"
#include "ui/panels/table/flag_marks.h"
#include "ui/panels/table/table_extras.h"
#include "ui/present/theme/drawing.h"
#include "ui/present/wording/wording.h"

namespace hashwood {
namespace {

QRectF grown(const QRectF& box, double by) {
    return box.adjusted(-by, -by, by, by);
}

} // namespace

TablePainter::TablePainter(QPainter& painter, const Playback& playback,
                           const TableGeometry& geometry, const EntryArrayPicture* array)
    : painter_(painter), playback_(playback), table_(playback.shownTable()), geometry_(geometry),
      array_(array), keys_(playback.recording(), playback.isFlipped()),
      activity_(currentActivity(playback)),
      labelFont_(pictureFont(
          std::clamp(qRound(geometry.bucketRect(geometry.firstBucket()).height() * 0.55), 10, 17),
          QFont::Medium)) {
    painter_.setRenderHint(QPainter::Antialiasing);
}

void TablePainter::paint(SlotColouring colouring, const FalseHitMap& falseHits) {
    if (!geometry_.strip().isEmpty()) {
        paintStrip(painter_, playback_, geometry_);
    }
    switch (geometry_.style()) {
    case TableGeometry::Style::Grid:
        paintGrid(painter_, playback_, geometry_, colouring, falseHits);
        break;
    case TableGeometry::Style::Bars: paintBars(painter_, playback_, geometry_); break;
    case TableGeometry::Style::Boxes:
        for (Bucket bucket = geometry_.firstBucket(); bucket < geometry_.endBucket(); ++bucket) {
            paintChain(bucket);
        }
    }
    painter_.setRenderHint(QPainter::Antialiasing);
    paintExtras(painter_, playback_, geometry_, activity_);
    if (!playback_.isCloseUp() && playback_.isPlaying()) {
        paintRecentActivity();
    }
    if (activity_) {
        paintMoves(painter_, geometry_, activity_->moves);
    }
    if (activity_ && paintTrail(*activity_) && geometry_.shows(activity_->bucket)) {
        paintActivity(*activity_);
    }
    paintFlags(painter_, playback_, geometry_);
    paintSpotlight(playback_.spotlight(), Qt::SolidLine);
    paintSpotlight(playback_.pointedLight(), Qt::DotLine);
}

void TablePainter::paintLabel(Bucket bucket, std::optional<Meaning> accent) {
    const QRectF box = geometry_.bucketRect(bucket);
    if (!hasBoxes()) {
        return;
    }
    const TableSize size = table_.size();
    // A bucket that has been moved is no longer in use.
    const QColor plain = bucket < size.moved ? colours_.card : colours_.chip;
    paintCell(box, accent ? colours_.of(*accent) : plain,
              QPen(bucket < size.moved ? colours_.border : colours_.line));
    painter_.setFont(labelFont_);
    painter_.setPen(accent ? colours_.card : colours_.muted);
    paintNumber(painter_, box.adjusted(1, 1, 0, 0), size.numberOf(bucket));
}

// Straight edges need no smoothing, which is slow.
void TablePainter::paintCell(const QRectF& box, const QBrush& ground, const QPen& outline) {
    painter_.setRenderHint(QPainter::Antialiasing, false);
    paintBox(painter_, box, 0, ground, outline);
    painter_.setRenderHint(QPainter::Antialiasing);
}

void TablePainter::paintLink(Bucket bucket, Place place) {
    if (!hasBoxes() || table_.shape() != TableShape::Chains) {
        return;
    }
    const QRectF box = geometry_.entryRect(bucket, place);
    const QRectF before = place == geometry_.firstPlace() ? geometry_.bucketRect(bucket)
                                                          : geometry_.entryRect(bucket, place - 1);
    const QLineF link =
        geometry_.isUpright()
            ? QLineF(before.right(), box.center().y(), box.left(), box.center().y())
            : QLineF(box.center().x(), before.bottom(), box.center().x(), box.top());
    painter_.setPen(QPen(colours_.muted, link.length() > 14 ? 2 : 1.2, Qt::SolidLine, Qt::FlatCap));
    painter_.drawLine(link.p1(), link.pointAt(0.7));
    paintArrowHead(painter_, link.p1(), link.p2(), std::min(link.length() * 0.6, 9.0),
                   colours_.muted);
}

void TablePainter::paintChain(Bucket bucket) {
    const std::uint32_t length = table_.lengthOf(bucket);
    const std::uint32_t first = geometry_.firstPlace();
    const std::uint32_t end = std::min(length, first + geometry_.depth());
    paintLabel(bucket);
    paintFreeSlots(bucket, length);
    const std::vector<EntryId> entries = table_.entriesIn(bucket, end);
    for (std::uint32_t place = first; place < end; ++place) {
        paintLink(bucket, place);
        if (activity_ && activity_->stored != EntryId::None && activity_->bucket == bucket &&
            activity_->place == place) {
            continue;
        }
        const QRectF box = geometry_.entryRect(bucket, place);
        const bool isGone = isLost(entries[place], bucket);
        paintEntry(box, entries[place], isGone ? std::optional(Meaning::Eviction) : std::nullopt);
        if (isGone) {
            paintMarker(painter_, Meaning::Eviction, box.topRight(), 10);
        }
        if (playback_.tableOnShow() == TableId::Main &&
            playback_.replay().entry(entries[place]).isOlder()) {
            painter_.fillRect(box, withOpacity(colours_.card, 0.55));
        }
    }
    if (length > end && end > first) {
        const QRectF label = geometry_.bucketRect(bucket);
        paintFitted(
            painter_,
            {label.left(), geometry_.entryRect(bucket, end - 1).bottom() + 2, label.width(), 12},
            '+' + briefCount(length - end), pictureFont(11, QFont::DemiBold), colours_.text);
    }
}

bool TablePainter::isLost(EntryId entry, Bucket bucket) const {
    // Only a resize without rehashing changes the size of a table that never grows.
    const Recording& recording = playback_.recording();
    const Bucket buckets = table_.size().buckets;
    return !playback_.shownSettings().growth.maxLoad &&
           buckets != playback_.shownSettings().buckets &&
           recording.bucketOf(recording.replay.entry(entry).key, table_.size()) != bucket;
}

void TablePainter::paintEntry(const QRectF& box, EntryId entry, std::optional<Meaning> accent) {
    if (!hasBoxes()) {
        painter_.fillRect(box.adjusted(0, 0, 0, box.height() >= 5 ? -1 : 0),
                          accent ? colours_.of(*accent) : colours_.entry);
        return;
    }
    const bool isText = box.width() > box.height();
    const QColor ground = isText ? blend(colours_.card, colours_.entry, 0.2) : colours_.card;
    const double radius = isText ? box.height() / 5 : 2.5;
    paintBox(painter_, box, radius, accent ? colours_.tint(*accent) : ground);
    if (array_ == nullptr) {
        keys_.paintEntry(painter_, box, entry);
    } else if (playback_.replay().entry(entry).goneAt >= playback_.moment()) {
        paintFitted(painter_, box, QString::number(array_->numberOf(entry)),
                    pictureFont(qRound(box.height() * 0.56)), colours_.text);
    }
    paintBox(painter_, grown(box, accent ? 1 : 0.5), radius, Qt::NoBrush,
             accent ? QPen(colours_.of(*accent), 2) : QPen(colours_.entry));
}

void TablePainter::paintFreeSlots(Bucket bucket, std::uint32_t length) {
    if (table_.shape() == TableShape::Chains) {
        return;
    }
    for (Place place = std::max(length, geometry_.firstPlace());
         place < table_.size().slotsPerBucket && geometry_.showsPlace(place); ++place) {
        const QRectF box = grown(geometry_.entryRect(bucket, place), -0.5);
        if (table_.hasTombstone(bucket)) {
            paintBox(painter_, box, 0, QBrush(colours_.line, Qt::BDiagPattern),
                     QPen(colours_.muted));
            paintFitted(painter_, grown(box, -2), box.width() > 54 ? tr("tombstone") : "†",
                        pictureFont(10), colours_.text);
        } else {
            paintCell(box, Qt::NoBrush, QPen(colours_.border, 1, Qt::DashLine));
        }
    }
}

void TablePainter::paintStep(const TableActivity& activity, std::size_t step, bool isLatest) {
    const auto [bucket, place] = activity.trail[step];
    const bool isProbed = table_.shape() == TableShape::Probing;
    const QColor path = colours_.of(Meaning::Path);
    // A group is looked at all at once, by its control bytes.
    const bool isGroup = tableInfo(playback_.shownSettings().kind).group > 1;
    const auto boxOf = [&, row = place](Bucket slot) {
        return isGroup ? geometry_.noteRect(slot) : geometry_.entryRect(slot, row);
    };
    const QRectF box = boxOf(bucket);
    if (!isGroup) {
        paintLabel(bucket, Meaning::Path);
        paintBox(painter_, grown(box, 1), 3, Qt::NoBrush, QPen(path, isLatest ? 2.4 : 1.2));
    }
    if (const Bucket before = activity.trail[step - (step > 0 ? 1 : 0)].first;
        isProbed && before != bucket && geometry_.shows(before)) {
        paintArrowBetween(painter_, geometry_.bucketRect(before) | geometry_.entryRect(before, 0),
                          geometry_.bucketRect(bucket) | geometry_.entryRect(bucket, 0), path);
    }
    // A slot that is tried again keeps the number of its first try. A formula counts them from 0.
    if (isProbed && activity.trail.size() > 1 &&
        std::ranges::count(std::span(activity.trail).first(step), activity.trail[step]) == 0) {
        paintPill(
            painter_, {box.left() - 5, box.bottom() - 3, 24, 13},
            QString::number(step + (playback_.shownSettings().kind == TableKind::Typed ? 0 : 1)),
            path, colours_.card);
    }
}

bool TablePainter::paintTrail(const TableActivity& activity) {
    // A probe compares one entry after another, and only then knows how it has ended.
    const double share =
        activity.isWalked || activity.trail.empty() ? 1 : std::min(1.0, playback_.phase() * 1.4);
    const auto reached =
        static_cast<std::size_t>(std::ceil(share * static_cast<double>(activity.trail.size())));
    for (std::size_t step = 0; step < reached && hasBoxes(); ++step) {
        if (const auto [bucket, place] = activity.trail[step];
            geometry_.shows(bucket) && geometry_.showsPlace(place)) {
            paintStep(activity, step, step + 1 == reached);
        }
    }
    return share >= 1;
}

QRectF TablePainter::pushedOut(const QRectF& home, double phase) const {
    // In a row of slots, sideways is onto the neighbour.
    const bool goesDown = table_.shape() == TableShape::Probing && !geometry_.isUpright() &&
                          home.bottom() + 1.2 * home.height() <= geometry_.area().bottom();
    const double sideways =
        home.right() + 0.7 * home.width() > geometry_.area().right() ? -0.7 : 0.7;
    return home.translated(phase * (goesDown
                                        ? QPointF(0, 1.2 * home.height())
                                        : QPointF(sideways * home.width(), 0.6 * home.height())));
}

void TablePainter::paintStored(const TableActivity& activity, double phase) {
    const QRectF home = geometry_.entryRect(activity.bucket, activity.place);
    const bool comesFromSlot =
        !activity.moves.empty() && geometry_.shows(activity.moves.back().from);
    const QRectF origin = comesFromSlot ? geometry_.entryRect(activity.moves.back().from, 0)
                                        : geometry_.bucketRect(activity.bucket);
    painter_.setOpacity(comesFromSlot ? 1 : 0.3 + 0.7 * phase);
    paintEntry(home.translated((phase - 1) * (home.center() - origin.center())), activity.stored,
               Meaning::Store);
    painter_.setOpacity(1);
    if (activity.inHand != EntryId::None) {
        paintEntry(pushedOut(home, phase), activity.inHand, Meaning::Path);
    }
}

void TablePainter::paintActivity(const TableActivity& activity) {
    const double phase = eased(playback_.phase());
    const QRectF label = geometry_.bucketRect(activity.bucket);
    const QRectF home = geometry_.entryRect(activity.bucket, activity.place);
    if (!hasBoxes()) {
        const QPointF place = geometry_.showsPlace(activity.place) ? home.center() : label.center();
        painter_.setBrush(Qt::NoBrush);
        painter_.setPen(QPen(colours_.of(activity.meaning), 1.5));
        painter_.drawEllipse(place, 10, 10);
        paintMarker(painter_, activity.meaning, place, 10);
        return;
    }
    paintLabel(activity.bucket, activity.meaning);
    if (!geometry_.showsPlace(activity.place)) {
        return;
    }
    if (activity.stored != EntryId::None) {
        paintStored(activity, phase);
    } else if (activity.findsEntry) {
        paintEntry(home, table_.entriesIn(activity.bucket, activity.place + 1).back(),
                   activity.meaning);
    }
    if (activity.evicted != EntryId::None) {
        // An index slot holds only a number, and the entry behind that is gone.
        const bool isIndex =
            tableInfo(playback_.shownSettings().kind).extra == TableInfo::Extra::EntryArray;
        const QRectF out = isIndex ? home : pushedOut(home, phase);
        if (!isIndex) {
            paintEntry(out, activity.evicted, Meaning::Eviction);
        }
        paintMarker(painter_, Meaning::Eviction, out.topRight(), 12);
    } else if (activity.meaning != Meaning::Path) {
        paintMarker(painter_, activity.meaning, home.topLeft(), 9);
    }
}

void TablePainter::paintRecentActivity() {
    constexpr EventIndex kRecent = 60;
    const EventIndex moment = playback_.pulse() == nullptr ? playback_.moment() : 0;
    for (EventIndex age = 0; age < std::min(kRecent, moment); ++age) {
        const EventIndex event = moment - 1 - age;
        if (std::holds_alternative<Resize>(playback_.replay().event(event))) {
            break;
        }
        const std::optional<TableActivity> activity = activityOf(playback_, event);
        if (activity && activity->meaning != Meaning::Path && geometry_.shows(activity->bucket) &&
            geometry_.bucketsPerCell() == 1 && geometry_.showsPlace(activity->place)) {
            const QRectF box = geometry_.entryRect(activity->bucket, activity->place);
            const double size =
                std::clamp(box.width() * 0.8, 6.0, 14.0) * (1 - 0.6 * age / kRecent);
            painter_.setPen(Qt::NoPen);
            painter_.setBrush(colours_.card);
            const QPointF place = hasBoxes() ? box.topLeft() : box.center();
            painter_.drawEllipse(place, size * 0.7, size * 0.7);
            paintMarker(painter_, activity->meaning, place, size);
        }
    }
}

void TablePainter::paintSpotlight(const Spotlight& spotlight, Qt::PenStyle style) {
    if (!spotlight.bucket || !geometry_.shows(*spotlight.bucket) ||
        geometry_.buckets() != table_.size().buckets) {
        return;
    }
    const QPen pen(colours_.text, 1.6, style);
    paintBox(painter_, grown(geometry_.bucketRect(*spotlight.bucket), 1), 3, Qt::NoBrush, pen);
    if (const std::optional<Place> place = table_.placeOf(*spotlight.bucket, spotlight.entry);
        place && geometry_.showsPlace(*place)) {
        paintBox(painter_, grown(geometry_.entryRect(*spotlight.bucket, *place), 2.5), 4,
                 Qt::NoBrush, pen);
    }
}

} // namespace hashwood
