#include "core/formats/trace/trace_header.h"

#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/catalogue/catalogue.h"
#include <cmath>
#include <fmt/format.h>

namespace hashwood {
namespace {

/// Released traces may mean something else by such a field, so it is no reason to refuse one.
std::optional<int> ifWithin(TraceLine::Whole value, int least, int most) {
    return value && *value >= least && *value <= most ? std::optional(static_cast<int>(*value))
                                                      : std::nullopt;
}

/// Another engine's Go or grid may have any size and rules. Only its position can show them to be
/// ours.
bool isOurKind(const GameInfo& game, const TraceLine& line) {
    try {
        return !game.isExtra ||
               (line.position &&
                game.rules.text(game.rules.read(*line.position)) == *line.position);
    } catch (const InputError&) {
        return false;
    }
}

} // namespace

bool isNullMoveOf(std::optional<GameId> game, TraceLine::Text move) {
    return move == "pass" ? !game || !gameInfo(*game).hasPass
                          : game == GameId::Chess && move && (isNullMove(*move) || move == "null");
}

std::optional<std::uint32_t> within(TraceLine::Whole value, std::string_view field,
                                    std::uint32_t least, std::uint32_t most) {
    if (value && (*value < least || *value > most)) {
        throw InputError(fmt::format("\"{}\" has to be from {} to {}, not {}", field, least,
                                     withCommas(most), *value));
    }
    return value ? std::optional(static_cast<std::uint32_t>(*value)) : std::nullopt;
}

TraceHeader TraceHeader::of(const TraceLine& line) {
    if (!line.version || *line.version < 1) {
        throw InputError(
            R"(a trace begins with a line such as {"hashwood_trace": 1, "scores": "mover"})");
    }
    if (*line.version > kTraceVersion) {
        throw InputError(
            fmt::format("it is a trace of version {}, and this Hashwood reads only version {}",
                        *line.version, kTraceVersion));
    }
    TraceHeader header;
    const std::string scores = lowerCase(line.scores.value_or(""));
    if (scores != "mover" && scores != "first" && scores != "root") {
        throw InputError(
            R"("scores" has to say whose side they are from: "mover", "first" or "root")");
    }
    if (scores != "mover") {
        header.viewpoint = scores == "first" ? Viewpoint::First : Viewpoint::Root;
    }
    header.engine = line.engine.value_or("");
    header.gameName = line.game.value_or("");
    for (const Choice<GameId>& game : choices<GameId>()) {
        const bool isNamed = lowerCase(header.gameName) == game.name ||
                             lowerCase(header.gameName) == lowerCase(game.label);
        if (isNamed && isOurKind(gameInfo(game.value), line)) {
            header.game = game.value;
        }
    }
    header.position = line.position;
    header.mate = line.mate;
    header.unit = line.unit.value_or(1);
    for (const double figure : {header.mate.value_or(1), header.unit}) {
        if (figure <= 0 || std::isinf(figure)) {
            throw InputError(R"("mate" and "unit" have to be numbers above 0)");
        }
    }
    header.buckets = within(line.buckets, "buckets", 1, kMostTraceBuckets);
    header.slotsPerBucket = within(line.slotsPerBucket, "slots", 1, kMostTraceSlots);
    header.isWarm = line.warm.value_or(false);
    header.usesSymmetry = line.symmetry.value_or(false);
    header.note = line.note.value_or("");
    header.keyBits = ifWithin(line.keyBits, 0, kAllKeyBits);
    header.movesFrom = ifWithin(line.movesFrom, 0, 1);
    header.leastDepth = ifWithin(line.leastDepth, -kDeepestTraceDepth, kDeepestTraceDepth);
    header.allowsPseudoLegal = line.pseudoLegal.value_or(false);
    header.hasDepthInKey = line.depthInKey.value_or(false);
    header.hasTwoBounds = line.twoBounds.value_or(false);
    header.isPartial = line.partial.value_or(false);
    return header;
}

bool TraceHeader::isWin(double score) const {
    constexpr double kFurthestWin = 500;
    return mate && std::abs(score) <= *mate &&
           std::abs(score) >= *mate - std::min(kFurthestWin, *mate / 2);
}

} // namespace hashwood
