#include "ui/playback/finding.h"

#include "core/base/errors.h"
#include <QRegularExpression>
#include <bitset>

namespace hashwood {
namespace {

Query queryOfMoves(const SearchRun& run, std::size_t fromPly, const std::string& moves) {
    Match played = run.match.upTo(fromPly);
    played.playText(moves);
    Query query{.keys = {played.now().key}};
    if (played.upTo(run.match.plies()) == run.match) {
        const std::span<const Move> path = played.moves().subspan(run.match.plies());
        query.path.emplace(path.begin(), path.end());
    }
    return query;
}

Query readQuery(const SearchRun& run, const QString& text) {
    const std::string typed = text.toStdString();
    std::vector<std::string> refusals;
    for (const std::function<Query()>& read : std::initializer_list<std::function<Query()>>{
             [&] { return queryOfMoves(run, run.match.plies(), typed); },
             [&] { return queryOfMoves(run, 0, typed); },
             [&] { return Query{.keys = run.match.rules().completions(typed)}; }}) {
        try {
            return read();
        } catch (const InputError& error) {
            refusals.emplace_back(error.what());
        }
    }
    const bool looksLikeMoves =
        !text.contains('/') && text.contains(QRegularExpression("[0-9]|O-O"));
    throw InputError(looksLikeMoves ? refusals.front() : refusals.back());
}

} // namespace

std::vector<Sighting> nodesWith(const SearchRun& run, std::span<const ExactKey> keys, NodeId first,
                                NodeId end) {
    // The sieve fits in the nearest cache, and lets few nodes through to the dearer tests.
    std::bitset<1U << 16U> sieve;
    std::vector<Fingerprint> wanted;
    for (const ExactKey& key : keys) {
        wanted.push_back(fingerprintOf(run.match.rules().zobrist(key)));
        sieve[wanted.back() % sieve.size()] = true;
    }
    const std::span<const Fingerprint> fingerprints = run.replay.fingerprints();
    std::vector<Sighting> found;
    for (NodeId node = first; node < end; ++node) {
        if (sieve[fingerprints[node] % sieve.size()] &&
            std::ranges::find(wanted, fingerprints[node]) != wanted.end()) {
            if (const auto key = std::ranges::find(keys, run.filed(run.positionOf(node)));
                key != keys.end()) {
                found.push_back({node, static_cast<std::size_t>(key - keys.begin())});
            }
        }
    }
    return found;
}

Query parseQuery(const SearchRun& run, QString text) {
    // A line may have been copied from the inspector.
    Query query = readQuery(run, text.replace(u'→', ' ').replace(QChar(0x2011), '-'));
    for (ExactKey& key : query.keys) {
        key = run.filed(key);
    }
    return query;
}

std::vector<Move> movesTo(const Replay& replay, NodeId node) {
    std::vector<Move> moves;
    for (; replay.node(node).parent != kNoNode; node = replay.node(node).parent) {
        moves.push_back(replay.entering(node).move);
    }
    std::ranges::reverse(moves);
    return moves;
}

} // namespace hashwood
