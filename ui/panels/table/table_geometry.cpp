#include "ui/panels/table/table_geometry.h"

#include <bit>
#include <cmath>

namespace hashwood {
namespace {

/// Below a chain, for its number or for what is out of sight.
constexpr double kFootnote = 15;
constexpr double kHeading = 17;

/// How many things of a size fit in a length, but at least one.
std::uint32_t timesInto(double length, double size) {
    return static_cast<std::uint32_t>(std::max(1.0, std::floor(length / size + 1e-6)));
}

Bucket dividedUp(Bucket count, Bucket by) {
    return count / by + (count % by == 0 ? 0 : 1);
}

/// Of the largest bucket number, in a label of the smallest size.
double numberWidth(Bucket buckets) {
    return 6.4 * static_cast<double>(std::to_string(buckets - 1).size()) + 4;
}

} // namespace

TableGeometry::TableGeometry(const TableFrame& frame, TableZoom zoom)
    : zoom_(zoom), buckets_(frame.buckets), split_(frame.split), group_(frame.group),
      heading_(frame.split > 0 ? kHeading : 0) {
    arrange(frame);
    if (split_ > 0 && (style_ == Style::Bars || !strip_.isEmpty() || bucketsPerCell_ > 1 ||
                       bands_ < bandsFor(columns_))) {
        *this = {};
        zoom_ = zoom;
        buckets_ = frame.buckets;
        heading_ = kHeading;
        arrange(frame);
    }
}

void TableGeometry::arrange(const TableFrame& frame) {
    area_ = frame.room.adjusted(0, heading_, 0, split_ > 0 ? -heading_ : 0);
    if (zoom_ == TableZoom::Entries) {
        arrangeBoxes(frame);
    } else if (zoom_ == TableZoom::Cells && frame.shape == TableShape::Chains) {
        arrangeBars(frame);
    } else {
        arrangeGrid(frame);
    }
}

Bucket TableGeometry::bandsFor(Bucket columns) const {
    return dividedUp(split_, columns) + dividedUp(buckets_ - split_, columns);
}

TableZoom TableGeometry::zoomForWhole(const TableFrame& frame) {
    // The strip reads every bucket in each frame.
    constexpr Bucket kMostInStrip = 100'000;
    if (const TableGeometry boxes(frame, TableZoom::Entries);
        boxes.capacity() == frame.buckets &&
        (frame.shape != TableShape::Chains || boxes.depth() >= frame.longest)) {
        return TableZoom::Entries;
    }
    const bool fits = frame.shape == TableShape::Chains
                          ? frame.buckets <= kMostInStrip
                          : TableGeometry(frame, TableZoom::Cells).capacity() == frame.buckets;
    return fits ? TableZoom::Cells : TableZoom::Map;
}

bool TableGeometry::fitBoxes(const TableFrame& frame, double height, bool isUpright,
                             Bucket mostBands) {
    const bool hasChains = frame.shape == TableShape::Chains;
    const QSizeF key(std::round(height * frame.keys.aspect), height);
    const QSizeF room = isUpright ? area_.size().transposed() : area_.size();
    const double labelHeight = std::clamp(std::round(height * 0.7), 15.0, 30.0);
    const double labelWidth = numberWidth(buckets_) * labelHeight / 15;
    const double gap = std::clamp(std::round(height * 0.2), 3.0, 14.0);
    isUpright_ = isUpright;
    entry_ = isUpright ? key.transposed() : key;
    label_ = isUpright ? std::ceil(labelWidth) + 4 : labelHeight;
    pitch_ = std::ceil(std::max(entry_.width(), isUpright ? 0 : labelWidth)) + gap;
    const double note = frame.hasNotes ? labelHeight + 4 : 2;
    link_ = hasChains ? std::clamp(std::round(height * 0.45), 8.0, 26.0) : note;
    columns_ = timesInto(room.width(), pitch_);
    columns_ = group_ > 1 ? std::min(std::bit_floor(columns_), group_) : columns_;
    bands_ = std::min(bandsFor(columns_), mostBands);

    // A probing table has room below its slots for the arcs.
    const double gutter =
        frame.shape == TableShape::Probing ? std::max(height * 0.7, 16.0) : gap + 3;
    const double step = entry_.height() + link_;
    const double band =
        label_ + (hasChains ? std::max(frame.longest, 2U) : frame.slotsPerBucket) * step + gutter;
    // A few short columns would not read as one array.
    const bool isWholeBand = !isUpright || columns_ >= std::min<Bucket>(buckets_, 7);
    const bool fits = isWholeBand && bands_ == bandsFor(columns_) &&
                      bands_ * band + (isUpright && split_ > 0 ? heading_ : 0) <= room.height();
    bands_ = std::min(bands_, timesInto(room.height(), band));
    band_ = std::floor(std::min((room.height() - (isUpright && split_ > 0 ? heading_ : 0)) / bands_,
                                hasChains ? room.height() : band + height));
    depth_ = timesInto(band_ - label_ - (band <= band_ || !hasChains ? gutter : kFootnote), step);
    depth_ = hasChains ? depth_ : std::min(depth_, frame.slotsPerBucket);
    if (fits) {
        while (group_ == 1 && columns_ > 1 && bandsFor(columns_ - 1) == bands_) {
            --columns_;
        }
        pitch_ = std::floor(std::min(room.width() / columns_, pitch_ * 1.7));
    }
    return fits;
}

void TableGeometry::arrangeBoxes(const TableFrame& frame) {
    style_ = Style::Boxes;
    const KeySizes& keys = frame.keys;
    const bool mayStand = frame.shape == TableShape::Chains;
    // One band reads as one array or group, which is worth smaller keys.
    for (const auto& [mostBands, smallest] :
         {std::pair(group_ > 1 ? buckets_ / group_ : bandsFor(buckets_),
                    group_ > 1 ? keys.smallest : keys.comfortable),
          std::pair(buckets_, keys.smallest)}) {
        for (int height = static_cast<int>(std::max(keys.largest, keys.comfortable));
             height >= smallest; --height) {
            const bool prefersUpright = mayStand && keys.aspect > 1;
            if (fitBoxes(frame, height, prefersUpright, mostBands) ||
                (mayStand && fitBoxes(frame, height, !prefersUpright, mostBands))) {
                area_.setLeft(
                    area_.left() +
                    (isUpright_ ? 0 : std::floor((area_.width() - columns_ * pitch_) / 2)));
                return;
            }
        }
    }
    // It has to be scrolled anyway, so it may as well be easy to read.
    double height = keys.comfortable;
    const Bucket mostBands = frame.shape == TableShape::Chains ? 1 : buckets_;
    fitBoxes(frame, height, false, mostBands);
    if (capacity() < buckets_) {
        addStrip();
        fitBoxes(frame, height, false, mostBands);
    }
    while (mayStand && depth_ < std::min(frame.longest, 5U) && height > keys.smallest) {
        fitBoxes(frame, --height, false, mostBands);
    }
}

void TableGeometry::arrangeBars(const TableFrame& frame) {
    style_ = Style::Bars;
    pitch_ = std::min(area_.width() / buckets_, 44.0);
    // In a low panel, thin chains are better than short ones.
    if (pitch_ < frame.thinnestChain / (area_.height() < 150 ? 2 : 1)) {
        addStrip();
        pitch_ = 6;
    }
    columns_ = timesInto(area_.width(), pitch_);
    label_ = 15;
    band_ = area_.height();
    depth_ = std::max(frame.longest, 3U);
    entry_ = {pitch_ >= 4 ? std::floor(pitch_ * 0.8) : pitch_,
              std::clamp((band_ - label_ - kFootnote - 2) / depth_, 1e-6, 26.0)};
}

void TableGeometry::arrangeGrid(const TableFrame& frame) {
    constexpr int kLargest = 24;
    constexpr int kSmallest = 7;
    // More would cost a frame too much.
    constexpr Bucket kMostSlots = 6000;
    if (zoom_ == TableZoom::Map) {
        gauge_ = {area_.topLeft() - QPointF(0, heading_), QSizeF(area_.width(), 16)};
        area_.setTop(gauge_.bottom() + 6 + heading_);
    }
    depth_ = frame.slotsPerBucket;
    const auto fit = [&](double size) {
        entry_ = {size, size};
        label_ = band_ = size;
        pitch_ = size * depth_ + (depth_ > 1 ? 2 : 0);
        columns_ = timesInto(area_.width(), pitch_);
        columns_ -= columns_ > group_ ? columns_ % group_ : 0;
        bands_ = timesInto(area_.height(), band_);
        return bands_ >= bandsFor(columns_);
    };
    for (int size = kLargest; size >= kSmallest; --size) {
        if (fit(size)) {
            return;
        }
    }
    if (zoom_ == TableZoom::Cells) {
        addStrip();
    }
    fit(std::max(kSmallest + 2.0,
                 std::ceil(std::sqrt(area_.width() * area_.height() / kMostSlots))));
    if (zoom_ == TableZoom::Map) {
        // Odd, or a hash that favours even buckets would get a false picture.
        bucketsPerCell_ = dividedUp(buckets_, columns_ * bands_) | 1U;
    }
}

void TableGeometry::addStrip() {
    strip_ = {area_.topLeft() - QPointF(0, heading_),
              QSizeF(area_.width(), std::round(std::clamp(area_.height() * 0.17, 18.0, 60.0)))};
    area_.setTop(strip_.bottom() + 10 + heading_);
}

void TableGeometry::scrollTo(Bucket bucket, std::uint32_t place) {
    firstBucket_ = std::min(bucket, buckets_ - capacity());
    firstBucket_ -= firstBucket_ % std::min(group_, columns_);
    firstPlace_ = style_ == Style::Boxes ? place : 0;
}

QRectF TableGeometry::placed(double along, double across, QSizeF size) const {
    return (isUpright_ ? QRectF({across, along}, size.transposed()) : QRectF({along, across}, size))
        .translated(area_.topLeft());
}

QPointF TableGeometry::cornerOf(Bucket bucket) const {
    const bool isInSecond = split_ > 0 && bucket >= split_;
    const Bucket cell = (bucket - firstBucket_) / bucketsPerCell_ + (isInSecond ? padding() : 0);
    const Bucket band = cell / columns_;
    return {cell % columns_ * pitch_, band * band_ + (isInSecond ? heading_ : 0)};
}

QRectF TableGeometry::bucketRect(Bucket bucket) const {
    const QPointF corner = cornerOf(bucket);
    return placed(corner.x(), corner.y(),
                  {style_ == Style::Grid ? entry_.width() * depth_ : pitch_, label_});
}

QRectF TableGeometry::noteRect(Bucket slot) const {
    return {bucketRect(slot).bottomLeft(), QSizeF(pitch_, link_ - 4)};
}

QRectF TableGeometry::headingRect(Bucket bucket) const {
    const QPointF corner = bucketRect(bucket).topLeft();
    const bool hasRoom =
        isUpright_ ? cornerOf(bucket).x() == 0 : isParted() || cornerOf(bucket).y() == 0;
    return hasRoom ? QRectF(corner - QPointF(0, heading_), QPointF(area_.right(), corner.y() - 2))
                   : QRectF();
}

QRectF TableGeometry::entryRect(Bucket bucket, std::uint32_t place) const {
    if (style_ == Style::Grid) {
        return {bucketRect(bucket).topLeft() +
                    QPointF(std::min(place, depth_ - 1) * entry_.width(), 0),
                entry_};
    }
    const QPointF corner = cornerOf(bucket);
    const double row = static_cast<double>(place) - firstPlace_;
    return placed(corner.x() + std::floor((pitch_ - entry_.width()) / 2),
                  corner.y() + label_ + link_ + row * (entry_.height() + link_), entry_);
}

std::optional<TableGeometry::Spot> TableGeometry::spotAt(QPointF point) const {
    point -= area_.topLeft();
    point = isUpright_ ? point.transposed() : point;
    const bool isInSecond = split_ > 0 && point.y() >= cornerOf(split_).y();
    point.ry() -= isInSecond ? heading_ : 0;
    const double column = std::floor(point.x() / pitch_);
    const double band = std::floor(point.y() / band_);
    const double bucket =
        firstBucket_ + (band * columns_ + column) * bucketsPerCell_ - (isInSecond ? padding() : 0);
    if (column < 0 || band < 0 || column >= columns_ || band >= bands_ ||
        bucket >= (split_ > 0 && !isInSecond ? split_ : endBucket())) {
        return std::nullopt;
    }
    const double row = style_ == Style::Grid
                           ? (point.x() - column * pitch_) / entry_.width()
                           : (point.y() - band * band_ - label_) / (entry_.height() + link_);
    return Spot{static_cast<Bucket>(bucket),
                row >= 0 && row < depth_
                    ? std::optional(firstPlace_ + static_cast<std::uint32_t>(row))
                    : std::nullopt};
}

std::optional<Bucket> TableGeometry::bucketInStripAt(QPointF point) const {
    if (strip_.isEmpty() || point.y() > strip_.bottom()) {
        return std::nullopt;
    }
    return static_cast<Bucket>(
        std::clamp((point.x() - strip_.left()) / strip_.width() * buckets_, 0.0, buckets_ - 1.0));
}

} // namespace hashwood
