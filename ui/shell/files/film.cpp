#include "ui/shell/files/film.h"

#include "ui/present/theme/theme.h"
#include "ui/present/wording/wording.h"
#include "ui/shell/files/gif_writer.h"
#include "ui/shell/files/pictures.h"

#include <QBuffer>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPdfWriter>
#include <QProgressDialog>
#include <QSpinBox>

namespace hashwood {
namespace {

QImage fittedInto(const QImage& picture, QSize size) {
    QImage frame(size, QImage::Format_RGB32);
    frame.fill(theme().card);
    QPainter(&frame).drawImage(
        0, 0,
        picture.size().boundedTo(size) == picture.size()
            ? picture
            : picture.scaled(size, Qt::KeepAspectRatio, Qt::SmoothTransformation));
    return frame;
}

} // namespace

std::vector<EventIndex> Film::moments() const {
    const std::uint64_t steps = std::min(last - first, kMostFrames - 1);
    std::vector<EventIndex> all{first};
    for (std::uint64_t step = 1; step <= steps; ++step) {
        all.push_back(first + static_cast<EventIndex>((last - first) * step / steps));
    }
    return all;
}

QDialog* makeFilmDialog(Workspace& workspace, const std::function<void(const Film&)>& then) {
    constexpr int kUsualFrames = 40;
    const QList<Picture> pictures = picturesIn(workspace);
    const auto length = static_cast<int>(workspace.playback()->replay().length());
    auto* const dialog = new QDialog(&workspace);
    dialog->setWindowTitle(QObject::tr("Export a range of events"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    auto* const picture = new QComboBox;
    picture->setObjectName("film-picture");
    for (const Picture& each : pictures) {
        picture->addItem(each.title);
    }
    QSpinBox* const last = makeSpinBox("film-last", 0, length, [](int) {});
    QSpinBox* const first =
        makeSpinBox("film-first", 0, length, [last](int event) { last->setMinimum(event); });
    first->setValue(
        workspace.playback()->isAtEnd() ? 0 : static_cast<int>(workspace.playback()->moment()));
    last->setValue(workspace.playback()->isAtEnd() ? length : first->value() + kUsualFrames);
    auto* const buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* const form = new QFormLayout(dialog);
    addField(*form, QObject::tr("Picture"), picture);
    addField(*form, QObject::tr("From event"), first);
    addField(*form, QObject::tr("To event"), last);
    form->addRow(makeLabel(
        QObject::tr(
            "An event is one step of the timeline, which stands at %1 of %2.\nOf a longer range, "
            "%3 evenly spaced events are shown.\nChoose GIF or PDF with the file's name.")
            .arg(countText(workspace.playback()->moment()),
                 countText(workspace.playback()->replay().length()))
            .arg(Film::kMostFrames),
        TextStyle::Caption));
    form->addRow(buttons);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(
        dialog, &QDialog::accepted, &workspace, [=, hold = workspace.playback()->holdPage()] {
            then({pictures.at(picture->currentIndex()), static_cast<EventIndex>(first->value()),
                  static_cast<EventIndex>(last->value()), hold});
        });
    return dialog;
}

QByteArray filmFile(Workspace& workspace, const Film& film, FilmFormat format) {
    Playback& playback = *workspace.playback();
    const Recording* const recording = &playback.recording();
    const auto putBack = qScopeGuard([&, moment = playback.moment(),
                                      selection = playback.selection(), still = isMotionReduced()] {
        setMotionReduced(still);
        playback.restore(moment, selection);
    });
    setMotionReduced(true);
    const std::vector<EventIndex> moments = film.moments();
    QProgressDialog progress(QObject::tr("Drawing the pictures"), QObject::tr("Cancel"), 0,
                             static_cast<int>(moments.size()), &workspace);
    progress.setWindowModality(Qt::WindowModal);
    progress.setMinimumDuration(300);

    QBuffer pdfBytes;
    pdfBytes.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&pdfBytes);
    QPainter pages;
    GifWriter gif;
    QSize size;
    for (std::size_t frame = 0; frame < moments.size(); ++frame) {
        progress.setValue(static_cast<int>(frame));
        if (progress.wasCanceled() || &playback.recording() != recording) {
            return {};
        }
        playback.restore(moments[frame], {});
        const Slide slide(film.picture, {workspace.caption(), workspace.settingsCaption()}, false);
        size = frame == 0 ? slide.size() : size;
        if (format == FilmFormat::Gif) {
            gif.add(fittedInto(slide.image(1), size),
                    std::chrono::milliseconds(frame + 1 < moments.size() ? 700 : 2500));
            continue;
        }
        pdf.setResolution(96);
        pdf.setPageLayout({QPageSize(QSizeF(size.expandedTo(slide.size())) * 0.75, QPageSize::Point,
                                     {}, QPageSize::ExactMatch),
                           QPageLayout::Portrait,
                           {}});
        frame == 0 ? pages.begin(&pdf) : pdf.newPage();
        slide.paint(pages);
    }
    if (format == FilmFormat::Gif) {
        return gif.finish();
    }
    pages.end();
    return pdfBytes.data();
}

} // namespace hashwood
