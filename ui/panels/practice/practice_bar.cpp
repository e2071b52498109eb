#include "ui/panels/practice/practice_bar.h"

#include "ui/present/theme/theme.h"
#include <QApplication>
#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpressionValidator>

namespace hashwood {

PracticeBar::PracticeBar(Playback& playback)
    : playback_(playback), topics_(new QComboBox), number_(new QLineEdit),
      check_(new QPushButton(tr("Check"))), next_(new QPushButton(tr("Next question"))) {
    topics_->setObjectName("topic");
    topics_->setAccessibleName(tr("What to practise"));
    topics_->addItems({tr("Which bucket?"), tr("Hit or miss?"), tr("Will it resize?"),
                       tr("What are α and β?"), tr("Is the next move cut?"),
                       tr("Place every key")});
    connect(topics_, &QComboBox::activated, this, &PracticeBar::startOver);
    score_->setObjectName("practice-score");
    text_->setObjectName("question");

    whenTextScales(this, [this] { setMinimumHeight(3 * fontMetrics().lineSpacing() + 4); });

    auto* const left = new QVBoxLayout;
    left->setSpacing(1);
    left->addStretch(1);
    left->addWidget(topics_);
    left->addWidget(score_);
    auto* const row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(14);
    row->addLayout(left);
    row->addWidget(text_, 1);
    row->addLayout(makeAnswers());
    showControls();
    hide();

    connect(&playback, &Playback::recordingChanged, this, [this] {
        question_.reset();
        isOpen_ = hasWalked_ = false;
        isWaiting_ = !isHidden();
        text_->setText(tr("The questions begin when there is a whole recording."));
        showControls();
    });
    connect(&playback, &Playback::changed, this, &PracticeBar::withdrawIfPassed,
            Qt::QueuedConnection);
    // Queued, since asking moves the cursor whose change is being announced.
    connect(&playback, &Playback::changed, this, [this] {
        if (isWaiting_ && !playback_.recording().isGrowing && playback_.replay().length() > 0) {
            QTimer::singleShot(0, this, [this] {
                if (isWaiting_) {
                    offerTopics();
                    startOver();
                }
            });
        }
    });
    connect(&playback, &Playback::changed, this, &PracticeBar::answerFromTable,
            Qt::QueuedConnection);
}

QLayout* PracticeBar::makeAnswers() {
    auto* const row = new QHBoxLayout;
    row->setSpacing(6);
    for (const std::size_t index : {0U, 1U}) {
        QPushButton* const option = options_.at(index) = new QPushButton;
        connect(option, &QPushButton::clicked, this, [this, option] { grade({option->text()}); });
        row->addWidget(option);
        row->addWidget(labels_.at(index) = makeLabel({}, TextStyle::Strong));
        row->addWidget(choices_.at(index) = new QComboBox);
        choices_.at(index)->setObjectName(QString("answer-%1").arg(index + 1));
        choices_.at(index)->setPlaceholderText("?");
        choices_.at(index)->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    }
    number_->setObjectName("answer");
    number_->setTextMargins(5, 0, 2, 0);
    number_->setValidator(
        new QRegularExpressionValidator(QRegularExpression("[0-9, ]{0,14}"), this));
    whenTextScales(this, [this] { number_->setFixedWidth(scaled(90)); });
    connect(number_, &QLineEdit::returnPressed, this, &PracticeBar::answerFromFields);
    check_->setObjectName("check-answer");
    connect(check_, &QPushButton::clicked, this, &PracticeBar::answerFromFields);
    next_->setObjectName("next-question");
    connect(next_, &QPushButton::clicked, this, [this] { hasWalked_ ? startOver() : ask(); });
    row->addWidget(number_);
    for (QPushButton* const button : {check_, next_}) {
        button->setDefault(true);
        row->addWidget(button);
    }
    noSlot_ = addButton(*row, "no-slot", tr("It cannot be placed"), [this] { grade({kNoSlot}); });
    showMe_ = addButton(*row, "show-answer", tr("Show me"), [this] { reveal(); });
    showMe_->setToolTip(tr("Gives the answer, which then does not count as right"));
    return row;
}

Topic PracticeBar::topic() const {
    return static_cast<Topic>(topics_->currentIndex());
}

void PracticeBar::begin(std::optional<Topic> topic) {
    asked_ = 0;
    right_ = 0;
    show();
    emit activeChanged(true);
    offerTopics();
    topics_->setCurrentIndex(static_cast<int>(topic.value_or(this->topic())));
    startOver();
}

void PracticeBar::startOver() {
    hasWalked_ = false;
    if (topic() != Topic::PlaceEach) {
        ask();
        return;
    }
    asked_ = 0;
    right_ = 0;
    askFrom(0);
}

void PracticeBar::finishWalk() {
    ++asked_;
    playback_.restore(kNever, {});
    ask();
}

void PracticeBar::reveal() {
    if (isOpen_) {
        ++asked_;
        const QString& answer = question_->parts.front().answer;
        const QString told =
            answer == kNoSlot ? tr("It gets no slot.") : tr("The answer is %1.").arg(answer);
        settle(question_->parts.size() > 1 ? QString() : told);
        if (topic() == Topic::PlaceEach && playback_.isAtEnd()) {
            askFrom(playback_.moment(), text_->text() + ' ');
        }
        emit answered(topic(), false);
    }
}

void PracticeBar::end() {
    isOpen_ = false;
    isWaiting_ = false;
    playback_.setHidesFuture(false);
    hide();
    emit activeChanged(false);
}

void PracticeBar::offerTopics() {
    for (int index = 0; index < topics_->count(); ++index) {
        const QString reason = whyNoQuestions(playback_.recording(), static_cast<Topic>(index));
        setItemAvailable(*topics_, index, reason, {});
        if (reason.isEmpty() && !whyNoQuestions(playback_.recording(), topic()).isEmpty()) {
            topics_->setCurrentIndex(index);
        }
    }
}

void PracticeBar::ask() {
    askFrom(playback_.moment());
}

void PracticeBar::askFrom(EventIndex from, const QString& preface) {
    hasHadHint_ = false;
    const Recording& recording = playback_.recording();
    isWaiting_ = recording.isGrowing;
    question_ = isWaiting_ ? std::nullopt : nextQuestion(recording, topic(), from);
    isOpen_ = question_.has_value();
    playback_.setHidesFuture(isOpen_);
    if (question_) {
        text_->setText(preface + question_->text);
        const std::shared_ptr<void> hold = playback_.holdPage();
        playback_.restore(question_->moment, question_->selection);
    } else if (const QString reason = whyNoQuestions(recording, topic()); !reason.isEmpty()) {
        text_->setText(tr("There is nothing to ask: %1.").arg(reason));
    } else if (isWaiting_ || recording.replay.length() == 0) {
        isWaiting_ = true;
        text_->setText(tr("The questions begin when there is a whole recording: make a move, or "
                          "insert some keys."));
    } else if (topic() == Topic::PlaceEach) {
        hasWalked_ = true;
        text_->setText(preface + (wasNeverTold()
                                      ? tr("That was the last key, and you have placed them all.")
                                      : tr("That was the last key.")));
    } else {
        text_->setText(tr("Nothing in this recording is fit for that question."));
    }
    showControls();
    if (hasWalked_) {
        emit walked();
    }
}

void PracticeBar::withdrawIfPassed() {
    if (isOpen_ && playback_.moment() > question_->moment) {
        isOpen_ = false;
        asked_ += topic() == Topic::PlaceEach ? 1 : 0;
        playback_.setHidesFuture(false);
        text_->setText(
            tr("The timeline has gone past that question. The next one is asked from here."));
        showControls();
    }
}

void PracticeBar::showControls() {
    const std::vector<Question::Part> parts =
        isOpen_ ? question_->parts : std::vector<Question::Part>();
    const bool isTyped = parts.size() == 1 && parts.front().options.isEmpty();
    const bool isEitherOr = parts.size() == 1 && !isTyped;
    // The keys stay in this row, and do not go on to whatever follows a control that is hidden.
    if (isAncestorOf(QApplication::focusWidget())) {
        topics_->setFocus();
    }
    for (const std::size_t index : {0U, 1U}) {
        const Question::Part part = index < parts.size() ? parts[index] : Question::Part();
        options_.at(index)->setText(
            isEitherOr ? parts.front().options.at(static_cast<qsizetype>(index)) : QString());
        options_.at(index)->setVisible(isEitherOr);
        labels_.at(index)->setText(part.label);
        labels_.at(index)->setVisible(!part.label.isEmpty());
        choices_.at(index)->clear();
        choices_.at(index)->addItems(part.options);
        choices_.at(index)->setAccessibleName(part.label);
        choices_.at(index)->setVisible(parts.size() > 1);
    }
    number_->clear();
    number_->setAccessibleName(labels_[0]->text());
    number_->setVisible(isTyped);
    check_->setVisible(isOpen_ && !isEitherOr);
    noSlot_->setVisible(isOpen_ && question_->mayHaveNoSlot);
    showMe_->setVisible(isOpen_);
    next_->setVisible((question_ || hasWalked_) && !isOpen_);
    const QString onward = topic() == Topic::PlaceEach ? tr("Next key") : tr("Next question");
    next_->setText(hasWalked_ ? tr("Once more") : onward);
    score_->setText(asked_ == 0 ? QString() : tr("%1 of %2 right").arg(right_).arg(asked_));
    text_->setToolTip(plainToolTip(text_->text()));
    for (QWidget* const first :
         std::initializer_list<QWidget*>{options_[0], choices_[0], number_, next_}) {
        if (first->isVisible()) {
            first->setFocus();
        }
    }
}

void PracticeBar::answerFromTable() {
    const Selection selection = playback_.selection();
    const std::optional<Bucket> bucket = playback_.spotlight().bucket;
    if (isOpen_ && question_->takesBucket && bucket && !std::holds_alternative<NodeId>(selection) &&
        selection != question_->selection) {
        playback_.select({});
        grade({QString::number(playback_.table().size().numberOf(*bucket))});
    }
}

void PracticeBar::answerFromFields() {
    if (!number_->isHidden()) {
        const QString digits = number_->text().remove(',').remove(' ');
        if (const Bucket buckets = playback_.table().size().buckets;
            topic() == Topic::PlaceEach && digits.toULongLong() >= buckets) {
            text_->setText(tr("The numbers go from 0 to %1. %2")
                               .arg(QString::number(buckets - 1), question_->text));
        } else if (!digits.isEmpty()) {
            grade({QString::number(digits.toULongLong())});
        }
    } else if (auto* const* const unset = std::ranges::find(choices_, -1, &QComboBox::currentIndex);
               unset != choices_.end()) {
        (*unset)->setFocus();
        (*unset)->showPopup();
    } else {
        grade({choices_[0]->currentText(), choices_[1]->currentText()});
    }
}

void PracticeBar::grade(const QStringList& given) {
    QStringList mistakes;
    qsizetype index = 0;
    for (const Question::Part& part : question_->parts) {
        if (const QString& mine = given[index++]; mine != part.answer) {
            const bool hasNumbers = mine != kNoSlot && part.answer != kNoSlot;
            const QString wrong = part.answer == kNoSlot ? tr("It has no slot")
                                                         : tr("It takes slot %1").arg(part.answer);
            const QString named =
                hasNumbers ? tr("%1 is %2, not %3").arg(part.label, part.answer, mine) : wrong;
            mistakes << (part.label.isEmpty() ? tr("The answer is “%1”").arg(part.answer) : named);
        }
    }
    if (!mistakes.isEmpty() && !std::exchange(hasHadHint_, true)) {
        text_->setText(
            tr("✗ Not yet. %1 Try again: %2").arg(question_->hint(given.front()), question_->text));
        showControls();
        return;
    }
    const bool isEarned = mistakes.isEmpty() && (!hasHadHint_ || question_->parts.size() > 1 ||
                                                 question_->parts.front().options.isEmpty());
    ++asked_;
    right_ += isEarned ? 1 : 0;
    const Topic asked = topic();
    const bool resizes =
        playback_.replay().marks(Mark::Resize).countBetween(question_->moment, question_->outcome) >
        0;
    settle(mistakes.isEmpty() ? tr("✓ Right.") : tr("✗ No. %1.").arg(mistakes.join("; ")));
    // A walk goes straight on, unless there is something to stop and look at.
    if (asked == Topic::PlaceEach && ((isEarned && !resizes) || playback_.isAtEnd())) {
        askFrom(playback_.moment(), (isEarned ? tr("✓ Right.") : text_->text()) + ' ');
    }
    emit answered(asked, isEarned);
}

void PracticeBar::settle(const QString& verdict) {
    if (!std::exchange(isOpen_, false)) {
        return;
    }
    // Another part of a long search would take the explanation away.
    const std::shared_ptr<void> hold = playback_.holdPage();
    playback_.setHidesFuture(false);
    playback_.select({});
    playback_.seek(question_->outcome);
    text_->setText((verdict + ' ' + question_->explanation).trimmed());
    showControls();
}

} // namespace hashwood
