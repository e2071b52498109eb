#include "ui/panels/table/levels_picture.h"

#include "core/experiment/results.h"
#include "ui/panels/table/table_activity.h"
#include "ui/present/theme/drawing.h"
#include "ui/present/wording/names.h"
#include "ui/present/wording/wording.h"
#include <cmath>
#include <ranges>

namespace hashwood {
namespace {

constexpr double kLevelsLine = 16;

KeyText textOfKey(const Recording& recording, const ExactKey& key) {
    return gameInfo(*recording.traits().game).rules.speller()(key);
}

/// The key whose way is drawn, and its name.
std::pair<ExactKey, QString> keyOnShow(const Playback& playback) {
    const Recording& recording = playback.recording();
    const Names names(recording);
    if (const EntryId entry = playback.spotlight().entry; entry != EntryId::None) {
        return {recording.replay.entry(entry).key, names.keyOf(entry)};
    }
    const NodeId node =
        playback.spotlight().node != kNoNode ? playback.spotlight().node : playback.currentNode();
    if (node == kNoNode || recording.replay.node(node).parent == kNoNode) {
        return {recording.filed(std::get<SearchSubject>(recording.subject).match.now().key),
                QObject::tr("the starting board")};
    }
    return {recording.filed(recording.positionOf(node)),
            QObject::tr("the board after %1").arg(names.movesTo(node, 6))};
}

} // namespace

QRectF LevelsPicture::PageLook::slotRect(std::size_t slot) const {
    const int row = static_cast<int>(slot) / columns;
    return {box.left() + static_cast<int>(slot) % columns * cell(), box.top() + row * cell(),
            cell(), cell()};
}

void LevelsPicture::follow(const Playback& playback) {
    const Replay& replay = playback.replay();
    for (; indexed_ < std::min<std::size_t>(replay.entryCount(), kMostEntries); ++indexed_) {
        const KeyText text =
            textOfKey(playback.recording(), replay.entry(static_cast<EntryId>(indexed_)).key);
        makersByLevel_.resize(std::max(makersByLevel_.size(), LevelIndex::levelsOf(text.view())));
        LevelIndex::Link& slot = index_.reach(text.view(), [this](std::size_t level) {
            makers_.push_back(indexed_);
            makersByLevel_[level].push_back(indexed_);
        });
        slot = slot == LevelIndex::kEmpty ? static_cast<LevelIndex::Link>(indexed_ + 1) : slot;
    }
}

std::size_t LevelsPicture::entriesAt(const Playback& playback) {
    const auto ids = std::views::iota(std::size_t{0}, std::size_t{playback.replay().entryCount()});
    const auto later = std::ranges::partition_point(ids, [&](std::size_t id) {
        const StoredEntry& entry = playback.replay().entry(static_cast<EntryId>(id));
        return entry.isOlder() || entry.storedAt < playback.moment();
    });
    return static_cast<std::size_t>(later - ids.begin());
}

std::size_t LevelsPicture::pagesAt(std::size_t level, std::size_t entries) const {
    return level < makersByLevel_.size()
               ? static_cast<std::size_t>(std::ranges::lower_bound(makersByLevel_[level], entries) -
                                          makersByLevel_[level].begin())
               : 0;
}

bool LevelsPicture::leadsOn(LevelIndex::Link link, bool isLast, std::size_t entries) const {
    return link != LevelIndex::kEmpty && (isLast ? link - 1 : makers_[link - 1]) < entries;
}

QString LevelsPicture::sentence(const Playback& playback) const {
    const std::size_t entries = entriesAt(playback);
    const std::size_t digits =
        textOfKey(playback.recording(), keyOnShow(playback).first).view().size();
    const double power = static_cast<double>(digits) * std::log10(3);
    const QString array = tr("One array for all boards would need 3^%1 slots, about 10^%2.")
                              .arg(digits)
                              .arg(std::round(power));
    if (entries > kMostEntries) {
        return tr("The pages are drawn for up to %1 entries.").arg(countText(kMostEntries)) + ' ' +
               array;
    }
    const auto pages =
        static_cast<std::size_t>(std::ranges::lower_bound(makers_, entries) - makers_.begin());
    return tr("%1 of 27 slots take %2, and the entries come on top.")
               .arg(counted(pages, tr("page"), tr("pages")),
                    toQt(cellText(Unit::Bytes, std::uint64_t{pages * sizeof(LevelIndex::Page)}))) +
           ' ' + array;
}

void LevelsPicture::paintPage(QPainter& painter, const PageLook& look, LevelIndex::Link page,
                              bool isLast, std::size_t entries) const {
    for (std::size_t slot = 0; slot < LevelIndex::kSlots; ++slot) {
        const bool isUsed = leadsOn(index_.page(page)[slot], isLast, entries);
        painter.fillRect(look.slotRect(slot).adjusted(0.5, 0.5, -0.5, -0.5),
                         isUsed ? theme().muted : theme().chip);
    }
}

void LevelsPicture::paint(QPainter& painter, const QRectF& room, const Playback& playback) const {
    const std::size_t entries = entriesAt(playback);
    if (entries > kMostEntries) {
        return;
    }
    const auto [key, name] = keyOnShow(playback);
    const KeyText text = textOfKey(playback.recording(), key);
    const std::size_t levels = LevelIndex::levelsOf(text.view());
    std::vector<LevelIndex::Link> way;
    index_.walk(text.view(), [&](LevelIndex::Link page, std::size_t /*slot*/) {
        if (leadsOn(page, false, entries)) {
            way.push_back(page);
        }
    });

    painter.setRenderHint(QPainter::Antialiasing);
    const QFont small = pictureFont(11);
    const double gutter = 44;
    const double width = (room.width() - gutter) / static_cast<double>(levels);
    const double height = room.height() - 3 * kLevelsLine - 4;
    const auto cellWith = [&](int columns) {
        return std::min({(width - 9) / columns, height / (27.0 / columns), 16.0});
    };
    const int columns = cellWith(3) >= cellWith(9) ? 3 : 9;
    const QSizeF size = QSizeF(columns, 27.0 / columns) * cellWith(columns);
    const double top = room.top() + 2 * kLevelsLine + 2;
    painter.setFont(small);
    painter.setPen(theme().muted);
    const QRectF heading(room.topLeft(), QSizeF(room.width(), kLevelsLine));
    QStringList sentences{
        tr("The way of %1.").arg(name),
        tr("Three cells at a time (empty 0, first side 1, second 2) pick a slot."),
        tr("Dark slots lead on.")};
    while (!sentences.isEmpty() && !paintIfFitting(painter, heading, sentences.join(' '))) {
        sentences.removeLast();
    }
    paintIfFitting(painter, {room.left(), top - kLevelsLine, gutter, kLevelsLine}, tr("digits"));
    paintIfFitting(painter, {room.left(), top + size.height() + 2, gutter, kLevelsLine},
                   tr("pages"));
    const std::optional<TableActivity> activity = currentActivity(playback);
    const QColor colour = theme().of(activity ? activity->meaning : Meaning::Path);
    for (std::size_t level = 0; level < levels; ++level) {
        const double left = room.left() + gutter + static_cast<double>(level) * width;
        const PageLook look{{{left + (width - size.width()) / 2, top}, size}, columns};
        QString digits;
        for (const char mark :
             text.view().substr(level * LevelIndex::kDigits, LevelIndex::kDigits)) {
            digits += QString::number(kBaseThree.find(mark));
        }
        paintFitted(painter, {left, top - kLevelsLine, width, kLevelsLine}, digits,
                    pictureFont(11, QFont::DemiBold), theme().text);
        paintFitted(painter, {left, top + size.height() + 2, width, kLevelsLine},
                    briefCount(pagesAt(level, entries)), small, theme().muted);
        if (level >= way.size()) {
            paintBox(painter, look.box, 2, Qt::NoBrush, QPen(theme().border, 1, Qt::DashLine));
            continue;
        }
        paintPage(painter, look, way[level], level + 1 == levels, entries);
        const QRectF slot = look.slotRect(LevelIndex::slotOf(text.view(), level));
        paintBox(painter, slot, 1, Qt::NoBrush, QPen(colour, 2));
        if (level + 1 < way.size()) {
            const QPointF tip(look.box.left() + width - 1, slot.center().y());
            painter.drawLine(QPointF(slot.right(), tip.y()), tip);
            paintArrowHead(painter, slot.center(), tip, 6, colour);
        }
    }
}

} // namespace hashwood
