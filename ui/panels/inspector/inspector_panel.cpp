#include "ui/panels/catalogue.h"
#include "ui/panels/inspector/inspection.h"
#include "ui/panels/inspector/notes_view.h"
#include "ui/present/theme/theme.h"
#include <QAction>
#include <QEvent>

namespace hashwood {
namespace {

constexpr int kMostFacts = 5;

/// Shows the Inspection of the present moment.
class InspectorPanel : public Panel {
    Q_DECLARE_TR_FUNCTIONS(InspectorPanel)

public:
    explicit InspectorPanel(Playback& playback);

protected:
    void changeEvent(QEvent* event) override;
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

private:
    using Row = std::pair<QLabel*, QLabel*>;

    void refresh();

    Playback& playback_;

    Inspection shown_;
    QLabel* title_ = makeShrinkingLabel(TextStyle::Heading);
    QAction* goToStorer_;
    QToolButton* storerButton_;
    QLabel* portrait_ = new QLabel;
    std::vector<Row> facts_;
    NotesView* notes_;
};

InspectorPanel::InspectorPanel(Playback& playback)
    : playback_(playback), goToStorer_(new QAction(tr("Who stored it"), this)),
      storerButton_(makeToolButton(goToStorer_)), notes_(new NotesView) {
    title_->setObjectName("inspector-title");
    title_->setMinimumHeight(storerButton_->sizeHint().height());
    goToStorer_->setObjectName("go-to-storer");
    goToStorer_->setToolTip(tr("Select the node that made that store"));
    connect(goToStorer_, &QAction::triggered, this, [this] {
        shown_.storer != kNoNode ? playback_.select(shown_.storer)
                                 : playback_.selectNode(shown_.storerNumber - 1);
    });
    header()->addWidget(title_, 1);
    header()->addWidget(storerButton_);

    auto* const facts = new QVBoxLayout;
    facts->setSpacing(2);
    for (int row = 0; row < kMostFacts; ++row) {
        const auto& [name, value] = facts_.emplace_back(makeLabel({}, TextStyle::Muted),
                                                        makeShrinkingLabel(TextStyle::Strong, 44));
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

    whenTextScales(
        this, [this] { portrait_->setFixedSize(scaled(kPortraitSize), scaled(kPortraitSize)); });
    body()->addLayout(top);
    body()->addWidget(notes_, 1);
    connect(notes_, &NotesView::eventChosen, this,
            [this](EventIndex event) { playback_.seek(event + 1); });
    connect(&playback, &Playback::changed, this, &InspectorPanel::refresh);
    refresh();
}

void InspectorPanel::refresh() {
    if (!isVisible()) {
        return;
    }
    shown_ = inspect(playback_);
    shown_.isFlipped = playback_.isFlipped();
    if (playback_.isRacing() && std::holds_alternative<std::monostate>(playback_.selection())) {
        // Nobody could read them, and setting them is the dearest part of a frame.
        shown_.notes = {{{}, tr("Pause to read more.")}};
        shown_.links.clear();
        shown_.other.reset();
    }
    title_->setText(shown_.title);
    storerButton_->setVisible(shown_.storer != kNoNode || shown_.storerNumber > 0);
    goToStorer_->setText(shown_.storerLabel);
    portrait_->setVisible(shown_.position.has_value());
    if (shown_.position) {
        portrait_->setPixmap(portraitOf(KeyPainter(*shown_.recording, shown_.isFlipped),
                                        *shown_.position, shown_.lastMove, shown_.accent,
                                        devicePixelRatioF()));
    }
    for (std::size_t index = 0; index < facts_.size(); ++index) {
        const Inspection::Fact fact =
            index < shown_.facts.size() ? shown_.facts[index] : Inspection::Fact();
        for (const auto& [label, text] : {std::pair(facts_[index].first, fact.name),
                                          std::pair(facts_[index].second, fact.value)}) {
            label->setText(text);
            label->setVisible(!text.isEmpty());
        }
    }
    notes_->showNotes(shown_);
}

void InspectorPanel::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange) {
        refresh();
    }
}

} // namespace

PanelInfo infoOfInspectorPanel() {
    return {InspectorPanel::tr("Inspector"),
            [](const PanelContext& context) { return new InspectorPanel(context.playback); }};
}

} // namespace hashwood
