#pragma once

#include "ui/present/theme/widgets.h"
#include "ui/present/wording/narrator.h"
#include "ui/session/playback.h"

class QComboBox;
class QStackedWidget;

namespace hashwood {

class PracticeBar;

/// The sentence for the current event, and the controls that move the cursor.
class TimelinePanel : public Card {
    Q_OBJECT

public:
    /// A search brings a `debugger`, which is a further row.
    explicit TimelinePanel(Playback& playback, QStackedWidget* debugger = nullptr);

    QString sentence() const { return note_.isEmpty() ? narrate_() : note_; }
    /// In place of the narrator's sentence, until it is empty again.
    void setNote(const QString& note);
    PracticeBar& practice() const { return *practice_; }

    /// For a cursor that leads several finished recordings, and so is never live.
    void lead(std::function<QString()> sentence, std::function<bool(Mark)> exists,
              std::function<void(Mark)> goToNext);

    /// For the cursors that it leads, which wait for detail of their own.
    void showWaitsOf(const std::vector<Playback*>& followers);

    /// For recordings that never have a table, and are whole from the start.
    void leaveOutTable();
    /// Otherwise the debugger's row shows only while the user is looking for something.
    void setOffersDebugger(bool offers);

protected:
    void modeChanged() override;

private:
    QAction* addControl(const QString& name, const QString& text, const QKeySequence& key,
                        const std::function<void()>& act);
    QWidget* addButton(QAction* action);
    void addTreeSteps();
    void addSpeeds();
    /// Takes actions out of the menu, and their buttons out of the row.
    void leaveOut(const QList<QAction*>& unused);
    void addPractice();
    void refreshDebugger();
    /// In Simple, single events are not told while they pass too fast to be read.
    QString headline() const;
    QString positionText() const;
    void refresh();

    Playback& playback_;
    std::function<QString()> narrate_ = [this] { return narrate(playback_); };
    std::function<bool(Mark)> hasMark_ = [this](Mark mark) {
        return playback_.replay().hasAny(mark);
    };
    std::function<void(Mark)> goToMark_ = [this](Mark mark) { playback_.runUntil(goalOf(mark)); };
    std::vector<Playback*> waiters_;
    QWidget* progress_ = nullptr;
    QStackedWidget* debugger_;
    bool offersDebugger_ = true;
    PracticeBar* practice_;
    QHBoxLayout* controls_ = new WrappingRow;
    QString note_;
    QLabel* sentence_ = makeShrinkingLabel(TextStyle::Body);
    QLabel* position_ = makeShrinkingLabel(TextStyle::Muted);
    QComboBox* speed_;
    QIcon playIcon_;
    QIcon pauseIcon_;
    QAction* toStart_;
    QAction* back_;
    QAction* play_;
    QAction* forward_;
    QAction* toEnd_;
    QAction* nextHit_;
    QAction* nextResize_;
    QAction* live_;
    QAction* practise_ = nullptr;
};

} // namespace hashwood
