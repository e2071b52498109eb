#include "core/table/chaining.h"

#include "core/table/dictionary.h"
#include "core/table/head_chaining.h"
#include "core/table/ideal_costs.h"

namespace hashwood {
namespace {

constexpr auto kChainingCode = [] {
    using enum TableStep;
    return std::to_array<CodeLine>({
        {"find(key)"},
        {"  b ← hash(key) mod m", {Hashing}},
        {"  for each entry of chain b:", {Passing}},
        {"    if it holds key: hit", {Finding}},
        {"  miss", {Missing}},
        {"insert(key)"},
        {"  if found: replace it", {Updating}},
        {"  add key to chain b", {Putting}},
        {"  if too full: rehash all", {Growing}},
        {"remove(key)"},
        {"  if found: unlink it", {Removing}},
        {"  if too empty: rehash all", {Rebuilding}},
    });
}();

constexpr TableInfo withEitherEnd(TableInfo info) {
    info.makeForWords = [](const TableSettings& settings) {
        return settings.chainEnd == ChainEnd::Head
                   ? Dictionary<HeadChainedMap>::makeForWords(settings)
                   : Dictionary<ChainedMap>::makeForWords(settings);
    };
    return info;
}

} // namespace

extern constinit const TableInfo kChainingTable = withEitherEnd(Dictionary<ChainedMap>::describe(
    {.name = "chaining",
     .label = "Chaining",
     .description = "A linked list in each bucket; keeps whole keys, grows, and never forgets",
     .hitCost = chainedHitCost,
     .missCost = chainedMissCost,
     .exactRule = "A key joins the chain of bucket h.",
     .code = kChainingCode}));

} // namespace hashwood
