#include "core/model/cursor.h"

#include "core/table/memo_table.h"
#include <ranges>

namespace hashwood {

Cursor::Cursor(std::shared_ptr<const Recording> recording, EventIndex moment)
    : recording_(std::move(recording)), table_(replay().table()) {
    goTo(moment);
}

const TableSettings& Cursor::shownSettings() const {
    static const TableSettings kMemo{
        .kind = TableKind::Cache, .buckets = MemoTable::kBuckets, .replacement = Replacement::New};
    return memo_ ? kMemo : recording_->tableSettings();
}

NodeId Cursor::nodeOnShow() const {
    const std::vector<NodeId>& roots = replay().roots();
    if (roots.empty() || !isAtEnd() || (recording_->isGrowing && !replay().isCutShort())) {
        return currentNode();
    }
    // A pass that found no move good enough has no best line to show.
    const auto finished = std::ranges::find_if(roots | std::views::reverse, [&](NodeId root) {
        const Leave* const leave = replay().resultOf(root);
        return leave != nullptr && leave->bound != Bound::Upper;
    });
    return finished == roots.rend() ? roots.back() : *finished;
}

Selection Cursor::selection() const {
    return existsAt(selection_, replay(), shownTable(), moment_) ? selection_ : Selection();
}

void Cursor::setRecording(std::shared_ptr<const Recording> recording) {
    recording_ = std::move(recording);
    table_ = TableState(replay().table());
    setTableOnShow(recording_->traits().hasMemo ? tableOnShow() : TableId::Main);
    moment_ = 0;
    tally_ = {};
    selection_ = {};
    spotlight_ = {};
}

void Cursor::setTableOnShow(TableId table) {
    memo_ =
        table == TableId::Main ? std::nullopt : std::optional(TableState(replay().table(table)));
    selection_ = std::holds_alternative<NodeId>(selection_) ? selection_ : Selection();
}

void Cursor::setSelection(Selection selection) {
    const auto* const node = std::get_if<NodeId>(&selection);
    const auto* const entry = std::get_if<EntryId>(&selection);
    const bool isForeign =
        (node != nullptr && *node >= replay().nodeCount()) ||
        (entry != nullptr && (static_cast<std::size_t>(*entry) >= replay().entryCount() ||
                              replay().entry(*entry).table != tableOnShow()));
    selection_ = isForeign ? Selection() : selection;
}

void Cursor::goTo(EventIndex moment) {
    moment_ = std::min(moment, replay().length());
    tally_ = replay().tallyAt(moment_);
    table_.seek(moment_);
    if (memo_) {
        memo_->seek(moment_);
    }
    pulse_ = replay().pulseAt(moment_);
    spotlight_ = spotlightOn(selection(), *recording_, shownTable(), tableOnShow(), moment_);
}

} // namespace hashwood
