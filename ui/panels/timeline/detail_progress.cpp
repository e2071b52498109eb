#include "ui/panels/timeline/detail_progress.h"

#include "ui/present/theme/theme.h"
#include "ui/present/theme/widgets.h"
#include <QAction>
#include <QProgressBar>

namespace hashwood {

QWidget* makeDetailProgress(const std::vector<Playback*>& cursors) {
    constexpr int kSteps = 1000;
    auto* const widget = new QWidget;
    widget->setObjectName("detail-progress");
    auto* const bar = new QProgressBar;
    bar->setAccessibleName(QObject::tr("Bringing the detail"));
    bar->setRange(0, kSteps);
    bar->setTextVisible(false);
    auto* const cancel = new QAction(QObject::tr("Cancel"), widget);
    cancel->setObjectName("cancel-detail");
    QToolButton* const button = makeToolButton(cancel);
    // No higher than the sentence beside it, or all the pictures would jump.
    whenTextScales(widget, [=] {
        bar->setFixedSize(scaled(160), scaled(8));
        button->setFixedHeight(widget->fontMetrics().height() + 1);
    });
    auto* const row = new QHBoxLayout(widget);
    row->setContentsMargins({});
    row->addWidget(bar);
    row->addWidget(button);
    for (Playback* const cursor : cursors) {
        QObject::connect(cancel, &QAction::triggered, cursor, &Playback::giveUpDetail);
        QObject::connect(cursor, &Playback::detailProgressed, bar,
                         [bar](double share) { bar->setValue(qRound(share * kSteps)); });
        QObject::connect(cursor, &Playback::wishChanged, widget, [widget, cursors] {
            widget->setVisible(std::ranges::any_of(
                cursors, [](const Playback* each) { return each->awaitedDetail().has_value(); }));
        });
    }
    widget->hide();
    return widget;
}

} // namespace hashwood
