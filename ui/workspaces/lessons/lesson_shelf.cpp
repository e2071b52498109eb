#include "ui/workspaces/lessons/lesson_shelf.h"

#include "core/base/memory_stream.h"
#include "ui/present/theme/drawing.h"
#include "ui/present/theme/icons.h"
#include "ui/present/theme/widgets.h"
#include "ui/present/wording/wording.h"
#include <QAbstractButton>
#include <QDir>
#include <QGridLayout>
#include <QKeyEvent>
#include <QPushButton>
#include <QStackedWidget>

namespace hashwood {

const std::vector<BuiltInLesson>& builtInLessons() {
    static const std::vector<BuiltInLesson> lessons = [] {
        std::vector<BuiltInLesson> all;
        for (const QFileInfo& file : QDir(":/lessons").entryInfoList(QDir::Files, QDir::Name)) {
            const std::string text = resourceBytes("lessons/" + file.fileName()).toStdString();
            MemoryStream stream(text);
            all.push_back({file.baseName().section('-', 1),
                           std::make_shared<const Lesson>(readLesson(stream))});
        }
        return all;
    }();
    return lessons;
}

class LessonShelf::Tile : public QAbstractButton {
public:
    Tile(const QString& name, QString badge, const QString& title, const QString& summary)
        : badge_(std::move(badge)) {
        setObjectName(name);
        setText(title);
        setAccessibleDescription(summary);
        setAttribute(Qt::WA_Hover);
        setCursor(Qt::PointingHandCursor);
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
        whenTextScales(this, [this] {
            setMinimumSize(scaled(290), scaled(84));
            setMaximumSize(scaled(440), scaled(128));
        });
    }

    void setShare(double share) {
        share_ = share;
        update();
    }

    void setFinished(bool finished) {
        isFinished_ = finished;
        setAccessibleName(finished ? LessonShelf::tr("%1, finished").arg(text()) : text());
        update();
    }

protected:
    void keyPressEvent(QKeyEvent* event) override {
        if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
            click();
        } else if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down) {
            const QPoint step(0, event->key() == Qt::Key_Up ? -height() : height());
            if (QWidget* const tile = parentWidget()->childAt(geometry().center() + step);
                tile != nullptr && tile->focusPolicy() != Qt::NoFocus) {
                tile->setFocus(Qt::TabFocusReason);
            }
        } else {
            QAbstractButton::keyPressEvent(event);
        }
    }

    void paintEvent(QPaintEvent* /*event*/) override {
        const Theme& colours = theme();
        const QColor path = colours.of(Meaning::Path);
        const QRectF area = QRectF(pictureArea(this)).adjusted(1, 1, -1, -1);
        PicturePainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        paintBox(painter, area, 10, isDown() ? colours.tint(Meaning::Path) : colours.card,
                 underMouse() || hasFocus() ? QPen(path, 1.5) : QPen(colours.border));

        const QRectF badge(14, 14, 38, 38);
        painter.setPen(Qt::NoPen);
        painter.setBrush(isFinished_ ? path : colours.tint(Meaning::Path));
        painter.drawEllipse(badge);
        if (share_ > 0 && !isFinished_) {
            painter.setPen(QPen(path, 3, Qt::SolidLine, Qt::RoundCap));
            painter.drawArc(badge, 90 * 16, -qRound(share_ * 360 * 16));
        }
        paintFitted(painter, badge, isFinished_ ? "✓" : badge_, pictureFont(17, QFont::DemiBold),
                    isFinished_ ? colours.card : path);

        const QRectF words = area.adjusted(62, height() < scaled(100) ? 7 : 14, -8, -3);
        painter.setFont(pictureFont(16, QFont::DemiBold));
        painter.setPen(colours.text);
        painter.drawText(
            words, painter.fontMetrics().elidedText(text(), Qt::ElideRight, qRound(words.width())));
        painter.setFont(pictureFont(height() < scaled(100) ? 12 : 13));
        painter.setPen(colours.muted);
        painter.drawText(words.adjusted(0, 23, 0, 0), Qt::TextWordWrap, accessibleDescription());
    }

private:
    QString badge_;
    double share_ = 0;
    bool isFinished_ = false;
};

LessonShelf::LessonShelf() {
    constexpr int kColumns = 3;
    // The later lessons are on the other uses of a table, and have a page of their own.
    constexpr int kOnFirstPage = 15;
    auto* const pages = new QStackedWidget;
    std::array<QGridLayout*, 2> grids{};
    for (QGridLayout*& grid : grids) {
        auto* const page = new QWidget;
        grid = new QGridLayout(page);
        grid->setContentsMargins({});
        grid->setSpacing(7);
        for (int row = 0; row < kOnFirstPage / kColumns; ++row) {
            grid->setRowStretch(row, 1);
        }
        pages->addWidget(page);
    }
    const auto add = [&grids](Tile* tile) {
        QGridLayout* const grid = grids.at(grids[0]->count() < kOnFirstPage ? 0 : 1);
        grid->addWidget(tile, grid->count() / kColumns, grid->count() % kColumns);
    };
    for (const auto& [name, lesson] : builtInLessons()) {
        const std::size_t index = tiles_.size();
        Tile* const tile =
            tiles_.emplace_back(new Tile("lesson-" + name, QString::number(index + 1),
                                         toQt(lesson->title), toQt(lesson->summary)));
        connect(tile, &QAbstractButton::clicked, this, [this, index] { emit chosen(index); });
        add(tile);
    }
    auto* const top = new QHBoxLayout;
    top->addWidget(makeLabel(tr("Learn by doing"), TextStyle::Figure), 1);
    auto* const choice = new Segments;
    choice->setObjectName("lesson-page");
    choice->add(tr("The basics"), tr("Search and hash tables, from the start"));
    choice->add(tr("More"), tr("The other things that a transposition table is used for"));
    choice->setCurrent(0);
    connect(choice, &Segments::chosen, pages, &QStackedWidget::setCurrentIndex);
    top->addWidget(choice);
    addButton(*top, "open-sheets", tr("Sheets for a class…"), [this] {
        emit sheetsWanted();
    })->setToolTip(tr("Make a PDF with other numbers for each student, and grade their answers"));
    addButton(*top, "open-lesson", tr("Open a lesson file…"), [this] { emit fileWanted(); })
        ->setToolTip(tr("A lesson is plain text, which a teacher can write. The manual's page "
                        "“Lessons” says how."));

    auto* const column = new QVBoxLayout;
    column->addStretch(1);
    column->addLayout(top);
    column->addWidget(makeLabel(tr("Each step sets up a real search or table, says what to look "
                                   "at, and waits for you. Blue figures come from that run."),
                                TextStyle::Muted));
    column->addSpacing(8);
    column->addWidget(pages, 20);
    column->addStretch(2);
    auto* const row = new QHBoxLayout(this);
    row->addStretch(1);
    row->addLayout(column, 30);
    row->addStretch(1);
    showFinished({});
}

void LessonShelf::showPlace(std::size_t lesson, std::size_t step) {
    tiles_.at(lesson)->setShare(static_cast<double>(step) /
                                static_cast<double>(builtInLessons()[lesson].lesson->steps.size()));
}

void LessonShelf::showFinished(const QStringList& names) {
    for (std::size_t index = tiles_.size(); index-- > 0;) {
        const bool isFinished = names.contains(builtInLessons()[index].name);
        tiles_[index]->setFinished(isFinished);
        if (!isFinished && tiles_[index]->isVisibleTo(this)) {
            setFocusProxy(tiles_[index]);
        }
    }
}

} // namespace hashwood
