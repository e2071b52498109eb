#include "ui/workspaces/lessons/lessons_workspace.h"

#include "ui/present/theme/theme.h"
#include "ui/present/wording/key_wording.h"
#include "ui/present/wording/wording.h"
#include "ui/workspaces/lessons/beacon.h"
#include "ui/workspaces/lessons/lesson_card.h"
#include "ui/workspaces/lessons/lesson_shelf.h"
#include "ui/workspaces/lessons/stages.h"
#include "ui/workspaces/lessons/step_needs.h"
#include "ui/workspaces/lessons/tasks.h"
#include "ui/workspaces/probe_flight.h"
#include "ui/workspaces/sheets/sheets_dialog.h"
#include <QAction>
#include <QLineEdit>
#include <QSplitter>

namespace hashwood {
namespace {

/// The layout of a new widget that only holds others.
QBoxLayout* makeHolder() {
    auto* const layout = new QVBoxLayout(new QWidget);
    layout->setContentsMargins({});
    layout->setSpacing(8);
    return layout;
}

/// Which of the typed trees is on show, counted from the last.
constexpr const char* kTypedTree = "typed-tree";

std::string stepKeyOf(const QString& lesson) {
    return "step-of-" + lesson.toStdString();
}

std::string doneKeyOf(std::size_t step) {
    return "done-" + std::to_string(step);
}

// Of a lesson that is not open: its step, and a bit for each step that has been done.
constexpr std::string_view kLeft = "left-";
std::string leftKeyOf(const QString& lesson) {
    return std::string(kLeft) + lesson.toStdString();
}
std::string leftDoneKeyOf(const QString& lesson) {
    return leftKeyOf(lesson) + "-done";
}

} // namespace

LessonsWorkspace::LessonsWorkspace(GameSession& play)
    : Workspace(kName, tr("Lessons")), budgetKeeper_(play.searches()),
      guide_([this](const Scene& scene) -> Stage& { return stageFor(scene); }),
      shelf_(new LessonShelf), card_(new LessonCard(guide_)), beacon_(new Beacon(this)),
      settings_(makeHolder()), side_(makeHolder()), views_(makeHolder()), timelines_(makeHolder()) {
    addAction(tr("Open a lesson file…"), this, &LessonsWorkspace::fileWanted);
    addAction(tr("Sheets for a class…"), this, [this] {
        showSheets();
    })->setObjectName("class-sheets");
    bringBack_ = addAction(tr("Bring back a tree that you typed"), kBringBackKey, this,
                           [this] { typedTrees_.bringBack(*sheetOnShow()); });
    bringBack_->setObjectName("bring-back-tree");
    bringBack_->setEnabled(false);
    side_->addWidget(card_, 7);
    scene_ = panels().divide(1, Qt::Horizontal,
                             {{side_->parentWidget(), 26}, {views_->parentWidget(), 74}});
    QBoxLayout* const pages = makeHolder();
    pages->addWidget(shelf_);
    pages->addWidget(scene_);
    scene_->hide();
    arrange(settings_->parentWidget(), pages->parentWidget(), timelines_->parentWidget());

    connect(shelf_, &LessonShelf::chosen, this, &LessonsWorkspace::goOnWith);
    connect(shelf_, &LessonShelf::fileWanted, this, &LessonsWorkspace::fileWanted);
    connect(shelf_, &LessonShelf::sheetsWanted, this, [this] { showSheets(); });
    connect(card_, &LessonCard::finished, this, [this] {
        if (openIndex_) {
            left_[leftKeyOf(builtInLessons()[*openIndex_].name)] = 0;
        }
        guide_.close();
    });
    connect(&guide_, &LessonGuide::changed, this, &LessonsWorkspace::notePlace);
    connect(&guide_, &LessonGuide::taskGiven, this, &LessonsWorkspace::focusOnTask);
    connect(&guide_, &LessonGuide::changed, this, &LessonsWorkspace::noteIfFinished);
    connect(&guide_, &LessonGuide::changed, this, &LessonsWorkspace::refresh);
    connect(&guide_, &LessonGuide::changed, this, &Workspace::workChanged);
    connect(&typedTrees_, &TypedTrees::added, this, &Workspace::workChanged);
    connect(&typedTrees_, &TypedTrees::added, this, &LessonsWorkspace::refresh);
    connect(&typedTrees_, &TypedTrees::notice, this, &Workspace::tell);
    connect(&guide_, &LessonGuide::notice, this, &Workspace::tell);
    setFocusProxy(shelf_);
}

QList<QAction*> LessonsWorkspace::commands() const {
    return card_->actions() + actions();
}

void LessonsWorkspace::stepShow(int direction) {
    if (guide_.lesson() == nullptr || guide_.isBusy()) {
        return;
    }
    if (direction > 0 && guide_.phase() != LessonGuide::Phase::Done) {
        guide_.showMe();
    } else if (const std::size_t step = guide_.stepNumber() + static_cast<std::size_t>(direction);
               step < guide_.lesson()->steps.size()) {
        guide_.goTo(step);
    }
}

QString LessonsWorkspace::speech() const {
    if (guide_.lesson() == nullptr) {
        return {};
    }
    const LessonStep& step = guide_.step();
    const bool closes = guide_.phase() == LessonGuide::Phase::Done && !step.closing.empty();
    QString text;
    std::vector<Paragraph> spoken = closes ? step.closing : step.opening;
    if (guide_.phase() == LessonGuide::Phase::Asking) {
        spoken.push_back(step.quiz->question);
    }
    for (const Paragraph& paragraph : spoken) {
        for (const Phrase& phrase : paragraph.phrases) {
            text += phrase.figure ? guide_.figureFor(phrase, closes) : toQt(phrase.text);
        }
        text += ' ';
    }
    return text;
}

ViewState LessonsWorkspace::place() const {
    if (guide_.lesson() == nullptr || !openIndex_) {
        return resumed_;
    }
    ViewState place{{stepKeyOf(builtInLessons()[*openIndex_].name),
                     static_cast<std::int64_t>(guide_.stepNumber())}};
    for (std::size_t step = 0; step < guide_.lesson()->steps.size(); ++step) {
        place[doneKeyOf(step)] = guide_.wasDone(step) ? 1 : 0;
    }
    if (const Worksheet* const sheet = sheetOnShow()) {
        const std::vector<TextbookTree> typed = typedTrees_.all();
        if (const auto tree = std::ranges::find(typed, sheet->subject().tree);
            tree != typed.end()) {
            place[kTypedTree] = typed.end() - tree;
        }
    }
    return place;
}

std::vector<Workspace::Keepsake> LessonsWorkspace::keepsakes() const {
    ViewState view = place();
    view.insert(left_.begin(), left_.end());
    return {
        keepsakeOf({.workspace = name().toStdString(), .trees = typedTrees_.all(), .view = view})};
}

QString LessonsWorkspace::workText() const {
    if (const std::size_t trees = typedTrees_.all().size(); trees > 0) {
        return counted(trees, tr("typed tree"), tr("typed trees"));
    }
    return place().empty() ? QString() : tr("a lesson");
}

void LessonsWorkspace::resume(const std::vector<std::string>& kept) {
    const Study study = readStudy(kept.front());
    resumed_.clear();
    for (const auto& each : study.view) {
        (each.first.starts_with(kLeft) ? left_ : resumed_).insert(each);
    }
    showPlaces();
    for (const TextbookTree& tree : study.trees) {
        typedTrees_.add(tree);
    }
}

void LessonsWorkspace::showEvent(QShowEvent* /*event*/) {
    ViewState place = std::exchange(resumed_, {});
    for (std::size_t index = 0;
         !place.empty() && guide_.lesson() == nullptr && index < builtInLessons().size(); ++index) {
        const BuiltInLesson& builtIn = builtInLessons()[index];
        if (place.contains(stepKeyOf(builtIn.name))) {
            std::vector<bool> done;
            while (done.size() < builtIn.lesson->steps.size()) {
                done.push_back(place[doneKeyOf(done.size())] != 0);
            }
            openBuiltInAt(index, static_cast<std::size_t>(place[stepKeyOf(builtIn.name)]), done);
            const std::vector<TextbookTree> typed = typedTrees_.all();
            if (const auto fromEnd = static_cast<std::size_t>(place[kTypedTree]);
                sheetOnShow() != nullptr && fromEnd > 0 && fromEnd <= typed.size()) {
                sheetOnShow()->setTree(typed[typed.size() - fromEnd],
                                       sheetOnShow()->subject().algorithm);
            }
        }
    }
}

void LessonsWorkspace::openBuiltIn(std::size_t index) {
    openBuiltInAt(index, 0, ticksOf(index));
}

void LessonsWorkspace::notePlace() {
    if (guide_.lesson() == nullptr || !openIndex_) {
        return;
    }
    const QString& lesson = builtInLessons()[*openIndex_].name;
    std::int64_t done = 0;
    for (std::size_t step = guide_.lesson()->steps.size(); step-- > 0;) {
        done = 2 * done + (guide_.wasDone(step) ? 1 : 0);
    }
    left_[leftKeyOf(lesson)] =
        guide_.isAllDone() ? 0 : static_cast<std::int64_t>(guide_.stepNumber());
    left_[leftDoneKeyOf(lesson)] = guide_.isAllDone() ? 0 : done;
}

std::vector<bool> LessonsWorkspace::ticksOf(std::size_t index) {
    std::vector<bool> done;
    for (std::int64_t bits = left_[leftDoneKeyOf(builtInLessons().at(index).name)]; bits > 0;
         bits /= 2) {
        done.push_back(bits % 2 != 0);
    }
    return done;
}

std::size_t LessonsWorkspace::stepLeftIn(std::size_t index) const {
    return static_cast<std::size_t>(
        std::max(0, valueIn(left_, leftKeyOf(builtInLessons().at(index).name)).value_or(0)));
}

void LessonsWorkspace::showPlaces() {
    for (std::size_t index = 0; index < builtInLessons().size(); ++index) {
        shelf_->showPlace(index, stepLeftIn(index));
    }
}

void LessonsWorkspace::goOnWith(std::size_t index) {
    const std::size_t step = stepLeftIn(index);
    openBuiltInAt(index, step, ticksOf(index));
    if (step > 0) {
        tell(tr("This is where you left off. The bar under the title goes to any step."));
    }
}

void LessonsWorkspace::openBuiltInAt(std::size_t index, std::size_t step, std::vector<bool> done) {
    openIndex_ = index;
    guide_.open(builtInLessons().at(index).lesson, step, std::move(done));
}

void LessonsWorkspace::openLesson(std::shared_ptr<const Lesson> lesson) {
    openIndex_.reset();
    guide_.open(std::move(lesson));
}

SheetsDialog& LessonsWorkspace::showSheets() {
    // It is only hidden when it closes, so that what was typed is there again.
    sheets_ = sheets_ != nullptr ? sheets_ : new SheetsDialog(this);
    sheets_->show();
    sheets_->raise();
    return *sheets_;
}

void LessonsWorkspace::setFinished(const QStringList& names) {
    finished_ = names;
    shelf_->showFinished(names);
}

void LessonsWorkspace::noteIfFinished() {
    // A single step is an exercise without an end.
    if (guide_.lesson() == nullptr || !openIndex_ || guide_.lesson()->steps.size() == 1) {
        return;
    }
    if (const QString& lesson = builtInLessons()[*openIndex_].name;
        guide_.isAllDone() && !finished_.contains(lesson)) {
        setFinished(finished_ + QStringList{lesson});
        emit finishedChanged(finished_);
    }
}

void LessonsWorkspace::focusOnTask() {
    const Task& task = *guide_.step().task;
    if (std::holds_alternative<task::Operate>(task)) {
        auto* const keys = findChild<QLineEdit*>("keys");
        keys->clear();
        keys->setFocus();
    } else if (!std::holds_alternative<task::Answer>(task) &&
               !std::holds_alternative<TableExercise>(guide_.step().scene.subject)) {
        card_->setFocus();
    }
}

void LessonsWorkspace::restore(const OpenedStudy& /*opened*/,
                               const std::function<void()>& /*then*/) {
    throw InputError("it is damaged: no study is of the lessons");
}

Stage& LessonsWorkspace::stageFor(const Scene& scene) {
    std::unique_ptr<Stage>& stage = stages_.at(scene.subject.index());
    if (stage) {
        return *stage;
    }
    if (std::holds_alternative<ScenePosition>(scene.subject)) {
        stage = std::make_unique<SearchStage>(budgetKeeper_.recordingBudget());
    } else if (std::holds_alternative<Batches>(scene.subject)) {
        stage = std::make_unique<LabStage>();
    } else if (std::holds_alternative<TableExercise>(scene.subject)) {
        stage = std::make_unique<ExerciseStage>();
    } else {
        stage = std::make_unique<TextbookStage>(typedTrees_);
    }
    const Stage::Parts& parts = stage->parts();
    settings_->addWidget(parts.settings);
    views_->addWidget(parts.views);
    timelines_->addWidget(parts.timeline);
    if (parts.aside != nullptr) {
        side_->addWidget(parts.aside, 3);
    }
    connect(stage.get(), &Stage::notice, this, &Workspace::tell);
    if (const Panel* const tree = stage->panels().find(PanelId::Tree)) {
        new ProbeFlight(stage->playback(), *tree, stage->panels().panel(PanelId::Table), this);
    }
    return *stage;
}

void LessonsWorkspace::fitAside() {
    // In a low window the text needs the room more than a picture does.
    if (QWidget* const aside = shown_ == nullptr ? nullptr : shown_->parts().aside) {
        aside->setVisible(aside->sizePolicy().verticalPolicy() == QSizePolicy::Fixed ||
                          height() > scaled(800) ||
                          (guide_.lesson() != nullptr && StepNeeds(guide_.step()).board()));
    }
}

void LessonsWorkspace::modeChanged(Mode mode) {
    mode_ = mode;
    trimStage();
}

void LessonsWorkspace::trimStage() {
    if (guide_.lesson() == nullptr) {
        return;
    }
    const StepNeeds needs(guide_.step());
    const bool showsAll = mode_ == Mode::Detailed;
    Stage& stage = guide_.stage();
    settings_->parentWidget()->setVisible(showsAll || needs.settings());
    stage.parts().timeline->setOffersDebugger(showsAll || needs.debugger());
    for (const Panel* const panel : stage.panels().all()) {
        const bool isNeeded = stage.panels().isDetail(*panel)
                                  ? needs.detail(*panel)
                                  : panel != stage.panels().find(PanelId::Table) || needs.table();
        stage.panels().setHidden(*panel, !showsAll && !isNeeded);
    }
}

void LessonsWorkspace::refresh() {
    bringBack_->setEnabled(sheetOnShow() != nullptr && !typedTrees_.all().empty());
    const Stage* const stage = guide_.lesson() == nullptr ? nullptr : &guide_.stage();
    const bool isWaiting =
        stage != nullptr && guide_.phase() == LessonGuide::Phase::Waiting && !guide_.isBusy();
    beacon_->pointAt(isWaiting ? controlsFor(*guide_.step().task, *stage) : QStringList());
    const LessonStep* const step = stage == nullptr ? nullptr : &guide_.step();
    if (std::exchange(shown_, stage) != stage) {
        showStage();
    }
    if (std::exchange(trimmedFor_, step) != step) {
        trimStage();
        fitAside();
    }
    timelines_->parentWidget()->setVisible(stage != nullptr && guide_.stage().hasEvents());
}

void LessonsWorkspace::showStage() {
    const Stage* const stage = shown_;
    // The old parts go first, or for a moment the window would have to hold both.
    shelf_->hide();
    for (const bool shows : {false, true}) {
        for (const std::unique_ptr<Stage>& each : stages_) {
            const Stage::Parts parts =
                each && (each.get() == stage) == shows ? each->parts() : Stage::Parts();
            for (QWidget* const part : std::initializer_list<QWidget*>{
                     parts.settings, parts.views, parts.aside, parts.timeline}) {
                if (part != nullptr) {
                    part->setVisible(shows);
                }
            }
        }
    }
    for (QWidget* const part : {settings_->parentWidget(), scene_}) {
        part->setVisible(stage != nullptr);
    }
    showPlaces();
    shelf_->setVisible(stage == nullptr);
    fitAside();
    setTimeline(stage == nullptr ? nullptr : stage->parts().timeline);
    setFocusProxy(stage == nullptr ? static_cast<QWidget*>(shelf_) : card_);
    if (isVisible()) {
        setFocus();
    }
    emit commandsChanged();
}

} // namespace hashwood
