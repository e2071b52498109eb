#include "ui/inspector/inspector_panel.h"

#include "ui/board/board_painter.h"

#include <QAction>
#include <QPainter>
#include <QScrollArea>

namespace hashwood {
namespace {

constexpr int kMostFacts = 5;
constexpr int kMostNotes = 5;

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
    explicit Portrait(const InspectorPanel& panel) : panel_(panel) { setFixedSize(100, 100); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const Inspection& shown = panel_.shown_;
        if (!shown.position) {
            return;
        }
        const QRectF box = QRectF(rect()).adjusted(2, 2, -2, -2);
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.fillRect(box, shown.accent ? theme().tint(*shown.accent) : theme().card);
        boardPainter(shown.game).paintTile(painter, box, *shown.position, shown.lastMove);
        painter.setPen(shown.accent ? QPen(theme().of(*shown.accent), 2) : QPen(theme().line));
        painter.drawRoundedRect(box.adjusted(-0.5, -0.5, 0.5, 0.5), 3, 3);
    }

private:
    const InspectorPanel& panel_;
};

InspectorPanel::InspectorPanel(Playback& playback,
                               std::function<Inspection(const Playback&)> inspect)
    : playback_(playback), inspect_(std::move(inspect)),
      goToStorer_(new QAction(tr("Who stored it"), this)),
      storerButton_(makeToolButton(goToStorer_)), portrait_(new Portrait(*this)) {
    title_->setObjectName("inspector-title");
    title_->setMinimumHeight(storerButton_->sizeHint().height());
    goToStorer_->setObjectName("go-to-storer");
    goToStorer_->setToolTip(tr("Select the node that stored this entry"));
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
    for (int row = 0; row < kMostNotes; ++row) {
        const auto& [name, value] =
            notes_.emplace_back(makeLabel({}, TextStyle::Caption), makeLabel());
        name->setContentsMargins(0, 7, 0, 0);
        value->setWordWrap(true);
        value->setTextInteractionFlags(Qt::TextSelectableByMouse);
        column->addWidget(name);
        column->addWidget(value);
    }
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
    portrait_->setVisible(shown_.position.has_value());
    portrait_->update();
    fill(facts_, shown_.facts);
    fill(notes_, shown_.notes);
}

} // namespace hashwood
