#include "ui/workspaces/play_workspace.h"

#include "ui/panels/settings/settings_bar.h"
#include "ui/panels/timeline/timeline_panel.h"
#include "ui/present/wording/wording.h"

#include "core/base/errors.h"
#include "ui/panels/debugger/debug_bar.h"
#include "ui/workspaces/layouts.h"
#include "ui/workspaces/probe_flight.h"
#include <QAction>

namespace hashwood {

PlayWorkspace::PlayWorkspace(GameSession& session)
    : Workspace(kName, tr("Play")), session_(session),
      questions_(new QAction(tr("Questions"), this)), settings_(new SettingsBar(session)) {
    Playback& playback = session.playback();
    QWidget* const views = panels().build(
        beside(inSimple(35, placed(PanelId::Game, 24)), withBook(searchLayout(true))),
        {.playback = playback, .game = &session, .bookKeeper = &session});
    questions_->setObjectName("show-questions");
    questions_->setToolTip(
        tr("In place of the table: the passes, why a line was not played, and statistics (I)"));
    questions_->setShortcut(Qt::Key_I);
    questions_->setCheckable(true);
    connect(questions_, &QAction::toggled, this, &PlayWorkspace::arrangeForEngine);
    connect(&session, &GameSession::changed, this, &PlayWorkspace::arrangeForEngine);
    keepViewsOf(session.searches());
    auto* const timeline =
        new TimelinePanel(playback, new DebugBar(playback, &session.searches(), questions_));
    setTimeline(timeline);

    arrange(settings_, views, timeline);
    new ProbeFlight(playback, panels().panel(PanelId::Tree), panels().panel(PanelId::Table), this);
    connect(&panels().panel(PanelId::Tree), &Panel::lessonWanted, this, &Workspace::lessonWanted);
    setFocusProxy(&game());

    connect(&session, &GameSession::notice, this, &Workspace::tell);
    connect(&session, &GameSession::changed, this, &Workspace::workChanged);
    connect(&game(), &Panel::pasted, this, &PlayWorkspace::pasted);
}

void PlayWorkspace::arrangeForEngine() {
    SearchSession& searches = session_.searches();
    const bool onlyReports = searches.showsOnlyReports();
    if (const bool isOutside = searches.isOutside();
        std::exchange(wasOutside_, isOutside) != isOutside) {
        questions_->setChecked(wasOutside_);
    }
    questions_->setEnabled(!onlyReports);
    const bool asks = onlyReports || questions_->isChecked();
    searches.setKeepsEarlier(asks);
    const bool showsBook = session_.showsBook();
    timelinePanel().setNote(showsBook ? tr("The engine takes its moves from the book, and searches "
                                           "only when the book has none.")
                                      : QString());
    const bool showsTree = !showsBook && !onlyReports;
    panels().setPresent({{PanelId::Book, showsBook},
                         {PanelId::Questions, !showsBook && asks},
                         {PanelId::Table, !showsBook && !asks},
                         {PanelId::Tree, showsTree},
                         {PanelId::Inspector, showsTree},
                         {PanelId::Load, showsTree}});
}

void PlayWorkspace::modeChanged(Mode mode) {
    Workspace::modeChanged(mode);
    settings_->setVisible(mode == Mode::Detailed);
    session_.playback().setGuiding(mode == Mode::Simple);
}

QList<QAction*> PlayWorkspace::commands() const {
    return game().actions() << questions_;
}

void PlayWorkspace::save(Study& study) const {
    session_.save(study);
    study.view["show-questions"] = questions_->isChecked() ? 1 : 0;
}

void PlayWorkspace::restore(const OpenedStudy& opened, const std::function<void()>& then) {
    const Study& study = opened.study;
    if (study.seats.empty()) {
        throw InputError("it is damaged: it has no game");
    }
    session_.restore(study.seats, study.searches.empty() ? nullptr : &study.searches.front());
    if (!opened.traces.empty() && !session_.isSearching()) {
        session_.searches().showTrace(opened.traces.front().back());
    }
    questions_->setChecked(valueIn(study.view, "show-questions") == 1);
    if (!session_.isSearching()) {
        then();
    }
    game().restoreView(study.view);
}

std::vector<Workspace::Keepsake> PlayWorkspace::keepsakes() const {
    Study study{.workspace = name().toStdString(),
                .seats = session_.seats(),
                .replacedSeats = session_.replacedSeats()};
    game().saveView(study.view);
    return {keepsakeOf(std::move(study))};
}

QString PlayWorkspace::workText() const {
    QStringList parts;
    for (const Seat& seat : session_.seats()) {
        if (seat.hasContent()) {
            parts << tr("%1, after %2")
                         .arg(translated(choiceOf(seat.settings.game).label).toLower(),
                              pliesText(static_cast<int>(seat.match.plies())));
        }
    }
    if (const std::size_t earlier = session_.replacedSeats().size(); earlier > 0) {
        parts << counted(earlier, tr("earlier game"), tr("earlier games"));
    }
    return parts.join("; ");
}

void PlayWorkspace::resume(const std::vector<std::string>& kept) {
    const Study study = readStudy(kept.front());
    if (study.seats.empty()) {
        throw InputError("it is damaged: it has no game");
    }
    session_.resume(study.seats, study.replacedSeats);
    game().restoreView(study.view);
}

} // namespace hashwood
