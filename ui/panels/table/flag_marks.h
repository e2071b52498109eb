#pragma once

#include "ui/panels/table/table_geometry.h"
#include "ui/present/theme/legend.h"
#include "ui/session/playback.h"
#include <set>

// The entries whose open flag is up, where a search finds repetitions by that.

namespace hashwood {

/// The buckets on show, and the places in them.
std::set<std::pair<Bucket, Place>> flaggedPlaces(const Playback& playback,
                                                 const TableGeometry& geometry);
void paintFlags(QPainter& painter, const Playback& playback, const TableGeometry& geometry);
/// Empty for any other recording.
LegendItems legendOfFlags(const Playback& playback);

} // namespace hashwood
