#pragma once

#include "ui/session/playback.h"

#include <QLabel>

namespace hashwood {

/// The load as a number, a gauge and a curve, for a window that has no panel for it.
class LoadGauge : public QWidget {
    Q_OBJECT

public:
    explicit LoadGauge(const Playback& playback);

protected:
    void showEvent(QShowEvent* /*event*/) override { refresh(); }
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();
    std::optional<double> growsAt() const;

    const Playback& playback_;
    QLabel* load_;
    QLabel* sum_;
    QWidget* bar_ = new QWidget;
    QLabel* limit_;
};

} // namespace hashwood
