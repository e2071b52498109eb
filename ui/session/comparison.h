#pragma once

#include "core/analysis/parting.h"
#include "ui/session/playback.h"
#include "ui/session/session.h"

namespace hashwood {

class SearchSession;
struct PagingLimits;

/// Two searches of one position, and the cursor that they share.
///
/// The shared cursor runs over the search with more nodes. Each side has a cursor of its own, which
/// keeps to the same number of nodes.
class Comparison : public Session {
    Q_OBJECT

public:
    using Sides = std::array<std::shared_ptr<Recording>, 2>;

    /// It searches nothing yet.
    explicit Comparison(const SearchSession& budgetKeeper);

    Playback& clock() { return playback(); }
    Playback& cursor(std::size_t side) { return cursors_.at(side); }
    const std::shared_ptr<Recording>& recordingOn(std::size_t side) const {
        return sides_.at(side);
    }
    /// Null for a trace.
    const SearchSubject* search(std::size_t side) const {
        return std::get_if<SearchSubject>(&recordingOn(side)->subject);
    }
    const TraceSubject* trace(std::size_t side) const {
        return std::get_if<TraceSubject>(&recordingOn(side)->subject);
    }
    const Settings& settings(std::size_t side) const { return settings_.at(side); }
    GameId game() const { return settings_[0].game; }
    const Match& match() const { return match_; }
    /// Its place among comparePresets().
    std::optional<std::size_t> preset() const;
    const Partings& partings() const { return partings_; }
    /// What those are about. A long search may have gone on to show another page since.
    const Sides& compared() const { return compared_; }
    PagingLimits limitsOfSide() const;

    /// In another game, the settings are those of the last preset.
    void setPosition(GameId game, const Match& match);
    /// Both must be of the match's game.
    void setUp(const std::array<Settings, 2>& sides, const Match& match);
    void applyPreset(std::size_t preset);
    /// Impossible settings are refused by notice().
    void setSettings(std::size_t side, Settings settings);
    /// If the other side is no trace, it searches this one's position.
    void setTrace(std::size_t side, std::shared_ptr<Recording> trace);
    /// Shows these as they are, and then calls `then`.
    void restore(const Sides& sides, std::function<void()> then);

    /// Two tables that take the same keys, in place of the searches.
    struct Keys {
        std::vector<std::shared_ptr<const Batch>> batches;
        std::array<TableSettings, 2> tables;
    };

    const std::optional<Keys>& keys() const { return keys_; }
    /// Nothing goes back to the searches. Impossible settings are refused by notice().
    void setKeys(std::optional<Keys> keys, std::function<void()> then = {});

    void goTo(const std::array<EventIndex, 2>& moments);
    /// To the next on either side, and after the last to the first.
    void goToNext(Mark mark);

private:
    void takePosition(GameId game, const Match& match);
    /// Searches the sides that `kept` has no recording for.
    void compare(const Sides& kept, std::function<void()> then = {});
    void compareKeys(std::function<void()> then);
    Sides placeholders() const;
    void showSides(Sides sides, Playback::Opening opening);
    void takeSideDetail(std::size_t side, std::shared_ptr<Recording> fresh);
    void followClock();
    void leadFrom(std::size_t side);

    const SearchSession& budgetKeeper_;
    std::size_t lastPreset_ = 0;
    std::array<Settings, 2> settings_;
    Match match_;
    std::optional<Keys> keys_;
    Sides sides_;
    Sides compared_ = sides_;
    /// The side whose search the shared cursor runs over.
    std::size_t clockSide_ = 0;
    Partings partings_;

    /// Its cursor has sent the clock somewhere, and stays where it is.
    std::optional<std::size_t> leadingSide_;
    /// Until the clock leaves this moment, each side stays where it was sent.
    std::optional<EventIndex> partedAt_;

    std::array<Playback, 2> cursors_;
    std::array<DetailFetcher, 2> fetchers_{DetailFetcher(cursors_[0]), DetailFetcher(cursors_[1])};
};

} // namespace hashwood
