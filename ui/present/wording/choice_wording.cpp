#include "ui/present/wording/choice_wording.h"

#include "core/analysis/branches.h"
#include "ui/present/wording/names.h"
#include "ui/present/wording/score_wording.h"
#include "ui/present/wording/wording.h"

#include "core/analysis/folding.h"
#include "ui/present/wording/way_wording.h"
#include <QCoreApplication>

namespace hashwood {
namespace {

class ChoiceWording {
    Q_DECLARE_TR_FUNCTIONS(ChoiceWording)

public:
    ChoiceWording(const Recording& recording, NodeId root)
        : recording_(recording), names_(recording), rivals_(rivalsIn(recording.replay, root)),
          best_(recording.replay.bestChildOf(root)), side_(recording.replay.entering(root).side) {}

    QString choice() const {
        const Leave& leave =
            *recording_.replay.happened<Leave>(recording_.replay.node(best_).leave);
        if (leave.source == Source::GameOver) {
            if (leave.score == kDraw) {
                return tr("It ends the game in a draw.");
            }
            return leave.score < kDraw ? tr("It wins the game.")
                                       : tr("It ends the game, which is lost.");
        }
        if (const Leave* const end =
                recording_.replay.resultOf(endOfBestLine(recording_.replay, best_));
            end != nullptr && end->source == Source::History) {
            return capture() + tr("It leads to a draw, by repetition or by the fifty-move rule.");
        }
        const QString value = ScoreWording(recording_).ofNode(best_);
        const auto* const search = std::get_if<SearchSubject>(&recording_.subject);
        if (recording_.traits().isSolved || isDecisive(rivals_.best) ||
            (search != nullptr && search->result && search->result->isProved)) {
            return capture() + tr("With the best play from both sides: %1.").arg(value);
        }
        return capture() +
               (side_ == Side::First ? tr("%1 wants the highest value, and this move gets %2.")
                                     : tr("%1 wants the lowest value, and this move gets %2."))
                   .arg(names_.sideName(side_), value) +
               (isChess() ? tr(" A pawn is worth about 1.") : QString());
    }

    QString losers() const {
        return rivals_.losing.empty()
                   ? QString()
                   : tr("%1 can force a win after %2.")
                         .arg(names_.sideName(opponent(side_)), listOf(rivals_.losing));
    }

    QString worse() const {
        return rivals_.worse.empty() ? QString()
                                     : tr("%1 is clearly worse off after %2.")
                                               .arg(names_.sideName(side_), listOf(rivals_.worse)) +
                                           answerTo(rivals_.worse.front());
    }

    QString others() const {
        if (rivals_.noBetter.empty()) {
            return rivals_.losing.empty() && rivals_.worse.empty()
                       ? tr("No other move had to be tried.")
                       : QString();
        }
        return tr("%1 does no better with %2.")
                   .arg(names_.sideName(side_), listOf(rivals_.noBetter)) +
               answerTo(rivals_.noBetter.front());
    }

private:
    bool isChess() const { return recording_.traits().game == GameId::Chess; }

    QString capture() const {
        if (!isChess()) {
            return {};
        }
        constexpr std::size_t kSquares = 64;
        const auto countOf = [this](NodeId node, char piece) {
            const KeyText text =
                gameInfo(GameId::Chess).rules.speller()(recording_.positionOf(node));
            return std::ranges::count(text.view().substr(0, kSquares), piece);
        };
        const std::string_view victims = side_ == Side::First ? "pnbrq" : "PNBRQ";
        const std::array names{tr("a pawn"), tr("a knight"), tr("a bishop"), tr("a rook"),
                               tr("a queen")};
        for (std::size_t piece = 0; piece < victims.size(); ++piece) {
            if (countOf(best_, victims[piece]) <
                countOf(recording_.replay.node(best_).parent, victims[piece])) {
                return tr("It takes %1. ").arg(names.at(piece));
            }
        }
        return {};
    }

    QString answerTo(NodeId rival) const {
        const NodeId reply = recording_.replay.bestChildOf(rival);
        return reply == kNoNode
                   ? QString()
                   : tr(" After %1, %2 answers %3.")
                         .arg(names_.spokenMoveTo(rival), names_.sideName(opponent(side_)),
                              names_.spokenMoveTo(reply));
    }

    QString listOf(const std::vector<NodeId>& nodes) const {
        constexpr std::size_t kMostNamed = 4;
        QStringList moves;
        for (const NodeId node :
             std::span(nodes).first(nodes.size() > kMostNamed ? 2 : nodes.size())) {
            moves << names_.spokenMoveTo(node);
        }
        const QString last = nodes.size() > kMostNamed ? tr("%1 other moves").arg(nodes.size() - 2)
                                                       : moves.takeLast();
        return moves.isEmpty() ? last : tr("%1 or %2").arg(moves.join(", "), last);
    }

    const Recording& recording_;
    Names names_;
    Rivals rivals_;
    NodeId best_;
    Side side_;
};

} // namespace

QStringList tellChoice(const Recording& recording, NodeId root) {
    if (recording.traits().isOnePlayer) {
        return WayWording(recording, root).choice();
    }
    const ChoiceWording wording(recording, root);
    QStringList paragraphs{wording.choice(), wording.others(), wording.worse(), wording.losers()};
    paragraphs.removeAll(QString());
    return paragraphs;
}

} // namespace hashwood
