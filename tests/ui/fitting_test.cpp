#include "core/words/key_samples.h"
#include "tests/support/play_window.h"
#include "tests/support/suite.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QLineEdit>
#include <QStyleOption>
#include <QTabBar>

namespace hashwood::test {
namespace {

/// What it says, and whether all of that has room. Empty for a widget without a text of its own.
std::pair<QString, bool> textOf(const QWidget& widget) {
    const QFontMetrics metrics = widget.fontMetrics();
    if (const auto* const label = qobject_cast<const QLabel*>(&widget)) {
        const bool wraps = label->sizePolicy().horizontalPolicy() == QSizePolicy::Ignored;
        if (label->wordWrap()) {
            return {label->text(), label->heightForWidth(label->width()) <= label->height()};
        }
        const QRect room = label->contentsRect();
        const QRect needed =
            metrics.boundingRect(room, wraps ? Qt::TextWordWrap : 0, label->text());
        return {label->text(),
                needed.width() <= room.width() + 1 && needed.height() <= room.height() + 1};
    }
    if (const auto* const box = qobject_cast<const QComboBox*>(&widget)) {
        QStyleOptionComboBox option;
        option.initFrom(box);
        const int room =
            box->style()
                ->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, box)
                .width();
        return {box->currentText(), metrics.horizontalAdvance(box->currentText()) <= room &&
                                        box->height() >= metrics.height()};
    }
    if (const auto* const field = qobject_cast<const QLineEdit*>(&widget)) {
        const QString text = field->text().isEmpty() ? field->placeholderText() : field->text();
        return {text, metrics.horizontalAdvance(text) + field->textMargins().left() +
                              field->textMargins().right() + 4 <=
                          field->width()};
    }
    if (const auto* const button = qobject_cast<const QAbstractButton*>(&widget);
        button != nullptr && button->icon().isNull()) {
        return {button->text(),
                metrics.size(Qt::TextShowMnemonic, button->text()).width() + 4 <= button->width() &&
                    button->height() >= metrics.height()};
    }
    return {widget.inherits("QTabBar") || widget.inherits("QMenuBar")
                ? widget.metaObject()->className()
                : "",
            widget.width() >= widget.sizeHint().width()};
}

/// Beyond the edge of a scroll area is not clipped: it can be scrolled to.
bool isClipped(const QWidget& widget) {
    for (const QWidget* above = widget.parentWidget();
         above != nullptr && above->objectName() != "qt_scrollarea_viewport";
         above = above->parentWidget()) {
        if (!above->rect()
                 .adjusted(-1, -1, 1, 1)
                 .contains(QRect(widget.mapTo(above, QPoint()), widget.size()))) {
            return true;
        }
    }
    return false;
}

QStringList faultsIn(QWidget& window) {
    // Labels and rows find their heights as they are painted and placed.
    for (int round = 0; round < 6; ++round) {
        window.repaint();
        QTest::qWait(1);
    }
    QStringList faults;
    QList<std::pair<QString, QRect>> seen;
    for (const QWidget* const widget : window.findChildren<QWidget*>()) {
        const auto [text, fits] =
            widget->isVisible() ? textOf(*widget) : std::pair(QString(), true);
        if (text.isEmpty() || widget->objectName() == "notice" ||
            widget->parentWidget()->inherits("QComboBox") ||
            widget->parentWidget()->inherits("QSpinBox")) {
            continue;
        }
        if (!fits || isClipped(*widget)) {
            faults << (fits ? "clipped: " : "too little room: ") + text;
        }
        const QRect box =
            widget->visibleRegion().boundingRect().translated(widget->mapTo(&window, QPoint()));
        for (const auto& [other, otherBox] : seen) {
            if (box.intersects(otherBox)) {
                faults << "overlap: " + text + " and " + other;
            }
        }
        seen.append({text, box});
    }
    return faults;
}

} // namespace

class FittingTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { setTextScale(1); }

    void theCheckFindsEachFault() {
        QWidget window;
        window.resize(200, 100);
        (new QLabel("far too long for its room", &window))->setGeometry(0, 0, 40, 20);
        (new QLabel("edge", &window))->setGeometry(170, 40, 60, 20);
        (new QLabel("over", &window))->setGeometry(30, 5, 60, 20);
        window.show();
        QCOMPARE(faultsIn(window).size(), 3);
    }

    void noTextIsClippedElidedOrOverlapped_data() {
        QTest::addColumn<QSize>("size");
        QTest::addColumn<double>("scale");
        for (const QSize size : {QSize(960, 600), QSize(1366, 768), QSize(1920, 1080)}) {
            for (const double scale : {1.0, 1.4}) {
                QTest::addRow("%dx%d at %.1f", size.width(), size.height(), scale) << size << scale;
            }
        }
    }
    void noTextIsClippedElidedOrOverlapped() {
        QFETCH(const QSize, size);
        QFETCH(const double, scale);
        SimpleWindow play(GameId::Chess, size);
        MainWindow& window = play.window;
        setTextScale(scale);
        QStringList faults;
        const auto check = [&](const QString& scene) {
            eventually([&] { return !window.current().isBusy() && !window.files().isBusy(); });
            // On a busy machine a layout takes more turns to settle. A true fault stays.
            QStringList found = faultsIn(window);
            for (int turn = 0; turn < 10 && !found.isEmpty(); ++turn) {
                found = faultsIn(window);
            }
            const QSize room = window.current().parentWidget()->parentWidget()->size();
            // In a small window, the fullest workspaces may have to be scrolled down, and with
            // large text all.
            const bool isFull =
                scene.contains(QRegularExpression("detailed|compare|trace|lesson "));
            const bool mayScroll = size.height() < (isFull ? 768 : 600) * scale;
            if (window.size() != size || (!mayScroll && window.current().size() != room) ||
                (size.width() >= 960 * scale && window.current().width() > room.width())) {
                found << QString("needs %1x%2 in %3x%4")
                             .arg(window.current().width())
                             .arg(window.current().height())
                             .arg(room.width())
                             .arg(room.height());
            }
            for (const QString& fault : found) {
                faults << scene + ": " + fault;
            }
            if (const QString folder = qEnvironmentVariable("HASHWOOD_PICTURES");
                !folder.isEmpty()) {
                window.grab().save(
                    QString("%1/%2 %3.png").arg(folder, scene, QTest::currentDataTag()));
            }
        };
        const auto checkModes = [&](const QString& scene) {
            for (const Mode mode : {Mode::Detailed, Mode::Simple}) {
                window.setMode(mode);
                check(scene + (mode == Mode::Simple ? " simple" : " detailed"));
            }
        };
        checkModes("welcome");
        play.session.play(play.moveNamed("e4"));
        QVERIFY(play.waitForCard());
        check("card");
        play.session.moveNow();
        QVERIFY(eventually([&] { return play.user.text("sentence").contains("saved"); }));
        checkModes("play");

        window.showWorkspace(window.lab());
        window.lab().session().load(
            [](const Interrupt&, Warnings&) { return sampleKeys(KeySample::English, 60); });
        eventually([&] { return !window.lab().isBusy(); });
        window.lab().playback()->skipToEnd();
        checkModes("lab");
        for (Workspace* const workspace : std::initializer_list<Workspace*>{
                 &window.compare(), &window.experiments(), &window.trace(), &window.lessons()}) {
            window.showWorkspace(*workspace);
            check(workspace->name());
        }
        for (const std::size_t lesson : {1U, 2U, 4U}) {
            window.lessons().openBuiltIn(lesson);
            check(QString("lesson %1").arg(lesson + 1));
        }
        window.files().openPath(projectFile("tests/fixtures/v1/trace.jsonl"));
        check("open trace");
        QVERIFY(window.trace().isVisible());
        window.trace().session().showExample();
        Driver(window.trace()).find<QLineEdit>("why-line").setText("Qg8+ Rxg8 Nf7#");
        for (const int page : {1, 2, 3}) {
            Driver(window.trace()).find<Segments>("question").choose(page);
            check(QString("trace question %1").arg(page));
        }
        for (const QString& fault : faults) {
            qWarning("%s", qPrintable(fault));
        }
        QVERIFY(faults.isEmpty());
    }
};

HASHWOOD_SUITE(FittingTest)

} // namespace hashwood::test

#include "fitting_test.moc"
