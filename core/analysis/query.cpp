#include "core/analysis/query.h"

#include "core/analysis/typed_line.h"
#include "core/base/errors.h"
#include "core/base/text.h"
#include <algorithm>
#include <utility>

namespace hashwood {
namespace {

Query queryOfMoves(const Match& match, std::size_t fromPly, const std::string& moves) {
    Match played = match.upTo(fromPly);
    played.playText(moves);
    Query query{.keys = {played.now().key}};
    if (played.upTo(match.plies()) == match) {
        const std::span<const Move> path = played.moves().subspan(match.plies());
        query.path.emplace(path.begin(), path.end());
    } else if (played.plies() <= match.plies()) {
        throw InputError("these moves end before the search begins");
    }
    return query;
}

Query queryOf(const SearchSubject& search, const Recording& /*recording*/,
              const std::string& line) {
    const Match& match = search.match;
    const std::string text = plainLine(search.settings.game, line);
    std::vector<std::string> refusals;
    for (const std::function<Query()>& read : std::initializer_list<std::function<Query()>>{
             [&] { return queryOfMoves(match, match.plies(), text); },
             [&] { return queryOfMoves(match, 0, text); },
             [&] { return Query{.keys = match.rules().completions(text)}; }}) {
        try {
            Query query = read();
            for (ExactKey& key : query.keys) {
                key = search.filed(key);
            }
            return query;
        } catch (const InputError& error) {
            refusals.emplace_back(error.what());
        }
    }
    const bool hasMoves = text.find_first_of("0123456789") != std::string::npos ||
                          text.find("O-O") != std::string::npos;
    const bool looksLikeBoard =
        text.find('/') != std::string::npos || (text.size() > 5 && !hasMoves);
    throw InputError(looksLikeBoard ? refusals.back() : refusals.front());
}

/// The last node that these moves lead to from a root, or kNoNode.
NodeId nodeAfter(const Recording& recording, const TraceNames& names, const std::string& line) {
    const Replay& replay = recording.replay;
    const auto isMove = [&](NodeId child, std::string_view text) {
        const Move move = replay.entering(child).move;
        return recording.moveTo(child) == text ||
               (!TraceNames::isLabel(move) && move != Move::None &&
                names.rules()->moveCode(move) == text);
    };
    // A move may be searched twice, and the line go on only below the second.
    std::vector<NodeId> nodes = replay.roots();
    for (const std::string& move : moveNamesIn(line)) {
        for (const NodeId node : std::exchange(nodes, {})) {
            std::ranges::copy_if(replay.childrenOf(node), std::back_inserter(nodes),
                                 [&](NodeId child) { return isMove(child, move); });
        }
    }
    return nodes.empty() ? kNoNode : nodes.back();
}

Query queryOf(const TraceSubject& subject, const Recording& recording, const std::string& line) {
    if (const NodeId node = nodeAfter(recording, subject.trace.names, line); node != kNoNode) {
        return {.keys = {recording.filed(recording.positionOf(node))},
                .path = recording.replay.movesTo(node)};
    }
    Query query{.keys = subject.trace.names.find(line)};
    if (query.keys.empty()) {
        throw InputError("the trace has no such moves from its root, and no such position");
    }
    return query;
}

Query queryOf(const SubjectDefaults& /*other*/, const Recording& /*recording*/,
              const std::string& /*line*/) {
    throw InputError("this tree has no positions to find");
}

} // namespace

Query parseQuery(const Recording& recording, std::string_view text) {
    const std::string line(trimmed(text));
    return std::visit([&](const auto& subject) { return queryOf(subject, recording, line); },
                      recording.subject);
}

} // namespace hashwood
