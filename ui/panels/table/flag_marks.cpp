#include "ui/panels/table/flag_marks.h"

#include "ui/present/theme/drawing.h"
#include <set>

namespace hashwood {
namespace {

const SearchSubject* flaggingSearchOf(const Playback& playback) {
    const auto* const search = std::get_if<SearchSubject>(&playback.recording().subject);
    return search != nullptr && search->settings.search.repetition == Repetition::ByOpenFlag &&
                   playback.tableOnShow() == TableId::Main
               ? search
               : nullptr;
}

/// Only the game so far and the way to the present node can be open, so no frame reads the whole
/// table.
std::set<Bucket> bucketsToLookIn(const Playback& playback, const Match& match) {
    constexpr std::size_t kFurthestRepetition = 100;
    constexpr std::size_t kMostTries = 16;
    const Recording& recording = playback.recording();
    std::vector<ExactKey> positions;
    for (std::size_t ply = match.plies() - std::min(match.plies(), kFurthestRepetition);
         ply < match.plies(); ++ply) {
        positions.push_back(match.before(ply).key);
    }
    for (const NodeId node : recording.replay.openAt(playback.moment())) {
        positions.push_back(recording.positionOf(node));
    }
    std::set<Bucket> buckets;
    for (const ExactKey& position : positions) {
        const std::vector<Bucket> route =
            recording.routeOf(recording.filed(position), playback.table().size(), kMostTries);
        buckets.insert(route.begin(), route.end());
    }
    return buckets;
}

void paintFlag(QPainter& painter, QPointF foot, double height) {
    const QColor colour = theme().of(Meaning::Path);
    const QPolygonF flag = QTransform::fromScale(height, height)
                               .map(QPolygonF({{0, 0}, {0, -1}, {0.8, -0.68}, {0, -0.36}}))
                               .translated(foot);
    painter.setBrush(colour);
    for (const auto& [ink, width] : {std::pair(theme().card, 3.5), std::pair(colour, 1.4)}) {
        painter.setPen(QPen(ink, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolygon(flag);
    }
}

} // namespace

std::vector<std::pair<Bucket, Place>> flaggedPlaces(const Playback& playback,
                                                    const TableGeometry& geometry) {
    const SearchSubject* const search = flaggingSearchOf(playback);
    if (search == nullptr || playback.pulse() != nullptr ||
        geometry.buckets() != playback.table().size().buckets || geometry.buckets() == 0) {
        return {};
    }
    std::vector<std::pair<Bucket, Place>> places;
    for (const Bucket bucket : bucketsToLookIn(playback, search->match)) {
        const std::vector<EntryId> entries =
            geometry.shows(bucket) ? playback.table().entriesIn(bucket) : std::vector<EntryId>();
        for (Place place = 0; place < entries.size(); ++place) {
            if (playback.replay().entry(entries[place]).data.open > 0 &&
                geometry.showsPlace(place)) {
                places.emplace_back(bucket, place);
            }
        }
    }
    return places;
}

void paintFlags(QPainter& painter, const Playback& playback, const TableGeometry& geometry) {
    for (const auto& [bucket, place] : flaggedPlaces(playback, geometry)) {
        const QRectF box = geometry.entryRect(bucket, place);
        paintFlag(painter,
                  geometry.style() == TableGeometry::Style::Boxes ? box.topRight() + QPointF(-3, 9)
                                                                  : box.center(),
                  14);
    }
}

LegendItems legendOfFlags(const Playback& playback) {
    if (flaggingSearchOf(playback) == nullptr) {
        return {};
    }
    return {{QObject::tr("open"),
             QObject::tr("The position stands on the way to the present one. To meet it again is "
                         "a repetition."),
             [](QPainter& painter, const QRectF& box) {
                 paintFlag(painter, box.bottomLeft() + QPointF(4, 0), box.height());
             }}};
}

} // namespace hashwood
