#include "ui/panels/debugger/find_bar.h"

#include "core/base/errors.h"
#include "core/formats/trace/trace_names.h"
#include "ui/panels/game/setup_dialog.h"
#include "ui/present/theme/theme.h"
#include "ui/present/wording/names.h"
#include "ui/present/wording/wording.h"
#include <QKeyEvent>
#include <QLineEdit>
#include <ranges>

namespace hashwood {

FindBar::FindBar(Playback& playback)
    : playback_(playback), text_(new QLineEdit), previous_(new QAction(tr("Previous"), this)),
      board_(new QAction(tr("Board…"), this)) {
    board_->setToolTip(tr("Set up the position to find"));
    connect(board_, &QAction::triggered, this, &FindBar::askForBoard);
    text_->setObjectName("find-text");
    text_->setAccessibleName(tr("Find a position"));
    text_->setTextMargins(5, 0, 2, 0);
    text_->setMaxLength(4096);
    whenTextScales(this, [this] { text_->setFixedHeight(fontMetrics().height() + 8); });
    report_->setObjectName("find-report");
    auto* const next = new QAction(tr("Next"), this);
    auto* const done = new QAction(tr("Done"), this);
    previous_->setObjectName("find-previous");
    next->setObjectName("find-next");
    connect(previous_, &QAction::triggered, this, [this] { find(false); });
    connect(next, &QAction::triggered, this, [this] { find(true); });
    connect(done, &QAction::triggered, this, &FindBar::closed);
    const auto forget = [this] {
        query_.reset();
        report({});
    };
    connect(text_, &QLineEdit::textChanged, this, forget);
    connect(&playback, &Playback::recordingChanged, this, forget);
    connect(&playback, &Playback::changed, this, &FindBar::reportPlace);

    auto* const row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(caption_);
    row->addWidget(text_, 3);
    row->addWidget(makeToolButton(board_));
    row->addWidget(makeToolButton(previous_));
    row->addWidget(makeToolButton(next));
    row->addWidget(report_, 6);
    row->addWidget(makeToolButton(done));
}

void FindBar::ask(Subject subject) {
    const bool isPosition = subject == Subject::Position;
    if (std::exchange(subject_, subject) != subject) {
        text_->clear();
    }
    caption_->setText(isPosition ? tr("Find a position") : tr("Run until bucket"));
    text_->setAccessibleName(caption_->text());
    text_->setPlaceholderText(isPosition ? tr("Moves, or a position as in Set up")
                                         : tr("Its number"));
    previous_->setEnabled(isPosition);
    board_->setEnabled(isPosition && playback_.recording().traits().game &&
                       playback_.replay().nodeCount() > 0);
    const Spotlight& spotlight = playback_.spotlight();
    if (isPosition && spotlight.node != kNoNode) {
        text_->setText(Names(playback_.recording()).lineTo(spotlight.node));
    } else if (!isPosition && spotlight.bucket) {
        text_->setText(QString::number(*spotlight.bucket));
    }
    text_->selectAll();
    text_->setFocus();
}

void FindBar::askForBoard() {
    const std::optional<GameId> game = playback_.recording().traits().game;
    if (!game || playback_.replay().nodeCount() == 0) {
        return;
    }
    const Rules& rules = gameInfo(*game).rules;
    const ExactKey root = playback_.recording().positionOf(0);
    auto* const dialog = new SetupDialog(
        *game, TraceNames::isBoard(root) ? rules.text(root) : rules.startText(), this);
    connect(dialog, &SetupDialog::positionGiven, this, [this](const Match& match) {
        text_->setText(toQt(match.startText()));
        find(true);
    });
    dialog->open();
}

void FindBar::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        emit closed();
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        find(!event->modifiers().testFlag(Qt::ShiftModifier));
    } else {
        QWidget::keyPressEvent(event);
    }
}

void FindBar::find(bool forwards) {
    if (text_->text().trimmed().isEmpty()) {
        return;
    }
    try {
        subject_ == Subject::Position ? findPosition(forwards) : findBucket();
    } catch (const InputError& error) {
        report(sentenceOf(error), true);
    }
}

void FindBar::updateMatches() {
    const NodeId end = playback_.replay().nodeCount();
    if (scanned_ == end) {
        return;
    }
    for (const ExactKey& key : query_->keys) {
        std::ranges::copy(playback_.recording().nodesWith(key, scanned_, end),
                          std::back_inserter(matches_));
    }
    std::ranges::sort(matches_);
    scanned_ = end;
}

void FindBar::findPosition(bool forwards) {
    const Replay& replay = playback_.replay();
    const bool isNew = !query_;
    if (isNew) {
        query_ = parseQuery(playback_.recording(), text_->text().toStdString());
        matches_.clear();
        scanned_ = 0;
    }
    updateMatches();
    const auto arrival = [&replay](NodeId node) { return replay.node(node).arrival(); };
    const auto goTo = [&](NodeId node) {
        playback_.runUntil({[&](EventIndex /*from*/) { return arrival(node); }});
    };

    // Moves lead first to the very node that they name, in the deepest pass.
    const auto named = std::ranges::find_if(matches_ | std::views::reverse, [&](NodeId node) {
        return isNew && replay.movesTo(node) == query_->path;
    });
    if (named != matches_.rend()) {
        goTo(*named);
    } else if (!forwards && !matches_.empty()) {
        const auto later = std::ranges::lower_bound(
            matches_, std::max<EventIndex>(playback_.moment(), 1) - 1, {}, arrival);
        goTo(later == matches_.begin() ? matches_.back() : *std::prev(later));
    } else {
        playback_.runUntil({[this, arrival](EventIndex from) {
            if (!query_) {
                return kNever;
            }
            updateMatches();
            const auto next = std::ranges::lower_bound(matches_, from, {}, arrival);
            return next == matches_.end() ? kNever : arrival(*next);
        }});
    }
    reportPlace();
}

void FindBar::findBucket() {
    const Replay& replay = playback_.replay();
    const Bucket buckets =
        std::max(replay.tallyAt(replay.length()).buckets, playback_.tally().buckets);
    const std::optional<Bucket> bucket =
        parseNumber<Bucket>(text_->text().trimmed().remove(',').toStdString());
    if (buckets == 0) {
        report(tr("There is no table."), true);
    } else if (!bucket || *bucket >= buckets) {
        report(
            tr("At its largest, the table has buckets from 0 to %1.").arg(countText(buckets - 1)),
            true);
    } else {
        playback_.showTable(TableId::Main);
        report(tr("Enter runs to the bucket's next probe or store."));
        playback_.runUntil(
            {[&replay, bucket](EventIndex from) { return replay.nextUseOf(*bucket, from); },
             tr("Nothing in this recording probes or stores in bucket %1.").arg(countText(*bucket)),
             SelectedBucket{*bucket}});
    }
}

void FindBar::report(const QString& message, bool isError) {
    report_->setForegroundRole(isError ? QPalette::BrightText : QPalette::PlaceholderText);
    report_->setText(message);
    report_->setToolTip(plainToolTip(message));
}

void FindBar::reportPlace() {
    if (!query_ || !isVisible()) {
        return;
    }
    updateMatches();
    const Recording& recording = playback_.recording();
    if (matches_.empty() && recording.isGrowing && !recording.replay.isCutShort()) {
        report(tr("The search has not come to this position so far."));
    } else if (matches_.empty()) {
        const QString unseen = recording.replay.hasGaps()
                                   ? tr("This position is not in the outline, nor in the part that "
                                        "is shown node by node.")
                                   : tr("This position is not in the recorded part of the search.");
        report(recording.isPartial() ? unseen : tr("The search never comes to this position."),
               true);
    } else if (const auto place = std::ranges::find(matches_, playback_.currentNode());
               place != matches_.end()) {
        report(tr("Visit %1 of %2, by %3")
                   .arg(place - matches_.begin() + 1)
                   .arg(matches_.size())
                   .arg(recording.replay.node(*place).parent == kNoNode
                            ? tr("the root")
                            : Names(recording).lineTo(*place)));
    } else {
        report(counted(matches_.size(), tr("visit"), tr("visits")));
    }
}

} // namespace hashwood
