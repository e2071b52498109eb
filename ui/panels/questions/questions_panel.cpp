#include "ui/panels/catalogue.h"
#include "ui/panels/questions/engine_banner.h"
#include "ui/panels/questions/question_view.h"
#include "ui/present/wording/names.h"
#include "ui/present/wording/score_wording.h"
#include "ui/session/game_session.h"
#include "ui/session/trace_session.h"
#include <QComboBox>
#include <QEvent>
#include <QStackedWidget>

namespace hashwood {
namespace {

/// What an engine's author asks of a whole search, a page for each question.
class QuestionsPanel : public Panel {
    Q_DECLARE_TR_FUNCTIONS(QuestionsPanel)

public:
    explicit QuestionsPanel(const PanelContext& context);

    void saveView(ViewState& view) const override { saveChoice(*tabs_, view); }
    void restoreView(const ViewState& view) override;

protected:
    void changeEvent(QEvent* event) override;
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

private:
    /// Studies hold these.
    enum Page : std::uint8_t { Checks, Passes, Why, Statistics, Changes };

    void addPages();
    void addFileControls();
    void noteChange();
    void refresh();
    void refreshFile();
    void showPage(int page);

    TraceSession* trace_;
    SearchSession* searches_;
    Session& session_;
    QLabel* title_ = makeShrinkingLabel(TextStyle::Heading, 110);
    QComboBox* search_ = nullptr;
    EngineBanner* banner_ = nullptr;
    Segments* tabs_ = new Segments(true);
    QStackedWidget* pages_ = new QStackedWidget;
    std::vector<QuestionView*> views_;
    /// Whether the page on show was made of a growing recording, and with raw scores.
    std::pair<bool, bool> shown_;
    bool wasAsked_ = false;
    /// A growing search is looked at only a few times a second.
    QTimer soon_;
};

QuestionsPanel::QuestionsPanel(const PanelContext& context)
    : trace_(context.trace), searches_(trace_ != nullptr ? nullptr : &context.game->searches()),
      session_(trace_ != nullptr ? static_cast<Session&>(*trace_) : *searches_) {
    title_->setObjectName(trace_ != nullptr ? "trace-name" : "engine-name");
    header()->addWidget(title_, 1);
    if (trace_ != nullptr) {
        addFileControls();
        body()->addWidget(tabs_);
    } else {
        header()->addWidget(tabs_);
        body()->addWidget(banner_ = new EngineBanner(*searches_));
        connect(&searches_->engine(), &OutsideEngine::changed, this, &QuestionsPanel::refresh);
    }
    addPages();
    soon_.setSingleShot(true);
    soon_.setInterval(250);
    connect(&soon_, &QTimer::timeout, this, &QuestionsPanel::refresh);
    connect(&session_, &Session::changed, this, &QuestionsPanel::refresh);
    connect(&session_, &Session::grew, this, [this] { soon_.isActive() ? void() : soon_.start(); });
    connect(&session_.playback(), &Playback::changed, this, &QuestionsPanel::noteChange);
    showPage(trace_ != nullptr ? Checks : Passes);
}

void QuestionsPanel::addPages() {
    tabs_->setObjectName("question");
    const auto add = [this](QuestionView* view, const QString& name, const QString& question) {
        tabs_->add(name, question);
        pages_->addWidget(views_.emplace_back(view));
    };
    add(makeChecksView(session_, trace_), tr("Checks"), tr("Is anything provably wrong?"));
    add(makePassesView(session_), tr("Passes"),
        tr("What changed from one depth to the next, and which move took the nodes?"));
    add(makeWhyView(session_), tr("Why not"), tr("What became of the line that you expected?"));
    add(makeStatisticsView(session_), tr("Statistics"),
        tr("How good are the ordering and the pruning?"));
    add(makeChangesView(session_), tr("Changes"), tr("What is different from the search before?"));
    tabs_->layout()->addItem(new QSpacerItem(0, 0, QSizePolicy::Expanding));
    body()->addWidget(pages_, 1);
    connect(tabs_, &Segments::chosen, this, [this](int page) {
        showPage(page);
        pages_->currentWidget()->setFocus();
    });
}

void QuestionsPanel::addFileControls() {
    search_ = new QComboBox;
    search_->setObjectName("trace-search");
    search_->setAccessibleName(tr("Search of the file"));
    search_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    connect(search_, &QComboBox::activated, this,
            [this](int index) { trace_->showSearch(static_cast<std::size_t>(index)); });
    header()->addWidget(search_);
    QAction* const open = addAction(tr("Open a trace…"), this, &Panel::fileWanted);
    open->setObjectName("open-trace");
    QToolButton* const button = makeToolButton(open);
    button->setAutoRaise(false);
    header()->addWidget(button);
    addCommand(this, "show-example", tr("Open the example"), {}, [this] { trace_->showExample(); });
    addCommand(this, "next-finding", tr("Next finding"), Qt::Key_N, [this] {
        session_.playback().runUntil(
            {[this](EventIndex from) { return trace_->subject().nextFinding(from); },
             tr("The checks have found nothing in this trace.")});
    });
    addCommand(this, "ask-why-not", tr("Why not…?"), Qt::Key_W, [this] { tabs_->choose(Why); });
}

void QuestionsPanel::restoreView(const ViewState& view) {
    if (const int page = valueIn(view, "question").value_or(-1);
        page >= 0 && page < pages_->count() && page != pages_->currentIndex()) {
        showPage(page);
    }
}

void QuestionsPanel::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange) {
        refresh();
    }
}

void QuestionsPanel::showPage(int page) {
    tabs_->setCurrent(page);
    pages_->setCurrentIndex(page);
    setFocusProxy(pages_->currentWidget());
    refresh();
}

void QuestionsPanel::noteChange() {
    const Playback& playback = session_.playback();
    if (const bool isAsked = playback.question().has_value();
        !std::exchange(wasAsked_, isAsked) && isAsked) {
        showPage(Why);
    }
    if (shown_ != std::pair(playback.recording().isGrowing, showsRawScores())) {
        refresh();
    }
}

void QuestionsPanel::refreshFile() {
    const TraceSearches& searches = trace_->searches();
    title_->setText(searches.empty() ? tr("Your own engine") : toQt(trace_->subject().file.name));
    QStringList names;
    for (const std::shared_ptr<Recording>& search : searches) {
        const bool hasFinding = std::get<TraceSubject>(search->subject).nextFinding(0) != kNever;
        names << (hasFinding ? tr("Search %1 ▲") : tr("Search %1")).arg(names.size() + 1);
    }
    showItems(*search_, names, static_cast<int>(trace_->searchOnShow()));
    search_->setVisible(searches.size() > 1);
    tabs_->setVisible(!searches.empty());
}

void QuestionsPanel::refresh() {
    soon_.stop();
    shown_ = {session_.recording().isGrowing, showsRawScores()};
    if (views_.empty() || (trace_ == nullptr && !isVisible())) {
        return;
    }
    int page = pages_->currentIndex();
    if (trace_ != nullptr) {
        refreshFile();
        page = trace_->searches().empty() ? Checks : page;
    } else {
        const bool onlyReports = searches_->showsOnlyReports();
        const QString purpose = onlyReports ? Names::subjectOf(searches_->subject()) : QString();
        title_->setText(searches_->isOutside()
                            ? (searches_->engine().name() + ' ' + purpose).trimmed()
                            : tr("Questions"));
        tabs_->setVisible(!onlyReports);
        tabs_->setShown(Checks, searches_->isOutside());
        banner_->setVisible(onlyReports);
        banner_->refresh();
        page = onlyReports || (page == Checks && !searches_->isOutside()) ? Passes : page;
    }
    tabs_->setCurrent(page);
    pages_->setCurrentIndex(page);
    views_.at(static_cast<std::size_t>(page))->refresh();
}

} // namespace

PanelInfo infoOfChecksPanel() {
    return {QuestionsPanel::tr("Checks and questions"),
            [](const PanelContext& context) { return new QuestionsPanel(context); }};
}

PanelInfo infoOfQuestionsPanel() {
    return {QuestionsPanel::tr("Questions"),
            [](const PanelContext& context) { return new QuestionsPanel(context); }};
}

} // namespace hashwood
