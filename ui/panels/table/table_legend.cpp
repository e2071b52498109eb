#include "ui/panels/table/table_legend.h"

#include "core/table/table_info.h"
#include "ui/panels/table/flag_marks.h"
#include "ui/panels/table/table_activity.h"
#include "ui/panels/table/table_extras.h"
#include "ui/present/wording/key_wording.h"
#include "ui/present/wording/wording.h"
#include <QCoreApplication>

namespace hashwood {
namespace {

struct TableLegend {
    Q_DECLARE_TR_FUNCTIONS(TableLegend)

public:
    static LegendItems ofPicture(const TableView& view, const Playback& playback) {
        const TableGeometry& geometry = view.tableGeometry();
        const LegendItem bucket =
            boxItem(theme().chip, QPen(theme().line), tr("bucket"),
                    tr("A numbered place of the table. A key's hash chooses its bucket."));
        const QString entry =
            tr("One key with its value. In a search: a position, and what was found out about it.");
        if (view.resizing() != nullptr) {
            return {bucket,
                    boxItem(theme().tint(Meaning::Resize), QPen(theme().of(Meaning::Resize), 1.5),
                            tr("moved to the new table"),
                            tr("With another number of buckets, the hash chooses another one"))};
        }
        if (mapOnShow(playback) != nullptr) {
            return {{tr("Here the entries are only counted: the shade of a stretch tells how full "
                        "it is."),
                     {}}};
        }
        switch (geometry.style()) {
        case TableGeometry::Style::Boxes:
            return {bucket, boxItem(blend(theme().card, theme().entry, 0.2), QPen(theme().entry),
                                    KeyPainter(playback.recording()).namesEntries()
                                        ? tr("position, by its last move")
                                        : tr("entry"),
                                    entry)};
        case TableGeometry::Style::Bars:
            return {boxItem(theme().entry, Qt::NoPen, tr("chain"),
                            tr("The entries of one bucket. The longer a chain, the slower its keys "
                               "are found.")),
                    boxItem(theme().text, Qt::NoPen, tr("longest"),
                            tr("The first of the longest chains")),
                    lineItem(QPen(theme().muted, 1, Qt::DashLine), tr("mean length"),
                             tr("Entries over buckets: the load"))};
        case TableGeometry::Style::Grid: break;
        }
        LegendItems items = legendOf(view.colouring());
        if (geometry.bucketsPerCell() > 1) {
            items.push_back(
                {tr("A sample: 1 bucket in %1").arg(countText(geometry.bucketsPerCell())),
                 tr("Each square is one real slot. %1 and the wheel zoom in on all of them.")
                     .arg(controlKeyText())});
        }
        return items;
    }

    static void addEvents(LegendItems& items, const TableGeometry& geometry,
                          const Playback& playback) {
        const Replay& replay = playback.replay();
        const TableSettings& settings = playback.shownSettings();
        const bool hasTree = playback.recording().traits().hasTree;
        if (geometry.style() == TableGeometry::Style::Boxes &&
            settings.shape() == TableShape::Chains) {
            items.push_back({tr("→ chain"), tr("Entries that share a bucket form a list, which a "
                                               "look-up walks from its start")});
        }
        items.push_back(
            markerItem(Meaning::Path, tr("looked up"),
                       tr("Where a look-up goes. Numbers give the order of its steps.")));
        items.push_back(
            markerItem(Meaning::Store, tr("stored"), tr("An entry that has just been written")));
        if (hasTree) {
            items.push_back(markerItem(Meaning::Hit, tr("hit"),
                                       tr("A position that was met before has been found")));
        }
        if (replay.marks(Mark::Eviction).size() > 0) {
            items.push_back(markerItem(Meaning::Eviction, tr("pushed out"),
                                       tr("An eviction: an entry has lost its slot to another")));
        } else if (!hasTree && !settings.growth.maxLoad &&
                   playback.shownTable().size().buckets != settings.buckets) {
            items.push_back(markerItem(Meaning::Eviction, tr("lost"),
                                       tr("The key is in another bucket than its hash now names")));
        } else if (replay.table().hasRemovals) {
            items.push_back(
                markerItem(Meaning::Eviction, tr("removed"), tr("The key has been taken out")));
        }
        if (playback.shownTable().tombstones() > 0) {
            items.push_back(boxItem(
                QBrush(theme().muted, Qt::BDiagPattern), QPen(theme().muted), tr("tombstone"),
                tr("A key was removed here, and look-ups have to go on past it")));
        }
        if (replay.marks(ProbeClass::FalseHit).size() > 0) {
            items.push_back(markerItem(Meaning::FalseHit, tr("false hit"),
                                       tr("Another position's entry was taken for this one. A red "
                                          "corner marks its place.")));
        }
        if (geometry.style() == TableGeometry::Style::Boxes &&
            playback.tally().newEntries < playback.tally().entries) {
            items.push_back({replay.page().first > 0 ? tr("Pale: stored before this part")
                                                     : tr("Pale: older than the recording"),
                             {}});
        }
    }
};

} // namespace

LegendItems legendOf(const TableView& view, const Playback& playback) {
    if (view.tableGeometry().buckets() == 0) {
        return {};
    }
    LegendItems items = TableLegend::ofPicture(view, playback);
    if (view.resizing() == nullptr && mapOnShow(playback) == nullptr) {
        std::ranges::copy(legendOfExtras(playback, view.tableGeometry()),
                          std::back_inserter(items));
        std::ranges::copy(legendOfFlags(playback), std::back_inserter(items));
        TableLegend::addEvents(items, view.tableGeometry(), playback);
        if (tableInfo(playback.shownSettings().kind).extra == TableInfo::Extra::EntryArray &&
            !view.showsEntryArray()) {
            items.push_back(
                {TableLegend::tr("Only the index fits here"),
                 TableLegend::tr("Each slot is drawn with the entry that its number leads to")});
        }
    }
    return items;
}

} // namespace hashwood
