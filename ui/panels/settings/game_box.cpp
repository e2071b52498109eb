#include "ui/panels/settings/game_box.h"

#include "ui/present/theme/widgets.h"
#include "ui/present/wording/wording.h"
#include "ui/session/game_session.h"
#include <QAbstractItemView>
#include <QMenu>

namespace hashwood {

GameBox::GameBox(const QString& name, std::function<void(GameId)> onChosen, bool offersExtras)
    : onChosen_(std::move(onChosen)) {
    setObjectName(name);
    if (offersExtras) {
        more_ = new QMenu(this);
        more_->setObjectName(name + "-more");
        more_->setToolTipsVisible(true);
    }
    for (const Choice<GameId>& game : choices<GameId>()) {
        if (offersExtras && gameInfo(game.value).isExtra) {
            more_
                ->addAction(translated(game.label), this,
                            [this, chosen = game.value] { onChosen_(chosen); })
                ->setToolTip(translated(game.description));
        }
    }
    connect(this, &QComboBox::activated, this, &GameBox::choose);
    showChoice(game_);
}

GameBox::GameBox(const QString& name, GameSession& session)
    : GameBox(name, [&session](GameId game) { session.switchGame(game); }) {
    more_->addSeparator();
    more_
        ->addAction(tr("Chess with an opening book"), this,
                    [&session] {
                        session.switchGame(GameId::Chess);
                        session.useBuiltInBook();
                        if (!session.showsBook()) {
                            session.newGame();
                        }
                    })
        ->setToolTip(tr("A table as a database: two move orders find one entry"));
    for (const Showpiece& scene : extraShowpieces()) {
        more_->addAction(scene.tour.title, this, [&session, scene] { session.showScene(scene); })
            ->setToolTip(plainToolTip(scene.tour.text));
    }
}

void GameBox::showChoice(GameId game, const QString& whyNot) {
    game_ = game;
    listed_.clear();
    QStringList items;
    for (const Choice<GameId>& each : choices<GameId>()) {
        if (each.value == game || !gameInfo(each.value).isExtra) {
            listed_.push_back(each.value);
            items << translated(each.label);
        }
    }
    showItems(*this, more_ != nullptr ? items + QStringList{tr("More…")} : items,
              static_cast<int>(std::ranges::find(listed_, game) - listed_.begin()));
    for (std::size_t index = 0; index < listed_.size(); ++index) {
        setItemData(static_cast<int>(index), translated(gameInfo(listed_[index]).description),
                    Qt::ToolTipRole);
    }
    setAvailable(this, whyNot, translated(gameInfo(game).description));
    updateGeometry();
}

QSize GameBox::sizeHint() const {
    const int chosen = fontMetrics().horizontalAdvance(currentText());
    int spare = 0;
    for (int item = 0; hugsChoice_ && item < count(); ++item) {
        spare = std::max(spare, fontMetrics().horizontalAdvance(itemText(item)) - chosen);
    }
    return QComboBox::sizeHint() - QSize(spare, 0);
}

void GameBox::showPopup() {
    view()->setMinimumWidth(QComboBox::sizeHint().width());
    QComboBox::showPopup();
}

void GameBox::choose(int index) {
    if (index < std::ssize(listed_)) {
        onChosen_(listed_[static_cast<std::size_t>(index)]);
        return;
    }
    showChoice(game_);
    more_->popup(mapToGlobal(rect().bottomLeft()));
}

} // namespace hashwood
