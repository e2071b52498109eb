#pragma once

#include "core/sources/search_source.h"
#include "ui/session/outside_engine.h"
#include "ui/session/session.h"

namespace hashwood {

/// Runs the searches of our own engine, or of one that the user has chosen. It owns the table that
/// may last from one search to the next, and knows nothing of turns.
class SearchSession : public Session {
    Q_OBJECT

public:
    enum class TableUse : std::uint8_t {
        Kept,    ///< The table as the last search left it.
        Emptied, ///< An empty one, which becomes the kept table.
        Aside,   ///< An empty one that leaves the kept table alone.
    };

    SearchSession(const Match& match, const Settings& settings, std::size_t recordingBudget);

    /// What was asked for, whichever engine has searched it.
    const SearchSubject& subject() const {
        return asked_ ? *asked_ : std::get<SearchSubject>(recording().subject);
    }
    OutsideEngine& engine() { return engine_; }
    /// Whether that engine does the searching. It plays only chess.
    bool isOutside() const { return isOutside(subject()); }
    /// It does, and writes no trace.
    bool showsOnlyReports() const { return isOutside() && engine_.hasLogger() == false; }
    /// What that engine has done wrong since the last search began. Empty if nothing.
    const QString& failure() const { return failure_; }
    /// Whether a search is kept when its position is searched again.
    void setKeepsEarlier(bool keeps);
    void stop() override;

    /// Ends the present search, whose results are dropped, and starts this one. See searchSource().
    void search(const SearchSubject& wanted, TableUse use, Playback::Opening opening,
                const std::optional<Match>& primer = std::nullopt);
    std::size_t recordingBudget() const { return recordingBudget_; }
    PagingLimits limits() const;
    /// For the recordings to come.
    void setRecordingBudget(std::size_t bytes) { emit budgetChanged(recordingBudget_ = bytes); }

    /// Ends the present search and drops its results. What is on show is then an empty table.
    void showNothing(const Match& match, const Settings& settings);
    /// The search on show, unless there is none or it is still running.
    std::optional<SavedSearch> saved() const { return savedSearchOf(shared()); }
    void showSaved(const SavedSearch& search);
    /// Shows another engine's trace. It starts no program.
    void showTrace(std::shared_ptr<Recording> trace);
    /// What the table saved is still being measured.
    bool isMeasuring() const { return isMeasuring_; }
    void forgetTable() {
        dispose(std::exchange(table_, makeSharedTable()));
        hasOutsideTable_ = false;
    }

signals:
    /// The search could not be made, and nothing is on show.
    void failed();
    void budgetChanged(std::size_t bytes);

private:
    bool isOutside(const SearchSubject& search) const {
        return !engine_.program().isEmpty() && search.settings.game == GameId::Chess;
    }
    /// `asked` is for a recording whose subject is not a search of ours.
    void replace(std::shared_ptr<Recording> recording, Playback::Opening opening,
                 std::optional<SearchSubject> asked = std::nullopt);
    void searchOutside(const SearchSubject& wanted, bool keepsTable);
    void takeOutsideMove(Move best);
    void startMeasuring(std::optional<std::uint64_t> nodes);

    std::size_t recordingBudget_;
    bool hasOutsideTable_ = false;
    SharedTable table_ = makeSharedTable();
    bool isMeasuring_ = false;
    bool keepsEarlier_ = false;
    OutsideEngine engine_;
    QString failure_;
    std::optional<SearchSubject> asked_;
    std::shared_ptr<UciReport> report_;
    /// A thread of its own, so that the next search does not wait for it.
    JobRunner measurer_;
};

} // namespace hashwood
