#include "app/cli/commands.h"
#include "app/cli/input.h"
#include "app/cli/report.h"
#include "core/analysis/hash_quality.h"
#include "core/base/text.h"

#include <cmath>
#include <fmt/format.h>
#include <fmt/ranges.h>

namespace hashwood {
namespace {

bool isBunched(const SetScore::AtSize& score) {
    return score.spread.verdict == Spread::Verdict::Bunched;
}

Json setJson(const SetScore& set) {
    if (!set.whyNot.empty()) {
        return {{"set", set.name}, {"keys", set.keys}, {"refused", set.whyNot}};
    }
    Json sizes = Json::array();
    for (const SetScore::AtSize& score : set.sizes) {
        sizes.push_back({{"buckets", score.buckets},
                         {"steps", score.spread.steps},
                         {"ideal_steps", score.spread.idealSteps},
                         {"empty", score.spread.empty},
                         {"ideal_empty", score.spread.idealEmpty},
                         {"longest_chain", score.longest},
                         {"bunched", isBunched(score)}});
    }
    return {{"set", set.name},
            {"keys", set.keys},
            {"sizes", sizes},
            {"same_hash", set.twins},
            {"collisions", set.collisions}};
}

std::string setText(const SetScore& set) {
    std::string text = row(set.name, set.whyNot.empty() ? withCommas(set.keys) + " keys"
                                                        : "not taken: " + set.whyNot);
    for (const SetScore::AtSize& score : set.sizes) {
        text += row(fmt::format("  m = {}", score.buckets),
                    fmt::format("{:.2f} steps a look-up, ideal {:.2f}; longest chain {}{}",
                                score.spread.steps, score.spread.idealSteps, score.longest,
                                isBunched(score) ? "; BUNCHED" : ""));
    }
    if (!set.collisions.empty()) {
        const std::string how =
            set.twins > 0 ? fmt::format("{} keys repeat a whole hash", withCommas(set.twins))
                          : "in one bucket";
        text += row("  Collisions",
                    printable(fmt::format("{}: {}", how, fmt::join(set.collisions, ", "))));
    }
    return text;
}

std::string avalancheText(const Avalanche& avalanche) {
    if (avalanche.shares.empty()) {
        return row("Avalanche", "not measured, as this hash takes too few keys");
    }
    std::string text =
        row("Avalanche",
            fmt::format("{:.3f} from one half on average; an ideal hash has about 0.013",
                        avalanche.bias())) +
        row("", "A row for each bit of the key, a column for each of the hash, highest first.") +
        row("", "How often it flips, in tenths: 5 is ideal, 0 never, # always.");
    for (const auto& shares : avalanche.shares) {
        std::string line;
        for (const double share : shares) {
            line.insert(0, 1,
                        std::string_view("0123456789#")
                            .at(static_cast<std::size_t>(std::lround(10 * share))));
        }
        text += row("", line);
    }
    return text;
}

} // namespace

ExitStatus runHash(const Invocation& invocation) {
    const TableSettings settings = readWordTable(invocation.options);
    const HashQuality quality =
        qualityOf(settings.hashFunction(), settings.buckets, readKeysOf(invocation, settings));
    Json answer{{"sets", Json::array()},
                {"avalanche", quality.avalanche.shares},
                {"avalanche_bias",
                 quality.avalanche.shares.empty() ? Json() : Json(quality.avalanche.bias())}};
    std::string text;
    for (const SetScore& set : quality.sets) {
        answer["sets"].push_back(setJson(set));
        text += setText(set);
    }
    invocation.format == Format::Json ? sendJson(answer)
                                      : send(text + avalancheText(quality.avalanche));
    return kDone;
}

} // namespace hashwood
