#pragma once

#include "ui/session/typed_trees.h"
#include "ui/workspaces/lessons/lesson_guide.h"
#include "ui/workspaces/workspace.h"

class QBoxLayout;

namespace hashwood {

class Beacon;
class LessonCard;
class LessonShelf;
class SearchSession;
class SheetsDialog;

/// The shelf of lessons, or the open one beside its stage.
class LessonsWorkspace : public Workspace {
    Q_OBJECT

public:
    static constexpr std::string_view kName = "lessons";

    /// Its searches have the recording budget of Play.
    explicit LessonsWorkspace(GameSession& play);
    ~LessonsWorkspace() override { deletePanels(); }

    LessonGuide& guide() { return guide_; }
    void openBuiltIn(std::size_t index);
    void openLesson(std::shared_ptr<const Lesson> lesson);
    void setFinished(const QStringList& names);
    SheetsDialog& showSheets();

    QString menuTitle() const override { return tr("&Lesson"); }
    QList<QAction*> commands() const override;
    Playback* playback() override {
        return guide_.lesson() == nullptr ? nullptr : &guide_.stage().playback();
    }
    void stepShow(int direction) override;
    QString speech() const override;
    PanelSet& panelsOnShow() override {
        return guide_.lesson() == nullptr ? panels() : guide_.stage().panels();
    }
    bool isBusy() const override { return guide_.isBusy(); }
    bool hasModes() const override { return true; }
    std::vector<Keepsake> keepsakes() const override;
    QString workText() const override;
    void resume(const std::vector<std::string>& kept) override;

signals:
    void finishedChanged(const QStringList& names);

protected:
    void showEvent(QShowEvent* event) override;
    void modeChanged(Mode mode) override;
    void resizeEvent(QResizeEvent* /*event*/) override { fitAside(); }
    /// As a study of Play or of the lab, which is where it then opens.
    void save(Study& study) const override { guide_.stage().save(study); }
    void restore(const OpenedStudy& opened, const std::function<void()>& then) override;

private:
    void notePlace();
    void showPlaces();
    std::size_t stepLeftIn(std::size_t index) const;
    /// By step, whether it was done before the lesson was left.
    std::vector<bool> ticksOf(std::size_t index);
    /// Where it was left, unless it was finished.
    void goOnWith(std::size_t index);
    void openBuiltInAt(std::size_t index, std::size_t step, std::vector<bool> done);
    /// It is made when a lesson first needs it.
    Stage& stageFor(const Scene& scene);
    /// Null unless a textbook tree is on show.
    Worksheet* sheetOnShow() const {
        return guide_.lesson() == nullptr ? nullptr : guide_.stage().sheet();
    }
    ViewState place() const;
    void refresh();
    void showStage();
    void noteIfFinished();
    void focusOnTask();
    void fitAside();
    /// In Simple, a step shows only the settings and side panels that it needs or names.
    void trimStage();

    const SearchSession& budgetKeeper_;
    TypedTrees typedTrees_;
    /// By the kind of a scene's subject.
    std::array<std::unique_ptr<Stage>, 4> stages_;
    LessonGuide guide_;
    const Stage* shown_ = nullptr;
    Mode mode_ = Mode::Detailed;
    const LessonStep* trimmedFor_ = nullptr;
    /// Among the built-in ones. None for a lesson from a file.
    std::optional<std::size_t> openIndex_;
    QStringList finished_;
    /// Where an earlier window was. That step is set up only once the lessons come on show.
    ViewState resumed_;
    /// How far each built-in lesson has come.
    ViewState left_;

    LessonShelf* shelf_;
    LessonCard* card_;
    Beacon* beacon_;
    SheetsDialog* sheets_ = nullptr;
    QAction* bringBack_ = nullptr;
    QWidget* scene_ = nullptr;
    QBoxLayout* settings_;
    QBoxLayout* side_;
    QBoxLayout* views_;
    QBoxLayout* timelines_;
};

} // namespace hashwood
