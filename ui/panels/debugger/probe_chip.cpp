#include "ui/panels/debugger/probe_chip.h"

#include "core/catalogue/catalogue.h"
#include "ui/present/theme/drawing.h"
#include "ui/present/theme/theme.h"
#include "ui/present/wording/wording.h"
#include <QApplication>
#include <QPainter>

namespace hashwood {
namespace {

QColor colourOf(ProbeClass kind) {
    switch (kind) {
    case ProbeClass::Used: return theme().of(Meaning::Hit);
    case ProbeClass::Evicted: return theme().of(Meaning::Eviction);
    case ProbeClass::FalseHit: return theme().of(Meaning::FalseHit);
    default: return theme().entry;
    }
}

} // namespace

ProbeChip::ProbeChip(Playback& playback, ProbeClass kind) : playback_(playback), kind_(kind) {
    setObjectName("probes-" + toQt(choiceOf(kind).name));
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    connect(this, &QAbstractButton::clicked, this, &ProbeChip::step);
    connect(&playback, &Playback::changed, this, &ProbeChip::refresh);
    refresh();
}

std::uint64_t ProbeChip::count() const {
    const Replay& replay = playback_.replay();
    return replay.countBefore(kind_, playback_.moment()) +
           (countsAllMisses() ? replay.countBefore(ProbeClass::Evicted, playback_.moment()) : 0);
}

void ProbeChip::refresh() {
    const Choice<ProbeClass>& choice = choiceOf(kind_);
    if (const QString name = countsAllMisses() ? tr("Missed") : translated(choice.label);
        name != text()) {
        setText(name);
        setToolTip(tr("%1.\nClick for the next such probe, Shift+click for the one before.")
                       .arg(countsAllMisses() ? tr("The position was never stored, or has been "
                                                   "evicted. A long search does not remember which")
                                              : translated(choice.description)));
    }
    update();
}

QSize ProbeChip::sizeHint() const {
    return {fontMetrics().horizontalAdvance(text() + "00,000") + 24, fontMetrics().height() + 8};
}

void ProbeChip::step() {
    Goal goal = goalOf(kind_, tr("No probe in this recording has the class “%1”.").arg(text()));
    if (QApplication::keyboardModifiers().testFlag(Qt::ShiftModifier) && marks().size() > 0) {
        const EventIndex before =
            marks().lastBefore(std::max<EventIndex>(playback_.moment(), 1) - 1);
        goal.kind.reset();
        goal.nextFrom = [event = before == kNever ? marks().lastBefore(kNever)
                                                  : before](EventIndex /*from*/) { return event; };
    }
    playback_.runUntil(goal);
}

void ProbeChip::paintEvent(QPaintEvent* /*event*/) {
    const Theme& colours = theme();
    const auto* const probe = playback_.isCloseUp() ? playback_.current<Probe>() : nullptr;
    const bool isCurrent =
        probe != nullptr && probe->table == TableId::Main &&
        (classOf(*probe) == kind_ || (countsAllMisses() && classOf(*probe) == ProbeClass::Evicted));
    const std::uint64_t probes = count();
    QPainter painter(this);
    const bool showsFocus = hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange);
    if (isCurrent || underMouse() || showsFocus) {
        painter.setRenderHint(QPainter::Antialiasing);
        paintBox(painter, QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 5,
                 isCurrent ? blend(colours.card, colourOf(kind_), 0.22) : colours.chip,
                 showsFocus ? QPen(colours.of(Meaning::Path)) : Qt::NoPen);
    }

    // The bar is this class's share of all probes. However small that is, it shows.
    const QRect inside = rect().adjusted(6, 0, -6, -4);
    const std::uint64_t all = std::max(probes, playback_.tally().counts.probes -
                                                   playback_.replay().prelude().counts.probes);
    QRectF bar(inside.left(), inside.bottom(), inside.width(), 3);
    painter.fillRect(bar, colours.chip);
    if (probes > 0) {
        bar.setWidth(std::max(
            2.0, std::round(bar.width() * static_cast<double>(probes) / static_cast<double>(all))));
        painter.fillRect(bar, colourOf(kind_));
    }

    QFont strong = font();
    strong.setWeight(QFont::DemiBold);
    const QString figure = fittingCount(probes);
    painter.setFont(strong);
    const double figureWidth = widthOf(painter, figure);
    painter.setFont(font());
    const double nameWidth = std::min(widthOf(painter, text()), inside.width() - figureWidth - 5);
    QRectF box(inside.topLeft(), QSizeF(nameWidth, inside.height()));
    paintFitted(painter, box, text(), font(), colours.muted);
    box.translate(nameWidth + 5, 0);
    box.setWidth(figureWidth);
    paintFitted(painter, box, figure, strong, probes > 0 ? colours.text : colours.muted);
}

} // namespace hashwood
