#include "ui/panels/game/game_status.h"

#include "core/formats/pgn/game_record.h"
#include "ui/present/boards/board_painter.h"
#include "ui/present/wording/score_wording.h"
#include "ui/present/wording/summary_wording.h"
#include "ui/present/wording/wording.h"

namespace hashwood {
namespace {

QString resultOf(const GameSession& session) {
    switch (session.match().now().outcome) {
    case Outcome::Passes:
    case Outcome::Goal:
    case Outcome::Win: return translated(session.game().winText);
    case Outcome::Checkmate: return QObject::tr("Checkmate.");
    case Outcome::Stalemate: return QObject::tr("Stalemate: no legal move, and no check.");
    case Outcome::Repetition: return QObject::tr("The same position for the third time.");
    case Outcome::FiftyMove: return QObject::tr("Fifty moves without a capture or pawn move.");
    case Outcome::Material: return QObject::tr("Too little material is left for a mate.");
    case Outcome::Full: return QObject::tr("The board is full.");
    case Outcome::None: break;
    }
    return {};
}

QString originOf(const GameSession& session) {
    const auto tag = [&](std::string_view name) {
        const QString value = isolated(valueOf(session.seat().tags, name));
        return value == "?" || value == "*" ? QString() : value;
    };
    QStringList parts{
        tag("White").isEmpty() && tag("Black").isEmpty() ? QString()
                                                         : tag("White") + " – " + tag("Black"),
        tag("Result"), tag("Event"),
        tag("BestMove").isEmpty() ? QString() : QObject::tr("best is %1").arg(tag("BestMove"))};
    parts.removeAll(QString());
    return parts.join(", ");
}

QString verdictOf(const GameSession& session) {
    const Situation& now = session.match().now();
    if (now.outcome == Outcome::Goal) {
        return QObject::tr("Solved in %1")
            .arg(counted(session.match().plies(), QObject::tr("move"), QObject::tr("moves")));
    }
    if (now.score == kDraw) {
        return QObject::tr("Draw");
    }
    return now.outcome == Outcome::Passes ? marginText(session.game(), now.sideToMove, now.score)
                                          : QObject::tr("%1 wins").arg(translated(
                                                session.game().sideName(opponent(now.sideToMove))));
}

/// What a player should know that the board does not show.
QString adviceFor(GameSession& session) {
    const Situation& now = session.match().now();
    if (const std::optional<Book::Lookup> inBook = session.lookUpInBook()) {
        if (inBook->totalWeight() > 0) {
            return QObject::tr("The arrows are the book's moves.");
        }
        // A position that has been set up was never in it.
        if (session.match().before(0).key == Match(session.game().rules).now().key) {
            return QObject::tr("Out of the book.");
        }
    }
    QStringList parts{boardPainter(session.settings().game).remarkOn(now.key)};
    if (!now.barred.empty()) {
        parts << QObject::tr("A cross marks a move that would bring back an earlier board.");
    }
    if (boardPainter(session.settings().game).placeOf(now.key)) {
        parts << QObject::tr("Each cell shows how often the search has come there.");
    }
    if (session.match().plies() == 0 && !session.game().howToPlay.empty()) {
        parts.prepend(translated(session.game().howToPlay));
    }
    parts.removeAll(QString());
    return parts.join(' ');
}

GameStatus statusOfUser(GameSession& session, bool isAtEnd) {
    const Situation& now = session.match().now();
    const QString mover = translated(session.game().sideName(now.sideToMove));
    QString detail = originOf(session);
    QString status =
        (session.isLookingBack() || !detail.isEmpty() ? QObject::tr("%1 to move")
                                                      : QObject::tr("You are %1 · your move"))
            .arg(mover);
    if (const std::optional<SearchResult>& way = session.searches().subject().result;
        session.game().isOnePlayer) {
        const bool isKnown =
            way && isDecisive(way->score) && session.searches().subject().match == session.match();
        status = isKnown ? QObject::tr("Your move · %1 to go at best").arg(way->line.size())
                         : QObject::tr("Your move");
    }
    if (detail.isEmpty() && session.isLookingBack()) {
        detail = isAtEnd ? QObject::tr("A move now plays on from here.")
                         : QObject::tr("A new move starts a variation.");
    }
    if (const Move hint = session.hintedMove(); hint != Move::None) {
        detail = QObject::tr("The engine suggests %1.")
                     .arg(toQt(session.match().rules().moveName(now.key, hint)));
    }
    return {status, detail.isEmpty() ? adviceFor(session) : detail};
}

} // namespace

GameStatus statusOf(GameSession& session) {
    const bool isOutside = session.searches().isOutside();
    QString status = isOutside ? QObject::tr("%1's turn").arg(session.searches().engine().name())
                               : QObject::tr("The engine's turn");
    QString detail = originOf(session);
    const bool isAtEnd = session.seat().tree.firstAfter(session.seat().shown) == kNoGameNode;
    if (session.match().isOver() && (!session.isLookingBack() || isAtEnd)) {
        status = verdictOf(session);
        detail = resultOf(session);
    } else if (session.isUsersTurn()) {
        const GameStatus own = statusOfUser(session, isAtEnd);
        status = own.headline;
        detail = own.detail;
    } else if (session.showsBook()) {
        detail = QObject::tr("It takes its move from the book.");
    } else if (session.isSearching()) {
        detail = QObject::tr("It is thinking.");
    } else if (session.isMovePending()) {
        detail = session.playback().isPlaying() ? QObject::tr("It moves when the replay ends.")
                                                : QObject::tr("Its thinking is paused.");
    }
    return {status, session.searches().failure().isEmpty() ? detail : session.searches().failure()};
}

std::optional<Evaluation> evaluationOf(GameSession& session) {
    const SearchSubject& search = session.searches().subject();
    if (const Situation& now = session.match().now(); session.match().isOver()) {
        const double share = (now.sideToMove == Side::First) == (now.score < kDraw) ? 0 : 1;
        return Evaluation{now.score != kDraw ? share : 0.5, QObject::tr("The game is over")};
    }
    if (search.purpose == SearchPurpose::None) {
        return Evaluation{.words =
                              QObject::tr("Who stands better. The engine has not judged yet.")};
    }
    if (!search.result || session.isMovePending()) {
        return std::nullopt;
    }
    const Side side = search.match.now().sideToMove;
    const Score score = side == Side::First ? search.result->score : -search.result->score;
    const double lead = isDecisive(score) ? score : search.worthOf(score) / 4;
    return Evaluation{0.5 + 0.5 * lead / (1 + std::abs(lead)),
                      QObject::tr("Who stands better, by the engine's last search: %1")
                          .arg(ScoreWording(Recording(SearchSubject(search.match, search.settings)))
                                   .of(search.result->score, Bound::Exact, side))};
}

} // namespace hashwood
