#include "ui/panels/inspector/notes_view.h"

#include "ui/present/boards/key_painter.h"
#include "ui/present/wording/wording.h"
#include <QApplication>
#include <QPainter>
#include <QScrollBar>

namespace hashwood {

QPixmap portraitOf(const KeyPainter& keys, const ExactKey& position, Move last,
                   std::optional<Meaning> accent, double pixelRatio) {
    const int side = scaled(kPortraitSize);
    QPixmap portrait(QSize(side, side) * pixelRatio);
    portrait.setDevicePixelRatio(pixelRatio);
    portrait.fill(theme().card);
    const QRectF box(2, 2, side - 4, side - 4);
    QPainter painter(&portrait);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(box, accent ? theme().tint(*accent) : theme().card);
    keys.paintKey(painter, box, position, last);
    painter.setPen(accent ? QPen(theme().of(*accent), 2) : QPen(theme().line));
    painter.drawRoundedRect(box.adjusted(-0.5, -0.5, 0.5, 0.5), 3, 3);
    return portrait;
}

NotesView::NotesView() {
    setObjectName("inspector-notes");
    setAccessibleName(tr("Inspector"));
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // Always there, so that the text is laid out for one width only. An idle bar is not drawn.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setMinimumHeight(30);
    setOpenLinks(false);
    document()->setDocumentMargin(0);
    // Queued, since going there rewrites the text that is handling the click.
    connect(
        this, &QTextBrowser::anchorClicked, this,
        [this](const QUrl& link) { emit eventChosen(link.toString().toUInt()); },
        Qt::QueuedConnection);
}

void NotesView::showNotes(const Inspection& inspection) {
    const auto escaped = [](const QString& text) {
        return text.toHtmlEscaped().replace('\n', "<br>");
    };
    QString html;
    if (inspection.other) {
        html += QString("<table cellspacing=0><tr><td><img src='other'><td valign=middle "
                        "style='padding-left:5px'>%1</table>")
                    .arg(escaped(inspection.other->caption));
    }
    const QString sumStyle = QString("white-space:pre; font-family:\"%1\"; font-size:%2pt")
                                 .arg(codeFont().family())
                                 .arg(codeFont().pointSizeF());
    for (const auto& [name, value, isSum] : inspection.notes) {
        if (!name.isEmpty()) {
            html +=
                QString("<p style='margin:6px 0 1px; color:%1; font-size:%2pt'>%3")
                    .arg(theme().muted.name(),
                         QString::number(QApplication::font().pointSizeF() * 0.9), escaped(name));
        }
        html += QString("<p style='margin:0; %1'>%2")
                    .arg(isSum ? sumStyle : QString("white-space:pre-wrap"), escaped(value));
    }
    for (const auto& [text, event] : inspection.links) {
        html +=
            QString("<p style='margin:4px 0 0'><a href='%1' style='text-decoration:none; "
                    "color:%2'><span style='color:%3'>%4</span><br>%5</a>")
                .arg(QString::number(event), theme().text.name(), theme().of(Meaning::Path).name(),
                     tr("Event %1").arg(countText(event + 1)), escaped(text));
    }

    const std::optional<ExactKey> other =
        inspection.other ? std::optional(inspection.other->position) : std::nullopt;
    if (std::exchange(isFlipped_, inspection.isFlipped) == inspection.isFlipped && html == html_ &&
        other == otherBoard_) {
        return;
    }
    html_ = html;
    otherBoard_ = other;
    if (other) {
        document()->addResource(QTextDocument::ImageResource, QUrl("other"),
                                portraitOf(KeyPainter(*inspection.recording, inspection.isFlipped),
                                           *other, Move::None, inspection.other->accent,
                                           devicePixelRatioF()));
    }
    const int scrolled = verticalScrollBar()->value();
    setHtml(html);
    verticalScrollBar()->setValue(scrolled);
}

} // namespace hashwood
