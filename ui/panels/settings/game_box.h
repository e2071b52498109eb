#pragma once

#include "core/catalogue/catalogue.h"
#include <QComboBox>

class QMenu;

namespace hashwood {

class GameSession;

/// The game picker. The extra games are in a menu behind its last item, so that the list stays
/// short.
class GameBox : public QComboBox {
    Q_OBJECT

public:
    /// With no extras, it has no such item.
    GameBox(const QString& name, std::function<void(GameId)> onChosen, bool offersExtras = true);
    /// For Play, whose menu also has the other uses of a table.
    GameBox(const QString& name, GameSession& session);

    /// With a reason, the box is disabled and says why.
    void showChoice(GameId game, const QString& whyNot = {});
    /// Makes it only as wide as the chosen game's name, for a row that is short of room.
    void hugChoice() { hugsChoice_ = true; }

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }
    void showPopup() override;

private:
    void choose(int index);

    std::function<void(GameId)> onChosen_;
    /// Null without extras.
    QMenu* more_ = nullptr;
    /// The games in the list: the usual ones, and the present one.
    std::vector<GameId> listed_;
    bool hugsChoice_ = false;
    GameId game_ = GameId::TicTacToe;
};

} // namespace hashwood
