#include "ui/present/wording/score_wording.h"
#include "ui/present/wording/names.h"

namespace hashwood {
namespace {

bool areScoresRaw = false;

QString signedText(double number) {
    return (number < 0 ? "−" : "") +
           (std::isinf(number) ? "∞" : QString::number(std::abs(number), 'g', 9));
}

} // namespace

bool showsRawScores() {
    return areScoresRaw;
}

void setShowsRawScores(bool raw) {
    areScoresRaw = raw;
}

QString ScoreWording::ofWritten(double number, Side side) const {
    if (isRaw()) {
        return signedText(number);
    }
    const double unit = recording_.importedTrace()->header.unit;
    const double worth = (side == Side::First ? number : -number) / unit;
    return (worth > 0 ? "+" : "") +
           (unit == 100 ? QString::number(worth + 0, 'f', 2).replace('-', "−") : signedText(worth));
}

QString ScoreWording::of(Score score, Bound bound, Side side) const {
    if (side == Side::Second && !isRaw()) {
        return of(-score, flipped(bound), Side::First);
    }
    if (recording_.traits().isOnePlayer && !isRaw()) {
        return ofWay(score, bound);
    }
    const bool isBrief = length_ == Length::Brief;
    QString text;
    if (bound == Bound::Upper || bound == Bound::Lower) {
        text = QString(bound == Bound::Upper ? "≤" : "≥") + (isBrief ? "" : " ");
    }
    if (isRaw()) {
        return text + signedText(recording_.rawOf(score));
    }
    if (std::abs(score) > kWin) {
        return text + (score > 0 ? "+∞" : "−∞");
    }
    if (isDecisive(score)) {
        return text + ofWin(score);
    }
    if (score == kDraw && recording_.traits().isSolved) {
        return text + (isBrief ? tr("draw") : tr("a draw"));
    }
    if (score != kDraw) {
        const char* const plus = recording_.traits().writesPlus ? "+" : "";
        text += score > 0 ? plus : "−";
    }
    return text + toQt(recording_.worthText(score));
}

QString ScoreWording::ofWay(Score score, Bound bound) const {
    const int moves = winDistance(score).value_or(-score);
    const bool isExact = isDecisive(score) && bound != Bound::Upper;
    if (length_ == Length::Brief) {
        return (isExact ? tr("%1 to go") : tr("≥ %1")).arg(moves);
    }
    return (isExact ? tr("%1 to the goal") : tr("at least %1 to the goal"))
        .arg(counted(static_cast<std::uint64_t>(std::abs(moves)), tr("move"), tr("moves")));
}

QString ScoreWording::heading() const {
    if (recording_.traits().isOnePlayer && !isRaw()) {
        return tr("Moves left");
    }
    return isRaw() ? tr("Raw score") : tr("For %1").arg(Names(recording_).sideName(Side::First));
}

QString ScoreWording::ofWin(Score score) const {
    const bool isBrief = length_ == Length::Brief;
    const QString winner = Names(recording_).sideName(score > 0 ? Side::First : Side::Second);
    const int moves = (kWin - std::abs(score) + 1) / 2;
    if (moves <= 0) {
        return isBrief ? tr("%1 won").arg(winner.front()) : tr("%1 has won").arg(winner);
    }
    return (isBrief ? tr("%1 in %2").arg(winner.front()) : tr("%1 wins in %2").arg(winner))
        .arg(moves);
}

QString ScoreWording::ofNode(NodeId node) const {
    const Node& indexed = recording_.replay.node(node);
    const Leave& leave = *recording_.replay.happened<Leave>(indexed.leave);
    if (leave.source == Source::Stopped) {
        return recording_.traits().algorithm ? tr("stopped") : tr("no value");
    }
    if (recording_.traits().isOnePlayer && !isRaw() && length_ == Length::Brief &&
        leave.source == Source::Estimate && isDecisive(leave.score)) {
        return tr("h %1").arg(*winDistance(leave.score) - indexed.ply);
    }
    return of(relativeToNode(leave.score, isRaw() ? 0 : indexed.ply), leave.bound,
              recording_.replay.entering(node).side);
}

QString ScoreWording::knownOf(NodeId node, EventIndex moment) const {
    const Node& indexed = recording_.replay.node(node);
    if (indexed.leave < moment) {
        return ofNode(node);
    }
    if (const auto* const store = recording_.replay.happened<Store>(indexed.store, moment)) {
        return recording_.replay.entry(store->entry).data.bound == Bound::None
                   ? QString()
                   : ofEntry(store->entry);
    }
    const auto* const probe = recording_.replay.happened<Probe>(indexed.probe, moment);
    return probe != nullptr && probe->verdict == Verdict::Used ? ofEntry(probe->entry) : QString();
}

QString ScoreWording::plainlyOf(NodeId node, EventIndex moment) const {
    const Replay& replay = recording_.replay;
    QString known = knownOf(node, moment);
    const auto* const leave = replay.happened<Leave>(replay.node(node).leave);
    if (known.isEmpty() || recording_.traits().isOnePlayer || leave == nullptr ||
        leave->source == Source::Stopped || replay.node(node).parent == kNoNode ||
        (leave->bound != Bound::Lower && leave->bound != Bound::Upper)) {
        return known;
    }
    const bool isRefuted = leave->bound == Bound::Lower;
    const Enter& enter = replay.entering(node);
    if (isDecisive(leave->score) && (leave->score > 0) == isRefuted) {
        return tr("%1 wins").arg(
            Names(recording_).sideName(isRefuted ? enter.side : opponent(enter.side)).front());
    }
    if (!isRefuted) {
        return isDecisive(leave->score) ? QString() : tr("enough");
    }
    return leave->score > enter.window.beta ? tr("worse") : tr("no better");
}

QString ScoreWording::ofEntry(EntryId entry) const {
    const StoredEntry& stored = recording_.replay.entry(entry);
    if (stored.data.bound == Bound::None) {
        return stored.data.open > 0 ? tr("open") : tr("no value");
    }
    return of(stored.data.score, stored.data.bound, recording_.sideToMove(stored.key));
}

std::pair<QString, QString> ScoreWording::ofWindow(NodeId node, EventIndex moment) const {
    Window window = recording_.replay.windowAt(node, moment);
    if (isRaw()) {
        window = recording_.replay.entering(node).window;
        return {signedText(recording_.rawOf(window.alpha)),
                signedText(recording_.rawOf(window.beta))};
    }
    if (recording_.replay.entering(node).side == Side::Second) {
        window = {-window.beta, -window.alpha};
    }
    const auto edge = [&](Score score) {
        // Many engines take their mate score for the open end of a window.
        if (std::abs(score) >= (recording_.importedTrace() != nullptr ? kWin : kInfinity)) {
            return QString(score > 0 ? "+∞" : "−∞");
        }
        // A win that is already assured higher up may be quicker than any that could follow here.
        const Score fromHere = relativeToNode(score, recording_.replay.node(node).ply);
        if (std::abs(fromHere) >= kWin) {
            const QString winner =
                Names(recording_).sideName(score > 0 ? Side::First : Side::Second);
            return length_ == Length::Brief ? tr("faster %1 win").arg(winner.front())
                                            : tr("a sooner win for %1").arg(winner);
        }
        return of(fromHere, Bound::Exact, Side::First);
    };
    return {edge(window.alpha), edge(window.beta)};
}

} // namespace hashwood
