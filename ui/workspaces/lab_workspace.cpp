#include "ui/workspaces/lab_workspace.h"

#include "core/base/errors.h"
#include "ui/charts/load_panel.h"
#include "ui/inspector/inspector_panel.h"
#include "ui/lab/hash_panel.h"
#include "ui/lab/keys_panel.h"
#include "ui/lab/lab_narrator.h"
#include "ui/lab/lab_plots.h"
#include "ui/table/table_panel.h"
#include "ui/timeline/timeline_panel.h"
#include "ui/workspaces/table_controls.h"

#include <QFormLayout>

namespace hashwood {
namespace {

class ChartCard : public Card {
public:
    ChartCard(const Playback& playback, const QString& title, Plot (*plotOf)(const Playback&),
              const QString& explanation) {
        auto* const view = new PlotView([&playback, plotOf] { return plotOf(playback); });
        view->setAccessibleName(title);
        offerAsPicture(view, title, PictureKind::Chart);
        view->setToolTip(explanation);
        header()->addWidget(makeLabel(title, TextStyle::Heading));
        body()->addWidget(view, 1);
        connect(&playback, &Playback::changed, view, qOverload<>(&QWidget::update));
    }
};

} // namespace

LabWorkspace::LabWorkspace() : Workspace("lab") {
    Playback& playback = session_.playback();
    auto* const keys = new KeysPanel(session_);
    keys_ = keys;
    auto* const timeline =
        new TimelinePanel(playback, [&playback] { return tellLabEvent(playback); });
    setTimeline(timeline);

    auto* const middle = new QWidget;
    auto* const stack = new QVBoxLayout(middle);
    stack->setContentsMargins({});
    stack->setSpacing(8);
    stack->addWidget(new HashPanel(playback));
    stack->addWidget(
        makeSplitter(Qt::Vertical, {{new TablePanel(playback, {}), 65}, {makeCharts(), 35}}), 1);
    QSplitter* const right =
        makeSplitter(Qt::Vertical, {{new InspectorPanel(playback, inspectLab), 55},
                                    {new LoadPanel(playback), 45}});

    auto* const column = new QVBoxLayout(this);
    column->setContentsMargins(10, 6, 10, 8);
    column->setSpacing(8);
    column->addLayout(makeSettingsRow());
    column->addWidget(makeSplitter(Qt::Horizontal, {{keys_, 19}, {middle, 63}, {right, 18}}), 1);
    column->addWidget(timeline);
    setFocusProxy(keys_);

    connect(&session_, &LabSession::notice, this, &Workspace::tell);
    connect(keys, &KeysPanel::refused, &session_, &LabSession::notice);
}

void LabWorkspace::restore(const OpenedStudy& opened, const std::function<void()>& then) {
    if (!opened.study.keys) {
        throw InputError("it is damaged: it has no keys");
    }
    session_.restore(*opened.study.keys, then);
}

QLayout* LabWorkspace::makeSettingsRow() {
    auto* const extras = new QWidget;
    auto* const controls = new TableControls(*new QFormLayout(extras), false);
    const auto refresh = [this, controls] {
        controls->showSettings(session_.settings(), std::nullopt);
    };
    connect(controls, &TableControls::edited, &session_, &LabSession::setSettings);
    connect(controls, &TableControls::refused, &session_, &LabSession::notice);
    connect(&session_, &LabSession::changed, controls, refresh);
    refresh();

    auto* const row = new QHBoxLayout;
    row->setSpacing(10);
    row->addWidget(controls);
    row->addWidget(makeMoreButton(extras), 0, Qt::AlignBottom);
    row->addStretch(1);
    return row;
}

QWidget* LabWorkspace::makeCharts() {
    const Playback& playback = session_.playback();
    return makeSplitter(
        Qt::Horizontal,
        {{new ChartCard(playback, tr("Lengths"), lengthPlot,
                        tr("How many buckets have a chain of each length, beside what a hash that "
                           "scatters at random would give.")),
          1},
         {new ChartCard(playback, tr("Comparisons"), costPlot,
                        tr("Hits: the mean cost of finding each stored key. Misses: that of the "
                           "probes that missed, as each new key's does.\nThe dashed curves are the "
                           "textbook's, for an ideal hash.")),
          1},
         {new ChartCard(
              playback, tr("Cost of each operation"), amortizationPlot,
              tr("Comparisons, plus the entries that a resize hashes again, on a logarithmic "
                 "scale. In a long run a spike is the dearest of its neighbours.\nResizes get "
                 "dearer but rarer, so the average stays flat.")),
          1}});
}

} // namespace hashwood
