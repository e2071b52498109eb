#include "ui/panels/guide/insight_card.h"

#include "ui/panels/guide/two_orders.h"
#include "ui/present/theme/drawing.h"
#include "ui/present/theme/widgets.h"
#include "ui/present/wording/choice_wording.h"
#include "ui/present/wording/fate_wording.h"
#include "ui/present/wording/names.h"
#include "ui/present/wording/outline_wording.h"
#include "ui/present/wording/table_sentences.h"
#include "ui/present/wording/wording.h"

#include "core/table/table_info.h"
#include <QTextBrowser>

namespace hashwood {

InsightCard::InsightCard(Playback& playback)
    : playback_(playback), title_(makeShrinkingLabel(TextStyle::Heading)),
      text_(makeTextView("insight-text", tr("Explanation"))) {
    setObjectName("insight");
    title_->setObjectName("insight-title");

    text_->viewport()->setAutoFillBackground(false);
    text_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* const heading = new QHBoxLayout;
    heading->addSpacing(18);
    heading->addWidget(title_, 1);
    auto* const buttons = new WrappingRow;
    goOn_ = addButton(*buttons, "go-on", tr("Go on"), [this] {
        playback_.select({});
        playback_.play();
    });
    goOn_->setDefault(true);
    orders_ = addButton(*buttons, "both-orders", tr("Play both orders"),
                        [this] { makeTwoOrders(playback_, nodes_, this)->open(); });

    done_ = addButton(*buttons, "done-asking", tr("Back to the game"),
                      [this] { playback_.ask(std::nullopt); });
    buttons->addStretch(1);
    auto* const column = new QVBoxLayout(this);
    column->setContentsMargins(11, 8, 8, 9);
    column->setSpacing(4);
    column->addLayout(heading);
    column->addWidget(text_, 1);
    column->addLayout(buttons);
    whenTextScales(this, [this] { setFixedWidth(scaled(240)); });
    connect(&playback, &Playback::recordingChanged, this, [this] { answered_.reset(); });
    hide();
}

InsightCard::Insight InsightCard::ofQuestion() const {
    const Recording& recording = playback_.recording();
    const std::vector<Move>& line = *playback_.question();
    if (line.empty() || playback_.nodeOnShow() == kNoNode) {
        return {Meaning::Path,
                tr("Why not…?"),
                {tr("The board is back where the engine had to choose. Make the move that you "
                    "would play for %1, or type a whole line.")
                     .arg(Names(recording).sideName(recording.replay.entering(0).side))}};
    }
    return {Meaning::Path,
            tr("Why not %1?").arg(Names(recording).movesFrom(recording.positionOf(0), line)),
            tellFate(recording, line, fateOf(playback_, line))};
}

bool InsightCard::showsOneBoard() const {
    return nodes_[0] == kNoNode || playback_.recording().positionOf(nodes_[0]) ==
                                       playback_.recording().positionOf(nodes_[1]);
}

InsightCard::Insight InsightCard::ofHit() const {
    const Recording& recording = playback_.recording();
    const Probe& probe = *recording.replay.happened<Probe>(recording.replay.node(nodes_[1]).probe);
    const std::uint64_t saved = recording.workBehind(probe.entry);
    QString use =
        tr("This time the stored value is not enough to settle it, so it is searched again.");
    if (probe.verdict == Verdict::Used) {
        use = saved == 0
                  ? tr("Its value comes straight from the table.")
                  : tr("Its value comes straight from the table, which saves looking at %1 again.")
                        .arg(positionsText(saved));
    }
    const Names names(recording);
    if (probe.verdict == Verdict::Open) {
        return {Meaning::Hit,
                tr("A hit on an open entry"),
                {tr("After %1 the board is one that has stood on the way here.")
                     .arg(names.movesTo(nodes_[1])),
                 tr("Its entry is still flagged as open, and the flag has counted the visits. So "
                    "the table has found a repetition, and the line counts as a draw.")}};
    }
    const auto* const search = std::get_if<SearchSubject>(&recording.subject);
    return {Meaning::Hit,
            tr("A hit: seen before"),
            {search == nullptr || showsOneBoard() ? tr("Two orders of moves reach this board:")
                                                  : tellOtherBoard(*search) + ':',
             tr("First: %1\nNow: %2")
                 .arg(nodes_[0] != kNoNode
                          ? names.movesTo(nodes_[0])
                          : originText(recording, *recording.replay.originOf(probe.entry)),
                      names.movesTo(nodes_[1])),
             tr("The engine stored its result the first time, and now finds it in %1.")
                     .arg(placeText(playback_, probe.walk.bucket)) +
                 ' ' + use},
            nodes_[0] != kNoNode && search != nullptr && showsOneBoard()};
}

InsightCard::Insight InsightCard::ofChain() const {
    return {Meaning::Store,
            tr("The first chain"),
            {tr("The engine stores what it finds in a hash table. A hash function turns each "
                "position into the number of a bucket."),
             tr("Two positions have just got the same number, %1. They hang there in a list, "
                "called a chain. The longer a chain, the slower a look-up.")
                 .arg(countText(playback_.current<Store>()->bucket))}};
}

InsightCard::Insight InsightCard::ofResize() const {
    return {Meaning::Resize,
            tr("A resize"),
            {tr("The load is the number of entries for each bucket."),
             tellResize(playback_.recording(), playback_.moment() - 1),
             tr("That keeps look-ups quick.")}};
}

std::optional<InsightCard::Insight> InsightCard::ofChoice() const {
    const Recording& recording = playback_.recording();
    const auto* const search = std::get_if<SearchSubject>(&recording.subject);
    if (search == nullptr || !search->result || playback_.nodeOnShow() == kNoNode) {
        return std::nullopt;
    }
    const NodeId root = recording.replay.rootOf(playback_.nodeOnShow());
    const NodeId best = recording.replay.bestChildOf(root);
    if (best == kNoNode || recording.replay.entering(best).move != search->result->best) {
        return std::nullopt;
    }
    return Insight{Meaning::Path, tr("Why %1?").arg(Names(recording).spokenMoveTo(best)),
                   tellChoice(recording, root)};
}

void InsightCard::refresh(bool explainsEvents, NodeId storer, NodeId hit) {
    const bool explains = explainsEvents && !playback_.isPlaying() && !playback_.hidesFuture();
    const bool isAnswered =
        std::exchange(answered_, playback_.question()) == playback_.question() &&
        playback_.question();
    if (isAnswered) {
        return;
    }
    nodes_ = {storer, hit};
    std::optional<Insight> insight;
    if (playback_.question()) {
        insight = ofQuestion();
    } else if (explains && playback_.highlight() == Highlight::Chain &&
               !tableInfo(playback_.recording().tableSettings().kind).ownRule) {
        insight = ofChain();
    } else if (explains &&
               (storer != kNoNode ||
                (hit != kNoNode && playback_.highlight() == Highlight::OpenHit) ||
                (hit != kNoNode && playback_.replay().node(hit).hit == HitKind::Transposition &&
                 playback_.replay().originOf(playback_.recording().entryHitBy(hit))))) {
        insight = ofHit();
    } else if (explains && playback_.current<Resize>() != nullptr && !playback_.isAtEnd()) {
        insight = ofResize();
    } else if (explains && playback_.tour() && playback_.moment() == 0) {
        insight = {Meaning::Path, playback_.tour()->title, {playback_.tour()->text}};
    } else if (explains && playback_.isAtEnd() && playback_.spotlight().node == kNoNode) {
        insight = ofChoice();
    }
    setVisible(insight.has_value());
    if (!insight) {
        return;
    }
    meaning_ = insight->meaning;
    title_->setText(insight->title);
    QString html;
    for (const QString& paragraph : insight->paragraphs) {
        html += "<p style='margin:0 0 5px; white-space:pre-wrap'>" + paragraph.toHtmlEscaped();
    }
    text_->setHtml(html);
    orders_->setVisible(insight->hasTwoOrders);
    goOn_->setVisible(!playback_.question() && (!playback_.isAtEnd() || playback_.moment() == 0));
    done_->setVisible(playback_.question().has_value());
    update();
}

void InsightCard::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paintBox(painter, QRectF(rect()).adjusted(1, 1, -1, -1), 8,
             blend(theme().card, theme().tint(meaning_), 0.45), QPen(theme().of(meaning_), 1.4));
    paintMarker(painter, meaning_, {18, title_->y() + title_->fontMetrics().height() / 2.0}, 11);
}

} // namespace hashwood
