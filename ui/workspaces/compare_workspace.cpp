#include "ui/workspaces/compare_workspace.h"

#include "core/analysis/spread.h"
#include "core/words/key_samples.h"
#include "ui/panels/compare/side_settings.h"
#include "ui/panels/compare/summary_panel.h"
#include "ui/panels/game/setup_dialog.h"
#include "ui/panels/settings/game_box.h"
#include "ui/panels/timeline/timeline_panel.h"
#include "ui/present/wording/key_wording.h"
#include "ui/present/wording/narrator.h"
#include "ui/present/wording/parting_wording.h"
#include "ui/session/game_session.h"
#include "ui/session/lab_session.h"
#include "ui/session/presets.h"
#include "ui/workspaces/layouts.h"
#include <QPushButton>
#include <QSplitter>

namespace hashwood {
namespace {

/// In a study with one trace and one search: whether the trace is A.
constexpr const char* kTraceFirst = "trace-first";

struct BetterTable {
    std::size_t side;
    /// To find a key, on average.
    double steps;
    double otherSteps;
};

/// None if the two are about as good.
std::optional<BetterTable> betterTableOf(Comparison& comparison) {
    const double a = spreadOf(comparison.cursor(0)).steps;
    const double b = spreadOf(comparison.cursor(1)).steps;
    const BetterTable better{b < a ? 1U : 0U, std::min(a, b), std::max(a, b)};
    return better.otherSteps < 1.2 * better.steps ? std::nullopt : std::optional(better);
}

} // namespace

CompareWorkspace::CompareWorkspace(GameSession& play)
    : Workspace(kName, tr("Compare")), play_(play), comparison_(play.searches()) {
    auto* const summary = new SummaryPanel(comparison_);
    addActions(summary->jumps());
    auto* const timeline = new TimelinePanel(comparison_.clock());
    timeline->lead([this] { return progressSentence(); },
                   [this](Mark mark) {
                       return comparison_.recordingOn(0)->replay.hasAny(mark) ||
                              comparison_.recordingOn(1)->replay.hasAny(mark);
                   },
                   [this](Mark mark) { comparison_.goToNext(mark); });
    timeline->showWaitsOf({&comparison_.cursor(0), &comparison_.cursor(1)});
    setTimeline(timeline);
    connect(&comparison_, &Comparison::changed, this, &Workspace::workChanged);

    auto* const column = new QVBoxLayout(this);
    column->setContentsMargins(10, 6, 10, 8);
    column->setSpacing(6);
    column->addLayout(makeTopRow());
    column->addWidget(summary);
    QWidget* const first = makeSide(0);
    column->addWidget(panels().divide(1, Qt::Horizontal, {{first, 1}, {makeSide(1), 1}}), 1);
    column->addWidget(timeline);
    connect(&comparison_, &Comparison::notice, this, &Workspace::tell);
    connect(&comparison_, &Comparison::changed, this, &CompareWorkspace::shareRoom);
}

// The trees get the room, unless they are the same and only the tables differ.
void CompareWorkspace::shareRoom() {
    panels().setAbsent(PanelId::Tree, comparison_.keys().has_value());
    const Parting::Kind trees = comparison_.partings().trees.kind;
    if (comparison_.isBusy() || trees == Parting::Kind::NotCompared) {
        return;
    }
    const bool areAlike = trees == Parting::Kind::Alike || trees == Parting::Kind::AlikeAsRecorded;
    if (std::exchange(treesWereAlike_, areAlike) != areAlike) {
        for (const int divider : {2, 3}) {
            panels().setUsualShares(divider, areAlike ? QList{25, 75} : QList{62, 38});
        }
    }
}

QLayout* CompareWorkspace::makeTopRow() {
    auto* const game = new GameBox("game", [this](GameId chosen) {
        comparison_.setPosition(chosen, chosen == play_.settings().game
                                            ? play_.match()
                                            : Match(gameInfo(chosen).rules));
    });
    game->setAccessibleName(tr("Game"));
    auto* const presets = new Segments;
    for (const ComparePreset& preset : comparePresets(comparison_.game())) {
        presets->add(preset.name, {});
    }
    connect(presets, &Segments::chosen, this,
            [this](int index) { comparison_.applyPreset(static_cast<std::size_t>(index)); });
    QAction* const setUp =
        addAction(tr("Set up a position…"), Qt::CTRL | Qt::Key_E, this, &CompareWorkspace::setUp);
    setUp->setIconText(tr("Position…"));
    setUp->setToolTip(tr("The position is the one on Play's board, until you set up another (%1)")
                          .arg(keyText(Qt::CTRL | Qt::Key_E)));
    QAction* const stop = addAction(tr("Stop"), Qt::Key_Escape, &comparison_, &Comparison::stop);
    stop->setObjectName("stop-comparing");

    QAction* const keys = addAction(tr("Compare the Hash lab's keys"), this, [this](bool on) {
        on ? compareKeys(keyPresets(lab_->settings()).front().sides)
           : comparison_.setKeys(std::nullopt);
    });
    keys->setObjectName("compare-keys");
    keys->setIconText(tr("Lab keys"));
    keys->setToolTip(tr("Put the keys of the Hash lab into two tables, in place of two searches"));
    keys->setCheckable(true);

    auto* const row = new WrappingRow;
    QWidget* const setUpButton = makeToolButton(setUp);
    row->addWidget(game);
    row->addWidget(setUpButton);
    row->addWidget(makeToolButton(keys));
    row->addStretch(1);
    row->addWidget(presets);
    row->addWidget(makeKeyPresets());
    row->addStretch(1);
    row->addWidget(makeToolButton(stop));
    const auto refresh = [=, this] {
        keys->setChecked(comparison_.keys().has_value());
        for (QWidget* const each : QList<QWidget*>{game, setUpButton, presets}) {
            each->setHidden(keys->isChecked());
        }
        game->showChoice(comparison_.game());
        int index = 0;
        for (const ComparePreset& each : comparePresets(comparison_.game())) {
            presets->setShown(index++, each.fits);
        }
        const std::optional<std::size_t> preset = comparison_.preset();
        presets->setCurrent(preset ? static_cast<int>(*preset) : -1);
        stop->setEnabled(comparison_.isBusy());
    };
    connect(&comparison_, &Comparison::changed, this, refresh);
    stop->setEnabled(false);
    return row;
}

QWidget* CompareWorkspace::makeKeyPresets() {
    auto* const presets = new Segments;
    for (const KeyPreset& preset : keyPresets(kDefaultWordTable)) {
        presets->add(preset.name, {});
    }
    presets->hide();
    connect(presets, &Segments::chosen, this, [this](int index) {
        compareKeys(keyPresets(lab_->settings()).at(static_cast<std::size_t>(index)).sides);
    });
    connect(&comparison_, &Comparison::changed, this, [this, presets] {
        presets->setVisible(comparison_.keys().has_value());
        if (comparison_.keys()) {
            const std::vector<KeyPreset> all = keyPresets(lab_->settings());
            const auto same = std::ranges::find(all, comparison_.keys()->tables, &KeyPreset::sides);
            presets->setCurrent(same == all.end() ? -1 : static_cast<int>(same - all.begin()));
        }
    });
    return presets;
}

void CompareWorkspace::compareKeys(const std::array<TableSettings, 2>& tables) {
    takenFromLab_ = lab_->saved().batches;
    if (takenFromLab_.empty()) {
        tell(tr("The Hash lab has no keys yet, so these are its sample of English."));
    }
    comparison_.setKeys({{takenFromLab_.empty() ? std::vector{std::make_shared<const Batch>(Batch{
                                                      .keys = sampleKeys(KeySample::English)})}
                                                : takenFromLab_,
                          tables}});
}

QString CompareWorkspace::keysSentence() {
    if (!comparison_.clock().isAtEnd()) {
        return tr("Both tables are at key %1.")
            .arg(countText(comparison_.clock().tally().counts.probes));
    }
    const std::optional<BetterTable> better = betterTableOf(comparison_);
    return (!better ? tr("On average, both find a key in about as many steps.")
                    : tr("%1 finds a key in %2 steps, and %3 in %4.")
                          .arg(sideLetter(better->side))
                          .arg(better->steps, 0, 'f', 1)
                          .arg(sideLetter(1 - better->side))
                          .arg(better->otherSteps, 0, 'f', 1)) +
           ' ' + tr("Play them again side by side, key for key.");
}

QWidget* CompareWorkspace::makeSide(std::size_t side) {
    const QString suffix = '-' + sideLetter(side).toLower();
    Playback& cursor = comparison_.cursor(side);
    QLabel* const title = makeShrinkingLabel(TextStyle::Strong);
    title->setObjectName("title" + suffix);
    QLabel* const sentence = makeShrinkingLabel(TextStyle::Muted);
    sentence->setObjectName("sentence" + suffix);
    auto* const change = new QPushButton(tr("Settings…"));
    change->setObjectName("settings" + suffix);
    attachPopup(change, new SideSettings(comparison_, side));
    auto* const changeTable = new QPushButton(tr("Table…"));
    changeTable->setObjectName("key-table" + suffix);
    attachPopup(changeTable, makeKeySideSettings(comparison_, side));
    QAction* const open =
        addAction(tr("Open a trace as %1…").arg(sideLetter(side)), this, [this, side] {
            nextTraceSide_ = side;
            emit fileWanted();
        });
    open->setObjectName("open-trace" + suffix);
    open->setIconText(tr("Trace…"));

    auto* const panel = new QWidget;
    auto* const column = new QVBoxLayout(panel);
    column->setContentsMargins({});
    column->setSpacing(4);
    auto* const row = new QHBoxLayout;
    row->addSpacing(10);
    row->addWidget(makeLabel(sideLetter(side), TextStyle::Figure));
    row->addWidget(title, 1);
    QWidget* const openButton = makeToolButton(open);
    row->addWidget(openButton);
    row->addWidget(change);
    row->addWidget(changeTable);
    column->addLayout(row);
    PanelLayout layout =
        columnOf(side == 0 ? 3 : 2, {placed(PanelId::Tree, 62), placed(PanelId::Table, 38)});
    layout.levelWith = side == 0 ? std::nullopt : std::optional(3);
    column->addWidget(panels().build(layout, {.playback = cursor, .side = sideLetter(side)}), 1);
    column->addWidget(sentence);
    panels().addHolder(panel);

    const auto refresh = [=, this] {
        changeTable->setVisible(comparison_.keys().has_value());
        change->setHidden(comparison_.keys().has_value());
        openButton->setHidden(comparison_.keys().has_value());
        change->setText(comparison_.trace(side) != nullptr ? tr("Search instead…")
                                                           : tr("Settings…"));
        title->setText(titleOf(side));
        title->setToolTip(plainToolTip(title->text()));
        sentence->setText(comparison_.isBusy() ? QString() : narrate(comparison_.cursor(side)));
        sentence->setToolTip(plainToolTip(sentence->text()));
    };
    connect(&cursor, &Playback::changed, this, refresh);
    refresh();
    return panel;
}

QString CompareWorkspace::titleOf(std::size_t side) const {
    if (comparison_.keys()) {
        return settingsText(comparison_.keys()->tables.at(side));
    }
    const TraceSubject* const trace = comparison_.trace(side);
    return trace != nullptr ? toQt(trace->file.name) : settingsText(comparison_.settings(side));
}

QString CompareWorkspace::verdict() {
    if (!treesWereAlike_) {
        return tr("Both are at their end. ");
    }
    const std::optional<BetterTable> better = betterTableOf(comparison_);
    return !better
               ? tr("Both did the same search. ")
               : tr("Both did the same search, but %1 has the better table: finding a key takes %2 "
                    "steps there, and %3 in %4. ")
                     .arg(sideLetter(better->side))
                     .arg(better->steps, 0, 'f', 1)
                     .arg(better->otherSteps, 0, 'f', 1)
                     .arg(sideLetter(1 - better->side));
}

QString CompareWorkspace::progressSentence() {
    const Playback& clock = comparison_.clock();
    if (comparison_.isBusy()) {
        return {};
    }
    if (comparison_.keys()) {
        return keysSentence();
    }
    if (clock.isAtEnd()) {
        return (verdict() +
                tr("Play them again side by side, node for node, or go to where they part."));
    }
    const NodeId entered = clock.tally().nodes;
    const std::uint64_t nodes = entered == 0 ? 0 : clock.replay().searchedWith(entered - 1) + 1;
    for (const std::size_t side : {0U, 1U}) {
        if (const Replay& replay = comparison_.recordingOn(side)->replay;
            replay.searchedNodes() < nodes) {
            return (replay.isCutShort() ? tr("%1 is at node %2. The recording of %3 ends after %4.")
                                        : tr("%1 is at node %2. %3 was done after %4."))
                .arg(sideLetter(1 - side), countText(nodes), sideLetter(side),
                     countText(replay.searchedNodes()));
        }
    }
    return tr("Each is at its node %1.").arg(countText(nodes));
}

QString CompareWorkspace::caption() const {
    return QString("A: %1. B: %2.").arg(titleOf(0), titleOf(1));
}

void CompareWorkspace::setUp() {
    auto* const dialog = new SetupDialog(comparison_.game(), comparison_.match().now().text, this);
    connect(dialog, &SetupDialog::positionGiven, this,
            [this](const Match& match, const Warnings& warnings) {
                comparison_.setPosition(comparison_.game(), match);
                if (!warnings.empty()) {
                    tell(sentencesOf(warnings));
                }
            });
    dialog->open();
}

void CompareWorkspace::showEvent(QShowEvent* /*event*/) {
    if (const std::optional<Comparison::Keys> keys = comparison_.keys()) {
        if (takenFromLab_ != lab_->saved().batches) {
            compareKeys(keys->tables);
        }
        return;
    }
    // The end of a game has nothing to search.
    const Match match = play_.match().upTo(
        play_.match().plies() - (play_.match().isOver() && play_.match().plies() > 0 ? 1 : 0));
    if (const std::vector<Seat> sides = std::exchange(resumed_, {}); !sides.empty()) {
        takenFromPlay_ = sides[2].match;
        comparison_.setUp({sides[0].settings, sides[1].settings}, sides[0].match);
    }
    if (comparison_.trace(0) == nullptr && comparison_.trace(1) == nullptr &&
        std::exchange(takenFromPlay_, match) != match) {
        comparison_.setPosition(play_.settings().game, match);
    }
}

// The third game is the one that was last taken from Play, so that a newer one still replaces
// these.
std::vector<Workspace::Keepsake> CompareWorkspace::keepsakes() const {
    Study study{.workspace = name().toStdString(), .seats = resumed_};
    if (resumed_.empty() && takenFromPlay_) {
        const bool isSameGame = &takenFromPlay_->rules() == &comparison_.match().rules();
        study.seats = {
            {comparison_.settings(0), comparison_.match()},
            {comparison_.settings(1), comparison_.match()},
            {comparison_.settings(0), isSameGame ? *takenFromPlay_ : comparison_.match()}};
    }
    return study.seats.empty() ? std::vector<Keepsake>() : std::vector{keepsakeOf(study)};
}

void CompareWorkspace::resume(const std::vector<std::string>& kept) {
    const std::vector<Seat> sides = readStudy(kept.front()).seats;
    if (sides.size() != 3 || sides[0].settings.game != sides[1].settings.game) {
        throw InputError("it is damaged: it does not have two sides");
    }
    if (!takenFromPlay_) {
        resumed_ = sides;
    }
}

void CompareWorkspace::showTrace(std::shared_ptr<Recording> trace) {
    comparison_.setTrace(std::exchange(nextTraceSide_, 1 - nextTraceSide_), std::move(trace));
}

void CompareWorkspace::save(Study& study) const {
    if (const std::optional<Comparison::Keys>& keys = comparison_.keys()) {
        study.keys = {keys->tables[0], keys->batches};
        study.otherTable = keys->tables[1];
        return;
    }
    for (const std::size_t side : {0U, 1U}) {
        if (const TraceSubject* const trace = comparison_.trace(side)) {
            study.traces.push_back(trace->file);
        } else if (const auto search = savedSearchOf(comparison_.recordingOn(side))) {
            study.searches.push_back(*search);
        } else {
            throw InputError(tr("nothing has been compared").toStdString());
        }
    }
    study.view[kTraceFirst] = comparison_.trace(0) != nullptr ? 1 : 0;
}

void CompareWorkspace::restore(const OpenedStudy& opened, const std::function<void()>& then) {
    const Study& study = opened.study;
    if (study.keys && study.otherTable && !study.keys->batches.empty()) {
        takenFromLab_ = lab_->saved().batches;
        comparison_.setKeys({{study.keys->batches, {study.keys->table, *study.otherTable}}}, then);
        return;
    }
    std::vector<std::shared_ptr<Recording>> sides;
    sides.reserve(study.searches.size());
    for (const SavedSearch& search : study.searches) {
        sides.push_back(recordingOf(search, comparison_.limitsOfSide()));
    }
    const bool isTraceFirst = study.view.contains(kTraceFirst) && study.view.at(kTraceFirst) != 0;
    auto place = isTraceFirst ? sides.begin() : sides.end();
    for (const TraceSearches& trace : opened.traces) {
        place = sides.insert(place, trace.front()) + 1;
    }
    if (sides.size() != 2) {
        throw InputError("it is damaged: it does not have two searches");
    }
    comparison_.restore({sides[0], sides[1]}, then);
}

} // namespace hashwood
