#include "ui/panels/guide/two_orders.h"

#include "ui/present/boards/arrows.h"
#include "ui/present/theme/theme.h"
#include "ui/present/theme/widgets.h"
#include "ui/present/wording/names.h"
#include "ui/session/playback.h"

#include <QCoreApplication>
#include <QPushButton>
#include <QSlider>

namespace hashwood {
namespace {

/// It keeps copies, since the game may go on behind it.
class OrderBoard : public QWidget {
public:
    OrderBoard(const Playback& playback, NodeId node, const QSlider& plies)
        : game_(*playback.recording().traits().game), isFlipped_(playback.isFlipped()),
          start_(playback.recording().positionOf(0)), line_(playback.replay().movesTo(node)),
          plies_(plies) {
        setMinimumSize(scaled(200), scaled(200));
        connect(&plies, &QSlider::valueChanged, this, qOverload<>(&QWidget::update));
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const auto played = std::span(line_).first(
            std::min(line_.size(), static_cast<std::size_t>(plies_.value())));
        ExactKey position = start_;
        for (const Move move : played) {
            position = gameInfo(game_).rules.afterRecorded(position, move);
        }
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        boardPainter(game_).paintBoard(painter, rect(), position, Move::None, isFlipped_);
        paintLine(painter, game_, boardPainter(game_).gridIn(rect(), start_, isFlipped_), start_,
                  played, theme().of(Meaning::Path));
    }

private:
    GameId game_;
    bool isFlipped_;
    ExactKey start_;
    std::vector<Move> line_;
    const QSlider& plies_;
};

class TwoOrders : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(TwoOrders)

public:
    TwoOrders(const Playback& playback, const std::array<NodeId, 2>& nodes, QWidget* parent)
        : QDialog(parent) {
        const Recording& recording = playback.recording();
        setObjectName("two-orders");
        setWindowTitle(tr("Two orders of moves"));
        setAttribute(Qt::WA_DeleteOnClose);
        auto* const plies = new QSlider(Qt::Horizontal);
        plies->setAccessibleName(tr("Moves played"));
        plies->setRange(
            0, std::max(recording.replay.node(nodes[0]).ply, recording.replay.node(nodes[1]).ply));
        auto* const grid = new QGridLayout(this);
        grid->setHorizontalSpacing(24);
        for (int side = 0; side < 2; ++side) {
            const NodeId node = nodes.at(static_cast<std::size_t>(side));
            grid->addWidget(makeShrinkingLabel(TextStyle::Heading, 0,
                                               (side == 0 ? tr("First: %1") : tr("Later: %1"))
                                                   .arg(Names(recording).movesTo(node))),
                            0, side);
            grid->addWidget(new OrderBoard(playback, node, *plies), 1, side);
        }
        QLabel* const outcome = makeShrinkingLabel(TextStyle::Strong);
        outcome->setObjectName("two-orders-outcome");
        auto* const row = new QHBoxLayout;
        row->addWidget(plies, 1);
        addButton(*row, "play-again", tr("Again"), [this, plies] {
            plies->setValue(0);
            clock_.start();
        });
        addButton(*row, "close-orders", tr("Close"), [this] { close(); })->setDefault(true);
        grid->addWidget(outcome, 2, 0, 1, 2);
        grid->addLayout(row, 3, 0, 1, 2);
        grid->setRowStretch(1, 1);

        const QString ending =
            tr("Both orders end in the same position, so it has to be searched only once.");
        connect(plies, &QSlider::valueChanged, this,
                [=](int ply) { outcome->setText(ply == plies->maximum() ? ending : QString()); });
        connect(plies, &QSlider::actionTriggered, &clock_, &QTimer::stop);
        connect(&clock_, &QTimer::timeout, plies, [plies] { plies->setValue(plies->value() + 1); });
        clock_.start(900);
        resize(QSize(scaled(720), scaled(470)).boundedTo(parent->window()->size()));
    }

private:
    QTimer clock_;
};

} // namespace

QDialog* makeTwoOrders(const Playback& playback, const std::array<NodeId, 2>& nodes,
                       QWidget* parent) {
    return new TwoOrders(playback, nodes, parent);
}

} // namespace hashwood
