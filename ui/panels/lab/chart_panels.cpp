#include "ui/panels/catalogue.h"
#include "ui/panels/lab/lab_plots.h"
#include "ui/present/theme/picture.h"

namespace hashwood {
namespace {

class ChartPanel : public Panel {
public:
    ChartPanel(LabSession& session, const QString& title, Plot (*plotOf)(LabSession&),
               const QString& explanation) {
        auto* const view = new PlotView([&session, plotOf] { return plotOf(session); });
        view->setAccessibleName(title);
        offerAsChart(view, title);
        view->setToolTip(explanation);
        header()->addWidget(makeLabel(title, TextStyle::Heading));
        body()->addWidget(view, 1);
        connect(&session.playback(), &Playback::changed, view, qOverload<>(&QWidget::update));
    }
};

PanelInfo chartInfo(const QString& title, Plot (*plotOf)(LabSession&), const QString& explanation) {
    return {title, [=](const PanelContext& context) {
                return new ChartPanel(*context.lab, title, plotOf, explanation);
            }};
}

} // namespace

PanelInfo infoOfLengthsPanel() {
    return chartInfo(QObject::tr("Lengths"), lengthPlot,
                     QObject::tr("How many buckets have a chain of each length, beside what a hash "
                                 "that scatters at random would give. For probing, how many keys "
                                 "take each number of steps to find."));
}

PanelInfo infoOfComparisonsPanel() {
    return chartInfo(QObject::tr("Comparisons"), costPlot,
                     QObject::tr("Hits: the mean cost of finding each stored key. Misses: that of "
                                 "the probes that missed, as each new key's does.\nThe dashed "
                                 "curves are the textbook's, for an ideal hash."));
}

PanelInfo infoOfAmortizationPanel() {
    return chartInfo(
        QObject::tr("Cost per operation"), amortizationPlot,
        QObject::tr("Comparisons, plus the entries that a resize hashes again, on a logarithmic "
                    "scale. In a long run a spike is the dearest of its neighbours.\nResizes get "
                    "dearer but rarer, so the average stays flat."));
}

} // namespace hashwood
