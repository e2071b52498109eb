#pragma once

#include "core/base/pacer.h"
#include "core/formats/study/seat.h"
#include "core/lesson/textbook_tree.h"
#include "core/search/engine.h"
#include "core/trace/outline.h"
#include "core/words/word_recorder.h"
#include <map>

namespace hashwood {

inline constexpr int kStudyVersion = 2;
inline constexpr std::string_view kStudyMagic = "hashwood study ";
/// Once it is decompressed.
inline constexpr unsigned kLargestStudyGigabytes = 2;

enum class SearchPurpose : std::uint8_t {
    None, ///< Nothing has been searched: the run only shows an empty table.
    Move, ///< The engine chooses its move.
    Hint,
    Study,    ///< An earlier search, run again.
    Analysis, ///< Of a position as it stands.
};

/// A search that has ended, with its recording.
struct SavedSearch {
    Match match;
    Settings settings;
    SearchPurpose purpose = SearchPurpose::Analysis;
    SearchResult result = {};
    std::optional<SearchResult> before = std::nullopt;
    std::shared_ptr<Replay> replay = std::make_shared<Replay>();
    /// Null unless the replay has gaps.
    std::shared_ptr<Outline> outline = nullptr;
};

struct SavedTrace {
    std::string name;
    /// The trace file, compressed.
    std::shared_ptr<const std::string> frame;
};

/// What has been done in the Hash lab. Tables and hashes are fixed, so doing it again gives the
/// same recording.
struct SavedKeys {
    TableSettings table;
    std::vector<std::shared_ptr<const Batch>> batches = {};
    /// The number of batches after which the table was grown without rehashing.
    std::optional<std::size_t> unrehashedAfter = std::nullopt;
};

/// The selection, and the views' switches and cameras, by fixed names.
using ViewState = std::map<std::string, std::int64_t>;

/// One workspace at one moment. See docs/formats.md.
struct Study {
    std::string workspace;
    /// The game on the board comes first.
    std::vector<Seat> seats = {};
    /// Those that other games have taken the place of, the latest last.
    std::vector<Seat> replacedSeats = {};
    std::vector<SavedSearch> searches = {};
    std::vector<SavedTrace> traces = {};
    std::optional<SavedKeys> keys = std::nullopt;
    /// In Compare: the table of side B, which holds the same keys.
    std::optional<TableSettings> otherTable = std::nullopt;
    /// Those that the user has typed, the latest last.
    std::vector<TextbookTree> trees = {};
    EventIndex moment = 0;
    /// A window passes over what it does not know.
    ViewState view = {};
};

/// The pacer hears of events. Throws InputError past the limit.
std::string writeStudy(const Study& study, const Pacer& pacer = {});
/// Throws InputError if it is no study, a newer one or a damaged one.
Study readStudy(std::string_view bytes, const Pacer& pacer = {});

} // namespace hashwood
