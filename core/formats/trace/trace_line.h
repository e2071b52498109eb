#pragma once

#include "core/base/move.h"
#include "core/base/score.h"
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hashwood {

inline constexpr int kTraceVersion = 1;
inline constexpr int kDeepestTraceDepth = 30'000;

/// What one line of a trace file says. Its texts last until the next is parsed. See docs/traces.md.
struct TraceLine {
    using Text = std::optional<std::string_view>;

    using Number = std::optional<double>;
    using Whole = std::optional<std::int64_t>;
    using Flag = std::optional<bool>;

    // The header's own.
    Whole version;
    Text scores;
    Text game;
    Text engine;
    Number mate;
    Number unit;
    Whole slotsPerBucket;
    Flag warm;
    Flag symmetry;
    Whole keyBits;
    Whole movesFrom;
    Whole leastDepth;
    Flag pseudoLegal;
    Flag depthInKey;
    Flag twoBounds;
    Flag partial;

    Text event;
    Text move;
    Text position;
    Text side;
    Text key;
    Text bound;
    Text note;
    Number alpha;
    Number beta;
    Number score;
    Number depth;
    Whole skipped;
    Whole bucket;
    Whole slot;
    Whole buckets;
    Flag again;
    Flag aside;
    Flag hit;
    Flag used;
    Flag solved;
    Flag demotes;
    Flag samePosition;
    Text reason;
    Text excluded;
    Text thread;
    Number eval;
    Whole iteration;
    Whole count;
    Whole hidden;

    /// The move was written without quotes.
    bool isMoveNumber = false;
    /// The names and values of the fields that the format does not know.
    std::vector<std::pair<std::string_view, std::string_view>> freeFields;

    std::optional<int> wholeDepth() const;
    /// Why a node is searched or returns, or a move is skipped.
    Text cause() const { return reason ? reason : note; }
    /// Of a probe. One whose value was used has hit.
    bool isHit() const { return hit.value_or(used.value_or(false)); }
};

class TraceLineParser {
public:
    TraceLineParser();
    ~TraceLineParser();

    /// Nothing if it is not a JSON object. Throws InputError if a field that it cannot do without
    /// has the wrong type.
    std::optional<TraceLine> parse(std::string_view line);

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace hashwood
