#include "ui/playback/finding.h"

#include "core/base/errors.h"
#include <QRegularExpression>

namespace hashwood {
namespace {

Query queryOfMoves(const SearchRun& run, std::size_t fromPly, const std::string& moves) {
    Match played = run.match.upTo(fromPly);
    played.playText(moves);
    Query query{.keys = {played.now().key}};
    if (played.upTo(run.match.plies()) == run.match) {
        const std::span<const Move> path = played.moves().subspan(run.match.plies());
        query.path.emplace(path.begin(), path.end());
    } else if (played.plies() <= run.match.plies()) {
        throw InputError("these moves end before the search begins");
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
    const bool looksLikeBoard =
        text.contains('/') || (text.size() > 5 && !text.contains(QRegularExpression("[0-9]|O-O")));
    throw InputError(looksLikeBoard ? refusals.back() : refusals.front());
}

} // namespace

std::vector<NodeId> nodesWith(const SearchRun& run, const ExactKey& key, NodeId first, NodeId end) {
    std::vector<NodeId> found =
        run.replay.nodesWith(fingerprintOf(run.match.rules().zobrist(key)), first, end);
    std::erase_if(found, [&](NodeId node) { return run.filed(run.positionOf(node)) != key; });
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

} // namespace hashwood
