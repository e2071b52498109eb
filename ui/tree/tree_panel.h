#pragma once

#include "ui/playback/playback.h"
#include "ui/theme/widgets.h"

class QComboBox;

namespace hashwood {

class TreeView;

/// The tree with its title, iteration picker and camera buttons.
class TreePanel : public Card {
    Q_OBJECT

public:
    explicit TreePanel(Playback& playback);

private:
    void refresh();
    QString subject() const;

    Playback& playback_;
    TreeView* view_;
    QLabel* subject_ = makeShrinkingLabel(TextStyle::Muted);
    QLabel* valueNote_ = makeShrinkingLabel(TextStyle::Caption);
    QComboBox* iteration_;
};

} // namespace hashwood
