#pragma once

#include "ui/lab/lab_session.h"

#include <QWidget>

namespace hashwood {

/// Puts the panels of the Hash lab around its session.
class LabWorkspace : public QWidget {
    Q_OBJECT

public:
    LabWorkspace();
    ~LabWorkspace() override;

    LabSession& session() { return session_; }
    QList<QAction*> keyActions() const { return keys_->actions(); }
    QList<QAction*> timelineActions() const { return timeline_->actions(); }

private:
    QLayout* makeSettingsRow();
    QWidget* makeCharts();

    LabSession session_;
    QWidget* keys_;
    QWidget* timeline_;
};

} // namespace hashwood
