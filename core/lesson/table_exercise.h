#pragma once

#include "core/lesson/mistake.h"
#include "core/table/table_settings.h"
#include "core/words/word_recorder.h"

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace hashwood {

/// Keys that a student puts into a table, one after another.
struct TableExercise {
    static constexpr std::size_t kMostKeys = WordRecorder::kLargestDetailedBatch;

    std::shared_ptr<const Batch> batch;
    std::optional<std::uint32_t> seed = std::nullopt;

    /// Different integers from 10 to 99. A seed gives the same on every computer and in every
    /// release.
    static TableExercise seeded(std::uint32_t seed, std::size_t count);
    /// Throws InputError.
    static TableExercise typed(std::string_view keys, const TableSettings& table);

    /// With blanks between them.
    std::string text() const;
};

/// Where one key goes.
struct Placement {
    std::string key;
    /// The size of the table that it goes into.
    Bucket buckets = 0;
    /// The buckets that it tries, from its home. The last is its own, if it gets one.
    std::vector<Bucket> tries = {};
    bool isPlaced = true;
    /// The size after it, if it makes the table grow.
    std::optional<Bucket> grownTo = std::nullopt;
    /// By slot, for a table with one key in each: whether it was taken.
    std::vector<bool> taken = {};

    /// `given` is a bucket, or nothing for "it cannot be placed".
    std::optional<Mistake> judge(std::optional<Bucket> given) const;
};

struct TableSolution {
    std::vector<Placement> placements;
    /// The keys of each bucket at the end.
    std::vector<std::vector<std::string>> buckets;
};

/// By the real table. Throws InputError if a formula fails.
TableSolution solutionOf(const TableExercise& exercise, const TableSettings& settings);

} // namespace hashwood
