#pragma once

#include "core/catalogue/catalogue.h"
#include "core/formats/study/study.h"
#include "core/model/subject.h"

namespace hashwood {

/// The nodes that it takes to complete a search's depth.
struct TableSaving {
    std::uint64_t with = 0;
    std::uint64_t without = 0;
    /// The run without the table was given up after those nodes.
    bool isAtLeast = false;
};

/// One search of our own.
struct SearchSubject : SubjectDefaults {
    SearchSubject(Match searched, Settings chosen, SearchPurpose reason = SearchPurpose::None)
        : match(std::move(searched)), settings(std::move(chosen)), purpose(reason) {}

    Match match;
    Settings settings;
    SearchPurpose purpose;
    /// Set when the search has ended and all of its events have arrived.
    std::optional<SearchResult> result;
    /// The same search under the settings before these, for comparison.
    std::optional<SearchResult> before;
    /// Measured after the search has ended, and so missing for a while.
    std::optional<TableSaving> saving;
    /// Null unless it is kept.
    std::shared_ptr<Outline> outline;
    /// It comes from a file, and this release's engine may search differently.
    bool wasSaved = false;

    const GameInfo& game() const { return gameInfo(settings.game); }
    /// In a game from a file, play may have gone on past a draw that nobody claimed.
    Control control() const { return {.playsOn = purpose != SearchPurpose::Move}; }
    /// Whether a limit or the user ended it in the middle of a pass.
    bool wasStopped() const { return result && result->stopped; }

    SubjectTraits traits() const;
    ExactKey positionOf(const Replay& replay, NodeId node) const;
    ExactKey filed(const ExactKey& position) const { return filedAs(position, settings); }
    Fingerprint fingerprintOfFiled(const ExactKey& position) const {
        return fingerprintOf(match.rules().zobrist(position));
    }
    std::optional<KeyHashes> hashesOf(const Replay& replay, const ExactKey& key) const;
    Side sideToMove(const ExactKey& position) const { return match.rules().sideToMove(position); }
    std::string nameOf(const ExactKey& position, Move move) const;
    double worthOf(Score score) const { return static_cast<double>(score) / game().scoreUnit; }
    std::string worthText(Score score) const;
    const SearchResult* resultBefore() const { return before ? &*before : nullptr; }
};

} // namespace hashwood
