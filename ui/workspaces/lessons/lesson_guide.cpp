#include "ui/workspaces/lessons/lesson_guide.h"

#include "ui/panels/practice/practice_bar.h"
#include "ui/panels/tree/tree_look.h"
#include "ui/present/wording/run_figures.h"
#include "ui/present/wording/wording.h"
#include "ui/workspaces/lessons/tasks.h"

namespace hashwood {

LessonGuide::LessonGuide(StageSource stageFor) : stageFor_(std::move(stageFor)) {
    reviewer_.setSingleShot(true);
    connect(&reviewer_, &QTimer::timeout, this, &LessonGuide::review);
}

bool LessonGuide::isBusy() const {
    return lesson_ && (phase_ == Phase::Preparing || stage_->playback().recording().isGrowing);
}

QString LessonGuide::figureFor(const Phrase& phrase, bool isClosing) const {
    const Figures& figures = isClosing && !phrase.isEarlier ? closing_ : opening_;
    const auto found = figures.find(*phrase.figure);
    return found == figures.end() ? QString() : found->second;
}

void LessonGuide::open(std::shared_ptr<const Lesson> lesson, std::size_t step,
                       std::vector<bool> done) {
    lesson_ = std::move(lesson);
    done_ = std::move(done);
    done_.resize(lesson_->steps.size());
    goTo(step);
}

void LessonGuide::close() {
    leaveStage();
    lesson_.reset();
    emit changed();
}

void LessonGuide::leaveStage() {
    for (const QMetaObject::Connection& connection : std::exchange(hearing_, {})) {
        disconnect(connection);
    }
    reviewer_.stop();
    if (stage_ != nullptr) {
        stage_->stop();
        stage_->parts().timeline->practice().end();
        stage_->playback().pause();
    }
}

void LessonGuide::goTo(std::size_t step) {
    leaveStage();
    step_ = std::min(step, lesson_->steps.size() - 1);
    stage_ = &stageFor_(this->step().scene);
    phase_ = Phase::Preparing;
    hasStrayed_ = false;
    showsWhenReady_ = false;
    rightAnswers_ = 0;
    wasShown_ = false;
    answers_.clear();
    opening_.clear();
    const auto soon = [this] { reviewer_.start(0); };
    hearing_ = {connect(stage_, &Stage::changed, this, soon),
                connect(&stage_->playback(), &Playback::changed, this, soon),
                connect(&stage_->parts().timeline->practice(), &PracticeBar::answered, this,
                        [this, soon](Topic topic, bool isRight) {
                            const auto* const answer =
                                this->step().task ? std::get_if<task::Answer>(&*this->step().task)
                                                  : nullptr;
                            rightAnswers_ +=
                                isRight && answer != nullptr && answer->topic == topic ? 1 : 0;
                            soon();
                            emit changed();
                        })};
    stage_->show(this->step().scene);
    soon();
    emit changed();
    if (const Warnings& warnings = this->step().scene.warnings; !warnings.empty()) {
        emit notice(sentencesOf(warnings));
    }
}

void LessonGuide::review() {
    const bool isGrowing = stage_->playback().recording().isGrowing;
    if (std::exchange(wasBusy_, isGrowing) != isGrowing) {
        emit changed();
    }
    if (phase_ == Phase::Preparing && !isGrowing) {
        begin();
    } else if (phase_ == Phase::Waiting) {
        const Task& task = *step().task;
        const auto* const change = std::get_if<task::Change>(&task);
        const auto* const answer = std::get_if<task::Answer>(&task);
        const bool isOnCourse =
            stage_->shows(step().scene) || (change != nullptr && stage_->shows(change->scene));
        if (std::exchange(hasStrayed_, !isOnCourse) == isOnCourse) {
            emit changed();
        }
        if (isOnCourse && !isGrowing &&
            (answer != nullptr ? rightAnswers_ >= answer->rightAnswers : isDone(task, *stage_))) {
            wasShown_ = wasShown_ || (std::holds_alternative<task::Solve>(task) &&
                                      stage_->solved() == Stage::Solved::WithSolution);
            finishStep();
        }
    }
}

void LessonGuide::begin() {
    Playback& playback = stage_->playback();
    const EventIndex moment = momentOf(playback.recording(), step().at);
    playback.restore(moment, {});
    stage_->panels().restore(viewStateOf(step().look));
    opening_ = readFigures();
    stage_->begin();
    if (moment == kNever) {
        emit notice(tr("This step speaks of an event that its run does not have."));
    }
    if (step().quiz && !showsWhenReady_) {
        phase_ = Phase::Asking;
        emit changed();
    } else {
        giveTask();
    }
}

QString LessonGuide::rightNumber() const {
    const Phrase& number = *step().quiz->number;
    return number.figure ? figureFor(number, step().task.has_value()) : toQt(number.text);
}

bool LessonGuide::isRight(const QString& answer) const {
    const Quiz& quiz = *step().quiz;
    if (quiz.rightOption) {
        return answer == QString::number(*quiz.rightOption);
    }
    const auto worthIn = [](QString text) { return Worth::parse(text.remove(',').toStdString()); };
    const std::optional<Worth> right = worthIn(rightNumber());
    return right && worthIn(answer) && right->accepts(*worthIn(answer));
}

void LessonGuide::answer(const QString& given) {
    if (phase_ != Phase::Asking) {
        return;
    }
    answers_ << given;
    if (step().task) {
        giveTask();
    } else if (isRight(given) || answers_.size() > 1) {
        wasShown_ = !isRight(given);
        finishStep();
    } else {
        emit changed();
    }
}

void LessonGuide::giveTask() {
    const Playback& playback = stage_->playback();
    phase_ = Phase::Waiting;
    reviewer_.start(0);

    const auto* const reach = step().task ? std::get_if<task::Reach>(&*step().task) : nullptr;
    const auto* const answer = step().task ? std::get_if<task::Answer>(&*step().task) : nullptr;
    PracticeBar& practice = stage_->parts().timeline->practice();
    if (answer != nullptr) {
        practice.begin(answer->topic);
    }
    // A step that cannot be done must not hold up the rest.
    const bool isImpossible =
        (reach != nullptr && momentOf(playback.recording(), reach->spot) == kNever) ||
        (answer != nullptr && practice.openQuestion() == nullptr);
    if (isImpossible) {
        emit notice(tr("This step speaks of an event that its run does not have."));
    }
    if (!step().task || isImpossible) {
        finishStep();
    } else if (std::exchange(showsWhenReady_, false)) {
        showMe();
    } else {
        emit taskGiven();
    }
    emit changed();
}

void LessonGuide::finishStep() {
    if (step().task && std::holds_alternative<task::Reach>(*step().task)) {
        stage_->playback().pause();
    }
    closing_ = readFigures();
    phase_ = Phase::Done;
    hasStrayed_ = false;
    done_[step_] = done_[step_] || !wasShown_;
    emit changed();
}

void LessonGuide::showMe() {
    if (phase_ == Phase::Asking) {
        wasShown_ = true;
        giveTask();
    }
    if (phase_ != Phase::Waiting) {
        return;
    }
    if (!stage_->shows(step().scene)) {
        goTo(step_);
        showsWhenReady_ = true;
        return;
    }
    wasShown_ = true;
    demonstrate(*step().task, *stage_);
    // These are done at once, whether or not the stage tells of it.
    if (std::holds_alternative<task::Answer>(*step().task) ||
        std::holds_alternative<task::Reach>(*step().task) ||
        std::holds_alternative<task::Select>(*step().task)) {
        finishStep();
    }
}

LessonGuide::Figures LessonGuide::readFigures() const {
    Figures figures;
    for (const Paragraph& paragraph : step().paragraphs()) {
        for (const Phrase& phrase : paragraph.phrases) {
            if (phrase.figure && !figures.contains(*phrase.figure)) {
                figures[*phrase.figure] = figureOf(*phrase.figure, stage_->playback());
            }
        }
    }
    return figures;
}

} // namespace hashwood
