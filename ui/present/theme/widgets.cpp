#include "ui/present/theme/widgets.h"

#include "ui/present/theme/drawing.h"
#include "ui/present/theme/theme.h"
#include "ui/present/wording/key_wording.h"

#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QHelpEvent>
#include <QPaintEvent>
#include <QPainter>
#include <QResizeEvent>
#include <QSpinBox>
#include <QStandardItemModel>
#include <QTextBrowser>
#include <QToolTip>

namespace hashwood {
namespace {

/// It keeps a line once it has needed it, so that changing text does not shake its panel.
class ShrinkingLabel final : public QLabel {
public:
    QSize sizeHint() const override { return minimumSizeHint(); }
    QSize minimumSizeHint() const override {
        lines_ = std::max(lines_, isVisible() ? std::min(linesNeeded(), kMostLines) : 1);
        return {0, lines_ == 1 ? fontMetrics().height() : qCeil(lines_ * lineHeight()) + 1};
    }

protected:
    void showEvent(QShowEvent* /*event*/) override { updateGeometry(); }

    void resizeEvent(QResizeEvent* event) override {
        if (event->size().width() != event->oldSize().width()) {
            lines_ = 1;
            updateGeometry();
        }
    }

    void paintEvent(QPaintEvent* /*event*/) override {
        const int lines = std::max(1, qFloor((height() + 1) / lineHeight()));
        QPainter(this).drawText(
            rect(), static_cast<int>(alignment()) | Qt::TextWordWrap,
            linesNeeded() <= lines
                ? text()
                : fontMetrics().elidedText(text(), Qt::ElideRight, lines * width() * 4 / 5));
    }

private:
    double lineHeight() const { return std::ceil(QFontMetricsF(font()).lineSpacing()); }

    int linesNeeded() const {
        // Layouts and painting ask many times, and shaping text is the dearest part of a frame.
        if (Measure now{text(), width(), font()}; measured_ != now) {
            const bool surelyFits = text().size() * fontMetrics().height() <= width();
            needed_ =
                surelyFits || fontMetrics().horizontalAdvance(text()) <= width()
                    ? 1
                    : qRound(fontMetrics().boundingRect(rect(), Qt::TextWordWrap, text()).height() /
                             lineHeight());
            measured_ = std::move(now);
        }
        return needed_;
    }

    using Measure = std::tuple<QString, int, QFont>;
    static constexpr int kMostLines = 6;
    mutable int lines_ = 1;
    mutable Measure measured_;
    mutable int needed_ = 1;
};

QLabel* styled(QLabel* label, TextStyle style) {
    label->setTextFormat(Qt::PlainText);
    const auto embolden = [label] {
        QFont font;
        font.setWeight(QFont::DemiBold);
        label->setFont(font);
    };
    switch (style) {
    case TextStyle::Caption: enlargeText(label, 0.9); [[fallthrough]];
    case TextStyle::Muted: label->setForegroundRole(QPalette::PlaceholderText); break;
    case TextStyle::Figure:
    case TextStyle::Heading:
        embolden();
        enlargeText(label, style == TextStyle::Figure ? 1.365 : 1.05);
        break;
    case TextStyle::Strong: embolden(); break;
    case TextStyle::Body: break;
    }
    return label;
}

} // namespace

void enlargeText(QWidget* widget, double factor) {
    whenTextScales(widget, [widget, factor] {
        QFont font = widget->font();
        font.setPointSizeF(QApplication::font().pointSizeF() * factor);
        widget->setFont(font);
    });
}

QLabel* makeLabel(const QString& text, TextStyle style) {
    QLabel* const label = styled(new QLabel, style);
    label->setText(text);
    return label;
}

QLabel* makeShrinkingLabel(TextStyle style, int leastWidth, const QString& text) {
    QLabel* const label = styled(new ShrinkingLabel, style);
    label->setText(text);
    whenTextScales(label, [label, leastWidth] { label->setMinimumWidth(scaled(leastWidth)); });
    // A label that changes every frame must not make its panel lay itself out again.
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return label;
}

QString plainToolTip(const QString& text) {
    return text.isEmpty() ? text : "<p style='white-space:pre-wrap'>" + text.toHtmlEscaped();
}

QAction* addCommand(QWidget* owner, const QString& name, const QString& text,
                    const QKeySequence& key, const std::function<void()>& act) {
    QAction* const action = owner->addAction(text, key, owner, act);
    action->setObjectName(name);
    return action;
}

QCheckBox* makeCheckBox(const QString& name, const QString& text,
                        const std::function<void(bool)>& act) {
    auto* const box = new QCheckBox(text);
    box->setObjectName(name);
    QObject::connect(box, &QCheckBox::clicked, box, act);
    return box;
}

QSpinBox* makeSpinBox(const QString& name, int least, int most,
                      const std::function<void(int)>& act) {
    auto* const box = new QSpinBox;
    box->setObjectName(name);
    box->setRange(least, most);
    box->setKeyboardTracking(false);
    QObject::connect(box, &QSpinBox::valueChanged, box, act);
    return box;
}

void showValue(QSpinBox* box, int value) {
    // Setting the same value again would undo what the user is typing.
    if (const QSignalBlocker quiet(box); value != box->value()) {
        box->setValue(value);
    }
}

void showItems(QComboBox& box, const QStringList& items, int current) {
    bool isSame = box.count() == items.size();
    for (int index = 0; isSame && index < box.count(); ++index) {
        isSame = box.itemText(index) == items[index];
    }
    if (!isSame) {
        box.clear();
        box.addItems(items);
    }
    box.setCurrentIndex(current);
}

QTextBrowser* makeTextView(const QString& name, const QString& accessibleName) {
    auto* const text = new QTextBrowser;
    text->setObjectName(name);
    text->setAccessibleName(accessibleName);
    text->setFrameShape(QFrame::NoFrame);
    text->setOpenLinks(false);
    text->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    text->document()->setDocumentMargin(0);
    return text;
}

QToolButton* makeToolButton(QAction* action) {
    auto* const button = new QToolButton;
    button->setDefaultAction(action);
    button->setAutoRaise(true);
    return button;
}

QPushButton* makePushButton(QAction* action) {
    auto* const button = new QPushButton;
    const auto mirror = [button, action] {
        const QString key = keyText(action->shortcut());
        button->setText(action->iconText());
        button->setEnabled(action->isEnabled());
        button->setToolTip(key.isEmpty() ? action->toolTip()
                                         : QString("%1 (%2)").arg(action->toolTip(), key));
    };
    mirror();
    button->setObjectName(action->objectName());
    QObject::connect(action, &QAction::changed, button, mirror);
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    return button;
}

QPushButton* addButton(QBoxLayout& row, const QString& name, const QString& text,
                       const std::function<void()>& act) {
    auto* const button = new QPushButton(text);
    button->setObjectName(name);
    QObject::connect(button, &QPushButton::clicked, button, act);
    row.addWidget(button);
    return button;
}

QLayout* captioned(const QString& caption, QWidget* control) {
    auto* const column = new QVBoxLayout;
    column->setSpacing(2);
    QLabel* const label = makeLabel(caption, TextStyle::Caption);
    control->setAccessibleName(caption);
    column->addWidget(label);
    column->addWidget(control);
    return column;
}

void addField(QFormLayout& form, const QString& name, QWidget* field) {
    field->setAccessibleName(name);
    form.addRow(name, field);
}

bool showsToolTip(QEvent* event, QWidget* widget, const std::function<QString(QPointF)>& textAt) {
    if (event->type() != QEvent::ToolTip) {
        return false;
    }
    const auto& help = dynamic_cast<const QHelpEvent&>(*event);
    QToolTip::showText(help.globalPos(), plainToolTip(textAt(inPicture(help.pos()))), widget);
    return true;
}

void setAvailable(QWidget* control, const QString& whyNot, const QString& toolTip) {
    control->setEnabled(whyNot.isEmpty());
    control->setToolTip(whyNot.isEmpty() ? toolTip : QWidget::tr("Does not apply: %1").arg(whyNot));
}

void setItemAvailable(QComboBox& box, int index, const QString& whyNot, const QString& toolTip) {
    QStandardItem* const item = dynamic_cast<QStandardItemModel&>(*box.model()).item(index);
    item->setEnabled(whyNot.isEmpty());
    item->setToolTip(whyNot.isEmpty() ? toolTip : QWidget::tr("Does not apply: %1").arg(whyNot));
}

namespace {

/// It measures its parts again when the size of text changes.
class Splitter : public QSplitter {
public:
    using QSplitter::QSplitter;

protected:
    void changeEvent(QEvent* event) override {
        QSplitter::changeEvent(event);
        if (event->type() == QEvent::StyleChange) {
            refresh();
        }
    }
};

class Popup : public QFrame {
public:
    explicit Popup(QWidget* button) : QFrame(button, Qt::Popup) {}

protected:
    // By now its content has been shown, which may change its size, but its window is not yet on
    // the screen. Wayland does not move a pop-up after that.
    void showEvent(QShowEvent* /*event*/) override {
        layout()->activate();
        adjustSize();
        const QWidget* const button = parentWidget();
        const QPoint inWindow = button->mapTo(button->window(), QPoint());
        const bool isLow = inWindow.y() > button->window()->height() / 2;
        // To the right if it can, since a lesson's instruction is on the left.
        const bool fitsRight = inWindow.x() + width() <= button->window()->width();
        move(button->mapToGlobal(
            QPoint(fitsRight ? 0 : std::max(button->width() - width(), 8 - inWindow.x()),
                   isLow ? -height() - 2 : button->height() + 2)));
    }
};

} // namespace

void attachPopup(QAbstractButton* button, QWidget* content) {
    auto* const popup = new Popup(button);
    popup->setFrameShape(QFrame::Box);
    popup->setForegroundRole(QPalette::PlaceholderText);
    auto* const inside = new QVBoxLayout(popup);
    inside->setContentsMargins({});
    inside->setSizeConstraint(QLayout::SetFixedSize);
    content->setForegroundRole(QPalette::WindowText);
    inside->addWidget(content);
    QObject::connect(button, &QAbstractButton::clicked, popup, &QWidget::show);
}

QWidget* makeMoreButton(QWidget* content) {
    auto* const more = new QPushButton(QWidget::tr("More…"));
    more->setObjectName("more-settings");
    attachPopup(more, content);
    return more;
}

QSplitter* makeSplitter(Qt::Orientation orientation,
                        const std::vector<std::pair<QWidget*, int>>& parts) {
    auto* const splitter = new Splitter(orientation);
    splitter->setChildrenCollapsible(false);
    QList<int> sizes;
    for (const auto& [widget, share] : parts) {
        splitter->addWidget(widget);
        // Far larger than any screen, so that they are scaled down in proportion.
        sizes << share * 1000;
    }
    splitter->setSizes(sizes);
    return splitter;
}

Segments::Segments(bool wraps) : row_(wraps ? new WrappingRow(this) : new QHBoxLayout(this)) {
    row_->setContentsMargins({});
    row_->setSpacing(0);
}

void Segments::add(const QString& label, const QString& toolTip, bool standsFirst) {
    auto* const button = new QToolButton;
    button->setText(label);
    button->setToolTip(toolTip);
    button->setCheckable(true);
    button->setAutoRaise(true);
    row_->insertWidget(standsFirst ? 0 : -1, button);
    connect(button, &QToolButton::clicked, this, [this, index = static_cast<int>(buttons_.size())] {
        setCurrent(index);
        emit chosen(index);
    });
    buttons_.append(button);
}

int Segments::current() const {
    return static_cast<int>(std::ranges::find_if(buttons_, &QToolButton::isChecked) -
                            buttons_.begin());
}

void Segments::choose(int index) {
    if (index >= 0 && index < buttons_.size()) {
        buttons_[index]->click();
    }
}

void Segments::setCurrent(int index) {
    for (int each = 0; each < buttons_.size(); ++each) {
        buttons_[each]->setChecked(each == index);
    }
}

} // namespace hashwood
