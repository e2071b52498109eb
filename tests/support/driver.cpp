#include "tests/support/driver.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

namespace hashwood::test {
namespace {

void clickButton(const QWidget& window, const QString& what,
                 const std::function<bool(const QAbstractButton&)>& isWanted) {
    for (QAbstractButton* const button : window.findChildren<QAbstractButton*>()) {
        if (button->isVisible() && isWanted(*button)) {
            // Near the left edge, where a check box has its box.
            QTest::mouseClick(button, Qt::LeftButton, {}, {8, button->height() / 2});
            return;
        }
    }
    qFatal("The window shows no button %s", qPrintable(what));
}

} // namespace

void Driver::showWindow(QSize size) const {
    window_.resize(size);
    window_.show();
    if (!QTest::qWaitForWindowActive(&window_)) {
        qFatal("The window did not open");
    }
}

QString Driver::text(const QString& label) const {
    return find<QLabel>(label).text();
}

void Driver::press(const QString& name) const {
    clickButton(window_, name, [&](const QAbstractButton& button) {
        const auto* const tool = qobject_cast<const QToolButton*>(&button);
        return button.objectName() == name ||
               (tool != nullptr && tool->defaultAction() != nullptr &&
                tool->defaultAction()->objectName() == name);
    });
}

void Driver::pressLabelled(const QString& label) const {
    clickButton(window_, label,
                [&](const QAbstractButton& button) { return button.text() == label; });
}

void Driver::pick(const QString& action) const {
    auto* const menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    if (menu == nullptr) {
        qFatal("No menu is open for %s", qPrintable(action));
    }
    // Later versions of Qt ignore a click from a mouse that has not really moved.
    menu->setActiveAction(menu->findChild<QAction*>(action));
    QTest::keyClick(menu, Qt::Key_Return);
}

void Driver::choose(const QString& box, const QString& item) const {
    auto& combo = find<QComboBox>(box);
    const int row = combo.findText(item);
    if (row < 0 || !combo.isEnabled()) {
        qFatal("%s does not offer %s", qPrintable(box), qPrintable(item));
    }
    QTest::mouseClick(&combo, Qt::LeftButton, {}, {combo.width() - 8, combo.height() / 2});
    for (int step = 0; step < combo.count() && combo.view()->currentIndex().row() != row; ++step) {
        QTest::keyClick(combo.view(),
                        combo.view()->currentIndex().row() < row ? Qt::Key_Down : Qt::Key_Up);
    }
    QTest::keyClick(combo.view(), Qt::Key_Return);
}

void Driver::type(const QString& field, const QString& typed) const {
    auto& widget = find<QWidget>(field);
    widget.setFocus();
    QTest::keyClick(&widget, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(&widget, typed);
    QTest::keyClick(&widget, Qt::Key_Return);
}

bool eventually(const std::function<bool()>& condition) {
    return QTest::qWaitFor(condition, 60'000);
}

int pixelsOf(QWidget& widget, Meaning meaning) {
    const QImage image = widget.grab().toImage();
    const QRgb wanted = theme().of(meaning).rgb();
    int count = 0;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            count += image.pixel(x, y) == wanted ? 1 : 0;
        }
    }
    return count;
}

} // namespace hashwood::test
