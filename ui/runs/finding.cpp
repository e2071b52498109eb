#include "ui/runs/finding.h"

#include "core/base/errors.h"
#include <QRegularExpression>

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

Query readQuery(const Match& match, const QString& text) {
    const std::string typed = text.toStdString();
    std::vector<std::string> refusals;
    for (const std::function<Query()>& read : std::initializer_list<std::function<Query()>>{
             [&] { return queryOfMoves(match, match.plies(), typed); },
             [&] { return queryOfMoves(match, 0, typed); },
             [&] { return Query{.keys = match.rules().completions(typed)}; }}) {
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

Query queryIn(const Match& match, QString text) {
    // A line may have been copied from the inspector.
    return readQuery(match, text.replace(u'→', ' ').replace(QChar(0x2011), '-'));
}

} // namespace hashwood
