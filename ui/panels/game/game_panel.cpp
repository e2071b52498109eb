#include "core/analysis/typed_line.h"
#include "ui/panels/catalogue.h"
#include "ui/panels/game/board_marks.h"
#include "ui/panels/game/board_view.h"
#include "ui/panels/game/game_status.h"
#include "ui/panels/game/move_list_view.h"
#include "ui/panels/game/seating_boxes.h"
#include "ui/panels/game/setup_dialog.h"
#include "ui/panels/game/strength_box.h"
#include "ui/panels/settings/game_box.h"
#include "ui/present/theme/icons.h"
#include "ui/present/theme/theme.h"
#include "ui/present/wording/key_wording.h"
#include "ui/present/wording/wording.h"
#include "ui/session/game_session.h"
#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPushButton>

namespace hashwood {
namespace {

QPushButton* buttonFor(QAction* action) {
    QPushButton* const button = makePushButton(action);
    button->setObjectName(action->objectName() + "-button");
    return button;
}

/// The move that has no cell on the board. None in a game without one.
Move passIn(const GameSession& session) {
    const ExactKey& start = session.match().before(0).key;
    for (const Move move : session.game().rules.legalMoves(start)) {
        if (!boardPainter(session.settings().game).gestureOf(move, start).to) {
            return move;
        }
    }
    return Move::None;
}

/// The board, the moves, and all that a player can do. Its actions make up the Game menu.
class GamePanel : public Panel {
    Q_DECLARE_TR_FUNCTIONS(GamePanel)

public:
    explicit GamePanel(GameSession& session);

    void saveView(ViewState& view) const override;
    void restoreView(const ViewState& view) override;

protected:
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void modeChanged() override { refresh(); }

private:
    QAction* addCommand(const QString& name, const QString& text, const QKeySequence& key,
                        const std::function<void()>& act);
    void addCommands();
    void addOpponentRow();
    void addButtons();
    void playTyped();
    void addSteps();
    void startFrom(const Match& match, const Warnings& warnings);
    void shareRoom();
    void refresh();
    void refreshSteps();
    void refreshStatus();
    void refreshButtons();
    void setFlipped(bool flipped);
    /// A move that was made on the board.
    void choose(Move move);
    void redraw(const std::string& position);
    void askTyped();
    void leavePreview();

    GameSession& session_;
    QLabel* status_ = makeShrinkingLabel(TextStyle::Heading, 185);
    QLabel* detail_ = makeShrinkingLabel(TextStyle::Muted, 215);
    BoardView* board_;
    MoveListView* moves_;
    QLineEdit* typedMove_;
    StrengthBox* strength_;
    std::map<QString, QAction*> commands_;
    std::map<QString, QPushButton*> buttons_;
    GameBox* game_;
    GameNode pointedMove_ = kNoGameNode;
    /// The board turns to the user's side only when that changes, so that a flip by hand lasts.
    std::optional<std::pair<GameId, Players>> seating_;
};

GamePanel::GamePanel(GameSession& session)
    : session_(session), board_(new BoardView), moves_(new MoveListView), typedMove_(new QLineEdit),
      strength_(new StrengthBox(session)), game_(new GameBox("simple-game", session)) {
    status_->setObjectName("status");
    detail_->setObjectName("status-detail");
    board_->showEvaluation(0.5, {});
    auto* const statusRow = new WrappingRow;
    statusRow->addWidget(status_, 2);
    statusRow->addWidget(detail_, 3);

    body()->addWidget(board_);
    body()->addLayout(statusRow);
    addCommands();
    addSteps();
    addButtons();
    addOpponentRow();
    setFocusProxy(board_);

    connect(board_, &BoardView::moveChosen, this, &GamePanel::choose);
    connect(board_, &BoardView::choicesChanged, this, &GamePanel::refreshStatus);
    connect(board_, &BoardView::drawn, this, &GamePanel::redraw);
    connect(board_, &BoardView::previewDismissed, this, &GamePanel::leavePreview);
    connect(moves_, &MoveListView::movePointed, this, [this](GameNode move) {
        pointedMove_ = move;
        refreshStatus();
    });
    connect(&session.playback(), &Playback::pointedChanged, this, &GamePanel::refreshStatus);
    connect(moves_, &MoveListView::moveActivated, &session, &GameSession::searchAgain);
    connect(moves_, &MoveListView::moveChosen, &session, &GameSession::goTo);
    connect(&session, &GameSession::changed, this, &GamePanel::refresh);
    connect(&session.playback(), &Playback::changed, this, &GamePanel::refreshStatus);
    keepMarksOn(board_, session);
    refresh();
}

QAction* GamePanel::addCommand(const QString& name, const QString& text, const QKeySequence& key,
                               const std::function<void()>& act) {
    return commands_[name] = hashwood::addCommand(this, name, text, key, act);
}

void GamePanel::addCommands() {
    addCommand("new-game", tr("New game"), Qt::CTRL | Qt::Key_N, [this] { session_.newGame(); });
    addCommand("bring-back", tr("Bring back the game before"), kBringBackKey,
               [this] { session_.bringBack(); });
    addCommand("set-up", tr("Set up a position…"), Qt::CTRL | Qt::Key_E, [this] {
        auto* const dialog =
            new SetupDialog(session_.settings().game, session_.match().now().text, this);
        connect(dialog, &SetupDialog::positionGiven, this, &GamePanel::startFrom);
        dialog->open();
    })->setIconText(tr("Set up"));
    addCommand("paste", tr("Paste a position or game"), Qt::CTRL | Qt::Key_V,
               [this] { emit pasted(QApplication::clipboard()->text()); });
    addCommand("copy-position", tr("Copy the position (FEN)"), Qt::CTRL | Qt::SHIFT | Qt::Key_C,
               [this] {
                   QApplication::clipboard()->setText(toQt(session_.match().now().text));
                   session_.tell(tr("Copied: %1").arg(toQt(session_.match().now().text)));
               });
    addCommand("search-here", tr("Search this position"), Qt::Key_S, [this] {
        session_.searchHere();
    })->setIconText(tr("Search"));
    addCommand("use-book", tr("Use an opening book"), {}, [this] {
        session_.book() ? session_.useBook(nullptr) : session_.useBuiltInBook();
    })->setCheckable(true);
    addCommand("pass", tr("Pass"), {}, [this] { choose(passIn(session_)); });
    addCommand("undo", tr("Undo"), Qt::CTRL | Qt::Key_Z, [this] { session_.undo(); });
    addCommand("hint", tr("Hint"), Qt::Key_H, [this] { session_.hint(); });
    addCommand("why-not", tr("Why not…?"), Qt::Key_W, [this] {
        askTyped();
        board_->setFocus();
    })->setToolTip(tr("Ask what the engine made of another move than the one that it chose"));
    addCommand("move-now", tr("Move now"), Qt::Key_M, [this] { session_.moveNow(); });
    addCommand("flip", tr("Flip the board"), Qt::Key_F, [this] {
        setFlipped(!board_->isFlipped());
    })->setIconText(tr("Flip"));
}

void GamePanel::addSteps() {
    addCommand("first-move", tr("To the start of the game"), Qt::ALT | Qt::Key_Home, [this] {
        session_.goTo(kGameStart);
    })->setIcon(themedIcon("to-start"));
    addCommand("previous-move", tr("One move back"), Qt::ALT | Qt::Key_Left, [this] {
        session_.goTo(session_.seat().tree.parentOf(session_.seat().shown));
    })->setIcon(themedIcon("step-back"));
    addCommand("next-move", tr("One move on"), Qt::ALT | Qt::Key_Right, [this] {
        session_.goTo(session_.seat().next());
    })->setIcon(themedIcon("step-forward"));
    addCommand("last-move", tr("To the last move"), Qt::ALT | Qt::Key_End, [this] {
        session_.goTo(session_.seat().end());
    })->setIcon(themedIcon("to-end"));
    addCommand(
        "next-variation", tr("To the next variation of this move"), Qt::ALT | Qt::Key_Down,
        [this] { session_.goTo(session_.seat().tree.nextAlternative(session_.seat().shown)); });
    addCommand("previous-variation", tr("To the variation before"), Qt::ALT | Qt::Key_Up, [this] {
        session_.goTo(session_.seat().tree.previousAlternative(session_.seat().shown));
    });
    addCommand("make-main-line", tr("Make this the main line"), {},
               [this] { session_.makeMainLine(); });
    auto* const steps = new QGridLayout;
    steps->setSpacing(0);
    steps->setRowStretch(2, 1);
    for (const char* const name : {"previous-move", "next-move", "first-move", "last-move"}) {
        QAction* const step = commands_.at(name);
        step->setToolTip(QString("%1 (%2)").arg(step->text(), keyText(step->shortcut())));
        QToolButton* const button = makeToolButton(step);
        button->setFixedSize(24, 19);
        steps->addWidget(button, steps->count() / 2, steps->count() % 2);
    }
    auto* const row = new QHBoxLayout;
    row->addWidget(moves_, 1);
    auto* const stepper = new QWidget;
    steps->setContentsMargins({});
    stepper->setLayout(steps);
    row->addWidget(stepper);
    showOnlyIn(Mode::Detailed, {stepper});
    body()->addLayout(row, 1);
}

void GamePanel::addButtons() {
    typedMove_->setObjectName("typed-move");
    typedMove_->setAccessibleName(tr("Type a move"));
    typedMove_->setToolTip(tr("Type a move, such as Nf3 or b2, and press Enter"));
    typedMove_->setTextMargins(5, 0, 2, 0);
    connect(typedMove_, &QLineEdit::returnPressed, this, &GamePanel::playTyped);

    whenTextScales(this, [this] { typedMove_->setMinimumWidth(scaled(112)); });
    auto* const row = new WrappingRow;
    row->addWidget(typedMove_, 1);
    for (const char* const name :
         {"pass", "undo", "hint", "move-now", "why-not", "search-here", "flip", "set-up"}) {
        row->addWidget(buttons_[name] = buttonFor(commands_.at(name)));
    }
    buttons_.at("move-now")->setDefault(true);
    showOnlyIn(Mode::Detailed,
               {buttons_.at("search-here"), buttons_.at("flip"), buttons_.at("set-up")});
    whenTextScales(this, [this] {
        for (const char* const name : {"move-now", "why-not"}) {
            buttons_.at(name)->setFixedWidth(scaled(92));
        }
    });
    body()->addLayout(row);
}

// Only one of the two can be used at a time, so they share a place.
void GamePanel::refreshButtons() {
    const bool isThinking = commands_.at("move-now")->isEnabled();
    // A click that was meant for Move now, and comes just too late, must not ask a question.
    if (QPushButton* const whyNot = buttons_.at("why-not");
        !isThinking && buttons_.at("move-now")->underMouse()) {
        whyNot->setAttribute(Qt::WA_TransparentForMouseEvents);
        QTimer::singleShot(QApplication::doubleClickInterval(), whyNot, [whyNot] {
            whyNot->setAttribute(Qt::WA_TransparentForMouseEvents, false);
        });
    }
    buttons_.at(isThinking ? "why-not" : "move-now")->hide();
    buttons_.at(isThinking ? "move-now" : "why-not")->show();
}

void GamePanel::addOpponentRow() {
    for (const auto& [box, name] : std::initializer_list<std::pair<QComboBox*, QString>>{
             {game_, tr("Game")},
             {makeBoardBox(session_), tr("Board")},
             {makePlayersBox(session_), tr("Players")},
             {strength_, tr("Strength")}}) {
        box->setSizeAdjustPolicy(box == strength_ ? box->sizeAdjustPolicy()
                                                  : QComboBox::AdjustToContents);
        box->setAccessibleName(name);
        header()->addWidget(box);
    }
    header()->addWidget(buttonFor(commands_.at("new-game")));
    header()->addStretch(1);
    header()->setSpacing(4);
    game_->hugChoice();
    showOnlyIn(Mode::Simple, {game_});
}

void GamePanel::saveView(ViewState& view) const {
    view["flipped"] = board_->isFlipped() ? 1 : 0;
}

void GamePanel::restoreView(const ViewState& view) {
    if (view.contains("flipped") && commands_.at("flip")->isEnabled()) {
        setFlipped(view.at("flipped") != 0);
    }
}

void GamePanel::resizeEvent(QResizeEvent* event) {
    shareRoom();
    Card::resizeEvent(event);
}

// The board is as large as it can be while it is square and the moves keep a few rows.
void GamePanel::shareRoom() {
    const int moreRows = session_.seat().tree.notes().empty() ? 0 : 4;
    const int spareHeight = height() - (minimumSizeHint().height() - board_->minimumHeight()) -
                            moreRows * fontMetrics().height();
    board_->setMaximumHeight(
        std::max(board_->minimumHeight(), std::min(width() - 44, spareHeight)));
    body()->setStretchFactor(board_, 100);
}

void GamePanel::playTyped() {
    if (session_.playback().question()) {
        askTyped();
        return;
    }
    const Match& match = session_.match();
    if (!session_.isUsersTurn()) {
        session_.tell(match.isOver() ? tr("The game is over.") : tr("It is the engine's turn."));
        return;
    }
    try {
        session_.play(
            match.rules().parseMove(match.now().key, typedMove_->text().trimmed().toStdString()));
        typedMove_->clear();
    } catch (const InputError& error) {
        typedMove_->selectAll();
        session_.tell(sentenceOf(error));
    }
}

void GamePanel::startFrom(const Match& match, const Warnings& warnings) {
    session_.setMatch(match);
    if (!warnings.empty()) {
        session_.tell(sentencesOf(warnings));
    }
}

void GamePanel::refreshSteps() {
    const Seat& seat = session_.seat();
    const GameTree& tree = seat.tree;
    moves_->showGame(seat.match, tree, seat.shown);
    shareRoom();
    for (const char* const name : {"first-move", "previous-move"}) {
        commands_.at(name)->setEnabled(seat.shown != kGameStart);
    }
    for (const char* const name : {"next-move", "last-move"}) {
        commands_.at(name)->setEnabled(seat.next() != kNoGameNode);
    }
    commands_.at("next-variation")->setEnabled(tree.nextAlternative(seat.shown) != kNoGameNode);
    commands_.at("previous-variation")
        ->setEnabled(tree.previousAlternative(seat.shown) != kNoGameNode);
    commands_.at("make-main-line")->setEnabled(!tree.leadsTo(seat.shown, tree.endOf(kGameStart)));
}

void GamePanel::refresh() {
    const GameInfo& game = session_.game();
    const Settings& settings = session_.settings();
    board_->showMatch(settings.game, session_.match(), session_.isUsersTurn(),
                      session_.hintedMove());
    if (const std::optional<Evaluation> evaluation = evaluationOf(session_)) {
        board_->showEvaluation(evaluation->share, evaluation->words);
    }
    game_->showChoice(settings.game);
    pointedMove_ = kNoGameNode;
    refreshSteps();
    commands_.at("search-here")->setEnabled(session_.isUsersTurn() && !session_.isSearching());
    if (const std::pair seating(settings.game, session_.players());
        std::exchange(seating_, seating) != seating && seating.second != Players::Engines &&
        session_.seat().tags.empty()) {
        setFlipped(seating.second == Players::UserSecond && boardPainter(settings.game).hasEnds());
    }

    if (session_.match().plies() == 0 && !typedMove_->hasFocus()) {
        typedMove_->clear();
    }

    strength_->refresh();
    strength_->setHidden(game.strengths.size() == 1);
    commands_.at("pass")->setVisible(passIn(session_) != Move::None);
    commands_.at("pass")->setEnabled(session_.isUsersTurn());
    buttons_.at("pass")->setVisible(commands_.at("pass")->isVisible());
    commands_.at("use-book")->setChecked(session_.book() != nullptr);
    commands_.at("use-book")->setEnabled(session_.game().hasBook);

    commands_.at("undo")->setEnabled(session_.canUndo());
    commands_.at("bring-back")->setEnabled(session_.canBringBack());
    commands_.at("flip")->setEnabled(!boardPainter(settings.game).hasGravity() &&
                                     !game.isOnePlayer);
    commands_.at("hint")->setEnabled(session_.isUsersTurn());
    QAction* const moveNow = commands_.at("move-now");
    moveNow->setEnabled(session_.isMovePending() || session_.isSearching() || session_.isStalled());
    const QString usual = session_.isStalled() ? tr("Try again") : tr("Move now");
    moveNow->setText(session_.isSearching() && !session_.isMovePending() ? tr("Stop") : usual);
    refreshButtons();
    refreshStatus();
}

void GamePanel::refreshStatus() {
    Playback& playback = session_.playback();
    const std::optional<BoardPreview> preview = previewOf(session_, pointedMove_, isSimple());
    board_->showPreview(preview);
    const bool isThinking = session_.searches().subject().match == session_.match() &&
                            (session_.isSearching() || !playback.isAtEnd()) &&
                            !playback.hidesFuture();
    board_->showCandidates(isThinking && showsBoardsOf(session_) ? candidatesAt(playback)
                                                                 : Candidates());
    const GameStatus status =
        preview ? GameStatus{tr("Not the game"), preview->words} : statusOf(session_);
    status_->setText(status.headline);
    status_->setForegroundRole(preview ? QPalette::Link : QPalette::WindowText);
    detail_->setText(board_->isAiming() ? tr("Now shoot: click one of the marked cells.")
                                        : status.detail);
    detail_->setToolTip(plainToolTip(detail_->text()));
    typedMove_->setPlaceholderText(playback.question() ? tr("A move or line") : tr("Type a move"));
    commands_.at("why-not")->setEnabled(
        session_.searches().subject().result && !session_.isSearching() &&
        playback.replay().nodeCount() > 1 && showsBoardsOf(session_));
}

void GamePanel::setFlipped(bool flipped) {
    board_->setFlipped(flipped);
    session_.playback().setFlipped(flipped);
}

void GamePanel::choose(Move move) {
    if (std::optional<std::vector<Move>> line = session_.playback().question()) {
        line->push_back(move);
        session_.playback().ask(line);
    } else {
        session_.play(move);
    }
}

void GamePanel::redraw(const std::string& position) {
    try {
        Warnings none;
        session_.redraw(Match(session_.game().rules, position, none));
    } catch (const InputError& error) {
        session_.tell(sentenceOf(error));
    }
}

void GamePanel::askTyped() {
    Playback& playback = session_.playback();
    const std::vector<Move> asked = playback.question().value_or(std::vector<Move>());
    playback.ask(asked);
    try {
        if (const std::string text = typedMove_->text().trimmed().toStdString(); !text.empty()) {
            playback.ask(parseLine(session_.settings().game, session_.searches().subject().match,
                                   asked, text));
        }
        typedMove_->clear();
    } catch (const InputError& error) {
        typedMove_->selectAll();
        session_.tell(sentenceOf(error));
    }
}

void GamePanel::leavePreview() {
    Playback& playback = session_.playback();
    playback.point({});
    playback.ask(std::nullopt);
    // What is left is a hit that the cursor rests on.
    if (board_->preview()) {
        session_.isMovePending() ? playback.play() : playback.skipToEnd();
    }
}

void GamePanel::keyPressEvent(QKeyEvent* event) {
    event->key() == Qt::Key_Escape ? leavePreview() : Panel::keyPressEvent(event);
}

} // namespace

PanelInfo infoOfGamePanel() {
    return {GamePanel::tr("Game"),
            [](const PanelContext& context) { return new GamePanel(*context.game); }};
}

} // namespace hashwood
