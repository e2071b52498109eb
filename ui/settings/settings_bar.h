#pragma once

#include "ui/play/game_session.h"
#include "ui/settings/choice_box.h"

namespace hashwood {

class MoreSettings;
class TableControls;

/// The row of settings above the Play workspace.
class SettingsBar : public QWidget {
    Q_OBJECT

public:
    explicit SettingsBar(GameSession& session);

private:
    void refresh();

    GameSession& session_;
    ChoiceBox<GameId>* game_;
    ChoiceBox<Algorithm>* algorithm_;
    MoreSettings* more_;
    TableControls* table_;
    QComboBox* preset_;
};

} // namespace hashwood
