#include "ui/panels/table/flag_marks.h"

#include "ui/present/theme/drawing.h"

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
std::vector<ExactKey> positionsOnTheWay(const Playback& playback, const Match& match) {
    constexpr std::size_t kFurthestRepetition = 100;
    const Recording& recording = playback.recording();
    std::vector<ExactKey> positions;
    for (std::size_t ply = match.plies() - std::min(match.plies(), kFurthestRepetition);
         ply < match.plies(); ++ply) {
        positions.push_back(match.before(ply).key);
    }
    for (const NodeId node : recording.replay.openAt(playback.moment())) {
        positions.push_back(recording.positionOf(node));
    }
    return positions;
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

std::set<std::pair<Bucket, Place>> flaggedPlaces(const Playback& playback,
                                                 const TableGeometry& geometry) {
    const SearchSubject* const search = flaggingSearchOf(playback);
    if (search == nullptr || playback.pulse() != nullptr ||
        geometry.buckets() != playback.table().size().buckets || geometry.buckets() == 0) {
        return {};
    }
    std::set<std::pair<Bucket, Place>> places;
    for (const ExactKey& position : positionsOnTheWay(playback, search->match)) {
        const auto [bucket, entry] = whereabouts(playback.recording(), playback.table(),
                                                 playback.recording().filed(position));
        if (entry != EntryId::None && playback.replay().entry(entry).data.open > 0 &&
            geometry.shows(*bucket)) {
            if (const Place place = *playback.table().placeOf(*bucket, entry);
                geometry.showsPlace(place)) {
                places.emplace(*bucket, place);
            }
        }
    }
    return places;
}

void paintFlags(QPainter& painter, const Playback& playback, const TableGeometry& geometry) {
    for (const auto& [bucket, place] : flaggedPlaces(playback, geometry)) {
        const QRectF box = geometry.entryRect(bucket, place);
        paintFlag(painter,
                  geometry.style() == TableGeometry::Style::Boxes ? box.topRight() + QPointF(-1, 6)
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
