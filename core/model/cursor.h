#pragma once

#include "core/model/recording.h"
#include "core/model/selection.h"
#include "core/trace/table_state.h"

namespace hashwood {

/// A recording as it stands at one moment, with what is selected in it.
class Cursor {
public:
    /// A moment past the end is the end.
    explicit Cursor(std::shared_ptr<const Recording> recording, EventIndex moment = 0);

    const Recording& recording() const { return *recording_; }
    const Replay& replay() const { return recording_->replay; }
    EventIndex moment() const { return moment_; }
    const Tally& tally() const { return tally_; }
    const TableState& table() const { return table_; }
    /// Which table the table view has, and how it is made and stands.
    TableId tableOnShow() const { return memo_ ? TableId::Memo : TableId::Main; }
    const TableState& shownTable() const { return memo_ ? *memo_ : table_; }
    const TableSettings& shownSettings() const;

    /// The event that has just happened, if it is of this type.
    template <class Kind> const Kind* current() const {
        return moment_ == 0 ? nullptr : std::get_if<Kind>(&replay().event(moment_ - 1));
    }
    /// The node of the event that has just happened.
    NodeId currentNode() const { return moment_ == 0 ? kNoNode : replay().nodeOf(moment_ - 1); }
    /// The current node; but when all is over, the root of the last pass that was finished.
    NodeId nodeOnShow() const;
    bool isAtEnd() const { return moment_ == replay().length(); }
    bool showsSummary() const { return isAtEnd() && recording_->endsInSummary(); }
    /// How the search stands, where it is not recorded in full. Else null.
    const Pulse* pulse() const { return pulse_ ? &*pulse_ : nullptr; }
    /// Of the main table, also where that is known only from a pulse.
    TableSize tableSize() const { return pulse_ ? pulse_->size : table().size(); }
    const TechniqueCounts& techniques() const {
        return pulse_ ? pulse_->techniques : tally_.techniques;
    }

    /// Nothing while the cursor is before the selected node or entry came to be.
    Selection selection() const;
    const Spotlight& spotlight() const { return spotlight_; }

protected:
    // What is read above follows these at the next goTo().
    void setRecording(std::shared_ptr<const Recording> recording);
    /// A selected entry or bucket does not carry over to the other table.
    void setTableOnShow(TableId table);
    /// What the recording lacks is left out.
    void setSelection(Selection selection);

    void goTo(EventIndex moment);

private:
    std::shared_ptr<const Recording> recording_;
    TableState table_;
    std::optional<TableState> memo_;
    EventIndex moment_ = 0;
    Tally tally_;
    std::optional<Pulse> pulse_;
    Selection selection_;
    Spotlight spotlight_;
};

} // namespace hashwood
