#include "core/model/recording.h"

#include "core/table/table_info.h"

namespace hashwood {

Recording::Recording(Subject about, Replay events)
    : subject(std::move(about)), replay(std::move(events)),
      traits_(std::visit([](const auto& each) { return each.traits(); }, subject)) {}

Recording::Recording(const SavedSearch& saved)
    : Recording(SearchSubject(saved.match, saved.settings, saved.purpose),
                std::move(*saved.replay)) {
    auto& search = std::get<SearchSubject>(subject);
    search.result = saved.result;
    search.before = saved.before;
    search.outline = saved.outline;
    search.wasSaved = true;
}

std::optional<SavedSearch> savedSearchOf(const std::shared_ptr<Recording>& recording) {
    const auto* const search = std::get_if<SearchSubject>(&recording->subject);
    if (search == nullptr || !search->result || recording->isGrowing) {
        return std::nullopt;
    }
    return SavedSearch{search->match,
                       search->settings,
                       search->purpose,
                       *search->result,
                       search->before,
                       {recording, &recording->replay},
                       recording->replay.hasGaps() ? search->outline : nullptr};
}

void Recording::addEmptyTable() {
    if (const TableSettings& table = tableSettings(); table.kind != TableKind::None) {
        Chunk chunk;
        chunk.layouts.push_back({.layout = std::make_shared<Layout>(table.shape(), table.size())});
        replay.append(std::move(chunk));
    }
}

ExactKey Recording::positionOf(NodeId node) const {
    return std::visit([&](const auto& each) { return each.positionOf(replay, node); }, subject);
}

ExactKey Recording::filed(const ExactKey& position) const {
    return std::visit([&](const auto& each) { return each.filed(position); }, subject);
}

std::optional<KeyHashes> Recording::hashesOf(const ExactKey& key) const {
    return std::visit([&](const auto& each) { return each.hashesOf(replay, key); }, subject);
}

Side Recording::sideToMove(const ExactKey& position) const {
    return std::visit([&](const auto& each) { return each.sideToMove(position); }, subject);
}

std::string Recording::nameOf(const ExactKey& position, Move move) const {
    return std::visit([&](const auto& each) { return each.nameOf(position, move); }, subject);
}

std::string Recording::noteOn(NodeId node) const {
    return std::visit([&](const auto& each) { return each.noteOn(node); }, subject);
}

double Recording::worthOf(Score score) const {
    return std::visit([&](const auto& each) { return each.worthOf(score); }, subject);
}

std::string Recording::worthText(Score score) const {
    return std::visit([&](const auto& each) { return each.worthText(score); }, subject);
}

bool Recording::endsInSummary() const {
    return std::visit([](const auto& each) { return each.endsInSummary(); }, subject);
}

const SearchResult* Recording::resultBefore() const {
    return std::visit([](const auto& each) { return each.resultBefore(); }, subject);
}

std::optional<Depth> Recording::depthOf(NodeId node) const {
    const bool isKnown = std::visit([&](const auto& each) { return each.hasDepth(node); }, subject);
    return isKnown ? std::optional<Depth>(replay.entering(node).depth) : std::nullopt;
}

ExactKey Recording::keyAt(EventIndex event) const {
    return traits_.hasTree ? filed(positionOf(replay.nodeOf(event)))
                           : ExactKey{{KeySubject::numberAt(replay, event)}};
}

std::optional<Recording::Address> Recording::addressOf(const ExactKey& key,
                                                       const TableSize& size) const {
    const std::optional<Bucket> home = bucketOf(key, size);
    const std::optional<KeyHashes> hashes = hashesOf(key);
    if (!home || !hashes) {
        return std::nullopt;
    }
    const Bucket buckets = size.sizeOfArrayWith(*home);
    return Address{size.seed > 0 ? hashes->seeded(size.seed) : hashes->plain(buckets), buckets,
                   *home};
}

std::optional<Bucket> Recording::bucketOf(const ExactKey& key, const TableSize& size) const {
    const std::vector<Bucket> route = routeOf(key, size, 1);
    return route.empty() ? std::nullopt : std::optional(route.front());
}

std::vector<Bucket> Recording::routeOf(const ExactKey& key, const TableSize& size,
                                       std::size_t most) const {
    const std::optional<KeyHashes> hashes = size.buckets > 0 ? hashesOf(key) : std::nullopt;
    if (!hashes) {
        const std::optional<Bucket> told = std::visit(
            [&](const auto& each) { return each.toldBucketOf(replay, key, size.buckets); },
            subject);
        return told && size.buckets > 0 ? std::vector{*told} : std::vector<Bucket>();
    }
    try {
        return tableInfo(tableSettings().kind).route(*hashes, size, most);
    } catch (const ArithmeticError&) {
        // The table need never have come as far as the try that fails.
        return most > 1 ? routeOf(key, size, most > 64 ? most / 2 : most - 1)
                        : std::vector<Bucket>();
    }
}

std::string Recording::moveTo(NodeId node) const {
    const NodeId parent = replay.node(node).parent;
    if (parent == kNoNode) {
        return {};
    }
    const Enter& enter = replay.entering(node);
    return enter.errand == Errand::NullMove ? "pass" : nameOf(positionOf(parent), enter.move);
}

std::string Recording::codeTo(NodeId node) const {
    const Move move = replay.entering(node).move;
    if (const ImportedTrace* const trace = importedTrace();
        trace != nullptr && move != Move::None) {
        return trace->names.codeOf(move);
    }
    return traits_.game && move != Move::None ? gameInfo(*traits_.game).rules.moveCode(move)
                                              : moveTo(node);
}

double Recording::rawOf(Score score) const {
    if (const ImportedTrace* const trace = importedTrace()) {
        return trace->scores.writtenOf(score);
    }
    return std::abs(score) == kInfinity ? score * std::numeric_limits<double>::infinity() : score;
}

std::vector<NodeId> Recording::nodesWith(const ExactKey& key, NodeId first, NodeId end) const {
    const Fingerprint fingerprint =
        std::visit([&](const auto& each) { return each.fingerprintOfFiled(key); }, subject);
    std::vector<NodeId> found = replay.nodesWith(fingerprint, first, end);
    std::erase_if(found, [&](NodeId node) { return filed(positionOf(node)) != key; });
    return found;
}

EntryId Recording::entryHitBy(NodeId node, EventIndex moment) const {
    const auto* const probe = replay.happened<Probe>(replay.node(node).probe, moment);
    return probe == nullptr ? EntryId::None : probe->found();
}

std::uint64_t Recording::workBehind(EntryId entry) const {
    const StoredEntry& stored = replay.entry(entry);
    if (stored.storedBy == kNoNode || replay.beganEarlier(stored.storedBy)) {
        return std::max<std::uint64_t>(expandCount(stored.data.work), 1) - 1;
    }
    return replay.workOf(stored.storedBy) - 1;
}

EntryId Recording::evictorOf(EntryId entry) const {
    const auto* const store =
        entry == EntryId::None ? nullptr : replay.happened<Store>(replay.entry(entry).goneAt);
    return store == nullptr ? EntryId::None : store->entry;
}

} // namespace hashwood
