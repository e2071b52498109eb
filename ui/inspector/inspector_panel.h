#pragma once

#include "ui/inspector/inspection.h"
#include "ui/theme/widgets.h"

namespace hashwood {

/// Shows the Inspection of the present moment.
class InspectorPanel : public Card {
    Q_OBJECT

public:
    InspectorPanel(Playback& playback, std::function<Inspection(const Playback&)> inspect);

private:
    class Portrait;
    using Row = std::pair<QLabel*, QLabel*>;

    void refresh();

    Playback& playback_;
    std::function<Inspection(const Playback&)> inspect_;
    Inspection shown_;
    QLabel* title_ = makeShrinkingLabel(TextStyle::Heading);
    QAction* goToStorer_;
    QToolButton* storerButton_;
    Portrait* portrait_;
    Portrait* otherPortrait_;
    QLabel* otherCaption_ = makeLabel();
    QLabel* links_ = makeLabel();
    std::vector<Row> facts_;
    std::vector<Row> notes_;
};

} // namespace hashwood
