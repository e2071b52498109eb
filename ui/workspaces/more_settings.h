#pragma once

#include "ui/workspaces/choice_box.h"
#include "ui/workspaces/game_session.h"

class QCheckBox;
class QSpinBox;

namespace hashwood {

/// The settings that few people need: exact limits, deepening and the growth step.
class MoreSettings : public QWidget {
    Q_OBJECT

public:
    explicit MoreSettings(GameSession& session);

private:
    QSpinBox* makeLimit(const QString& name, int most, const QString& suffix) const;
    void applyLimits();
    void refresh();

    GameSession& session_;
    QSpinBox* depth_;
    QSpinBox* nodes_;
    QSpinBox* time_;
    QCheckBox* deepening_;
    ChoiceBox<GrowthStep>* growth_;
};

} // namespace hashwood
