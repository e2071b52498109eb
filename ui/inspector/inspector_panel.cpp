#include "ui/inspector/inspector_panel.h"

#include "ui/board/board_painter.h"

#include "ui/playback/wording.h"
#include <QAction>
#include <QPainter>
#include <QScrollArea>

namespace hashwood {
namespace {

constexpr int kMostFacts = 5;
constexpr int kMostNotes = 8;

void fill(const std::vector<std::pair<QLabel*, QLabel*>>& rows,
          const std::vector<Inspection::Fact>& facts) {
    for (std::size_t index = 0; index < rows.size(); ++index) {
        const Inspection::Fact fact = index < facts.size() ? facts[index] : Inspection::Fact();
        for (const auto& [label, text] :
             {std::pair(rows[index].first, fact.name), std::pair(rows[index].second, fact.value)}) {
            label->setText(text);
            label->setVisible(!text.isEmpty());
        }
    }
}

} // namespace

class InspectorPanel::Portrait : public QWidget {
public:
    Portrait() { setFixedSize(100, 100); }

    void showBoard(GameId game, const std::optional<ExactKey>& position, Move last,
                   std::optional<Meaning> accent) {
        game_ = game;
        position_ = position.value_or(ExactKey());
        last_ = last;
        accent_ = accent;
        setVisible(position.has_value());
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const QRectF box = QRectF(rect()).adjusted(2, 2, -2, -2);
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.fillRect(box, accent_ ? theme().tint(*accent_) : theme().card);
        boardPainter(game_).paintTile(painter, box, position_, last_);
        painter.setPen(accent_ ? QPen(theme().of(*accent_), 2) : QPen(theme().line));
        painter.drawRoundedRect(box.adjusted(-0.5, -0.5, 0.5, 0.5), 3, 3);
    }

private:
    GameId game_ = GameId::TicTacToe;
    ExactKey position_;
    Move last_ = Move::None;
    std::optional<Meaning> accent_;
};

InspectorPanel::InspectorPanel(Playback& playback,
                               std::function<Inspection(const Playback&)> inspect)
    : playback_(playback), inspect_(std::move(inspect)), goToStorer_(new QAction(this)),
      storerButton_(makeToolButton(goToStorer_)), portrait_(new Portrait),
      otherPortrait_(new Portrait) {
    title_->setObjectName("inspector-title");
    title_->setMinimumHeight(storerButton_->sizeHint().height());
    goToStorer_->setObjectName("go-to-storer");
    goToStorer_->setToolTip(tr("Select the node that made that store"));
    connect(goToStorer_, &QAction::triggered, this, [this] { playback_.select(shown_.storer); });
    header()->addWidget(title_, 1);
    header()->addWidget(storerButton_);

    auto* const facts = new QVBoxLayout;
    facts->setSpacing(2);
    for (int row = 0; row < kMostFacts; ++row) {
        const auto& [name, value] = facts_.emplace_back(makeLabel({}, TextStyle::Muted),
                                                        makeShrinkingLabel(TextStyle::Strong));
        value->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        auto* const line = new QHBoxLayout;
        line->setSpacing(3);
        line->addWidget(name);
        line->addWidget(value, 1);
        facts->addLayout(line);
    }
    auto* const top = new QHBoxLayout;
    top->setSpacing(5);
    top->addWidget(portrait_, 0, Qt::AlignTop);
    top->addLayout(facts, 1);

    auto* const page = new QWidget;
    auto* const column = new QVBoxLayout(page);
    column->setContentsMargins(0, 0, 2, 0);
    column->setSpacing(1);
    column->addLayout(top);
    auto* const second = new QHBoxLayout;
    second->setSpacing(5);
    second->addWidget(otherPortrait_, 0, Qt::AlignTop);
    second->addWidget(otherCaption_, 1);
    otherPortrait_->setObjectName("other-board");
    otherCaption_->setWordWrap(true);
    column->addLayout(second);
    for (int row = 0; row < kMostNotes; ++row) {
        const auto& [name, value] =
            notes_.emplace_back(makeLabel({}, TextStyle::Caption), makeLabel());
        name->setContentsMargins(0, 7, 0, 0);
        value->setWordWrap(true);
        value->setTextInteractionFlags(Qt::TextSelectableByMouse);
        column->addWidget(name);
        column->addWidget(value);
    }
    links_->setObjectName("inspector-links");
    links_->setTextFormat(Qt::RichText);
    links_->setWordWrap(true);
    links_->setTextInteractionFlags(Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard);
    // Queued, since going there rewrites the label that is handling the click.
    connect(
        links_, &QLabel::linkActivated, this,
        [this](const QString& event) { playback_.seek(event.toUInt() + 1); }, Qt::QueuedConnection);
    column->addWidget(links_);
    column->addStretch();

    auto* const scroller = new QScrollArea;
    scroller->setAccessibleName(tr("Inspector"));
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setBackgroundRole(QPalette::Base);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller->setWidgetResizable(true);
    scroller->setWidget(page);
    body()->addWidget(scroller, 1);

    connect(&playback, &Playback::changed, this, &InspectorPanel::refresh);
    refresh();
}

void InspectorPanel::refresh() {
    shown_ = inspect_(playback_);
    title_->setText(shown_.title);
    storerButton_->setVisible(shown_.storer != kNoNode);
    goToStorer_->setText(shown_.storerLabel);
    portrait_->showBoard(shown_.game, shown_.position, shown_.lastMove, shown_.accent);
    const auto& other = shown_.other;
    otherPortrait_->showBoard(shown_.game, other ? std::optional(other->position) : std::nullopt,
                              Move::None, other ? std::optional(other->accent) : std::nullopt);
    otherCaption_->setText(other ? other->caption : QString());
    otherCaption_->setVisible(other.has_value());
    fill(facts_, shown_.facts);
    fill(notes_, shown_.notes);
    for (std::size_t index = 0; index < std::min(notes_.size(), shown_.notes.size()); ++index) {
        notes_[index].second->setFont(shown_.notes[index].isSum ? codeFont() : font());
    }

    QString links;
    for (const auto& [text, event] : shown_.links) {
        links +=
            QString("<p style='margin:3px 0'><a href='%1' style='text-decoration:none'>%2</a> %3")
                .arg(QString::number(event), countText(event + 1), text.toHtmlEscaped());
    }
    links_->setText(links);
    links_->setVisible(!links.isEmpty());
}

} // namespace hashwood
