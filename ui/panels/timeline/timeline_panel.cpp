#include "ui/panels/timeline/timeline_panel.h"

#include "ui/panels/timeline/detail_progress.h"
#include "ui/panels/timeline/scrubber.h"
#include "ui/present/theme/icons.h"
#include "ui/present/wording/wording.h"

#include "ui/panels/practice/practice_bar.h"
#include "ui/present/theme/theme.h"
#include "ui/present/wording/key_wording.h"
#include "ui/present/wording/summary_wording.h"
#include <QAction>
#include <QComboBox>
#include <QStackedWidget>

namespace hashwood {

TimelinePanel::TimelinePanel(Playback& playback, QStackedWidget* debugger)
    : playback_(playback), debugger_(debugger), practice_(new PracticeBar(playback)),
      speed_(new QComboBox), playIcon_(themedIcon("play")), pauseIcon_(themedIcon("pause")),
      toStart_(addControl("to-start", tr("To the start"), Qt::CTRL | Qt::Key_Home,
                          [this] { playback_.seek(0); })),
      back_(
          addControl("step-back", tr("Step back"), Qt::Key_Comma, [this] { playback_.step(-1); })),
      play_(addControl("play", tr("Play or pause"), Qt::Key_P,
                       [this] { playback_.isPlaying() ? playback_.pause() : playback_.play(); })),
      forward_(addControl("step-forward", tr("Step forward"), Qt::Key_Period,
                          [this] { playback_.step(1); })),
      toEnd_(addControl("to-end", tr("To the end"), Qt::CTRL | Qt::Key_End,
                        [this] { playback_.skipToEnd(); })),
      nextHit_(addControl("next-hit", tr("Next hit"), Qt::Key_T,
                          [this] { goToMark_(Mark::Transposition); })),
      nextResize_(addControl("next-resize", tr("Next resize"), Qt::Key_G,
                             [this] { goToMark_(Mark::Resize); })),
      live_(addControl("live", tr("Live"), Qt::Key_L,
                       [this] { playback_.setLive(!playback_.isLive()); })) {
    live_->setCheckable(true);
    live_->setToolTip(tr("Follow the work as it is done, instead of replaying it slowly (L)"));
    nextHit_->setToolTip(
        tr("Go to the next position that the table remembered from other moves (T)"));

    enlargeText(sentence_, 1.08);
    sentence_->setObjectName("sentence");
    header()->addWidget(sentence_, 1);

    controls_->setSpacing(2);
    for (QAction* const action : {toStart_, back_, play_, forward_, toEnd_}) {
        QWidget* const button = addButton(action);
        // Keys are followed step by step, and a search by its hits and resizes.
        if (action == toStart_ || action == toEnd_ || (action != play_ && debugger != nullptr)) {
            showOnlyIn(Mode::Detailed, {button});
        }
    }
    if (debugger != nullptr) {
        addTreeSteps();
    }
    controls_->addSpacing(8);
    controls_->addWidget(makeToolButton(nextHit_));
    controls_->addWidget(makeToolButton(nextResize_));
    controls_->addSpacing(6);
    auto* const scrubber = new Scrubber(playback);
    scrubber->setMinimumWidth(140);
    controls_->addWidget(scrubber, 1);
    whenTextScales(this, [this] {
        position_->setFixedWidth(
            position_->fontMetrics().horizontalAdvance("00,000,000 / 00,000,000") + 8);
    });
    position_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    position_->setAlignment(Qt::AlignCenter);
    controls_->addWidget(position_);
    addSpeeds();
    controls_->addSpacing(6);
    QToolButton* const live = makeToolButton(live_);
    controls_->addWidget(live);
    showOnlyIn(Mode::Detailed, {position_, speed_, live});
    body()->addLayout(controls_);
    addPractice();
    if (debugger != nullptr) {
        body()->addWidget(debugger);
        addActions(debugger->actions());
        connect(debugger, &QStackedWidget::currentChanged, this, &TimelinePanel::refreshDebugger);
    }

    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    connect(&playback, &Playback::changed, this, &TimelinePanel::refresh);
    showWaitsOf({});
    refresh();
}

void TimelinePanel::lead(std::function<QString()> sentence, std::function<bool(Mark)> exists,
                         std::function<void(Mark)> goToNext) {
    narrate_ = std::move(sentence);
    hasMark_ = std::move(exists);
    goToMark_ = std::move(goToNext);
    leaveOut({live_, practise_});
    refresh();
}

void TimelinePanel::showWaitsOf(const std::vector<Playback*>& followers) {
    waiters_ = followers;
    waiters_.insert(waiters_.begin(), &playback_);
    delete progress_;
    header()->addWidget(progress_ = makeDetailProgress(waiters_));
    for (const Playback* const waiter : waiters_) {
        connect(waiter, &Playback::wishChanged, progress_, [this] { refresh(); });
    }
}

void TimelinePanel::leaveOutTable() {
    leaveOut({live_, nextHit_, nextResize_});
}

void TimelinePanel::leaveOut(const QList<QAction*>& unused) {
    for (QToolButton* const button : findChildren<QToolButton*>()) {
        if (unused.contains(button->defaultAction())) {
            removeAction(button->defaultAction());
            button->hide();
        }
    }
}

QAction* TimelinePanel::addControl(const QString& name, const QString& text,
                                   const QKeySequence& key, const std::function<void()>& act) {
    QAction* const action = addCommand(this, name, text, key, act);
    action->setToolTip(tr("%1 (%2)").arg(text, keyText(key)));
    return action;
}

QWidget* TimelinePanel::addButton(QAction* action) {
    action->setIcon(themedIcon(action->objectName()));
    QToolButton* const button = makeToolButton(action);
    whenTextScales(button, [button] { button->setIconSize({scaled(20), scaled(20)}); });
    controls_->addWidget(button);
    return button;
}

void TimelinePanel::addTreeSteps() {
    QAction* const over = addControl("step-over", tr("Step over this subtree"), Qt::Key_O,
                                     [this] { playback_.stepOver(); });
    QAction* const out = addControl("step-out", tr("Step out of its parent"), Qt::Key_U,
                                    [this] { playback_.stepOut(); });
    controls_->addSpacing(6);
    showOnlyIn(Mode::Detailed, {addButton(over), addButton(out)});
    const auto refreshSteps = [this, over, out] {
        over->setEnabled(!playback_.isAtEnd());
        out->setEnabled(!playback_.isAtEnd() && playback_.tally().open != kNoNode);
    };
    connect(&playback_, &Playback::changed, this, refreshSteps);
    refreshSteps();
}

void TimelinePanel::modeChanged() {
    setOffersDebugger(!isSimple());
    refresh();
}

void TimelinePanel::setOffersDebugger(bool offers) {
    offersDebugger_ = offers;
    refreshDebugger();
}

void TimelinePanel::refreshDebugger() {
    if (debugger_ != nullptr) {
        debugger_->setVisible(!practise_->isChecked() &&
                              (offersDebugger_ || debugger_->currentIndex() > 0));
    }
}

void TimelinePanel::setNote(const QString& note) {
    if (std::exchange(note_, note) != note) {
        refresh();
    }
}

QString TimelinePanel::headline() const {
    for (const Playback* const waiter : waiters_) {
        if (const std::optional<std::uint64_t> nodes = waiter->awaitedDetail()) {
            return tr("Bringing the detail around node %1…").arg(countText(*nodes + 1));
        }
    }
    const auto* const search = std::get_if<SearchSubject>(&playback_.recording().subject);
    const bool isBlur = isSimple() && search != nullptr && playback_.isPlaying() &&
                        playback_.speed().value_or(1000) > 4 &&
                        !(playback_.replay().hasGaps() && playback_.recording().isGrowing);
    if (!isBlur) {
        return sentence();
    }
    if (playback_.tour()) {
        return playback_.tour()->text;
    }
    return search->result && !playback_.holdsShow() && search->purpose == SearchPurpose::Move
               ? summaryOf(playback_.recording(), *search)
               : tr("The engine tries one move after another, and stores what it finds in the "
                    "table.");
}

void TimelinePanel::addPractice() {
    practise_ = addControl("practice", tr("Practice"), Qt::Key_A, [this] {
        practice_->isHidden() ? practice_->begin() : practice_->end();
    });
    practise_->setCheckable(true);
    practise_->setToolTip(
        tr("Pause before events of this recording, and say what will happen (A)"));
    QToolButton* const button = makeToolButton(practise_);
    controls_->addWidget(button);
    showOnlyIn(Mode::Detailed, {button});
    body()->addWidget(practice_);
    connect(practice_, &PracticeBar::activeChanged, this, [this](bool active) {
        practise_->setChecked(active);
        refreshDebugger();
        playback_.select({});
    });
}

void TimelinePanel::addSpeeds() {
    speed_->setObjectName("speed");
    speed_->setAccessibleName(tr("Speed"));
    speed_->setToolTip(tr("Automatic speed shows any search in a few seconds, and lingers at its "
                          "first resize, eviction and transposition"));
    speed_->addItem(tr("Automatic speed"));
    for (const unsigned rate : {1U, 2U, 4U, 10U, 30U, 100U, 1000U, 10'000U, 100'000U, 1'000'000U}) {
        speed_->addItem(rate == 1 ? tr("1 event/s") : tr("%1 events/s").arg(countText(rate)), rate);
    }
    connect(speed_, &QComboBox::activated, this, [this] {
        const QVariant rate = speed_->currentData();
        playback_.setSpeed(rate.isValid() ? std::optional(rate.toDouble()) : std::nullopt);
    });
    controls_->addWidget(speed_);
}

QString TimelinePanel::positionText() const {
    const Replay& replay = playback_.replay();
    if (replay.hasGaps()) {
        return tr("node %1").arg(countText(replay.searchedWith(playback_.tally().nodes)));
    }
    return replay.length() == 0
               ? QString()
               : tr("%1 / %2").arg(countText(playback_.moment()), countText(replay.length()));
}

void TimelinePanel::refresh() {
    const Replay& replay = playback_.replay();
    const EventIndex moment = playback_.moment();
    sentence_->setText(headline());
    sentence_->setToolTip(plainToolTip(sentence_->text()));
    position_->setText(positionText());

    const QIcon& icon = playback_.isPlaying() ? pauseIcon_ : playIcon_;
    if (play_->icon().cacheKey() != icon.cacheKey()) {
        play_->setIcon(icon);
    }
    play_->setEnabled(replay.length() > 0 || playback_.recording().isGrowing);
    toStart_->setEnabled(moment > 0);
    back_->setEnabled(moment > 0);
    forward_->setEnabled(!playback_.isAtEnd());
    toEnd_->setEnabled(!playback_.isAtEnd());
    nextHit_->setEnabled(hasMark_(Mark::Transposition));
    nextResize_->setEnabled(hasMark_(Mark::Resize));
    live_->setChecked(playback_.isLive());
}

} // namespace hashwood
