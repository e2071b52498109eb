#include "ui/panels/table/load_gauge.h"

#include "ui/panels/charts/load_chart.h"
#include "ui/panels/table/table_overview.h"
#include "ui/present/theme/widgets.h"
#include "ui/present/wording/wording.h"

namespace hashwood {

LoadGauge::LoadGauge(const Playback& playback)
    : playback_(playback), load_(makeShrinkingLabel(TextStyle::Heading)),
      sum_(makeShrinkingLabel(TextStyle::Caption)), limit_(makeShrinkingLabel(TextStyle::Caption)) {
    setToolTip(
        tr("The load says how full the table is: its entries, divided by the places for them"));
    load_->setObjectName("simple-load");
    auto* const column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(1);
    for (QWidget* const part : std::initializer_list<QWidget*>{load_, sum_, bar_, limit_}) {
        column->addWidget(part);
    }
    auto* const chart = new LoadChart(playback);
    column->addWidget(chart, 1);
    column->addStretch();
    limit_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    whenTextScales(this, [this, chart] {
        chart->setMaximumHeight(scaled(190));
        setFixedWidth(scaled(186));
        bar_->setFixedHeight(scaled(14));
    });
    connect(&playback, &Playback::changed, this, &LoadGauge::refresh);
}

std::optional<double> LoadGauge::growsAt() const {
    const TableSettings& table = playback_.recording().tableSettings();
    return playback_.recording().traits().knowsGrowth && isDictionary(table.kind)
               ? table.growth.maxLoad
               : std::nullopt;
}

void LoadGauge::refresh() {
    if (!isVisible()) {
        return;
    }
    const TableSize size = playback_.tableSize();
    const double load = size.loadFactor();
    load_->setText(tr("Load %1").arg(load, 0, 'f', load > 0 && load < 0.1 ? 3 : 2));
    sum_->setText(
        (size.slotsPerBucket > 1 ? tr("%1 entries ÷ %2 slots") : tr("%1 entries ÷ %2 buckets"))
            .arg(fittingCount(size.entries), fittingCount(size.slotCount())));
    limit_->setText(growsAt()
                        ? (playback_.recording().tableSettings().growth.when == GrowthMoment::At
                               ? tr("grows at %1")
                               : tr("grows above %1"))
                              .arg(*growsAt(), 0, 'g', 3)
                        : tr("never grows"));
    if (size.slotsPerBucket > 1) {
        limit_->setText(tr("%1 slots in each bucket").arg(size.slotsPerBucket));
    } else if (!playback_.recording().traits().knowsGrowth) {
        limit_->clear();
    }
    limit_->setForegroundRole(growsAt() ? QPalette::LinkVisited : QPalette::PlaceholderText);
    update(bar_->geometry());
}

void LoadGauge::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintGauge(painter, QRectF(bar_->geometry()).adjusted(0.5, 3, -0.5, -3),
               playback_.tableSize().loadFactor(), growsAt());
}

} // namespace hashwood
